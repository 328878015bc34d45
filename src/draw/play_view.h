/* A game being played, on the play screen or in a lesson: the board, and beside it a panel with
 * the goal, the counts, the coach and the moves so far. A narrow window gets only the counts. */
#ifndef HALFWAY_DRAW_PLAY_VIEW_H
#define HALFWAY_DRAW_PLAY_VIEW_H

#include "draw/board.h"
#include "game/records.h"

typedef struct {
    BoardView board;
    const Attempt *attempt;
    const Position *reached;  /* by its moves; the board may show a piece being dragged */
    Advice best;              /* from the start */
    const char *tip;          /* of a level, or NULL */
    const Review *coaching;   /* NULL while the coach is off */
    const RatedMove *choices; /* the legal moves, at the coach's second level */
    size_t choice_count;
    const Score *earned; /* NULL until it is solved; then the caller fills the panel */
    bool paused;
    bool bare; /* the game has no coach, clock or review to link to */
} PlayView;

/* Returns where the panel is. It has no width in a narrow window. */
Rect play_view_draw(Canvas *canvas, Rect area, const PlayView *view);

#endif
