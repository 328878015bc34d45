#include "format/held_lines.h"

/* Whether the labels allow the plain order: a start, and then perhaps its goal. */
static bool may_be_one_puzzle(const Grid *grid)
{
    const size_t starts = grid->role_counts[ROLE_START];
    Rows first;
    if (grid->whole_count > 0 || grid->count > MAX_GRID_ROWS)
        return false;
    /* Of two goals without a start, the first is a title. */
    if (grid->rows[0].role == ROLE_GOAL && (starts > 0 || grid->role_counts[ROLE_GOAL] != 2))
        return grid_find_board(grid, 0, &first) && first.end == grid->count;
    return starts == 0 ||
           (starts == 1 && grid->role_counts[ROLE_GOAL] <= 1 &&
            grid->rows[grid->rows[0].role == ROLE_NONE && grid_stated_count(grid)].role ==
                ROLE_START);
}

/* False, with the entry as it was, if the held lines are better explained as one bad grid. */
static bool begin_counted_boards(HeldLines *held, Entry *entry)
{
    const Grid *grid = &held->grid;
    const uint64_t count = grid_stated_count(grid);
    size_t boards = 0;
    bool all_read = true;
    for (Rows rows = {0, 1}; rows.end < grid->count; boards++)
        all_read = grid_find_board(grid, rows.end, &rows) && all_read;
    if (grid->whole_count == 0 && boards != count && (boards < 2 || !all_read))
        return false;
    held->has_boards = true;
    held->rows_given = 1;
    held->in_pairs = boards == 2 * count;
    entry->line = grid->rows[0].line;
    entry_refuse(entry, "%s is not the number of puzzles: %zu board%s follow%s",
                 word_quoted(span_trim(grid_row_text(grid, 0))).text, boards, plural(boards),
                 boards == 1 ? "s" : "");
    if (boards == count || held->in_pairs) {
        entry->type = ENTRY_SKIPPED;
        error_set(&entry->error, HW_OK, "took %zu as the number of cases, each a start%s",
                  (size_t)count, held->in_pairs ? " and a goal" : "");
    }
    return true;
}

bool held_lines_finish(HeldLines *held, const FileContext *context, Entry *entry)
{
    const Grid *grid = &held->grid;
    if (grid->text.failed) {
        error_no_memory(&entry->error);
        return true;
    }
    if (may_be_one_puzzle(grid) && entry_from_grid(context, grid, entry))
        return true;
    entry->is_lone_grid = false;
    if (!grid_is_labelled(grid) && grid_stated_count(grid) > 0 && begin_counted_boards(held, entry))
        return true;
    if (!grid_is_labelled(grid) || (may_be_one_puzzle(grid) && grid->role_counts[ROLE_GOAL] <= 1)) {
        if (!may_be_one_puzzle(grid))
            entry_from_grid(context, grid, entry);
        return true;
    }
    held->has_boards = true;
    held->rows_given = grid_stated_count(grid) > 0 && grid->rows[0].role == ROLE_NONE;
    return false;
}

static Rows take_board(HeldLines *held)
{
    Rows rows = {held->rows_given, held->rows_given};
    if (rows.first < held->grid.count)
        grid_find_board(&held->grid, rows.first, &rows);
    held->rows_given = rows.end;
    return rows;
}

static Role next_role(const HeldLines *held)
{
    return held->rows_given < held->grid.count ? held->grid.rows[held->rows_given].role : ROLE_NONE;
}

/* A goal goes with the start before it, or if goals come first, with all the starts after it. */
void held_lines_take_puzzle(HeldLines *held, const FileContext *context, Entry *entry)
{
    const Grid *grid = &held->grid;
    const bool goals_lead = held->leading_goal.end > 0;
    if (next_role(held) == ROLE_GOAL) {
        held->leading_goal = take_board(held);
        if (held->leading_goal.first == 0 && !held->has_label_in_a_row &&
            held->rows_given == grid->count) {
            /* Above the only board, the word is a title. */
            entry_from_boards(context, grid, held->leading_goal, (Rows){0, 0}, entry);
        } else if (held->rows_given == grid->count || next_role(held) == ROLE_GOAL) {
            entry->line = grid->rows[held->leading_goal.first].line;
            entry_refuse(entry, "this goal has no start");
        } else {
            entry_from_boards(context, grid, take_board(held), held->leading_goal, entry);
        }
        return;
    }
    const bool is_unlabelled = next_role(held) == ROLE_NONE;
    const Rows board = take_board(held);
    if (is_unlabelled && !goals_lead && next_role(held) == ROLE_START &&
        grid->role_counts[ROLE_START] == 1 && grid->role_counts[ROLE_GOAL] == 0) {
        entry_from_boards(context, grid, take_board(held), board, entry);
        return;
    }
    const bool goal_follows = held->in_pairs || (!goals_lead && next_role(held) == ROLE_GOAL);
    entry_from_boards(context, grid, board, goal_follows ? take_board(held) : held->leading_goal,
                      entry);
}
