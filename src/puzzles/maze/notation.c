/* How a maze is printed: its rows, apart by slashes, a character to a square. Moves are the
 * walker's directions, and a position is ROW,COLUMN from 1. */
#include "puzzles/maze/maze.h"

#include <stdio.h>

static char square_character(const Puzzle *puzzle, const Position *walker, int square)
{
    if (square == maze_square(walker))
        return 'S';
    if (square == maze_square(&puzzle->goal))
        return 'G';
    return maze_is_wall(&puzzle->rules, square) ? '@' : '.';
}

static void print_puzzle(const Puzzle *puzzle, char *out, size_t size)
{
    size_t length = 0;
    for (int square = 0; square < puzzle->rules.cell_count && length + 2 < size; square++) {
        if (square > 0 && square % puzzle->rules.width == 0)
            out[length++] = '/';
        out[length++] = square_character(puzzle, &puzzle->start, square);
    }
    out[length] = '\0';
}

static void print_board(const Puzzle *puzzle, const Position *position, Buffer *out)
{
    for (int square = 0; square < puzzle->rules.cell_count; square++) {
        buffer_put_character(out, (uint32_t)square_character(puzzle, position, square));
        if ((square + 1) % puzzle->rules.width == 0)
            buffer_put(out, "\n");
    }
}

static PositionText print_position(const Rules *rules, const Position *position)
{
    PositionText printed;
    snprintf(printed.text, sizeof printed.text, "%d,%d", maze_square(position) / rules->width + 1,
             maze_square(position) % rules->width + 1);
    return printed;
}

static ShortText step_name(int rows, int columns)
{
    ShortText text = {{0}};
    if (rows != 0)
        text.text[0] = rows > 0 ? 'd' : 'u';
    if (columns != 0)
        text.text[rows != 0] = columns > 0 ? 'r' : 'l';
    return text;
}

static ShortText print_move(const Rules *rules, Move move)
{
    return step_name(move.to / rules->width - move.from / rules->width,
                     move.to % rules->width - move.from % rules->width);
}

static hw_status walk(MoveReader *reader, int rows, int columns, hw_error *error)
{
    const Rules *rules = reader->rules;
    const int from = maze_square(&reader->position);
    const int to = maze_offset(rules, from, rows, columns);
    if (to >= 0 && !maze_is_wall(rules, to))
        return move_reader_play(reader, (Move){(uint16_t)from, (uint16_t)to}, error);
    const Position blamed = maze_position(to < 0 ? from : to);
    return move_reader_refuse(reader, span_of(step_name(rows, columns).text),
                              to < 0 ? "the walker is at %s, so that leads off the maze"
                                     : "there is a wall at %s",
                              print_position(rules, &blamed).text);
}

/* Adds a direction to the step, unless the step already goes along that axis. */
static bool take_direction(const MoveReader *reader, Span *word, int *rows, int *columns)
{
    Span rest = *word;
    Direction direction;
    if (rest.length > 1 && rest.bytes[0] == '-' && *rows != 0) /* north-east */
        utf8_next(&rest);
    if (rest.length == 0 || !move_reader_take_direction(reader, &rest, &direction))
        return false;
    int *axis = direction == DOWN || direction == UP ? rows : columns;
    if (*axis != 0)
        return false;
    *axis = direction == DOWN || direction == RIGHT ? 1 : -1;
    *word = rest;
    return true;
}

/* With diagonals a word is one move, because "drr" could be read in two ways. */
static hw_status read_moves(MoveReader *reader, Span word, hw_error *error)
{
    const bool diagonals = maze_has_diagonals(reader->rules);
    hw_status status = HW_OK;
    while (status == HW_OK && word.length > 0) {
        const Span written = word;
        int rows = 0;
        int columns = 0;
        const bool is_move = take_direction(reader, &word, &rows, &columns);
        if (diagonals)
            take_direction(reader, &word, &rows, &columns);
        uint64_t repeats;
        status = move_reader_take_repeats(reader, &word, &repeats, error);
        if (!is_move || (status == HW_OK && diagonals && word.length > 0))
            return error_set(error, HW_BAD_INPUT, "move %zu is %s; the walker goes d, l, r or u%s",
                             reader->moves->written + 1, word_quoted(written).text,
                             diagonals ? ", or dl, dr, ul or ur, with the moves written apart"
                                       : "");
        for (; status == HW_OK && repeats > 0; repeats--)
            status = walk(reader, rows, columns, error);
    }
    return status;
}

#define SHARED_NOTATION                                                                            \
    .print_position = print_position, .print_move = print_move, .print_puzzle = print_puzzle,      \
    .print_board = print_board, .read_moves = read_moves, .read_state = maze_read_square,          \
    .read_puzzle = maze_read_drawing, .mover = "walker",                                           \
    .board_legend = "S is the walker, G the goal and @ a wall."

const PuzzleNotation MAZE_NOTATION = {
    .move_width = 1,
    .is_drawing = maze_is_drawing,
    .help = "A maze is its rows, as in maze:S.@./..../.@.G, where @ is a wall; maze8: allows "
            "diagonal moves.",
    SHARED_NOTATION,
};

const PuzzleNotation DIAGONAL_MAZE_NOTATION = {
    .move_width = 2,
    SHARED_NOTATION,
};
