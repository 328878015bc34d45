/* halfway solve on seeded random 4×4 boards, in units of B: the baseline's time on 100,000 cases of
 * HDU 3567. */
#include "bench/frame.h"
#include "puzzles/sliding/sliding.h"
#include "support/puzzles.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

enum {
    BOARDS = 100,
    EIGHT_CASES = 100000,
    MAX_MEGABYTES = 192,
    MAX_CACHE_MEGABYTES = 128,
    ANY_CELL = -1,
};

typedef struct {
    const char *title;
    const char *name;
    int goal_blank;
    bool cold;
    double target; /* in B; 0 for none */
} Work;

static const Work WORKS[] = {
    {"blank in a corner", "corner", 15, false, 1},
    {"blank on an edge", "edge", 1, false, 2},
    {"blank inside", "inside", 5, false, 2},
    {"corner, from an empty cache", "cold-corner", 15, true, 6},
    {"edge, from an empty cache", "cold-edge", 1, true, 12},
    {"all goals, from an empty cache", "cold-all", ANY_CELL, true, 0},
};

/* Its arguments are the cache folder and the program. */
static const char WARM[] = "XDG_CACHE_HOME=$PWD/$0 exec \"$1\" solve";
static const char COLD[] = "rm -rf \"$0\" && XDG_CACHE_HOME=$PWD/$0 exec \"$1\" solve";

static const char *write_puzzles(const char *name, unsigned side, unsigned count, int goal_blank)
{
    const Rules rules = sliding_rules(side, side);
    const char *path = bench_scratch(name);
    FILE *file = bench_create(path);
    Random random = {15};
    if (side == 3)
        fprintf(file, "%u\n", count);
    while (count > 0) {
        const Puzzle puzzle = random_puzzle(&random, &rules);
        if (goal_blank != ANY_CELL && puzzle.goal.cells[goal_blank] != EMPTY)
            continue;
        fprintf(file, "%s %s\n", position_text(&rules, &puzzle.start).text,
                position_text(&rules, &puzzle.goal).text);
        count--;
    }
    bench_close(file, path);
    return path;
}

static double megabytes_in_cache(const char *folder)
{
    char pattern[256];
    snprintf(pattern, sizeof pattern, "%s/halfway/*", folder);
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    double megabytes = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        struct stat status;
        if (stat(found.gl_pathv[i], &status) == 0)
            megabytes += (double)status.st_size / 1e6;
    }
    globfree(&found);
    return megabytes;
}

static void print_row(const Work *work, const BenchProcess *process, double unit)
{
    const double ratio = process->milliseconds / unit;
    char target[32] = "";
    if (work->target > 0)
        snprintf(target, sizeof target, "%7g %s", work->target, bench_at_most(ratio, work->target));
    printf("%-31s %8.0f %7.2f %-14s %7.1f %s\n", work->title, process->milliseconds, ratio, target,
           process->megabytes, bench_at_most(process->megabytes, MAX_MEGABYTES));
}

int main(void)
{
    const char *const caches[] = {bench_scratch("warm-cache"), bench_scratch("cold-cache")};
    BenchProcess race[COUNT_OF(WORKS) + 1];
    BenchProcess *baseline = &race[COUNT_OF(WORKS)];
    *baseline = (BenchProcess){.words = {"tests/bench/baseline", "hdu3567"},
                               .input = write_puzzles("eight", 3, EIGHT_CASES, ANY_CELL),
                               .output = bench_scratch("out")};
    for (size_t i = 0; i < COUNT_OF(WORKS); i++) {
        const Work *work = &WORKS[i];
        race[i] = (BenchProcess){
            .words = {"sh", "-c", work->cold ? COLD : WARM, caches[work->cold], HALFWAY_PROGRAM},
            .input = write_puzzles(work->name, 4, BOARDS, work->goal_blank),
            .output = baseline->output};
    }
    bench_race(race, COUNT_OF(race));
    const double cached = megabytes_in_cache(caches[1]);
    if (baseline->failed)
        return bench_status();
    printf(
        "\nhalfway solve, %d random 4×4 boards: whole processes, best run; B is %.0f ms; at most "
        "%d MB\n",
        BOARDS, baseline->milliseconds, MAX_MEGABYTES);
    printf("%-31s %8s %7s %7s %14s\n", "", "ms", "B", "target", "peak MB");
    for (size_t i = 0; i < COUNT_OF(WORKS); i++)
        if (!race[i].failed)
            print_row(&WORKS[i], &race[i], baseline->milliseconds);
    printf("the cache for all goals: %.1f MB; at most %d, %s\n", cached, MAX_CACHE_MEGABYTES,
           bench_at_most(cached, MAX_CACHE_MEGABYTES));
    return bench_status();
}
