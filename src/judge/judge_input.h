/* Reading a judge's input, a batch of cases at a time. */
#ifndef HALFWAY_JUDGE_JUDGE_INPUT_H
#define HALFWAY_JUDGE_JUDGE_INPUT_H

#include "format/stream.h"
#include "judge/judge.h"

/* Set the first two, and leave the rest zero. */
typedef struct {
    const JudgeFormat *format;
    Stream *stream;
    bool begun, ended;
    uint64_t promised; /* by the count, if the format has one */
    uint64_t cases;    /* read so far */
    unsigned long last_line;
    /* Once it has ended, why. Tokens cannot be trusted after a bad one, so the first fault ends it.
     */
    hw_error error;
} JudgeInput;

/* False when there are no more cases. A batch ends early rather than wait for input. */
bool judge_input_next(JudgeInput *input, JudgeBatch *batch);

#endif
