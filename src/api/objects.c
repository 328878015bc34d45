/* The public puzzle and options. */
#include "api/objects.h"

#include "puzzles/notation.h"

#include <string.h>

enum { DEFAULT_MAX_EXPANDED = 1000000000 };

const char *hw_version(void)
{
    return HW_VERSION;
}

hw_status hw_puzzle_parse(const char *text, hw_puzzle **puzzle, hw_error *error)
{
    *puzzle = NULL;
    Puzzle parsed;
    const hw_status status = puzzle_parse(span_of(text ? text : ""), &parsed, NULL, error);
    if (status != HW_OK)
        return status;
    const PuzzleText printed = puzzle_text(&parsed);
    const size_t size = strlen(printed.text) + 1;
    *puzzle = memory_alloc(NULL, 1, sizeof **puzzle + size);
    if (!*puzzle)
        return error_no_memory(error);
    (*puzzle)->puzzle = parsed;
    memcpy((*puzzle)->text, printed.text, size);
    return HW_OK;
}

const char *hw_puzzle_text(const hw_puzzle *puzzle)
{
    return puzzle->text;
}

void hw_puzzle_free(hw_puzzle *puzzle)
{
    memory_free(NULL, puzzle);
}

hw_options api_options(const hw_options *options)
{
    if (options)
        return *options;
    hw_options defaults = {.search = search_options(false), .max_expanded = DEFAULT_MAX_EXPANDED};
    defaults.search.algorithm = ALGORITHM_AUTO;
    return defaults;
}

hw_status hw_options_new(hw_options **options, hw_error *error)
{
    *options = memory_alloc(NULL, 1, sizeof **options);
    if (!*options)
        return error_no_memory(error);
    **options = api_options(NULL);
    return HW_OK;
}

void hw_options_free(hw_options *options)
{
    memory_free(NULL, options);
}

hw_status hw_options_set_algorithm(hw_options *options, const char *name, hw_error *error)
{
    for (Algorithm algorithm = 0; name && algorithm < ALGORITHM_COUNT; algorithm++) {
        if (strcmp(name, algorithm_name(algorithm)) == 0) {
            options->search.algorithm = algorithm;
            return HW_OK;
        }
    }
    Buffer names = {0};
    buffer_put(&names, algorithm_name(ALGORITHM_AUTO));
    for (Algorithm algorithm = 0; algorithm < ALGORITHM_AUTO; algorithm++)
        buffer_printf(&names, "%s%s", algorithm + 1 < ALGORITHM_AUTO ? ", " : " or ",
                      algorithm_name(algorithm));
    error_set(error, HW_BAD_INPUT, "there is no algorithm '%.40s': use %s", name ? name : "",
              buffer_text(&names));
    buffer_free(&names);
    return HW_BAD_INPUT;
}

void hw_options_set_max_moves(hw_options *options, size_t moves)
{
    options->search.max_moves = moves < ANY_LENGTH ? (unsigned)moves : ANY_LENGTH;
}

void hw_options_set_max_memory(hw_options *options, size_t bytes)
{
    options->search.max_memory = bytes;
}

void hw_options_set_max_expanded(hw_options *options, uint64_t expansions)
{
    options->max_expanded = expansions;
}

void hw_options_set_interrupt(hw_options *options, int (*interrupt)(void *context), void *context)
{
    options->interrupt = interrupt;
    options->context = context;
}
