/* What the dealer knows of sliding boards. */
#include "deal/method.h"
#include "puzzles/sliding/sliding.h"

/* The tiles run clockwise from the top left, and the blank comes last. */
static Position spiral_goal(const Rules *rules)
{
    static const Direction CLOCKWISE[] = {RIGHT, DOWN, LEFT, UP};
    Position goal = {{EMPTY}};
    int cell = 0;
    size_t turns = 0;
    for (uint8_t tile = 1; tile < rules->cell_count; tile++) {
        goal.cells[cell] = tile;
        int next;
        while ((next = rules_neighbour(rules, cell, CLOCKWISE[turns % DIRECTION_COUNT])) < 0 ||
               goal.cells[next] != EMPTY)
            turns++;
        cell = next;
    }
    return goal;
}

static bool named_goal(const Rules *rules, GoalChoice choice, Position *goal)
{
    *goal = choice == GOAL_SPIRAL ? spiral_goal(rules) : sliding_usual_goal(rules);
    return true;
}

const PuzzleDealing SLIDING_DEALING = {.random_goals = true, .named_goal = named_goal};
