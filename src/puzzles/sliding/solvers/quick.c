/* Beam search goes as far as it can. Where it gets stuck, outer lines are put right one by one, and
 * it tries again on the rest; the last few cells are solved exactly. */
#include "puzzles/sliding/solvers/quick.h"

#include "puzzles/sliding/solvers/beam.h"
#include "puzzles/sliding/solvers/conflict_search.h"
#include "puzzles/sliding/solvers/conflicts.h"
#include "puzzles/sliding/solvers/improve.h"

enum { EXACT_CELLS = 9, BEAM_CELLS = 36 };

struct Quick {
    Puzzle rest;     /* what is left to do */
    unsigned corner; /* where that lies on the whole board */
    Rules whole;
    Path path;
    Path leg; /* the latest moves, as made on the rest */
    bool beam_tried;
    Beam *beam;
    ConflictSearch *exact;
    Improver *improver;
    BigProgress progress; /* whose bound says nothing */
};

Quick *quick_new(const Puzzle *puzzle, Memory *memory)
{
    Quick *quick = memory_alloc(memory, 1, sizeof *quick);
    if (quick)
        *quick = (Quick){.rest = *puzzle,
                         .whole = puzzle->rules,
                         .path = {.memory = memory},
                         .leg = {.memory = memory}};
    return quick;
}

void quick_free(Quick *quick)
{
    if (!quick)
        return;
    beam_free(quick->beam);
    conflict_search_free(quick->exact);
    improver_free(quick->improver);
    path_free(&quick->path);
    path_free(&quick->leg);
    memory_free(quick->path.memory, quick);
}

static uint8_t whole_cell(const Quick *quick, unsigned width, unsigned cell)
{
    return (uint8_t)(quick->corner + cell / width * quick->whole.width + cell % width);
}

/* A leg of the path may begin by taking back the last moves of the one before; both are then left
 * out. */
static StepOutcome end_stage(Quick *quick, unsigned width)
{
    Path *path = &quick->path;
    for (size_t i = 0; i < quick->leg.length; i++) {
        const Move move = {whole_cell(quick, width, quick->leg.moves[i].from),
                           whole_cell(quick, width, quick->leg.moves[i].to)};
        if (path->length > 0 && move_equal(move_reversed(move), path->moves[path->length - 1]))
            path->length--;
        else if (!path_push(path, move))
            return STEP_NO_MEMORY;
    }
    quick->leg.length = 0;
    return STEP_GOES_ON;
}

static StepOutcome end_search(Quick *quick, StepOutcome outcome)
{
    if (outcome != STEP_FOUND)
        return outcome;
    beam_free(quick->beam);
    quick->beam = NULL;
    quick->beam_tried = true;
    quick->rest.start =
        path_position(&quick->rest.rules, &quick->leg, &quick->rest.start, quick->leg.length);
    return end_stage(quick, quick->rest.rules.width);
}

static StepOutcome peel(Quick *quick)
{
    const unsigned width = quick->rest.rules.width;
    uint8_t corner;
    if (!peel_line(&quick->rest, &quick->leg, &corner, &quick->progress))
        return STEP_NO_MEMORY;
    const StepOutcome outcome = end_stage(quick, width);
    quick->corner = whole_cell(quick, width, corner);
    quick->beam_tried = quick->rest.rules.cell_count > BEAM_CELLS;
    return outcome;
}

StepOutcome quick_step(Quick *quick, size_t budget)
{
    const Puzzle *rest = &quick->rest;
    Memory *memory = quick->path.memory;
    if (position_equal(&rest->rules, &rest->start, &rest->goal))
        return STEP_FOUND;
    if (rest->rules.cell_count <= EXACT_CELLS) {
        if (!quick->exact && !(quick->exact = conflict_search_new(rest, &quick->progress, memory)))
            return STEP_NO_MEMORY;
        return end_search(quick, conflict_search_step(quick->exact, budget, &quick->leg));
    }
    if (quick->beam_tried)
        return peel(quick);
    if (!quick->beam && !(quick->beam = beam_new(rest, &quick->progress, memory)))
        return STEP_NO_MEMORY;
    return end_search(quick, beam_step(quick->beam, budget, &quick->leg));
}

const Path *quick_path(const Quick *quick)
{
    return &quick->path;
}

bool quick_solve(const Puzzle *puzzle, Path *path)
{
    Quick *quick = quick_new(puzzle, path->memory);
    StepOutcome outcome = quick ? STEP_GOES_ON : STEP_NO_MEMORY;
    while (outcome == STEP_GOES_ON)
        outcome = quick_step(quick, SIZE_MAX);
    const bool solved = outcome == STEP_FOUND && path_append(path, &quick->path);
    quick_free(quick);
    return solved;
}

/* The same, run as a search. */

static bool begin_quick(Search *search)
{
    Quick **quick = search->state;
    Conflicts conflicts;
    conflicts_init(&conflicts, &search->puzzle.rules, &search->puzzle.goal);
    search->result.bound = conflicts_estimate(&conflicts, &search->puzzle.start);
    *quick = quick_new(&search->puzzle, &search->memory);
    return *quick;
}

static StepOutcome improve(Search *search, Quick *quick, size_t budget)
{
    if (quick->path.length <= search->result.bound || quick->whole.cell_count <= EXACT_CELLS)
        return STEP_FOUND;
    if (!quick->improver)
        quick->improver = improver_new(&search->puzzle, quick->path.length, IMPROVE_WORK,
                                       &quick->progress, &search->memory);
    return quick->improver ? improver_step(quick->improver, budget, &quick->path) : STEP_NO_MEMORY;
}

static bool step_quick(Search *search, size_t budget)
{
    Quick *quick = *(Quick **)search->state;
    SearchResult *result = &search->result;
    StepOutcome outcome = quick_step(quick, budget);
    if (outcome == STEP_FOUND && search->options.improves)
        outcome = improve(search, quick, budget);
    result->expanded = quick->progress.expanded;
    result->stored = quick->progress.most_held;
    if (outcome != STEP_FOUND)
        return outcome == STEP_GOES_ON;
    result->meeting = quick->path.length;
    search_conclude(search, HW_OK);
    return path_append(&result->path, &quick->path);
}

static void release_quick(Search *search)
{
    quick_free(*(Quick **)search->state);
}

const SearchMethod QUICK = {sizeof(Quick *), begin_quick, step_quick, release_quick};
