#include "screens/editor/editor.h"

#include "app/navigation.h"
#include "game/draft.h"
#include "puzzles/sliding/sliding.h"
#include "puzzles/solitaire/solitaire.h"
#include "screens/editor/editor_view.h"

#include <stdio.h>
#include <string.h>

enum { UNDO_DEPTH = 200 };

typedef struct {
    Pane pane;
    Puzzle *draft; /* retained: as the editor last changed it; all zeros before that */
    Puzzle puzzle;
    int cursor, held; /* places */
    bool dragging;
    DistanceCache *cache;
    Puzzle earlier[UNDO_DEPTH];
    size_t earlier_count;
} EditorPane;

static bool is_sliding(const EditorPane *editor)
{
    return editor->puzzle.rules.type->kind == KIND_SLIDING;
}

static int cell_at(int place)
{
    return place % GOAL_PLACES;
}

static int first_place(int place)
{
    return place - cell_at(place);
}

static Position *board_at(Puzzle *puzzle, int place)
{
    return place < GOAL_PLACES ? &puzzle->start : &puzzle->goal;
}

/* NULL when memory runs out. */
static DistanceCache *distance_cache_of(EditorPane *editor)
{
    if (!editor->cache || !distance_cache_serves(editor->cache, &editor->puzzle)) {
        distance_cache_free(editor->cache);
        editor->cache =
            distance_cache_new(&editor->puzzle.rules, &editor->puzzle.goal, editor->pane.app->pool);
    }
    return editor->cache;
}

static void show(EditorPane *editor, const Puzzle *puzzle)
{
    if (!editor->puzzle.rules.type || !rules_equal(&puzzle->rules, &editor->puzzle.rules))
        for (editor->cursor = 0; puzzle->start.cells[editor->cursor] == EMPTY;)
            editor->cursor++;
    editor->puzzle = *puzzle;
    editor->held = NO_CELL;
}

static void change(EditorPane *editor, const Puzzle *puzzle)
{
    if (editor->earlier_count == UNDO_DEPTH)
        memmove(editor->earlier, editor->earlier + 1, --editor->earlier_count * sizeof *puzzle);
    editor->earlier[editor->earlier_count++] = editor->puzzle;
    show(editor, puzzle);
    *editor->draft = *puzzle;
}

static void undo(EditorPane *editor)
{
    App *app = editor->pane.app;
    if (editor->earlier_count == 0) {
        app_notify(app, plain(INK_TEXT), "There is nothing to undo.");
        return;
    }
    *editor->draft = editor->earlier[--editor->earlier_count];
    show(editor, editor->draft);
}

static void swap(EditorPane *editor, int place, int other)
{
    Puzzle puzzle = editor->puzzle;
    draft_swap(board_at(&puzzle, place), cell_at(place), cell_at(other));
    change(editor, &puzzle);
}

static Contexts contexts(const Pane *pane)
{
    const EditorPane *editor = (const EditorPane *)pane;
    const bool sliding = is_sliding(editor);
    return IN_ANY | IN_COMMANDS | IN_EDITOR | (sliding ? IN_EDITOR_SLIDING : 0) |
           (!sliding || editor->puzzle.rules.cell_count <= 10 ? IN_EDITOR_SMALL : 0) |
           (puzzle_solvable(&editor->puzzle) ? 0 : IN_EDITOR_STUCK);
}

static void tell_status(const EditorPane *editor, Caption *caption)
{
    const Puzzle *puzzle = &editor->puzzle;
    if (editor->held != NO_CELL) {
        caption_status(caption, plain(INK_TEXT),
                       is_sliding(editor) ? "Now choose the tile to swap it with."
                                          : "Now choose the square to put it on.");
    } else if (!puzzle_solvable(puzzle)) {
        const Move fix = draft_fix(puzzle);
        caption_status(caption, bold(INK_WARNING),
                       "Swapping any two tiles makes it solvable. Press f to swap %d and %d.",
                       puzzle->start.cells[fix.from], puzzle->start.cells[fix.to]);
    } else {
        caption_status(caption, plain(INK_TEXT),
                       is_sliding(editor)
                           ? "Swap two tiles on either board: click them, or press Space on each."
                           : "Move a piece on either board: drag it, or press Space on it.");
    }
}

static void draw(Pane *pane, Canvas *canvas, Rect area, Caption *caption)
{
    EditorPane *editor = (EditorPane *)pane;
    const Puzzle *puzzle = &editor->puzzle;
    EditorView view = {puzzle, editor->cursor, editor->held, {.certainty = ADVICE_UNSOLVABLE}};
    if (puzzle_solvable(puzzle))
        view.advice = distance_cache_of(editor) ? distance_cache_look(editor->cache, &puzzle->start)
                                                : (Advice){0};
    editor_view_draw(canvas, area, &view);
    snprintf(caption->title, sizeof caption->title, "Editor");
    snprintf(caption->detail, sizeof caption->detail, "%s", puzzle_text(puzzle).text);
    tell_status(editor, caption);
}

/* The boards stand side by side, so the cursor goes from the edge of one onto the other. */
static void move_cursor(EditorPane *editor, Direction direction)
{
    const Rules *rules = &editor->puzzle.rules;
    const int first = first_place(editor->cursor);
    const int next = rules_neighbour(rules, cell_at(editor->cursor), direction);
    if (next >= 0)
        editor->cursor = first + next;
    else if (editor->held == NO_CELL && direction == (first == 0 ? RIGHT : LEFT))
        editor->cursor += (first == 0 ? 1 : -1) * (GOAL_PLACES - (rules->width - 1));
}

static void grab(EditorPane *editor)
{
    const int place = editor->cursor;
    const bool empty = board_at(&editor->puzzle, place)->cells[cell_at(place)] == EMPTY;
    if (editor->held == place)
        editor->held = NO_CELL;
    else if (editor->held != NO_CELL && first_place(editor->held) == first_place(place) &&
             (is_sliding(editor) || empty))
        swap(editor, editor->held, place);
    else if (is_sliding(editor) || !empty)
        editor->held = place;
    else
        app_notify(editor->pane.app, bold(INK_BAD),
                   "Pick up a piece of this board first, or press its number to bring it here.");
}

static void bring(EditorPane *editor, uint8_t number)
{
    const Position *board = board_at(&editor->puzzle, editor->cursor);
    const uint8_t *found = memchr(board->cells, number, editor->puzzle.rules.cell_count);
    if (!found) {
        app_notify(editor->pane.app, bold(INK_BAD), "There is no %s %d.",
                   is_sliding(editor) ? "tile" : "piece", number);
        return;
    }
    swap(editor, editor->cursor, (int)(found - board->cells));
    /* So that a board can be typed in reading order. */
    if (is_sliding(editor) && cell_at(editor->cursor) + 1 < editor->puzzle.rules.cell_count)
        editor->cursor++;
}

static void reshape(EditorPane *editor, KeyAction command)
{
    const Rules old = editor->puzzle.rules;
    const int step = command.key == '>' || command.key == '+' ? 1 : -1;
    const int width = old.width + (command.action == ACTION_WIDTH ? step : 0);
    const int height = old.height + (command.action == ACTION_HEIGHT ? step : 0);
    if (min_int(width, height) < MIN_SIDE || max_int(width, height) > MAX_SIDE) {
        app_notify(editor->pane.app, bold(INK_BAD), "A side has from %d to %d cells.", MIN_SIDE,
                   MAX_SIDE);
        return;
    }
    Rules rules = sliding_rules((unsigned)width, (unsigned)height);
    if (command.action == ACTION_OTHER_KIND)
        rules = is_sliding(editor) ? solitaire_rules() : sliding_rules(3, 3);
    const Puzzle fresh = draft_fresh(&rules);
    change(editor, &fresh);
}

static void redo_board(EditorPane *editor, bool shuffled)
{
    Puzzle puzzle = editor->puzzle;
    Position *board = board_at(&puzzle, editor->cursor);
    *board = editor->cursor < GOAL_PLACES ? puzzle.goal : puzzle.start;
    while (shuffled && (position_equal(&puzzle.rules, &puzzle.start, &puzzle.goal) ||
                        !puzzle_solvable(&puzzle)))
        draft_shuffle(&puzzle.rules, board, &editor->pane.app->random);
    change(editor, &puzzle);
}

static void play(EditorPane *editor)
{
    App *app = editor->pane.app;
    const Puzzle puzzle = draft_finish(&editor->puzzle);
    if (editor->held != NO_CELL)
        grab(editor);
    else if (!puzzle_solvable(&puzzle))
        app_notify(app, bold(INK_BAD), "This has no solution. Press f to fix it, or w to see why.");
    else if (position_equal(&puzzle.rules, &puzzle.start, &puzzle.goal))
        app_notify(app, bold(INK_BAD), "The start is the goal already. Change it, or press n.");
    else
        app_play(app, &puzzle, NULL);
}

static void act(Pane *pane, KeyAction command)
{
    EditorPane *editor = (EditorPane *)pane;
    const Puzzle puzzle = draft_finish(&editor->puzzle);
    editor->dragging = false;
    switch (command.action) {
    case ACTION_MOVE: move_cursor(editor, key_direction(command.key)); break;
    case ACTION_GRAB: grab(editor); break;
    case ACTION_PICK: bring(editor, (uint8_t)(command.key - '0')); break;
    case ACTION_OTHER_BOARD:
        editor->cursor = (editor->cursor + GOAL_PLACES) % (2 * GOAL_PLACES);
        editor->held = NO_CELL;
        break;
    case ACTION_FIX: swap(editor, draft_fix(&puzzle).from, draft_fix(&puzzle).to); break;
    case ACTION_NEW:
    case ACTION_RESTART: redo_board(editor, command.action == ACTION_NEW); break;
    case ACTION_UNDO: undo(editor); break;
    case ACTION_ACCEPT: play(editor); break;
    case ACTION_WATCH: app_watch(pane->app, &puzzle, NULL, NULL); break;
    default: reshape(editor, command); break;
    }
}

static void point(Pane *pane, EventType type, Hit hit)
{
    EditorPane *editor = (EditorPane *)pane;
    const bool was_dragging = editor->dragging;
    editor->dragging = was_dragging && type == EVENT_DRAG;
    if (type == EVENT_PRESS && hit.kind == HIT_ITEM) {
        editor->cursor = hit.value;
        editor->held = NO_CELL;
    }
    if (hit.kind != HIT_CELL || (type != EVENT_PRESS && !was_dragging))
        return;
    editor->cursor = hit.value;
    if (type == EVENT_PRESS || (type == EVENT_RELEASE && hit.value != editor->held))
        grab(editor);
    if (type == EVENT_PRESS)
        editor->dragging = editor->held == hit.value;
}

static bool work(Pane *pane)
{
    EditorPane *editor = (EditorPane *)pane;
    if (!puzzle_solvable(&editor->puzzle) || !distance_cache_of(editor))
        return false;
    distance_cache_offer(editor->cache, &editor->puzzle.start, true);
    return distance_cache_work(editor->cache, WORK_BUDGET);
}

static const char *about(const Pane *pane)
{
    return is_sliding((const EditorPane *)pane)
               ? "Swap any two tiles, on the start or on the goal. An inversion is a pair of tiles "
                 "in the wrong order, read row by row; their counts decide whether there is a "
                 "solution."
               : "Put the four pieces anywhere, on the start and on the goal. Every goal can be "
                 "reached from every start.";
}

static const Puzzle *shown_puzzle(const Pane *pane)
{
    return &((const EditorPane *)pane)->puzzle;
}

static hw_status open_puzzle(Pane *pane, const Puzzle *puzzle, hw_error *error)
{
    (void)error;
    change((EditorPane *)pane, puzzle);
    return HW_OK;
}

static void release(Pane *pane)
{
    distance_cache_free(((EditorPane *)pane)->cache);
}

Pane *editor_pane_new(App *app, const Puzzle *puzzle)
{
    static const PaneType TYPE = {
        contexts,
        draw,
        act,
        about,
        .point = point,
        .work = work,
        .puzzle = shown_puzzle,
        .open = open_puzzle,
        .release = release,
    };
    Puzzle *draft = app_retained(app, SCREEN_EDITOR, sizeof *draft);
    EditorPane *editor = draft ? pane_new(app, &TYPE, sizeof *editor) : NULL;
    if (!editor)
        return NULL;
    editor->draft = draft;
    const Rules eight = sliding_rules(3, 3);
    const Puzzle last = draft->rules.type ? *draft : draft_fresh(&eight);
    if (puzzle && draft->rules.type)
        editor->earlier[editor->earlier_count++] = last;
    show(editor, puzzle ? puzzle : &last);
    return &editor->pane;
}
