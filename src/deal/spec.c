/* What may be asked of the dealer, and how it is written. */
#include "deal/deal.h"

#include "puzzles/notation.h"
#include "puzzles/sliding/sliding.h"
#include "puzzles/solitaire/solitaire.h"
#include "rules/words.h"

enum { MAX_DISTANCE = 1000000 };

const char *difficulty_name(Difficulty difficulty)
{
    switch (difficulty) {
    case DIFFICULTY_EASY: return "easy";
    case DIFFICULTY_MEDIUM: return "medium";
    case DIFFICULTY_HARD: return "hard";
    case DIFFICULTY_HARDEST: return "hardest";
    default: return "";
    }
}

bool deal_distances(const DealSpec *spec, unsigned *nearest, unsigned *farthest)
{
    /* Easy, medium and hard, by the number of cells. */
    static const uint8_t SLIDING[MAX_RANKED_CELLS + 1][3][2] = {
        [4] = {{1, 2}, {3, 4}, {5, 5}},       [6] = {{4, 7}, {10, 13}, {16, 19}},
        [8] = {{6, 10}, {16, 22}, {28, 32}},  [9] = {{6, 10}, {14, 18}, {24, 28}},
        [10] = {{6, 12}, {22, 30}, {42, 50}},
    };
    static const uint8_t SOLITAIRE[3][2] = {{2, 4}, {5, SOLITAIRE_JUDGE_LIMIT}, {12, 16}};
    if (spec->difficulty == DIFFICULTY_RANGE) {
        *nearest = spec->nearest;
        *farthest = spec->farthest;
        return true;
    }
    const bool solitaire = spec->rules.type->kind == KIND_SOLITAIRE;
    const Difficulty level =
        solitaire && spec->difficulty == DIFFICULTY_DEFAULT ? DIFFICULTY_MEDIUM : spec->difficulty;
    if (level < DIFFICULTY_EASY || level > DIFFICULTY_HARD || spec->rules.rank_count == 0)
        return false;
    const uint8_t *range =
        (solitaire ? SOLITAIRE : SLIDING[spec->rules.cell_count])[level - DIFFICULTY_EASY];
    *nearest = range[0];
    *farthest = range[1];
    return true;
}

hw_status deal_parse_distance(Span text, DealSpec *spec, hw_error *error)
{
    text = span_trim(text);
    for (Difficulty level = DIFFICULTY_EASY; level <= DIFFICULTY_HARDEST; level++)
        if (word_is(text, difficulty_name(level))) {
            spec->difficulty = level;
            return HW_OK;
        }
    Span low;
    Span high;
    if (!span_split(text, '-', &low, &high))
        low = high = text;
    uint64_t nearest;
    uint64_t farthest;
    if (!span_to_number(low, MAX_DISTANCE, &nearest) ||
        !span_to_number(high, MAX_DISTANCE, &farthest))
        return error_set(error, HW_BAD_INPUT,
                         "%s is not a distance: give a number of moves, a range such as 10-14, "
                         "or easy, medium, hard or hardest",
                         word_quoted(text).text);
    if (nearest > farthest)
        return error_set(error, HW_BAD_INPUT, "the range %u-%u runs backward; write %u-%u",
                         (unsigned)nearest, (unsigned)farthest, (unsigned)farthest,
                         (unsigned)nearest);
    spec->difficulty = DIFFICULTY_RANGE;
    spec->nearest = (unsigned)nearest;
    spec->farthest = (unsigned)farthest;
    return HW_OK;
}

hw_status deal_parse_goal(Span text, DealSpec *spec, hw_error *error)
{
    text = span_trim(text);
    if (word_is(text, "random")) {
        spec->goal_choice = GOAL_RANDOM;
        return HW_OK;
    }
    if (word_is(text, "spiral")) {
        if (spec->rules.type->kind == KIND_SOLITAIRE)
            return error_set(error, HW_BAD_INPUT,
                             "Solitaire has no spiral goal: give four squares, or random");
        spec->goal_choice = GOAL_SPIRAL;
        return HW_OK;
    }
    Rules rules;
    Position goal;
    hw_error cause;
    if (position_parse(text, &rules, &goal, &cause) != HW_OK)
        return error_set(error, cause.status, "the goal is not spiral, random or a position: %s",
                         cause.message);
    if (!rules_equal(&rules, &spec->rules))
        return error_set(error, HW_BAD_INPUT, "the goal is for %s, but the puzzle is %s",
                         rules_title(&rules).text, rules_title(&spec->rules).text);
    spec->goal_choice = GOAL_GIVEN;
    spec->goal = goal;
    return HW_OK;
}
