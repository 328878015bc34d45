/* Bytes as they arrive, turned into UTF-8 and seen through a window of fixed size. So a file of any
 * length takes the same memory, and a line from a pipe is answered before the next is written. */
#ifndef HALFWAY_FORMAT_STREAM_H
#define HALFWAY_FORMAT_STREAM_H

#include "base/buffer.h"
#include "base/error.h"

#include <iconv.h>

enum { MAX_LINE_BYTES = 64 * 1024 };

/* `read` gives at least one byte, waiting if it must, or none at the end. */
typedef struct {
    hw_status (*read)(void *context, char *bytes, size_t room, size_t *count, hw_error *error);
    void *context;
} ByteSource;

/* Gives the bytes of `*rest`, which must outlast it. */
ByteSource source_of_span(Span *rest);

typedef struct {
    Span rest;          /* what has arrived and is not yet taken; a reader takes from its front */
    unsigned long line; /* the number of line ends taken */
    bool after_return;  /* the last byte taken was a CR, so an LF now ends no line */
    bool ended;         /* no more will arrive */
    hw_error error;     /* why, if its status is not HW_OK */
    ByteSource source;
    uint64_t bytes_read;
    uint64_t bytes_at_find; /* `bytes_read` at the reader's last find */
    iconv_t decoder;        /* NULL unless a byte-order mark has said UTF-16 */
    bool is_broken;         /* it cannot decode what follows `rest` */
    char undecoded[4];      /* the first bytes of a UTF-16 character */
    size_t undecoded_count;
    char window[2 * MAX_LINE_BYTES]; /* last, and not zeroed */
} Stream;

MUST_USE Stream *stream_new(ByteSource source);
void stream_free(Stream *stream);

/* Adds to `rest`, which must be no longer than a line, and moves it. False once it has ended. */
bool stream_refill(Stream *stream);

/* A reader says so after each puzzle or message, since a stream that yields none is cut off. */
static inline void stream_note_find(Stream *stream)
{
    stream->bytes_at_find = stream->bytes_read;
}

/* The next line without its end, valid until the next refill. False at the end or on failure. */
bool stream_next_line(Stream *stream, Span *line);

/* Appends all that is left; more than `limit` bytes are an error. */
MUST_USE hw_status stream_take_all(Stream *stream, size_t limit, Buffer *out, hw_error *error);

/* The number of the first line that is not valid UTF-8, or 0; and what to say about it. */
unsigned long text_first_broken_line(Span text);
#define NOT_UTF8_ADVICE "this is not UTF-8, so its letters will look wrong; save the file as UTF-8"

#endif
