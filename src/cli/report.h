/* Everything that a command prints, and its exit status. Results go to standard output and messages
 * to standard error. Both pass through here, so that they stay in order, a progress line is wiped
 * before either, and a failed write is noticed once, at the end. */
#ifndef HALFWAY_CLI_REPORT_H
#define HALFWAY_CLI_REPORT_H

#include "base/buffer.h"
#include "base/error.h"
#include "rules/rules.h"

typedef enum { STATUS_DONE, STATUS_NO, STATUS_BAD, STATUS_GAVE_UP } ExitStatus;

ExitStatus status_of(hw_status status);

static inline ExitStatus status_highest(ExitStatus a, ExitStatus b)
{
    return a > b ? a : b;
}

/* "halfway: FILE:LINE: message", with control characters made visible. `file` may be NULL, and
 * `line` 0. */
void report_at(const char *file, unsigned long line, const char *format, ...) PRINTF_LIKE(3, 4);

/* A line on standard error, which must be a terminal, that whatever is printed next wipes out. */
void report_progress_line(const char *format, ...) PRINTF_LIKE(1, 2);

/* These say what is wrong, and return the status to leave with. */
ExitStatus report_bad(const char *format, ...) PRINTF_LIKE(1, 2);
ExitStatus report_error(const char *file, const hw_error *error);
ExitStatus report_no_memory(void);
ExitStatus report_unsolvable(const Puzzle *puzzle, bool goal_assumed);

/* Names the goal that was assumed, and the other named ones. The second does so only if one of
 * those is far nearer to the start. */
void report_assumed_goal(const Puzzle *puzzle);
void report_if_goal_surprises(const Puzzle *puzzle, bool goal_assumed);

/* These return false once standard output has failed, when there is no point in going on. */
bool output_write(Span text);
bool output_flush(void);
bool output_is_open(void);

/* Writes the text, frees it, and returns `status` unless the text had run out of memory. */
ExitStatus output_take(Buffer *text, ExitStatus status);

/* The program's last act: a failed write is reported, and a closed pipe is not. */
ExitStatus output_finish(ExitStatus status);

#endif
