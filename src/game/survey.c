#include "game/survey.h"

#include "game/position_map.h"

/* Turning to another position throws a search away, so each turn is four times the one before. */
enum { FIRST_TURN = 32, TURN_GROWTH_BITS = 2, CASUAL_TURNS = 4, LONGEST_TURN = 12 };

typedef struct {
    Advice advice;
    unsigned turns; /* that it has had */
    bool settled;
} Reading;

struct Survey {
    Puzzle focus; /* its start is the position that the oracle is working on */
    Oracle *oracle;
    uint64_t focus_work; /* calls of oracle_work in this turn */
    PositionMap readings;
    Position chosen;
    unsigned chosen_turns;
    bool has_choice;
};

Survey *survey_new(const Rules *rules, const Position *goal, PatternBank *bank)
{
    Survey *survey = memory_alloc(NULL, 1, sizeof *survey);
    if (!survey)
        return NULL;
    survey->focus = (Puzzle){*rules, *goal, *goal};
    position_map_init(&survey->readings, rules, sizeof(Reading), NULL);
    survey->oracle = oracle_new(rules, goal);
    if (!survey->oracle) {
        survey_free(survey);
        return NULL;
    }
    oracle_share_bank(survey->oracle, bank);
    return survey;
}

void survey_free(Survey *survey)
{
    if (!survey)
        return;
    oracle_free(survey->oracle);
    position_map_free(&survey->readings);
    memory_free(NULL, survey);
}

bool survey_serves(const Survey *survey, const Puzzle *puzzle)
{
    return oracle_serves(survey->oracle, puzzle);
}

Oracle *survey_oracle(const Survey *survey)
{
    return survey->oracle;
}

static bool is_flooded(const Survey *survey)
{
    return survey->focus.rules.rank_count > 0;
}

Advice survey_look(const Survey *survey, const Position *position)
{
    if (is_flooded(survey))
        return oracle_ask(survey->oracle, position);
    const Reading *reading = position_map_find(&survey->readings, position);
    if (reading && reading->advice.certainty != ADVICE_PENDING)
        return reading->advice;
    const Rules *rules = &survey->focus.rules;
    const unsigned bound = rules->ops->lower_bound(rules, position, &survey->focus.goal);
    return (Advice){.certainty = bound > 0 ? ADVICE_AT_LEAST : ADVICE_EXACT, .distance = bound};
}

Advice survey_ask(Survey *survey, const Position *position)
{
    if (is_flooded(survey))
        return oracle_ask(survey->oracle, position);
    Reading *reading = position_map_add(&survey->readings, position, &(Reading){0});
    if (reading && reading->advice.certainty == ADVICE_EXACT)
        return reading->advice;
    if (!position_equal(&survey->focus.rules, &survey->focus.start, position))
        survey->focus_work = 0;
    survey->focus.start = *position;
    Advice advice = oracle_ask(survey->oracle, position);
    if (!reading)
        return advice;
    if (advice.certainty == ADVICE_AT_LEAST && reading->advice.distance > advice.distance)
        advice.distance = reading->advice.distance;
    reading->advice = advice;
    reading->settled |= advice.certainty == ADVICE_EXACT || advice.certainty == ADVICE_UNSOLVABLE;
    return advice;
}

void survey_offer(Survey *survey, const Position *position, bool essential)
{
    if (is_flooded(survey))
        return;
    const Reading *reading = position_map_find(&survey->readings, position);
    const unsigned turns = reading ? reading->turns : 0;
    if ((reading && reading->settled) || (!essential && turns >= CASUAL_TURNS) ||
        (survey->has_choice && turns >= survey->chosen_turns))
        return;
    survey->chosen = *position;
    survey->chosen_turns = turns;
    survey->has_choice = true;
}

bool survey_work(Survey *survey, size_t budget)
{
    if (is_flooded(survey))
        return oracle_work(survey->oracle, budget);
    if (!survey->has_choice)
        return false;
    survey->has_choice = false;
    survey_ask(survey, &survey->chosen);
    Reading *reading = position_map_find(&survey->readings, &survey->chosen);
    if (!reading || reading->settled)
        return reading != NULL;
    reading->settled = !oracle_work(survey->oracle, budget);
    const int growth = TURN_GROWTH_BITS * min_int((int)reading->turns, LONGEST_TURN);
    if (++survey->focus_work >= (uint64_t)FIRST_TURN << growth)
        reading->turns++;
    survey_ask(survey, &survey->chosen);
    return true;
}

Rating rating_of(Advice before, Advice after)
{
    const bool proved_before = before.certainty == ADVICE_EXACT;
    const bool proved_after = after.certainty == ADVICE_EXACT;
    if (proved_before && after.distance > before.distance)
        return RATING_FARTHER;
    if (proved_after && before.distance > after.distance)
        return RATING_CLOSER;
    return proved_before && proved_after ? RATING_LEVEL : RATING_UNPROVED;
}

unsigned rating_cost(Rating rating)
{
    return rating == RATING_FARTHER ? 2 : rating == RATING_LEVEL;
}
