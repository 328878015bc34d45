/* The puzzle that a command line is about. A function here that fails has said why, unless it
 * takes an error. */
#ifndef HALFWAY_CLI_SUBJECT_H
#define HALFWAY_CLI_SUBJECT_H

#include "cli/arguments.h"
#include "cli/report.h"
#include "deal/deal.h"
#include "puzzles/notation.h"

typedef struct {
    Puzzle puzzle;
    bool goal_assumed;
    bool dealt;
    DealSpec deal; /* if it was dealt */
} Subject;

/* --goal, as a position: sets the puzzle's rules and its goal. */
MUST_USE hw_status subject_parse_goal(const Arguments *arguments, Puzzle *puzzle, hw_error *error);

/* PUZZLE: all the operands, read as one text, and perhaps --goal. */
MUST_USE hw_status subject_parse_puzzle(const Arguments *arguments, Subject *subject,
                                        hw_error *error);
MUST_USE ExitStatus subject_read_puzzle(const Arguments *arguments, Subject *subject);

/* KIND with --distance and --goal. `usual` serves if neither KIND nor the goal gives the rules. */
MUST_USE bool subject_read_deal(const Arguments *arguments, const Rules *usual, DealSpec *deal);

/* --seed, or else a new one. */
MUST_USE bool subject_read_seed(const Arguments *arguments, uint64_t *seed);

/* WHAT: a PUZZLE, or a KIND to deal from `seed`. */
MUST_USE ExitStatus subject_read(const Arguments *arguments, uint64_t seed, Subject *subject);

/* --moves. The caller frees `text`, and after success the moves' `legal`. */
MUST_USE ExitStatus subject_read_moves(const Arguments *arguments, const Puzzle *puzzle,
                                       Buffer *text, MoveString *moves);

#endif
