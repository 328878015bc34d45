/* libFuzzer's way into the parser that FUZZ_PARSER names. `make fuzz` builds and runs it. */
#include "fuzz/parsers.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const Parser *chosen_parser(void)
{
    const char *name = getenv("FUZZ_PARSER");
    for (size_t i = 0; name && i < PARSER_COUNT; i++)
        if (strcmp(name, PARSERS[i].name) == 0)
            return &PARSERS[i];
    fputs("Set FUZZ_PARSER to one of:", stderr);
    for (size_t i = 0; i < PARSER_COUNT; i++)
        fprintf(stderr, " %s", PARSERS[i].name);
    fputs("\n", stderr);
    _Exit(2);
}

/* NOLINTBEGIN(readability-identifier-naming): libFuzzer's name */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static const Parser *parser;
    if (!parser) {
        setlocale(LC_CTYPE, "C.UTF-8");
        parser = chosen_parser();
    }
    parser->accepts((Span){(const char *)bytes, length});
    return 0;
}
/* NOLINTEND(readability-identifier-naming) */
