#include "support/cases.h"

#include "puzzles/notation.h"
#include "support/testing.h"

#include <stdio.h>
#include <string.h>

Buffer data_file_read(const char *name)
{
    Buffer path = {0};
    buffer_printf(&path, "%s/%s", TEST_DATA_DIR, name);
    FILE *file = fopen(buffer_text(&path), "rb");
    buffer_free(&path);
    if (!file)
        fail_msg("cannot open tests/data/%s", name);
    Buffer text = {0};
    char block[4096];
    for (size_t length; (length = fread(block, 1, sizeof block, file)) > 0;)
        buffer_append(&text, (Span){block, length});
    assert_false(ferror(file) || text.failed);
    fclose(file);
    return text;
}

static bool next_row(Span *rest, Span *row)
{
    while (span_next_line(rest, row))
        if (row->length > 0 && row->bytes[0] != '#')
            return true;
    return false;
}

/* Unlike span_split, this keeps an empty field. */
static Span next_field(Span *row)
{
    const char *tab = memchr(row->bytes, '\t', row->length);
    const Span field = {row->bytes, tab ? (size_t)(tab - row->bytes) : row->length};
    const size_t taken = field.length + (tab != NULL);
    *row = (Span){row->bytes + taken, row->length - taken};
    return field;
}

static uint64_t number_in(Span field)
{
    uint64_t number;
    assert_true(span_to_number(field, UINT64_MAX, &number));
    return number;
}

bool known_answer_next(Span *rest, KnownAnswer *known)
{
    Span row;
    if (!next_row(rest, &row))
        return false;
    assert_int_equal(puzzle_parse(next_field(&row), &known->puzzle, NULL, NULL), HW_OK);
    const Span length = next_field(&row);
    known->solvable = !span_is(length, "unsolvable");
    known->length = known->solvable ? (unsigned)number_in(length) : 0;
    const Span moves = next_field(&row);
    snprintf(known->moves, sizeof known->moves, "%.*s", SPAN_ARGS(moves));
    known->solutions = number_in(next_field(&row));
    return true;
}

bool known_layers_next(Span *rest, KnownLayers *known)
{
    Span row;
    if (!next_row(rest, &row))
        return false;
    assert_int_equal(position_parse(next_field(&row), &known->rules, &known->root, NULL), HW_OK);
    known->count = 0;
    for (Span word; span_next_word(&row, &word);) {
        assert_true(known->count < MAX_KNOWN_LAYERS);
        known->sizes[known->count++] = number_in(word);
    }
    return true;
}
