/* The short glide of tiles and pieces. The model has always moved already. */
#ifndef HALFWAY_APP_SLIDE_H
#define HALFWAY_APP_SLIDE_H

#include "app/pane.h"
#include "view/board.h"

/* All zeros is a board at rest. */
typedef struct {
    Position before;
    Millis left, duration;
} Slide;

void slide_begin(Slide *slide, const App *app, const Position *before);
void slide_advance(Slide *slide, Millis elapsed);
Millis slide_steady_for(const Slide *slide);
void slide_show(const Slide *slide, BoardView *view);

#endif
