#include "log/tree.h"

/* How many copies of a state are tried as the parent of a line. */
enum { MAX_COPIES_TRIED = 32 };

static Copies *copies_of(const LogTree *tree, uint32_t state, Side side)
{
    return &tree->copies[(size_t)state * SIDE_COUNT + side];
}

static bool is_held(const LogTree *tree, uint32_t state, Side side)
{
    const uint32_t newest = state == NO_STATE ? NO_NODE : copies_of(tree, state, side)->newest;
    return newest != NO_NODE && newest >= tree->round;
}

uint32_t log_tree_find(const LogTree *tree, Side side, const KeyWord *key)
{
    const uint32_t state = state_set_find(&tree->states, key);
    return is_held(tree, state, side) ? copies_of(tree, state, side)->shallowest : NO_NODE;
}

size_t log_tree_successors(const LogTree *tree, uint32_t entry,
                           KeyWord keys[MAX_MOVES * MAX_KEY_WORDS])
{
    const Rules *rules = &tree->puzzle->rules;
    return rules->type->expand(rules, state_set_key(&tree->states, tree->entries[entry].state),
                               keys);
}

Position log_tree_position(const LogTree *tree, uint32_t entry)
{
    const Rules *rules = &tree->puzzle->rules;
    Position position;
    rules->type->unpack(rules, state_set_key(&tree->states, tree->entries[entry].state), &position);
    return position;
}

static void add_note(LogNote *note, unsigned long line)
{
    if (note->count++ == 0)
        note->first_line = line;
}

/* For a line, and the roots of a round that it may begin. */
static bool reserve(LogTree *tree)
{
    enum { ROOM = SIDE_COUNT + 1 };
    LogEntry *entries = memory_reserve(tree->memory, tree->entries, &tree->entry_capacity,
                                       (size_t)tree->count + ROOM, sizeof *entries);
    if (!entries)
        return false;
    tree->entries = entries;
    Copies *copies =
        memory_reserve(tree->memory, tree->copies, &tree->copies_capacity,
                       ((size_t)tree->states.count + ROOM) * SIDE_COUNT, sizeof *copies);
    if (!copies)
        return false;
    tree->copies = copies;
    return tree->count < NO_NODE - ROOM && state_set_reserve(&tree->states, ROOM);
}

static void store(LogTree *tree, const KeyWord *key, LogEntry entry)
{
    const Side side = entry.side;
    const uint32_t state_count = tree->states.count;
    entry.state = state_set_find_or_add(&tree->states, key);
    if (entry.state == state_count) {
        *copies_of(tree, entry.state, FORWARD) = (Copies){NO_NODE, NO_NODE};
        *copies_of(tree, entry.state, BACKWARD) = (Copies){NO_NODE, NO_NODE};
    }
    Copies *copies = copies_of(tree, entry.state, side);
    const bool held = is_held(tree, entry.state, side);
    entry.earlier = held ? copies->newest : NO_NODE;
    entry.repeated = held && tree->entries[copies->shallowest].depth <= entry.depth;
    entry.node = NO_NODE;
    if (entry.repeated)
        add_note(&tree->stored_again, entry.line);
    else
        copies->shallowest = tree->count;
    copies->newest = tree->count;
    tree->entries[tree->count++] = entry;
}

static void begin_round(LogTree *tree)
{
    const Puzzle *puzzle = tree->puzzle;
    tree->round = tree->count;
    tree->restart_is_due = false;
    for (Side side = FORWARD; side < SIDE_COUNT; side++) {
        KeyWord key[MAX_KEY_WORDS];
        puzzle->rules.type->pack(&puzzle->rules, side == FORWARD ? &puzzle->start : &puzzle->goal,
                                 key);
        store(tree, key, (LogEntry){.parent = NO_NODE, .side = side == BACKWARD});
        LogSide *own = &tree->sides[side];
        own->expanding = NO_NODE;
        own->path_length = 0;
        own->in_turn = own->by_layers = tree->round == 0;
    }
}

bool log_tree_init(LogTree *tree, const Puzzle *puzzle, Memory *memory)
{
    *tree = (LogTree){.puzzle = puzzle, .memory = memory, .run = NO_NODE};
    state_set_init(&tree->states, &puzzle->rules, memory);
    if (!reserve(tree))
        return false;
    begin_round(tree);
    return true;
}

void log_tree_free(LogTree *tree)
{
    state_set_free(&tree->states);
    memory_free(tree->memory, tree->copies);
    memory_free(tree->memory, tree->entries);
    for (Side side = FORWARD; side < SIDE_COUNT; side++)
        memory_free(tree->memory, tree->sides[side].path);
}

/* A successor that the other side holds is not missing, since many programs stop at a touch
 * without storing it. The backward root stands for the goal of a one-way search. */
static void end_run(LogTree *tree)
{
    if (tree->run == NO_NODE)
        return;
    LogEntry *first = &tree->entries[tree->run];
    LogEntry *parent = &tree->entries[first->parent];
    KeyWord keys[MAX_MOVES * MAX_KEY_WORDS];
    const size_t count = log_tree_successors(tree, first->parent, keys);
    parent->missing = 0;
    parent->incomplete = false;
    for (size_t i = 0; i < count; i++) {
        const MoveSet move = (MoveSet)(1U << i);
        if (parent->made & move)
            continue;
        const uint32_t state = state_set_find(&tree->states, keys + i * tree->states.key_words);
        if (is_held(tree, state, parent->side)) {
            first->seen |= move;
            continue;
        }
        parent->incomplete = true;
        if (!is_held(tree, state, side_opposite(parent->side)))
            parent->missing |= move;
    }
    tree->run = NO_NODE;
}

/* Notes each successor that the round never stored, but for those of a side's last expansion. */
void log_tree_end(LogTree *tree)
{
    end_run(tree);
    for (uint32_t i = tree->round; i < tree->count && !tree->restart_is_due; i++) {
        const LogEntry *entry = &tree->entries[i];
        if (!entry->missing || i == tree->sides[entry->side].expanding)
            continue;
        KeyWord keys[MAX_MOVES * MAX_KEY_WORDS];
        const size_t count = log_tree_successors(tree, i, keys);
        for (size_t move = 0; move < count; move++)
            if (entry->missing >> move & 1 &&
                log_tree_find(tree, entry->side, keys + move * tree->states.key_words) == NO_NODE)
                add_note(&tree->left_out, entry->line);
    }
}

/* The new round begins with its first line, so that a restart before nothing adds nothing. */
void log_tree_restart(LogTree *tree)
{
    log_tree_end(tree);
    tree->restart_is_due = tree->count > tree->round + SIDE_COUNT;
}

static bool is_on_path(const LogTree *tree, const LogSide *own, uint32_t entry)
{
    const size_t depth = entry == NO_NODE ? SIZE_MAX : tree->entries[entry].depth;
    return depth < own->path_length && own->path[depth] == entry;
}

static bool update_path(LogTree *tree, LogSide *own)
{
    const size_t length = (size_t)tree->entries[own->expanding].depth + 1;
    uint32_t *path =
        memory_reserve(tree->memory, own->path, &own->path_capacity, length, sizeof *path);
    if (!path)
        return false;
    own->path = path;
    for (uint32_t entry = own->expanding; entry != NO_NODE && !is_on_path(tree, own, entry);
         entry = tree->entries[entry].parent)
        path[tree->entries[entry].depth] = entry;
    own->path_length = length;
    return true;
}

/* Empty if the two are not a move apart. */
static MoveSet move_from_to(const Rules *rules, const KeyWord *parent, const KeyWord *child)
{
    KeyWord keys[MAX_MOVES * MAX_KEY_WORDS];
    const size_t count = rules->type->expand(rules, parent, keys);
    for (size_t i = 0; i < count; i++)
        if (key_equal(keys + i * rules->key_words, child, rules->key_words))
            return (MoveSet)(1U << i);
    return 0;
}

/* Whether a move is still open to an entry that is being expanded. The way back is not. */
static bool may_resume(const LogTree *tree, uint32_t index, MoveSet move)
{
    const LogEntry *entry = &tree->entries[index];
    if (!entry->made || entry->made & move)
        return false;
    return entry->parent == NO_NODE ||
           move != move_from_to(&tree->puzzle->rules, state_set_key(&tree->states, entry->state),
                                state_set_key(&tree->states, tree->entries[entry->parent].state));
}

/* A line names its parent's state, but not which copy of it. This takes the copy whose turn it is
 * in a queue, or else the one that a depth-first search would be at, or else the shallowest.
 * NO_NODE when memory runs out. */
static uint32_t choose_parent(LogTree *tree, Side side, uint32_t state, MoveSet move)
{
    LogSide *own = &tree->sides[side];
    const LogEntry *entries = tree->entries;
    const Copies copies = *copies_of(tree, state, side);
    if (entries[copies.newest].earlier == NO_NODE || own->expanding == NO_NODE)
        return copies.shallowest;
    if (entries[own->expanding].state == state && !(entries[own->expanding].made & move))
        return own->expanding;
    for (uint32_t i = own->expanding + 1; own->in_turn && i < tree->count; i++)
        if (entries[i].state == state && entries[i].side == side)
            return i;
    own->in_turn = false;
    if (!entries[copies.shallowest].made)
        return copies.shallowest;
    if (!update_path(tree, own))
        return NO_NODE;
    uint32_t waiting = NO_NODE;
    uint32_t resumed = NO_NODE;
    uint32_t copy = copies.newest;
    for (int i = 0; i < MAX_COPIES_TRIED && copy != NO_NODE; i++, copy = entries[copy].earlier) {
        if (!entries[copy].made && is_on_path(tree, own, entries[copy].parent))
            waiting = copy;
        else if (resumed == NO_NODE && is_on_path(tree, own, copy) && may_resume(tree, copy, move))
            resumed = copy;
    }
    if (waiting != NO_NODE && (resumed == NO_NODE || !own->resumes))
        return waiting;
    return resumed != NO_NODE ? resumed : copies.shallowest;
}

static void note_order(LogTree *tree, uint32_t parent)
{
    const LogEntry *entry = &tree->entries[parent];
    LogSide *own = &tree->sides[entry->side];
    if (own->expanding != NO_NODE && own->expanding != parent) {
        own->resumes |= entry->made != 0;
        own->in_turn &= parent > own->expanding;
        own->by_layers &= !entry->made && entry->depth >= tree->entries[own->expanding].depth;
    }
    own->expanding = parent;
}

bool log_tree_add(LogTree *tree, Flaw *line)
{
    const Rules *rules = &tree->puzzle->rules;
    const Side side = line->side;
    if (!reserve(tree))
        return false;
    if (tree->restart_is_due)
        begin_round(tree);
    KeyWord parent_key[MAX_KEY_WORDS];
    KeyWord child_key[MAX_KEY_WORDS];
    rules->type->pack(rules, &line->parent, parent_key);
    rules->type->pack(rules, &line->child, child_key);
    const uint32_t state = state_set_find(&tree->states, parent_key);
    if (!is_held(tree, state, side)) {
        line->kind = FLAW_UNKNOWN_PARENT;
        line->on_other_side = is_held(tree, state, side_opposite(side));
        return true;
    }
    const MoveSet move = move_from_to(rules, parent_key, child_key);
    if (!move) {
        line->kind = FLAW_ILLEGAL_MOVE;
        return true;
    }
    const uint32_t parent = choose_parent(tree, side, state, move);
    if (parent == NO_NODE)
        return false;
    LogEntry *above = &tree->entries[parent];
    const bool begins_run =
        tree->run == NO_NODE || tree->entries[tree->run].parent != parent || above->made & move;
    if (begins_run) {
        end_run(tree);
        note_order(tree, parent);
        tree->run = tree->count;
    }
    above->made |= move;
    tree->two_sided |= side == BACKWARD;
    store(tree, child_key,
          (LogEntry){.parent = parent,
                     .depth = above->depth + 1,
                     .line = (uint32_t)line->line,
                     .side = side == BACKWARD,
                     .begins_run = begins_run});
    return true;
}
