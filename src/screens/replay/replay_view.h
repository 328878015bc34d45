/* A move string being played: the board, and under it the moves, each a HIT_MOVE. */
#ifndef HALFWAY_SCREENS_REPLAY_REPLAY_VIEW_H
#define HALFWAY_SCREENS_REPLAY_REPLAY_VIEW_H

#include "draw/board.h"
#include "rules/path.h"

#define NO_MOVE SIZE_MAX

typedef struct {
    BoardView board;
    const Path *path;
    size_t step;
    size_t meeting; /* the length of the forward half, or NO_MOVE if there are no halves */
    size_t flaw;    /* the index of the first wrong move, or NO_MOVE */
    const char *illegal_move; /* stands after the path; or NULL */
} ReplayView;

void replay_view_draw(Canvas *canvas, Rect area, const ReplayView *view);

#endif
