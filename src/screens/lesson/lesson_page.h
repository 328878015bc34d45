/* A lesson's page in action: its sheet, its live thing, and what a clicker does to that. */
#ifndef HALFWAY_SCREENS_LESSON_LESSON_PAGE_H
#define HALFWAY_SCREENS_LESSON_LESSON_PAGE_H

#include "app/pane.h"
#include "lesson/sheet.h"

/* All zeros is an empty stage. */
typedef struct {
    Sheet *sheet;
    Pane *live;                   /* NULL until the sheet is ready */
    bool ready;                   /* to be shown, or else failed */
    size_t first_step, last_step; /* that the clicker goes through on a timeline */
    bool played_by_click;
    size_t chosen;
    bool answered;
    bool told; /* the clicker showed the answer, and nobody chose it */
} Stage;

MUST_USE bool stage_set(Stage *stage, const Page *page, const Puzzle *puzzle);
void stage_free(Stage *stage);

/* True if there is more to do. */
bool stage_work(Stage *stage, App *app);

/* NULL unless it is ready and cannot be shown. */
const hw_error *stage_failure(const Stage *stage);

/* The rest need a stage that is ready and has not failed. */

/* Those of the live thing that leave the page's text true. */
Contexts stage_contexts(const Stage *stage);
void stage_act(Stage *stage, KeyAction command);
void stage_point(Stage *stage, EventType type, Hit hit);
void stage_advance(Stage *stage, Millis elapsed);

/* False if there is nothing more that way, so that the page should turn. */
bool stage_click(Stage *stage, bool forward);

/* Opens the full visualizer on the same puzzle, search, view and step. */
void stage_step_out(Stage *stage);

#endif
