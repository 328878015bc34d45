#include "support/solving.h"

#include "support/testing.h"

#include <stdio.h>
#include <string.h>

SearchOptions options_for(Algorithm algorithm, Turns turns)
{
    SearchOptions options = search_options(false);
    options.algorithm = algorithm;
    options.turns = turns;
    return options;
}

SearchOptions variant_options(int variant)
{
    return variant == ONE_WAY ? options_for(ALGORITHM_ONE_WAY, TURNS_SMALLER)
                              : options_for(ALGORITHM_TWO_WAY, (Turns)variant);
}

Search *finished_search(const Puzzle *puzzle, const SearchOptions *options)
{
    Search *search = search_new(puzzle, options);
    assert_non_null(search);
    search_finish(search);
    return search;
}

void assert_arrives(const Puzzle *puzzle, const Path *path)
{
    Position position = puzzle->start;
    for (size_t i = 0; i < path->length; i++) {
        if (!move_is_legal(&puzzle->rules, &position, path->moves[i]))
            fail_msg("%s: move %zu is illegal", puzzle_text(puzzle).text, i + 1);
        position_apply(&puzzle->rules, &position, path->moves[i]);
    }
    if (!position_equal(&puzzle->rules, &position, &puzzle->goal))
        fail_msg("%s: the path does not arrive", puzzle_text(puzzle).text);
}

Outcome outcome_of(const Puzzle *puzzle, const Search *search)
{
    const SearchResult *result = search_result(search);
    assert_true(result->finished);
    Outcome outcome = {.status = result->status,
                       .meeting = result->meeting,
                       .bound = result->bound,
                       .expanded = result->expanded,
                       .stored = result->stored,
                       .peak_memory = result->peak_memory};
    if (result->status != HW_OK)
        return outcome;
    assert_arrives(puzzle, &result->path);
    outcome.length = (unsigned)result->path.length;
    Buffer moves = {0};
    path_print(&puzzle->rules, &result->path, 0, result->path.length, &moves);
    assert_true(moves.length < sizeof outcome.moves);
    snprintf(outcome.moves, sizeof outcome.moves, "%s", buffer_text(&moves));
    buffer_free(&moves);
    return outcome;
}

Outcome outcome_of_solving(const Puzzle *puzzle, const SearchOptions *options)
{
    Search *search = finished_search(puzzle, options);
    const Outcome outcome = outcome_of(puzzle, search);
    search_free(search);
    return outcome;
}

void assert_solves_with(const Puzzle *puzzle, const SearchOptions *options, const char *moves)
{
    const Outcome outcome = outcome_of_solving(puzzle, options);
    if (outcome.status != HW_OK || strcmp(outcome.moves, moves) != 0)
        fail_msg("%s by %s (turns: %s): status %d and \"%s\", but expected \"%s\"",
                 puzzle_text(puzzle).text, algorithm_name(options->algorithm),
                 turns_name(options->turns), outcome.status, outcome.moves, moves);
}
