/* The frame that every state file has: "halfway KIND VERSION", lines that begin with a word, and
 * "end", whose absence shows that the file was cut short. */
#ifndef HALFWAY_STORE_DOCUMENT_H
#define HALFWAY_STORE_DOCUMENT_H

#include "base/buffer.h"
#include "base/error.h"

typedef enum { READ_OK, READ_DAMAGED, READ_NEWER, READ_NO_MEMORY } ReadResult;

/* Says in `error` why a line is wrong. A word that it does not know is no error. */
typedef hw_status (*LineReader)(void *context, Span word, Span value, hw_error *error);

MUST_USE ReadResult document_read(Span text, const char *kind, LineReader read_line, void *context,
                                  hw_error *error);

/* For a file whose lines stand alone: every sound line is read, and `error` names the first that
 * is not. `read_line` may be given NULL for its error. */
MUST_USE ReadResult document_read_past_damage(Span text, const char *kind, LineReader read_line,
                                              void *context, hw_error *error);

void document_begin(Buffer *out, const char *kind);
void document_end(Buffer *out);

/* Keeps a line from a later version, once, so that it can be written again. */
MUST_USE hw_status document_keep_line(Buffer *kept, Span word, Span value, hw_error *error);
void document_put_kept_lines(Buffer *out, const Buffer *kept);

/* A count or a time in milliseconds. */
MUST_USE hw_status document_number(Span text, uint64_t *number, hw_error *error);

#endif
