/* Pattern databases as tables of a TablePool. Patterns of one shape share an index, and
 * searches on one board the automaton that prunes their moves. Those are tables of the pool too. */
#include "puzzles/sliding/patterns/pattern_build.h"
#include "puzzles/sliding/patterns/pattern_split.h"

#include <stdio.h>

static bool init_index(void *index, const void *shape, TableContents *contents, Memory *memory)
{
    (void)contents;
    return pattern_index_init(index, *(const PatternShape *)shape, memory);
}

static void release_index(void *index, Memory *memory)
{
    pattern_index_free(index, memory);
}

static const TableType INDEX = {sizeof(PatternIndex), init_index, .release = release_index};

static bool init_automaton(void *automaton, const void *rules, TableContents *contents,
                           Memory *memory)
{
    (void)contents;
    return (*(BlankSteps **)automaton = move_pruning_new(rules, MOST_SEQUENCES, memory));
}

static void release_automaton(void *automaton, Memory *memory)
{
    memory_free(memory, *(BlankSteps **)automaton);
}

static const TableType AUTOMATON = {sizeof(BlankSteps *), init_automaton,
                                    .release = release_automaton};

static ShortText automaton_name(const Rules *rules)
{
    ShortText name;
    snprintf(name.text, sizeof name.text, "%dx%d-automaton", rules->width, rules->height);
    return name;
}

static bool init_database(void *database, const void *recipe, TableContents *contents,
                          Memory *memory)
{
    PatternTable *table = database;
    *table = *(const PatternTable *)recipe;
    if (!table->index)
        return false;
    contents->size = pattern_table_size(table);
    contents->bytes = table->words = memory_resize(memory, NULL, contents->size, 1);
    return table->words;
}

static void release_database(void *database, Memory *memory)
{
    const PatternTable *table = database;
    memory_free(memory, table->words);
}

static void *build_new(void *database, Memory *memory)
{
    return pattern_build_new(database, memory);
}

static bool build_step(void *build, size_t budget)
{
    return pattern_build_step(build, budget);
}

static double build_progress(const void *build)
{
    return pattern_build_progress(build);
}

static void build_free(void *build)
{
    pattern_build_free(build);
}

static bool check(const void *database)
{
    return pattern_table_check(database);
}

static const TableType DATABASE = {
    .size = sizeof(PatternTable),
    .init = init_database,
    .release = release_database,
    .build_new = build_new,
    .build_step = build_step,
    .build_progress = build_progress,
    .build_free = build_free,
    .check = check,
};

TableSupply pattern_tables_find(const TablePool *pool, const Puzzle *puzzle,
                                PatternEstimate *estimate)
{
    const char *const *splits = table_pool_variant(pool);
    if (!pattern_estimate_plan(estimate, splits ? splits : STANDARD_SPLITS, &puzzle->rules,
                               &puzzle->goal))
        return TABLES_NONE;
    const void *table;
    TableSupply worst = table_pool_find(pool, automaton_name(&puzzle->rules), &table);
    estimate->automaton = table ? *(BlankSteps *const *)table : NULL;
    for (PatternView *view = estimate->views; view < estimate->views + estimate->view_count; view++)
        for (TileGroup *group = view->groups; group < view->groups + view->group_count; group++) {
            const TableSupply supply = table_pool_find(pool, pattern_name(&group->pattern), &table);
            group->table = table;
            if (supply < worst)
                worst = supply;
        }
    return worst;
}

static void order_database(TablePool *pool, const Pattern *pattern)
{
    const PatternShape shape = pattern->shape;
    ShortText name;
    const void *index;
    snprintf(name.text, sizeof name.text, "%dx%d-index-%d", shape.width, shape.height, shape.tiles);
    table_pool_order(pool, name, &INDEX, &shape);
    table_pool_find(pool, name, &index);
    table_pool_order(pool, pattern_name(pattern), &DATABASE,
                     &(PatternTable){*pattern, index, NULL});
}

TableSupply pattern_tables_order(TablePool *pool, const Puzzle *puzzle, PatternEstimate *estimate)
{
    const TableSupply supply = pattern_tables_find(pool, puzzle, estimate);
    if (supply != TABLES_UNORDERED)
        return supply;
    table_pool_order(pool, automaton_name(&puzzle->rules), &AUTOMATON, &puzzle->rules);
    for (PatternView *view = estimate->views; view < estimate->views + estimate->view_count; view++)
        for (TileGroup *group = view->groups; group < view->groups + view->group_count; group++)
            order_database(pool, &group->pattern);
    return pattern_tables_find(pool, puzzle, estimate);
}
