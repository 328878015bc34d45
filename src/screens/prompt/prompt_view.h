/* A box over the screen in which the user types a line. */
#ifndef HALFWAY_SCREENS_PROMPT_PROMPT_VIEW_H
#define HALFWAY_SCREENS_PROMPT_PROMPT_VIEW_H

#include "draw/canvas.h"

typedef struct {
    const char *title;
    Span before_cursor;
    Span after_cursor;
    const char *note;
    Style note_style;
} PromptView;

void prompt_view_draw(Canvas *canvas, Rect area, const PromptView *view);

#endif
