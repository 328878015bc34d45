/* Several searches on one puzzle, at one scale and one pace, over a table of their costs. */
#ifndef HALFWAY_VIEWS_RACE_H
#define HALFWAY_VIEWS_RACE_H

#include "views/show.h"

void race_build(Scene *scene, Rect area, Show *show, Buffer *sentence);

#endif
