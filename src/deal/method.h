/* What a way of dealing implements, and what it may use of the dealer that runs it. */
#ifndef HALFWAY_DEAL_METHOD_H
#define HALFWAY_DEAL_METHOD_H

#include "base/random.h"
#include "deal/deal.h"

enum { SOLITAIRE_DIAMETER = 27 };

typedef struct {
    size_t state_size; /* of Dealer.state, which starts zeroed and lasts from puzzle to puzzle */
    /* True once Dealer.puzzle is dealt or Dealer.error is set. */
    bool (*step)(Dealer *dealer, size_t budget);
    void (*release)(Dealer *dealer);
} DealMethod;

struct Dealer {
    DealSpec spec; /* whose goal choice is GOAL_RANDOM or GOAL_GIVEN by now */
    const DealMethod *method;
    void *state;
    Memory memory;
    TablePool *pool; /* NULL unless one is shared */
    Random random;
    unsigned nearest, farthest; /* for the puzzle under way */
    Puzzle puzzle;
    hw_error error;
    uint64_t taken;
    bool yes_first; /* in the judge's mix, of the present two cases */
    enum { DEAL_IDLE, DEAL_UNDER_WAY, DEAL_READY } stage;
};

/* What a puzzle may add to the generic dealing. Any member may be left out. */
typedef struct PuzzleDealing {
    bool random_goals; /* whether its methods deal GOAL_RANDOM */
    /* The goal for GOAL_DEFAULT or GOAL_SPIRAL; false if it has no such goal. */
    bool (*named_goal)(const Rules *rules, GoalChoice choice, Position *goal);
} PuzzleDealing;

/* Both set the error and return true, so that a step can end with them. */
bool dealer_lacks_memory(Dealer *dealer);
bool dealer_lacks_distance(Dealer *dealer, unsigned greatest);

/* Uniform over the sliding boards that have the blank on that cell. */
Position dealer_random_tiles(Dealer *dealer, unsigned blank);

/* Sets a sliding puzzle's goal, and a start that is uniform over those that can reach it. */
void dealer_shuffle(Dealer *dealer);

extern const DealMethod DEAL_SHUFFLED;  /* sliding boards, with no distance asked for */
extern const DealMethod DEAL_BY_LAYERS; /* up to ten cells, and Solitaire with a given goal */
extern const DealMethod DEAL_BY_WALKS;  /* larger sliding boards */
extern const DealMethod DEAL_PAIRS;     /* Solitaire with a random goal */
extern const DealMethod DEAL_FAR_PAIRS; /* the same, from FAR_DISTANCE on */

enum { FAR_DISTANCE = 26 };

#endif
