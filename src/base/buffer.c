#include "base/buffer.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

static char *room_for(Buffer *buffer, size_t length)
{
    char *bytes = buffer->failed ? NULL
                                 : memory_reserve(NULL, buffer->bytes, &buffer->capacity,
                                                  buffer->length + length + 1, 1);
    if (!bytes) {
        buffer->failed = true;
        return NULL;
    }
    buffer->bytes = bytes;
    return bytes + buffer->length;
}

void buffer_append(Buffer *buffer, Span text)
{
    char *end = text.length > 0 ? room_for(buffer, text.length) : NULL;
    if (!end)
        return;
    memcpy(end, text.bytes, text.length);
    end[text.length] = '\0';
    buffer->length += text.length;
}

void buffer_put(Buffer *buffer, const char *text)
{
    buffer_append(buffer, span_of(text));
}

void buffer_put_character(Buffer *buffer, uint32_t character)
{
    char bytes[UTF8_MAX_BYTES];
    const size_t length = utf8_encode(character, bytes);
    buffer_append(buffer, (Span){bytes, length});
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments)
{
    /* Most texts fit here, and so are formatted only once. */
    char short_text[256];
    va_list measured;
    va_copy(measured, arguments);
    const int length = vsnprintf(short_text, sizeof short_text, format, measured);
    va_end(measured);
    char *end = length > 0 ? room_for(buffer, (size_t)length) : NULL;
    if (!end)
        return;
    if ((size_t)length < sizeof short_text)
        memcpy(end, short_text, (size_t)length + 1);
    else
        vsnprintf(end, (size_t)length + 1, format, arguments);
    buffer->length += (size_t)length;
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void buffer_truncate(Buffer *buffer, size_t length)
{
    if (length >= buffer->length)
        return;
    buffer->length = length;
    buffer->bytes[length] = '\0';
}

void buffer_free(Buffer *buffer)
{
    memory_free(NULL, buffer->bytes);
    *buffer = (Buffer){0};
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

Span buffer_span(const Buffer *buffer)
{
    return (Span){buffer_text(buffer), buffer->length};
}
