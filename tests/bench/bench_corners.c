/* Work off the usual path: shorter solutions on big boards, and counting Solitaire's solutions.
 * Each is a ratio to the plain command on the same puzzles. */
#include "bench/frame.h"
#include "puzzles/sliding/sliding.h"
#include "puzzles/solitaire/solitaire.h"
#include "support/puzzles.h"

#include <stdio.h>
#include <stdlib.h>

enum { BOARDS = 6, SOLITAIRES = 200 };

static const char *write_puzzles(const Rules *rules, unsigned count)
{
    const char *path = bench_scratch("puzzles");
    FILE *file = fopen(path, "w");
    Random random = {17};
    while (file && count > 0) {
        Puzzle puzzle = random_puzzle(&random, rules);
        if (rules->type->default_goal)
            puzzle.goal = rules->type->default_goal(rules);
        if (puzzle_solvable(&puzzle)) {
            fprintf(file, "%s\n", puzzle_text(&puzzle).text);
            count--;
        }
    }
    if (!file || fclose(file) != 0) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    return path;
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

/* Its arguments are the program and its options. One thread gives the time of one puzzle. */
static const char SOLVE[] = "HALFWAY_THREADS=1 exec \"$0\" solve $1 2>/dev/null";

static void race_plain(const char *input, const char *plain, const char *other,
                       BenchProcess race[2])
{
    race[0] = (BenchProcess){
        {"sh", "-c", SOLVE, HALFWAY_PROGRAM, plain}, input, .output = bench_scratch("plain")};
    race[1] = (BenchProcess){
        {"sh", "-c", SOLVE, HALFWAY_PROGRAM, other}, input, .output = bench_scratch("other")};
    bench_race(race, 2);
}

int main(void)
{
    static const struct {
        unsigned side;
        double target;
    } SIZES[] = {{5, 0.88}, {6, 0.80}, {8, 0.72}, {10, 0.80}};
    BenchProcess race[2];
    printf("\n--quick --improve on %d random boards: mean lengths\n", BOARDS);
    printf("%-7s %8s %9s %6s %7s %15s\n", "", "quick", "improved", "ratio", "target", "ms a board");
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        const Rules rules = sliding_rules(SIZES[i].side, SIZES[i].side);
        race_plain(write_puzzles(&rules, BOARDS), "--quick", "--quick --improve", race);
        const double quick = mean_length(race[0].output);
        const double improved = mean_length(race[1].output);
        printf("%-7s %8.0f %9.0f %6.2f %7.2f %-6s %8.0f\n", rules_kind_name(&rules).text, quick,
               improved, improved / quick, SIZES[i].target,
               bench_at_most(improved / quick, SIZES[i].target), race[1].milliseconds / BOARDS);
    }
    const Rules rules = solitaire_rules();
    race_plain(write_puzzles(&rules, SOLITAIRES), "", "--json", race);
    const double ratio = race[1].milliseconds / race[0].milliseconds;
    printf("%d random Solitaires: %.0f ms plain, %.0f ms with --json: %.1f times; at most 4, %s\n",
           SOLITAIRES, race[0].milliseconds, race[1].milliseconds, ratio, bench_at_most(ratio, 4));
    return bench_status();
}
