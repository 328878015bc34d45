/* The screen as a grid of styled cells in memory. All drawing goes here, and only term/ sends it to
 * a terminal, so tests and exports see the same picture. Each cell also records what a click on it
 * means, so no screen works out its layout a second time to handle the mouse. */
#ifndef HALFWAY_DRAW_CANVAS_H
#define HALFWAY_DRAW_CANVAS_H

#include "base/buffer.h"
#include "draw/theme.h"

typedef struct {
    int x, y, width, height;
} Rect;

typedef enum {
    HIT_NOTHING,
    HIT_KEY,      /* value: the key that a click stands for */
    HIT_CELL,     /* value: a cell of the board */
    HIT_ITEM,     /* value: an entry of the screen's list */
    HIT_MOVE,     /* value: the number of moves played once this one is */
    HIT_TIMELINE, /* value: from 0 to TIMELINE_END */
    HIT_DOT,      /* value: a place on the map */
} HitKind;

enum { TIMELINE_END = 10000 };

typedef struct {
    HitKind kind;
    int value;
} Hit;

/* The glyph of the cell that a double-width character spills into. */
enum { GLYPH_SPILL = 0 };

enum { CELL_MARKS = 4 };

typedef struct {
    uint32_t glyph;             /* printable, and ASCII unless the look allows more */
    uint32_t marks[CELL_MARKS]; /* the combining characters on it, and then zeros */
    Style style;
    uint8_t joins; /* the directions in which lines leave the cell, a bit each */
    Hit hit;
} Cell;

/* Drawing outside `clip` does nothing, so no caller checks for room to stay safe. */
typedef struct {
    int width, height;
    Cell *cells;
    Rect clip;
    Look look;
    size_t cut_off; /* the glyphs that fell outside the clip, or under a long status */
} Canvas;

/* Sizes and clears a canvas, which may be all zeros. When memory runs out it has no cells. */
void canvas_reset(Canvas *canvas, int width, int height, const Look *look);
void canvas_free(Canvas *canvas);

/* Narrows the clip, and returns the old one to put back. */
Rect canvas_clip(Canvas *canvas, Rect area);

/* NULL outside the canvas. */
const Cell *canvas_cell(const Canvas *canvas, int x, int y);

void canvas_put(Canvas *canvas, int x, int y, uint32_t glyph, Style style);
void canvas_fill(Canvas *canvas, Rect area, uint32_t glyph, Style style);
void canvas_box(Canvas *canvas, Rect area, bool heavy, Style style);
void canvas_join(Canvas *canvas, int x, int y, unsigned directions, Style style);
void canvas_mark(Canvas *canvas, Rect area, HitKind kind, int value);

/* Half a cell, which is about square. `y` counts half rows. In ASCII it fills the cell. */
void canvas_pixel(Canvas *canvas, int x, int y, Ink ink);
void canvas_pixels(Canvas *canvas, Rect pixels, Ink ink);

/* These return the column after the text. */
int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text);
int canvas_span(Canvas *canvas, int x, int y, Style style, Span text);
int canvas_elided(Canvas *canvas, int x, int y, int width, Style style, const char *text);
int canvas_printf(Canvas *canvas, int x, int y, Style style, const char *format, ...)
    PRINTF_LIKE(5, 6);

/* Wraps the text, and returns the rows that all of it needs. */
int canvas_paragraph(Canvas *canvas, Rect area, Style style, const char *text);

/* A cell's glyph with its marks, and the escape sequence that has a terminal use a paint. */
void cell_print(const Cell *cell, Buffer *out);
void paint_print(Paint paint, Buffer *out);

/* The glyphs alone, a line a row, without trailing spaces. */
void canvas_print(const Canvas *canvas, Buffer *out);

Rect rect_inset(Rect area, int columns, int rows);
Rect rect_centred(Rect area, int width, int height);
bool rect_contains(Rect area, int x, int y);

/* Each cuts a strip, as much as there is, off one side of `area`. */
Rect rect_take_top(Rect *area, int rows);
Rect rect_take_bottom(Rect *area, int rows);
Rect rect_take_left(Rect *area, int columns);
Rect rect_take_right(Rect *area, int columns);

#endif
