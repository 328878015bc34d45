/* What the methods that deal sliding boards share. */
#ifndef HALFWAY_PUZZLES_SLIDING_DEALING_H
#define HALFWAY_PUZZLES_SLIDING_DEALING_H

#include "deal/method.h"

/* Uniform over the boards that have the blank on that cell. */
Position dealer_random_tiles(Dealer *dealer, unsigned blank);

/* Sets the puzzle's goal, and a start that is uniform over those that can reach it. */
void dealer_shuffle(Dealer *dealer);

/* The same for the goal that the puzzle has. */
void dealer_shuffle_start(Dealer *dealer);

unsigned sliding_least_distance(const DealSpec *spec); /* see deal_least_distance */

extern const DealMethod DEAL_BY_WALKS;
extern const DealMethod DEAL_FAR_BOARDS; /* where there is a least distance */

#endif
