#include "cli/steps_text.h"

void steps_print(const Puzzle *puzzle, const Path *path, Buffer *out)
{
    Position position = puzzle->start;
    const char *legend = rules_board_legend(&puzzle->rules);
    buffer_put(out, "\nStart");
    if (legend)
        buffer_printf(out, " (%s)", legend);
    buffer_put(out, "\n");
    position_print_board(puzzle, &position, out);
    for (size_t i = 0; i < path->length; i++) {
        buffer_printf(out, "\nStep %zu/%zu: ", i + 1, path->length);
        move_describe(&puzzle->rules, &position, path->moves[i], out);
        buffer_put(out, "\n");
        position_apply(&puzzle->rules, &position, path->moves[i]);
        position_print_board(puzzle, &position, out);
    }
}
