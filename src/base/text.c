#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static bool is_space(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static Span take(Span *rest, size_t length)
{
    const Span front = {rest->bytes, length};
    rest->bytes += length;
    rest->length -= length;
    return front;
}

Span span_of(const char *text)
{
    return (Span){text, strlen(text)};
}

Span span_trim(Span span)
{
    while (span.length > 0 && is_space(span.bytes[0]))
        take(&span, 1);
    while (span.length > 0 && is_space(span.bytes[span.length - 1]))
        span.length--;
    return span;
}

bool span_is(Span span, const char *text)
{
    return span.length == strlen(text) &&
           (span.length == 0 || memcmp(span.bytes, text, span.length) == 0);
}

bool span_next_line(Span *rest, Span *line)
{
    if (rest->length == 0)
        return false;
    size_t length = 0;
    while (length < rest->length && rest->bytes[length] != '\n' && rest->bytes[length] != '\r')
        length++;
    *line = take(rest, length);
    if (rest->length > 0 && rest->bytes[0] == '\r')
        take(rest, 1);
    if (rest->length > 0 && rest->bytes[0] == '\n')
        take(rest, 1);
    return true;
}

bool span_next_word(Span *rest, Span *word)
{
    *rest = span_trim(*rest);
    if (rest->length == 0)
        return false;
    size_t length = 0;
    while (length < rest->length && !is_space(rest->bytes[length]))
        length++;
    *word = take(rest, length);
    return true;
}

bool span_split(Span span, char separator, Span *before, Span *after)
{
    const char *found = span.length > 0 ? memchr(span.bytes, separator, span.length) : NULL;
    if (!found)
        return false;
    *before = span_trim(take(&span, (size_t)(found - span.bytes)));
    take(&span, 1);
    *after = span_trim(span);
    return true;
}

bool span_to_number(Span span, uint64_t max, uint64_t *number)
{
    uint64_t value = 0;
    for (size_t i = 0; i < span.length; i++) {
        const uint64_t digit = (uint64_t)(span.bytes[i] - '0');
        if (digit > 9 || digit > max || value > (max - digit) / 10)
            return false;
        value = value * 10 + digit;
    }
    *number = value;
    return span.length > 0;
}

uint32_t utf8_next(Span *rest)
{
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char lead = (unsigned char)take(rest, 1).bytes[0];
    if (lead < 0x80)
        return lead;
    const size_t tail = (size_t)(lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    if (tail == 0 || lead > 0xF4 || tail > rest->length)
        return UTF8_INVALID;
    uint32_t character = lead & (0x3FU >> tail);
    for (size_t i = 0; i < tail; i++) {
        const unsigned char byte = (unsigned char)rest->bytes[i];
        if ((byte & 0xC0) != 0x80)
            return UTF8_INVALID;
        character = character << 6 | (byte & 0x3FU);
    }
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < SMALLEST[tail] || character > 0x10FFFF || surrogate)
        return UTF8_INVALID;
    take(rest, tail);
    return character;
}

size_t utf8_encode(uint32_t character, char out[UTF8_MAX_BYTES])
{
    static const uint32_t LEAD[] = {0, 0xC0, 0xE0, 0xF0};
    const size_t tail = (size_t)(character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (size_t i = tail; i > 0; i--, character >>= 6)
        out[i] = (char)(0x80 | (character & 0x3F));
    out[0] = (char)(LEAD[tail] | character);
    return tail + 1;
}

bool character_is_control(uint32_t character)
{
    const bool reorders_text = (character >= 0x202A && character <= 0x202E) ||
                               (character >= 0x2066 && character <= 0x2069);
    return character < 0x20 || (character >= 0x7F && character < 0xA0) || reorders_text;
}

void text_make_visible(Span text, char *out, size_t size)
{
    size_t used = 0;
    while (text.length > 0) {
        const unsigned char lead = (unsigned char)text.bytes[0];
        const size_t length_before = text.length;
        const uint32_t character = utf8_next(&text);
        char piece[16];
        size_t length;
        if (character == UTF8_INVALID && length_before - text.length == 1)
            length = (size_t)snprintf(piece, sizeof piece, "\\x%02x", lead);
        else if (character_is_control(character))
            length = (size_t)snprintf(piece, sizeof piece, "\\x%02" PRIx32, character);
        else
            length = utf8_encode(character, piece);
        if (used + length >= size)
            break;
        memcpy(out + used, piece, length);
        used += length;
    }
    out[used] = '\0';
}

ShortText text_grouped(uint64_t number)
{
    char digits[24];
    const int length = snprintf(digits, sizeof digits, "%" PRIu64, number);
    ShortText grouped = {{0}};
    char *next = grouped.text;
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            *next++ = ',';
        *next++ = digits[i];
    }
    return grouped;
}

ShortText text_bytes(uint64_t bytes)
{
    static const char *const UNITS[] = {"B", "kB", "MB", "GB", "TB", "PB", "EB"};
    double amount = (double)bytes;
    size_t unit = 0;
    while (amount >= 999.5) {
        amount /= 1000;
        unit++;
    }
    ShortText size;
    snprintf(size.text, sizeof size.text, "%.*f %s", unit > 0 && amount < 9.95, amount,
             UNITS[unit]);
    return size;
}

ShortText text_clock(Millis duration)
{
    const Millis seconds = duration / 1000;
    ShortText clock;
    if (seconds < 3600)
        snprintf(clock.text, sizeof clock.text, "%d:%02d", (int)(seconds / 60),
                 (int)(seconds % 60));
    else
        snprintf(clock.text, sizeof clock.text, "%" PRId64 ":%02d:%02d", seconds / 3600,
                 (int)(seconds / 60 % 60), (int)(seconds % 60));
    return clock;
}

ShortText text_hundredths(Millis duration)
{
    ShortText clock;
    snprintf(clock.text, sizeof clock.text, "%.24s.%02d", text_clock(duration).text,
             (int)(duration % 1000 / 10));
    return clock;
}

const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}
