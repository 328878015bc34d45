#include "judge/judge.h"

#include "puzzles/sliding/sliding.h"

#include <string.h>
#include <strings.h>

const JudgeFormat JUDGE_FORMATS[] = {
    {"hdu3567", PROBLEM_EIGHT_II, true},   {"hdu1043", PROBLEM_EIGHT, false},
    {"poj1077", PROBLEM_EIGHT, false},     {"zoj1217", PROBLEM_EIGHT, false},
    {"zoj1505", PROBLEM_SOLITAIRE, false}, {"hdu1401", PROBLEM_SOLITAIRE, false},
    {"poj1198", PROBLEM_SOLITAIRE, false}, {"solit", PROBLEM_SOLITAIRE, true},
};
const size_t JUDGE_FORMAT_COUNT = COUNT_OF(JUDGE_FORMATS);

const JudgeFormat *judge_format_named(Span name)
{
    for (const JudgeFormat *format = JUDGE_FORMATS; format < JUDGE_FORMATS + JUDGE_FORMAT_COUNT;
         format++)
        if (name.length == strlen(format->name) &&
            strncasecmp(name.bytes, format->name, name.length) == 0)
            return format;
    return NULL;
}

Rules judge_rules(const JudgeFormat *format)
{
    return format->problem == PROBLEM_SOLITAIRE ? solitaire_rules() : sliding_rules(3, 3);
}

bool judge_wants_canonical(const JudgeFormat *format)
{
    return format->problem == PROBLEM_EIGHT_II;
}

hw_status judge_fit_deal(const JudgeFormat *format, DealSpec *deal, hw_error *error)
{
    const Rules rules = judge_rules(format);
    if (!rules_equal(&rules, &deal->rules))
        return error_set(error, HW_BAD_INPUT, "%s is a format for %s, not for %s", format->name,
                         rules_title(&rules).text, rules_title(&deal->rules).text);
    if (format->problem == PROBLEM_EIGHT && deal->goal_choice != GOAL_DEFAULT) {
        const Position usual = sliding_usual_goal(&rules);
        if (deal->goal_choice != GOAL_GIVEN || !position_equal(&rules, &usual, &deal->goal))
            return error_set(error, HW_BAD_INPUT,
                             "%s always has the goal 12345678X; hdu3567 takes others",
                             format->name);
    }
    if (format->problem == PROBLEM_EIGHT_II && deal->goal_choice == GOAL_DEFAULT)
        deal->goal_choice = GOAL_RANDOM;
    if (format->problem == PROBLEM_SOLITAIRE && deal->difficulty == DIFFICULTY_DEFAULT)
        deal->difficulty = DIFFICULTY_JUDGE_MIX;
    return HW_OK;
}

static void put_placement(const Position *position, Buffer *out)
{
    for (int label = 1; label <= SOLITAIRE_PIECES; label++)
        for (int cell = 0; cell < SOLITAIRE_SIDE * SOLITAIRE_SIDE; cell++)
            if (position->cells[cell] == label)
                buffer_printf(out, "%d %d%c", cell / SOLITAIRE_SIDE + 1, cell % SOLITAIRE_SIDE + 1,
                              label < SOLITAIRE_PIECES ? ' ' : '\n');
}

void judge_put_case(const JudgeFormat *format, const Puzzle *puzzle, Buffer *out)
{
    if (format->problem == PROBLEM_SOLITAIRE) {
        put_placement(&puzzle->start, out);
        put_placement(&puzzle->goal, out);
    } else if (format->problem == PROBLEM_EIGHT_II) {
        buffer_printf(out, "%s\n%s\n", position_text(&puzzle->rules, &puzzle->start).text,
                      position_text(&puzzle->rules, &puzzle->goal).text);
    } else {
        for (size_t cell = 0; cell < EIGHT_CELLS; cell++)
            buffer_printf(out, "%c%c", "x12345678"[puzzle->start.cells[cell]],
                          cell + 1 < EIGHT_CELLS ? ' ' : '\n');
    }
}

Puzzle eight_case_puzzle(const EightCase *boards)
{
    Puzzle puzzle = {.rules = sliding_rules(3, 3)};
    memcpy(puzzle.start.cells, boards->start, EIGHT_CELLS);
    memcpy(puzzle.goal.cells, boards->goal, EIGHT_CELLS);
    return puzzle;
}

Puzzle solitaire_case_puzzle(const SolitaireCase *placements)
{
    Puzzle puzzle = {.rules = solitaire_rules()};
    for (size_t piece = 0; piece < SOLITAIRE_PIECES; piece++) {
        puzzle.start.cells[placements->start[piece]] = (uint8_t)(piece + 1);
        puzzle.goal.cells[placements->goal[piece]] = (uint8_t)(piece + 1);
    }
    return puzzle;
}

static bool answer_by_search(JudgeBatch *batch, size_t index, Algorithm algorithm)
{
    const bool is_solitaire = batch->format->problem == PROBLEM_SOLITAIRE;
    const Puzzle puzzle = is_solitaire ? solitaire_case_puzzle(&batch->placements[index])
                                       : eight_case_puzzle(&batch->boards[index]);
    SearchOptions options = search_options(false);
    options.algorithm = algorithm;
    if (is_solitaire)
        options.max_moves = SOLITAIRE_JUDGE_LIMIT;
    Search *search = search_new(&puzzle, &options);
    if (!search)
        return false;
    search_finish(search);
    const SearchResult *result = search_result(search);
    const hw_status status = result->status;
    EightAnswer *answer = &batch->paths[index];
    batch->within[index] = status == HW_OK;
    *answer = (EightAnswer){.solvable = status == HW_OK};
    for (; !is_solitaire && status == HW_OK && answer->length < result->path.length;
         answer->length++)
        answer->moves[answer->length] =
            move_text(&puzzle.rules, result->path.moves[answer->length]).text[0];
    search_free(search);
    return status != HW_GAVE_UP && status != HW_NO_MEMORY;
}

bool judge_solver_begin(JudgeSolver *solver, Algorithm algorithm)
{
    *solver = (JudgeSolver){algorithm, solitaire_ida_new()};
    return solver->ida != NULL;
}

void judge_solver_free(JudgeSolver *solver)
{
    solitaire_ida_free(solver->ida);
}

hw_status judge_batch_answer(JudgeBatch *batch, JudgeSolver *solver, hw_error *error)
{
    const Algorithm algorithm = solver->algorithm;
    if (algorithm != ALGORITHM_AUTO) {
        for (size_t i = 0; i < batch->count; i++)
            if (!answer_by_search(batch, i, algorithm))
                return error_no_memory(error);
    } else if (batch->format->problem == PROBLEM_SOLITAIRE) {
        for (size_t i = 0; i < batch->count; i++)
            batch->within[i] = solitaire_ida_within(
                solver->ida, solitaire_key(batch->placements[i].start),
                solitaire_key(batch->placements[i].goal), SOLITAIRE_JUDGE_LIMIT);
    } else {
        eight_solve_all(batch->boards, batch->count, batch->paths);
    }
    return HW_OK;
}

/* Each of these writes at `at` and returns the new end. printf would take most of the run. */

static char *write_text(char *at, const char *text)
{
    while (*text)
        *at++ = *text++;
    return at;
}

static char *write_number(char *at, uint64_t number)
{
    char *end = at + 1;
    for (uint64_t power = 10; power <= number; power *= 10)
        end++;
    for (char *digit = end; digit > at; number /= 10)
        *--digit = (char)('0' + number % 10);
    return end;
}

/* A copy of fixed size is one instruction, and the next answer writes over the excess. */
static char *write_moves(char *at, const EightAnswer *answer)
{
    memcpy(at, answer->moves, sizeof answer->moves);
    return at + answer->length;
}

static char *write_answer(char *at, const JudgeBatch *batch, size_t index)
{
    const EightAnswer *answer = &batch->paths[index];
    if (batch->format->problem == PROBLEM_SOLITAIRE)
        return write_text(at, batch->within[index] ? "YES" : "NO");
    if (batch->format->problem == PROBLEM_EIGHT)
        return answer->solvable ? write_moves(at, answer) : write_text(at, "unsolvable");
    at = write_text(write_number(write_text(at, "Case "), batch->before + index + 1), ": ");
    if (!answer->solvable)
        return write_text(at, "unsolvable\n");
    return write_moves(write_text(write_number(at, answer->length), "\n"), answer);
}

Span judge_batch_print(const JudgeBatch *batch, char room[JUDGE_BATCH * JUDGE_ANSWER_BYTES])
{
    char *at = room;
    for (size_t i = 0; i < batch->count; i++)
        at = write_text(write_answer(at, batch, i), "\n");
    return (Span){room, (size_t)(at - room)};
}
