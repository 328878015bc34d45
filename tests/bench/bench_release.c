/* Work off the usual path, against release 1.0.0 in the same run. RIVAL_RELEASE names its program.
 * Both run on one thread, and must give the same output where they do the same job. */
#include "bench/frame.h"
#include "puzzles/sliding/sliding.h"
#include "puzzles/solitaire/solitaire.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { BOARDS = 6, SOLITAIRES = 200 };
enum { RELEASE, OURS, CONTESTANTS };

/* Its arguments are the program, its options and the cache folder. */
static const char SOLVE[] =
    "HALFWAY_THREADS=1 XDG_CACHE_HOME=$PWD/$2 exec \"$0\" solve $1 2>/dev/null";

static BenchProcess solving(const char *program, const char *options, const char *input,
                            const char *output_name)
{
    return (BenchProcess){{"sh", "-c", SOLVE, program, options, bench_scratch("cache")},
                          input,
                          .output = bench_scratch(output_name)};
}

static double mean_length(const char *path)
{
    FILE *file = fopen(path, "r");
    char *line = NULL;
    size_t room = 0;
    double sum = 0;
    while (file && getline(&line, &room, file) > 0)
        sum += strtod(line, NULL);
    free(line);
    if (file)
        fclose(file);
    return sum / BOARDS;
}

static void compare_lengths(const char *release)
{
    static const struct {
        unsigned side;
        double target;
    } SIZES[] = {{5, 0.88}, {6, 0.80}, {8, 0.72}, {10, 0.80}};
    printf("\nMean lengths on %d random boards: 1.0.0's --quick, and --quick --improve\n", BOARDS);
    printf("%-7s %8s %9s %6s %7s %15s\n", "", "1.0.0", "improved", "ratio", "target", "ms a board");
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        const Rules rules = sliding_rules(SIZES[i].side, SIZES[i].side);
        const char *input = bench_write_puzzles("boards", &rules, BOARDS, true);
        BenchProcess quick = solving(release, "--quick", input, "release");
        BenchProcess improving = solving(HALFWAY_PROGRAM, "--quick --improve", input, "ours");
        bench_run(&quick);
        bench_run(&improving);
        if (quick.failed || improving.failed)
            continue;
        const double before = mean_length(quick.output);
        const double after = mean_length(improving.output);
        printf("%-7s %8.0f %9.0f %6.2f %7.2f %-6s %8.0f\n", rules_kind_name(&rules).text, before,
               after, after / before, SIZES[i].target,
               bench_at_most(after / before, SIZES[i].target), improving.milliseconds / BOARDS);
    }
}

static void compare_counting(const char *release)
{
    enum { PLAIN = CONTESTANTS, TARGET = 4 };
    const Rules rules = solitaire_rules();
    const char *input = bench_write_puzzles("solitaires", &rules, SOLITAIRES, false);
    BenchProcess race[] = {[RELEASE] = solving(release, "--json", input, "release"),
                           [OURS] = solving(HALFWAY_PROGRAM, "--json", input, "ours"),
                           [PLAIN] = solving(HALFWAY_PROGRAM, "", input, "plain")};
    bench_race(race, COUNT_OF(race));
    if (!bench_files_equal(race[RELEASE].output, race[OURS].output))
        bench_fail("the counts of solutions differ from those of 1.0.0");
    const double plain = race[PLAIN].milliseconds;
    const double ratio = race[OURS].milliseconds / plain;
    printf("\n%d random Solitaires: %.0f ms plain; --json takes %.1f times that (1.0.0: %.1f); at "
           "most %d, %s\n",
           SOLITAIRES, plain, ratio, race[RELEASE].milliseconds / plain, TARGET,
           bench_at_most(ratio, TARGET));
}

typedef struct {
    const char *title;
    const char *options;
    const char *puzzles;
    double speed;  /* at least this many times the release's */
    double memory; /* at most */
} Work;

/* It takes three million expansions. With --json, the counts of states are compared too. */
static const char DEALT[] = "7,4,10,9/11,3,1,13/5,8,12,X/15,14,2,6\n";
static const char EIGHTY_MOVES[] = "X,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1\n"
                                   "X,12,10,13/15,11,14,9/3,7,2,5/4,8,6,1\n"
                                   "X,11,9,13/12,15,10,14/3,7,6,2/4,8,5,1\n";

static const Work WORKS[] = {
    {"A* on a 55-move 4x4", "--json --algorithm astar", DEALT, 2, 1},
    {"MM on the same", "--json --algorithm mm", DEALT, 2, 1},
    {"three 80-move boards", "", EIGHTY_MOVES, 1.5, 1.05},
};

static const char *write_text(const char *text)
{
    const char *path = bench_scratch("puzzles");
    FILE *file = bench_create(path);
    fputs(text, file);
    bench_close(file, path);
    return path;
}

static void compare_speed(const char *release, const Work *work)
{
    const char *input = write_text(work->puzzles);
    BenchProcess race[] = {[RELEASE] = solving(release, work->options, input, "release"),
                           [OURS] = solving(HALFWAY_PROGRAM, work->options, input, "ours")};
    BenchProcess filling_cache = race[OURS];
    bench_run(&filling_cache);
    bench_race(race, CONTESTANTS);
    if (race[RELEASE].failed || race[OURS].failed)
        return;
    if (!bench_files_equal(race[RELEASE].output, race[OURS].output))
        bench_fail("%s: the output differs from that of 1.0.0", work->title);
    const double speed = race[RELEASE].milliseconds / race[OURS].milliseconds;
    printf("%-21s %8.0f %8.0f %6.2f %6g %-6s %9.1f %7.1f %s\n", work->title,
           race[RELEASE].milliseconds, race[OURS].milliseconds, speed, work->speed,
           bench_at_least(speed, work->speed), race[RELEASE].megabytes, race[OURS].megabytes,
           bench_at_most(race[OURS].megabytes, race[RELEASE].megabytes * work->memory));
}

int main(void)
{
    const char *release = getenv("RIVAL_RELEASE");
    if (!release || access(release, X_OK) != 0) {
        printf("\nnot measured: RIVAL_RELEASE does not name the program of release 1.0.0\n");
        return bench_status();
    }
    compare_lengths(release);
    compare_counting(release);
    printf("\n%-21s %8s %8s %6s %6s %16s %7s\n", "", "1.0.0 ms", "ms", "ratio", "target",
           "1.0.0 MB", "MB");
    for (size_t i = 0; i < COUNT_OF(WORKS); i++)
        compare_speed(release, &WORKS[i]);
    return bench_status();
}
