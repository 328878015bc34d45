/* Distances to one goal for many positions at once, as the coach and the review need them.
 *
 * Where positions have no rank, the oracle works on one at a time. A survey remembers what it said
 * about each, and shares its work out among those that are wanted. */
#ifndef HALFWAY_GAME_SURVEY_H
#define HALFWAY_GAME_SURVEY_H

#include "game/oracle.h"

typedef struct Survey Survey;

/* `bank` may be NULL: see oracle_share_bank. */
MUST_USE Survey *survey_new(const Rules *rules, const Position *goal, PatternBank *bank);
void survey_free(Survey *survey);
bool survey_serves(const Survey *survey, const Puzzle *puzzle);

/* What is known by now. It never disturbs the work, so drawing may ask about any number. */
Advice survey_look(const Survey *survey, const Position *position);

/* Turns the work to this position, and says what the oracle knows at once. */
Advice survey_ask(Survey *survey, const Position *position);

/* What is asked of the oracle directly is not among the readings. */
Oracle *survey_oracle(const Survey *survey);

/* A round of work: offer the positions that are wanted, the most urgent first, and then do about
 * `budget` expansions' worth for the one that has had least. Only an `essential` position gets
 * work without end. survey_work returns true if there may be more to learn. */
void survey_offer(Survey *survey, const Position *position, bool essential);
bool survey_work(Survey *survey, size_t budget);

/* What a move did to the distance. */
typedef enum { RATING_UNPROVED, RATING_CLOSER, RATING_LEVEL, RATING_FARTHER } Rating;

Rating rating_of(Advice before, Advice after);

/* The moves that it adds to the game: 0, 1 or 2. */
unsigned rating_cost(Rating rating);

#endif
