#include "tools/tables/tables.h"

#include "puzzles/solitaire/solitaire.h"

#include <stdio.h>
#include <stdlib.h>

void table_print(const char *declaration, const uint32_t *values, size_t count)
{
    enum { VALUES_PER_LINE = 16 };
    printf("\nconst %s[%zu] = {", declaration, count);
    for (size_t i = 0; i < count; i++)
        printf("%s%lu,", i % VALUES_PER_LINE ? "" : "\n", (unsigned long)values[i]);
    puts("\n};");
}

static void choices_print(void)
{
    uint32_t choices[(SOLITAIRE_PIECES - 1) * SOLITAIRE_SQUARES];
    for (uint32_t square = 0; square < SOLITAIRE_SQUARES; square++) {
        uint32_t ways = square;
        for (uint32_t chosen = 2; chosen <= SOLITAIRE_PIECES; chosen++) {
            ways = ways * (square + 1 - chosen) / chosen;
            choices[(chosen - 2) * SOLITAIRE_SQUARES + square] = ways;
        }
    }
    table_print("uint32_t SOLITAIRE_CHOICES", choices, COUNT_OF(choices));
}

int main(void)
{
    puts("/* Written by src/generator. */\n"
         "#include \"puzzles/solitaire/lines.h\"\n"
         "#include \"puzzles/sliding/eight_table.h\"");
    eight_tables_print();
    line_tables_print();
    choices_print();
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
