/* The player's hand on a game's board: the selected piece, a drag, the hint, and the slide. */
#ifndef HALFWAY_APP_HAND_H
#define HALFWAY_APP_HAND_H

#include "app/slide.h"

typedef struct {
    App *app;
    Game *game;
    Slide slide;
    uint8_t piece;        /* the label of the selected one */
    uint64_t hinted_at;   /* the game's revision when a hint was last shown */
    uint64_t followed_to; /* and after one was last played */
    bool dragging;
    int dragged_to; /* the cell under the pointer */
} Hand;

Hand hand_make(App *app, Game *game);

/* Moves, picking, the hint, undo and redo; false for any other command. */
bool hand_act(Hand *hand, Command command);
void hand_point(Hand *hand, EventType type, Hit hit);

/* True while a hint is shown, or has just been played. */
bool hand_takes_hints(const Hand *hand);

/* The work for a hint; true if there is more. */
bool hand_work(Hand *hand);

/* The view points into `advice`, which gets what lies behind the hint. */
BoardView hand_board(const Hand *hand, Advice *advice);

/* Shows a dragged piece on the square where it would land. The view then points to `carried`. */
void hand_show_drag(const Hand *hand, BoardView *view, Position *carried);

#endif
