/* Every parser in the program, each with what must hold of it for any bytes at all. */
#ifndef HALFWAY_FUZZ_PARSERS_H
#define HALFWAY_FUZZ_PARSERS_H

#include "base/text.h"

typedef struct {
    const char *name; /* of its folder of samples in tests/data/fuzz, and perhaps one in assets */
    bool (*accepts)(Span bytes); /* it aborts on a broken promise */
} Parser;

extern const Parser PARSERS[];
extern const size_t PARSER_COUNT;

#endif
