/* A lesson's page around its live thing: the text above, and a question's choices below. */
#ifndef HALFWAY_SCREENS_LESSON_LESSON_VIEW_H
#define HALFWAY_SCREENS_LESSON_LESSON_VIEW_H

#include "draw/canvas.h"
#include "lesson/sheet.h"

/* Each choice is a HIT_ITEM with this added to its index. */
enum { CHOICE_ITEM = 1 << 20 };

typedef struct {
    const Sheet *sheet;
    size_t chosen;
    bool answered; /* the chosen one's reason then stands in place of the text */
    bool told;     /* the right answer was shown, and not chosen */
    int scroll;    /* rows of the text */
} LessonView;

typedef struct {
    Rect live;
    int text_rows;
    int rows_below; /* of text that has no room */
} LessonRoom;

LessonRoom lesson_view_draw(Canvas *canvas, Rect area, const LessonView *view);

#endif
