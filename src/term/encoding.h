/* The program's text is UTF-8 throughout. In a locale with another character set, such as GBK, the
 * names of files come in that set, and the terminal expects it. These convert at those two edges.
 * In the C locale, which says nothing about other bytes, text passes unchanged. */
#ifndef HALFWAY_TERM_ENCODING_H
#define HALFWAY_TERM_ENCODING_H

#include "base/buffer.h"

/* Whether the locale's character set is neither UTF-8 nor plain ASCII. */
bool encoding_is_legacy(void);

/* Each appends to `out`. Text that cannot be converted is appended as it is. */
void encoding_from_locale(Span text, Buffer *out);
void encoding_to_locale(Span text, Buffer *out);

/* Returned by value, so that it can stand in a printf. */
typedef struct {
    char text[1024];
} ShownName;

/* The name of a file as UTF-8, for a message. */
ShownName encoding_show_name(const char *path);

#endif
