#include "judge/answer_key.h"

/* A key is kept whole, so endless input must end somewhere. */
enum { MAX_KEY_CASES = 1000000 };

static bool keep_batch(AnswerKey *key, const JudgeBatch *batch)
{
    KeyCase *cases =
        memory_reserve(NULL, key->cases, &key->capacity, key->count + batch->count, sizeof *cases);
    if (!cases)
        return false;
    key->cases = cases;
    for (size_t i = 0; i < batch->count; i++)
        cases[key->count++] =
            (KeyCase){batch->boards[i], batch->paths[i], batch->placements[i], batch->within[i]};
    return true;
}

hw_status answer_key_read(AnswerKey *key, JudgeInput *input, Algorithm algorithm, hw_error *error)
{
    key->format = input->format;
    JudgeBatch batch = {0};
    JudgeSolver solver;
    hw_status status = judge_solver_begin(&solver, algorithm) ? HW_OK : error_no_memory(error);
    while (status == HW_OK && judge_input_next(input, &batch)) {
        status = key->count + batch.count > MAX_KEY_CASES
                     ? error_set(error, HW_BAD_INPUT, "at most %s cases can be marked at once",
                                 text_grouped(MAX_KEY_CASES).text)
                     : judge_batch_answer(&batch, &solver, error);
        if (status == HW_OK && !keep_batch(key, &batch))
            status = error_no_memory(error);
    }
    judge_solver_free(&solver);
    if (status != HW_OK)
        return status;
    if (error)
        *error = input->error;
    return input->error.status;
}

void answer_key_free(AnswerKey *key)
{
    memory_free(NULL, key->cases);
    *key = (AnswerKey){0};
}

Puzzle answer_key_puzzle(const AnswerKey *key, size_t index)
{
    const KeyCase *asked = &key->cases[index];
    return key->format->problem == PROBLEM_SOLITAIRE ? solitaire_case_puzzle(&asked->placements)
                                                     : eight_case_puzzle(&asked->boards);
}
