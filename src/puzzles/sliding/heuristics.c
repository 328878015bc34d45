#include "puzzles/sliding/heuristics.h"

#include "puzzles/sliding/sliding.h"

#include <stdlib.h>
#include <string.h>

/* By tile, its cell in the goal. */
typedef struct {
    uint8_t of[MAX_CELLS];
} Homes;

static Homes homes_in(const Rules *rules, const Position *goal)
{
    Homes homes = {{0}};
    for (uint8_t cell = 0; cell < rules->cell_count; cell++)
        homes.of[goal->cells[cell]] = cell;
    return homes;
}

static unsigned manhattan_distance(const Rules *rules, const Position *position,
                                   const Position *goal)
{
    const Homes homes = homes_in(rules, goal);
    const int width = rules->width;
    int distance = 0;
    for (int cell = 0; cell < rules->cell_count; cell++) {
        const int home = homes.of[position->cells[cell]];
        if (position->cells[cell] != EMPTY)
            distance += abs(cell / width - home / width) + abs(cell % width - home % width);
    }
    return (unsigned)distance;
}

static int manhattan_change(const Rules *rules, const KeyWord *before, const KeyWord *after,
                            const Position *goal)
{
    uint8_t tile;
    const Move move = sliding_move_between(rules, before, after, &tile);
    const int home =
        (int)((const uint8_t *)memchr(goal->cells, tile, rules->cell_count) - goal->cells);
    const int width = rules->width;
    if (abs(move.from - move.to) == 1)
        return abs(move.to % width - home % width) - abs(move.from % width - home % width);
    return abs(move.to / width - home / width) - abs(move.from / width - home / width);
}

static unsigned misplaced_tiles(const Rules *rules, const Position *position, const Position *goal)
{
    unsigned count = 0;
    for (size_t cell = 0; cell < rules->cell_count; cell++)
        count += position->cells[cell] != EMPTY && position->cells[cell] != goal->cells[cell];
    return count;
}

/* A row or a column. */
typedef struct {
    int first, stride, length;
} Line;

/* Tiles cannot pass each other within a line. Of those that are in their own line, all but a
 * longest increasing subsequence must leave it and come back. */
static unsigned tiles_that_must_leave(const Position *position, const Homes *homes, Line line)
{
    int least_ends[MAX_SIDE]; /* of the increasing subsequences of each length */
    unsigned longest = 0;
    unsigned own = 0;
    for (int i = 0; i < line.length; i++) {
        const uint8_t tile = position->cells[line.first + i * line.stride];
        const int offset = homes->of[tile] - line.first;
        if (tile == EMPTY || offset < 0 || offset % line.stride != 0 ||
            offset / line.stride >= line.length)
            continue;
        unsigned length = 0;
        while (length < longest && least_ends[length] < offset)
            length++;
        least_ends[length] = offset;
        longest += length == longest;
        own++;
    }
    return own - longest;
}

/* Each tile that must leave its line makes two moves that the Manhattan distance does not count. */
static unsigned linear_conflicts(const Rules *rules, const Position *position, const Position *goal)
{
    const Homes homes = homes_in(rules, goal);
    const unsigned distance = manhattan_distance(rules, position, goal);
    const int width = rules->width;
    unsigned leaving = 0;
    for (int row = 0; row < rules->height; row++)
        leaving += tiles_that_must_leave(position, &homes, (Line){row * width, 1, width});
    for (int column = 0; column < width; column++)
        leaving += tiles_that_must_leave(position, &homes, (Line){column, width, rules->height});
    return distance + 2 * leaving;
}

const Heuristic SLIDING_HEURISTICS[] = {
    {"manhattan", manhattan_distance, manhattan_change},
    {"misplaced", .estimate = misplaced_tiles},
    {"conflicts", .estimate = linear_conflicts},
    {0},
};
