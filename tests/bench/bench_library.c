/* Later calls through one hw_solver on seeded random 4×4 boards, against halfway solve with a
 * filled cache on one thread. */
#include "bench/frame.h"
#include "halfway/halfway.h"
#include "puzzles/sliding/sliding.h"
#include "support/puzzles.h"

#include <stdio.h>

enum { BOARDS = 100, CORNER = 15, ROUNDS = 3 };

/* The most that the library may take, as a multiple of the command's time. */
static const double TARGET = 1.1;

/* Its arguments are the cache folder and the program. */
static const char SOLVE[] = "HALFWAY_THREADS=1 XDG_CACHE_HOME=$PWD/$0 exec \"$1\" solve";

/* The boards of bench_fifteen's first row. */
static void deal(Puzzle *puzzles, const char *path)
{
    const Rules rules = sliding_rules(4, 4);
    FILE *file = bench_create(path);
    Random random = {15};
    for (Puzzle *puzzle = puzzles; puzzle < puzzles + BOARDS; puzzle++) {
        do
            *puzzle = random_puzzle(&random, &rules);
        while (puzzle->goal.cells[CORNER] != EMPTY);
        fprintf(file, "%s\n", puzzle_text(puzzle).text);
    }
    bench_close(file, path);
}

/* Writes the answers as the command does, and returns the milliseconds that they took. */
static double solve_all(hw_solver *solver, const Puzzle *puzzles, const char *path)
{
    FILE *file = bench_create(path);
    const double began = bench_milliseconds();
    for (size_t i = 0; i < BOARDS; i++) {
        hw_puzzle *puzzle;
        hw_solution *solution = NULL;
        hw_error error;
        if (hw_puzzle_parse(puzzle_text(&puzzles[i]).text, &puzzle, &error) == HW_OK &&
            hw_solver_solve(solver, puzzle, NULL, &solution, &error) == HW_OK)
            fprintf(file, "%zu %s\n", hw_solution_length(solution), hw_solution_text(solution));
        else
            bench_fail("board %zu: %s", i + 1, error.message);
        hw_solution_free(solution);
        hw_puzzle_free(puzzle);
    }
    const double milliseconds = bench_milliseconds() - began;
    bench_close(file, path);
    return milliseconds;
}

int main(void)
{
    static Puzzle puzzles[BOARDS];
    const char *const answers = bench_scratch("library");
    const char *const cache = bench_scratch("cache");
    BenchProcess command = {.words = {"sh", "-c", SOLVE, cache, HALFWAY_PROGRAM},
                            .input = bench_scratch("boards"),
                            .output = bench_scratch("command")};
    deal(puzzles, command.input);
    hw_solver *solver;
    if (hw_solver_new(0, &solver, NULL) != HW_OK) {
        bench_fail("no memory for a solver");
        return bench_status();
    }

    /* The command's first run fills its cache, and is not its best. */
    const double first = solve_all(solver, puzzles, answers);
    double later = first;
    for (int round = 0; round < ROUNDS; round++) {
        bench_race(&command, 1);
        for (int run = 0; run < BENCH_RUNS; run++) {
            const double milliseconds = solve_all(solver, puzzles, answers);
            later = milliseconds < later ? milliseconds : later;
        }
    }
    const double megabytes = (double)hw_solver_memory(solver) / 1e6;
    hw_solver_free(solver);
    if (!bench_files_equal(answers, command.output))
        bench_fail("the library's answers differ from the command's");
    if (command.failed)
        return bench_status();

    const double ratio = later / command.milliseconds;
    printf("\nlibhalfway, %d random 4×4 boards on one thread: best run\n", BOARDS);
    printf("%-38s %8s %7s %7s\n", "", "ms", "ratio", "target");
    printf("%-38s %8.0f\n", "halfway solve, with a filled cache", command.milliseconds);
    printf("%-38s %8.0f %7.2f\n", "a new hw_solver (one run)", first, first / command.milliseconds);
    printf("%-38s %8.0f %7.2f %7g %s\n", "the same hw_solver again", later, ratio, TARGET,
           bench_at_most(ratio, TARGET));
    printf("the solver holds %.1f MB\n", megabytes);
    return bench_status();
}
