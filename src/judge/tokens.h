/* A stream read as tokens, however they are spread over lines. */
#ifndef HALFWAY_JUDGE_TOKENS_H
#define HALFWAY_JUDGE_TOKENS_H

#include "format/stream.h"

static inline bool byte_is_space(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* Takes the white space that has arrived, and does not wait for more. */
static inline void tokens_skip_space(Stream *stream)
{
    const char *at = stream->rest.bytes;
    const char *end = at + stream->rest.length;
    for (; at < end && byte_is_space(*at); at++) {
        stream->line += *at == '\r' || (*at == '\n' && !stream->after_return);
        stream->after_return = *at == '\r';
    }
    stream->rest = (Span){at, (size_t)(end - at)};
}

static inline void tokens_take(Stream *stream, size_t length)
{
    stream->rest = (Span){stream->rest.bytes + length, stream->rest.length - length};
    stream->after_return = false;
}

/* The next word, apart from others as in the notation, and valid until the next call. Comments are
 * skipped. False at the end or on failure. */
bool tokens_next(Stream *stream, Span *token);

/* Takes the next line if it is a title, such as "Sample Input". */
bool tokens_skip_title(Stream *stream, Span *title);

#endif
