/* Text in a manual page. */
#ifndef HALFWAY_TOOLS_MANUAL_ROFF_H
#define HALFWAY_TOOLS_MANUAL_ROFF_H

#include "base/buffer.h"

/* Escapes whatever roff would obey, or would typeset so that it could not be pasted. */
void roff_put(Span text, Buffer *out);

/* A request, then the text with its white space evened out, in lines that suit an editor. */
void roff_put_block(const char *request, Span text, Buffer *out);

#endif
