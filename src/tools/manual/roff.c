#include "tools/manual/roff.h"

enum { LINE_BYTES = 78 };

void roff_put(Span text, Buffer *out)
{
    if (text.length > 0 && text.bytes[0] == '.')
        buffer_put(out, "\\&");
    while (text.length > 0) {
        const uint32_t character = utf8_next(&text);
        if (character == '-')
            buffer_put(out, "\\-");
        else if (character == '\\')
            buffer_put(out, "\\e");
        else if (character == '\'')
            buffer_put(out, "\\(aq");
        else if (character > '~')
            buffer_printf(out, "\\[u%04X]", (unsigned)character);
        else
            buffer_put_character(out, character);
    }
}

void roff_put_block(const char *request, Span text, Buffer *out)
{
    buffer_put(out, request);
    size_t line_start = out->length;
    for (Span word; span_next_word(&text, &word);) {
        const size_t before = out->length;
        if (before > line_start)
            buffer_put(out, " ");
        roff_put(word, out);
        if (!out->failed && before > line_start && out->length - line_start > LINE_BYTES) {
            out->bytes[before] = '\n';
            line_start = before + 1;
        }
    }
    buffer_put(out, "\n");
}
