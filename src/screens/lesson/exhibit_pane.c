#include "screens/lesson/exhibit_pane.h"

#include "app/model.h"
#include "screens/lesson/exhibit.h"
#include "screens/play/board_input.h"
#include "screens/play/play.h"
#include "screens/play/play_view.h"

typedef struct {
    Pane pane;
    const Sheet *sheet;
    size_t beat;
    BoardInput input; /* its game is NULL unless there is a board to play on */
} ExhibitPane;

static Contexts contexts(const Pane *pane)
{
    const ExhibitPane *exhibit = (const ExhibitPane *)pane;
    const Game *game = exhibit->input.game;
    if (game)
        return IN_LESSON_BOARD | board_contexts(&game_puzzle(game)->rules, &pane->app->settings);
    return exhibit_last_beat(exhibit->sheet) > 0 ? IN_BEATS : 0;
}

static void draw_board(const ExhibitPane *exhibit, Canvas *canvas, Rect area, Buffer *sentence)
{
    Game *game = exhibit->input.game;
    const Attempt *attempt = game_attempt(game);
    Advice hinted;
    PlayView view = {.board = board_input_board(&exhibit->input, &hinted),
                     .attempt = attempt,
                     .best = game_look(game, &attempt->puzzle.start),
                     .tip = "",
                     .bare = true};
    if (exhibit->sheet->facts.page->live == LIVE_INVERSIONS) {
        view.board.goal = NULL;
        view.board.selected =
            attempt->played > 0 ? attempt->moves.moves[attempt->played - 1].to : NO_CELL;
        exhibit_draw(canvas, area, &(Exhibit){exhibit->sheet, 0, view.board}, sentence);
        return;
    }
    Position carried;
    board_input_show_drag(&exhibit->input, &view.board, &carried);
    play_view_draw(canvas, area, &view);
    if (game_is_solved(game))
        buffer_printf(sentence, "Solved in %zu move%s.", attempt->played, plural(attempt->played));
    else
        buffer_put(sentence, "Move with the arrows or the mouse; u takes a move back.");
}

static void draw(Pane *pane, Canvas *canvas, Rect area, Caption *caption)
{
    const ExhibitPane *exhibit = (const ExhibitPane *)pane;
    Buffer sentence = {0};
    if (exhibit->input.game)
        draw_board(exhibit, canvas, area, &sentence);
    else
        exhibit_draw(canvas, area, &(Exhibit){.sheet = exhibit->sheet, .beat = exhibit->beat},
                     &sentence);
    caption_status(caption, plain(INK_TEXT), "%s", buffer_text(&sentence));
    buffer_free(&sentence);
}

static void act(Pane *pane, KeyAction command)
{
    ExhibitPane *exhibit = (ExhibitPane *)pane;
    const size_t last = exhibit_last_beat(exhibit->sheet);
    if (exhibit->input.game)
        board_input_act(&exhibit->input, command);
    else if (command.action == ACTION_JUMP)
        exhibit->beat = command.key == KEYCODE_END ? last : 0;
    else if (command.key == KEYCODE_LEFT)
        exhibit->beat -= exhibit->beat > 0;
    else
        exhibit->beat += exhibit->beat < last;
}

/* Toward the goal if there is a way, and otherwise about the board without turning back. */
static Move next_move(Game *game)
{
    const Attempt *attempt = game_attempt(game);
    DistanceCache *cache = game_distance_cache(game);
    const Advice advice = cache ? distance_cache_ask(cache, &game->position) : (Advice){0};
    Move moves[MAX_MOVES];
    if (advice.has_move)
        return advice.move;
    const size_t count =
        attempt->puzzle.rules.type->moves(&attempt->puzzle.rules, &game->position, moves);
    const bool turns_back =
        attempt->played > 0 &&
        move_equal(moves[0], move_reversed(attempt->moves.moves[attempt->played - 1]));
    return moves[turns_back % count];
}

static bool click_board(ExhibitPane *exhibit, bool forward)
{
    Game *game = exhibit->input.game;
    const size_t played = game_attempt(game)->played;
    if (forward ? played >= exhibit->sheet->facts.page->moves || game_is_solved(game) : played == 0)
        return false;
    animation_begin(&exhibit->input.animation, exhibit->pane.app, &game->position);
    return forward ? game_play(game, next_move(game)) : game_undo(game) != CHANGED_NOTHING;
}

/* A trial goes to the move before its last at one click. */
bool exhibit_pane_click(Pane *pane, bool forward)
{
    ExhibitPane *exhibit = (ExhibitPane *)pane;
    if (exhibit->input.game)
        return click_board(exhibit, forward);
    const size_t last = exhibit_last_beat(exhibit->sheet);
    if (exhibit->beat == (forward ? last : 0))
        return false;
    if (exhibit->sheet->facts.page->live == LIVE_TRIAL && exhibit->beat + forward < last)
        exhibit->beat = forward ? last - 1 : 0;
    else
        exhibit->beat = forward ? exhibit->beat + 1 : exhibit->beat - 1;
    return true;
}

static void point(Pane *pane, EventType type, Hit hit)
{
    ExhibitPane *exhibit = (ExhibitPane *)pane;
    if (exhibit->input.game)
        board_input_point(&exhibit->input, type, hit);
}

static void advance(Pane *pane, Millis elapsed)
{
    animation_advance(&((ExhibitPane *)pane)->input.animation, elapsed);
}

static Millis steady_for(const Pane *pane)
{
    return animation_steady_for(&((const ExhibitPane *)pane)->input.animation);
}

static bool work(Pane *pane)
{
    Game *game = ((ExhibitPane *)pane)->input.game;
    return game && game_study(game, STUDY_START, WORK_BUDGET);
}

static const char *about(const Pane *pane)
{
    return board_rules_text(&((const ExhibitPane *)pane)->sheet->facts.puzzle.rules);
}

static void release(Pane *pane)
{
    game_free(((ExhibitPane *)pane)->input.game);
}

Pane *exhibit_pane_new(App *app, const Sheet *sheet)
{
    static const PaneType TYPE = {contexts,
                                  draw,
                                  act,
                                  about,
                                  .point = point,
                                  .advance = advance,
                                  .steady_for = steady_for,
                                  .work = work,
                                  .release = release};
    const Live live = sheet->facts.page->live;
    ExhibitPane *exhibit = pane_new(app, &TYPE, sizeof *exhibit);
    if (!exhibit)
        return NULL;
    exhibit->sheet = sheet;
    if (live != LIVE_BOARD && live != LIVE_INVERSIONS)
        return &exhibit->pane;
    Game *game = game_new(&sheet->facts.puzzle, NULL);
    if (!game) {
        pane_free(&exhibit->pane);
        return NULL;
    }
    exhibit->input = board_input_make(app, game);
    return &exhibit->pane;
}
