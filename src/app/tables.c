#include "app/tables.h"

#include "app/model.h"

TablePool *app_table_pool(App *app)
{
    return app->pool;
}

bool tables_progress(const App *app, int *percent)
{
    const Puzzle *puzzle = pane_puzzle(app_top(app));
    double share;
    const bool building = table_pool_progress(app->pool, &share);
    *percent = (int)(100 * share);
    return building && (app->dealer || (puzzle && puzzle->rules.rank_count == 0));
}

static bool is_requested(const App *app)
{
    for (size_t i = 0; i < app->effect_count; i++)
        if (app->effects[i].type == EFFECT_CACHE_TABLES)
            return true;
    return false;
}

bool tables_work(App *app)
{
    int percent;
    const bool building = tables_progress(app, &percent);
    if (building)
        table_pool_work(app->pool, WORK_BUDGET);
    if (table_pool_request(app->pool).kind != CACHE_NONE && !is_requested(app))
        app_request(app, (Effect){.type = EFFECT_CACHE_TABLES});
    return building;
}
