#include "puzzles/sliding/patterns/pattern_build.h"

#include <string.h>

enum {
    MAX_ROW_WORDS = (PATTERN_MAX_ORDERS + 63) / 64,
    /* What an expansion costs in other searches pays for this many states here. */
    STATES_AN_EXPANSION = 16,
};

typedef struct {
    CellSet taken;
    uint8_t blank;
    uint8_t due; /* the depth at which the row next has states to expand, plus one */
    bool begun;
} Row;

/* A move changes the colour of one taken cell, so no row holds states of two consecutive depths,
 * and one set of bits serves for both this layer and the next. */
struct PatternBuild {
    PatternTable *table;
    Memory *memory;
    Row *rows;
    uint64_t *seen;
    uint64_t *arrived;
    unsigned depth;
    uint32_t next_row;
    uint64_t reached;
    uint64_t reached_before_layer;
    uint16_t orders[PATTERN_MAX_ORDERS];
};

static uint64_t *row_of(const PatternBuild *build, uint64_t *bits, uint32_t row)
{
    return bits + (size_t)row * build->table->index->row_words;
}

/* A row is cleared when the search first comes to it, which spreads that cost over the steps. */
static uint64_t *arrive(PatternBuild *build, const PatternMove *move, unsigned depth)
{
    uint64_t *arrived = row_of(build, build->arrived, move->row);
    if (!build->rows[move->row].begun) {
        const size_t size = build->table->index->row_words * sizeof *arrived;
        memset(arrived, 0, size);
        memset(row_of(build, build->seen, move->row), 0, size);
        memset(pattern_table_row(build->table, move->row), 0, size);
    }
    build->rows[move->row] = (Row){move->taken, move->blank, (uint8_t)(depth + 1), true};
    return arrived;
}

PatternBuild *pattern_build_new(PatternTable *table, Memory *memory)
{
    PatternBuild *build = memory_alloc(memory, 1, sizeof *build);
    if (!build)
        return NULL;
    const PatternIndex *index = table->index;
    const size_t row_size = index->row_words * sizeof(uint64_t);
    build->table = table;
    build->memory = memory;
    build->rows = memory_alloc(memory, index->row_count, sizeof *build->rows);
    build->seen = memory_resize(memory, NULL, index->row_count, row_size);
    build->arrived = memory_resize(memory, NULL, index->row_count, row_size);
    if (!build->rows || !build->seen || !build->arrived) {
        pattern_build_free(build);
        return NULL;
    }
    const Pattern *pattern = &table->pattern;
    const PatternMove home = {pattern->home, pattern->blank,
                              layout_row(index->layouts[pattern->home], pattern->blank), NULL};
    *arrive(build, &home, 0) = 1;
    return build;
}

void pattern_build_free(PatternBuild *build)
{
    if (!build)
        return;
    memory_free(build->memory, build->rows);
    memory_free(build->memory, build->seen);
    memory_free(build->memory, build->arrived);
    memory_free(build->memory, build);
}

/* Enters the row's new states in the table, and gives them both as bits and as a list. */
static size_t take_fresh(PatternBuild *build, uint32_t row, uint64_t fresh[MAX_ROW_WORDS])
{
    const uint32_t words = build->table->index->row_words;
    uint64_t *seen = row_of(build, build->seen, row);
    const uint64_t *arrived = row_of(build, build->arrived, row);
    uint64_t *entries = pattern_table_row(build->table, row);
    const uint64_t entry = build->depth & 2 ? UINT64_MAX : 0;
    size_t count = 0;
    for (uint32_t word = 0; word < words; word++) {
        fresh[word] = arrived[word] & ~seen[word];
        seen[word] |= fresh[word];
        entries[word] |= fresh[word] & entry;
        for (uint64_t rest = fresh[word]; rest; rest &= rest - 1)
            build->orders[count++] = (uint16_t)(word * 64 + lowest_bit(rest));
    }
    return count;
}

static void set_bit(uint64_t *bits, unsigned number)
{
    bits[number / 64] |= (uint64_t)1 << number % 64;
}

/* Neighbours in the list mostly land in one word and would wait for each other, so it is walked
 * in four places at once. */
static void scatter(const uint16_t *orders, size_t count, const uint16_t *reorder, uint64_t *bits)
{
    const size_t quarter = count / 4;
    for (size_t i = 0; i < quarter; i++) {
        set_bit(bits, reorder[orders[i]]);
        set_bit(bits, reorder[orders[i + quarter]]);
        set_bit(bits, reorder[orders[i + 2 * quarter]]);
        set_bit(bits, reorder[orders[i + 3 * quarter]]);
    }
    for (size_t i = 4 * quarter; i < count; i++)
        set_bit(bits, reorder[orders[i]]);
}

static size_t expand_row(PatternBuild *build, uint32_t row)
{
    const PatternIndex *index = build->table->index;
    uint64_t fresh[MAX_ROW_WORDS];
    const size_t count = take_fresh(build, row, fresh);
    if (count == 0)
        return 0;
    PatternMove moves[PATTERN_MAX_MOVES];
    const size_t move_count =
        pattern_moves(index, build->rows[row].taken, build->rows[row].blank, moves);
    const uint32_t words = index->row_words;
    for (const PatternMove *move = moves; move < moves + move_count; move++) {
        uint64_t *arrived = arrive(build, move, build->depth + 1);
        if (move->reorder == pattern_reorder(index, 0, 0))
            for (uint32_t word = 0; word < words; word++)
                arrived[word] |= fresh[word];
        else
            scatter(build->orders, count, move->reorder, arrived);
    }
    return count;
}

static void finish(PatternBuild *build)
{
    for (uint32_t row = 0; row < build->table->index->row_count; row++)
        if (!build->rows[row].begun)
            memset(pattern_table_row(build->table, row), 0,
                   build->table->index->row_words * sizeof(uint64_t));
    pattern_table_seal(build->table);
}

bool pattern_build_step(PatternBuild *build, size_t budget)
{
    const PatternIndex *index = build->table->index;
    for (size_t spent = 0; spent <= budget;) {
        if (build->next_row == index->row_count) {
            if (build->reached == build->reached_before_layer) {
                finish(build);
                return true;
            }
            build->reached_before_layer = build->reached;
            build->next_row = 0;
            build->depth++;
        }
        const uint32_t row = build->next_row++;
        if (build->rows[row].due != build->depth + 1)
            continue;
        const size_t count = expand_row(build, row);
        build->reached += count;
        spent += 1 + (count + 4 * index->row_words) / STATES_AN_EXPANSION;
    }
    return false;
}

double pattern_build_progress(const PatternBuild *build)
{
    const PatternIndex *index = build->table->index;
    return (double)build->reached / ((double)index->row_count * index->order_count);
}
