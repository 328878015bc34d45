/* The parts of the manual page that come from the tables of commands, options and settings. */
#ifndef HALFWAY_TOOLS_MANUAL_PAGE_H
#define HALFWAY_TOOLS_MANUAL_PAGE_H

#include "base/buffer.h"

void page_print_synopsis(Buffer *out);
void page_print_description(Buffer *out);
void page_print_commands(Buffer *out);
void page_print_settings(Buffer *out);

#endif
