/* All the cases of a judge's input with their true answers, to mark outputs against. */
#ifndef HALFWAY_JUDGE_ANSWER_KEY_H
#define HALFWAY_JUDGE_ANSWER_KEY_H

#include "judge/judge_input.h"

/* The first two for a board, or the others for Solitaire. */
typedef struct {
    EightCase boards;
    EightAnswer path;
    SolitaireCase placements;
    bool within;
} KeyCase;

/* All zeros is an empty key. */
typedef struct {
    const JudgeFormat *format;
    KeyCase *cases;
    size_t count, capacity;
} AnswerKey;

MUST_USE hw_status answer_key_read(AnswerKey *key, JudgeInput *input, Algorithm algorithm,
                                   hw_error *error);
void answer_key_free(AnswerKey *key);
Puzzle answer_key_puzzle(const AnswerKey *key, size_t index);

#endif
