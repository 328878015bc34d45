/* The program that the build runs to write the solver's tables as C, on standard output.
 * Puzzles for `halfway generate` come from game/deal. */
#ifndef HALFWAY_TOOLS_TABLES_TABLES_H
#define HALFWAY_TOOLS_TABLES_TABLES_H

#include "base/common.h"

/* `declaration` is a type and a name, such as "uint8_t NAME". */
void table_print(const char *declaration, const uint32_t *values, size_t count);

void eight_tables_print(void);
void line_tables_print(void);

#endif
