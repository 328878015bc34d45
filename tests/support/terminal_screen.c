/* Reading the emulator's screen and modes. */
#include "support/terminal_private.h"

#include <stdio.h>
#include <string.h>

/* libvterm's glyph for the right half of a double-width character. */
#define SPILL UINT32_MAX

static int16_t colour_number(const VTermColor *colour)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(colour) || VTERM_COLOR_IS_DEFAULT_BG(colour))
        return DEFAULT_COLOUR;
    assert_true(VTERM_COLOR_IS_INDEXED(colour));
    return colour->indexed.idx;
}

/* libvterm does not keep DIM. */
TerminalCell terminal_cell(const Terminal *terminal, Spot spot)
{
    VTermScreenCell cell = {0};
    assert_true(vterm_screen_get_cell(vterm_obtain_screen(terminal->emulator),
                                      (VTermPos){spot.y, spot.x}, &cell));
    const int attributes = (cell.attrs.bold ? BOLD : 0) | (cell.attrs.underline ? UNDERLINE : 0) |
                           (cell.attrs.reverse ? REVERSE : 0);
    return (TerminalCell){cell.chars[0] ? cell.chars[0] : ' ',
                          {colour_number(&cell.fg), colour_number(&cell.bg), (uint8_t)attributes}};
}

Spot terminal_cursor(const Terminal *terminal)
{
    VTermPos position;
    vterm_state_get_cursorpos(vterm_obtain_state(terminal->emulator), &position);
    return (Spot){position.col, position.row};
}

static void put_row(Terminal *terminal, int y)
{
    Buffer *text = &terminal->text;
    size_t inked = text->length;
    for (int x = 0; x < terminal->width; x++) {
        const uint32_t glyph = terminal_cell(terminal, (Spot){x, y}).glyph;
        if (glyph != SPILL)
            buffer_put_character(text, glyph);
        if (glyph != ' ')
            inked = text->length;
    }
    buffer_truncate(text, inked);
}

const char *terminal_row(Terminal *terminal, int y)
{
    buffer_truncate(&terminal->text, 0);
    put_row(terminal, y);
    return buffer_text(&terminal->text);
}

const char *terminal_text(Terminal *terminal)
{
    buffer_truncate(&terminal->text, 0);
    for (int y = 0; y < terminal->height; y++) {
        put_row(terminal, y);
        buffer_put(&terminal->text, "\n");
    }
    return buffer_text(&terminal->text);
}

static bool is_digit(uint32_t glyph)
{
    return glyph >= '0' && glyph <= '9';
}

static uint32_t next_glyph(const Terminal *terminal, Spot *spot)
{
    uint32_t glyph = SPILL;
    while (glyph == SPILL)
        glyph = spot->x < terminal->width
                    ? terminal_cell(terminal, (Spot){spot->x++, spot->y}).glyph
                    : 0;
    return glyph;
}

static bool text_is_at(const Terminal *terminal, Span text, Spot spot)
{
    uint32_t wanted = 0;
    while (text.length > 0) {
        wanted = utf8_next(&text);
        if (next_glyph(terminal, &spot) != wanted)
            return false;
    }
    return !is_digit(wanted) || !is_digit(next_glyph(terminal, &spot));
}

bool terminal_find(Terminal *terminal, const char *text, Spot *spot)
{
    const Span wanted = span_of(text);
    for (spot->y = 0; spot->y < terminal->height; spot->y++)
        for (spot->x = 0; spot->x < terminal->width; spot->x++)
            if (text_is_at(terminal, wanted, *spot))
                return true;
    return false;
}

bool terminal_shows(Terminal *terminal, const char *text)
{
    Spot spot;
    return terminal_find(terminal, text, &spot);
}

const char *terminal_output(const Terminal *terminal)
{
    return buffer_text(&terminal->output);
}

/* 'h' or 'l', whichever the mode was last given, or 0. */
static char last_setting(const Terminal *terminal, int private_mode)
{
    char prefix[32];
    const int length = snprintf(prefix, sizeof prefix, "\033[?%d", private_mode);
    char setting = 0;
    for (const char *at = terminal_output(terminal); (at = strstr(at, prefix)); at += length)
        if (at[length] == 'h' || at[length] == 'l')
            setting = at[length];
    return setting;
}

bool terminal_mode_is_on(const Terminal *terminal, int private_mode)
{
    return last_setting(terminal, private_mode) == 'h';
}

void terminal_assert_restored(Terminal *terminal)
{
    static const struct {
        int mode;
        char wrong;
        const char *name;
    } MODES[] = {
        {1, 'h', "cursor keys"},        {7, 'l', "wrapping"},
        {25, 'l', "the cursor"},        {1002, 'h', "mouse reports"},
        {1006, 'h', "SGR reports"},     {1049, 'h', "the screen"},
        {2004, 'h', "bracketed paste"}, {2026, 'h', "synchronized output"},
    };
    for (size_t i = 0; i < COUNT_OF(MODES); i++)
        if (last_setting(terminal, MODES[i].mode) == MODES[i].wrong)
            terminal_fail(terminal, "not restored:", MODES[i].name);
    if (!job_has_first_modes(&terminal->job))
        terminal_fail(terminal, "not restored:", "the line settings");
}
