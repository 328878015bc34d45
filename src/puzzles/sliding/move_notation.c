/* Reading the moves of a sliding board: directions with repeat counts, or the tiles' numbers. */
#include "puzzles/sliding/sliding.h"

static hw_status slide(MoveReader *reader, Direction written, hw_error *error)
{
    static const char *const EDGES[DIRECTION_COUNT] = {"bottom row", "left column", "right column",
                                                       "top row"};
    const bool inverted = reader->style == MOVES_INVERTED;
    const Direction direction = inverted ? direction_opposite(written) : written;
    Move move;
    if (sliding_blank_move(reader->rules, &reader->position, direction, &move))
        return move_reader_play(reader, move, error);
    return move_reader_refuse(reader, (Span){direction_name(written), 1},
                              "the blank is in the %s, so %s go %s", EDGES[direction],
                              inverted ? "no tile can" : "it cannot", direction_name(written));
}

static hw_status slide_tile(MoveReader *reader, Span *word, hw_error *error)
{
    const Rules *rules = reader->rules;
    const Span number =
        span_take_digits(word, rules->cell_count <= MAX_COMPACT_CELLS ? 1 : SIZE_MAX);
    uint64_t tile;
    if (!span_to_number(number, rules->cell_count - 1U, &tile) || tile == EMPTY)
        return error_set(error, HW_BAD_INPUT, "move %zu is %s; the tiles are 1 to %d",
                         reader->moves->written + 1, word_quoted(number).text,
                         rules->cell_count - 1);
    Move move;
    for (Direction direction = DOWN; direction < DIRECTION_COUNT; direction++)
        if (sliding_blank_move(rules, &reader->position, direction, &move) &&
            reader->position.cells[move.from] == tile)
            return move_reader_play(reader, move, error);
    return move_reader_refuse(reader, number, "tile %u is not next to the blank", (unsigned)tile);
}

static hw_status read_direction(MoveReader *reader, Span *word, hw_error *error)
{
    const Span at = *word;
    Direction direction;
    if (!move_reader_take_direction(reader, word, &direction))
        return error_set(error, HW_BAD_INPUT,
                         "move %zu is %s; a move is d, l, r or u, the way the %s goes",
                         reader->moves->written + 1, word_quoted(text_before(at, word->bytes)).text,
                         reader->style == MOVES_INVERTED ? "tile" : "blank");
    uint64_t repeats;
    hw_status status = move_reader_take_repeats(reader, word, &repeats, error);
    for (; status == HW_OK && repeats > 0; repeats--)
        status = slide(reader, direction, error);
    return status;
}

hw_status sliding_read_moves(MoveReader *reader, Span word, hw_error *error)
{
    Span after_digits = word;
    span_take_digits(&after_digits, SIZE_MAX);
    const bool names_tiles = reader->style != MOVES_AS_PRINTED && after_digits.length == 0;
    hw_status status = HW_OK;
    while (status == HW_OK && word.length > 0)
        status = (names_tiles ? slide_tile : read_direction)(reader, &word, error);
    return status;
}
