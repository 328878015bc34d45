/* Each algorithm in a few lines, with the line lit that the last step turned on. */
#ifndef HALFWAY_VIEW_PSEUDOCODE_H
#define HALFWAY_VIEW_PSEUDOCODE_H

#include "search/watch/expansion.h"
#include "view/scene.h"

enum { PSEUDOCODE_WIDTH = 30, PSEUDOCODE_ROWS = 9 };

/* `expansion` is NULL before the first step. Returns the rows that it took. */
int pseudocode_build(Scene *scene, Rect area, const Search *search, const Moment *moment,
                     const Expansion *expansion);

#endif
