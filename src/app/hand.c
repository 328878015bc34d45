#include "app/hand.h"

#include "app/intent.h"
#include "app/model.h"
#include "puzzle/solitaire.h"

Hand hand_make(App *app, Game *game)
{
    return (Hand){app, game, .piece = 1};
}

static const Rules *rules_of(const Hand *hand)
{
    return &game_puzzle(hand->game)->rules;
}

static bool is_solitaire(const Hand *hand)
{
    return rules_of(hand)->ops->kind == KIND_SOLITAIRE;
}

static int cell_of(const Hand *hand, unsigned label)
{
    for (int cell = 0; cell < rules_of(hand)->cell_count; cell++)
        if (hand->game->position.cells[cell] == label)
            return cell;
    return NO_CELL;
}

static int selected_cell(const Hand *hand)
{
    return is_solitaire(hand) ? cell_of(hand, hand->piece) : NO_CELL;
}

static void select_cell(Hand *hand, int cell)
{
    if (is_solitaire(hand))
        hand->piece = hand->game->position.cells[cell];
}

static bool shows_hint(const Hand *hand)
{
    return hand->hinted_at == hand->game->revision;
}

bool hand_takes_hints(const Hand *hand)
{
    return shows_hint(hand) || hand->followed_to == hand->game->revision;
}

BoardView hand_board(const Hand *hand, Advice *advice)
{
    Game *game = hand->game;
    *advice = shows_hint(hand) ? game_look(game, &game->position) : (Advice){0};
    BoardView view = {rules_of(hand),
                      &game->position,
                      &game_puzzle(game)->goal,
                      .selected = selected_cell(hand),
                      .shows_targets = !game_is_solved(game),
                      .hint = advice->has_move ? &advice->move : NULL};
    slide_show(&hand->slide, &view);
    return view;
}

void hand_show_drag(const Hand *hand, BoardView *view, Position *carried)
{
    const Move drag = {(uint8_t)view->selected, (uint8_t)hand->dragged_to};
    if (!hand->dragging || !move_is_legal(view->rules, view->position, drag))
        return;
    *carried = *view->position;
    position_apply(carried, drag);
    *view = (BoardView){view->rules, carried, view->goal, .selected = drag.to};
}

static void carry_out(Hand *hand, Intent intent)
{
    App *app = hand->app;
    if (game_is_solved(hand->game))
        return;
    if (intent.count == 0) {
        app_notify(app, bold(INK_BAD), "%s", intent.refusal);
        return;
    }
    slide_begin(&hand->slide, app, &hand->game->position);
    for (size_t i = 0; i < intent.count && !game_is_solved(hand->game); i++) {
        if (!game_play(hand->game, intent.moves[i])) {
            app_notify_no_memory(app);
            return;
        }
        select_cell(hand, intent.moves[i].to);
    }
}

static void go_to_cell(Hand *hand, int cell)
{
    carry_out(hand,
              intent_of_cell(rules_of(hand), &hand->game->position, selected_cell(hand), cell));
}

static void pick(Hand *hand, unsigned label)
{
    const int cell = cell_of(hand, label);
    if (cell == NO_CELL)
        app_notify(hand->app, bold(INK_BAD), "There is no tile %u.", label);
    else if (is_solitaire(hand))
        select_cell(hand, cell);
    else
        go_to_cell(hand, cell);
}

bool hand_work(Hand *hand)
{
    Survey *survey = game_survey(hand->game);
    if (survey)
        survey_offer(survey, &hand->game->position, true);
    return survey && survey_work(survey, WORK_BUDGET);
}

static void hint(Hand *hand)
{
    Game *game = hand->game;
    Survey *survey = game_survey(game);
    if (game_is_solved(game) || !survey)
        return;
    const Advice advice = survey_ask(survey, &game->position);
    if (advice.has_move && shows_hint(hand)) {
        carry_out(hand, (Intent){.moves = {advice.move}, .count = 1});
        hand->followed_to = game->revision;
    } else if (advice.has_move) {
        hand->hinted_at = game->revision;
        game_attempt(game)->hints++;
        game_note_help(game, HELP_HINT);
        select_cell(hand, advice.move.from);
    } else if (hand_work(hand) || survey_ask(survey, &game->position).has_move) {
        hand->followed_to = game->revision;
        app_postpone(hand->app, "Looking for a hint");
    } else {
        app_notify(hand->app, bold(INK_BAD), "No way to the goal was found from here.");
    }
}

static void travel(Hand *hand, bool back)
{
    Game *game = hand->game;
    App *app = hand->app;
    const Position before = game->position;
    const GameChange change = back ? game_undo(game) : game_redo(game);
    const Attempt *attempt = game_attempt(game);
    if (change == CHANGED_NOTHING) {
        app_notify(app, plain(INK_TEXT), "There is nothing to %s.", back ? "undo" : "redo");
        return;
    }
    hand->slide = (Slide){0};
    if (change == CHANGED_ATTEMPT) {
        app_notify(app, plain(INK_TEXT),
                   back ? "Back in the game before. Press r to return." : "On to the later game.");
        return;
    }
    const Move move = back ? move_reversed(attempt->moves.moves[attempt->played])
                           : attempt->moves.moves[attempt->played - 1];
    slide_begin(&hand->slide, app, &before);
    select_cell(hand, move.to);
    if (back)
        app_notify(app, plain(INK_TEXT), "Took back %s. Press r to redo it.",
                   board_move_label(rules_of(hand), &game->position, move_reversed(move)).text);
}

static void press_arrow(Hand *hand, Direction direction)
{
    const Position *position = &hand->game->position;
    const bool moves_blank =
        !is_solitaire(hand) && hand->app->settings.choices[SETTING_ARROWS] == ARROWS_BLANK;
    carry_out(hand, moves_blank ? intent_of_blank(rules_of(hand), position, direction)
                                : intent_of_arrow(rules_of(hand), position, selected_cell(hand),
                                                  direction));
}

bool hand_act(Hand *hand, Command command)
{
    const unsigned piece_step = command.key == KEYCODE_TAB ? 1 : SOLITAIRE_PIECES - 1;
    hand->dragging = false;
    switch (command.action) {
    case ACTION_MOVE: press_arrow(hand, key_direction(command.key)); return true;
    case ACTION_PICK: pick(hand, command.key - '0'); return true;
    case ACTION_CYCLE_PIECE:
        pick(hand, (hand->piece - 1U + piece_step) % SOLITAIRE_PIECES + 1);
        return true;
    case ACTION_HINT: hint(hand); return true;
    case ACTION_UNDO:
    case ACTION_REDO: travel(hand, command.action == ACTION_UNDO); return true;
    default: return false;
    }
}

void hand_point(Hand *hand, EventType type, Hit hit)
{
    const bool was_dragging = hand->dragging;
    hand->dragging = was_dragging && type == EVENT_DRAG;
    hand->dragged_to = hit.kind == HIT_CELL ? hit.value : selected_cell(hand);
    if (hit.kind != HIT_CELL)
        return;
    if (type == EVENT_PRESS && is_solitaire(hand) &&
        hand->game->position.cells[hit.value] != EMPTY) {
        select_cell(hand, hit.value);
        hand->dragging = !game_is_solved(hand->game);
    } else if (type == EVENT_PRESS) {
        go_to_cell(hand, hit.value);
    } else if (type == EVENT_RELEASE && was_dragging && hit.value != selected_cell(hand)) {
        go_to_cell(hand, hit.value);
        hand->slide = (Slide){0};
    }
}
