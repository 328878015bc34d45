/* Lines are held until they show the file's form, which then reads them again from the first. A
 * table or a list shows in its opening lines, and is answered as it arrives. A drawing or boards
 * show only when the file ends. */
#include "format/puzzle_file.h"

#include "format/boards.h"
#include "format/table.h"

#include <string.h>

enum { MAX_HELD_ROWS = 2000000 };

/* The held lines, as far as the forms ask about them. */
typedef struct {
    size_t rows;         /* lines of data */
    size_t first_row;    /* where the first of those begins */
    bool may_be_drawing; /* a row of one stands above it */
    bool waits_for_end;  /* a size, a count or a label makes the lines depend on later ones */
} Opening;

/* What earlier lines have said about later ones. */
typedef struct {
    unsigned long line;
    Line above; /* the label and the gap that wait for a line of data */
    Table table;
    size_t titles;
    bool has_index; /* the first field of each line is its number */
    bool had_data, had_start;
} Context;

struct PuzzleFile {
    Stream *stream;
    FileOptions options;
    Goal goal;
    bool (*form)(PuzzleFile *file, Entry *entry); /* NULL while lines are held */
    Buffer held;
    Span unread;   /* of the held lines */
    Buffer record; /* of a table, if it takes several lines */
    Boards boards;
    Context context;
    SpareNumbers spare; /* as in the first line that had any */
    bool had_entry, had_goal, had_assumed, had_broken_text, has_failed;
};

PuzzleFile *puzzle_file_new(ByteSource source, const FileOptions *options)
{
    PuzzleFile *file = memory_alloc(NULL, 1, sizeof *file);
    if (!file || !(file->stream = stream_new(source))) {
        memory_free(NULL, file);
        return NULL;
    }
    file->options = options ? *options : (FileOptions){0};
    if (file->options.goal) {
        file->goal = *file->options.goal;
        file->options.goal = file->boards.goal = &file->goal;
    }
    return file;
}

void puzzle_file_free(PuzzleFile *file)
{
    if (!file)
        return;
    stream_free(file->stream);
    buffer_free(&file->held);
    buffer_free(&file->record);
    boards_free(&file->boards);
    memory_free(NULL, file);
}

/* Lines. */

static bool next_text(PuzzleFile *file, Span *text)
{
    file->context.line++;
    return span_next_line(&file->unread, text) || stream_next_line(file->stream, text);
}

/* A line of data takes over the label and the gap above it. A comment such as "# End" names a goal
 * only where a label names a start. */
static bool next_line(PuzzleFile *file, Line *line)
{
    Context *context = &file->context;
    Line *above = &context->above;
    Span whole;
    Span index;
    Span rest;
    if (!next_text(file, &whole))
        return false;
    *line = line_read(context->has_index && span_split(whole, ',', &index, &rest) ? rest : whole);
    line->whole = whole;
    line->number = context->line;
    const bool is_unpaired = line->role == ROLE_GOAL && context->had_data && !context->had_start;
    if (line->kind == LINE_COMMENT && !line->is_sure && (file->options.has_sections || is_unpaired))
        line->role = ROLE_NONE;
    context->had_start = context->had_start || line->role == ROLE_START || line->role == ROLE_BOARD;
    if (line->kind == LINE_DATA && !context->had_data && table_is_numbered_header(line->text)) {
        line->kind = LINE_REMARK;
        context->has_index = true;
    }
    if (line->kind != LINE_DATA) {
        const bool after_gap = above->after_gap || line->kind != LINE_COMMENT;
        if (line->role != ROLE_NONE &&
            (!above->is_sure || (line->is_sure && line->role >= ROLE_START)))
            *above = *line;
        above->after_gap = after_gap || line->role != ROLE_NONE;
        return true;
    }
    if (line->role < ROLE_START && above->role > line->role &&
        (above->is_sure || line->role == ROLE_NONE)) {
        line->role = above->role;
        line->is_sure = above->is_sure;
    }
    line->after_gap = above->after_gap;
    *above = (Line){0};
    context->had_data = true;
    return true;
}

/* Takes a line that is not data. True if that needs a note. */
static bool take_words(Context *context, const Line *line, Entry *entry)
{
    const char *what = context->has_index ? "a header, and the first column as an index" : TITLE;
    context->titles += !context->had_data && line->kind > LINE_COMMENT;
    if (!context->had_data && table_read_header(line, &context->table)) {
        context->above = (Line){0};
        what = context->table.description;
    } else if (line->kind <= LINE_COMMENT || line->is_sure) {
        return false;
    } else if (context->had_data) {
        what = line->kind == LINE_REMARK ? "a remark" : "a label";
    }
    *entry = (Entry){.type = ENTRY_SKIPPED, .line = line->number};
    error_set(&entry->error, HW_OK, "skipped %s as %s", word_quoted(span_trim(line->whole)).text,
              what);
    return true;
}

/* Lists and tables. */

static bool read_list_line(const PuzzleFile *file, const Line *line, Entry *entry)
{
    *entry = (Entry){.line = line->number,
                     .comment = line->comment,
                     .name = line->label,
                     .spare = file->spare,
                     .is_one_of_several = line->role == ROLE_CASE};
    return entry_from_line(line->text, file->options.goal, entry) &&
           table_put_in_order(&file->context.table, line->text, file->options.goal, entry);
}

/* Whether a label says that the line is a start or a goal, and the line does not hold both. */
static bool is_half(const Line *line)
{
    Entry entry = {0};
    return line->role >= ROLE_BOARD && line->is_sure &&
           (!entry_from_line(line->text, NULL, &entry) || entry.goal_assumed);
}

static bool opens_table(PuzzleFile *file, const Line *line, Opening *opening)
{
    return line && !opening->waits_for_end && opening->rows <= (line->kind == LINE_DATA) &&
           table_has_record(&file->context.table, line);
}

/* Whether a bar, or a gap unlike the first, may part two grids that stand side by side. */
static bool has_two_sides(const Line *row)
{
    Word words[2 * MAX_SIDE];
    const size_t count = words_of(row->text, words, COUNT_OF(words)).count;
    return text_has_any(row->text, "|") ||
           (count > 2 && count % 2 == 0 &&
            !words_are_alike(words[1].before, words[count / 2].before));
}

/* A list opens with a line that cannot be a row of a grid, or with two that cannot be rows of the
 * same one, since they have cells in common. */
static bool opens_list(PuzzleFile *file, const Line *line, Opening *opening)
{
    Entry entry;
    if (!line || line->kind != LINE_DATA || opening->waits_for_end)
        return false;
    opening->waits_for_end = is_half(line) || (line->role >= ROLE_START && !line->is_sure) ||
                             (opening->rows == 1 && numbers_of(line->text).count > 0);
    if (opening->waits_for_end || (opening->rows == 1 && !line->is_row))
        return !opening->waits_for_end &&
               (!opening->may_be_drawing || read_list_line(file, line, &entry));
    if (!line->is_row || (opening->rows == 1 && line->words > MAX_SIDE))
        return read_list_line(file, line, &entry);
    Span held = text_from(buffer_span(&file->held), file->held.bytes + opening->first_row);
    Span first;
    if (opening->rows != 2 || has_two_sides(line) || !span_next_line(&held, &first))
        return false;
    const Line above = line_read(first);
    return texts_overlap(above.text, line->text) &&
           (read_list_line(file, line, &entry) || read_list_line(file, &above, &entry));
}

/* False if the line is not a record of the table. A quoted field may hold line breaks. */
static bool read_record(PuzzleFile *file, const Line *line, Entry *entry)
{
    Table *table = &file->context.table;
    Buffer *text = &file->record;
    Record record = table_split(table, line->whole);
    if (table->count == 0 ||
        ((line->kind <= LINE_COMMENT || !file->context.had_data) && !table_has_record(table, line)))
        return false;
    buffer_truncate(text, 0);
    buffer_append(text, line->whole);
    for (Span more; record.is_open; record = table_split(table, buffer_span(text))) {
        if (text->length >= MAX_LINE_BYTES || text->failed || !next_text(file, &more)) {
            entry_refuse(entry, "a quote is not closed, so nothing up to line %lu was read",
                         file->stream->line);
            return true;
        }
        buffer_printf(text, "\n%.*s", SPAN_ARGS(more));
    }
    if (table_read_record(table, &record, file->options.goal, entry))
        return true;
    entry_refuse(entry, "the record up to line %lu does not have the header's columns",
                 file->context.line);
    return text->length > line->whole.length;
}

static void note_missing_goal(PuzzleFile *file, Span text, Entry *entry)
{
    const Table *table = &file->context.table;
    const bool has_empty_end = text.length > 0 && (strchr(",;\t", text.bytes[0]) ||
                                                   strchr(",;\t", text.bytes[text.length - 1]));
    if (entry->type != ENTRY_PUZZLE || !entry->goal_assumed ||
        (table->count > 0 ? table->goal == NO_COLUMN : !file->had_goal || !has_empty_end))
        return;
    error_set(&entry->error, HW_OK, "the goal's column is empty; assuming %s",
              position_text(&entry->puzzle.rules, &entry->puzzle.goal).text);
    file->had_assumed = true;
}

/* A start's label ends a list, since its goal may follow. The line is then held under that label.
 */
static bool next_in_list(PuzzleFile *file, Entry *entry)
{
    Context *context = &file->context;
    for (Line line; next_line(file, &line);) {
        if (line.kind == LINE_COMMENT && file->options.has_sections)
            context->above.role = ROLE_NONE;
        *entry = (Entry){.line = line.number};
        if (read_record(file, &line, entry)) {
            context->had_data = true;
            context->above = (Line){0};
        } else if (line.kind != LINE_DATA &&
                   (line.kind != LINE_WORDS || line.is_sure || !context->had_data)) {
            if (!take_words(context, &line, entry))
                continue;
        } else if (!is_half(&line) || (line.role != ROLE_GOAL && file->unread.length > 0)) {
            read_list_line(file, &line, entry);
        } else if (line.role == ROLE_GOAL) {
            entry_refuse(entry, "this goal has no start, since the lines above it are a list; put "
                                "it first, or put \"start:\" before its starts");
        } else {
            buffer_free(&file->record);
            buffer_printf(&file->record, "start:\n%.*s", SPAN_ARGS(line.whole));
            file->unread = buffer_span(&file->record);
            context->line -= 2;
            file->form = NULL;
            return false;
        }
        note_missing_goal(file, line.text, entry);
        return true;
    }
    return false;
}

/* The forms of a whole file. */

static bool next_drawing(PuzzleFile *file, Entry *entry)
{
    if (file->had_entry)
        return false;
    const PuzzleNotation *notation = file->options.key.type->notation;
    const hw_status status =
        file->options.goal
            ? error_set(&entry->error, HW_BAD_INPUT, "a drawing has its goal; leave out --goal")
            : notation->read_puzzle(file->unread, file->options.key, &entry->puzzle, &entry->error);
    entry->type = status == HW_OK ? ENTRY_PUZZLE : ENTRY_FAILED;
    return true;
}

static bool next_board(PuzzleFile *file, Entry *entry)
{
    for (Line line; file->unread.length > 0 && next_line(file, &line);) {
        if (line.kind == LINE_DATA && line.role == ROLE_GOAL && line.is_sure && !is_half(&line))
            line.role = ROLE_CASE;
        if (line.kind == LINE_DATA)
            boards_add(&file->boards, &line);
        else if (take_words(&file->context, &line, entry))
            return true;
    }
    const Table *table = &file->context.table;
    return boards_next(&file->boards, table->goal < table->start, entry);
}

static bool ends_as_drawing(PuzzleFile *file, const Line *line, Opening *opening)
{
    (void)opening;
    if (!line && !file->options.key.type)
        file->options.key.type = puzzle_type_drawn(buffer_span(&file->held));
    return !line && file->options.key.type;
}

/* The first that applies reads the file. Each is asked after every line, and with NULL at the end.
 * What none takes is boards. */
static const struct {
    bool (*applies)(PuzzleFile *file, const Line *line, Opening *opening);
    bool (*next)(PuzzleFile *file, Entry *entry);
} FORMS[] = {
    {opens_table, next_in_list},
    {opens_list, next_in_list},
    {ends_as_drawing, next_drawing},
};

static void hold_line(PuzzleFile *file, const Line *line, Opening *opening, hw_error *error)
{
    Context *context = &file->context;
    if (opening->rows == 0)
        opening->first_row = file->held.length;
    buffer_printf(&file->held, "%.*s\n", SPAN_ARGS(line->whole));
    const bool is_drawn =
        opening->rows == 0 && (file->options.key.type || puzzle_type_drawn(line->whole));
    opening->may_be_drawing = opening->may_be_drawing || is_drawn;
    if (line->kind == LINE_DATA) {
        opening->rows++;
        stream_note_find(file->stream);
    } else {
        take_words(context, line, &(Entry){0});
        context->titles -= is_drawn && line->kind > LINE_COMMENT;
    }
    if (file->held.failed)
        error_no_memory(error);
    else if (context->titles > MAX_TITLE_LINES)
        error_at_line(error, line->number, "there is no puzzle, only words, in over %d lines",
                      MAX_TITLE_LINES);
    else if (opening->rows > MAX_HELD_ROWS)
        error_at_line(error, line->number, "grids, labels and a count may take at most %s lines",
                      text_grouped(MAX_HELD_ROWS).text);
}

/* If it finds none, the stream has the reason. */
static void choose_form(PuzzleFile *file)
{
    const Context before = file->context;
    hw_error *error = &file->stream->error;
    Opening opening = {.waits_for_end = file->options.key.type || before.had_data};
    buffer_truncate(&file->held, 0);
    while (!file->form && error->status == HW_OK) {
        Line read;
        const Line *line = next_line(file, &read) ? &read : NULL;
        if (line)
            hold_line(file, line, &opening, error);
        for (size_t i = 0; !file->form && i < COUNT_OF(FORMS); i++)
            file->form = FORMS[i].applies(file, line, &opening) ? FORMS[i].next : NULL;
        if (!file->form && !line)
            file->form = next_board;
    }
    file->form = error->status == HW_OK ? file->form : NULL;
    file->context = before;
    file->unread = buffer_span(&file->held);
}

static bool next_entry(PuzzleFile *file, Entry *entry)
{
    do {
        *entry = (Entry){.comment = span_of("")};
        if (!file->form)
            choose_form(file);
        if (file->form && file->form(file, entry))
            return true;
    } while (!file->form && file->stream->error.status == HW_OK);
    *entry = (Entry){.type = ENTRY_FAILED, .error = file->stream->error};
    entry->line = entry->error.line;
    const Span text = span_trim(buffer_span(&file->held));
    if (entry->error.status == HW_OK && !file->had_entry && text.length > 0 &&
        puzzle_find_slip(text, &entry->error) == HW_OK)
        error_set(&entry->error, HW_BAD_INPUT, "there is no puzzle, only %s",
                  file->context.titles > 0 ? "words" : "comments");
    return entry->error.status != HW_OK;
}

/* What holds for many puzzles is said of the first. */
static void note_once(PuzzleFile *file, Entry *entry)
{
    const bool has_spare = entry->spare.before + entry->spare.after > 0;
    if (has_spare && file->spare.before + file->spare.after == 0) {
        file->spare = entry->spare;
        error_set(&entry->error, HW_OK, "ignoring the numbers around %s, and around later puzzles",
                  position_text(&entry->puzzle.rules, &entry->puzzle.start).text);
    } else if (!file->had_broken_text && text_first_broken_line(entry->comment) > 0) {
        file->had_broken_text = true;
        error_set(&entry->error, HW_OK, NOT_UTF8_ADVICE);
    }
    if (has_spare || entry->moves.bytes || file->context.has_index || file->context.table.count > 0)
        entry->is_one_of_several = true;
    entry->is_first_assumed = entry->goal_assumed && !file->had_assumed;
    *(entry->goal_assumed ? &file->had_assumed : &file->had_goal) = true;
}

bool puzzle_file_next(PuzzleFile *file, Entry *entry)
{
    if (file->has_failed || !next_entry(file, entry))
        return false;
    stream_note_find(file->stream);
    file->has_failed = entry->type == ENTRY_FAILED;
    file->had_entry = file->had_entry || entry->type != ENTRY_SKIPPED;
    entry->goal_assumed = entry->goal_assumed && entry->type == ENTRY_PUZZLE;
    entry->error.line = entry->line;
    if (entry->type == ENTRY_PUZZLE)
        note_once(file, entry);
    return true;
}

bool puzzle_file_is_holding(const PuzzleFile *file)
{
    return !file->form && file->context.had_data;
}

uint64_t puzzle_file_offset(const PuzzleFile *file)
{
    const Stream *stream = file->stream;
    const uint64_t waiting =
        (stream->rest.length + file->unread.length) * (stream->decoder ? 2 : 1);
    return stream->bytes_read > waiting ? stream->bytes_read - waiting : 0;
}

void puzzle_file_read_one(PuzzleFile *file, Entry *entry)
{
    entry_refuse(entry, "there is no puzzle");
    for (Entry next; puzzle_file_next(file, &next);) {
        if (next.type == ENTRY_SKIPPED)
            continue;
        if (next.type == ENTRY_PUZZLE && entry->type == ENTRY_PUZZLE)
            entry_refuse(&next,
                         "this is a second puzzle, where one is wanted; if it is the goal, put "
                         "\"start:\" and \"goal:\" before the two");
        *entry = next;
        entry->error.line = next.line;
        if (next.type != ENTRY_PUZZLE)
            return;
    }
}
