/* Each algorithm in a few lines, with the line lit that the last step turned on. */
#ifndef HALFWAY_VIEWS_PSEUDOCODE_H
#define HALFWAY_VIEWS_PSEUDOCODE_H

#include "draw/scene.h"
#include "search/expansion.h"

enum { PSEUDOCODE_WIDTH = 30, PSEUDOCODE_ROWS = 9 };

/* `expansion` is NULL before the first step. Returns the rows that it took. */
int pseudocode_build(Scene *scene, Rect area, const Search *search, const Moment *moment,
                     const Expansion *expansion);

#endif
