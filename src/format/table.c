#include "format/table.h"

#include <stdio.h>

enum { MOST_MOVE_COLUMNS = 64 };

/* The quotes stay on the field, because the notation ignores them. A quote opens only at its front
 * or as the second of two, so 5" is text. Returns whether its quotes are still open. */
static bool take_field(Span *rest, char delimiter, Span *field)
{
    const char *bytes = rest->bytes;
    size_t front = 0;
    while (front < rest->length && bytes[front] != delimiter &&
           (bytes[front] == ' ' || bytes[front] == '='))
        front++;
    size_t length = front;
    bool open = false;
    for (; length < rest->length && (open || bytes[length] != delimiter); length++)
        if (bytes[length] == '"')
            open = !open && bytes[front] == '"' && (length == front || bytes[length - 1] == '"');
    *field = (Span){rest->bytes, length};
    *rest = length < rest->length ? text_from(*rest, rest->bytes + length + 1) : (Span){NULL, 0};
    return open;
}

/* Of two headings for one column, one that says nothing else counts, or the clearer word. */
static bool is_clearer(Label label, Label than)
{
    return than.role == ROLE_NONE || label.other_words < than.other_words ||
           (label.other_words == than.other_words && label.place < than.place);
}

/* A heading has at most one word beside its name. Longer phrases are a title, and give no table. */
static Table find_columns(Span line, char delimiter)
{
    Table table = {delimiter, .goal = NO_COLUMN};
    Label start = {0};
    Label goal = {0};
    for (Span rest = line, field; rest.bytes; table.count++) {
        take_field(&rest, delimiter, &field);
        Label label = label_read(field);
        Word words[2];
        if (words_of(field, words, COUNT_OF(words)).count == 1 && word_is(words[0].text, "name"))
            table.name = table.count;
        const bool is_heading =
            (label.role >= ROLE_BOARD || label.is_vague) && label.other_words <= 1;
        label.other_words += label.role == ROLE_CASE;
        Label *best = label.role == ROLE_GOAL ? &goal : &start;
        if (is_heading && is_clearer(label, *best)) {
            *best = label;
            *(best == &goal ? &table.goal : &table.start) = table.count;
        } else if (!is_heading && label.names_moves && table.count < MOST_MOVE_COLUMNS) {
            table.move_columns |= (uint64_t)1 << table.count;
            table.count_columns |= (uint64_t)label.may_name_count << table.count;
        }
    }
    if (start.role == ROLE_NONE)
        return (Table){0};
    if (goal.role != ROLE_NONE)
        return table;
    /* Alone, the start's heading must say no more, since "Homework, puzzle 3" is a title. */
    table.may_be_title = table.start == 0 || (start.is_vague && text_contains(line, ", "));
    return start.other_words == 0 && table.count > 1 && delimiter != ':' ? table : (Table){0};
}

/* A data frame heads its index with nothing, and its other columns with their numbers. */
static bool is_numbered(Span text)
{
    Span rest = text;
    uint64_t count = 0;
    uint64_t number;
    for (Word word; word_next(&rest, &word); count++)
        if (!span_to_number(word.text, count, &number) || number != count)
            return false;
    return count > 1 && text.bytes[0] == ',';
}

/* A comment must name both columns, unless its mark is part of a heading, as in #id,start. Without
 * a delimiter, as in "Goal state   Start state", only names that say no more can be trusted. */
bool table_read_header(const Line *header, Table *table)
{
    if (header->kind == LINE_DATA) {
        if (!is_numbered(header->text))
            return false;
        *table =
            (Table){.has_index = true, .description = "a header, and the first column as an index"};
        return true;
    }
    const bool in_comment = header->kind <= LINE_COMMENT;
    const Span line = in_comment ? header->whole : header->text;
    Table found = {0};
    for (const char *at = in_comment ? "\t;,|" : "\t;,|:"; *at && found.count == 0; at++)
        found = find_columns(line, *at);
    const Label label = label_read(line);
    if (found.count == 0 && label.has_goal_first && label.other_words == 0)
        found = (Table){.delimiter = ' ', .count = 2, .start = 1};
    if (found.count == 0 || (in_comment && line_read(header->comment).kind == LINE_DATA) ||
        (in_comment && found.goal == NO_COLUMN &&
         (found.may_be_title || *header->comment.bytes == ' ')))
        return false;
    snprintf(found.description, sizeof found.description,
             found.may_be_title || (found.start == 0 && found.goal == 1) ? TITLE
             : found.goal == NO_COLUMN
                 ? "a header: the start is column %zu"
                 : "a header: the start is column %zu and the goal column %zu",
             found.start + 1, found.goal + 1);
    *table = found;
    return true;
}

static bool is_empty(Span field)
{
    return field.length == 0 || !word_next(&field, &(Word){0});
}

Record table_split(const Table *table, Span text)
{
    Record record = {.whole = text,
                     .start = span_of(""),
                     .goal = span_of(""),
                     .comment = span_of(""),
                     .fits = table->delimiter != ' '};
    size_t index = 0;
    for (Span rest = text, field; table->count > 0 && rest.bytes; index++) {
        record.is_open = take_field(&rest, table->delimiter, &field);
        const bool is_position = index == table->start || index == table->goal;
        const Span kept =
            is_position || index >= table->count ? line_without_comment(field) : field;
        if (kept.length < field.length) {
            record.comment = line_read(text_from(text, kept.bytes + kept.length)).comment;
            record.is_open = false;
            rest.bytes = NULL;
        }
        if (is_position && !is_empty(kept))
            *(index == table->start ? &record.start : &record.goal) = kept;
        else if (index >= table->count)
            record.fits = record.fits && is_empty(kept);
        else if (index == table->name && !is_position)
            record.name = span_trim(field);
    }
    if (record.name.length > 1 && record.name.bytes[0] == '"')
        record.name = (Span){record.name.bytes + 1, record.name.length - 2};
    record.fits =
        record.fits && index > table->start && (table->goal == NO_COLUMN || index > table->goal);
    return record;
}

bool table_has_record(const Table *table, const Line *line)
{
    const Record record = table_split(table, line->whole);
    if (record.is_open || !record.fits)
        return record.is_open;
    const Line start = line_read(record.start);
    if (start.kind == LINE_DATA &&
        (!start.is_row || position_parse(record.start, &(Rules){0}, &(Position){0}, NULL) == HW_OK))
        return true;
    /* Words in the header's columns are a record that lacks its puzzle, or else another header. */
    return (line->kind == LINE_WORDS || line->kind == LINE_REMARK) && !table->may_be_title &&
           !table_read_header(line, &(Table){0});
}

/* A board in a column that is not read may be the goal, unless the goal is known. */
static void look_for_other_boards(Table *table, Span record, Entry *entry)
{
    size_t index = 0;
    for (Span field; record.bytes && (entry->goal_assumed || !table->has_other_boards); index++) {
        take_field(&record, table->delimiter, &field);
        Rules rules;
        Position position;
        if (index == table->start || index == table->goal ||
            position_parse(field, &rules, &position, NULL) != HW_OK ||
            !rules_equal(&rules, &entry->puzzle.rules))
            continue;
        if (entry->goal_assumed)
            entry_refuse(entry,
                         "column %zu holds a board, which may be the goal; head that column "
                         "\"goal\", or give --goal",
                         index + 1);
        else
            error_set(&entry->error, HW_OK, "ignoring the boards in column %zu", index + 1);
        table->has_other_boards = true;
        return;
    }
}

/* Beside another column for moves, one headed "moves" that has held a number holds their count. A
 * name may look like moves, and is not asked. */
static void find_moves(Table *table, Span record, Entry *entry)
{
    size_t found = 0;
    for (size_t index = 0; table->move_columns && record.bytes && index < MOST_MOVE_COLUMNS;
         index++) {
        const uint64_t column = (uint64_t)1 << index;
        Span field;
        take_field(&record, table->delimiter, &field);
        if (table->count_columns & column && table->move_columns != column && !is_empty(field) &&
            text_has_only(field, "0123456789-.\" "))
            table->move_columns &= ~column;
        MoveString moves = {0};
        if (table->move_columns & column) {
            entry->moves = field;
            found++;
        } else if (index != table->name &&
                   moves_parse(field, &entry->puzzle, &moves, NULL) == HW_OK) {
            found += moves.written > 0;
            path_free(&moves.legal);
        }
    }
    entry->has_other_moves = found > 1;
}

bool table_read_record(Table *table, const Record *record, const Goal *goal, Entry *entry)
{
    if (!record->fits ||
        (table->may_be_title && entry_from_text(line_without_comment(record->whole), goal, entry)))
        return false;
    entry->name = record->name;
    entry->comment = record->comment;
    Buffer text = {0};
    buffer_append(&text, record->start);
    buffer_put(&text, record->goal.length > 0 ? ":" : "");
    buffer_append(&text, record->goal);
    if (text.failed)
        entry_refuse(entry, "out of memory");
    else if (record->start.length == 0)
        entry_refuse(entry, "there is no start in column %zu", table->start + 1);
    else if (entry_from_text(buffer_span(&text), goal, entry))
        look_for_other_boards(table, record->whole, entry);
    if (entry->type == ENTRY_PUZZLE)
        find_moves(table, record->whole, entry);
    buffer_free(&text);
    return true;
}

/* START:GOAL keeps its order under any header but goal:start. */
bool table_put_in_order(const Table *table, Span text, const Goal *goal, Entry *entry)
{
    if (!table_has_goal_first(table) ||
        (table->delimiter != ':' &&
         (text_contains(text, ":") || text_contains(text, "->") || text_contains(text, "→"))))
        return true;
    if (entry->goal_assumed || goal)
        return entry_refuse(entry, "the header has the goal first, and this line has no start");
    entry->puzzle = (Puzzle){entry->puzzle.rules, entry->puzzle.goal, entry->puzzle.start};
    return true;
}
