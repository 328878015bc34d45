/* What a logged search ends with, under any view: its flaw with the boards, or its notes. */
#ifndef HALFWAY_VIEWS_LOG_CARD_H
#define HALFWAY_VIEWS_LOG_CARD_H

#include "draw/scene.h"
#include "log/search_log.h"

/* Takes the rows that it needs from the bottom of `area`. */
void log_card_build(Scene *scene, Rect *area, const SearchLog *log);

#endif
