/* The first line after the titles decides between a list and a grid. Rows are held back until the
 * file ends; if a whole puzzle turns up among them, they were bad lines of a list after all. */
#include "format/puzzle_file.h"

#include "format/columns.h"
#include "format/grid.h"
#include "puzzles/notation.h"

typedef enum { AT_HEAD, IN_GRID, IN_LIST, AT_END } Place;

struct PuzzleFile {
    Stream *stream;
    Place place;
    bool has_goal;
    Puzzle towards;
    size_t titles;  /* skipped so far */
    bool had_goals; /* in an earlier line */
    Columns columns;
    Grid grid;
    size_t rows_given; /* in a list: how many of the rows held back have been given as lines */
};

PuzzleFile *puzzle_file_new(ByteSource source, const Puzzle *towards)
{
    PuzzleFile *file = memory_alloc(NULL, 1, sizeof *file);
    if (!file || !(file->stream = stream_new(source))) {
        puzzle_file_free(file);
        return NULL;
    }
    file->has_goal = towards != NULL;
    if (towards)
        file->towards = *towards;
    return file;
}

void puzzle_file_free(PuzzleFile *file)
{
    if (!file)
        return;
    stream_free(file->stream);
    buffer_free(&file->grid.text);
    memory_free(NULL, file);
}

static bool set_outcome(Entry *entry, hw_status status)
{
    entry->type = status == HW_OK ? ENTRY_PUZZLE : ENTRY_BAD;
    return status == HW_OK;
}

static bool read_text(const PuzzleFile *file, Span text, Entry *entry)
{
    entry->goal_assumed = false;
    if (file->has_goal)
        return set_outcome(entry,
                           puzzle_parse_start(text, &file->towards.rules, &file->towards.goal,
                                              &entry->puzzle, &entry->error));
    return set_outcome(entry,
                       puzzle_parse(text, &entry->puzzle, &entry->goal_assumed, &entry->error));
}

static bool read_built(const PuzzleFile *file, Buffer *text, Entry *entry)
{
    const bool read = text->failed ? set_outcome(entry, error_no_memory(&entry->error))
                                   : read_text(file, buffer_span(text), entry);
    buffer_free(text);
    return read;
}

static bool read_columns(const PuzzleFile *file, Span start, Span goal, Entry *entry)
{
    if (start.length == 0)
        return set_outcome(entry,
                           error_set(&entry->error, HW_BAD_INPUT, "there is no start in column %zu",
                                     file->columns.start + 1));
    Buffer text = {0};
    buffer_append(&text, start);
    buffer_put(&text, goal.length > 0 ? ":" : "");
    buffer_append(&text, goal);
    return read_built(file, &text, entry);
}

static bool read_line(const PuzzleFile *file, Span line, Entry *entry)
{
    Span start;
    Span goal;
    if (columns_pick(&file->columns, line, &start, &goal))
        return read_columns(file, start, goal, entry);
    if (!read_text(file, line, entry))
        return false;
    entry->goal_left_out = file->had_goals && columns_has_empty_end(line);
    if (!columns_put_goal_first(&file->columns, line))
        return true;
    if (entry->goal_assumed || file->has_goal)
        return set_outcome(entry,
                           error_set(&entry->error, HW_BAD_INPUT,
                                     "the header has the goal first, and this line has no start"));
    const Position first = entry->puzzle.start;
    entry->puzzle.start = entry->puzzle.goal;
    entry->puzzle.goal = first;
    return true;
}

static void read_list_line(const PuzzleFile *file, Span line, Entry *entry)
{
    if (read_line(file, line, entry))
        return;
    const LineSummary summary = line_summary(line);
    if (summary.is_short_run && summary.blanks == 0)
        error_set(&entry->error, HW_BAD_INPUT,
                  "%s is not a puzzle; for a count of cases, use halfway judge",
                  word_quoted(span_trim(line)).text);
    else if (summary.cells == summary.words && summary.cells < 6 && summary.cells != 4)
        error_set(&entry->error, HW_BAD_INPUT,
                  "%zu cell%s cannot make a board; a file holds one puzzle a line, or a single one "
                  "as grids",
                  summary.cells, plural(summary.cells));
}

static void finish_grid(PuzzleFile *file, Entry *entry)
{
    const Grid *grid = &file->grid;
    const size_t gaps = grid_gap_count(grid);
    Buffer text = {.failed = grid->text.failed};
    BoardSize size = {0, 0};
    entry->line = grid->rows[0].line;
    /* The blanks tell start from goal, so that stray empty lines change nothing. */
    grid_join(grid, false, &text, &size);
    if (read_built(file, &text, entry)) {
        const Rules *rules = &entry->puzzle.rules;
        if (size.width > 0 && rules_can_resize(rules) &&
            (size.width != rules->width || size.height != rules->height))
            set_outcome(entry, error_set(&entry->error, HW_BAD_INPUT,
                                         "the size says %zu×%zu but the grid is %d×%d", size.width,
                                         size.height, rules->width, rules->height));
        return;
    }
    entry->line = grid_odd_line(grid);
    size_t blanks = 0;
    for (size_t row = 0; row < grid->count; row++)
        blanks += grid->rows[row].summary.blanks;
    if (gaps == 1) {
        grid_join(grid, true, &text, &size);
        read_built(file, &text, entry);
    } else if (gaps > 1 && blanks > 2) {
        error_set(&entry->error, HW_BAD_INPUT,
                  "there are %zu grids; a file holds a start and a goal, or one puzzle a line",
                  gaps + 1);
    }
}

/* The next line with words on it, if it has arrived already. */
static bool peek_line(const PuzzleFile *file, LineSummary *summary)
{
    Span rest = file->stream->rest;
    for (Span line; span_next_line(&rest, &line);) {
        *summary = line_summary(line_without_comment(line));
        if (summary->words > 0 && !summary->is_ruling)
            return true;
    }
    return false;
}

/* 0 1 2 3 is a board or the top of a larger one, and nine digits may be a board with a slip. A list
 * must not wait for the line that would tell, but a file's next line is at hand. */
static bool begins_grid(const PuzzleFile *file, const LineSummary *row, bool is_puzzle)
{
    if (row->words == 1)
        return !is_puzzle && row->is_short_run;
    if (row->words > MAX_SIDE || 2 * row->cells < row->words || row->has_board)
        return false;
    const bool like_a_board = row->words >= 8 ? row->largest <= 10 : is_puzzle;
    LineSummary next;
    if (!like_a_board || !peek_line(file, &next) || next.words != row->words ||
        next.cells + 1 < next.words)
        return !like_a_board && row->cells > 0;
    const bool judge_rows = row->words == 8 && row->smallest > 0 && next.smallest > 0;
    return is_puzzle ? next.smallest >= row->words : next.largest > 10 || judge_rows;
}

/* A line that is a whole board is a row only under its width, or beside a row of larger numbers. */
static bool continues_grid(const Grid *grid, const LineSummary *row)
{
    BoardSize size;
    if (grid->count == 1 && grid_read_size(grid_row_text(grid, 0), &size))
        return row->words == size.width;
    for (size_t i = 0; i < grid->count; i++) {
        const LineSummary *other = &grid->rows[i].summary;
        if (other->cells == row->cells && row->cells == row->words && other->smallest >= row->words)
            return true;
    }
    return false;
}

/* A size may also stand above a board on one line. */
static bool follows_its_size(const Grid *grid, const LineSummary *row)
{
    BoardSize size;
    return grid->count == 1 && grid_read_size(grid_row_text(grid, 0), &size) && row->words > 1 &&
           row->words == size.width * size.height && size.width == size.height;
}

static void take_in_grid(PuzzleFile *file, Span line, const LineSummary *summary, Entry *entry)
{
    Grid *grid = &file->grid;
    if (line_is_title(summary) && text_names_goal(line)) {
        grid->at_gap = true;
        return;
    }
    if (read_line(file, line, entry) && !continues_grid(grid, summary)) {
        file->place = IN_LIST;
        file->rows_given = follows_its_size(grid, summary);
    }
    grid_add(grid, line, entry->line);
    if (grid->count == MAX_GRID_ROWS)
        file->place = IN_LIST;
}

static void skip_title(PuzzleFile *file, Span line, Entry *entry)
{
    const Columns *columns = &file->columns;
    const ShortText title = word_quoted(span_trim(line));
    file->titles++;
    entry->type = ENTRY_SKIPPED;
    if (columns_read_header(line, &file->columns) && (columns->start != 0 || columns->goal != 1))
        error_set(&entry->error, HW_OK,
                  "skipped %s as a header: the start is column %zu and the goal column %zu",
                  title.text, columns->start + 1, columns->goal + 1);
    else
        error_set(&entry->error, HW_OK, "skipped %s as a title or header", title.text);
}

/* True if that made an entry. */
static bool take_at_head(PuzzleFile *file, Span line, const LineSummary *summary, Entry *entry)
{
    /* Some puzzles are written in letters, as titles are. */
    const bool is_puzzle = read_line(file, line, entry);
    const bool is_title = !is_puzzle && !text_names_its_type(line) && line_is_title(summary);
    if (is_title && file->titles == MAX_TITLE_LINES) {
        file->place = AT_END;
        entry->type = ENTRY_FAILED;
        error_set(&entry->error, HW_BAD_INPUT, "there is no puzzle, only words, in over %d lines",
                  MAX_TITLE_LINES);
        return true;
    }
    if (is_title) {
        skip_title(file, line, entry);
        return true;
    }
    const bool is_grid = !text_names_its_type(line) && begins_grid(file, summary, is_puzzle);
    file->place = is_grid ? IN_GRID : IN_LIST;
    if (is_grid)
        grid_add(&file->grid, line, entry->line);
    return !is_grid;
}

static bool take_line(PuzzleFile *file, Span whole, Entry *entry)
{
    const Span line = line_without_comment(whole);
    entry->line = file->stream->line;
    if (file->place == IN_LIST && read_line(file, line, entry))
        return true;
    const LineSummary summary = line_summary(line);
    if (summary.words == 0 || summary.is_ruling) {
        if (!summary.is_ruling && line.length == whole.length)
            file->grid.at_gap = true;
        return false;
    }
    if (file->place == AT_HEAD)
        return take_at_head(file, line, &summary, entry);
    if (file->place == IN_GRID) {
        take_in_grid(file, line, &summary, entry);
        return false;
    }
    read_list_line(file, line, entry);
    return true;
}

static bool take_end(PuzzleFile *file, Entry *entry)
{
    const Place place = file->place;
    file->place = AT_END;
    entry->type = ENTRY_FAILED;
    entry->error = file->stream->error;
    entry->line = entry->error.line;
    if (entry->error.status != HW_OK)
        return true;
    if (place == IN_GRID)
        finish_grid(file, entry);
    else if (place == AT_HEAD && file->titles > 0)
        error_set(&entry->error, HW_BAD_INPUT, "there is no puzzle, only words");
    else
        return false;
    return true;
}

static bool next_entry(PuzzleFile *file, Entry *entry)
{
    while (file->place != AT_END) {
        if (file->place == IN_LIST && file->rows_given < file->grid.count) {
            entry->line = file->grid.rows[file->rows_given].line;
            read_list_line(file, grid_row_text(&file->grid, file->rows_given++), entry);
            return true;
        }
        Span line;
        if (!stream_next_line(file->stream, &line))
            return take_end(file, entry);
        if (take_line(file, line, entry))
            return true;
    }
    return false;
}

bool puzzle_file_next(PuzzleFile *file, Entry *entry)
{
    entry->goal_left_out = false;
    if (!next_entry(file, entry))
        return false;
    stream_note_find(file->stream);
    entry->error.line = entry->line;
    const bool is_puzzle = entry->type == ENTRY_PUZZLE;
    entry->goal_left_out =
        is_puzzle && entry->goal_assumed && (entry->goal_left_out || file->columns.count > 0);
    file->had_goals = file->had_goals || (is_puzzle && !entry->goal_assumed);
    return true;
}

uint64_t puzzle_file_offset(const PuzzleFile *file)
{
    const Stream *stream = file->stream;
    const uint64_t waiting = stream->rest.length * (stream->encoding == ENCODING_UTF8 ? 1 : 2);
    return stream->bytes_read > waiting ? stream->bytes_read - waiting : 0;
}
