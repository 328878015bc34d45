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

static hw_status take_line(Span line, LineReader read_line, void *context, hw_error *error)
{
    /* A power cut may leave a block of them. */
    if (memchr(line.bytes, '\0', line.length))
        return error_set(error, HW_BAD_INPUT, "it holds a zero byte");
    Span word;
    span_next_word(&line, &word);
    if (span_is(word, "end"))
        return error_set(error, HW_BAD_INPUT, "it goes on after 'end'");
    if (!is_word(word))
        return error_set(error, HW_BAD_INPUT, "it does not begin with a word in small letters");
    return read_line(context, word, span_trim(line), error);
}

static bool is_end(Span line, Span rest)
{
    Span word;
    unsigned long number = 0;
    return span_next_word(&line, &word) && span_is(word, "end") &&
           !next_line(&rest, &line, &number);
}

/* In a text that stops within a line, that line's last number may have lost digits. */
static bool is_unfinished(Span line, Span text)
{
    return line.bytes + line.length == text.bytes + text.length;
}

static ReadResult read_document(Span text, const char *kind, bool skips_damage,
                                LineReader read_line, void *context, hw_error *error)
{
    Span rest = text;
    if (text.length > 0 && utf8_next(&rest) == 0xFEFF)
        text = rest;
    rest = text;
    unsigned long number = 0;
    Span line;
    ReadResult result =
        read_header(next_line(&rest, &line, &number) ? line : span_of(""), kind, error);
    if (result == READ_DAMAGED)
        rest = text; /* the header may be missing */
    while (result == READ_OK || (result == READ_DAMAGED && skips_damage)) {
        hw_error *first_error = result == READ_OK ? error : NULL;
        const bool has_line = next_line(&rest, &line, &number);
        if (has_line && is_end(line, rest))
            break;
        if (!has_line || is_unfinished(line, text)) {
            error_set(first_error, HW_BAD_INPUT, "it is cut short");
            return READ_DAMAGED;
        }
        const hw_status status = take_line(line, read_line, context, first_error);
        if (status == HW_OK)
            continue;
        if (first_error)
            first_error->line = number;
        result = status == HW_NO_MEMORY ? READ_NO_MEMORY : READ_DAMAGED;
    }
    return result;
}

ReadResult document_read(Span text, const char *kind, LineReader read_line, void *context,
                         hw_error *error)
{
    return read_document(text, kind, false, read_line, context, error);
}

ReadResult document_read_past_damage(Span text, const char *kind, LineReader read_line,
                                     void *context, hw_error *error)
{
    return read_document(text, kind, true, read_line, context, error);
}

void document_begin(Buffer *out, const char *kind)
{
    buffer_printf(out, "halfway %s %d\n", kind, FORMAT_VERSION);
}

hw_status document_keep_line(Buffer *kept, Span word, Span value, hw_error *error)
{
    Buffer line = {0};
    buffer_printf(&line, "\n%.*s %.*s\n", SPAN_ARGS(word), SPAN_ARGS(value));
    if (kept->length == 0)
        buffer_put(kept, "\n");
    if (!line.failed && !strstr(buffer_text(kept), buffer_text(&line)))
        buffer_put(kept, buffer_text(&line) + 1);
    const bool failed = line.failed || kept->failed;
    buffer_free(&line);
    return failed ? error_no_memory(error) : HW_OK;
}

void document_put_kept_lines(Buffer *out, const Buffer *kept)
{
    if (kept->length > 0)
        buffer_put(out, buffer_text(kept) + 1);
}

void document_end(Buffer *out)
{
    buffer_put(out, "end\n");
}
