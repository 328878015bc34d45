#include "judge/verdict.h"

#include "puzzles/sliding/sliding.h"
#include "rules/words.h"

const char *verdict_name(hw_verdict verdict)
{
    static const char *const NAMES[] = {"canonical", "shortest", "longer", "incomplete", "illegal"};
    return NAMES[verdict];
}

bool directions_read(Span text, Directions *directions)
{
    directions->count = 0;
    for (Word word; word_next(&text, &word);) {
        while (word.text.length > 0) {
            if (directions->count == MAX_MENDED_MOVES ||
                !direction_next(&word.text, &directions->at[directions->count++]))
                return false;
        }
    }
    return true;
}

bool arrives_mended(const Puzzle *puzzle, const Directions *written, size_t first, Slip slip)
{
    Position position = puzzle->start;
    for (size_t i = 0; i < written->count; i++) {
        const bool reversed = i >= first && slip & SLIP_REVERSED;
        Direction direction = written->at[reversed ? written->count - 1 - (i - first) : i];
        if (i >= first && slip & SLIP_OPPOSITE)
            direction = direction_opposite(direction);
        Move move;
        if (!sliding_blank_move(&puzzle->rules, &position, direction, &move))
            return false;
        position_apply(&puzzle->rules, &position, move);
    }
    return position_equal(&puzzle->rules, &position, &puzzle->goal);
}

static const char *const WHOLE_SLIPS[] = {
    [SLIP_OPPOSITE] = "these are the tiles' directions, and a move names the blank's: swap l with "
                      "r and u with d",
    [SLIP_REVERSED] = "the string is reversed: read from its end, it arrives",
    [SLIP_BOTH] = "the string is reversed: it leads from the goal to the start",
};

static void suggest_for_sliding(const Puzzle *puzzle, Span text, size_t legal, Buffer *out)
{
    static const char *const HALF_SLIPS[] = {
        [SLIP_OPPOSITE] = "each go the opposite way",
        [SLIP_REVERSED] = "are put in reverse order",
        [SLIP_BOTH] = "are put in reverse order and each go the opposite way",
    };
    Directions written;
    if (!directions_read(text, &written))
        return;
    for (size_t first = 0; first <= legal && (first == 0 || first + 1 < written.count); first++) {
        for (Slip slip = SLIP_OPPOSITE; slip <= SLIP_BOTH; slip++) {
            if (!arrives_mended(puzzle, &written, first, slip))
                continue;
            if (first == 0)
                buffer_printf(out, "; %s", WHOLE_SLIPS[slip]);
            else
                buffer_printf(out, "; it arrives if moves %zu to %zu, the backward half, %s",
                              first + 1, written.count, HALF_SLIPS[slip]);
            return;
        }
    }
}

static void suggest_way_back(const Puzzle *puzzle, Span text, Buffer *out)
{
    const Puzzle back = {puzzle->rules, puzzle->goal, puzzle->start};
    MoveString moves;
    if (moves_parse(text, &back, &moves, NULL) != HW_OK)
        return;
    if (moves_arrive(&back, &moves))
        buffer_printf(out, "; %s", WHOLE_SLIPS[SLIP_BOTH]);
    path_free(&moves.legal);
}

static void explain_failure(const Puzzle *puzzle, Span text, const MoveString *moves, Buffer *out)
{
    const size_t length = moves->legal.length;
    const Position end = path_position(&puzzle->rules, &moves->legal, &puzzle->start, length);
    if (moves->written > length)
        buffer_printf(out, " at move %zu, %s: %s", length + 1, moves->illegal_move.text,
                      moves->illegal_reason);
    else
        buffer_printf(out, " after %zu move%s: it does not arrive, but ends at %s", length,
                      plural(length), position_text(&puzzle->rules, &end).text);
    if (text.length == 0 && puzzle_solvable(puzzle))
        return;
    const NamedGoal *goal = named_goal_of(&puzzle->rules, &end);
    if (goal && moves->written == length && length > 0) {
        buffer_printf(out, "; the moves reach the goal %s, so perhaps --goal %s was meant",
                      goal->name, goal->name);
        return;
    }
    if (!puzzle_solvable(puzzle))
        buffer_put(out, "; the puzzle is unsolvable");
    else if (puzzle->rules.type == &SLIDING_PUZZLE)
        suggest_for_sliding(puzzle, text, length, out);
    else
        suggest_way_back(puzzle, text, out);
}

void verdict_explain(const Puzzle *puzzle, Span text, const MoveString *moves,
                     const Path *canonical, Buffer *out)
{
    const hw_verdict verdict = verdict_of(puzzle, moves, canonical);
    const Rules *rules = &puzzle->rules;
    const size_t length = moves->legal.length;
    buffer_put(out, verdict_name(verdict));
    if (verdict > HW_LONGER) {
        explain_failure(puzzle, text, moves, out);
        return;
    }
    if (verdict == HW_CANONICAL) {
        buffer_printf(out, " in %zu move%s", length, plural(length));
        return;
    }
    if (verdict == HW_LONGER) {
        buffer_printf(out, " by %zu: %zu moves where the shortest has %zu",
                      length - canonical->length, length, canonical->length);
    } else {
        const size_t index = paths_first_difference(&moves->legal, canonical);
        buffer_printf(out, " but not the smallest: move %zu is %s where %s sorts first", index + 1,
                      move_text(rules, moves->legal.moves[index]).text,
                      move_text(rules, canonical->moves[index]).text);
    }
    if (canonical->length > 0)
        buffer_put(out, "; the canonical answer is ");
    path_print(rules, canonical, 0, canonical->length, out);
}
