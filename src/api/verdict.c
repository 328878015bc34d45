/* The public check of a move string. */
#include "api/objects.h"
#include "puzzles/notation.h"

typedef struct {
    hw_verdict verdict;
    size_t index;
} Finding;

static Finding compare(const Path *played, const Path *canonical)
{
    if (played->length > canonical->length)
        return (Finding){HW_LONGER, played->length};
    const size_t same = paths_first_difference(played, canonical);
    return (Finding){same < played->length ? HW_SHORTEST : HW_CANONICAL, same};
}

static hw_status examine(const Puzzle *puzzle, const MoveString *moves, hw_options options,
                         Finding *finding, hw_error *error)
{
    const Path *played = &moves->legal;
    const Position end = path_position(&puzzle->rules, played, &puzzle->start, played->length);
    const bool is_legal = moves->written == played->length;
    if (!is_legal || !position_equal(&puzzle->rules, &end, &puzzle->goal)) {
        *finding = (Finding){is_legal ? HW_INCOMPLETE : HW_ILLEGAL, played->length};
        return HW_OK;
    }
    options.search.algorithm = ALGORITHM_AUTO;
    options.search.max_moves = ANY_LENGTH;
    Search *search;
    const hw_status status = api_search(puzzle, &options, &search, error);
    if (status == HW_OK)
        *finding = compare(played, &search_result(search)->path);
    search_free(search);
    return status;
}

hw_status hw_check(const hw_puzzle *puzzle, const char *moves, const hw_options *options,
                   hw_verdict *verdict, size_t *index, hw_error *error)
{
    MoveString parsed = {0};
    Finding finding = {0};
    hw_status status = moves_parse(span_of(moves ? moves : ""), &puzzle->puzzle, &parsed, error);
    if (status == HW_OK)
        status = examine(&puzzle->puzzle, &parsed, api_options(options), &finding, error);
    path_free(&parsed.legal);
    if (status != HW_OK)
        return status;
    *verdict = finding.verdict;
    if (index)
        *index = finding.index;
    return HW_OK;
}
