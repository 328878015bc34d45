/* The manual page's list of keys, from the table of actions. */
#ifndef HALFWAY_TOOLS_MANUAL_KEYS_H
#define HALFWAY_TOOLS_MANUAL_KEYS_H

#include "base/buffer.h"

void page_print_keys(Buffer *out);

#endif
