/* What the failing cases have in common, when no known mistake explains them. The program answers
 * more cases, and a trait is reported if every failing one has it and chance would hardly do so. */
#include "judge/tester/experiment.h"

#include "puzzles/sliding/sliding.h"
#include "puzzles/solitaire/solitaire.h"

enum { SAMPLE_COUNT = 150, SAMPLE_SEED = 1043, FEWEST_FAILURES = 3 };

/* Some hundreds of traits are tried, so one of them must be far less likely than 1 in 100. */
static const double MOST_CHANCE = 1e-4;

typedef enum {
    TRAIT_UNSOLVABLE,
    TRAIT_START_BLANK,
    TRAIT_GOAL_BLANK,
    TRAIT_BLANK_ROW,
    TRAIT_BLANK_COLUMN,
    TRAIT_PIECE_ROW,
    TRAIT_PIECE_COLUMN,
    TRAIT_EXACTLY,
    TRAIT_AT_LEAST,
    TRAIT_AT_MOST,
    TRAIT_PARITY,
    TRAIT_COUNT,
} TraitType;

typedef struct {
    TraitType type;
    unsigned value;
} Trait;

static bool has_piece_on(const Puzzle *puzzle, Trait trait)
{
    for (unsigned cell = 0; cell < SOLITAIRE_SQUARES; cell++)
        if ((puzzle->start.cells[cell] != EMPTY || puzzle->goal.cells[cell] != EMPTY) &&
            trait.value ==
                (trait.type == TRAIT_PIECE_ROW ? cell / SOLITAIRE_SIDE : cell % SOLITAIRE_SIDE))
            return true;
    return false;
}

static bool has_trait(const KnownCase *known, Trait trait)
{
    const Puzzle *puzzle = &known->puzzle;
    const Rules *rules = &puzzle->rules;
    const bool sliding = rules->type == &SLIDING_PUZZLE;
    const bool solvable = known->distance != ANY_LENGTH;
    const unsigned blank = sliding ? sliding_blank(rules, &puzzle->start) : 0;
    switch (trait.type) {
    case TRAIT_UNSOLVABLE: return !solvable;
    case TRAIT_START_BLANK: return sliding && blank == trait.value;
    case TRAIT_GOAL_BLANK: return sliding && sliding_blank(rules, &puzzle->goal) == trait.value;
    case TRAIT_BLANK_ROW: return sliding && blank / rules->width == trait.value;
    case TRAIT_BLANK_COLUMN: return sliding && blank % rules->width == trait.value;
    case TRAIT_PIECE_ROW:
    case TRAIT_PIECE_COLUMN: return rules->type == &SOLITAIRE_PUZZLE && has_piece_on(puzzle, trait);
    case TRAIT_EXACTLY: return known->distance == trait.value;
    case TRAIT_AT_LEAST: return solvable && known->distance >= trait.value;
    case TRAIT_AT_MOST: return known->distance <= trait.value;
    default: return solvable && known->distance % 2 == trait.value;
    }
}

static void put_trait(Trait trait, const Rules *rules, Buffer *out)
{
    const unsigned value = trait.value;
    switch (trait.type) {
    case TRAIT_UNSOLVABLE: buffer_put(out, "are unsolvable"); break;
    case TRAIT_START_BLANK:
    case TRAIT_GOAL_BLANK:
        buffer_printf(out, "%s with the blank %sin row %u, column %u",
                      trait.type == TRAIT_START_BLANK ? "start" : "have a goal",
                      value == 0 ? "first, " : "", value / rules->width + 1,
                      value % rules->width + 1);
        break;
    case TRAIT_BLANK_ROW: buffer_printf(out, "start with the blank in row %u", value + 1); break;
    case TRAIT_BLANK_COLUMN:
        buffer_printf(out, "start with the blank in column %u", value + 1);
        break;
    case TRAIT_PIECE_ROW: buffer_printf(out, "have a piece in row %u", value + 1); break;
    case TRAIT_PIECE_COLUMN: buffer_printf(out, "have a piece in column %u", value + 1); break;
    case TRAIT_EXACTLY: buffer_printf(out, "take exactly %u move%s", value, plural(value)); break;
    case TRAIT_AT_LEAST: buffer_printf(out, "take at least %u move%s", value, plural(value)); break;
    case TRAIT_AT_MOST: buffer_printf(out, "take at most %u move%s", value, plural(value)); break;
    default: buffer_printf(out, "take an %s number of moves", value ? "odd" : "even"); break;
    }
}

typedef struct {
    size_t tried, failed;
} Tally;

/* Of the cases with the trait, or of all if it is NULL. */
static Tally tally_of(const CaseList *cases, const Outcome *outcomes, const Trait *trait)
{
    Tally tally = {0};
    for (size_t i = 0; i < cases->count; i++) {
        if (trait && !has_trait(&cases->at[i], *trait))
            continue;
        tally.tried += outcomes[i].ran;
        tally.failed += outcome_failed(&outcomes[i]);
    }
    return tally;
}

/* The rarest trait that the failing input and all the failing cases have. */
static bool find_trait(const Tester *tester, const CaseList *cases, const Outcome *outcomes,
                       Trait *best)
{
    const Tally all = tally_of(cases, outcomes, NULL);
    size_t fewest = all.tried;
    for (Trait trait = {0}; trait.type < TRAIT_COUNT; trait.type++) {
        for (trait.value = 0; trait.value < MAX_CELLS; trait.value++) {
            if (!has_trait(tester->failing.at, trait))
                continue;
            const Tally with = tally_of(cases, outcomes, &trait);
            if (with.failed == all.failed && with.tried < fewest) {
                fewest = with.tried;
                *best = trait;
            }
        }
    }
    /* The chance that so many cases, drawn at random from those tried, would all have it. */
    double chance = 1;
    for (size_t drawn = 0; drawn < all.failed; drawn++)
        chance *= (double)(fewest - drawn) / (double)(all.tried - drawn);
    return all.failed >= FEWEST_FAILURES && chance < MOST_CHANCE;
}

static void put_findings(const Tester *tester, const CaseList *cases, const Outcome *outcomes,
                         Buffer *out)
{
    const Tally all = tally_of(cases, outcomes, NULL);
    Trait trait = {0};
    if (all.tried == 0)
        return;
    if (all.failed == all.tried) {
        buffer_printf(out, " It failed every one of the %zu cases that were then tried.",
                      all.tried);
    } else if (find_trait(tester, cases, outcomes, &trait)) {
        const Tally with = tally_of(cases, outcomes, &trait);
        buffer_printf(out, " All %zu cases that it then failed ", all.failed);
        put_trait(trait, &tester->plan->rules, out);
        buffer_printf(out, ". It passed %zu of the %zu such cases, and all %zu others.",
                      with.tried - with.failed, with.tried, all.tried - with.tried);
    } else {
        buffer_printf(
            out, " It failed %zu of the %zu cases that were then tried%s.", all.failed, all.tried,
            all.failed >= FEWEST_FAILURES ? ", and no trait was found that they share" : "");
    }
}

void describe_failures(Tester *tester)
{
    Buffer *out = &tester->report->explanation;
    buffer_put(out, "The cause is unknown.");
    if (tester->failing.count > 1)
        return;
    CaseList cases = {0};
    bool added = true;
    for (size_t i = 0; added && i < tester->suite->tricky_count; i++)
        added = case_list_push(&cases, &tester->suite->cases.at[i]);
    added =
        added && case_list_deal(&cases, tester->plan, SAMPLE_SEED,
                                SAMPLE_COUNT - min_size(cases.count, SAMPLE_COUNT), NULL) == HW_OK;
    Outcome *outcomes = added ? tester_observe(tester, &cases) : NULL;
    if (outcomes)
        put_findings(tester, &cases, outcomes, out);
    else
        tester_note_no_memory(tester);
    memory_free(NULL, outcomes);
    case_list_free(&cases);
}
