#include "term/display.h"

#include "draw/glyph.h"
#include "term/curses_header.h"
#include "term/encoding.h"
#include "term/environment.h"
#include "term/terminfo.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/* terminfo has no dependable names for these modes, and a terminal that lacks one ignores it. */
#define MOUSE_ON "\033[?1002h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1002l"
#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"
#define FRAME_BEGIN "\033[?2026h" /* shows nothing until the end, so that a frame never tears */
#define FRAME_END "\033[?2026l"
#define SAVE_CURSOR "\0337"
#define RESTORE_CURSOR "\0338"

/* On the second row, since an answer about the first would look like the F3 key. */
#define ASK_WIDTH SAVE_CURSOR "\033[2;1H─\033[6n" RESTORE_CURSOR

enum { LARGEST_SIDE = 2000 };

/* What giving the terminal back takes, where a signal handler can reach it. */
static volatile sig_atomic_t taken;
static struct termios shell_modes;
static char rescue_text[256];

/* A terminal that has gone is noticed by the event loop. */
static void send_text(const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        const ssize_t sent = write(STDOUT_FILENO, text, left);
        if (sent < 0 && errno == EINTR)
            continue;
        if (sent <= 0)
            return;
        text += sent;
        left -= (size_t)sent;
    }
}

static bool window_size(struct winsize *size)
{
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, size) == 0 && size->ws_col > 0 && size->ws_row > 0;
}

/* Without "op", the terminal's own colours cannot be had back. */
static int count_colours(void)
{
    const int count = tigetnum((NCURSES_CONST char *)"colors");
    if (!has_colors() || count < 8 || !*terminfo_string("op"))
        return 0;
    /* With more than 256, all numbers but the first eight are red, green and blue. */
    return count == 256 ? 256 : 8;
}

static void prepare_rescue(void)
{
    snprintf(rescue_text, sizeof rescue_text, FRAME_END MOUSE_OFF PASTE_OFF "\033[m%s%s",
             terminfo_string("cnorm"), terminfo_string("rmcup"));
}

hw_status display_open(Display *display, hw_error *error)
{
    const bool utf8 = environment_set_locale();
    *display = (Display){.unicode = utf8 && environment_has_rich_font(),
                         .shows_text = utf8 || encoding_is_legacy()};
    struct winsize size;
    if (window_size(&size)) {
        /* Exported by some shells, they would pin the size. */
        unsetenv("LINES");
        unsetenv("COLUMNS");
    }
    tcgetattr(STDOUT_FILENO, &shell_modes);
    const char *type;
    const hw_status status = terminfo_choose(&type, error);
    if (status != HW_OK)
        return status;
    display->screen = newterm((NCURSES_CONST char *)type, stdout, stdin);
    if (!display->screen)
        return error_set(error, HW_IO_ERROR, "cannot start curses on terminal type '%s'", type);
    display->colours = count_colours();
    typeahead(-1);
    leaveok(stdscr, *terminfo_string("civis") != '\0');
    prepare_rescue();
    display_enter(display);
    return HW_OK;
}

void display_close(Display *display)
{
    display_leave(display);
    delscreen(display->screen);
    display->screen = NULL;
}

/* Keys come at once and unchanged, but Ctrl-C, Ctrl-Z and Ctrl-\ stay signals. Those must not
 * discard output, which could cut a sequence in two. */
static void set_program_modes(void)
{
    struct termios modes = shell_modes;
    modes.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | ISTRIP | IXON);
    modes.c_oflag &= ~(tcflag_t)ONLCR;
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ECHONL | IEXTEN);
    modes.c_lflag |= ISIG | NOFLSH;
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    while (tcsetattr(STDOUT_FILENO, TCSADRAIN, &modes) != 0 && errno == EINTR)
        continue;
    def_prog_mode();
}

void display_enter(Display *display)
{
    if (isendwin()) {
        /* The user may have changed them meanwhile. */
        tcgetattr(STDOUT_FILENO, &shell_modes);
        def_shell_mode();
    }
    taken = 1;
    set_program_modes();
    if (isendwin())
        doupdate();
    curs_set(0);
    send_text(display->mouse ? PASTE_ON MOUSE_ON : PASTE_ON);
    display_refit(display);
}

void display_leave(Display *display)
{
    if (!taken)
        return;
    send_text(display->mouse ? MOUSE_OFF PASTE_OFF : PASTE_OFF);
    if (!*terminfo_string("rmcup")) {
        /* With no second screen to leave, the prompt would land in the picture. */
        erase();
        refresh();
    }
    /* Unread mouse reports would be typed into the shell. */
    tcflush(STDIN_FILENO, TCIFLUSH);
    endwin();
    taken = 0;
}

void display_rescue(void)
{
    if (!taken)
        return;
    send_text(rescue_text);
    tcsetattr(STDOUT_FILENO, TCSAFLUSH, &shell_modes);
}

void display_refit(Display *display)
{
    struct winsize size;
    if (window_size(&size))
        resize_term(min_int(size.ws_row, LARGEST_SIDE), min_int(size.ws_col, LARGEST_SIDE));
    display->width = getmaxx(stdscr);
    display->height = getmaxy(stdscr);
    clearok(curscr, TRUE);
}

static void show_widened(const Canvas *canvas)
{
    Buffer text = {0};
    painter_print_widened(canvas, &text);
    if (text.length > 0 && !text.failed) {
        send_text(SAVE_CURSOR);
        send_text(buffer_text(&text));
        send_text(RESTORE_CURSOR);
    }
    buffer_free(&text);
}

void display_show(Display *display, const Canvas *canvas)
{
    /* Not before they are wanted, so that NO_COLOR gets no colour codes at all. */
    if (!display->colours_started && look_has_colour(&canvas->look))
        display->colours_started = start_color() != ERR && use_default_colors() != ERR;
    painter_paint(&display->painter, canvas);
    /* For a terminal that cannot hide its cursor. */
    move(display->height - 1, display->width - 1);
    send_text(FRAME_BEGIN);
    if (canvas->look.unicode && !display->width_asked && display->height > 1) {
        display->width_asked = true;
        send_text(ASK_WIDTH);
        clearok(curscr, TRUE);
    }
    refresh();
    if (!canvas->look.unicode)
        show_widened(canvas);
    send_text(FRAME_END);
}

bool display_take_cursor_report(Display *display, int column)
{
    enum { AFTER_WIDE = 3 };
    if (column != AFTER_WIDE || !display->width_asked || !display->unicode)
        return false;
    display->unicode = false;
    glyph_set_ambiguous_wide(true);
    display_refit(display);
    return true;
}

void display_set_mouse(Display *display, bool wanted)
{
    if (wanted != display->mouse)
        send_text(wanted ? MOUSE_ON : MOUSE_OFF);
    display->mouse = wanted;
}

static void put_base64(Buffer *out, Span text)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < text.length; at += 3) {
        const size_t left = text.length - at;
        uint32_t bits = 0;
        for (size_t i = 0; i < 3; i++)
            bits = bits << 8 | (i < left ? (unsigned char)text.bytes[at + i] : 0U);
        for (size_t i = 0; i < 4; i++)
            buffer_append(out, (Span){i <= left ? &DIGITS[bits >> (18 - 6 * i) & 63] : "=", 1});
    }
}

void display_copy(Span text)
{
    Buffer request = {0};
    buffer_put(&request, "\033]52;c;");
    put_base64(&request, text);
    buffer_put(&request, "\a");
    if (!request.failed)
        send_text(buffer_text(&request));
    buffer_free(&request);
}
