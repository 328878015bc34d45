#include "term/terminfo.h"

#include "term/curses_header.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Only here, because it makes macros of words such as `lines` and `columns`. */
#ifdef HAVE_NCURSESW_CURSES_H
#include <ncursesw/term.h>
#else
#include <term.h>
#endif

typedef enum { TYPE_UNKNOWN, TYPE_DUMB, TYPE_USABLE } Verdict;

const char *terminfo_string(const char *name)
{
    const char *value = tigetstr((NCURSES_CONST char *)name);
    return value ? value : "";
}

/* newterm would leak on an unknown type, and accept a dumb one. */
static Verdict examine(const char *type)
{
    int problem;
    if (!*type || setupterm((NCURSES_CONST char *)type, STDOUT_FILENO, &problem) != OK)
        return TYPE_UNKNOWN;
    const bool moves_cursor = *terminfo_string("cup") != '\0';
    del_curterm(cur_term);
    return moves_cursor ? TYPE_USABLE : TYPE_DUMB;
}

static const char *similar_type(const char *name)
{
    static const char *const EMULATORS[] = {"xterm-256color", "xterm", "vt100", NULL};
    static const char *const MULTIPLEXERS[] = {"screen-256color", "screen", "vt100", NULL};
    const bool multiplexed = strstr(name, "screen") || strstr(name, "tmux");
    const char *const *type = multiplexed ? MULTIPLEXERS : EMULATORS;
    while (*type && examine(*type) != TYPE_USABLE)
        type++;
    return *type;
}

hw_status terminfo_choose(const char **type, hw_error *error)
{
    const char *name = getenv("TERM");
    if (!name)
        name = "";
    const Verdict verdict = examine(name);
    if (verdict == TYPE_DUMB)
        return error_set(error, HW_IO_ERROR,
                         "terminal type '%s' cannot move its cursor; set TERM, or use "
                         "halfway solve --steps, which prints plain text",
                         name);
    *type = verdict == TYPE_USABLE ? name : similar_type(name);
    if (!*type)
        return error_set(error, HW_IO_ERROR,
                         "terminal type '%s' is unknown, and so is vt100; install the terminfo "
                         "database (Debian: ncurses-base), or set TERM",
                         name);
    return HW_OK;
}
