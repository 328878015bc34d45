#include "cli/steps_text.h"

#include "puzzles/solitaire/solitaire.h"

static void put_tiles(const Rules *rules, const Position *position, Buffer *out)
{
    const int digits = rules->cell_count > 10 ? 2 : 1;
    for (int cell = 0; cell < rules->cell_count; cell++) {
        const char *after = (cell + 1) % rules->width == 0 ? "\n" : " ";
        if (position->cells[cell] == EMPTY)
            buffer_printf(out, "%*s%s", digits, "X", after);
        else
            buffer_printf(out, "%*d%s", digits, position->cells[cell], after);
    }
}

static void put_pieces(const Position *position, const Position *goal, Buffer *out)
{
    static const char MARKS[2][2] = {{'.', '+'}, {'o', '@'}};
    buffer_put(out, "  a b c d e f g h\n");
    for (int row = 0; row < SOLITAIRE_SIDE; row++) {
        buffer_printf(out, "%d", row + 1);
        for (int cell = row * SOLITAIRE_SIDE; cell < (row + 1) * SOLITAIRE_SIDE; cell++)
            buffer_printf(out, " %c",
                          MARKS[position->cells[cell] != EMPTY][goal->cells[cell] != EMPTY]);
        buffer_put(out, "\n");
    }
}

static void put_board(const Puzzle *puzzle, const Position *position, Buffer *out)
{
    if (puzzle->rules.type->kind == KIND_SLIDING)
        put_tiles(&puzzle->rules, position, out);
    else
        put_pieces(position, &puzzle->goal, out);
}

static void put_move(const Rules *rules, const Position *before, Move move, Buffer *out)
{
    const Direction direction = move_direction(rules, move);
    buffer_put(out, move_text(rules, move).text);
    if (rules->type->kind == KIND_SLIDING)
        buffer_printf(out, " (the blank goes %s, tile %d %s)",
                      direction_name(direction_opposite(direction)), before->cells[move.from],
                      direction_name(direction));
    else if (solitaire_jumped_cell(move) >= 0)
        buffer_printf(out, " (over %s)", solitaire_square_name(solitaire_jumped_cell(move)).text);
    buffer_put(out, "\n");
}

void steps_print(const Puzzle *puzzle, const Path *path, Buffer *out)
{
    Position position = puzzle->start;
    buffer_put(out, puzzle->rules.type->kind == KIND_SLIDING
                        ? "\nStart\n"
                        : "\nStart (o a piece, + a goal square, @ both)\n");
    put_board(puzzle, &position, out);
    for (size_t i = 0; i < path->length; i++) {
        buffer_printf(out, "\nStep %zu/%zu: ", i + 1, path->length);
        put_move(&puzzle->rules, &position, path->moves[i], out);
        position_apply(&puzzle->rules, &position, path->moves[i]);
        put_board(puzzle, &position, out);
    }
}
