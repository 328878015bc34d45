/* Puzzles on big boards that solve has read and not yet answered. They are searched on all
 * processors, and answered in order. */
#ifndef HALFWAY_CLI_QUEUE_H
#define HALFWAY_CLI_QUEUE_H

#include "cli/answer.h"
#include "cli/progress.h"
#include "search/batch.h"

/* Enough that one hard puzzle at the front leaves the other threads something to do. */
enum { QUEUE_SIZE = 512 };

typedef struct {
    SourceLine source;
    Millis spent;
    bool after_gap; /* an empty line comes before its answer */
} Waiting;

/* It begins as zeros, but for `style` and `progress`. */
typedef struct {
    const AnswerStyle *style;
    Progress progress;
    BatchItem items[QUEUE_SIZE];
    Waiting waiting[QUEUE_SIZE];
    size_t count;
    ExitStatus status; /* the highest of its answers' */
} Queue;

/* False if the puzzle is not one for the queue, or there is no memory for it. */
bool queue_add(Queue *queue, const Puzzle *puzzle, SourceLine source, bool after_gap);

/* Answers all that are waiting. */
void queue_drain(Queue *queue);

#endif
