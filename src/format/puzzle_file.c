/* Lines are held until they show the file's form, which then reads them again from the first. A
 * table or a list shows in its opening lines, and is answered as it arrives. A drawing or boards
 * show only when the file ends. */
#include "format/puzzle_file.h"

#include "format/boards.h"
#include "format/table.h"

#include <string.h>

enum { MAX_HELD_ROWS = 2000000 };

/* What earlier lines have said about later ones. */
typedef struct {
    unsigned long line;
    Line above; /* the label and the gap that wait for a line of data */
    Table table;
    size_t titles, rows; /* lines of words above the first line of data, and lines of data */
    bool had_start;
} Context;

struct PuzzleFile {
    Stream *stream;
    FileOptions options;
    Goal goal;
    bool (*form)(PuzzleFile *file, Entry *entry); /* NULL while lines are held */
    Buffer held;
    Span unread;    /* of the held lines */
    Buffer scratch; /* a line that outlasts the next: the first row, a record, or a list's last */
    Boards boards;
    Context context;
    SpareNumbers spare; /* as in the first line that had any */
    bool waits_for_end; /* a size, a count or a label makes the held lines depend on later ones */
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
    file->waits_for_end = file->options.key.type;
    if (file->options.goal) {
        file->goal = *file->options.goal;
        file->options.goal = file->boards.goal = &file->goal;
    }
    file->boards.header = &file->context.table;
    return file;
}

void puzzle_file_free(PuzzleFile *file)
{
    if (!file)
        return;
    stream_free(file->stream);
    buffer_free(&file->held);
    buffer_free(&file->scratch);
    boards_free(&file->boards);
    memory_free(NULL, file);
}

/* Lines. */

static bool next_text(PuzzleFile *file, Span *text)
{
    file->context.line++;
    return span_next_line(&file->unread, text) || stream_next_line(file->stream, text);
}

/* A line of data takes over the label and the gap above it. A label that is sure yields only to one
 * that says more, and is sure too or stands beside the data. */
static void carry_label(Line *above, Line *line)
{
    const bool says_more = line->role >= ROLE_START || line->role > above->role;
    const bool overrules = says_more && (line->is_sure || line->kind == LINE_DATA);
    if (line->role != ROLE_NONE && (!above->is_sure || overrules)) {
        above->role = line->role;
        above->is_sure = line->is_sure;
    }
    if (line->kind == LINE_DATA) {
        line->role = above->role;
        line->is_sure = above->is_sure;
        line->after_gap = above->after_gap;
    }
    if (line->kind == LINE_DATA || line->kind == LINE_HEADER)
        *above = (Line){0};
    else
        above->after_gap |= line->kind != LINE_COMMENT;
}

/* A comment such as "# End" names a goal only where a label names a start. */
static bool next_line(PuzzleFile *file, Line *line)
{
    Context *context = &file->context;
    Span whole;
    Span index;
    Span rest;
    if (!next_text(file, &whole))
        return false;
    *line =
        line_read(context->table.has_index && span_split(whole, ',', &index, &rest) ? rest : whole);
    line->whole = whole;
    line->number = context->line;
    const bool is_unpaired = line->role == ROLE_GOAL && context->rows > 0 && !context->had_start;
    if (line->kind != LINE_WORDS && !line->is_sure && (file->options.has_sections || is_unpaired))
        line->role = ROLE_NONE;
    context->had_start |= line->role == ROLE_START || line->role == ROLE_BOARD;
    if (context->rows == 0 && table_read_header(line, &context->table))
        line->kind = LINE_HEADER;
    context->rows += line->kind == LINE_DATA;
    context->titles += context->rows == 0 && line->kind > LINE_COMMENT;
    carry_label(&context->above, line);
    return true;
}

/* For a line that is not data. False if it needs no note, as a comment or a sure label. */
static bool note_words(const Context *context, const Line *line, Entry *entry)
{
    const char *what = line->kind == LINE_REMARK ? "a remark" : "a label";
    if (line->kind == LINE_HEADER)
        what = context->table.description;
    else if (line->kind <= LINE_COMMENT || line->is_sure)
        return false;
    else if (context->rows == 0)
        what = TITLE;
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

/* The type of which the held lines may be a drawing, or its top; or NULL. */
static const PuzzleType *type_drawn(const PuzzleFile *file)
{
    const PuzzleType *given = file->options.key.type;
    return given ? given : puzzle_type_drawn(buffer_span(&file->held));
}

static bool opens_table(PuzzleFile *file, const Line *line)
{
    return line && !file->waits_for_end && file->context.rows == (line->kind == LINE_DATA) &&
           table_has_record(&file->context.table, line);
}

/* Whether a bar, or a gap unlike the one before it, may part two grids that stand side by side. */
static bool has_two_sides(const Line *row)
{
    Word words[2 * MAX_SIDE];
    const size_t count = words_of(row->text, words, COUNT_OF(words)).count;
    return text_has_any(row->text, "|") ||
           (count > 2 && count % 2 == 0 &&
            !words_are_alike(words[count / 2 - 1].before, words[count / 2].before));
}

/* A list opens with a line that cannot be a row of a grid, or with two that cannot be rows of the
 * same one, since they have cells in common. */
static bool opens_list(PuzzleFile *file, const Line *line)
{
    if (!line || line->kind != LINE_DATA || file->waits_for_end)
        return false;
    file->waits_for_end = is_half(line) || (line->role >= ROLE_START && !line->is_sure) ||
                          (file->context.rows == 1 && numbers_of(line->text).count > 0);
    if (file->waits_for_end)
        return false;
    const bool is_puzzle = entry_from_line(line->text, file->options.goal, &(Entry){0});
    if (is_puzzle && (!line->is_row || line->words > MAX_SIDE))
        return true;
    if (file->context.rows == 1) {
        buffer_append(&file->scratch, line->text);
        return !line->is_row && line->role != ROLE_CASE && !type_drawn(file);
    }
    const Span first = buffer_span(&file->scratch);
    return file->context.rows == 2 && line->is_row && texts_overlap(first, line->text) &&
           !has_two_sides(line) &&
           (is_puzzle || entry_from_line(first, file->options.goal, &(Entry){0}));
}

/* False if the line is not a record of the table. A quoted field may hold line breaks. */
static bool read_record(PuzzleFile *file, const Line *line, Entry *entry)
{
    Table *table = &file->context.table;
    Buffer *text = &file->scratch;
    Record record = table_split(table, line->whole);
    if (table->count == 0 || line->kind == LINE_HEADER ||
        ((line->kind <= LINE_COMMENT || file->context.rows == 0) && !table_has_record(table, line)))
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

/* A start's label ends a list, since its goal may follow. That line is then read again. */
static bool next_in_list(PuzzleFile *file, Entry *entry)
{
    Context *context = &file->context;
    for (Line line; next_line(file, &line);) {
        if (line.kind == LINE_COMMENT && file->options.has_sections)
            context->above.role = ROLE_NONE;
        *entry = (Entry){.line = line.number};
        const bool is_stray = line.kind == LINE_WORDS && !line.is_sure && context->rows > 0;
        if (read_record(file, &line, entry)) {
            context->rows += line.kind != LINE_DATA;
            context->above = (Line){0};
        } else if (line.kind != LINE_DATA && !is_stray) {
            if (!note_words(context, &line, entry))
                continue;
        } else if (!is_half(&line)) {
            read_list_line(file, &line, entry);
        } else if (line.role == ROLE_GOAL) {
            entry_refuse(entry, "this goal has no start, since the lines above it are a list; put "
                                "it first, or put \"start:\" before its starts");
        } else {
            *context =
                (Context){line.number - 1, line, context->table, .rows = 1, .had_start = true};
            buffer_truncate(&file->scratch, 0);
            buffer_append(&file->scratch, line.whole);
            file->unread = buffer_span(&file->scratch);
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
    DrawingKey key = file->options.key;
    key.type = type_drawn(file);
    const hw_status status =
        file->options.goal
            ? error_set(&entry->error, HW_BAD_INPUT, "a drawing has its goal; leave out --goal")
            : key.type->notation->read_puzzle(file->unread, key, &entry->puzzle, &entry->error);
    entry->type = status == HW_OK ? ENTRY_PUZZLE : ENTRY_FAILED;
    return true;
}

/* A line that holds a whole puzzle is no goal, whatever its label. */
static bool next_board(PuzzleFile *file, Entry *entry)
{
    for (Line line; next_line(file, &line);) {
        if (line.kind == LINE_DATA && line.role == ROLE_GOAL && line.is_sure && !is_half(&line))
            line.role = ROLE_CASE;
        if (line.kind == LINE_DATA)
            *file->boards.end++ = line;
        else if (note_words(&file->context, &line, entry))
            return true;
    }
    file->boards.caption = file->context.above.role;
    return boards_next(&file->boards, entry);
}

static bool ends_as_drawing(PuzzleFile *file, const Line *line)
{
    return !line && !file->had_entry && type_drawn(file);
}

static bool ends_as_boards(PuzzleFile *file, const Line *line)
{
    if (!line && !boards_reserve(&file->boards, file->context.rows))
        error_no_memory(&file->stream->error);
    return !line;
}

/* The first that applies reads the file. Each is asked after every line, and with NULL at the end.
 */
static const struct {
    bool (*applies)(PuzzleFile *file, const Line *line);
    bool (*next)(PuzzleFile *file, Entry *entry);
} FORMS[] = {
    {opens_table, next_in_list},
    {opens_list, next_in_list},
    {ends_as_drawing, next_drawing},
    {ends_as_boards, next_board},
};

static void hold_line(PuzzleFile *file, const Line *line, hw_error *error)
{
    const bool is_title = file->context.rows == 0 && line->kind > LINE_COMMENT;
    buffer_printf(&file->held, "%.*s\n", SPAN_ARGS(line->whole));
    if (line->kind == LINE_DATA)
        stream_note_find(file->stream);
    if (file->held.failed)
        error_no_memory(error);
    else if (is_title && file->context.titles == MAX_TITLE_LINES + 1 && !type_drawn(file))
        error_at_line(error, line->number, "there is no puzzle, only words, in over %d lines",
                      MAX_TITLE_LINES);
    else if (file->context.rows > MAX_HELD_ROWS)
        error_at_line(error, line->number, "grids, labels and a count may take at most %s lines",
                      text_grouped(MAX_HELD_ROWS).text);
}

/* If it finds none, the stream has the reason. */
static bool choose_form(PuzzleFile *file)
{
    const Context before = file->context;
    hw_error *error = &file->stream->error;
    buffer_truncate(&file->held, 0);
    while (!file->form && error->status == HW_OK) {
        Line read;
        const Line *line = next_line(file, &read) ? &read : NULL;
        if (line)
            hold_line(file, line, error);
        for (size_t i = 0; !file->form && i < COUNT_OF(FORMS); i++)
            file->form = FORMS[i].applies(file, line) ? FORMS[i].next : NULL;
    }
    file->context = before;
    file->unread = buffer_span(&file->held);
    return error->status == HW_OK;
}

static bool next_entry(PuzzleFile *file, Entry *entry)
{
    *entry = (Entry){.comment = span_of("")};
    if (file->form && file->form(file, entry))
        return true;
    if (!file->form && choose_form(file))
        return next_entry(file, entry);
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
    if (has_spare || entry->moves.bytes || file->context.table.has_index ||
        file->context.table.count > 0)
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
    return !file->form && file->context.rows > 0;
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
