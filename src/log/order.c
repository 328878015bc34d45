/* Whether a log is breadth-first, and if so its first flaw of the two kinds that other searches
 * commit by design: a state stored again, and a successor left out.
 *
 * Expanding by depth is not enough to tell, since a depth-first or informed search may never turn
 * back. Such a search either goes down one line of states, or passes over states that have new
 * successors. But a state whose only new successor was left out looks passed over too. So those
 * count against the log unless a fault explains them better. In doubt it is not breadth-first,
 * because a wrong accusation is worse than a note. */
#include "log/tree.h"

/* Without other omissions, at most one state in this many may be passed over. */
enum { RARELY = 10 };

typedef struct {
    uint32_t at;    /* the entry at whose line it shows, or NO_NODE */
    uint32_t entry; /* the parent */
    MoveSet moves;
} Omission;

typedef struct {
    size_t expanded, layers;
    size_t passed_over;
    size_t passed_over_otherwise; /* with a successor in a direction that the log does use */
    unsigned directions;          /* a bit for each that it uses */
    uint32_t repeat;              /* the first, or NO_NODE */
    Omission partial, whole;      /* the first of each */
} Survey;

static unsigned directions_of(const LogTree *tree, uint32_t entry, MoveSet set)
{
    const Rules *rules = &tree->puzzle->rules;
    const Position position = log_tree_position(tree, entry);
    Move moves[MAX_MOVES];
    const size_t count = rules->type->moves(rules, &position, moves);
    unsigned directions = 0;
    for (size_t i = 0; i < count; i++)
        if (set >> i & 1)
            directions |= 1U << move_direction(rules, moves[i]);
    return directions;
}

static void survey_lines(const LogTree *tree, Survey *survey)
{
    enum { EVERY_DIRECTION = (1 << DIRECTION_COUNT) - 1 };
    for (uint32_t i = 0; i < tree->count; i++) {
        const LogEntry *entry = &tree->entries[i];
        survey->expanded += entry->made != 0;
        if (entry->made && (survey->directions & EVERY_DIRECTION) != EVERY_DIRECTION)
            survey->directions |= directions_of(tree, i, entry->made);
        if (entry->repeated && survey->repeat == NO_NODE)
            survey->repeat = i;
        if (entry->parent == NO_NODE || entry->parent == tree->sides[entry->side].expanding)
            continue;
        const MoveSet missing = tree->entries[entry->parent].missing;
        if (missing && (survey->partial.at == NO_NODE || survey->partial.entry == entry->parent))
            survey->partial = (Omission){i, entry->parent, missing};
    }
}

/* The successors that the next layer lacks, and that are no touch. */
static MoveSet absent_successors(const LogTree *tree, uint32_t index)
{
    const LogEntry *entry = &tree->entries[index];
    KeyWord keys[MAX_MOVES * MAX_KEY_WORDS];
    const size_t count = log_tree_successors(tree, index, keys);
    MoveSet absent = 0;
    for (size_t i = 0; i < count; i++) {
        const KeyWord *key = keys + i * tree->states.key_words;
        const uint32_t own = log_tree_find(tree, entry->side, key);
        if ((own == NO_NODE || tree->entries[own].depth > entry->depth + 1) &&
            log_tree_find(tree, side_opposite(entry->side), key) == NO_NODE)
            absent |= (MoveSet)(1U << i);
    }
    return absent;
}

/* The first line of the same side whose parent was stored later. */
static uint32_t line_after_turn(const LogTree *tree, uint32_t index)
{
    const LogEntry *entries = tree->entries;
    uint32_t at = index + 1;
    while (entries[at].side != entries[index].side || entries[at].parent == NO_NODE ||
           entries[at].parent <= index)
        at++;
    return at;
}

/* The layer that a side was last expanding is not judged: the search may have ended in it. */
static void survey_layers(const LogTree *tree, Side side, Survey *survey)
{
    const uint32_t last = tree->sides[side].expanding;
    if (last == NO_NODE)
        return;
    const uint32_t depth = tree->entries[last].depth;
    survey->layers += depth + 1;
    bool is_first = true;
    for (uint32_t i = 0; i < last; i++) {
        const LogEntry *entry = &tree->entries[i];
        if (entry->side != side || entry->made || entry->repeated || entry->depth >= depth)
            continue;
        const MoveSet absent = absent_successors(tree, i);
        if (!absent)
            continue;
        survey->passed_over++;
        survey->passed_over_otherwise += (directions_of(tree, i, absent) & survey->directions) != 0;
        const uint32_t at = is_first ? line_after_turn(tree, i) : NO_NODE;
        if (at < survey->whole.at)
            survey->whole = (Omission){at, i, absent};
        is_first = false;
    }
}

/* The estimate of the way ahead, and for searches like BAE* that less the estimate of the way back.
 */
static void estimate(const LogTree *tree, const Heuristic *heuristic, uint32_t entry, int values[2])
{
    const Puzzle *puzzle = tree->puzzle;
    const bool forward = tree->entries[entry].side == FORWARD;
    const Position position = log_tree_position(tree, entry);
    const Position *ahead = forward ? &puzzle->goal : &puzzle->start;
    const Position *behind = forward ? &puzzle->start : &puzzle->goal;
    values[0] = (int)heuristic->estimate(&puzzle->rules, &position, ahead);
    values[1] = values[0] - (int)heuristic->estimate(&puzzle->rules, &position, behind);
}

/* Whether some heuristic ranks a state behind, or level with, all of its layer that were expanded.
 */
static bool is_least_promising(const LogTree *tree, uint32_t index)
{
    const LogEntry *passed = &tree->entries[index];
    const Heuristic *heuristic;
    for (size_t h = 0; (heuristic = rules_heuristic(&tree->puzzle->rules, h)); h++) {
        int own[2];
        estimate(tree, heuristic, index, own);
        bool least[2] = {own[0] > 0, own[0] > 0};
        for (uint32_t i = 0; i < tree->count && (least[0] || least[1]); i++) {
            const LogEntry *entry = &tree->entries[i];
            if (!entry->made || entry->side != passed->side || entry->depth != passed->depth)
                continue;
            int other[2];
            estimate(tree, heuristic, i, other);
            least[0] &= other[0] <= own[0];
            least[1] &= tree->two_sided && other[1] <= own[1];
        }
        if (least[0] || least[1])
            return true;
    }
    return false;
}

static bool is_otherwise_breadth_first(const LogTree *tree, const Survey *survey)
{
    const bool omits = survey->partial.at != NO_NODE;
    const size_t lines = tree->count - SIDE_COUNT;
    if (2 * lines < 3 * survey->layers) /* hardly more than one line of states */
        return false;
    if (survey->passed_over == 0 || (omits && survey->passed_over_otherwise == 0))
        return true;
    if (survey->expanded < 2 * survey->layers)
        return false;
    if (omits)
        return survey->passed_over <= survey->expanded;
    return survey->passed_over * RARELY <= survey->expanded &&
           !is_least_promising(tree, survey->whole.entry);
}

static Flaw flaw_of_repeat(const LogTree *tree, uint32_t index)
{
    const LogEntry *entry = &tree->entries[index];
    const LogEntry *earlier = &tree->entries[entry->earlier];
    return (Flaw){.kind = FLAW_STORED_AGAIN,
                  .line = entry->line,
                  .side = entry->side,
                  .parent = log_tree_position(tree, entry->parent),
                  .child = log_tree_position(tree, index),
                  .earlier_line = earlier->line,
                  .depth = entry->depth,
                  .earlier_depth = earlier->depth};
}

static Flaw flaw_of_omission(const LogTree *tree, Omission omission)
{
    const Rules *rules = &tree->puzzle->rules;
    const LogEntry *parent = &tree->entries[omission.entry];
    Flaw flaw = {.kind = FLAW_LEFT_OUT,
                 .line = tree->entries[omission.at].line,
                 .side = parent->side,
                 .parent = log_tree_position(tree, omission.entry),
                 .passed_over = !parent->made};
    KeyWord keys[MAX_MOVES * MAX_KEY_WORDS];
    log_tree_successors(tree, omission.entry, keys);
    size_t move = 0;
    while (!(omission.moves >> move & 1))
        move++;
    rules->type->unpack(rules, keys + move * rules->key_words, &flaw.child);
    return flaw;
}

bool log_tree_is_breadth_first(const LogTree *tree, Flaw *flaw, uint32_t *kept)
{
    if (!tree->sides[FORWARD].by_layers || !tree->sides[BACKWARD].by_layers)
        return false;
    Survey survey = {.repeat = NO_NODE, .partial.at = NO_NODE, .whole.at = NO_NODE};
    survey_lines(tree, &survey);
    for (Side side = FORWARD; side < SIDE_COUNT; side++)
        survey_layers(tree, side, &survey);
    const bool whole_is_first = survey.whole.at <= survey.partial.at;
    const Omission omission = whole_is_first ? survey.whole : survey.partial;
    if (omission.at == NO_NODE && survey.repeat == NO_NODE)
        return true;
    if (!is_otherwise_breadth_first(tree, &survey))
        return false;
    if (survey.repeat <= omission.at) {
        *flaw = flaw_of_repeat(tree, survey.repeat);
        *kept = survey.repeat;
    } else {
        *flaw = flaw_of_omission(tree, omission);
        *kept = omission.at + !whole_is_first;
    }
    return true;
}
