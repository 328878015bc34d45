/* How a maze is written: its rows, apart by slashes or on lines of their own, a character to a
 * square. Moves are the walker's directions, and a position is ROW,COLUMN from 1. */
#include "puzzles/maze/maze.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    Span rows[2 * MAZE_MAX_HEIGHT]; /* with room for empty ones round the maze */
    size_t width, height;           /* the height may exceed the rows that were kept */
} Drawing;

/* A space is floor, so rows are not trimmed. Empty rows before and after the maze are left out. */
static void split_rows(Span text, Drawing *drawing)
{
    size_t count = 0;
    for (Span line; span_next_line(&text, &line);) {
        for (size_t at = 0, begin = 0; at <= line.length; at++) {
            if (at < line.length && line.bytes[at] != '/')
                continue;
            const Span row = {line.bytes + begin, at - begin};
            begin = at + 1;
            if (row.length == 0 && (count == 0 || (at > 0 && at == line.length)))
                continue;
            if (count < COUNT_OF(drawing->rows))
                drawing->rows[count] = row;
            count++;
            if (row.length > 0)
                drawing->height = count;
        }
    }
}

static bool is_one_of(uint32_t character, const char *set)
{
    return character > 0 && character < 0x80 && strchr(set, (int)character);
}

static hw_status check_characters(Span row, size_t number, hw_error *error)
{
    for (size_t column = 1; row.length > 0; column++) {
        const Span before = row;
        if (!is_one_of(utf8_next(&row), "#@%. SsGg"))
            return error_set(error, HW_BAD_INPUT,
                             "the maze has %s in row %zu, column %zu; a square is . or a space for "
                             "floor, # @ or %% for a wall, S or G",
                             word_quoted((Span){before.bytes, before.length - row.length}).text,
                             number, column);
    }
    return HW_OK;
}

static size_t visible_length(Span row)
{
    while (row.length > 0 && is_one_of((uint8_t)row.bytes[row.length - 1], " \t"))
        row.length--;
    return row.length;
}

static size_t indentation(Span row)
{
    size_t count = 0;
    while (count < row.length && is_one_of((uint8_t)row.bytes[count], " \t"))
        count++;
    return count;
}

/* Where the floor is drawn with dots, the spaces round the maze are no part of it. Where it is
 * drawn with spaces, only those are dropped that could not be a whole row or column. */
static void trim_margins(Drawing *drawing, bool dotted)
{
    size_t widest = 0;
    size_t shortest = SIZE_MAX;
    size_t indent = SIZE_MAX;
    for (size_t i = 0; i < drawing->height; i++) {
        const size_t length = visible_length(drawing->rows[i]);
        if (length == 0)
            continue;
        widest = length > widest ? length : widest;
        shortest = min_size(shortest, drawing->rows[i].length);
        indent = min_size(indent, indentation(drawing->rows[i]));
    }
    const size_t end = dotted || widest > shortest ? widest : shortest;
    size_t kept = 0;
    size_t height = 0;
    for (size_t i = 0; i < drawing->height && widest > 0; i++) {
        const Span row = drawing->rows[i];
        const bool is_margin = visible_length(row) == 0 && (dotted || row.length < end);
        const size_t begin = dotted ? min_size(indent, row.length) : 0;
        if (!is_margin || kept > 0)
            drawing->rows[kept++] = (Span){row.bytes + begin, min_size(row.length, end) - begin};
        if (!is_margin)
            height = kept;
    }
    drawing->height = height;
}

static hw_status measure(Drawing *drawing, hw_error *error)
{
    if (drawing->height > MAZE_MAX_HEIGHT)
        return error_set(error, HW_BAD_INPUT,
                         "the maze is too large: it has %zu rows, of at most %d", drawing->height,
                         MAZE_MAX_HEIGHT);
    size_t widest = 0;
    for (size_t i = 0; i < drawing->height; i++) {
        const Span row = drawing->rows[i];
        if (check_characters(row, i + 1, error) != HW_OK)
            return HW_BAD_INPUT;
        if (row.length > drawing->width) {
            drawing->width = row.length;
            widest = i;
        }
    }
    if (drawing->width == 0)
        return error_set(error, HW_BAD_INPUT,
                         "the maze is empty; write its rows, as in maze:S./.G");
    if (drawing->width > MAZE_MAX_WIDTH)
        return error_set(error, HW_BAD_INPUT,
                         "the maze is too large: it has %zu columns, of at most %d", drawing->width,
                         MAZE_MAX_WIDTH);
    for (size_t i = 0; i < drawing->height; i++)
        if (drawing->rows[i].length < drawing->width)
            return error_set(error, HW_BAD_INPUT,
                             "the maze is ragged: row %zu has %zu square%s, but row %zu has %zu",
                             i + 1, drawing->rows[i].length, plural(drawing->rows[i].length),
                             widest + 1, drawing->width);
    return HW_OK;
}

/* `letters` is the capital and then the small one. */
static hw_status find_only(const Drawing *drawing, const char *letters, Position *position,
                           hw_error *error)
{
    size_t count = 0;
    for (size_t row = 0; row < drawing->height; row++) {
        for (size_t column = 0; column < drawing->rows[row].length; column++) {
            if (strchr(letters, drawing->rows[row].bytes[column])) {
                *position = maze_position((int)(row * drawing->width + column));
                count++;
            }
        }
    }
    if (count == 0)
        return error_set(error, HW_BAD_INPUT,
                         "the maze has no %c; it needs exactly one S and one G", *letters);
    if (count > 1)
        return error_set(error, HW_BAD_INPUT,
                         "the maze has %c on %zu squares; it needs exactly one S and one G",
                         *letters, count);
    return HW_OK;
}

static hw_status read_maze(Span text, bool diagonals, Puzzle *puzzle, hw_error *error)
{
    Drawing drawing = {0};
    split_rows(text, &drawing);
    if (drawing.height <= COUNT_OF(drawing.rows))
        trim_margins(&drawing, text.length > 0 && memchr(text.bytes, '.', text.length));
    if (measure(&drawing, error) != HW_OK ||
        find_only(&drawing, "Ss", &puzzle->start, error) != HW_OK ||
        find_only(&drawing, "Gg", &puzzle->goal, error) != HW_OK)
        return HW_BAD_INPUT;
    puzzle->rules = maze_rules(diagonals, (unsigned)drawing.width, (unsigned)drawing.height);
    for (size_t row = 0; row < drawing.height; row++)
        for (size_t column = 0; column < drawing.rows[row].length; column++)
            maze_set_wall(&puzzle->rules, (int)(row * drawing.width + column),
                          strchr("#@%", drawing.rows[row].bytes[column]));
    return HW_OK;
}

static hw_status read_straight(Span text, Puzzle *puzzle, hw_error *error)
{
    return read_maze(text, false, puzzle, error);
}

static hw_status read_diagonal(Span text, Puzzle *puzzle, hw_error *error)
{
    return read_maze(text, true, puzzle, error);
}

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

static hw_status read_state(Span text, const Rules *rules, Position *position, hw_error *error)
{
    Word row;
    Word column;
    Word more;
    uint64_t y;
    uint64_t x;
    if (!word_next(&text, &row) || !word_next(&text, &column) || word_next(&text, &more) ||
        !span_to_number(row.text, rules->height, &y) ||
        !span_to_number(column.text, rules->width, &x) || y == 0 || x == 0)
        return error_set(error, HW_BAD_INPUT, "a square is ROW,COLUMN, from 1,1 to %d,%d",
                         rules->height, rules->width);
    *position = maze_position((int)((y - 1) * rules->width + x - 1));
    return HW_OK;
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
    if (!move_reader_count(reader))
        return HW_OK;
    const int from = maze_square(&reader->position);
    const int to = maze_offset(rules, from, rows, columns);
    if (to >= 0 && !maze_is_wall(rules, to))
        return move_reader_play(reader, (Move){(uint16_t)from, (uint16_t)to}, error);
    MoveString *moves = reader->moves;
    const Position blamed = maze_position(to < 0 ? from : to);
    moves->illegal_move = step_name(rows, columns);
    snprintf(moves->illegal_reason, sizeof moves->illegal_reason,
             to < 0 ? "the walker is at %.16s, so that leads off the maze"
                    : "there is a wall at %.16s",
             print_position(rules, &blamed).text);
    return HW_OK;
}

/* Adds a direction to the step, unless the step already goes along that axis. */
static bool take_direction(Span *word, int *rows, int *columns)
{
    Span rest = *word;
    Direction direction;
    if (rest.length == 0 || !direction_next(&rest, &direction))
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
    const Span whole = word;
    hw_status status = HW_OK;
    while (status == HW_OK && word.length > 0) {
        int rows = 0;
        int columns = 0;
        if (!take_direction(&word, &rows, &columns))
            return error_set(error, HW_BAD_INPUT,
                             "move %zu is %s; a move is %s, the way the walker goes",
                             reader->moves->written + 1, word_quoted(word).text,
                             diagonals ? "d, l, r, u, dl, dr, ul or ur" : "d, l, r or u");
        if (diagonals)
            take_direction(&word, &rows, &columns);
        uint64_t repeats;
        status = move_reader_take_repeats(reader, &word, &repeats, error);
        if (status == HW_OK && diagonals && word.length > 0)
            return error_set(
                error, HW_BAD_INPUT,
                "move %zu is %s; with diagonals, write the moves apart, as in 'r dr d'",
                reader->moves->written + 1, word_quoted(whole).text);
        for (; status == HW_OK && repeats > 0; repeats--)
            status = walk(reader, rows, columns, error);
    }
    return status;
}

#define SHARED_NOTATION                                                                            \
    .print_position = print_position, .print_move = print_move, .print_puzzle = print_puzzle,      \
    .print_board = print_board, .read_moves = read_moves, .read_state = read_state,                \
    .mover = "walker", .board_legend = "S is the walker, G the goal and @ a wall."

const PuzzleNotation MAZE_NOTATION = {
    .move_width = 1,
    .read_puzzle = read_straight,
    .help = "A maze is its rows, as in maze:S.@./..../.@.G, where @ is a wall; maze8: allows "
            "diagonal moves.",
    SHARED_NOTATION,
};

const PuzzleNotation DIAGONAL_MAZE_NOTATION = {
    .move_width = 2,
    .read_puzzle = read_diagonal,
    SHARED_NOTATION,
};
