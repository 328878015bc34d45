#include "app/tables.h"

#include "search/solvers.h"

bool tables_progress(const App *app, int *percent)
{
    const Puzzle *puzzle = pane_puzzle(app_top(app));
    double share;
    const bool building = table_pool_progress(app->pool, &share);
    *percent = (int)(100 * share);
    return building && (app->dealer || (puzzle && solvers_use_tables(&puzzle->rules)));
}

bool tables_work(App *app)
{
    int percent;
    const bool building = tables_progress(app, &percent);
    if (building)
        table_pool_work(app->pool, WORK_BUDGET);
    if (table_pool_request(app->pool).kind != CACHE_NONE &&
        !effect_queue_has(&app->effects, EFFECT_CACHE_TABLES))
        app_request(app, (Effect){.type = EFFECT_CACHE_TABLES});
    return building;
}
