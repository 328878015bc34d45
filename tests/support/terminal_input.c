/* The bytes that xterm sends for keys and the mouse. */
#include "support/terminal_private.h"

#include <stdio.h>
#include <string.h>

static const char *const KEYS[][2] = {
    {"Up", "\033[A"},      {"Down", "\033[B"},     {"Right", "\033[C"},   {"Left", "\033[D"},
    {"Home", "\033[H"},    {"End", "\033[F"},      {"PageUp", "\033[5~"}, {"PageDown", "\033[6~"},
    {"Delete", "\033[3~"}, {"Enter", "\r"},        {"Esc", "\033"},       {"Tab", "\t"},
    {"Space", " "},        {"ShiftTab", "\033[Z"}, {"Backspace", "\177"},
};

static ShortText key_bytes(Span name)
{
    ShortText bytes = {{0}};
    Span after_first = name;
    utf8_next(&after_first);
    if (after_first.length == 0)
        memcpy(bytes.text, name.bytes, name.length);
    if (name.length == 3 && strncmp(name.bytes, "C-", 2) == 0)
        bytes.text[0] = (char)(name.bytes[2] & 0x1F);
    for (size_t i = 0; i < COUNT_OF(KEYS); i++)
        if (span_is(name, KEYS[i][0]))
            snprintf(bytes.text, sizeof bytes.text, "%s", KEYS[i][1]);
    if (!bytes.text[0])
        fail_msg("no key is named '%.*s'", SPAN_ARGS(name));
    return bytes;
}

void terminal_keys(Terminal *terminal, const char *names)
{
    Span rest = span_of(names);
    for (Span name; span_next_word(&rest, &name);)
        terminal_send(terminal, key_bytes(name).text);
}

void terminal_paste(Terminal *terminal, const char *text)
{
    terminal_send(terminal, "\033[200~");
    terminal_send(terminal, text);
    terminal_send(terminal, "\033[201~");
}

void terminal_sync(Terminal *terminal)
{
    terminal_linger(terminal, 0);
    const size_t from = terminal->output.length;
    terminal_keys(terminal, "C-l");
    terminal_wait_for_repaint(terminal, from);
}

static ShortText mouse_report(const Terminal *terminal, MouseReport action, Spot spot)
{
    static const int CODES[] = {
        [REPORT_PRESS] = 0,     [REPORT_DRAG] = 32,       [REPORT_RELEASE] = 0,
        [REPORT_WHEEL_UP] = 64, [REPORT_WHEEL_DOWN] = 65, [REPORT_RIGHT_PRESS] = 2};
    const bool released = action == REPORT_RELEASE;
    ShortText report;
    if (terminal->x10_mouse)
        snprintf(report.text, sizeof report.text, "\033[M%c%c%c",
                 32 + (released ? 3 : CODES[action]), min_int(33 + spot.x, 255),
                 min_int(33 + spot.y, 255));
    else
        snprintf(report.text, sizeof report.text, "\033[<%d;%d;%d%c", (uint8_t)CODES[action],
                 (uint16_t)(spot.x + 1), (uint16_t)(spot.y + 1), released ? 'm' : 'M');
    return report;
}

void terminal_mouse(Terminal *terminal, MouseReport action, Spot spot)
{
    terminal_send(terminal, mouse_report(terminal, action, spot).text);
}

void terminal_click(Terminal *terminal, Spot spot)
{
    char both[2 * sizeof(ShortText)];
    snprintf(both, sizeof both, "%s%s", mouse_report(terminal, REPORT_PRESS, spot).text,
             mouse_report(terminal, REPORT_RELEASE, spot).text);
    terminal_send(terminal, both);
}

void terminal_click_on(Terminal *terminal, const char *text)
{
    terminal_click(terminal, terminal_wait_for(terminal, text));
}

void terminal_drag(Terminal *terminal, Spot from, Spot to)
{
    terminal_mouse(terminal, REPORT_PRESS, from);
    terminal_mouse(terminal, REPORT_DRAG, (Spot){(from.x + to.x) / 2, (from.y + to.y) / 2});
    terminal_mouse(terminal, REPORT_DRAG, to);
    terminal_mouse(terminal, REPORT_RELEASE, to);
}
