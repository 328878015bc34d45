#include "store/document.h"

#include <string.h>

/* It rises only for a change that an older reader would get wrong by skipping it. */
enum { FORMAT_VERSION = 1 };

static const uint64_t LARGEST_NUMBER = (uint64_t)1 << 60;

hw_status document_number(Span text, uint64_t *number, hw_error *error)
{
    if (span_to_number(text, LARGEST_NUMBER, number))
        return HW_OK;
    return error_set(error, HW_BAD_INPUT, "'%.*s' is not a number", SPAN_ARGS(text));
}

static ReadResult read_header(Span line, const char *kind, hw_error *error)
{
    Span word;
    uint64_t version;
    if (!span_next_word(&line, &word) || !span_is(word, "halfway") ||
        !span_next_word(&line, &word) || !span_is(word, kind) || !span_next_word(&line, &word) ||
        document_number(word, &version, NULL) != HW_OK || version == 0) {
        error_set(error, HW_BAD_INPUT, "it does not begin with 'halfway %s %d'", kind,
                  FORMAT_VERSION);
        return READ_DAMAGED;
    }
    if (version == FORMAT_VERSION)
        return READ_OK;
    error_set(error, HW_BAD_INPUT, "its format is %.*s, and this version reads %d", SPAN_ARGS(word),
              FORMAT_VERSION);
    return READ_NEWER;
}

/* The next line that is neither empty nor a comment. */
static bool next_line(Span *rest, Span *line, unsigned long *number)
{
    while (span_next_line(rest, line)) {
        ++*number;
        *line = span_trim(*line);
        if (line->length > 0 && line->bytes[0] != '#')
            return true;
    }
    return false;
}

/* An unknown word is skipped, so a mangled one must not pass for that. */
static bool is_word(Span word)
{
    for (size_t i = 0; i < word.length; i++)
        if ((word.bytes[i] < 'a' || word.bytes[i] > 'z') && word.bytes[i] != '-')
            return false;
    return true;
}

static hw_status take_line(Span word, Span value, LineReader read_line, void *context,
                           hw_error *error)
{
    if (span_is(word, "end"))
        return error_set(error, HW_BAD_INPUT, "it goes on after 'end'");
    if (!is_word(word))
        return error_set(error, HW_BAD_INPUT, "it does not begin with a word in small letters");
    return read_line(context, word, value, error);
}

ReadResult document_read(Span text, const char *kind, LineReader read_line, void *context,
                         hw_error *error)
{
    Span after_mark = text;
    if (text.length > 0 && utf8_next(&after_mark) == 0xFEFF)
        text = after_mark;
    unsigned long number = 0;
    Span line;
    const ReadResult header =
        read_header(next_line(&text, &line, &number) ? line : span_of(""), kind, error);
    if (header != READ_OK)
        return header;
    while (next_line(&text, &line, &number)) {
        /* A power cut may leave a block of them. */
        if (memchr(line.bytes, '\0', line.length)) {
            error_at_line(error, number, "it holds a zero byte");
            return READ_DAMAGED;
        }
        Span word;
        span_next_word(&line, &word);
        if (span_is(word, "end") && !next_line(&text, &line, &number))
            return READ_OK;
        const hw_status status = take_line(word, span_trim(line), read_line, context, error);
        if (status == HW_OK)
            continue;
        if (error)
            error->line = number;
        return status == HW_NO_MEMORY ? READ_NO_MEMORY : READ_DAMAGED;
    }
    error_set(error, HW_BAD_INPUT, "it is cut short");
    return READ_DAMAGED;
}

void document_begin(Buffer *out, const char *kind)
{
    buffer_printf(out, "halfway %s %d\n", kind, FORMAT_VERSION);
}

void document_end(Buffer *out)
{
    buffer_put(out, "end\n");
}
