/* The map: every stored state as a dot, in two discs that grow until they touch. */
#ifndef HALFWAY_VIEWS_MAP_H
#define HALFWAY_VIEWS_MAP_H

#include "draw/scene.h"
#include "views/map_layout.h"

/* At the scale on which a ring is a depth, and as large as fits. */
void map_build(Scene *scene, Rect area, const Search *search, const Moment *moment,
               MapLayout *layout);
void map_build_scaled(Scene *scene, Rect area, const Search *search, const Moment *moment,
                      MapLayout *layout, MapScale scale, double unit);
void map_build_legend(Scene *scene, Rect area, MapScale scale, bool informed);

#endif
