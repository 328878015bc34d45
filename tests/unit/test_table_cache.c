/* A cache of tables that is missing, damaged, stale or unwritable costs time and nothing else. */
#include "store/files.h"
#include "store/table_cache.h"
#include "support/pools.h"
#include "support/solving.h"
#include "support/testing.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    Outcome outcome;
    bool built;
    bool unsaved;
} Run;

static char scratch[] = "table-cache-XXXXXX";

static Run run(void)
{
    const Puzzle puzzle = hard_fifteen();
    TablePool *pool = small_pool((TablePoolOptions){.kept = true});
    const SearchOptions options = options_with_pool(pool);
    Search *search = search_new(&puzzle, &options);
    Run result = {.built = false};
    while (!search_step(search, 10000)) {
        double share;
        result.built |= table_pool_progress(pool, &share) && share > 0.01 && share < 0.99;
        result.unsaved |= table_cache_serve(pool) != 0;
    }
    result.outcome = outcome_of(&puzzle, search);
    search_free(search);
    table_pool_free(pool);
    return result;
}

static glob_t cached_files(void)
{
    char pattern[sizeof scratch + sizeof "/halfway/*"];
    snprintf(pattern, sizeof pattern, "%s/halfway/*", scratch);
    glob_t files = {0};
    glob(pattern, 0, NULL, &files);
    return files;
}

static int make_scratch(void **fixture)
{
    (void)fixture;
    char *path = mkdtemp(scratch) ? realpath(scratch, NULL) : NULL;
    const int failure = path ? setenv("XDG_CACHE_HOME", path, 1) : -1;
    free(path);
    return failure;
}

static int remove_scratch(void **fixture)
{
    (void)fixture;
    glob_t files = cached_files();
    for (size_t i = 0; i < files.gl_pathc; i++)
        unlink(files.gl_pathv[i]);
    globfree(&files);
    FilePath folder;
    return file_path_join(scratch, "halfway", &folder) || rmdir(folder.text) || rmdir(scratch);
}

static void assert_rebuilds(const char *path, Span content, const Run *first)
{
    assert_int_equal(file_write(path, content, WRITE_REPLACE), 0);
    const Run again = run();
    assert_true(again.built);
    assert_string_equal(again.outcome.moves, first->outcome.moves);
    assert_int_equal(again.outcome.expanded, first->outcome.expanded);
    assert_false(run().built);
}

TEST(tables_are_built_once_and_again_when_spoiled)
{
    const Run first = run();
    assert_true(first.built && !first.unsaved);
    const Run cached = run();
    assert_false(cached.built);
    assert_string_equal(cached.outcome.moves, first.outcome.moves);

    glob_t files = cached_files();
    assert_int_equal(files.gl_pathc, 3);
    Buffer table = {0};
    assert_int_equal(file_read(files.gl_pathv[0], SIZE_MAX, &table), 0);
    assert_rebuilds(files.gl_pathv[0], (Span){table.bytes, table.length / 2}, &first);
    assert_rebuilds(files.gl_pathv[1], buffer_span(&table), &first);
    const size_t version_and_body[] = {8, table.length / 2};
    for (size_t i = 0; i < COUNT_OF(version_and_body); i++) {
        table.bytes[version_and_body[i]] ^= 2;
        assert_rebuilds(files.gl_pathv[0], buffer_span(&table), &first);
        table.bytes[version_and_body[i]] ^= 2;
    }

    /* No folder can be made inside a file. */
    char *blocked = realpath(files.gl_pathv[0], NULL);
    assert_true(blocked && setenv("XDG_CACHE_HOME", blocked, 1) == 0);
    const Run unwritable = run();
    assert_true(unwritable.built && unwritable.unsaved);
    assert_string_equal(unwritable.outcome.moves, first.outcome.moves);
    free(blocked);
    buffer_free(&table);
    globfree(&files);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tables_are_built_once_and_again_when_spoiled),
    };
    return cmocka_run_group_tests(tests, make_scratch, remove_scratch);
}
