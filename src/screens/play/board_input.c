#include "screens/play/board_input.h"

#include "app/model.h"
#include "boards/intent.h"
#include "puzzles/solitaire/solitaire.h"

BoardInput board_input_make(App *app, Game *game)
{
    return (BoardInput){app, game, .piece = 1};
}

static const Rules *rules_of(const BoardInput *input)
{
    return &game_puzzle(input->game)->rules;
}

static bool is_solitaire(const BoardInput *input)
{
    return rules_of(input)->type->kind == KIND_SOLITAIRE;
}

static int cell_of(const BoardInput *input, unsigned label)
{
    for (int cell = 0; cell < rules_of(input)->cell_count; cell++)
        if (input->game->position.cells[cell] == label)
            return cell;
    return NO_CELL;
}

static int selected_cell(const BoardInput *input)
{
    return is_solitaire(input) ? cell_of(input, input->piece) : NO_CELL;
}

static void select_cell(BoardInput *input, int cell)
{
    if (is_solitaire(input))
        input->piece = input->game->position.cells[cell];
}

static bool shows_hint(const BoardInput *input)
{
    return input->hinted_at == input->game->revision;
}

bool board_input_takes_hints(const BoardInput *input)
{
    return shows_hint(input) || input->followed_to == input->game->revision;
}

BoardView board_input_board(const BoardInput *input, Advice *advice)
{
    Game *game = input->game;
    *advice = shows_hint(input) ? game_look(game, &game->position) : (Advice){0};
    BoardView view = {rules_of(input),
                      &game->position,
                      &game_puzzle(game)->goal,
                      .selected = selected_cell(input),
                      .shows_targets = !game_is_solved(game),
                      .hint = advice->has_move ? &advice->move : NULL};
    animation_show(&input->animation, &view);
    return view;
}

void board_input_show_drag(const BoardInput *input, BoardView *view, Position *carried)
{
    const Move drag = {(uint8_t)view->selected, (uint8_t)input->dragged_to};
    if (!input->dragging || !move_is_legal(view->rules, view->position, drag))
        return;
    *carried = *view->position;
    position_apply(view->rules, carried, drag);
    *view = (BoardView){view->rules, carried, view->goal, .selected = drag.to};
}

static void carry_out(BoardInput *input, Intent intent)
{
    App *app = input->app;
    if (game_is_solved(input->game))
        return;
    if (intent.count == 0) {
        app_notify(app, bold(INK_BAD), "%s", intent.refusal);
        return;
    }
    animation_begin(&input->animation, app, &input->game->position);
    for (size_t i = 0; i < intent.count && !game_is_solved(input->game); i++) {
        if (!game_play(input->game, intent.moves[i])) {
            app_notify_no_memory(app);
            return;
        }
        select_cell(input, intent.moves[i].to);
    }
}

static void go_to_cell(BoardInput *input, int cell)
{
    carry_out(input,
              intent_of_cell(rules_of(input), &input->game->position, selected_cell(input), cell));
}

static void pick(BoardInput *input, unsigned label)
{
    const int cell = cell_of(input, label);
    if (cell == NO_CELL)
        app_notify(input->app, bold(INK_BAD), "There is no tile %u.", label);
    else if (is_solitaire(input))
        select_cell(input, cell);
    else
        go_to_cell(input, cell);
}

bool board_input_work(BoardInput *input)
{
    DistanceCache *cache = game_distance_cache(input->game);
    if (cache)
        distance_cache_offer(cache, &input->game->position, true);
    return cache && distance_cache_work(cache, WORK_BUDGET);
}

static void hint(BoardInput *input)
{
    Game *game = input->game;
    DistanceCache *cache = game_distance_cache(game);
    if (game_is_solved(game) || !cache)
        return;
    const Advice advice = distance_cache_ask(cache, &game->position);
    if (advice.has_move && shows_hint(input)) {
        carry_out(input, (Intent){.moves = {advice.move}, .count = 1});
        input->followed_to = game->revision;
    } else if (advice.has_move) {
        input->hinted_at = game->revision;
        game_count_hint(game);
        game_note_help(game, HELP_HINT);
        select_cell(input, advice.move.from);
    } else if (board_input_work(input) || distance_cache_ask(cache, &game->position).has_move) {
        input->followed_to = game->revision;
        app_postpone(input->app, "Looking for a hint");
    } else {
        app_notify(input->app, bold(INK_BAD), "No way to the goal was found from here.");
    }
}

static void travel(BoardInput *input, bool back)
{
    Game *game = input->game;
    App *app = input->app;
    const Position before = game->position;
    const GameChange change = back ? game_undo(game) : game_redo(game);
    const Attempt *attempt = game_attempt(game);
    if (change == CHANGED_NOTHING) {
        app_notify(app, plain(INK_TEXT), "There is nothing to %s.", back ? "undo" : "redo");
        return;
    }
    input->animation = (Animation){0};
    if (change == CHANGED_ATTEMPT) {
        app_notify(app, plain(INK_TEXT),
                   back ? "Back in the game before. Press r to return." : "On to the later game.");
        return;
    }
    const Move move = back ? move_reversed(attempt->moves.moves[attempt->played])
                           : attempt->moves.moves[attempt->played - 1];
    animation_begin(&input->animation, app, &before);
    select_cell(input, move.to);
    if (back)
        app_notify(app, plain(INK_TEXT), "Took back %s. Press r to redo it.",
                   board_move_label(rules_of(input), &game->position, move_reversed(move)).text);
}

static void press_arrow(BoardInput *input, Direction direction)
{
    const Position *position = &input->game->position;
    const bool moves_blank =
        !is_solitaire(input) && input->app->settings.choices[SETTING_ARROWS] == ARROWS_BLANK;
    carry_out(input, moves_blank ? intent_of_blank(rules_of(input), position, direction)
                                 : intent_of_arrow(rules_of(input), position, selected_cell(input),
                                                   direction));
}

bool board_input_act(BoardInput *input, KeyAction command)
{
    const unsigned piece_step = command.key == KEYCODE_TAB ? 1 : SOLITAIRE_PIECES - 1;
    input->dragging = false;
    switch (command.action) {
    case ACTION_MOVE: press_arrow(input, key_direction(command.key)); return true;
    case ACTION_PICK: pick(input, command.key - '0'); return true;
    case ACTION_CYCLE_PIECE:
        pick(input, (input->piece - 1U + piece_step) % SOLITAIRE_PIECES + 1);
        return true;
    case ACTION_HINT: hint(input); return true;
    case ACTION_UNDO:
    case ACTION_REDO: travel(input, command.action == ACTION_UNDO); return true;
    default: return false;
    }
}

void board_input_point(BoardInput *input, EventType type, Hit hit)
{
    const bool was_dragging = input->dragging;
    input->dragging = was_dragging && type == EVENT_DRAG;
    input->dragged_to = hit.kind == HIT_CELL ? hit.value : selected_cell(input);
    if (hit.kind != HIT_CELL)
        return;
    if (type == EVENT_PRESS && is_solitaire(input) &&
        input->game->position.cells[hit.value] != EMPTY) {
        select_cell(input, hit.value);
        input->dragging = !game_is_solved(input->game);
    } else if (type == EVENT_PRESS) {
        go_to_cell(input, hit.value);
    } else if (type == EVENT_RELEASE && was_dragging && hit.value != selected_cell(input)) {
        go_to_cell(input, hit.value);
        input->animation = (Animation){0};
    }
}
