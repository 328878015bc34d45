#include "draw/board_marks.h"

#include "draw/glyph.h"

#include <stdio.h>

enum { ROOMY_WIDTH = 10, ROOMY_HEIGHT = 4, NARROWEST_FRAME = 9 };

const char *rating_text(Rating rating)
{
    static const char *const TEXTS[] = {"?", "−1", "=", "+1"};
    return TEXTS[rating];
}

Ink rating_ink(Rating rating)
{
    static const Ink INKS[] = {INK_MUTED, INK_GOOD, INK_WARNING, INK_BAD};
    return INKS[rating];
}

static Rect find_cell(const Canvas *canvas, Rect area, int number)
{
    Rect found = {0};
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const Cell *cell = canvas_cell(canvas, x, y);
            if (!cell || cell->hit.kind != HIT_CELL || cell->hit.value != number)
                continue;
            if (found.width == 0)
                found = (Rect){x, y, 0, 0};
            found.width = x + 1 - found.x;
            found.height = y + 1 - found.y;
        }
    }
    return found;
}

static Style badge_style(const Canvas *canvas, Rating rating)
{
    if (look_has_colour(&canvas->look))
        return on_paper(bold(INK_HINT_TEXT), rating_ink(rating));
    return (Style){INK_TEXT, INK_PAGE, BOLD | REVERSE};
}

/* Inside the blank, against the tile that would come in. */
static Rect beside_tile(Rect blank, Direction direction, int width)
{
    Rect badge = rect_centred(blank, width, 1);
    if (direction == LEFT || direction == RIGHT)
        badge.x = direction == RIGHT ? blank.x : blank.x + blank.width - width;
    else
        badge.y = direction == DOWN ? blank.y : blank.y + blank.height - 1;
    return badge;
}

static bool holds_digit(const Canvas *canvas, int x, int y)
{
    const Cell *cell = canvas_cell(canvas, x, y);
    return cell && cell->glyph >= '0' && cell->glyph <= '9';
}

/* At either end of the top row or else just beside it, so that a tile's number stays whole. */
static void put_sign(Canvas *canvas, Rect cell, Rating rating)
{
    const int columns[] = {cell.x + cell.width - 1, cell.x, cell.x + cell.width};
    Span sign = span_of(rating_text(rating));
    for (size_t i = 0; i < COUNT_OF(columns) && cell.width > 0; i++) {
        if (!holds_digit(canvas, columns[i], cell.y)) {
            canvas_put(canvas, columns[i], cell.y, utf8_next(&sign), badge_style(canvas, rating));
            return;
        }
    }
}

void board_mark_move(Canvas *canvas, Rect area, const Rules *rules, RatedMove rated)
{
    const Direction direction = move_direction(rules, rated.move);
    const Style style = badge_style(canvas, rated.rating);
    const Rect target = find_cell(canvas, area, rated.move.to);
    const bool sliding = rules->type->kind == KIND_SLIDING;
    const bool roomy = target.width >= ROOMY_WIDTH && target.height >= ROOMY_HEIGHT;
    char arrow[UTF8_MAX_BYTES + 1] = "";
    utf8_encode(glyph_arrow(direction), arrow);
    char text[16];
    /* A badge that leans on its tile needs no arrow, and an arrow must not run into a minus. */
    if (sliding)
        snprintf(text, sizeof text, " %2s ", rating_text(rated.rating));
    else
        snprintf(text, sizeof text, "%s %-2s", arrow, rating_text(rated.rating));
    if (sliding ? roomy : target.width >= text_width(text)) {
        /* A large square has an arrow of its own in the middle. */
        const Rect badge = sliding || target.height >= ROOMY_HEIGHT
                               ? beside_tile(target, sliding ? direction : UP, text_width(text))
                               : rect_centred(target, text_width(text), 1);
        canvas_text(canvas, badge.x, badge.y, style, text);
        return;
    }
    put_sign(canvas, sliding ? find_cell(canvas, area, rated.move.from) : target, rated.rating);
}

void board_mark_cursor(Canvas *canvas, Rect area, int cell)
{
    const Rect found = find_cell(canvas, area, cell);
    if (found.height >= ROOMY_HEIGHT && found.width >= NARROWEST_FRAME) {
        const Ink paper = (Ink)canvas_cell(canvas, found.x, found.y + 1)->style.paper;
        const Ink on_tile = paper == INK_HINT ? INK_HINT_TEXT : INK_HINT;
        canvas_box(canvas, found, true,
                   paper == INK_PAGE ? bold(INK_WARNING) : on_paper(bold(on_tile), paper));
        return;
    }
    const Style style = on_paper(bold(INK_HINT_TEXT), INK_HINT);
    const Style underlined = {INK_HINT_TEXT, INK_HINT, BOLD | UNDERLINE};
    for (int i = 0; i < found.width * found.height; i++) {
        const int x = found.x + i % found.width;
        const int y = found.y + i / found.width;
        const uint32_t glyph = canvas_cell(canvas, x, y)->glyph;
        canvas_put(canvas, x, y, glyph >= '0' && glyph <= '9' ? glyph : ' ',
                   y + 1 == found.y + found.height ? underlined : style);
    }
}

void board_renumber(Canvas *canvas, Rect area, int offset)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const Cell *cell = canvas_cell(canvas, x, y);
            if (cell && cell->hit.kind == HIT_CELL)
                canvas_mark(canvas, (Rect){x, y, 1, 1}, HIT_CELL, cell->hit.value + offset);
        }
    }
}
