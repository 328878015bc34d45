/* Several searches on one puzzle, at one scale and one pace, over a table of their costs. */
#ifndef HALFWAY_VIEW_RACE_H
#define HALFWAY_VIEW_RACE_H

#include "view/show.h"

void race_build(Scene *scene, Rect area, Show *show, Buffer *sentence);

#endif
