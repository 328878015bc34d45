/* Every puzzle's PuzzleUi, in the order in which the menu offers them. */
#include "boards/maze/ui.h"
#include "boards/sliding/ui.h"
#include "boards/solitaire/ui.h"

const PuzzleUi *const PUZZLE_UIS[] = {
    &SLIDING_UI,
    &SOLITAIRE_UI,
    &MAZE_UI,
    NULL,
};
