#include "judge/judge.h"

#include "puzzles/sliding/eight.h"
#include "puzzles/sliding/sliding.h"
#include "puzzles/solitaire/solitaire.h"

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
