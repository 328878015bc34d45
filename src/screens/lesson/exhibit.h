/* The live things that only lessons have. Each is shown in a few beats, from 0 on. */
#ifndef HALFWAY_SCREENS_LESSON_EXHIBIT_H
#define HALFWAY_SCREENS_LESSON_EXHIBIT_H

#include "draw/board.h"
#include "lesson/sheet.h"

typedef struct {
    const Sheet *sheet; /* ready, and without an error */
    size_t beat;
    BoardView board; /* of the inversions, which the user plays on */
} Exhibit;

bool live_is_exhibit(Live live);
size_t exhibit_last_beat(const Sheet *sheet);

/* Also says in one sentence what the beat shows. */
void exhibit_draw(Canvas *canvas, Rect area, const Exhibit *exhibit, Buffer *sentence);

/* The larger ones, each in a file of its own. */
void rank_exhibit_draw(Canvas *canvas, Rect area, const Exhibit *exhibit, Buffer *sentence);
void inversions_exhibit_draw(Canvas *canvas, Rect area, const Exhibit *exhibit, Buffer *sentence);
void trial_exhibit_draw(Canvas *canvas, Rect area, const Exhibit *exhibit, Buffer *sentence);
size_t trial_exhibit_last_beat(const Trial *trial);

/* A board that takes no clicks, under a heading. */
void exhibit_board_draw(Canvas *canvas, Rect area, const char *heading, Style style,
                        const BoardView *board);

#endif
