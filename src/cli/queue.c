#include "cli/queue.h"

#include "cli/clock.h"
#include "cli/tables.h"

#include <string.h>

/* Each thread's work between two looks at the clock: about a hundredth of a second. */
enum { ROUND_BUDGET = 300000 };

static void answer_finished(Queue *queue)
{
    size_t done = 0;
    for (; done < queue->count && search_result(queue->items[done].search)->finished; done++) {
        Search *search = queue->items[done].search;
        const Waiting *waiting = &queue->waiting[done];
        if (output_is_sound()) {
            if (waiting->after_gap)
                output_write(span_of("\n"));
            const hw_status status = answer_print_found(search_puzzle(search), search, queue->style,
                                                        waiting->source, waiting->spent);
            queue->status = status_highest(queue->status, status_of(status));
        }
        search_free(search);
    }
    queue->count -= done;
    memmove(queue->items, queue->items + done, queue->count * sizeof *queue->items);
    memmove(queue->waiting, queue->waiting + done, queue->count * sizeof *queue->waiting);
}

static void run_round(Queue *queue)
{
    const Millis began = clock_now();
    const Millis timeout = queue->style->plan.timeout;
    batch_step(queue->items, queue->count, tables_threads(), ROUND_BUDGET);
    const bool building = tables_attend();
    const Millis elapsed = clock_now() - began;
    for (size_t i = 0; i < queue->count; i++) {
        Waiting *waiting = &queue->waiting[i];
        waiting->spent += queue->items[i].worked ? elapsed : 0;
        if ((timeout > 0 && waiting->spent >= timeout) || !output_is_sound())
            search_give_up(queue->items[i].search);
    }
    answer_finished(queue);
    if (queue->count > 0 && !building && progress_is_due(&queue->progress))
        search_report_progress(queue->items[0].search, queue->waiting[0].source.line);
}

bool queue_add(Queue *queue, const Puzzle *puzzle, SourceLine source, bool after_gap)
{
    SearchOptions options = queue->style->plan.options;
    if (!search_take_tables(puzzle, &options))
        return false;
    while (queue->count == QUEUE_SIZE)
        run_round(queue);
    Search *search = search_new(puzzle, &options);
    if (!search)
        return false;
    queue->items[queue->count] = (BatchItem){search, false};
    queue->waiting[queue->count++] = (Waiting){source, 0, after_gap};
    return true;
}

void queue_drain(Queue *queue)
{
    while (queue->count > 0)
        run_round(queue);
}
