#include "format/columns.h"

#include "rules/words.h"

#include <string.h>

/* The clearest first. The vague ones at the end are as common in titles as in headings. */
static const char *const START_NAMES[] = {"start", "initial", "source", "from", "puzzle", NULL};
static const char *const GOAL_NAMES[] = {"goal", "target", "final", "end", "to", NULL};
enum { CLEAR_START_NAMES = 3, CLEAR_GOAL_NAMES = 2 };

static const char *const BOARD_WORDS[] = {"state",  "board",  "position",    "grid",
                                          "tiles",  "pieces", "arrangement", "configuration",
                                          "layout", NULL};

static bool next_letters(Span *rest, Span *letters)
{
    size_t first = 0;
    while (first < rest->length && letter_index(rest->bytes[first]) < 0)
        first++;
    size_t end = first;
    while (end < rest->length && letter_index(rest->bytes[end]) >= 0)
        end++;
    if (first == end)
        return false;
    *letters = (Span){rest->bytes + first, end - first};
    *rest = (Span){rest->bytes + end, rest->length - end};
    return true;
}

/* The place of the first of the names that is a word of the text; SIZE_MAX if none is. */
static size_t rank_among(Span text, const char *const *names)
{
    for (size_t rank = 0; names[rank]; rank++)
        for (Span rest = text, word; next_letters(&rest, &word);)
            if (word_is(word, names[rank]))
                return rank;
    return SIZE_MAX;
}

/* "Goal state (text)" is a heading, and "Intro to AI" is not. */
static size_t rank_as_heading(Span field, const char *const *names, size_t clear_names)
{
    const size_t rank = rank_among(field, names);
    size_t words = 0;
    for (Span word; next_letters(&field, &word);)
        words += rank_among(word, BOARD_WORDS) == SIZE_MAX;
    return words <= (rank < clear_names ? 2U : 1U) ? rank : SIZE_MAX;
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
        const size_t as_start = rank_as_heading(field, START_NAMES, CLEAR_START_NAMES);
        const size_t as_goal = rank_as_heading(field, GOAL_NAMES, CLEAR_GOAL_NAMES);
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

bool columns_read_header(Span line, Columns *columns)
{
    for (const char *delimiter = "\t;,|:"; *delimiter; delimiter++) {
        Columns found = {.delimiter = *delimiter};
        if (find_columns(line, &found)) {
            *columns = found;
            return true;
        }
    }
    /* Among the words of a sentence, only these two can be trusted. */
    Span first;
    Span second;
    if (!span_next_word(&line, &first) || !span_next_word(&line, &second) || line.length > 0 ||
        !word_is(first, "goal") || !word_is(second, "start"))
        return false;
    *columns = (Columns){.delimiter = ' ', .count = 2, .start = 1};
    return true;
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
            *start = is_empty(field) ? span_of("") : field;
        else if (index == columns->goal)
            *goal = is_empty(field) ? span_of("") : field;
        else if (index >= columns->count && !is_empty(field))
            return false;
    }
    return index > columns->start && index > columns->goal;
}

bool columns_put_goal_first(const Columns *columns, Span line)
{
    Span last = span_of("");
    for (Word word; columns->delimiter != ':' && word_next(&line, &word); last = word.text)
        if (word.gap == GAP_COLON && !word_is_size(last))
            return false;
    return columns->goal < columns->start;
}

bool columns_has_empty_end(Span line)
{
    return line.length > 0 &&
           (strchr(",;\t", line.bytes[0]) || strchr(",;\t", line.bytes[line.length - 1]));
}
