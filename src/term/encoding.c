#include "term/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

/* Empty unless it is a legacy one. The process's own locale is left as it was. */
static const char *legacy_codeset(void)
{
    static ShortText codeset;
    static bool known;
    if (known)
        return codeset.text;
    known = true;
    char own[256];
    char plain[sizeof codeset.text];
    snprintf(own, sizeof own, "%s", setlocale(LC_CTYPE, NULL));
    setlocale(LC_CTYPE, "C");
    snprintf(plain, sizeof plain, "%s", nl_langinfo(CODESET));
    setlocale(LC_CTYPE, "");
    const char *name = nl_langinfo(CODESET);
    if (strcmp(name, plain) != 0 && strcmp(name, "UTF-8") != 0)
        snprintf(codeset.text, sizeof codeset.text, "%s", name);
    setlocale(LC_CTYPE, own);
    return codeset.text;
}

bool encoding_is_legacy(void)
{
    return legacy_codeset()[0] != '\0';
}

static void convert(const char *from, const char *to, Span text, Buffer *out)
{
    const size_t start = out->length;
    iconv_t converter = iconv_open(to, from);
    const bool opened = (intptr_t)converter != -1;
    bool converted = opened;
    union {
        const char *given;
        char *taken; /* iconv only reads it */
    } next = {text.bytes};
    for (size_t left = text.length; converted && left > 0;) {
        char block[1024];
        char *end = block;
        size_t room = sizeof block;
        converted =
            iconv(converter, &next.taken, &left, &end, &room) != (size_t)-1 || errno == E2BIG;
        buffer_append(out, (Span){block, (size_t)(end - block)});
    }
    if (opened)
        iconv_close(converter);
    if (converted)
        return;
    buffer_truncate(out, start);
    buffer_append(out, text);
}

void encoding_from_locale(Span text, Buffer *out)
{
    if (encoding_is_legacy())
        convert(legacy_codeset(), "UTF-8", text, out);
    else
        buffer_append(out, text);
}

void encoding_to_locale(Span text, Buffer *out)
{
    char target[64];
    snprintf(target, sizeof target, "%s//TRANSLIT", legacy_codeset());
    if (encoding_is_legacy())
        convert("UTF-8", target, text, out);
    else
        buffer_append(out, text);
}

ShownName encoding_show_name(const char *path)
{
    Buffer text = {0};
    ShownName name;
    encoding_from_locale(span_of(path), &text);
    snprintf(name.text, sizeof name.text, "%s", text.failed ? path : buffer_text(&text));
    buffer_free(&text);
    return name;
}
