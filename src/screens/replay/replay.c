#include "screens/replay/replay.h"

#include "app/animation.h"
#include "app/navigation.h"
#include "app/timeline.h"
#include "game/flaw.h"
#include "screens/replay/replay_view.h"

#include <stdio.h>

enum { MOVE_MILLIS = 700 };

typedef struct {
    Pane pane;
    Puzzle puzzle;
    MoveString moves;
    size_t meeting;
    Search *search; /* while the solution is being found */
    Oracle *oracle; /* while a string is being judged, or a big board's solution found */
    bool is_solution;
    Advice advice; /* on a big board, about the start */
    hw_status status;
    Flaw flaw;
    Timeline timeline;
    Animation animation;
} ReplayPane;

static bool is_ready(const ReplayPane *replay)
{
    return !replay->search && !replay->oracle;
}

static Position position_at(const ReplayPane *replay, size_t step)
{
    return path_position(&replay->puzzle.rules, &replay->moves.legal, &replay->puzzle.start, step);
}

static void start_playing(ReplayPane *replay)
{
    const size_t length = replay->moves.legal.length;
    replay->timeline =
        (Timeline){.end = length, .duration = MOVE_MILLIS * (double)length, .playing = length > 0};
}

static void take_solution(ReplayPane *replay, const SearchResult *solution)
{
    replay->status = solution->status;
    if (replay->status == HW_OK && !path_append(&replay->moves.legal, &solution->path))
        replay->status = HW_NO_MEMORY;
    replay->moves.written = replay->moves.legal.length;
    replay->meeting = replay->status == HW_OK && solution->meeting < solution->path.length
                          ? solution->meeting
                          : NO_MOVE;
    start_playing(replay);
}

static bool take_oracle(ReplayPane *replay)
{
    const App *app = replay->pane.app;
    const Puzzle *puzzle = &replay->puzzle;
    replay->oracle = oracle_new(&puzzle->rules, &puzzle->goal);
    if (replay->oracle)
        oracle_share_pool(replay->oracle, app->pool);
    return replay->oracle;
}

static void drop_oracle(ReplayPane *replay)
{
    oracle_free(replay->oracle);
    replay->oracle = NULL;
}

/* Whatever the oracle has by now. */
static void take_advice(ReplayPane *replay, Oracle *oracle)
{
    replay->advice = oracle_ask(oracle, &replay->puzzle.start);
    if (replay->advice.certainty == ADVICE_UNSOLVABLE)
        replay->status = HW_UNSOLVABLE;
    else if (!oracle_path(oracle, &replay->puzzle.start, &replay->moves.legal))
        replay->status = HW_NO_MEMORY;
    replay->moves.written = replay->moves.legal.length;
    start_playing(replay);
    drop_oracle(replay);
}

static void consult_oracle(ReplayPane *replay)
{
    if (replay->is_solution) {
        replay->advice = oracle_ask(replay->oracle, &replay->puzzle.start);
        if (!oracle_work(replay->oracle, WORK_BUDGET))
            take_advice(replay, replay->oracle);
    } else if (flaw_find(replay->oracle, &replay->puzzle, &replay->moves, &replay->flaw)) {
        start_playing(replay);
        drop_oracle(replay);
    }
}

static void release(Pane *pane)
{
    ReplayPane *replay = (ReplayPane *)pane;
    path_free(&replay->moves.legal);
    search_free(replay->search);
    oracle_free(replay->oracle);
}

static bool work(Pane *pane)
{
    ReplayPane *replay = (ReplayPane *)pane;
    if (replay->search && search_step(replay->search, WORK_BUDGET)) {
        take_solution(replay, search_result(replay->search));
        search_free(replay->search);
        replay->search = NULL;
    }
    if (replay->oracle)
        consult_oracle(replay);
    return !is_ready(replay);
}

static Contexts contexts(const Pane *pane)
{
    return IN_ANY | IN_COMMANDS | IN_PUZZLE | IN_REPLAY |
           timeline_contexts(&((const ReplayPane *)pane)->timeline);
}

static bool is_unproved(const ReplayPane *replay)
{
    return replay->advice.certainty == ADVICE_AT_LEAST;
}

static void tell_status(const ReplayPane *replay, Caption *caption)
{
    const size_t step = replay->timeline.step;
    const size_t length = replay->moves.legal.length;
    const Flaw ending = flaw_at_end(&replay->puzzle, &replay->moves);
    if (!is_ready(replay) && is_unproved(replay)) {
        caption_status(caption, plain(INK_MUTED),
                       "Searching: at least %u moves. Space takes a quick solution, Esc cancels.",
                       replay->advice.distance);
    } else if (!is_ready(replay)) {
        caption_status(caption, plain(INK_MUTED), "Searching: %s. Esc cancels.",
                       replay->is_solution ? "no solution yet" : "checking the moves");
    } else if (replay->status != HW_OK) {
        caption_status(caption, bold(INK_BAD),
                       replay->status == HW_UNSOLVABLE
                           ? "This puzzle has no solution."
                           : "The search gave up at its limit of memory.");
    } else if (step == length && ending.found) {
        caption_status(caption, bold(INK_BAD), "%s", ending.reason);
    } else if (replay->flaw.found && step == replay->flaw.index + 1) {
        caption_status(caption, bold(INK_BAD), "%s", replay->flaw.reason);
    } else if (step == length && is_unproved(replay)) {
        caption_status(caption, bold(INK_GOOD),
                       "Solved in %zu moves, not proved shortest: it takes at least %u.", length,
                       replay->advice.distance);
    } else if (step == length) {
        caption_status(caption, bold(INK_GOOD), "Solved in %zu move%s%s.", length, plural(length),
                       replay->is_solution ? ", the best possible" : "");
    } else if (step == 0) {
        caption_status(caption, plain(INK_TEXT), "This is the start. %zu move%s to come.", length,
                       plural(length));
    } else {
        const Position before = position_at(replay, step - 1);
        caption_status(
            caption, plain(INK_TEXT), "%s.",
            board_move_phrase(&replay->puzzle.rules, &before, replay->moves.legal.moves[step - 1])
                .text);
    }
}

static void draw(Pane *pane, Canvas *canvas, Rect area, Caption *caption)
{
    const ReplayPane *replay = (const ReplayPane *)pane;
    const Puzzle *puzzle = &replay->puzzle;
    const MoveString *moves = &replay->moves;
    const size_t step = replay->timeline.step;
    const Position position = position_at(replay, step);
    ReplayView view = {
        .board = {&puzzle->rules, &position, &puzzle->goal,
                  .selected = step > 0 ? moves->legal.moves[step - 1].to : NO_CELL},
        .path = &moves->legal,
        .step = step,
        .meeting = replay->meeting,
        .flaw = replay->flaw.found ? replay->flaw.index : NO_MOVE,
        .illegal_move = moves->written > moves->legal.length ? moves->illegal_move.text : NULL,
    };
    if (position_equal(&puzzle->rules, &position, &puzzle->goal))
        view.board.selected = NO_CELL;
    animation_show(&replay->animation, &view.board);
    tell_status(replay, caption);
    rect_take_bottom(&area, chrome_status_overflow(canvas, caption));
    replay_view_draw(canvas, area, &view);
    snprintf(caption->title, sizeof caption->title, "Replay%s",
             is_ready(replay) && is_unproved(replay) ? ", not proved shortest" : "");
    snprintf(caption->detail, sizeof caption->detail, "%s", puzzle_text(puzzle).text);
    timeline_caption(&replay->timeline, caption);
}

static void slide_from(ReplayPane *replay, size_t step)
{
    const Position before = position_at(replay, step);
    if (step != replay->timeline.step)
        animation_begin(&replay->animation, replay->pane.app, &before);
}

static void act(Pane *pane, KeyAction command)
{
    ReplayPane *replay = (ReplayPane *)pane;
    const size_t step = replay->timeline.step;
    hw_error error;
    if (replay->oracle && is_unproved(replay) && command.action == ACTION_PAUSE)
        take_advice(replay, replay->oracle);
    else if (!is_ready(replay))
        app_postpone(pane->app, "Searching");
    else if (timeline_act(&replay->timeline, command))
        slide_from(replay, step);
    else if (check_playable(&replay->puzzle, &error) != HW_OK)
        app_notify(pane->app, bold(INK_BAD), "Cannot play this: %s.", error.message);
    else
        app_take_over(pane->app, &replay->puzzle, &replay->moves.legal, step);
}

static void point(Pane *pane, EventType type, Hit hit)
{
    ReplayPane *replay = (ReplayPane *)pane;
    const size_t step = replay->timeline.step;
    if (hit.kind == HIT_MOVE && type != EVENT_RELEASE)
        timeline_seek(&replay->timeline, (size_t)hit.value);
    timeline_point(&replay->timeline, type, hit);
    slide_from(replay, step);
}

static void advance(Pane *pane, Millis elapsed)
{
    ReplayPane *replay = (ReplayPane *)pane;
    const size_t step = replay->timeline.step;
    animation_advance(&replay->animation, elapsed);
    timeline_advance(&replay->timeline, elapsed);
    if (replay->flaw.found && step <= replay->flaw.index &&
        replay->timeline.step > replay->flaw.index)
        timeline_seek(&replay->timeline, replay->flaw.index + 1);
    slide_from(replay, step);
}

static Millis steady_for(const Pane *pane)
{
    const ReplayPane *replay = (const ReplayPane *)pane;
    return sooner(animation_steady_for(&replay->animation), timeline_steady_for(&replay->timeline));
}

static const char *about(const Pane *pane)
{
    (void)pane;
    return "The board plays the moves that stand under it; click one to go there. On a sliding "
           "board each letter says where the blank goes, so the tile goes the opposite way. A "
           "solution's first half was found from the start, and its second from the goal.";
}

static const Puzzle *shown_puzzle(const Pane *pane)
{
    return &((const ReplayPane *)pane)->puzzle;
}

static Timeline *own_timeline(Pane *pane)
{
    return &((ReplayPane *)pane)->timeline;
}

static ReplayPane *make(App *app, const Puzzle *puzzle)
{
    static const PaneType TYPE = {
        contexts,
        draw,
        act,
        about,
        .point = point,
        .advance = advance,
        .steady_for = steady_for,
        .work = work,
        .puzzle = shown_puzzle,
        .timeline = own_timeline,
        .release = release,
    };
    ReplayPane *replay = pane_new(app, &TYPE, sizeof *replay);
    if (replay) {
        replay->puzzle = *puzzle;
        replay->meeting = NO_MOVE;
    }
    return replay;
}

/* The game may have found the answer already, or have given up on it. */
static bool consult_game(ReplayPane *replay)
{
    const Game *game = replay->pane.app->game;
    if (!game || !game->cache || !distance_cache_serves(game->cache, &replay->puzzle))
        return false;
    Oracle *oracle = distance_cache_oracle(game->cache);
    if (oracle_ask(oracle, &replay->puzzle.start).certainty == ADVICE_AT_LEAST &&
        oracle_work(oracle, 0))
        return false;
    take_advice(replay, oracle);
    return true;
}

static bool begin_solving(ReplayPane *replay)
{
    const SearchOptions options = search_options(false);
    if (replay->puzzle.rules.rank_count == 0)
        return consult_game(replay) || take_oracle(replay);
    replay->search = search_new(&replay->puzzle, &options);
    return replay->search;
}

Pane *replay_pane_new(App *app, const Puzzle *puzzle, const SearchResult *solution)
{
    ReplayPane *replay = make(app, puzzle);
    if (!replay)
        return NULL;
    replay->is_solution = true;
    if (solution)
        take_solution(replay, solution);
    else if (!begin_solving(replay))
        replay->status = HW_NO_MEMORY;
    return &replay->pane;
}

Pane *replay_pane_of_string(App *app, const Puzzle *puzzle, const MoveString *moves)
{
    ReplayPane *replay = make(app, puzzle);
    if (!replay)
        return NULL;
    replay->moves = *moves;
    replay->moves.legal = (Path){0};
    if (take_oracle(replay) && path_append(&replay->moves.legal, &moves->legal))
        return &replay->pane;
    pane_free(&replay->pane);
    return NULL;
}
