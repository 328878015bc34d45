/* Each tile is brought home by breadth-first search over its cell and the blank's, around the tiles
 * that are already there. The last two of a line must go in together: the first is brought near,
 * and then keeps to the six cells of that corner while the second comes. */
#include "puzzles/sliding/solvers/quick.h"

#include "puzzles/sliding/sliding.h"

#include <string.h>

enum { CORNER_CELLS = 6, NOWHERE = MAX_CELLS, MAX_STATES = CORNER_CELLS * MAX_CELLS * MAX_CELLS };

typedef struct {
    uint8_t blank;
    uint8_t tile;
    uint8_t partner; /* NOWHERE but for the last two */
} Cells;

typedef struct {
    Puzzle *puzzle;
    Path *path;
    BigProgress *progress;
    bool is_row;
    bool from_end; /* the last row or column, not the first */
    int8_t neighbours[MAX_CELLS][DIRECTION_COUNT];
    bool fixed[MAX_CELLS];
    int8_t corner_place[MAX_CELLS + 1]; /* -1 outside the corner */
    uint8_t came[MAX_STATES];           /* the blank's last direction plus one; 0 until reached */
    Cells queue[MAX_STATES];
} Peeler;

static uint8_t cell_at(const Peeler *peeler, int along, int inward)
{
    const Rules *rules = &peeler->puzzle->rules;
    const int depth = peeler->is_row ? rules->height : rules->width;
    const int across = peeler->from_end ? depth - 1 - inward : inward;
    return (uint8_t)(peeler->is_row ? across * rules->width + along
                                    : along * rules->width + across);
}

/* Where the tile that belongs on `home` is now. */
static uint8_t find_tile(const Puzzle *puzzle, uint8_t home)
{
    uint8_t cell = 0;
    while (puzzle->start.cells[cell] != puzzle->goal.cells[home])
        cell++;
    return cell;
}

static uint8_t *came_to(Peeler *peeler, Cells cells)
{
    const int count = peeler->puzzle->rules.cell_count;
    return &peeler->came[(peeler->corner_place[cells.partner] * count + cells.tile) * count +
                         cells.blank];
}

static Cells blank_moved(Cells cells, uint8_t to)
{
    return (Cells){to, cells.tile == to ? cells.blank : cells.tile,
                   cells.partner == to ? cells.blank : cells.partner};
}

static bool play_way_to(Peeler *peeler, Cells cells, Cells start)
{
    Path back = {.memory = peeler->path->memory};
    bool had_memory = true;
    while (had_memory && memcmp(&cells, &start, sizeof cells) != 0) {
        const Direction came = (Direction)(*came_to(peeler, cells) - 1);
        const uint8_t before = (uint8_t)peeler->neighbours[cells.blank][direction_opposite(came)];
        had_memory = path_push(&back, (Move){before, cells.blank});
        cells = blank_moved(cells, before);
    }
    path_reverse(&back);
    had_memory = had_memory && path_append(peeler->path, &back);
    if (had_memory)
        peeler->puzzle->start =
            path_position(&peeler->puzzle->rules, &back, &peeler->puzzle->start, back.length);
    path_free(&back);
    return had_memory;
}

/* Takes the tile from `start.tile` to `target`, or with NOWHERE to any cell of the corner; and its
 * partner to `partner_target`. Two free lines lie behind the line, so there always is a way. */
static bool bring(Peeler *peeler, uint8_t tile, uint8_t target, uint8_t partner,
                  uint8_t partner_target)
{
    const Rules *rules = &peeler->puzzle->rules;
    const Cells start = {sliding_blank(rules, &peeler->puzzle->start), tile, partner};
    const size_t places = partner == NOWHERE ? 1 : CORNER_CELLS;
    memset(peeler->came, 0, places * rules->cell_count * rules->cell_count);
    *came_to(peeler, start) = DIRECTION_COUNT + 1;
    peeler->queue[0] = start;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        const Cells cells = peeler->queue[head];
        if (cells.partner == partner_target &&
            (target == NOWHERE ? peeler->corner_place[cells.tile] >= 0 : cells.tile == target))
            return play_way_to(peeler, cells, start);
        big_progress_note(peeler->progress, 1, tail);
        for (Direction direction = DOWN; direction < DIRECTION_COUNT; direction++) {
            const int8_t to = peeler->neighbours[cells.blank][direction];
            if (to < 0 || peeler->fixed[to])
                continue;
            const Cells next = blank_moved(cells, (uint8_t)to);
            if (peeler->corner_place[next.partner] < 0 || *came_to(peeler, next))
                continue;
            *came_to(peeler, next) = (uint8_t)(direction + 1);
            peeler->queue[tail++] = next;
        }
    }
    return false;
}

static bool fill_line(Peeler *peeler)
{
    const Puzzle *puzzle = peeler->puzzle;
    const int length = peeler->is_row ? puzzle->rules.width : puzzle->rules.height;
    memset(peeler->corner_place, -1, MAX_CELLS);
    for (int place = 0; place < CORNER_CELLS; place++)
        peeler->corner_place[cell_at(peeler, length - 2 + place % 2, place / 2)] = (int8_t)place;
    for (int along = 0; along < length - 2; along++) {
        const uint8_t home = cell_at(peeler, along, 0);
        if (!bring(peeler, find_tile(puzzle, home), home, NOWHERE, NOWHERE))
            return false;
        peeler->fixed[home] = true;
    }
    const uint8_t first = cell_at(peeler, length - 2, 0);
    const uint8_t second = cell_at(peeler, length - 1, 0);
    return bring(peeler, find_tile(puzzle, first), NOWHERE, NOWHERE, NOWHERE) &&
           bring(peeler, find_tile(puzzle, second), second, find_tile(puzzle, first), first);
}

/* Returns the cell that has become the first. */
static uint8_t cut_line(const Peeler *peeler)
{
    const Puzzle whole = *peeler->puzzle;
    const unsigned width = whole.rules.width - (unsigned)!peeler->is_row;
    Puzzle rest = {.rules = sliding_rules(width, whole.rules.height - (unsigned)peeler->is_row)};
    const uint8_t corner = peeler->from_end ? 0 : cell_at(peeler, 0, 1);
    for (unsigned cell = 0; cell < rest.rules.cell_count; cell++) {
        const unsigned old = corner + cell / width * whole.rules.width + cell % width;
        rest.start.cells[cell] = whole.start.cells[old];
        rest.goal.cells[cell] = whole.goal.cells[old];
    }
    *peeler->puzzle = rest;
    return corner;
}

bool peel_line(Puzzle *puzzle, Path *path, uint8_t *corner, BigProgress *progress)
{
    Peeler *peeler = memory_alloc(path->memory, 1, sizeof *peeler);
    if (!peeler)
        return false;
    const Rules *rules = &puzzle->rules;
    const int blank = sliding_blank(rules, &puzzle->goal);
    peeler->puzzle = puzzle;
    peeler->path = path;
    peeler->progress = progress;
    /* One of the shorter sides, and the one further from where the blank must end. */
    peeler->is_row = rules->height >= rules->width;
    peeler->from_end = peeler->is_row ? blank / rules->width < rules->height / 2
                                      : blank % rules->width < rules->width / 2;
    for (int cell = 0; cell < rules->cell_count; cell++)
        for (Direction direction = DOWN; direction < DIRECTION_COUNT; direction++)
            peeler->neighbours[cell][direction] = (int8_t)rules_neighbour(rules, cell, direction);
    const bool had_memory = fill_line(peeler);
    if (had_memory)
        *corner = cut_line(peeler);
    memory_free(path->memory, peeler);
    return had_memory;
}
