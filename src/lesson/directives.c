#include "lesson/directives.h"

#include "puzzles/notation.h"
#include "puzzles/solitaire/notation.h"

static const char *live_name(size_t index)
{
    static const char *const NAMES[LIVE_COUNT] = {
        "map",    "layers", "queue", "tree",       "heat", "race",    "board",
        "replay", "boards", "bars",  "inversions", "rank", "renamed", "trial"};
    return index < COUNT_OF(NAMES) ? NAMES[index] : NULL;
}

/* From ASK_NEXT_SIDE on. */
static const char *ask_name(size_t index)
{
    static const char *const NAMES[ASK_COUNT - 1] = {
        "next-side", "layer-size", "solvable", "canonical", "within", "rank", "lower-bound"};
    return index < COUNT_OF(NAMES) ? NAMES[index] : NULL;
}

/* In the order of their bits. */
static const char *freedom_name(size_t index)
{
    static const char *const NAMES[] = {"size", "kind", "parity"};
    return index < COUNT_OF(NAMES) ? NAMES[index] : NULL;
}

static const char *watchable_name(size_t index)
{
    return index < ALGORITHM_AUTO ? algorithm_name((Algorithm)index) : NULL;
}

static const char *turn_rule_name(size_t index)
{
    return index < TURNS_COUNT ? turns_name((Turns)index) : NULL;
}

static const char *way_name(size_t index)
{
    return index < APPROACH_COUNT ? approach_name((Approach)index) : NULL;
}

static const char *scale_name(size_t index)
{
    static const char *const NAMES[] = {"depth", "log", "area", "linear"};
    return index < COUNT_OF(NAMES) ? NAMES[index] : NULL;
}

static const char *click_name(size_t index)
{
    static const char *const NAMES[] = {"step", "play"};
    return index < COUNT_OF(NAMES) ? NAMES[index] : NULL;
}

typedef enum {
    SET_ALGORITHM,
    SET_TURNS,
    SET_MAX_MOVES,
    SET_MAX_MEMORY,
    SET_SCALE,
    SET_FROM,
    SET_TO,
    SET_CLICK,
    SET_MOVES,
    SET_WAY,
    SET_AFTER
} Setting;

static const char *setting_name(size_t index)
{
    static const char *const NAMES[] = {"algorithm", "turns", "max-moves", "max-memory",
                                        "scale",     "from",  "to",        "click",
                                        "moves",     "way",   "after"};
    return index < COUNT_OF(NAMES) ? NAMES[index] : NULL;
}

static bool choose(Span word, const char *(*name_of)(size_t), size_t *index, hw_error *error)
{
    for (*index = 0; name_of(*index); ++*index)
        if (span_is(word, name_of(*index)))
            return true;
    Buffer names = {0};
    for (size_t i = 0; name_of(i); i++)
        buffer_printf(&names, "%s%s", i > 0 ? ", " : "", name_of(i));
    error_set(error, HW_BAD_INPUT, "'%.*s' is not one of: %s", min_int((int)word.length, 40),
              word.bytes, buffer_text(&names));
    buffer_free(&names);
    *index = 0;
    return false;
}

static bool read_number(Span text, uint64_t least, uint64_t most, uint64_t *number, hw_error *error)
{
    *number = least;
    if (span_to_number(text, most, number) && *number >= least)
        return true;
    error_set(error, HW_BAD_INPUT, "'%.*s' is not a number from %s to %s",
              min_int((int)text.length, 40), text.bytes, text_grouped(least).text,
              text_grouped(most).text);
    return false;
}

static bool read_mark(Span text, Mark *mark, hw_error *error)
{
    Span unit;
    Span count;
    uint64_t number = 0;
    if (span_is(text, "touch") || span_is(text, "end")) {
        *mark = (Mark){span_is(text, "end") ? MARK_END : MARK_TOUCH, 0};
        return true;
    }
    if (!span_split(text, ':', &unit, &count) ||
        !(span_is(unit, "step") || span_is(unit, "layer")) ||
        !span_to_number(count, UINT32_MAX, &number)) {
        error_set(error, HW_BAD_INPUT, "a moment is step:N, layer:N, touch or end");
        return false;
    }
    *mark = (Mark){span_is(unit, "step") ? MARK_STEP : MARK_LAYER, (size_t)number};
    return true;
}

static bool read_algorithm_list(Span text, Page *page, hw_error *error)
{
    AlgorithmList *algorithm_list = &page->algorithm_list;
    algorithm_list->count = 0;
    for (bool more = true; more;) {
        Span name = text;
        size_t index;
        more = span_split(text, ',', &name, &text);
        if (!choose(name, watchable_name, &index, error))
            return false;
        if (algorithm_list->count == MAX_RACERS) {
            error_set(error, HW_BAD_INPUT, "a race has two to four algorithms");
            return false;
        }
        algorithm_list->algorithms[algorithm_list->count++] = (Algorithm)index;
    }
    page->search.algorithm = algorithm_list->algorithms[0];
    return true;
}

static bool read_puzzle(Span text, Puzzle *puzzle, hw_error *error)
{
    if (puzzle_parse(text, puzzle, NULL, error) != HW_OK)
        return false;
    pieces_label_as_written(text, puzzle);
    return true;
}

static bool apply_setting(Setting setting, Span value, Page *page, hw_error *error)
{
    size_t index = 0;
    uint64_t number = 0;
    bool fine = true;
    switch (setting) {
    case SET_ALGORITHM: return read_algorithm_list(value, page, error);
    case SET_FROM: return read_mark(value, &page->from, error);
    case SET_TO: return read_mark(value, &page->to, error);
    case SET_AFTER: return page->has_earlier_case = read_puzzle(value, &page->earlier_case, error);
    case SET_TURNS:
        fine = choose(value, turn_rule_name, &index, error);
        page->search.turns = (Turns)index;
        break;
    case SET_MAX_MOVES:
        fine = read_number(value, 0, 999, &number, error);
        page->search.max_moves = (unsigned)number;
        break;
    case SET_MAX_MEMORY:
        fine = read_number(value, 1, 1024, &number, error);
        page->search.max_memory = (size_t)number << 20;
        break;
    case SET_SCALE:
        fine = choose(value, scale_name, &index, error);
        page->rescaled = (index >= 2) != (page->live == LIVE_RACE);
        break;
    case SET_CLICK:
        fine = choose(value, click_name, &index, error);
        page->plays = index == 1;
        break;
    case SET_MOVES:
        fine = read_number(value, 0, 99, &number, error);
        page->moves = (unsigned)number;
        break;
    case SET_WAY:
        fine = choose(value, way_name, &index, error);
        page->approach = (Approach)index;
        break;
    }
    return fine;
}

/* What a setting is for, if this page would ignore it; otherwise NULL. */
static const char *misplaced(Setting setting, const Page *page)
{
    const Live live = page->live;
    const bool shows = page->ask == ASK_NOTHING;
    switch (setting) {
    case SET_SCALE: return live_is_search(live) ? NULL : "a view of a search, or a race";
    case SET_FROM: return live_has_moments(live) ? NULL : "a view of one search";
    case SET_TO: return shows && live_has_moments(live) ? NULL : "@show and a view of one search";
    case SET_CLICK:
        return shows && (live_is_search(live) || live == LIVE_REPLAY)
                   ? NULL
                   : "@show and a search, a race or a replay";
    case SET_MOVES: return live == LIVE_BOARD || live == LIVE_INVERSIONS ? NULL : "a board to play";
    case SET_WAY:
    case SET_AFTER: return live == LIVE_TRIAL ? NULL : "a trial";
    default: return NULL;
    }
}

static bool apply_settings(Span rest, Page *page, hw_error *error)
{
    for (Span word; span_next_word(&rest, &word);) {
        Span name = word;
        Span value = span_of("");
        size_t setting;
        span_split(word, '=', &name, &value);
        if (!choose(name, setting_name, &setting, error) ||
            !apply_setting((Setting)setting, value, page, error))
            return false;
        const char *place = misplaced((Setting)setting, page);
        if (place) {
            error_set(error, HW_BAD_INPUT, "%s= does nothing here; it goes with %s",
                      setting_name(setting), place);
            return false;
        }
    }
    return true;
}

static const char *conflict_in(const Page *page)
{
    const Algorithm algorithm = page->search.algorithm;
    const bool by_layers = !algorithm_is_informed(algorithm) && page->search.turns != TURNS_STATE;
    if ((page->live == LIVE_RACE) != (page->algorithm_list.count > 1))
        return "a race, and only a race, takes two to four algorithms, apart by commas";
    if (page->live == LIVE_TRIAL && page->approach == APPROACH_COUNT)
        return "a trial needs way= and the name of a mistake or a sound way";
    if (page->from.kind == page->to.kind && page->from.number > page->to.number)
        return "from= comes after to=";
    if (page->ask == ASK_NEXT_SIDE &&
        (algorithm != ALGORITHM_TWO_WAY || page->search.turns != TURNS_SMALLER))
        return "next-side is about two-way search with turns=smaller";
    if (page->ask == ASK_LAYER_SIZE && !by_layers)
        return "layer-size is about a breadth-first search that goes by whole layers";
    return NULL;
}

static hw_status apply_live(Span rest, bool asks, Page *page, hw_error *error)
{
    static const Live SETTING_OF[ASK_COUNT] = {
        [ASK_NEXT_SIDE] = LIVE_MAP,     [ASK_LAYER_SIZE] = LIVE_LAYERS,
        [ASK_SOLVABLE] = LIVE_BOARDS,   [ASK_CANONICAL] = LIVE_BOARDS,
        [ASK_WITHIN] = LIVE_BOARDS,     [ASK_RANK] = LIVE_RANK,
        [ASK_LOWER_BOUND] = LIVE_BOARDS};
    Span word = span_of("");
    size_t index;
    if (page->live != LIVE_COUNT)
        return error_set(error, HW_BAD_INPUT, "a page has one live thing, and this is its second");
    span_next_word(&rest, &word);
    if (!choose(word, asks ? ask_name : live_name, &index, error))
        return HW_BAD_INPUT;
    page->ask = asks ? (Ask)(index + 1) : ASK_NOTHING;
    page->live = asks ? SETTING_OF[page->ask] : (Live)index;
    page->plays = page->live == LIVE_RACE || page->live == LIVE_REPLAY;
    page->approach = APPROACH_COUNT;
    if (page->live == LIVE_RACE)
        page->algorithm_list = (AlgorithmList){{ALGORITHM_ONE_WAY, ALGORITHM_TWO_WAY}, 2};
    if (!apply_settings(rest, page, error))
        return HW_BAD_INPUT;
    return conflict_in(page) ? error_set(error, HW_BAD_INPUT, "%s", conflict_in(page)) : HW_OK;
}

hw_status directive_apply(Span text, Page *page, hw_error *error)
{
    Span name = span_of("");
    span_next_word(&text, &name);
    if (span_is(name, "show") || span_is(name, "ask"))
        return apply_live(text, span_is(name, "ask"), page, error);
    if (span_is(name, "puzzle"))
        return read_puzzle(text, &page->puzzle, error) ? HW_OK : HW_BAD_INPUT;
    if (!span_is(name, "any"))
        return error_set(error, HW_BAD_INPUT,
                         "there is no @%.*s; there are @puzzle, @show, @ask, @bar and @any",
                         min_int((int)name.length, 40), name.bytes);
    for (Span word; span_next_word(&text, &word);) {
        size_t bit;
        if (!choose(word, freedom_name, &bit, error))
            return HW_BAD_INPUT;
        page->freedoms |= 1U << bit;
    }
    return HW_OK;
}
