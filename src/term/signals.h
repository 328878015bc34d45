/* Signals become flags and a byte on a pipe, so that one select waits for them and for input. */
#ifndef HALFWAY_TERM_SIGNALS_H
#define HALFWAY_TERM_SIGNALS_H

#include "base/error.h"

typedef struct {
    bool resized;
    bool suspend;
    bool continued;
} SignalNews;

/* Call it before curses starts, which then installs no handlers of its own. A signal that the
 * parent chose to ignore stays ignored. `rescue` runs inside the handler of a crash. */
MUST_USE hw_status signals_catch(void (*rescue)(void), hw_error *error);

/* Puts the old handlers back, and then dies of the fatal signal if there was one. */
void signals_release(void);

/* Readable when there is news, or a fatal signal. */
int signals_descriptor(void);

SignalNews signals_take(void);
bool signals_fatal(void);

/* Stops the process as Ctrl-Z would have, and returns when it is continued. */
void signals_suspend(void);

/* Stops the process for as long as it is in the background; false if it was told to end. */
bool signals_await_foreground(void);

#endif
