/* Wide ncurses, wherever configure found it. */
#ifndef HALFWAY_TERM_CURSES_HEADER_H
#define HALFWAY_TERM_CURSES_HEADER_H

#define NCURSES_NOMACROS

#if defined HAVE_NCURSESW_CURSES_H
#include <ncursesw/curses.h>
#elif defined HAVE_NCURSES_H
#include <ncurses.h>
#else
#include <curses.h>
#endif

#endif
