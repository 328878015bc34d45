#include "draw/canvas.h"

#include "base/memory.h"
#include "draw/glyph.h"

#include <stdio.h>
#include <string.h>

void canvas_reset(Canvas *canvas, int width, int height, const Look *look)
{
    if (width != canvas->width || height != canvas->height) {
        canvas_free(canvas);
        canvas->cells = width > 0 && height > 0
                            ? memory_alloc(NULL, (size_t)width * (size_t)height, sizeof(Cell))
                            : NULL;
        canvas->width = canvas->cells ? width : 0;
        canvas->height = canvas->cells ? height : 0;
    }
    canvas->look = *look;
    canvas->cut_off = 0;
    canvas->clip = (Rect){0, 0, canvas->width, canvas->height};
    for (int i = 0; i < canvas->width * canvas->height; i++)
        canvas->cells[i] = (Cell){.glyph = ' ', .style = plain(INK_TEXT)};
}

void canvas_free(Canvas *canvas)
{
    memory_free(NULL, canvas->cells);
    *canvas = (Canvas){0};
}

static Rect overlap(Rect a, Rect b)
{
    const int x = max_int(a.x, b.x);
    const int y = max_int(a.y, b.y);
    return (Rect){x, y, min_int(a.x + a.width, b.x + b.width) - x,
                  min_int(a.y + a.height, b.y + b.height) - y};
}

Rect canvas_clip(Canvas *canvas, Rect area)
{
    const Rect before = canvas->clip;
    canvas->clip = overlap(before, area);
    return before;
}

const Cell *canvas_cell(const Canvas *canvas, int x, int y)
{
    const Rect whole = {0, 0, canvas->width, canvas->height};
    return rect_contains(whole, x, y) ? &canvas->cells[y * canvas->width + x] : NULL;
}

static Cell *writable_cell(Canvas *canvas, int x, int y)
{
    return rect_contains(canvas->clip, x, y) ? &canvas->cells[y * canvas->width + x] : NULL;
}

static void set_glyph(Cell *cell, uint32_t glyph)
{
    cell->glyph = glyph;
    memset(cell->marks, 0, sizeof cell->marks);
}

/* Covering either half of a double-width character removes the other half. */
static void overwrite(Canvas *canvas, int x, int y, uint32_t glyph, Style style)
{
    Cell *cell = &canvas->cells[y * canvas->width + x];
    if (cell->glyph == GLYPH_SPILL && glyph != GLYPH_SPILL)
        set_glyph(cell - 1, ' ');
    if (x + 1 < canvas->width && cell[1].glyph == GLYPH_SPILL)
        set_glyph(cell + 1, ' ');
    set_glyph(cell, glyph);
    cell->style = style;
    cell->joins = 0;
}

/* Puts it on the character that ends before column `x`. Those that make an emoji of it, or join
 * two, are left out, since terminals disagree on the width of the result. */
static void add_mark(Canvas *canvas, int x, int y, uint32_t mark)
{
    enum { JOINER = 0x200D, EMOJI_SELECTOR = 0xFE0F };
    Cell *cell = writable_cell(canvas, x - 1, y);
    if (!cell || character_is_control(mark) || mark == EMOJI_SELECTOR ||
        (mark == JOINER && cell->glyph == GLYPH_SPILL))
        return;
    cell -= cell->glyph == GLYPH_SPILL;
    size_t count = 0;
    while (count < CELL_MARKS && cell->marks[count])
        count++;
    if (count < CELL_MARKS)
        cell->marks[count] = mark;
}

void canvas_put(Canvas *canvas, int x, int y, uint32_t glyph, Style style)
{
    const int width = glyph_width(glyph);
    const bool as_it_is =
        canvas->look.unicode || (canvas->look.keeps_text && !glyph_has_stand_in(glyph));
    const bool fits =
        rect_contains(canvas->clip, x, y) && rect_contains(canvas->clip, x + width - 1, y);
    canvas->cut_off += !fits && width > 0 && glyph != ' ';
    if (width == 0 && as_it_is)
        add_mark(canvas, x, y, glyph);
    if (width == 0 || !fits)
        return;
    if (character_is_control(glyph))
        glyph = '?';
    overwrite(canvas, x, y, as_it_is ? glyph : glyph_ascii(glyph), style);
    if (width == 2)
        overwrite(canvas, x + 1, y, as_it_is ? GLYPH_SPILL : '?', style);
}

void canvas_fill(Canvas *canvas, Rect area, uint32_t glyph, Style style)
{
    area = overlap(area, canvas->clip);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_put(canvas, x, y, glyph, style);
}

void canvas_box(Canvas *canvas, Rect area, bool heavy, Style style)
{
    const uint16_t *const light_parts = u"─│╭╮╰╯";
    const uint16_t *const heavy_parts = canvas->look.unicode ? u"━┃┏┓┗┛" : u"######";
    const uint16_t *parts = heavy ? heavy_parts : light_parts;
    const int right = area.x + area.width - 1;
    const int bottom = area.y + area.height - 1;
    canvas_fill(canvas, (Rect){area.x, area.y, area.width, 1}, parts[0], style);
    canvas_fill(canvas, (Rect){area.x, bottom, area.width, 1}, parts[0], style);
    canvas_fill(canvas, (Rect){area.x, area.y, 1, area.height}, parts[1], style);
    canvas_fill(canvas, (Rect){right, area.y, 1, area.height}, parts[1], style);
    canvas_put(canvas, area.x, area.y, parts[2], style);
    canvas_put(canvas, right, area.y, parts[3], style);
    canvas_put(canvas, area.x, bottom, parts[4], style);
    canvas_put(canvas, right, bottom, parts[5], style);
}

void canvas_join(Canvas *canvas, int x, int y, unsigned directions, Style style)
{
    Cell *cell = writable_cell(canvas, x, y);
    if (!cell)
        return;
    directions |= cell->joins;
    canvas_put(canvas, x, y, glyph_junction(directions), style);
    cell->joins = (uint8_t)directions;
}

void canvas_mark(Canvas *canvas, Rect area, HitKind kind, int value)
{
    area = overlap(area, canvas->clip);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas->cells[y * canvas->width + x].hit = (Hit){kind, value};
}

/* The upper half is always the paper: many fonts' blocks stop short of the top of the cell, and
 * would leave a hairline there. */
void canvas_pixel(Canvas *canvas, int x, int y, Ink ink)
{
    const Cell *cell = y < 0 ? NULL : writable_cell(canvas, x, y / 2);
    if (!cell)
        return;
    Ink halves[2] = {cell->style.paper,
                     cell->glyph == GLYPH_LOWER_HALF ? cell->style.ink : cell->style.paper};
    halves[y % 2] = ink;
    if (halves[0] == halves[1] || !canvas->look.unicode)
        overwrite(canvas, x, y / 2, ' ', on_paper(plain(INK_TEXT), ink));
    else
        overwrite(canvas, x, y / 2, GLYPH_LOWER_HALF, on_paper(plain(halves[1]), halves[0]));
}

void canvas_pixels(Canvas *canvas, Rect pixels, Ink ink)
{
    for (int y = pixels.y; y < pixels.y + pixels.height; y++)
        for (int x = pixels.x; x < pixels.x + pixels.width; x++)
            canvas_pixel(canvas, x, y, ink);
}

int canvas_span(Canvas *canvas, int x, int y, Style style, Span text)
{
    while (text.length > 0) {
        const uint32_t glyph = utf8_next(&text);
        canvas_put(canvas, x, y, glyph, style);
        x += glyph_width(glyph);
    }
    return x;
}

int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text)
{
    return canvas_span(canvas, x, y, style, span_of(text));
}

int canvas_printf(Canvas *canvas, int x, int y, Style style, const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(canvas, x, y, style, text);
}

int canvas_elided(Canvas *canvas, int x, int y, int width, Style style, const char *text)
{
    if (text_width(text) <= width)
        return canvas_text(canvas, x, y, style, text);
    const Rect before = canvas_clip(canvas, (Rect){x, y, width, 1});
    canvas_text(canvas, x, y, style, text);
    const int dots = canvas->look.unicode ? 1 : 3;
    canvas_text(canvas, x + width - dots, y, style, canvas->look.unicode ? "…" : "...");
    canvas->clip = before;
    return x + max_int(width, 0);
}

int canvas_paragraph(Canvas *canvas, Rect area, Style style, const char *text)
{
    Span rest = span_of(text);
    int rows = 0;
    for (Span line; span_next_wrapped(&rest, area.width, &line); rows++)
        if (rows < area.height)
            canvas_span(canvas, area.x, area.y + rows, style, line);
    return rows;
}

void cell_print(const Cell *cell, Buffer *out)
{
    buffer_put_character(out, cell->glyph);
    for (size_t i = 0; i < CELL_MARKS && cell->marks[i]; i++)
        buffer_put_character(out, cell->marks[i]);
}

void paint_print(Paint paint, Buffer *out)
{
    static const char *const ATTRIBUTE_CODES[] = {";1", ";2", ";4", ";7"};
    buffer_put(out, "\033[0");
    for (size_t bit = 0; bit < COUNT_OF(ATTRIBUTE_CODES); bit++)
        if (paint.attributes >> bit & 1)
            buffer_put(out, ATTRIBUTE_CODES[bit]);
    if (paint.foreground != DEFAULT_COLOUR)
        buffer_printf(out, ";38;5;%d", paint.foreground);
    if (paint.background != DEFAULT_COLOUR)
        buffer_printf(out, ";48;5;%d", paint.background);
    buffer_put(out, "m");
}

void canvas_print(const Canvas *canvas, Buffer *out)
{
    for (int y = 0; y < canvas->height; y++) {
        const Cell *row = canvas_cell(canvas, 0, y);
        int width = canvas->width;
        while (width > 0 && row[width - 1].glyph == ' ')
            width--;
        for (int x = 0; x < width; x++)
            if (row[x].glyph != GLYPH_SPILL)
                cell_print(&row[x], out);
        buffer_put(out, "\n");
    }
}

Rect rect_inset(Rect area, int columns, int rows)
{
    return (Rect){area.x + columns, area.y + rows, area.width - 2 * columns,
                  area.height - 2 * rows};
}

Rect rect_centred(Rect area, int width, int height)
{
    return (Rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                  height};
}

bool rect_contains(Rect area, int x, int y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

Rect rect_take_top(Rect *area, int rows)
{
    const Rect taken = {area->x, area->y, area->width, clamp_int(rows, 0, area->height)};
    area->y += taken.height;
    area->height -= taken.height;
    return taken;
}

Rect rect_take_bottom(Rect *area, int rows)
{
    rows = clamp_int(rows, 0, area->height);
    area->height -= rows;
    return (Rect){area->x, area->y + area->height, area->width, rows};
}

Rect rect_take_left(Rect *area, int columns)
{
    const Rect taken = {area->x, area->y, clamp_int(columns, 0, area->width), area->height};
    area->x += taken.width;
    area->width -= taken.width;
    return taken;
}

Rect rect_take_right(Rect *area, int columns)
{
    columns = clamp_int(columns, 0, area->width);
    area->width -= columns;
    return (Rect){area->x + area->width, area->y, columns, area->height};
}
