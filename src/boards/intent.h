/* What an arrow or a click means on a board: some legal moves, or the reason why not. */
#ifndef HALFWAY_BOARDS_INTENT_H
#define HALFWAY_BOARDS_INTENT_H

#include "base/buffer.h"
#include "draw/puzzle_ui.h"

/* `piece` is the cell of the selected piece; a sliding board ignores it. */
Intent intent_of_arrow(const Rules *rules, const Position *position, int piece,
                       Direction direction);
Intent intent_of_blank(const Rules *rules, const Position *position, Direction direction);
Intent intent_of_cell(const Rules *rules, const Position *position, int piece, int cell);

/* "d5 can step left or down, or jump over d4." */
void intent_list_choices(const Position *position, int piece, Buffer *out);

#endif
