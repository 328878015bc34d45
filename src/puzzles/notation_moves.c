/* Reading a move string, and saying why a move is illegal. It is declared in notation.h. */
#include "puzzles/notation.h"

#include "puzzles/sliding/sliding.h"
#include "puzzles/solitaire/notation.h"
#include "puzzles/solitaire/solitaire.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const Rules *rules;
    Position position; /* after the legal moves */
    MoveString *moves;
} Reader;

/* Counts one more move; true if it is still to be played, because all before it were legal. */
static bool count_move(Reader *reader)
{
    return reader->moves->written++ == reader->moves->legal.length;
}

static hw_status play(Reader *reader, Move move, hw_error *error)
{
    position_apply(reader->rules, &reader->position, move);
    return path_push(&reader->moves->legal, move) ? HW_OK : error_no_memory(error);
}

static hw_status slide(Reader *reader, Direction direction, hw_error *error)
{
    static const char *const EDGES[DIRECTION_COUNT] = {"bottom row", "left column", "right column",
                                                       "top row"};
    Move move;
    if (!count_move(reader))
        return HW_OK;
    if (sliding_blank_move(reader->rules, &reader->position, direction, &move))
        return play(reader, move, error);
    MoveString *moves = reader->moves;
    moves->illegal_move = (ShortText){{direction_name(direction)[0]}};
    snprintf(moves->illegal_reason, sizeof moves->illegal_reason,
             "the blank is in the %s, so it cannot go %s", EDGES[direction],
             direction_name(direction));
    return HW_OK;
}

static hw_status read_sliding_word(Reader *reader, Span word, hw_error *error)
{
    hw_status status = HW_OK;
    while (status == HW_OK && word.length > 0) {
        const Span at = word;
        Direction direction;
        if (!direction_next(&word, &direction))
            return error_set(error, HW_BAD_INPUT,
                             "move %zu is %s; a move is d, l, r or u, the way the blank goes",
                             reader->moves->written + 1,
                             word_quoted((Span){at.bytes, at.length - word.length}).text);
        status = slide(reader, direction, error);
    }
    return status;
}

static void explain_piece_move(const Position *position, int from, int to, MoveString *moves)
{
    char *reason = moves->illegal_reason;
    const size_t size = sizeof moves->illegal_reason;
    const int rows = abs(to / SOLITAIRE_SIDE - from / SOLITAIRE_SIDE);
    const int columns = abs(to % SOLITAIRE_SIDE - from % SOLITAIRE_SIDE);
    if (from < 0 || to < 0)
        snprintf(reason, size, "the board runs from a1 to h8");
    else if (position->cells[from] == EMPTY)
        snprintf(reason, size, "there is no piece on %s", solitaire_square_name(from).text);
    else if (from == to)
        snprintf(reason, size, "the piece stays where it is");
    else if (rows > 0 && columns > 0)
        snprintf(reason, size, "a piece moves along its row or its column");
    else if (rows + columns > 2)
        snprintf(reason, size, "a piece steps one square or jumps one piece, not %d squares",
                 rows + columns);
    else if (position->cells[to] != EMPTY)
        snprintf(reason, size, "there is already a piece on %s", solitaire_square_name(to).text);
    else
        snprintf(reason, size, "there is no piece on %s to jump over",
                 solitaire_square_name((from + to) / 2).text);
}

static void skip_dash(Span *rest)
{
    Span after = *rest;
    const uint32_t character = after.length > 0 ? utf8_next(&after) : 0;
    if (character == '-' || (character >= 0x2010 && character <= 0x2015) || character == 0x2212)
        *rest = after;
}

static hw_status read_solitaire_word(Reader *reader, Span word, hw_error *error)
{
    hw_status status = HW_OK;
    for (Span rest = word; status == HW_OK && rest.length > 0;) {
        const char *first = rest.bytes;
        int from = -1;
        int to = -1;
        const bool has_from = square_next(&rest, &from);
        skip_dash(&rest);
        if (!has_from || !square_next(&rest, &to))
            return error_set(error, HW_BAD_INPUT, "%s is not a move such as d5-d3",
                             word_quoted(word).text);
        if (!count_move(reader))
            continue;
        const Move move = {(uint8_t)from, (uint8_t)to};
        ShortText *name = &reader->moves->illegal_move;
        if (from >= 0 && to >= 0 && move_is_legal(reader->rules, &reader->position, move)) {
            status = play(reader, move, error);
            continue;
        }
        if (from >= 0 && to >= 0)
            *name = move_text(reader->rules, move);
        else
            text_make_visible((Span){first, (size_t)(rest.bytes - first)}, name->text,
                              sizeof name->text);
        explain_piece_move(&reader->position, from, to, reader->moves);
    }
    return status;
}

hw_status moves_parse(Span text, const Puzzle *puzzle, MoveString *moves, hw_error *error)
{
    *moves = (MoveString){0};
    Reader reader = {&puzzle->rules, puzzle->start, moves};
    hw_status status = HW_OK;
    for (Word word; status == HW_OK && word_next(&text, &word);)
        status = puzzle->rules.type->kind == KIND_SLIDING
                     ? read_sliding_word(&reader, word.text, error)
                     : read_solitaire_word(&reader, word.text, error);
    if (status != HW_OK)
        path_free(&moves->legal);
    return status;
}
