#include "format/columns.h"

#include "format/line_summary.h"
#include "puzzles/labels.h"
#include "rules/words.h"

#include <string.h>

/* The quotes stay on the field, because the notation ignores them. Only a field that begins with a
 * quote is quoted, so 5" is text. Returns whether its quotes are still open. */
static bool take_field(Span *rest, char delimiter, Span *field)
{
    size_t length = 0;
    while (length < rest->length && rest->bytes[length] != delimiter &&
           (rest->bytes[length] == ' ' || rest->bytes[length] == '='))
        length++;
    const bool is_quoted = length < rest->length && rest->bytes[length] == '"';
    bool open = false;
    for (; length < rest->length && (open || rest->bytes[length] != delimiter); length++)
        open = open != (is_quoted && rest->bytes[length] == '"');
    *field = (Span){rest->bytes, length};
    *rest = length < rest->length ? (Span){rest->bytes + length + 1, rest->length - length - 1}
                                  : (Span){NULL, 0};
    return open;
}

static bool has_digit(Span text)
{
    for (size_t i = 0; i < text.length; i++)
        if (byte_is_digit(text.bytes[i]))
            return true;
    return false;
}

static bool find_columns(Span line, bool needs_goal, Columns *columns)
{
    size_t ranks[] = {[ROLE_START] = SIZE_MAX, [ROLE_GOAL] = SIZE_MAX};
    Naming start = NAMED_NOT;
    columns->goal = NO_COLUMN;
    for (Span field; line.bytes; columns->count++) {
        take_field(&line, columns->delimiter, &field);
        const Label label = label_read(field);
        if (label.role == ROLE_NONE || label.rank >= ranks[label.role])
            continue;
        ranks[label.role] = label.rank;
        *(label.role == ROLE_START ? &columns->start : &columns->goal) = columns->count;
        if (label.role == ROLE_START)
            start = label.naming == NAMED_CLEARLY || has_digit(field) ? NAMED_NOT : label.naming;
    }
    columns->may_be_title =
        columns->goal == NO_COLUMN && (start != NAMED_EXACTLY || columns->start == 0);
    if (ranks[ROLE_START] == SIZE_MAX)
        return false;
    /* One heading is weak evidence, since "Homework, puzzle 3" is a title. */
    return columns->goal != NO_COLUMN || (!needs_goal && start != NAMED_NOT && columns->count > 1);
}

static bool find_delimiter(Span line, const char *delimiters, bool needs_goal, Columns *columns)
{
    for (; *delimiters; delimiters++) {
        Columns found = {.delimiter = *delimiters};
        if (find_columns(line, needs_goal, &found)) {
            *columns = found;
            return true;
        }
    }
    return false;
}

/* "Goal state   Start state". Without a delimiter, only two exact labels can be trusted. */
static bool names_goal_then_start(Span line)
{
    enum { LONGEST = 200 };
    Span rest = line;
    for (Span word; line.length <= LONGEST && span_next_word(&rest, &word);) {
        const Label left = label_read((Span){line.bytes, line.length - rest.length});
        const Label right = label_read(rest);
        if (left.role == ROLE_GOAL && left.naming == NAMED_EXACTLY && right.role == ROLE_START &&
            right.naming == NAMED_EXACTLY)
            return true;
    }
    return false;
}

bool columns_read_header(Span line, bool in_comment, Columns *columns)
{
    if (find_delimiter(line, in_comment ? "\t;," : "\t;,|:", true, columns))
        return true;
    if (names_goal_then_start(line)) {
        *columns = (Columns){.delimiter = ' ', .count = 2, .start = 1};
        return true;
    }
    /* In #id,start the mark is part of a heading. */
    const bool is_remark =
        in_comment && (line.length < 2 || line.bytes[0] != '#' || line.bytes[1] == ' ');
    Columns found;
    if (is_remark || !find_delimiter(line, "\t;,|", false, &found) ||
        (in_comment && found.may_be_title))
        return false;
    *columns = found;
    return true;
}

static bool holds_position(const Columns *columns, size_t index)
{
    return index == columns->start || index == columns->goal;
}

/* Cuts the field short at a comment, which then takes the rest of the record. */
static bool take_comment(Span record, Span *field, Span *comment)
{
    const Span kept = line_without_comment(*field);
    if (kept.length == field->length)
        return false;
    const char *first = kept.bytes + kept.length + 1;
    *comment = (Span){first, record.length - (size_t)(first - record.bytes)};
    *field = kept;
    return true;
}

bool columns_record_is_open(const Columns *columns, Span record)
{
    bool open = false;
    Span rest = record;
    for (size_t index = 0; columns->count > 0 && rest.bytes; index++) {
        Span field;
        Span comment;
        open = take_field(&rest, columns->delimiter, &field);
        if (holds_position(columns, index) && take_comment(record, &field, &comment))
            return false;
    }
    return open;
}

static bool is_empty(Span field)
{
    Word word;
    return !word_next(&field, &word);
}

bool columns_pick(const Columns *columns, Span record, Fields *fields)
{
    *fields = (Fields){span_of(""), span_of(""), span_of("")};
    size_t index = 0;
    for (Span rest = record, field; columns->count > 0 && rest.bytes; index++) {
        take_field(&rest, columns->delimiter, &field);
        const bool beyond = index >= columns->count;
        if ((beyond || holds_position(columns, index)) &&
            take_comment(record, &field, &fields->comment))
            rest.bytes = NULL;
        if (is_empty(field))
            continue;
        if (beyond)
            return false;
        if (holds_position(columns, index))
            *(index == columns->start ? &fields->start : &fields->goal) = field;
    }
    return index > columns->start && (columns->goal == NO_COLUMN || index > columns->goal);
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
