/* The player's hand on a game's board: the selected piece, a drag, the hint, and the slide. */
#ifndef HALFWAY_SCREENS_PLAY_BOARD_INPUT_H
#define HALFWAY_SCREENS_PLAY_BOARD_INPUT_H

#include "app/animation.h"

typedef struct {
    App *app;
    Game *game;
    Animation animation;
    uint8_t piece;        /* the label of the selected one */
    uint64_t hinted_at;   /* the game's revision when a hint was last shown */
    uint64_t followed_to; /* and after one was last played */
    bool dragging;
    int dragged_to; /* the cell under the pointer */
} BoardInput;

BoardInput board_input_make(App *app, Game *game);

/* Moves, picking, the hint, undo and redo; false for any other command. */
bool board_input_act(BoardInput *input, KeyAction command);
void board_input_point(BoardInput *input, EventType type, Hit hit);

/* True while a hint is shown, or has just been played. */
bool board_input_takes_hints(const BoardInput *input);

/* The work for a hint; true if there is more. */
bool board_input_work(BoardInput *input);

/* The view points into `advice`, which gets what lies behind the hint. */
BoardView board_input_board(const BoardInput *input, Advice *advice);

/* Shows a dragged piece on the square where it would land. The view then points to `carried`. */
void board_input_show_drag(const BoardInput *input, BoardView *view, Position *carried);

#endif
