/* A log as its lines give it: an entry for each time that a state was stored, under the entry of
 * its parent. Only this folder uses it. */
#ifndef HALFWAY_LOG_TREE_H
#define HALFWAY_LOG_TREE_H

#include "log/search_log.h"
#include "search/state_set.h"

/* Each round begins with the two roots, forward and backward, whose `parent` is NO_NODE. A run is
 * the consecutive lines of one parent, and becomes one step. */
typedef struct {
    uint32_t parent;
    uint32_t state;
    uint32_t earlier; /* the copy of this state before it, on its side and in its round */
    uint32_t depth;
    uint32_t line;
    uint32_t node;   /* in the trace */
    MoveSet made;    /* the successors that were logged as its children */
    MoveSet missing; /* those that neither side held after its last run */
    MoveSet seen;    /* of the run that it begins: the parent's successors that were held already */
    unsigned side : 1;
    bool begins_run : 1;
    bool repeated : 1;   /* it is no shallower than an earlier copy */
    bool incomplete : 1; /* its side lacked some successor after its last run */
} LogEntry;

/* A state's entries on one side. Those from before the present round do not count. */
typedef struct {
    uint32_t newest, shallowest;
} Copies;

typedef struct {
    uint32_t expanding; /* the entry that was last a parent, or NO_NODE */
    bool in_turn;       /* so far, entries were expanded in the order stored */
    bool by_layers;     /* so far, each in one go, and none after a deeper one */
    bool resumes;       /* it has come back to an entry, as a recursive search does */
    uint32_t *path;     /* by depth: the entries that lead to one that was lately a parent */
    size_t path_length, path_capacity;
} LogSide;

typedef struct {
    const Puzzle *puzzle;
    Memory *memory;
    StateSet states; /* of both sides and all rounds */
    Copies *copies;  /* by state, and then by side */
    LogEntry *entries;
    size_t copies_capacity, entry_capacity;
    uint32_t count;
    uint32_t round; /* its first entry */
    uint32_t run;   /* the first entry of the open run, or NO_NODE */
    bool restart_is_due, two_sided;
    LogSide sides[SIDE_COUNT];
    LogNote stored_again, left_out;
} LogTree;

/* Those that can fail return false when memory runs out, and leave a tree that can be ended. */
MUST_USE bool log_tree_init(LogTree *tree, const Puzzle *puzzle, Memory *memory);
void log_tree_free(LogTree *tree);

/* `line` holds the line's number, side and positions. If it has a flaw, that is filled in. */
MUST_USE bool log_tree_add(LogTree *tree, Flaw *line);
void log_tree_restart(LogTree *tree);
void log_tree_end(LogTree *tree);

/* The shallowest entry that a side has for a key in the present round, or NO_NODE. */
uint32_t log_tree_find(const LogTree *tree, Side side, const KeyWord *key);

size_t log_tree_successors(const LogTree *tree, uint32_t entry,
                           KeyWord keys[MAX_MOVES * MAX_KEY_WORDS]);
Position log_tree_position(const LogTree *tree, uint32_t entry);

/* Whether the log is breadth-first but for its flaws. If it has one of those, that replaces `flaw`,
 * and `kept` is lowered to the entries before it. */
bool log_tree_is_breadth_first(const LogTree *tree, Flaw *flaw, uint32_t *kept);

/* Builds and finishes the log's trace from the first `kept` entries. */
MUST_USE bool log_tree_to_trace(LogTree *tree, uint32_t kept, SearchLog *log);

#endif
