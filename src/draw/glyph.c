#include "draw/glyph.h"

#include <wchar.h>

static const uint16_t JUNCTIONS[] = u" │─╮─╭─┬││╯┤╰├┴┼";

uint32_t glyph_arrow(Direction direction)
{
    return u"↓←→↑"[direction];
}

uint32_t glyph_junction(unsigned directions)
{
    return JUNCTIONS[directions & 15];
}

uint32_t glyph_ascii(uint32_t glyph)
{
    static const uint16_t WIDE[] = u"↓←→↑·×•…─━│┃█░▸◆●✓‹›–—−‘’“”≈≤≥★☆○▲▼÷²½¼\u00A0";
    static const char NARROW[] = "v<>^.x*~-=||#:>@O*<>---''\"\"~<>*.o^v/2?? ";
    _Static_assert(COUNT_OF(WIDE) == sizeof NARROW, "a stand-in for every glyph");
    if (glyph < 0x80)
        return glyph;
    for (size_t i = 0; NARROW[i]; i++)
        if (WIDE[i] == glyph)
            return (uint32_t)NARROW[i];
    if (glyph >= GLYPH_LINE && glyph < 0x2580)
        return '+';
    return glyph >= 0x2580 && glyph < 0x25A0 ? '#' : '?';
}

int glyph_width(uint32_t glyph)
{
    /* A locale that does not know a character leaves it to be drawn as one stand-in. */
    const int width = glyph < 0x300 ? 1 : wcwidth((wchar_t)glyph);
    return width < 0 ? 1 : width;
}

int span_width(Span text)
{
    int width = 0;
    while (text.length > 0)
        width += glyph_width(utf8_next(&text));
    return width;
}

int text_width(const char *text)
{
    return span_width(span_of(text));
}

bool span_next_wrapped(Span *rest, int width, Span *line)
{
    if (rest->length == 0)
        return false;
    Span ahead = *rest;
    size_t length = 0; /* of the line, if it ended at the best break so far */
    size_t skipped = 0;
    for (int used = 0;;) {
        const size_t before = rest->length - ahead.length;
        const uint32_t glyph = ahead.length > 0 ? utf8_next(&ahead) : '\n';
        if (glyph == '\n' || glyph == ' ') {
            length = before;
            skipped = rest->length - ahead.length;
        }
        used += glyph_width(glyph);
        if (glyph == '\n')
            break;
        if (used > width && before > 0) {
            if (skipped == 0)
                length = skipped = before;
            break;
        }
    }
    *line = (Span){rest->bytes, length};
    *rest = (Span){rest->bytes + skipped, rest->length - skipped};
    return true;
}

int text_rows(const char *text, int width)
{
    Span rest = span_of(text);
    int rows = 0;
    for (Span line; span_next_wrapped(&rest, width, &line);)
        rows++;
    return rows;
}
