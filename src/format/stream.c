#include "format/stream.h"

#include "rules/words.h"

#include <errno.h>
#include <string.h>

/* Two bytes of UTF-16 become at most three of UTF-8, so a block always fits behind a line. */
enum { BLOCK_BYTES = MAX_LINE_BYTES / 2 };

/* Enough for the million empty rows that a spreadsheet may save. */
enum { MAX_BYTES_BETWEEN_FINDS = 16 * 1024 * 1024 };

static const char NOT_TEXT[] = "this is not a text file: it holds a zero byte; save it as UTF-8";

static hw_status read_span(void *context, char *bytes, size_t room, size_t *count, hw_error *error)
{
    (void)error;
    Span *rest = context;
    *count = min_size(rest->length, room);
    if (*count > 0) {
        memcpy(bytes, rest->bytes, *count);
        *rest = text_from(*rest, rest->bytes + *count);
    }
    return HW_OK;
}

ByteSource source_of_span(Span *rest)
{
    return (ByteSource){read_span, rest};
}

Stream *stream_new(ByteSource source)
{
    /* Zeroing the window would fault in pages that a short input never reaches. */
    Stream *stream = memory_resize(NULL, NULL, 1, sizeof *stream);
    if (stream) {
        memset(stream, 0, offsetof(Stream, window));
        stream->source = source;
        stream->rest.bytes = stream->window;
    }
    return stream;
}

void stream_free(Stream *stream)
{
    if (stream && stream->decoder)
        iconv_close(stream->decoder);
    memory_free(NULL, stream);
}

static size_t read_block(Stream *stream, char *bytes, size_t room)
{
    size_t count = 0;
    if (stream->ended ||
        stream->source.read(stream->source.context, bytes, room, &count, &stream->error) != HW_OK)
        count = 0;
    stream->ended = count == 0;
    stream->bytes_read += count;
    return count;
}

static void give_up(Stream *stream, unsigned long line, const char *why)
{
    error_at_line(&stream->error, line, "%s", why);
    stream->ended = true;
    stream->rest.length = 0;
}

static void read_utf16(Stream *stream)
{
    char block[BLOCK_BYTES];
    char *raw = memcpy(block, stream->undecoded, stream->undecoded_count);
    size_t length = stream->undecoded_count;
    if (!stream->is_broken)
        length += read_block(stream, block + length, sizeof block - length);
    char *out = stream->window + stream->rest.length;
    size_t room = sizeof stream->window - stream->rest.length;
    if (length > 0 && (stream->is_broken || stream->ended)) {
        give_up(stream, stream->line + 1, "this is not valid UTF-16; save the file as UTF-8");
        return;
    }
    stream->is_broken =
        iconv(stream->decoder, &raw, &length, &out, &room) == (size_t)-1 && errno == EILSEQ;
    stream->rest.length = (size_t)(out - stream->window);
    stream->undecoded_count = min_size(length, sizeof stream->undecoded);
    memcpy(stream->undecoded, raw, stream->undecoded_count);
}

/* Waits for as few bytes as tell a byte-order mark, so that a short first line is not held up. */
static void begin(Stream *stream)
{
    Span *first = &stream->rest;
    while (!stream->ended &&
           first->length < 2U + (span_is(*first, "\xEF\xBB") || span_is(*first, "PK")))
        first->length += read_block(stream, stream->window + first->length, 1);
    if (span_is(*first, "\xFF\xFE") || span_is(*first, "\xFE\xFF")) {
        iconv_t decoder =
            iconv_open("UTF-8", span_is(*first, "\xFF\xFE") ? "UTF-16LE" : "UTF-16BE");
        first->length = 0;
        if ((intptr_t)decoder == -1)
            give_up(stream, 0, strerror(errno));
        else
            stream->decoder = decoder;
    } else if (span_is(*first, "\xEF\xBB\xBF")) {
        first->length = 0;
    } else if (span_is(*first, "PK\3") || span_is(*first, "\xD0\xCF")) {
        give_up(stream, 0, "this is a workbook or a document, not text; save it as CSV or text");
    } else if (memchr(first->bytes, '\0', first->length)) {
        give_up(stream, 1, NOT_TEXT);
    }
}

bool stream_refill(Stream *stream)
{
    if (!stream->ended && stream->bytes_read - stream->bytes_at_find > MAX_BYTES_BETWEEN_FINDS)
        give_up(stream, stream->line + 1, "the last 16 MiB of the input hold no puzzle");
    const size_t before = stream->rest.length;
    stream->rest.bytes = memmove(stream->window, stream->rest.bytes, before);
    if (stream->bytes_read == 0)
        begin(stream);
    while (!stream->ended && stream->rest.length == before) {
        if (stream->decoder)
            read_utf16(stream);
        else
            stream->rest.length += read_block(stream, stream->window + before, BLOCK_BYTES);
    }
    return stream->rest.length > before;
}

bool stream_next_line(Stream *stream, Span *line)
{
    Span *rest = &stream->rest;
    if (stream->after_return && (rest->length > 0 || stream_refill(stream)) && *rest->bytes == '\n')
        *rest = text_from(*rest, rest->bytes + 1);
    size_t length = 0;
    do {
        while (length < rest->length && rest->bytes[length] != '\n' && rest->bytes[length] != '\r')
            length++;
    } while (length == rest->length && length <= MAX_LINE_BYTES && stream_refill(stream));
    if (rest->length == 0 || stream->error.status != HW_OK)
        return false;
    stream->line++;
    if (memchr(rest->bytes, '\0', length))
        give_up(stream, stream->line, NOT_TEXT);
    else if (length > MAX_LINE_BYTES)
        give_up(stream, stream->line, "the line is longer than 64 KiB");
    if (stream->error.status != HW_OK)
        return false;
    *line = (Span){rest->bytes, length};
    stream->after_return = length < rest->length && rest->bytes[length] == '\r';
    *rest = text_from(*rest, rest->bytes + min_size(length + 1, rest->length));
    return true;
}

hw_status stream_take_all(Stream *stream, size_t limit, Buffer *out, hw_error *error)
{
    do {
        buffer_append(out, stream->rest);
        stream_note_find(stream);
        stream->rest.length = 0;
    } while (out->length <= limit && !out->failed && stream_refill(stream));
    if (out->failed)
        return error_no_memory(error);
    if (out->length > limit)
        return error_set(error, HW_BAD_INPUT, "the file is larger than %s", text_bytes(limit).text);
    if (error && stream->error.status != HW_OK)
        *error = stream->error;
    return stream->error.status;
}

unsigned long text_first_broken_line(Span text)
{
    Span line;
    for (unsigned long number = 1; span_next_line(&text, &line); number++)
        for (const char *at = line.bytes; line.length > 0; at = line.bytes)
            if (utf8_next(&line) == UTF8_INVALID && line.bytes == at + 1)
                return number;
    return 0;
}
