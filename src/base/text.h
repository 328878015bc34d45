/* Reading and formatting text without allocating. A Span is a slice of someone else's bytes, which
 * the parsers cut into lines, words and numbers. Also here are UTF-8, making control characters
 * visible before input is quoted, and numbers as people read them. */
#ifndef HALFWAY_BASE_TEXT_H
#define HALFWAY_BASE_TEXT_H

#include "base/common.h"

/* Borrowed bytes, not terminated. */
typedef struct {
    const char *bytes;
    size_t length;
} Span;

/* The two arguments of "%.*s". */
#define SPAN_ARGS(span) (int)(span).length, (span).bytes

Span span_of(const char *text);
Span span_trim(Span span);
bool span_is(Span span, const char *text);

/* Each takes a piece off the front of `rest`, and returns false when nothing is left. */
bool span_next_line(Span *rest, Span *line); /* ended by LF, CRLF or CR */
bool span_next_word(Span *rest, Span *word);

/* Splits at the first `separator` and trims both parts. */
bool span_split(Span span, char separator, Span *before, Span *after);

/* Decimal digits only; false on anything else, or above `max`. */
bool span_to_number(Span span, uint64_t max, uint64_t *number);

enum { UTF8_INVALID = 0xFFFD, UTF8_MAX_BYTES = 4 };

/* Takes one character off a span that is not empty; a broken sequence costs one byte. */
uint32_t utf8_next(Span *rest);
size_t utf8_encode(uint32_t character, char out[UTF8_MAX_BYTES]);
bool character_is_control(uint32_t character);

/* Copies as much as fits, with control characters and broken UTF-8 spelled as \x1b. */
void text_make_visible(Span text, char *out, size_t size);

/* Returned by value, so that several can stand in one printf. */
typedef struct {
    char text[32];
} ShortText;

ShortText text_grouped(uint64_t number);    /* 63,307 */
ShortText text_bytes(uint64_t bytes);       /* 1.4 MB */
ShortText text_clock(Millis duration);      /* 0:42 */
ShortText text_hundredths(Millis duration); /* 0:42.07 */

/* "s", unless there is exactly one. */
const char *plural(uint64_t count);

#endif
