#include "game/statistics.h"

#include "puzzles/notation.h"
#include "puzzles/registry.h"

#include <stdio.h>
#include <string.h>

Category category_of(const Attempt *attempt)
{
    Category category = {.source = attempt->source};
    if (attempt->origin.kind == ORIGIN_LEVEL)
        category.source = SOURCE_LEVEL;
    snprintf(category.kind, sizeof category.kind, "%.*s", KIND_NAME_SIZE - 1,
             rules_kind_name(&attempt->puzzle.rules).text);
    return category;
}

bool category_equal(const Category *a, const Category *b)
{
    return a->source == b->source && memcmp(a->kind, b->kind, sizeof a->kind) == 0;
}

ShortText category_kind_title(const Category *category)
{
    Rules rules;
    if (kind_parse(span_of(category->kind), &rules, NULL) == HW_OK)
        return rules_title(&rules);
    ShortText title;
    text_make_visible(span_of(category->kind), title.text, sizeof title.text);
    return title;
}

/* Keeping games. */

/* Of the first game that was not finished before this time. */
static size_t place_of(const Statistics *statistics, uint64_t finished)
{
    size_t low = 0;
    size_t high = statistics->count;
    if (high == 0 || statistics->games[high - 1].finished < finished)
        return high;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (statistics->games[middle].finished < finished)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_same_game(const FinishedGame *a, const FinishedGame *b)
{
    return a->time == b->time && a->moves == b->moves && a->helped == b->helped &&
           category_equal(&a->category, &b->category);
}

FinishedGame *statistics_merge(Statistics *statistics, const FinishedGame *game)
{
    size_t place = place_of(statistics, game->finished);
    for (; place < statistics->count && statistics->games[place].finished == game->finished;
         place++) {
        FinishedGame *kept = &statistics->games[place];
        if (!is_same_game(kept, game))
            continue;
        if (game->best > kept->best) {
            kept->best = game->best;
            statistics->revision++;
        }
        return kept;
    }
    FinishedGame *games = memory_reserve(NULL, statistics->games, &statistics->capacity,
                                         statistics->count + 1, sizeof *games);
    if (!games)
        return NULL;
    statistics->games = games;
    memmove(games + place + 1, games + place, (statistics->count++ - place) * sizeof *games);
    games[place] = *game;
    statistics->revision++;
    return &games[place];
}

void statistics_free(Statistics *statistics)
{
    memory_free(NULL, statistics->games);
    buffer_free(&statistics->unknown_fields);
    buffer_free(&statistics->unknown_lines);
    *statistics = (Statistics){0};
}

bool statistics_note_game(Statistics *statistics, Game *game, uint64_t now)
{
    Attempt *attempt = game_attempt(game);
    if (!game_is_solved(game) || attempt->played == 0)
        return false;
    const Advice advice = game_look(game, &attempt->puzzle.start);
    /* A game that meets a lower bound is itself the proof. */
    const bool proved = advice.certainty == ADVICE_EXACT || advice.distance == attempt->played;
    const uint64_t latest =
        statistics->count > 0 ? statistics->games[statistics->count - 1].finished : 0;
    FinishedGame finished = {
        .finished = now > latest ? now : latest + 1, /* the clock may have been put back */
        .time = attempt->elapsed,
        .moves = (uint32_t)attempt->played,
        .category = category_of(attempt),
        .helped = attempt->help != 0,
    };
    if (attempt->finished) { /* only the best possible can still be news */
        const size_t place = place_of(statistics, attempt->finished);
        if (place == statistics->count ||
            !category_equal(&statistics->games[place].category, &finished.category))
            return false;
        finished = statistics->games[place];
    }
    finished.best = proved ? advice.distance : 0;
    const uint64_t revision = statistics->revision;
    if (statistics_merge(statistics, &finished))
        attempt->finished = finished.finished;
    return statistics->revision != revision;
}

/* Figures. */

static void improve(PersonalBest *best, const FinishedGame *game)
{
    if (best->moves == 0 || game->time < best->time)
        best->time = game->time;
    if (best->moves == 0 || game->moves < best->moves)
        best->moves = game->moves;
}

PersonalBest statistics_best(const Statistics *statistics, const Attempt *attempt)
{
    const Category category = category_of(attempt);
    PersonalBest best = {0};
    if (category.source == SOURCE_OWN || category.source == SOURCE_LEVEL)
        return best;
    for (size_t i = 0; i < statistics->count; i++) {
        const FinishedGame *game = &statistics->games[i];
        if (!game->helped && game->finished != attempt->finished &&
            category_equal(&game->category, &category))
            improve(&best, game);
    }
    return best;
}

/* As in speed solving, so that one lucky or ruined game does not decide it. Negative if too
 * few times are known. */
static Millis trimmed_mean(const Millis *times, size_t known, size_t count)
{
    if (known < count || count < 3)
        return -1;
    Millis sum = 0;
    Millis fastest = times[0];
    Millis slowest = times[0];
    for (size_t i = 0; i < count; i++) {
        sum += times[i];
        fastest = times[i] < fastest ? times[i] : fastest;
        slowest = times[i] > slowest ? times[i] : slowest;
    }
    return (sum - fastest - slowest) / (Millis)(count - 2);
}

Summary statistics_summary(const Statistics *statistics, const Category *category, bool helped)
{
    enum { FEW = 5, MANY = 12 };
    Summary summary = {0};
    Millis latest[MANY] = {0};
    for (size_t i = statistics->count; i-- > 0;) {
        const FinishedGame *game = &statistics->games[i];
        if (game->helped != helped || !category_equal(&game->category, category))
            continue;
        if (summary.games < MANY)
            latest[summary.games] = game->time;
        summary.games++;
        improve(&summary.best, game);
        summary.moves += game->moves;
        summary.seconds += (double)game->time / 1000;
        summary.proved += game->best > 0;
        summary.perfect += game->best == game->moves;
    }
    summary.last_5 = trimmed_mean(latest, summary.games, FEW);
    summary.last_12 = trimmed_mean(latest, summary.games, MANY);
    return summary;
}

enum { LINE_GAMES, LINE_TIME, LINE_MOVES, LINE_LAST_5, LINE_LAST_12, LINE_PACE, LINE_PERFECT };

const char *summary_label(size_t line)
{
    static const char *const LABELS[SUMMARY_LINES] = {
        "Games",         "Best time",      "Fewest moves",  "Average of 5",
        "Average of 12", "Moves a second", "Perfect games",
    };
    return LABELS[line];
}

ShortText summary_value(const Summary *summary, size_t line)
{
    ShortText value = {"-"};
    if (summary->games == 0 && line != LINE_GAMES)
        return value;
    switch (line) {
    case LINE_GAMES: return text_grouped(summary->games);
    case LINE_TIME: return text_hundredths(summary->best.time);
    case LINE_MOVES: return text_grouped(summary->best.moves);
    case LINE_LAST_5: return summary->last_5 < 0 ? value : text_hundredths(summary->last_5);
    case LINE_LAST_12: return summary->last_12 < 0 ? value : text_hundredths(summary->last_12);
    case LINE_PACE:
        if (summary->seconds > 0)
            snprintf(value.text, sizeof value.text, "%.2f",
                     (double)summary->moves / summary->seconds);
        return value;
    default: return summary->proved > 0 ? text_grouped(summary->perfect) : value;
    }
}

/* Shorter names first, so that 10x10 follows 9x9. */
static int compare_categories(const Category *a, const Category *b)
{
    const int order = memcmp(a->kind, b->kind, sizeof a->kind);
    if (order == 0)
        return (int)a->source - (int)b->source;
    const int longer = (int)strlen(a->kind) - (int)strlen(b->kind);
    return longer ? longer : order;
}

static bool add_category(Categories *categories, const Category *category)
{
    size_t low = 0;
    for (size_t high = categories->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        const int order = compare_categories(&categories->items[middle], category);
        if (order == 0)
            return true;
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    Category *items = memory_reserve(NULL, categories->items, &categories->capacity,
                                     categories->count + 1, sizeof *items);
    if (!items)
        return false;
    categories->items = items;
    memmove(items + low + 1, items + low, (categories->count++ - low) * sizeof *items);
    items[low] = *category;
    return true;
}

bool statistics_list_categories(const Statistics *statistics, Categories *categories)
{
    for (size_t i = 0; i < statistics->count; i++)
        if (!add_category(categories, &statistics->games[i].category))
            return false;
    return true;
}

void categories_free(Categories *categories)
{
    memory_free(NULL, categories->items);
    *categories = (Categories){0};
}
