#include "screens/play/play_words.h"

#include "boards/intent.h"
#include "draw/board_marks.h"
#include "draw/panel.h"

#include <stdio.h>

static void tell_solved(const ReviewView *outcome, Caption *caption)
{
    const size_t played = outcome->attempt->played;
    const Advice best = outcome->review->plies[0].advice;
    char verdict[64] = "";
    if (best.certainty == ADVICE_EXACT && played == best.distance)
        snprintf(verdict, sizeof verdict, ", the best possible");
    else if (best.certainty == ADVICE_EXACT)
        snprintf(verdict, sizeof verdict, ", %zu more than the best possible",
                 played - best.distance);
    static const char *const NEXT[] = {[ORIGIN_NONE] = "Press n for another",
                                       [ORIGIN_LEVEL] = "Press Enter for the next level",
                                       [ORIGIN_DAILY] = "Press Enter for the next puzzle"};
    const char *next = NEXT[outcome->attempt->origin.kind];
    if (outcome->attempt->origin.kind == ORIGIN_LEVEL && outcome->record.stars < STARS_UNAIDED)
        next = "Press R to try it without help";
    caption_status(caption, bold(INK_GOOD), "Solved in %zu move%s%s. %s.", played, plural(played),
                   verdict, outcome->review->wasted > 0 ? "Press v to review" : next);
}

static void tell_hint(const BoardView *board, Advice advice, char key, Caption *caption)
{
    const ShortText phrase = board_move_phrase(board->rules, board->position, advice.move);
    if (advice.certainty == ADVICE_EXACT)
        caption_status(caption, bold(INK_WARNING), "%s: %u move%s left. Press %c again to play it.",
                       phrase.text, advice.distance, plural(advice.distance), key);
    else
        caption_status(caption, bold(INK_WARNING),
                       "%s, on a quick solution: at least %u left. Press %c to play it.",
                       phrase.text, advice.distance, key);
}

static const char *effect_of(Rating rating)
{
    static const char *const EFFECTS[] = {"is not proved to help or harm", "helped",
                                          "led no closer", "led away"};
    return EFFECTS[rating];
}

static void tell_coaching(const PlayView *view, Caption *caption)
{
    const Review *review = view->coaching;
    const Rating rating = review->plies[review->moves - 1].rating;
    const Move last = view->attempt->moves.moves[review->moves - 1];
    Position before = *view->board.position;
    position_apply(view->board.rules, &before, move_reversed(last));
    caption_status(caption, rating == RATING_UNPROVED ? plain(INK_TEXT) : bold(rating_ink(rating)),
                   "%s %s: %s to go.%s", board_move_label(view->board.rules, &before, last).text,
                   effect_of(rating), advice_text(review->plies[review->moves].advice).text,
                   rating_cost(rating) > 0 ? " Press u to take it back." : "");
}

void tell_game(const PlayView *view, Advice here, const Settings *settings, Caption *caption)
{
    const BoardView *board = &view->board;
    const Attempt *attempt = view->attempt;
    if (view->outcome) {
        tell_solved(view->outcome, caption);
    } else if (view->paused) {
        caption_status(caption, plain(INK_TEXT), "The clock is paused. Press p or click to go on.");
    } else if (board->hint) {
        tell_hint(board, here, settings->choices[SETTING_VI_KEYS] ? 'H' : 'h', caption);
    } else if (view->coaching && attempt->played > 0) {
        tell_coaching(view, caption);
    } else if (board->rules->type->kind == KIND_SOLITAIRE) {
        Buffer choices = {0};
        intent_list_choices(board->position, board->selected, &choices);
        caption_status(caption, plain(INK_TEXT), "%s", buffer_text(&choices));
        buffer_free(&choices);
    } else if (attempt->played > 0) {
        const Move last = attempt->moves.moves[attempt->played - 1];
        caption_status(caption, plain(INK_TEXT), "%d slid %s.", board->position->cells[last.to],
                       direction_name(move_direction(board->rules, last)));
    } else {
        caption_status(caption, plain(INK_TEXT),
                       settings->choices[SETTING_ARROWS] == ARROWS_BLANK
                           ? "Move the blank with an arrow key, or click a tile."
                           : "Slide a tile into the blank with an arrow key, or click it.");
    }
}

static void tell_reviewed_end(const ReviewView *view, const Position *position, Caption *caption)
{
    const Review *review = view->review;
    const Advice advice = review->plies[review->moves].advice;
    if (view->solved && review->wasted + review->unproved == 0)
        caption_status(caption, bold(INK_GOOD), "Every move led closer to the goal.");
    else if (view->solved)
        caption_status(caption, plain(INK_TEXT), "This is the goal. The arrows go back.");
    else if (advice.has_move)
        caption_status(caption, plain(INK_TEXT), "You stopped %s from the goal. %s was next%s.",
                       advice_text(advice).text,
                       board_move_label(&view->attempt->puzzle.rules, position, advice.move).text,
                       advice.certainty == ADVICE_EXACT ? "; Enter plays on"
                                                        : ", on a quick solution");
    else
        caption_status(caption, plain(INK_TEXT), "You stopped here. Enter plays on.");
}

void tell_reviewed_move(const ReviewView *view, const Position *position, Caption *caption)
{
    if (view->move == view->review->moves) {
        tell_reviewed_end(view, position, caption);
        return;
    }
    const Rules *rules = &view->attempt->puzzle.rules;
    const Ply *ply = &view->review->plies[view->move];
    const ShortText played =
        board_move_label(rules, position, view->attempt->moves.moves[view->move]);
    const ShortText left = advice_text(ply[1].advice);
    if (rating_cost(ply->rating) > 0 && ply->advice.has_move)
        caption_status(caption, bold(rating_ink(ply->rating)),
                       "Move %zu, %s, leaves %s to go; %s leaves %u. Press Enter to retry.",
                       view->move + 1, played.text, left.text,
                       board_move_label(rules, position, ply->advice.move).text,
                       ply->advice.distance - 1);
    else
        caption_status(caption, plain(INK_TEXT), "Move %zu, %s, %s: %s to go.", view->move + 1,
                       played.text, effect_of(ply->rating), left.text);
}
