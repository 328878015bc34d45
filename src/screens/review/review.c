#include "screens/review/review.h"

#include "app/app.h"
#include "app/navigation.h"
#include "screens/play/play_words.h"
#include "screens/review/analysis.h"

#include <stdio.h>

typedef struct {
    Pane pane;
    Game *game;
    Analysis analysis;
    size_t move; /* the number of moves played stands for the position after them all */
    bool seeks_first_mistake;
} ReviewPane;

static Contexts contexts(const Pane *pane)
{
    const ReviewPane *reviewer = (const ReviewPane *)pane;
    return IN_ANY | IN_COMMANDS | IN_PUZZLE | IN_REVIEW |
           analysis_contexts(&reviewer->analysis, reviewer->game);
}

/* Until the user goes somewhere, the screen follows the first mistake that has been proved. */
static bool refresh(ReviewPane *reviewer, ReviewView *view)
{
    if (!analysis_view(&reviewer->analysis, reviewer->pane.app, reviewer->game, view))
        return false;
    const Review *review = view->review;
    if (reviewer->seeks_first_mistake) {
        reviewer->move = 0;
        while (reviewer->move < review->moves && !review_is_wasted(review, reviewer->move))
            reviewer->move++;
    }
    view->move = reviewer->move = reviewer->move < review->moves ? reviewer->move : review->moves;
    return true;
}

static Puzzle remainder_of(const ReviewPane *reviewer)
{
    const Attempt *attempt = game_attempt(reviewer->game);
    Puzzle puzzle = attempt->puzzle;
    puzzle.start = path_position(&puzzle.rules, &attempt->moves, &puzzle.start, reviewer->move);
    return puzzle;
}

static void draw(Pane *pane, Canvas *canvas, Rect area, Caption *caption)
{
    ReviewPane *reviewer = (ReviewPane *)pane;
    ReviewView view;
    snprintf(caption->title, sizeof caption->title, "Review");
    snprintf(caption->detail, sizeof caption->detail, "%s",
             puzzle_text(game_puzzle(reviewer->game)).text);
    if (!refresh(reviewer, &view))
        return;
    const Puzzle here = remainder_of(reviewer);
    const Advice *advice = &view.review->plies[view.move].advice;
    const bool at_end = view.move == view.review->moves;
    BoardView board = {&here.rules, &here.start, &here.goal, .selected = NO_CELL};
    if (advice->has_move && (at_end || review_is_wasted(view.review, view.move)))
        board.hint = &advice->move;
    if (!at_end && here.rules.type->kind == KIND_SOLITAIRE)
        board.selected = view.attempt->moves.moves[view.move].from;
    review_view_draw(canvas, area, &board, &view);
    if (!at_end)
        snprintf(caption->aside, sizeof caption->aside, "Move %zu/%zu", view.move + 1,
                 view.review->moves);
    tell_reviewed_move(&view, &here.start, caption);
}

static void go_to_mistake(ReviewPane *reviewer, const Review *review, bool backward)
{
    if (!review_next_wasted(review, reviewer->move, backward, &reviewer->move))
        app_notify(reviewer->pane.app, plain(INK_TEXT), "No %s move %s wasted.",
                   backward ? "earlier" : "later", review->unproved > 0 ? "is proved" : "was");
}

static void retry(ReviewPane *reviewer, const ReviewView *view)
{
    App *app = reviewer->pane.app;
    /* The end of a solved game leaves nothing to try, and that of another is where it stands. */
    const bool at_end = reviewer->move == view->review->moves;
    if (!at_end && !game_retry(reviewer->game, reviewer->move)) {
        app_notify_no_memory(app);
        return;
    }
    if (!at_end)
        app_notify(app, plain(INK_TEXT), "Try move %zu again.", reviewer->move + 1);
    app_pop(app);
}

static bool is_pending(const Review *review)
{
    for (size_t i = 0; i <= review->moves; i++)
        if (review->plies[i].advice.certainty == ADVICE_PENDING)
            return true;
    return false;
}

static void act(Pane *pane, KeyAction command)
{
    ReviewPane *reviewer = (ReviewPane *)pane;
    App *app = pane->app;
    ReviewView view;
    if (!refresh(reviewer, &view))
        return;
    if (is_pending(view.review) && pane_work(pane)) {
        app_postpone(app, "Reviewing");
        return;
    }
    reviewer->seeks_first_mistake = false;
    const Puzzle here = remainder_of(reviewer);
    switch (command.action) {
    case ACTION_SELECT: go_to_mistake(reviewer, view.review, command.key == KEYCODE_UP); break;
    case ACTION_STEP:
        reviewer->move += command.key == KEYCODE_RIGHT;
        reviewer->move -= command.key == KEYCODE_LEFT && reviewer->move > 0;
        break;
    case ACTION_JUMP: reviewer->move = command.key == KEYCODE_END ? view.review->moves : 0; break;
    case ACTION_COUNT: reviewer->analysis.count_asked_at = reviewer->game->revision; break;
    case ACTION_ACCEPT: retry(reviewer, &view); break;
    case ACTION_SOLVE:
        app_replay(app,
                   view.solved && view.move == view.review->moves ? &view.attempt->puzzle : &here,
                   NULL);
        break;
    default:
        app_pop(app);
        app_press_key(app, command.key);
        break;
    }
}

static void point(Pane *pane, EventType type, Hit hit)
{
    ReviewPane *reviewer = (ReviewPane *)pane;
    if (hit.kind != HIT_MOVE || type == EVENT_RELEASE)
        return;
    reviewer->move = (size_t)max_int(hit.value - 1, 0);
    reviewer->seeks_first_mistake = false;
}

static bool work(Pane *pane)
{
    ReviewPane *reviewer = (ReviewPane *)pane;
    return analysis_work(&reviewer->analysis, reviewer->game);
}

static const char *about(const Pane *pane)
{
    (void)pane;
    return "Each bar is the number of moves still needed after one of yours. A move is wasted if "
           "that did not fall: it costs 1 if the bar stayed level, and 2 if it rose. The board "
           "shows your move with its effect, and lights a better one. A shaded bar is only a "
           "lower bound.";
}

static const Puzzle *shown_puzzle(const Pane *pane)
{
    return game_puzzle(((const ReviewPane *)pane)->game);
}

static void release(Pane *pane)
{
    analysis_free(&((ReviewPane *)pane)->analysis);
}

Pane *review_pane_new(App *app, Game *game, size_t move)
{
    static const PaneType TYPE = {
        contexts,           draw, act, about, .point = point, .work = work, .puzzle = shown_puzzle,
        .release = release,
    };
    ReviewPane *reviewer = pane_new(app, &TYPE, sizeof *reviewer);
    if (!reviewer)
        return NULL;
    game_note_help(game, HELP_RETRY);
    reviewer->game = game;
    reviewer->move = move;
    reviewer->seeks_first_mistake = move == SIZE_MAX;
    return &reviewer->pane;
}
