#include "term/painter.h"

#include "term/curses_header.h"

#include <wchar.h>

typedef struct {
    attr_t attributes;
    short pair;
} Pen;

static int pair_limit(void)
{
    return clamp_int(COLOR_PAIRS - 1, 0, PAINTER_MAX_PAIRS);
}

/* The terminal's own colours, pair 0, also serve when the pairs have run out. */
static short pair_for(Painter *painter, Paint paint)
{
    if (paint.foreground == DEFAULT_COLOUR && paint.background == DEFAULT_COLOUR)
        return 0;
    for (int i = 0; i < painter->count; i++) {
        const ColourPair *pair = &painter->pairs[i];
        if (pair->foreground == paint.foreground && pair->background == paint.background)
            return (short)(i + 1);
    }
    const short number = (short)(painter->count + 1);
    if (number > pair_limit() || init_pair(number, paint.foreground, paint.background) == ERR)
        return 0;
    painter->pairs[painter->count++] = (ColourPair){paint.foreground, paint.background};
    return number;
}

static Pen pen_for(Painter *painter, Paint paint)
{
    const attr_t attributes = (paint.attributes & BOLD ? A_BOLD : A_NORMAL) |
                              (paint.attributes & DIM ? A_DIM : A_NORMAL) |
                              (paint.attributes & UNDERLINE ? A_UNDERLINE : A_NORMAL) |
                              (paint.attributes & REVERSE ? A_REVERSE : A_NORMAL);
    return (Pen){attributes, pair_for(painter, paint)};
}

static void put(int x, int y, wchar_t glyph, Pen pen)
{
    const wchar_t text[] = {glyph, L'\0'};
    cchar_t character;
    setcchar(&character, text, pen.attributes, pen.pair, NULL);
    mvadd_wch(y, x, &character);
}

/* A glyph to which the C library gives another width would shift the rest of its row. */
static void put_glyph(int x, int y, uint32_t glyph, int width, Pen pen)
{
    if (glyph != GLYPH_SPILL && wcwidth((wchar_t)glyph) == width) {
        put(x, y, (wchar_t)glyph, pen);
        return;
    }
    for (int i = 0; i < width; i++)
        put(x + i, y, i == 0 && glyph != GLYPH_SPILL ? L'?' : L' ', pen);
}

static bool same_style(Style a, Style b)
{
    return a.ink == b.ink && a.paper == b.paper && a.attributes == b.attributes;
}

static void paint_row(Painter *painter, const Canvas *canvas, int y)
{
    const Cell *row = canvas_cell(canvas, 0, y);
    const Cell *last = NULL;
    Pen pen = {A_NORMAL, 0};
    for (int x = 0; row && x < canvas->width;) {
        const Cell *cell = &row[x];
        if (!last || !same_style(last->style, cell->style))
            pen = pen_for(painter, look_paint(&canvas->look, cell->style));
        const int width = x + 1 < canvas->width && row[x + 1].glyph == GLYPH_SPILL ? 2 : 1;
        put_glyph(x, y, cell->glyph, width, pen);
        last = cell;
        x += width;
    }
}

static void paint_rows(Painter *painter, const Canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++)
        paint_row(painter, canvas, y);
}

void painter_paint(Painter *painter, const Canvas *canvas)
{
    const int known = painter->count;
    paint_rows(painter, canvas);
    if (known > 0 && painter->count == pair_limit()) {
        /* Earlier frames may hold pairs that this one needs. */
        painter->count = 0;
        paint_rows(painter, canvas);
    }
}
