/* A game looked back on: its figures, its chart and its wasted moves, each of them a HIT_MOVE. */
#ifndef HALFWAY_SCREENS_REVIEW_REVIEW_VIEW_H
#define HALFWAY_SCREENS_REVIEW_REVIEW_VIEW_H

#include "draw/board.h"
#include "game/records.h"
#include "game/review.h"

typedef struct {
    const Attempt *attempt;
    const Review *review;
    bool solved;
    Score earned, record; /* shown for a level or a daily puzzle */
    ShortText solutions;  /* empty until they are asked for */
    size_t move;          /* the one being looked at, from 0; SIZE_MAX for none */
} ReviewView;

void review_panel_draw(Canvas *canvas, Rect panel, const ReviewView *view);

/* The panel, beside the board as it stood before the move. */
void review_view_draw(Canvas *canvas, Rect area, const BoardView *board, const ReviewView *view);

#endif
