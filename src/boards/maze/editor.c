/* Drawing a maze: walls are painted and rubbed out, and S and G are carried, by the mouse or by a
 * cursor. The draft is a valid maze after every step, so that the search can follow each one. */
#include "boards/maze/picture.h"
#include "boards/maze/ui.h"

#include <stdio.h>
#include <stdlib.h>

/* What the cursor does to the squares that it enters. */
enum { TOOL_NONE, TOOL_WALL, TOOL_FLOOR };

static int first_cursor(const Puzzle *puzzle)
{
    return maze_square(&puzzle->start);
}

/* NULL if the square has neither S nor G. */
static Position *end_on(Puzzle *puzzle, int square)
{
    if (square == maze_square(&puzzle->start))
        return &puzzle->start;
    return square == maze_square(&puzzle->goal) ? &puzzle->goal : NULL;
}

/* What is carried waits on its last free square while the cursor crosses a wall. */
static bool enter(Draft *draft, int square)
{
    Rules *rules = &draft->puzzle.rules;
    const bool wall = maze_is_wall(rules, square);
    draft->cursor = square;
    if (end_on(&draft->puzzle, square))
        return false;
    Position *carried = draft->held != NO_CELL ? end_on(&draft->puzzle, draft->held) : NULL;
    if (carried && !wall) {
        *carried = maze_position(square);
        draft->held = square;
        return true;
    }
    if (draft->tool == TOOL_NONE || wall == (draft->tool == TOOL_WALL))
        return false;
    maze_set_wall(rules, square, !wall);
    return true;
}

static void let_go(Draft *draft)
{
    draft->held = NO_CELL;
    draft->tool = TOOL_NONE;
}

/* Picks up S or G, or else takes the tool that changes the cursor's square. */
static bool take_hold(Draft *draft)
{
    let_go(draft);
    if (end_on(&draft->puzzle, draft->cursor))
        draft->held = draft->cursor;
    else
        draft->tool = maze_is_wall(&draft->puzzle.rules, draft->cursor) ? TOOL_FLOOR : TOOL_WALL;
    return enter(draft, draft->cursor);
}

/* A quick drag skips squares. The line between has no diagonal gap for a walker to slip through. */
static bool drag_to(Draft *draft, int target)
{
    const int width = draft->puzzle.rules.width;
    const int across = target % width - draft->cursor % width;
    const int down = target / width - draft->cursor / width;
    bool changed = false;
    for (int x = 0, y = 0; draft->cursor != target;) {
        const bool sideways = (2 * x + 1) * abs(down) < (2 * y + 1) * abs(across);
        x += sideways;
        y += !sideways;
        const int step = sideways ? across / abs(across) : (down > 0 ? width : -width);
        changed |= enter(draft, draft->cursor + step);
    }
    return changed;
}

static EditResult point(Draft *draft, PointerPhase phase, Hit hit)
{
    EditResult result = {0};
    if (phase == POINTER_RELEASE && draft->dragging) {
        let_go(draft);
        draft->dragging = false;
    }
    if (hit.kind != HIT_CELL || hit.value % SMALL_SQUARE >= draft->puzzle.rules.cell_count)
        return result;
    if (phase == POINTER_PRESS) {
        draft->cursor = hit.value % SMALL_SQUARE;
        draft->dragging = hit.value < SMALL_SQUARE;
        result.changed = draft->dragging && take_hold(draft);
    } else if (draft->dragging && hit.value < SMALL_SQUARE) {
        result.changed = drag_to(draft, hit.value);
    }
    return result;
}

/* The same square in a maze of another width. */
static int square_in(const Rules *rules, const Rules *old, int square)
{
    return maze_offset(rules, 0, square / old->width, square % old->width);
}

/* Grows or shrinks at the right and at the bottom, and keeps the walls. */
static EditResult reshape(Draft *draft, bool diagonals, int width, int height)
{
    const Rules *old = &draft->puzzle.rules;
    EditResult result = {0};
    if (width > MAZE_MAX_WIDTH || height > MAZE_MAX_HEIGHT) {
        snprintf(result.refusal, sizeof result.refusal,
                 "A maze has at most %d columns and %d rows.", MAZE_MAX_WIDTH, MAZE_MAX_HEIGHT);
        return result;
    }
    Rules rules = maze_rules(diagonals, (unsigned)width, (unsigned)height);
    const int start = width > 0 ? square_in(&rules, old, maze_square(&draft->puzzle.start)) : -1;
    const int goal = width > 0 ? square_in(&rules, old, maze_square(&draft->puzzle.goal)) : -1;
    if (start < 0 || goal < 0)
        return (EditResult){.refusal = "That would cut off S or G. Move it first."};
    for (int square = 0; square < rules.cell_count; square++) {
        const int former = square_in(old, &rules, square);
        maze_set_wall(&rules, square, former >= 0 && maze_is_wall(old, former));
    }
    draft->cursor = min_int(draft->cursor / old->width, height - 1) * width +
                    min_int(draft->cursor % old->width, width - 1);
    draft->puzzle = (Puzzle){rules, maze_position(start), maze_position(goal)};
    return (EditResult){.changed = true};
}

static EditResult press_key(Draft *draft, uint32_t key)
{
    Puzzle *puzzle = &draft->puzzle;
    Rules *rules = &puzzle->rules;
    if (key_is_arrow(key)) {
        const int next = rules_neighbour(rules, draft->cursor, key_direction(key));
        return (EditResult){.changed = next >= 0 && enter(draft, next)};
    }
    const bool was_holding = draft->held != NO_CELL || draft->tool != TOOL_NONE;
    const bool diagonals = maze_has_diagonals(rules);
    let_go(draft);
    switch (key) {
    case ' ':
    case 'w': {
        const bool changed = !was_holding && take_hold(draft);
        if (key == ' ')
            draft->tool = TOOL_NONE;
        return (EditResult){.changed = changed};
    }
    case KEYCODE_TAB:
        draft->cursor =
            maze_square(draft->cursor == first_cursor(puzzle) ? &puzzle->goal : &puzzle->start);
        return (EditResult){0};
    case 'c':
        *rules = maze_rules(diagonals, rules->width, rules->height);
        return (EditResult){.changed = true};
    default:
        return reshape(draft, diagonals != (key == '/'), rules->width + (key == '>') - (key == '<'),
                       rules->height + (key == '+') - (key == '-'));
    }
}

static void prompt(const Draft *draft, Buffer *out)
{
    if (draft->dragging)
        return;
    if (draft->held != NO_CELL)
        buffer_printf(out, "The arrows carry %c. Space puts it down.",
                      draft->held == first_cursor(&draft->puzzle) ? 'S' : 'G');
    else if (draft->tool != TOOL_NONE)
        buffer_printf(out, "The arrows %s. Space ends the line.",
                      draft->tool == TOOL_WALL ? "draw a wall" : "rub out walls");
}

static const BoardKey KEYS[] = {
    {{ARROW_KEYS}, "move", "move the cursor", .rank = BAR_MIDDLE},
    {{' '}, "wall/lift", "wall or floor; lift S or G", .rank = BAR_HIGH},
    {{'w'}, "line", "draw or rub out a line", .rank = BAR_MIDDLE},
    {{KEYCODE_TAB}, "S/G", "go to S, or to G", .rank = BAR_IF_WIDE},
    {{'c'}, "clear", "take away all the walls", .rank = BAR_LOW},
    {{'/'}, "diagonals", "diagonal moves, or none", .rank = BAR_LOW},
    {{'<', '>'}, "width", "fewer or more columns", .rank = BAR_IF_WIDE},
    {{'-', '+'}, "height", "fewer or more rows", .rank = BAR_IF_WIDE},
    {.keys = {0}},
};

const PuzzleEditor MAZE_EDITOR = {
    .about =
        "Drag over the floor to draw walls, or from a wall to rub them out. Drag S or G to move "
        "it. The search is run again after every change, and shown at its end.",
    .keys = KEYS,
    .first_cursor = first_cursor,
    .prompt = prompt,
    .press_key = press_key,
    .point = point,
};
