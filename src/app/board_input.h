/* A game's board under the player's control, for the play screen and for lessons: the selection,
 * dragging, hints, undo and the animation. The puzzle's PuzzleUi says what a key or a click means,
 * and this plays the result in the game. */
#ifndef HALFWAY_APP_BOARD_INPUT_H
#define HALFWAY_APP_BOARD_INPUT_H

#include "app/animation.h"

typedef struct {
    App *app;
    Game *game;
    Animation animation;
    int selection;      /* a piece, if the puzzle keeps one selected; otherwise a cell or NO_CELL */
    uint64_t hinted_at; /* the game's revision when a hint was last shown */
    uint64_t followed_to; /* and after one was last played */
    uint32_t typed;       /* a digit that waits for the next key, or 0 */
    bool dragging;
    int dragged_to; /* the cell under the pointer */
} BoardInput;

BoardInput board_input_make(App *app, Game *game);

/* The puzzle's keys, the hint, undo and redo; false for any other action. */
bool board_input_act(BoardInput *input, KeyAction command);
void board_input_point(BoardInput *input, EventType type, Hit hit);

/* For a move that is suggested: selects its piece, if the puzzle keeps one selected; plays it. */
void board_input_prepare(BoardInput *input, Move move);
void board_input_play(BoardInput *input, Move move);

/* True while a hint is shown, or has just been played. */
bool board_input_takes_hints(const BoardInput *input);

/* The work for a hint; true if there is more. */
bool board_input_work(BoardInput *input);

/* The view points into `advice`, which gets the advice that the hint comes from. */
BoardView board_input_board(const BoardInput *input, Advice *advice);

/* Shows a dragged piece where it would land. The view then points to `carried`. */
void board_input_show_drag(const BoardInput *input, BoardView *view, Position *carried);

#endif
