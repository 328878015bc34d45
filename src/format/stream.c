#include "format/stream.h"

#include "base/memory.h"

#include <errno.h>
#include <string.h>

/* Two bytes of UTF-16 become at most three of UTF-8, so a block always fits behind a line. */
enum { BLOCK_BYTES = MAX_LINE_BYTES / 2 };

/* Enough for the million empty rows that a spreadsheet may save. */
enum { MAX_BYTES_BETWEEN_FINDS = 16 * 1024 * 1024 };

static void skip(Span *span, size_t count)
{
    *span = (Span){span->bytes + count, span->length - count};
}

static hw_status read_span(void *context, char *bytes, size_t room, size_t *count, hw_error *error)
{
    (void)error;
    Span *rest = context;
    *count = rest->length < room ? rest->length : room;
    if (*count > 0) {
        memcpy(bytes, rest->bytes, *count);
        skip(rest, *count);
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

/* A half of a surrogate pair that stands alone becomes the replacement character. */
static void decode_utf16(Stream *stream, char *raw, size_t length)
{
    char *out = stream->window + stream->rest.length;
    size_t room = sizeof stream->window - stream->rest.length;
    while (iconv(stream->decoder, &raw, &length, &out, &room) == (size_t)-1 && errno == EILSEQ) {
        const size_t written = utf8_encode(UTF8_INVALID, out);
        out += written;
        room -= written;
        raw += 2;
        length -= 2;
    }
    stream->rest.length = (size_t)(out - stream->window);
    stream->undecoded_count = min_size(length, sizeof stream->undecoded);
    memcpy(stream->undecoded, raw, stream->undecoded_count);
}

static void begin_utf16(Stream *stream, char *raw, size_t length)
{
    iconv_t decoder =
        iconv_open("UTF-8", stream->encoding == ENCODING_UTF16_LE ? "UTF-16LE" : "UTF-16BE");
    if ((intptr_t)decoder == -1) {
        give_up(stream, 0, "this system cannot read UTF-16; save the file as UTF-8");
        return;
    }
    stream->decoder = decoder;
    decode_utf16(stream, raw, length);
}

static bool begins_with(Span text, const char *prefix)
{
    return text.length >= strlen(prefix) && memcmp(text.bytes, prefix, strlen(prefix)) == 0;
}

/* Without a byte-order mark, UTF-16 shows by the zero half of its first character. */
static Encoding encoding_of(Span raw)
{
    if (begins_with(raw, "\xFF\xFE") || (raw.length > 1 && raw.bytes[0] && !raw.bytes[1]))
        return ENCODING_UTF16_LE;
    if (begins_with(raw, "\xFE\xFF") || (raw.length > 1 && !raw.bytes[0] && raw.bytes[1]))
        return ENCODING_UTF16_BE;
    return ENCODING_UTF8;
}

/* Waits for as few bytes as tell the encoding, so that a short first line is not held up. */
static void begin(Stream *stream)
{
    char first[3];
    Span raw = {first, 0};
    while (!stream->ended &&
           raw.length < (begins_with(raw, "\xEF") ? 3U : 2U) + begins_with(raw, "PK"))
        raw.length += read_block(stream, first + raw.length, 1);
    stream->encoding = encoding_of(raw);
    if (begins_with(raw, "PK\3") || begins_with(raw, "\xD0\xCF")) {
        give_up(stream, 0, "this is a workbook or a document, not text; save it as CSV or text");
    } else if (stream->encoding != ENCODING_UTF8) {
        begin_utf16(stream, first, raw.length);
    } else {
        memcpy(stream->window, first, raw.length);
        stream->rest.length = raw.length;
    }
    if (begins_with(stream->rest, "\xEF\xBB\xBF"))
        stream->rest.length = 0;
}

bool stream_refill(Stream *stream)
{
    if (!stream->ended && stream->bytes_read - stream->bytes_at_find > MAX_BYTES_BETWEEN_FINDS)
        give_up(stream, stream->line + 1, "the last 16 MiB of the input hold no puzzle");
    const size_t before = stream->rest.length;
    stream->rest.bytes = memmove(stream->window, stream->rest.bytes, before);
    if (stream->encoding == ENCODING_UNKNOWN)
        begin(stream);
    while (!stream->ended && stream->rest.length == before) {
        if (stream->encoding == ENCODING_UTF8) {
            stream->rest.length += read_block(stream, stream->window + before, BLOCK_BYTES);
            continue;
        }
        char raw[BLOCK_BYTES];
        const size_t kept = stream->undecoded_count;
        memcpy(raw, stream->undecoded, kept);
        decode_utf16(stream, raw, kept + read_block(stream, raw + kept, sizeof raw - kept));
        if (stream->ended && stream->undecoded_count > 0 && stream->error.status == HW_OK)
            give_up(stream, stream->line + 1, "the file ends in the middle of a UTF-16 character");
    }
    return stream->rest.length > before;
}

bool stream_next_line(Stream *stream, Span *line)
{
    Span *rest = &stream->rest;
    if (stream->after_return && (rest->length > 0 || stream_refill(stream)) && *rest->bytes == '\n')
        skip(rest, 1);
    size_t length = 0;
    do {
        while (length < rest->length && rest->bytes[length] != '\n' && rest->bytes[length] != '\r')
            length++;
    } while (length == rest->length && length <= MAX_LINE_BYTES && stream_refill(stream));
    if (rest->length == 0 || stream->error.status != HW_OK)
        return false;
    stream->line++;
    if (memchr(rest->bytes, '\0', length))
        give_up(stream, stream->line, "this is not a text file: it holds a zero byte");
    else if (length > MAX_LINE_BYTES)
        give_up(stream, stream->line, "the line is longer than 64 KiB");
    if (stream->error.status != HW_OK)
        return false;
    *line = (Span){rest->bytes, length};
    stream->after_return = length < rest->length && rest->bytes[length] == '\r';
    skip(rest, length + (length < rest->length));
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
