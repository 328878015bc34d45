#include "format/boards.h"

#include <string.h>

/* Rows from `first` to before `end`; those before `top` give its size. */
typedef struct Board {
    const Line *first, *top, *end;
    size_t width, height;
    Role role;
    bool is_sound;
    bool is_line;      /* of a list: one row that is a puzzle by itself */
    bool is_used;      /* as a goal, or by another's fault; every other board begins a case */
    const char *fault; /* what is wrong with it, if its own text does not show that */
    const struct Board *goal; /* or NULL */
} Board;

bool boards_reserve(Boards *file, size_t rows)
{
    file->rows = file->end = memory_alloc(NULL, rows + 1, sizeof(Line));
    file->boards = memory_alloc(NULL, rows + 1, sizeof(Board));
    return file->rows && file->boards;
}

void boards_free(Boards *file)
{
    buffer_free(&file->text);
    memory_free(NULL, file->boards);
    memory_free(NULL, file->rows);
}

/* Cutting rows into boards. */

static Span joined(Boards *file, const Line *top, const Line *end)
{
    buffer_truncate(&file->text, 0);
    for (const Line *row = top; row < end; row++) {
        buffer_put(&file->text, row > top ? "\n" : "");
        buffer_append(&file->text, row->text);
    }
    return buffer_span(&file->text);
}

/* As far as one grid could go: up to a label, or to where its cells come again. A mistyped grid
 * also ends at an empty line, unless all its rows follow one, and at a lone number. */
static const Line *run_end(Boards *file, const Line *top, bool is_mistyped)
{
    const Line *row = top + 1;
    for (; top->is_row && row->is_row && row->role == ROLE_NONE && row - top < MAX_SIDE; row++) {
        const bool stands_apart = (row->after_gap && row > top + 1 && !row[-1].after_gap) ||
                                  (row->words == 1) != (top->words == 1);
        if ((is_mistyped && stands_apart) || texts_overlap(joined(file, top, row), row->text))
            break;
    }
    return row;
}

/* Its first rows may be a smaller board too, but the rest would then lack the smallest tiles. */
static Board longest_board(Boards *file, const Line *top)
{
    Entry line = {0};
    Goal grid;
    for (const Line *end = run_end(file, top, false); top < file->end && end > top; end--) {
        const bool is_line = end == top + 1 && entry_from_line(top->text, file->goal, &line);
        const Rules *rules = is_line ? &line.puzzle.rules : &grid.rules;
        if (is_line || goal_parse(joined(file, top, end), &grid, NULL) == HW_OK)
            return (Board){top, top, end, rules->width, rules->height, .is_sound = true, is_line};
    }
    return (Board){0};
}

/* One number is a square's side or its tiles, and two are rows and columns in either order. */
static bool is_size_of(Numbers size, size_t width, size_t height)
{
    return numbers_are_sides(size, width, height) ||
           (size.count == 1 && size.first + 1 == width * height);
}

/* The top of a mistyped grid may be a smaller board, so a board is sound only if it ends where its
 * rows do, or where another begins, perhaps with its size. */
static Board board_at(Boards *file, const Line *top)
{
    const Board board = longest_board(file, top);
    const Line *end = run_end(file, top, true);
    if (board.is_sound && (board.end >= end || longest_board(file, board.end).is_sound))
        return board;
    const Board next = board.is_sound ? longest_board(file, board.end + 1) : board;
    if (next.is_sound && is_size_of(numbers_of(board.end->text), next.width, next.height))
        return board;
    return (Board){top, top, end, top->words, (size_t)(end - top), .is_sound = false};
}

/* Up to two lines above a board may be its size, unless it is a bare line as halfway prints it.
 * Narrower lines above a grid are a wrong size or, if it is mistyped, may be the right one. */
static Board board_under_size(Boards *file, const Line *first)
{
    static const char NO_SIZE[] = "what stands above this grid is neither its size nor the number "
                                  "of puzzles; to number a grid, write \"Case 1:\"";
    Board found = board_at(file, first);
    for (const Line *top = first + 1; top < file->end && top - first <= 2 && top[-1].words <= 2;
         top++) {
        const Numbers size = numbers_of(joined(file, first, top));
        Board board = board_at(file, top);
        board.first = first;
        const bool is_flat = top->words > 1 && (top->is_row || !text_has_any(top->text, "/"));
        if (board.is_sound && is_size_of(size, board.width, board.height) &&
            (!board.is_line || is_flat || top->role >= ROLE_BOARD))
            return board;
        if (found.is_sound || !top->is_row || top[-1].words >= max_size(top->words, 2))
            continue;
        const bool may_be_size = size.count == 1
                                     ? size.first <= MAX_SIDE
                                     : size.first * size.last == board.width * board.height;
        if (board.is_sound ? board.end > top + 1 && top->words > 1 : may_be_size) {
            found = board;
            found.fault = board.is_sound ? NO_SIZE : NULL;
        }
    }
    return found;
}

/* Pairing boards. */

static void give_goal(Board *first, const Board *end, Board *goal)
{
    for (Board *start = first; start < end; start++)
        start->goal = goal;
    goal->is_used = true;
}

/* Starts that no label gives a goal. They are pairs if the file has twice its count of boards, or
 * if they are two and not lines of a list. More grids need a count, or each its size. */
static void pair_without_goal(const Boards *file, Board *first, Board *end)
{
    size_t grids = 0;
    bool all_sound = true;
    bool all_sized = true;
    for (const Board *board = first; board < end; board++) {
        grids += board->end > board->top + 1;
        all_sound &= board->is_sound && !board->fault;
        all_sized &= board->top == board->first + 1;
    }
    if (file->board_count == file->count || end == first + 1)
        return;
    const bool goal_first = table_has_goal_first(file->header);
    const bool is_pair = grids == 2 ||
                         (first[0].role == ROLE_START && first[1].role == ROLE_UNKNOWN) ||
                         (all_sound && !(first[0].is_line && first[1].is_line));
    if (file->board_count == 2 * file->count || (end == first + 2 && is_pair)) {
        for (Board *start = first; start + 1 < end; start += 2)
            give_goal(start + goal_first, start + goal_first + 1, start + !goal_first);
    } else if (file->count == 0 && grids > 0 && !all_sized) {
        if (all_sound)
            first->fault = "there are more than two grids; put their number above them, or label "
                           "each as a start or a goal";
        for (Board *board = first; board < end; board++)
            board->is_used = board->is_sound && !board->fault;
    }
}

/* A label covers the boards up to the next. A goal belongs to the starts under the label before it
 * or, if goals come first, to all the starts after it. */
static void pair_by_labels(Boards *file)
{
    Board *leading = NULL;
    for (Board *first = file->boards, *end; first->top; first = end) {
        for (end = first + 1; first->role != ROLE_GOAL && end->top && end->role <= ROLE_UNKNOWN;)
            end++;
        if (first->role == ROLE_GOAL) {
            leading = first;
        } else if (leading) {
            give_goal(first, end, leading);
        } else if (end->role != ROLE_GOAL) {
            pair_without_goal(file, first, end);
        } else if (end > first + 1 && end[1].top && end[1].role == ROLE_NONE) {
            for (Board *board = first; board->top; board++)
                board->is_used = board != end;
            end->fault = "several goals follow several starts; put each after its own";
            return;
        } else {
            give_goal(first, end, end);
            end++;
        }
    }
}

/* Labels stand under their boards if none is above the first, and the last board has the other
 * side's label under it. */
static void shift_captions(Boards *file)
{
    Board *last = file->boards + file->board_count - 1;
    if (file->boards->role >= ROLE_START || last->role < ROLE_START || file->caption < ROLE_START ||
        file->caption == last->role)
        return;
    for (Board *board = file->boards; board <= last; board++)
        board->role = board < last ? board[1].role : file->caption;
}

/* A word for the goal on top may be a title. A board before the only start is its goal. */
static void settle_first_label(Boards *file)
{
    Board *board = file->boards;
    const Role next = board[1].role;
    const bool may_be_title =
        board->first->label.length == 0 &&
        (!board->first->is_sure || next == ROLE_GOAL || file->board_count == 1);
    if (board->role == ROLE_GOAL && may_be_title && next != ROLE_START && next != ROLE_BOARD)
        board->role = ROLE_NONE;
    else if (board->role < ROLE_BOARD && next == ROLE_START && file->board_count == 2)
        board->role = ROLE_GOAL;
}

/* Choosing a reading. */

enum { SIZED = 1, COUNTED = 2 };

typedef struct {
    int variant;
    size_t cases; /* 0 if the rows do not have that shape */
    bool stands;  /* every board is sound and has its place */
} Reading;

static Reading read_as(Boards *file, int variant)
{
    const Numbers count = numbers_of(file->rows->text);
    const Line *row = variant & COUNTED ? file->rows + 1 : file->rows;
    if ((variant & COUNTED && (row == file->end || count.count != 1)) ||
        (variant & SIZED && board_under_size(file, row).top == row))
        return (Reading){0};
    Board *board = file->boards;
    for (; row < file->end; row = board++->end) {
        *board = variant & SIZED ? board_under_size(file, row) : board_at(file, row);
        board->role = board->top->role != ROLE_NONE ? board->top->role : row->role;
    }
    *board = (Board){0};
    file->board_count = (size_t)(board - file->boards);
    file->count = variant & COUNTED ? count.first : 0;
    shift_captions(file);
    settle_first_label(file);
    pair_by_labels(file);
    Reading reading = {variant, .stands = true};
    for (board = file->boards; board->top; board++) {
        if (board->role == ROLE_GOAL && !board->is_used && !board->fault)
            board->fault = "this goal has no start";
        reading.cases += !board->is_used;
        reading.stands &= board->is_sound && !board->fault;
    }
    return file->count == 0 || reading.cases == file->count ? reading : (Reading){0};
}

/* None if two stand and pair the same grids differently. Over boards that take a line each, a
 * number that counts them is their count. */
static Reading choose_reading(Boards *file)
{
    Reading chosen = {0};
    for (int variant = SIZED | COUNTED; variant >= 0; variant--) {
        const Reading next = read_as(file, variant);
        if (chosen.stands && next.stands && next.cases != chosen.cases && !file->boards->is_line)
            return (Reading){0};
        if (chosen.cases == 0 || (next.stands && !chosen.stands))
            chosen = next;
    }
    return chosen.variant == 0 ? chosen : read_as(file, chosen.variant);
}

/* Making entries. */

/* The first row that has not as many cells as the top one has words, or else the top one. */
static unsigned long line_to_blame(const Board *board)
{
    for (const Line *row = board->top; row < board->end; row++)
        if (row->cells != board->top->words && row->words > 1)
            return row->number;
    return board->top->number;
}

static bool read_start(Boards *file, const Board *start, const Goal *goal, Entry *entry)
{
    if (start->end == start->top + 1)
        return entry_from_line(start->top->text, goal, entry);
    if (entry_from_text(joined(file, start->top, start->end), goal, entry) && start->is_sound)
        return true;
    entry->line = line_to_blame(start);
    return entry->type == ENTRY_PUZZLE && entry_refuse(entry, "these rows are not one board");
}

static bool read_case(Boards *file, const Board *start, Entry *entry)
{
    const Puzzle *puzzle = &entry->puzzle;
    const Board *goal = start->goal;
    const Board *faulty = goal && goal->fault && !start->fault ? goal : start;
    *entry = (Entry){.line = faulty->first->number,
                     .comment = start->first->comment,
                     .name = start->first->label};
    if (faulty->fault)
        return entry_refuse(entry, "%s", faulty->fault);
    if (!goal)
        return read_start(file, start, file->goal, entry) &&
               table_put_in_order(file->header, start->top->text, file->goal, entry);
    Goal read;
    hw_error cause;
    if (goal_parse(joined(file, goal->top, goal->end), &read, &cause) != HW_OK) {
        entry->line = line_to_blame(goal);
        return entry_refuse(entry, "in the goal, %s", cause.message);
    }
    if (!read_start(file, start, &read, entry))
        return false;
    if (goal->role == ROLE_UNKNOWN && named_goal_of(&puzzle->rules, &puzzle->start) &&
        !named_goal_of(&puzzle->rules, &puzzle->goal))
        return entry_refuse(entry, "halfway does not know these labels, and the first board may be "
                                   "the goal; label them \"start:\" and \"goal:\"");
    if (goal->role < ROLE_START && file->count == 0 &&
        (goal->role != ROLE_NONE || goal->top > goal->first))
        error_set(&entry->error, HW_OK,
                  "took the board on line %lu for the goal; if it is another puzzle, put \"Case "
                  "2:\" above it",
                  goal->top->number);
    return !file->goal || entry_from_text(span_of(puzzle_text(puzzle).text), file->goal, entry);
}

/* A row is cut in its middle or, if it has a gap for a blank, at the delimiter or in the column
 * where the widest row is. An arrow between the halves belongs to neither. */
static Span half_of(const Line *row, const Line *widest, bool is_left)
{
    const Span full = (row->words == widest->words ? row : widest)->text;
    Word words[2 * MAX_SIDE];
    const char *middle = words[words_of(full, words, COUNT_OF(words)).count / 2].before.bytes;
    const bool by_fields = strchr(",;\t", *middle);
    size_t at = 0;
    for (const char *same = full.bytes; same <= middle; same++) {
        while (by_fields && *same == *middle && at < row->text.length &&
               row->text.bytes[at] != *middle)
            at++;
        at += same < middle && (!by_fields || *same == *middle);
    }
    Span right = text_from(row->text, row->text.bytes + min_size(at, row->text.length));
    if (is_left)
        return text_before(row->text, right.bytes);
    Word first;
    while (words_of(right, &first, 1).count > 0 && (first.gap == GAP_COLON || *right.bytes == '>'))
        utf8_next(&right);
    return right;
}

/* Returns how many of the two halves are boards. Against a `rival` reading, the rows must also be
 * evenly spaced. */
static int read_side_by_side(Boards *file, bool rival, Entry *entry)
{
    const Numbers size = file->end - file->rows > 2 ? numbers_of(file->rows->text) : (Numbers){0};
    const Line *top = file->rows + (size.count > 0);
    const Line *widest = top;
    for (const Line *row = top + 1; row < file->end; row++) {
        if (row->role != ROLE_NONE || (rival && row->after_gap != top[1].after_gap))
            return 0;
        widest = row->words > widest->words ? row : widest;
    }
    if (file->end - top < MIN_SIDE || file->end - top > MAX_SIDE || !widest->is_row ||
        widest->words < 2 * (size_t)MIN_SIDE)
        return 0;
    const bool goal_first = table_has_goal_first(file->header);
    int boards = 0;
    buffer_truncate(&file->text, 0);
    for (int side = 0; side < 2; side++) {
        buffer_put(&file->text, side == 1 ? ":\n" : "");
        const size_t first = file->text.length;
        for (const Line *row = top; row < file->end; row++) {
            const Span half = half_of(row, widest, side == goal_first);
            buffer_printf(&file->text, "%.*s\n", SPAN_ARGS(half));
        }
        const Span text = buffer_span(&file->text);
        Goal grid;
        boards += goal_parse(text_from(text, text.bytes + first), &grid, NULL) == HW_OK &&
                  (size.count == 0 || is_size_of(size, grid.rules.width, grid.rules.height));
    }
    entry_from_text(buffer_span(&file->text), file->goal, entry);
    return boards;
}

/* True if the file as a whole gives an entry. A half that is no board is mistyped, unless another
 * reading stands. */
static bool read_whole(Boards *file, Entry *entry)
{
    const Reading reading = choose_reading(file);
    const int halves = read_side_by_side(file, reading.stands, entry);
    entry->line = file->rows->number;
    file->next = file->boards + file->board_count;
    if (reading.cases == 0) {
        entry_refuse(entry, "this may be the number of puzzles, or their size; put \"start:\" "
                            "before each start, and \"goal:\" before each goal");
    } else if (reading.stands && halves == 2) {
        entry_refuse(entry, "these grids may stand side by side, or one under the other; put "
                            "\"start:\" above one and \"goal:\" above the other");
    } else if (reading.stands || halves == 0) {
        file->next = file->boards;
        if (file->count == 0)
            return false;
        entry->type = ENTRY_SKIPPED;
        error_set(&entry->error, HW_OK, "took %zu as the number of cases, each a start%s",
                  reading.cases, reading.cases < file->board_count ? " and a goal" : "");
    }
    return true;
}

bool boards_next(Boards *file, Entry *entry)
{
    if (file->end == file->rows)
        return false;
    if (!file->next && read_whole(file, entry))
        return true;
    while (file->next->is_used)
        file->next++;
    if (!file->next->top)
        return false;
    read_case(file, file->next++, entry);
    entry->is_one_of_several = file->count > 0 || file->boards->role != ROLE_NONE;
    return true;
}
