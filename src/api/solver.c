/* The public solver: a pool of tables that outlasts the searches that use it. */
#include "api/objects.h"
#include "search/table_pool.h"

struct hw_solver {
    Memory memory;
    TablePool *pool;
};

hw_status hw_solver_new(size_t max_memory, hw_solver **solver, hw_error *error)
{
    *solver = NULL;
    hw_solver *made = memory_alloc(NULL, 1, sizeof *made);
    if (made)
        made->pool = table_pool_new(&(TablePoolOptions){.memory = &made->memory});
    if (!made || !made->pool) {
        hw_solver_free(made);
        return error_no_memory(error);
    }
    /* Only now, so that a limit too low for any table still gives a solver. */
    made->memory.limit = max_memory;
    *solver = made;
    return HW_OK;
}

size_t hw_solver_memory(const hw_solver *solver)
{
    return solver->memory.used;
}

void hw_solver_free(hw_solver *solver)
{
    if (!solver)
        return;
    table_pool_free(solver->pool);
    memory_free(NULL, solver);
}

static hw_options begin_call(const hw_solver *solver, const hw_options *options)
{
    hw_options settings = api_options(options);
    settings.search.pool = solver->pool;
    return settings;
}

/* One refused allocation must not leave the solver slow for good. */
static hw_status end_call(hw_solver *solver, hw_status status)
{
    table_pool_forget_failures(solver->pool);
    return status;
}

hw_status hw_solver_solve(hw_solver *solver, const hw_puzzle *puzzle, const hw_options *options,
                          hw_solution **solution, hw_error *error)
{
    const hw_options settings = begin_call(solver, options);
    return end_call(solver, hw_solve(puzzle, &settings, solution, error));
}

hw_status hw_solver_check(hw_solver *solver, const hw_puzzle *puzzle, const char *moves,
                          const hw_options *options, hw_verdict *verdict, size_t *index,
                          hw_error *error)
{
    const hw_options settings = begin_call(solver, options);
    return end_call(solver, hw_check(puzzle, moves, &settings, verdict, index, error));
}
