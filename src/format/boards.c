#include "format/boards.h"

/* Rows from `first` to before `end`; those before `top` give its size. All zeros is none. */
typedef struct Board {
    size_t first, top, end;
    Role role;
    bool is_sound;
    bool is_used;      /* as a goal, or by another's fault; every other board begins a case */
    const char *fault; /* what is wrong with it, if its own text does not show that */
    const struct Board *goal; /* or NULL */
} Board;

void boards_add(Boards *boards, const Line *line)
{
    Line *rows =
        memory_reserve(NULL, boards->rows, &boards->capacity, boards->count + 1, sizeof *rows);
    boards->has_failed = boards->has_failed || !rows;
    if (rows) {
        boards->rows = rows;
        rows[boards->count++] = *line;
    }
}

void boards_free(Boards *boards)
{
    buffer_free(&boards->text);
    memory_free(NULL, boards->boards);
    memory_free(NULL, boards->rows);
}

/* Cutting rows into boards. */

static Span joined(Boards *file, size_t top, size_t end)
{
    buffer_truncate(&file->text, 0);
    for (size_t i = top; i < end; i++) {
        buffer_put(&file->text, i > top ? "\n" : "");
        buffer_append(&file->text, file->rows[i].text);
    }
    return buffer_span(&file->text);
}

/* As far as one grid could go: up to a label, or to where its cells come again. A mistyped grid
 * also ends at an empty line, unless all its rows follow one, and at a lone number. */
static size_t run_end(Boards *file, size_t top, bool is_mistyped)
{
    const Line *rows = file->rows;
    size_t end = top + 1;
    for (; end < min_size(file->count, top + MAX_SIDE) && rows[top].is_row; end++) {
        const Line *row = &rows[end];
        const bool stands_apart = (row->after_gap && end > top + 1 && !row[-1].after_gap) ||
                                  (row->words == 1) != (rows[top].words == 1);
        if (!row->is_row || row->role != ROLE_NONE || (is_mistyped && stands_apart) ||
            texts_overlap(joined(file, top, end), row->text))
            break;
    }
    return end;
}

/* The end of the longest board that begins at `top`; `top` if none does. Its first rows may be a
 * smaller board too, but the rest would then be none, for want of the smallest tiles. */
static size_t board_end(Boards *file, size_t top, Rules *rules)
{
    Goal board;
    for (size_t end = run_end(file, top, false); end > top; end--) {
        if (goal_parse(joined(file, top, end), &board, NULL) == HW_OK) {
            *rules = board.rules;
            return end;
        }
    }
    Entry entry = {0};
    const bool is_puzzle = entry_from_line(file->rows[top].text, file->goal, &entry);
    *rules = entry.puzzle.rules;
    return top + is_puzzle;
}

/* The top of a mistyped grid may be a smaller board, so a board must end where its rows do, or
 * where another begins, perhaps with its size. */
static bool ends_well(Boards *file, size_t top, size_t end, bool sized)
{
    Rules rules;
    bool is_well = end > top && end >= run_end(file, top, true);
    for (size_t next = end; !is_well && end > top && next <= end + sized && next < file->count;
         next++)
        is_well = board_end(file, next, &rules) > next;
    return is_well;
}

/* One number is a square's side or its tiles, and two are rows and columns in either order. */
static bool is_size_of(Numbers size, const Rules *rules)
{
    return numbers_are_sides(size, rules->width, rules->height) ||
           (size.count == 1 && size.first + 1 == rules->cell_count);
}

/* Up to two lines above a board may be its size. Over a board that shows its own shape on one line,
 * a number is a count. Over a mistyped grid, a size is one side, or two that multiply to its cells.
 */
static Board take_board(Boards *file, size_t first, bool sized)
{
    static const char NO_SIZE[] = "what stands above this grid is neither its size nor the number "
                                  "of puzzles; to number a grid, write \"Case 1:\"";
    const Line *rows = file->rows;
    Board broken = {first, first, run_end(file, first, true), .is_sound = false};
    for (size_t top = min_size(first + (sized ? 3 : 1), file->count); top-- > first;) {
        if (top > first && (rows[first].words > 2 || rows[top - 1].words > 2))
            continue;
        Rules rules;
        const Numbers size = numbers_of(joined(file, first, top));
        const size_t end = board_end(file, top, &rules);
        const size_t width = rows[top].words;
        const bool is_sound = ends_well(file, top, end, sized);
        const bool takes_size = end > top + 1 || (width > 1 && !text_has_any(rows[top].text, "/"));
        if (is_sound && (top == first || (takes_size && is_size_of(size, &rules))))
            return (Board){first, top, end, .is_sound = true};
        if (top == first || broken.top > first || !rows[top].is_row ||
            rows[top - 1].words >= width + (width == 1))
            continue;
        const size_t last = run_end(file, top, true);
        if (is_sound && end > top + 1 && rows[first].is_row && width > 1)
            broken = (Board){first, top, end, .fault = NO_SIZE};
        else if (!is_sound && (size.count == 1 ? size.first <= MAX_SIDE
                                               : size.first * size.last == width * (last - top)))
            broken = (Board){first, top, last, .is_sound = false};
    }
    return broken;
}

/* Pairing boards. */

static void give_goal(Board *first, const Board *end, Board *goal)
{
    for (Board *start = first; start < end; start++)
        start->goal = goal;
    goal->is_used = true;
}

/* Starts that no label gives a goal: two grids are a start and its goal. Lines are a puzzle each,
 * and so are more grids, if each has its size. */
static void pair_without_goal(const Boards *file, Board *boards, size_t count)
{
    size_t grids = 0;
    size_t sound = 0;
    size_t sized = 0;
    bool has_list_line = false;
    for (size_t i = 0; i < count; i++) {
        grids += boards[i].end > boards[i].top + 1;
        sound += boards[i].is_sound;
        sized += boards[i].top == boards[i].first + 1;
        has_list_line = has_list_line || !file->rows[boards[i].top].is_row;
    }
    if (count == 2 &&
        (grids == 2 ||
         (sound == 2 && (grids == 1 || !entry_from_line(file->rows[boards[0].top].text, file->goal,
                                                        &(Entry){0}))))) {
        give_goal(boards, boards + 1, boards + 1);
    } else if (count > 1 && grids > 0 && sized < count && !has_list_line) {
        for (size_t i = sound == count; i < count; i++)
            boards[i].is_used = boards[i].is_sound;
        if (sound == count)
            boards->fault = "there are more than two grids; put their number above them, "
                            "or label each as a start or a goal";
    }
}

/* A label covers the boards up to the next. A goal belongs to the starts under the label before it
 * or, if goals come first, to all the starts after it. */
static void pair_by_labels(Boards *file)
{
    Board *last = file->boards + file->board_count; /* an empty one */
    Board *leading = NULL;
    for (Board *first = file->boards, *end; first < last; first = end) {
        for (end = first + 1; first->role != ROLE_GOAL && end < last && end->role <= ROLE_UNKNOWN;)
            end++;
        if (first->role == ROLE_GOAL) {
            leading = first;
            first->fault =
                end == last || end->role == ROLE_GOAL ? "this goal has no start" : first->fault;
        } else if (leading) {
            give_goal(first, end, leading);
        } else if (end->role != ROLE_GOAL) {
            pair_without_goal(file, first, (size_t)(end - first));
        } else if (end > first + 1 && end + 1 < last && end[1].role == ROLE_NONE) {
            for (Board *board = first; board < last; board++)
                board->is_used = board != end;
            end->fault = "several goals follow several starts; put each after its own";
            return;
        } else {
            give_goal(first, end, end);
            end++;
        }
    }
}

/* False unless the boards number so many, or twice so many, or have labels. */
static bool pair_by_count(Boards *file, uint64_t count)
{
    size_t goals = 0;
    size_t labels = 0;
    for (size_t i = 0; i < file->board_count; i++) {
        goals += file->boards[i].role == ROLE_GOAL;
        labels += file->boards[i].role >= ROLE_CASE;
    }
    const bool in_pairs = goals == 0 && file->board_count == 2 * count && labels <= count;
    for (Board *board = file->boards; in_pairs && board->end > 0; board += 2)
        give_goal(board, board + 1, board + 1);
    if (in_pairs || (goals == 0 && file->board_count == count))
        return true;
    pair_by_labels(file);
    return labels > 0;
}

/* Above the first board, a word for the goal may be a title. Before the only start stands its goal.
 */
static void settle_first_label(Boards *file)
{
    Board *first = file->boards;
    const Line *row = &file->rows[first->first];
    const Role next = first[1].role;
    if (first->role == ROLE_GOAL && next != ROLE_START && next != ROLE_BOARD &&
        row->text.bytes == row->whole.bytes &&
        (!row->is_sure || next == ROLE_GOAL || file->board_count == 1))
        first->role = ROLE_NONE;
    else if (first->role < ROLE_BOARD && next == ROLE_START && file->board_count == 2)
        first->role = ROLE_GOAL;
}

/* Choosing a reading. */

enum { SIZED = 1, COUNTED = 2 };

/* False if the rows do not have that shape. */
static bool read_as(Boards *file, int variant)
{
    const bool counted = variant & COUNTED;
    const Numbers count = numbers_of(file->rows[0].text);
    if ((counted && (file->count < 2 || count.count != 1)) ||
        (variant & SIZED && take_board(file, counted, true).top == counted))
        return false;
    Board *board = file->boards;
    for (size_t row = counted; row < file->count; row = board++->end) {
        *board = take_board(file, row, variant & SIZED);
        board->role = file->rows[file->rows[board->top].role != ROLE_NONE ? board->top : row].role;
    }
    *board = (Board){0};
    file->board_count = (size_t)(board - file->boards);
    settle_first_label(file);
    if (!counted)
        pair_by_labels(file);
    else if (!pair_by_count(file, count.first))
        return false;
    file->case_count = 0;
    file->is_whole = true;
    file->is_counted = counted;
    for (board = file->boards; board->end > 0; board++) {
        file->case_count += !board->is_used;
        file->is_whole = file->is_whole && board->is_sound && !board->fault;
    }
    return !counted || file->case_count == count.first;
}

/* False if two readings account for the same grids, and pair them differently. Over boards that
 * take a line each, a number that counts them is their count. */
static bool choose_reading(Boards *file)
{
    int chosen = -1;
    size_t whole_cases = 0;
    for (int variant = SIZED | COUNTED; variant >= 0; variant--) {
        if (!read_as(file, variant))
            continue;
        if (file->is_whole && whole_cases > 0 && file->case_count != whole_cases &&
            file->boards->end > file->boards->top + 1)
            return false;
        chosen = chosen < 0 || (file->is_whole && whole_cases == 0) ? variant : chosen;
        whole_cases = file->is_whole && whole_cases == 0 ? file->case_count : whole_cases;
    }
    return chosen == 0 || read_as(file, chosen);
}

/* Making entries. */

/* The first row that has not as many cells as the top one has words, or else the top one. */
static unsigned long line_to_blame(const Boards *file, Board board)
{
    for (size_t i = board.top; i < board.end; i++)
        if (file->rows[i].cells != file->rows[board.top].words && file->rows[i].words > 1)
            return file->rows[i].number;
    return file->rows[board.top].number;
}

static bool read_start(Boards *file, Board start, const Goal *goal, Entry *entry)
{
    if (start.end == start.top + 1)
        return entry_from_line(file->rows[start.top].text, goal, entry);
    const bool read = entry_from_text(joined(file, start.top, start.end), goal, entry) &&
                      (start.is_sound || entry_refuse(entry, "these rows are not one board"));
    entry->line = read ? entry->line : line_to_blame(file, start);
    return read;
}

static bool read_case(Boards *file, Board start, Entry *entry)
{
    const Puzzle *puzzle = &entry->puzzle;
    const Board goal = start.goal ? *start.goal : (Board){0};
    const Board *faulty = start.fault ? &start : &goal;
    Goal read;
    hw_error cause;
    entry->line = file->rows[faulty->fault ? faulty->first : start.first].number;
    entry->comment = file->rows[start.first].comment;
    entry->name = file->rows[start.first].label;
    if (faulty->fault)
        return entry_refuse(entry, "%s", faulty->fault);
    if (!start.goal)
        return read_start(file, start, file->goal, entry);
    if (goal_parse(joined(file, goal.top, goal.end), &read, &cause) != HW_OK) {
        entry->line = line_to_blame(file, goal);
        return entry_refuse(entry, "in the goal, %s", cause.message);
    }
    if (!read_start(file, start, &read, entry))
        return false;
    if (goal.role == ROLE_UNKNOWN && named_goal_of(&puzzle->rules, &puzzle->start) &&
        !named_goal_of(&puzzle->rules, &puzzle->goal))
        return entry_refuse(entry, "halfway does not know these labels, and the first board may be "
                                   "the goal; label them \"start:\" and \"goal:\"");
    return !file->goal || entry_from_text(span_of(puzzle_text(puzzle).text), file->goal, entry);
}

/* A row is cut in its middle or, if it has a gap for a blank, at the tab or in the column where the
 * widest row is. */
static const char *middle_of(const Line *row, const Line *widest)
{
    const Span full = (row->words == widest->words ? row : widest)->text;
    Word words[2 * MAX_SIDE];
    const char *middle = words[words_of(full, words, COUNT_OF(words)).count / 2].before.bytes;
    size_t at = 0;
    for (const char *same = full.bytes; same <= middle; same++) {
        while (*middle == '\t' && *same == '\t' && at < row->text.length &&
               row->text.bytes[at] != '\t')
            at++;
        at += same < middle && (*middle != '\t' || *same == '\t');
    }
    return row->text.bytes + min_size(at, row->text.length);
}

/* False unless one half is a board. The other may be mistyped. */
static bool read_side_by_side(Boards *file, bool goal_first, Entry *entry)
{
    const Line *rows = file->rows;
    const size_t top = file->count > 2 && numbers_of(rows[0].text).count > 0;
    const Line *widest = &rows[top];
    for (size_t i = top + 1; i < file->count; i++) {
        if (rows[i].role != ROLE_NONE ||
            (file->is_whole && rows[i].after_gap != rows[top + 1].after_gap))
            return false;
        widest = rows[i].words > widest->words ? &rows[i] : widest;
    }
    if (file->count < 2 || file->count - top > MAX_SIDE || !widest->is_row ||
        widest->words < 2 * (size_t)MIN_SIDE)
        return false;
    bool has_board = false;
    Goal board;
    buffer_truncate(&file->text, 0);
    for (size_t side = 0; side < 2; side++) {
        buffer_put(&file->text, side == 1 ? ":\n" : "");
        const size_t first = file->text.length;
        for (const Line *row = rows + top; row < rows + file->count; row++) {
            const Span half =
                (side == goal_first ? text_before : text_from)(row->text, middle_of(row, widest));
            buffer_printf(&file->text, "%.*s\n", SPAN_ARGS(half));
        }
        const Span text = buffer_span(&file->text);
        has_board =
            has_board || goal_parse(text_from(text, text.bytes + first), &board, NULL) == HW_OK;
    }
    return has_board &&
           (entry_from_text(buffer_span(&file->text), file->goal, entry) || !file->is_whole) &&
           (top == 0 || is_size_of(numbers_of(rows[0].text), &board.rules));
}

/* True if the file as a whole gives an entry. */
static bool read_whole(Boards *file, bool goal_first, Entry *entry)
{
    entry->line = file->rows[0].number;
    if (!choose_reading(file)) {
        file->given = file->board_count;
        entry_refuse(entry, "this may be the number of puzzles, or their size; put \"start:\" "
                            "before each start, and \"goal:\" before each goal");
    } else if (read_side_by_side(file, goal_first, entry)) {
        file->given = file->board_count;
        if (file->is_whole)
            entry_refuse(entry, "these grids may stand side by side, or one under the other; put "
                                "\"start:\" above one and \"goal:\" above the other");
    } else if (file->is_counted) {
        entry->type = ENTRY_SKIPPED;
        error_set(&entry->error, HW_OK, "took %zu as the number of cases, each a start%s",
                  file->case_count, file->case_count < file->board_count ? " and a goal" : "");
    }
    return file->given > 0 || file->is_counted;
}

bool boards_next(Boards *boards, bool goal_first, Entry *entry)
{
    if (!boards->boards) {
        boards->boards = memory_alloc(NULL, boards->count + 1, sizeof(Board));
        if (boards->has_failed || !boards->boards) {
            entry->type = ENTRY_FAILED;
            return error_no_memory(&entry->error) != HW_OK;
        }
        if (boards->count > 0 && read_whole(boards, goal_first, entry))
            return true;
    }
    while (boards->boards[boards->given].is_used)
        boards->given++;
    if (boards->given == boards->board_count)
        return false;
    read_case(boards, boards->boards[boards->given++], entry);
    entry->is_one_of_several = boards->is_counted || boards->boards[0].role != ROLE_NONE;
    return true;
}
