/* Dealing random puzzles from a seed. They are solvable, and already solved only when the distance
 * asked for is 0 alone. Unless they are scrambled, they are uniform among those that fit. A seed
 * gives the same puzzles however the job is stepped. method.h has what a puzzle may add. */
#ifndef HALFWAY_DEAL_DEAL_H
#define HALFWAY_DEAL_DEAL_H

#include "base/error.h"
#include "base/memory.h"
#include "rules/rules.h"
#include "search/table_pool.h"

typedef enum {
    DIFFICULTY_DEFAULT, /* any distance, unless the puzzle has usual ones */
    DIFFICULTY_EASY,
    DIFFICULTY_MEDIUM,
    DIFFICULTY_HARD,
    DIFFICULTY_HARDEST,
    DIFFICULTY_RANGE,
    DIFFICULTY_JUDGE_MIX, /* for a judge who asks "within N moves?": every other case is YES */
} Difficulty;

typedef enum {
    GOAL_DEFAULT, /* the puzzle's default goal or, if it has none, a random one */
    GOAL_SPIRAL,
    GOAL_RANDOM,
    GOAL_GIVEN,
} GoalChoice;

/* With only the rules set, this is the default deal. */
typedef struct {
    Rules rules;
    Difficulty difficulty;
    unsigned nearest, farthest; /* for DIFFICULTY_RANGE */
    GoalChoice goal_choice;
    Position goal;  /* for GOAL_GIVEN */
    unsigned jumps; /* if given, the least number of moves that jumping must save */
    bool jumps_given;
    /* For a player who has no seed to keep to: unless the distance is a number, jumps save moves,
     * and a hard level has the least distance that its puzzle sets. */
    bool challenging;
} DealSpec;

/* The type of position_parse, which knows every puzzle and so lies in a later layer. */
typedef hw_status PositionParser(Span text, Rules *rules, Position *position, hw_error *error);

/* These read --distance (N, LOW-HIGH, easy, medium, hard, hardest) and --goal (a position, spiral,
 * random) into a spec whose rules are set. An error leaves the spec as it was. */
MUST_USE hw_status deal_parse_distance(Span text, DealSpec *spec, hw_error *error);
MUST_USE hw_status deal_parse_goal(Span text, PositionParser *parse, DealSpec *spec,
                                   hw_error *error);

/* "easy" to "hardest"; "" for the others. */
const char *difficulty_name(Difficulty difficulty);

/* The distances that a spec asks for. False where it asks for any or for the greatest, where a
 * level is a scramble, and where they are known only after a flood. */
bool deal_distances(const DealSpec *spec, unsigned *nearest, unsigned *farthest);

/* Whether the spec's level is a number of random moves rather than a distance, and how many. */
bool deal_is_scrambled(const DealSpec *spec);
unsigned deal_scramble_length(const DealSpec *spec);

/* The distance that a challenging deal of this level is proved to have at least; 0 for none. */
unsigned deal_least_distance(const DealSpec *spec);

/* Whether the puzzle has jumps, and the moves that it takes without them; 0 if it has none. */
bool deal_offers_jumps(const Rules *rules);
unsigned deal_walking_distance(const Puzzle *puzzle);

/* Whether DIFFICULTY_DEFAULT keeps to some distances, rather than dealing any puzzle. */
bool deal_has_default_distances(const Rules *rules);

/* Whether such goals can be dealt. GOAL_DEFAULT is not offered where it only means a random one. */
bool deal_offers_goal(const Rules *rules, GoalChoice choice);

/* A job that deals one puzzle after another from a seed. */
typedef struct Dealer Dealer;

MUST_USE Dealer *dealer_new(const DealSpec *spec, uint64_t seed);
void dealer_free(Dealer *dealer);

/* Has it use these tables, which must outlast it, rather than build its own. If the pool has
 * a cache, step the dealer to the end before taking a puzzle. */
void dealer_share_pool(Dealer *dealer, TablePool *pool);

/* Does about `budget` expansions' worth of work; true once dealer_take will answer at once. */
bool dealer_step(Dealer *dealer, size_t budget);

/* The next puzzle, or why there is none: HW_BAD_INPUT for a distance that does not exist, and
 * HW_GAVE_UP for one that is too hard to find on a large board. It first does the work left. */
MUST_USE hw_status dealer_take(Dealer *dealer, Puzzle *puzzle, hw_error *error);

/* A seed's first puzzle. */
MUST_USE hw_status deal_one(const DealSpec *spec, uint64_t seed, Puzzle *puzzle, hw_error *error);

/* The medium puzzle of a date, the same for everyone. Months and days count from 1. */
MUST_USE hw_status deal_daily(const Rules *rules, unsigned year, unsigned month, unsigned day,
                              Puzzle *puzzle, hw_error *error);

#endif
