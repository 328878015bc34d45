/* The moves of an attempt, each with its exact cost: what the coach and the review show.
 *
 * A game may be very long, and its review is wanted for every frame. So a review keeps what it has
 * looked up. An update looks up only the start and the latest moves, and a job does the rest. */
#ifndef HALFWAY_GAME_REVIEW_H
#define HALFWAY_GAME_REVIEW_H

#include "game/game.h"

typedef struct {
    Advice advice; /* for the position after this many moves */
    Rating rating; /* on the move that was played from there */
} Ply;

/* All zeros is an empty one. */
typedef struct {
    Ply *plies; /* one more than there are moves */
    size_t moves, capacity;
    size_t wasted;   /* moves that did not lead closer */
    size_t unproved; /* moves of which that is not known */
    size_t cost;     /* of the wasted ones together */

    Puzzle puzzle; /* and the moves that the plies belong to: */
    Path path;
    Position *checkpoints; /* the position at regular intervals */
    size_t checkpoint_capacity;
    uint64_t cache_revision;
    size_t next_stale, stale_count; /* the plies that the job has still to look up, in a ring */
} Review;

/* Brings it up to date, but for plies that wait for review_work; false when memory runs out. */
MUST_USE bool review_update(Review *review, Game *game);
void review_free(Review *review);

/* Looks up about `budget` plies for the next update; true if there may be more. */
bool review_work(Review *review, Game *game, size_t budget);

/* Whether a long game's plies are still to be looked up. It is far cheaper than an update. */
bool review_awaits_work(const Review *review, const Game *game);

/* Where the first `moves` of the reviewed moves lead. */
Position review_position(const Review *review, size_t moves);

bool review_is_wasted(const Review *review, size_t move);

/* The first wasted move after `move`, or the last before it; false if there is none. */
bool review_next_wasted(const Review *review, size_t move, bool backward, size_t *found);

typedef struct {
    Move move;
    Rating rating;
} RatedMove;

/* Every legal move from the present position. */
size_t game_rate_moves(Game *game, RatedMove rated[MAX_MOVES]);

/* Which distances a screen shows, beside that of the start. Each includes those before it. */
typedef enum { STUDY_START, STUDY_HERE, STUDY_HISTORY, STUDY_CHOICES } Study;

/* Does about `budget` expansions' worth of work on them; true if there is more. */
bool game_study(Game *game, Study study, size_t budget);

#endif
