/* A game: the board, and beside it the goal and how the player is doing. */
#ifndef HALFWAY_SCREENS_PLAY_PLAY_VIEW_H
#define HALFWAY_SCREENS_PLAY_PLAY_VIEW_H

#include "screens/review/review_view.h"

typedef struct {
    BoardView board;
    const Attempt *attempt;
    Advice best;              /* from the start */
    const char *tip;          /* of a level, or NULL */
    const Review *coaching;   /* NULL while the coach is off */
    const RatedMove *choices; /* the legal moves, at the coach's second level */
    size_t choice_count;
    const ReviewView *outcome; /* NULL until it is solved */
    bool paused;
    bool bare; /* the game has no coach, clock or review to link to */
} PlayView;

void play_view_draw(Canvas *canvas, Rect area, const PlayView *view);

#endif
