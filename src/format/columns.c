#include "format/columns.h"

#include "puzzle/notation_words.h"

#include <string.h>

static const char *const START_NAMES[] = {"start", "initial", "source", "from", "puzzle", NULL};
static const char *const GOAL_NAMES[] = {"goal", "target", "final", "end", "to", NULL};

/* Where the first of the text's runs of letters stands among the names; SIZE_MAX if none does. */
static size_t rank_among(Span text, const char *const *names)
{
    for (size_t rank = 0; names[rank]; rank++) {
        for (size_t first = 0, end = 0; end <= text.length; end++) {
            if (end < text.length && letter_index(text.bytes[end]) >= 0)
                continue;
            if (word_is((Span){text.bytes + first, end - first}, names[rank]))
                return rank;
            first = end + 1;
        }
    }
    return SIZE_MAX;
}

bool text_names_goal(Span text)
{
    return rank_among(text, GOAL_NAMES) != SIZE_MAX;
}

/* The quotes stay on the field, because the notation ignores them. */
static bool next_field(Span *rest, char delimiter, Span *field)
{
    if (!rest->bytes)
        return false;
    size_t length = 0;
    for (bool quoted = false; length < rest->length && (quoted || rest->bytes[length] != delimiter);
         length++)
        quoted = quoted != (rest->bytes[length] == '"');
    *field = (Span){rest->bytes, length};
    *rest = length < rest->length ? (Span){rest->bytes + length + 1, rest->length - length - 1}
                                  : (Span){NULL, 0};
    return true;
}

static bool find_columns(Span line, Columns *columns)
{
    size_t start_rank = SIZE_MAX;
    size_t goal_rank = SIZE_MAX;
    for (Span field; next_field(&line, columns->delimiter, &field); columns->count++) {
        const size_t as_start = rank_among(field, START_NAMES);
        const size_t as_goal = rank_among(field, GOAL_NAMES);
        if (as_start < as_goal && as_start < start_rank) {
            start_rank = as_start;
            columns->start = columns->count;
        } else if (as_goal < as_start && as_goal < goal_rank) {
            goal_rank = as_goal;
            columns->goal = columns->count;
        }
    }
    return start_rank != SIZE_MAX && goal_rank != SIZE_MAX;
}

void columns_read_header(Span line, Columns *columns)
{
    for (const char *delimiter = "\t;,|:"; *delimiter; delimiter++) {
        Columns found = {.delimiter = *delimiter};
        if (find_columns(line, &found)) {
            *columns = found;
            return;
        }
    }
    /* Among the words of a sentence, only these two can be trusted. */
    Span first;
    Span second;
    if (span_next_word(&line, &first) && span_next_word(&line, &second) && line.length == 0 &&
        word_is(first, "goal") && word_is(second, "start"))
        *columns = (Columns){.delimiter = ' ', .count = 2, .start = 1};
}

static bool is_empty(Span field)
{
    Word word;
    return !word_next(&field, &word);
}

bool columns_pick(const Columns *columns, Span line, Span *start, Span *goal)
{
    size_t index = 0;
    for (Span field; columns->count > 0 && next_field(&line, columns->delimiter, &field); index++) {
        if (index == columns->start)
            *start = field;
        else if (index == columns->goal)
            *goal = is_empty(field) ? span_of("") : field;
        else if (index >= columns->count && !is_empty(field))
            return false;
    }
    return index > columns->start && index > columns->goal;
}

bool columns_has_empty_end(Span line)
{
    return line.length > 0 &&
           (strchr(",;\t", line.bytes[0]) || strchr(",;\t", line.bytes[line.length - 1]));
}
