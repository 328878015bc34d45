/* One lesson page on screen: its text above, its visual in the middle, a question's choices below,
 * and how Page Down advances them.
 *
 * The visual is an ordinary pane (watch, replay or exhibit) that is held here and not on the stack.
 * It gets only those keys that leave the page's text true. */
#ifndef HALFWAY_SCREENS_LESSON_LESSON_PAGE_H
#define HALFWAY_SCREENS_LESSON_LESSON_PAGE_H

#include "app/pane.h"
#include "lesson/content.h"

/* All zeros is an empty one. */
typedef struct {
    PageContent *content;
    Pane *visual;                 /* NULL until the content is ready */
    bool ready;                   /* to be shown, or else failed */
    size_t first_step, last_step; /* that Page Down goes through on a timeline */
    bool played_by_click;
    size_t chosen; /* of the question's choices */
    bool answered; /* the chosen one's reason then stands in place of the text */
    bool revealed; /* Page Down showed the answer, and nobody chose it */
} LessonPage;

typedef struct {
    int rows;
    int rows_below; /* of text that has no room */
} TextRoom;

MUST_USE bool lesson_page_set(LessonPage *shown, const Page *page, const Puzzle *puzzle);
void lesson_page_free(LessonPage *shown);

/* True if there is more to do. */
bool lesson_page_work(LessonPage *shown, App *app);

/* NULL unless it is ready and cannot be shown. */
const hw_error *lesson_page_failure(const LessonPage *shown);

/* The rest need a page that is ready and has not failed. */

/* `scroll` is in rows of the text. */
TextRoom lesson_page_draw(const LessonPage *shown, Canvas *canvas, Rect area, int scroll,
                          Caption *caption);

/* Those of the visual that leave the page's text true. */
Contexts lesson_page_contexts(const LessonPage *shown);
void lesson_page_act(LessonPage *shown, KeyAction command);
void lesson_page_point(LessonPage *shown, EventType type, Hit hit);
void lesson_page_advance(LessonPage *shown, Millis elapsed);

/* False if there is nothing more that way, so that the page should turn. */
bool lesson_page_click(LessonPage *shown, bool forward);

/* The optional page that the last key opened from this page's list, or NULL. */
const Page *lesson_page_take_opened(LessonPage *shown);

/* Opens the watch screen on the same puzzle, search, view and step. */
void lesson_page_open_in_watch(LessonPage *shown);

#endif
