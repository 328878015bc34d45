/* A string that grows as text is appended. After an allocation fails, it ignores further writes and
 * sets `failed`, so that code which builds text checks once, at the end. */
#ifndef HALFWAY_BASE_BUFFER_H
#define HALFWAY_BASE_BUFFER_H

#include "base/text.h"

#include <stdarg.h>

/* All zeros is an empty buffer. */
typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
    bool failed;
} Buffer;

void buffer_append(Buffer *buffer, Span text);
void buffer_put(Buffer *buffer, const char *text);
void buffer_put_character(Buffer *buffer, uint32_t character);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
void buffer_truncate(Buffer *buffer, size_t length);
void buffer_free(Buffer *buffer);

const char *buffer_text(const Buffer *buffer); /* terminated, and never NULL */
Span buffer_span(const Buffer *buffer);

#endif
