/* The fuzzer's table, without the fuzzer: over the samples, what fuzzing has found, and seeded
 * damage to both. */
#include "base/assets.h"
#include "base/memory.h"
#include "base/random.h"
#include "fuzz/parsers.h"
#include "support/cases.h"
#include "support/testing.h"

#include <dirent.h>
#include <stdio.h>
#include <string.h>

enum { DAMAGED_COPIES = 100 };

/* In a block of its own, so that a sanitizer sees a read past the end. */
static void try_damaged(const Parser *parser, Span sample, Random *random)
{
    const size_t length =
        random_below(random, 2) ? sample.length : 1 + random_below(random, sample.length);
    char *bytes = memory_alloc(NULL, length, 1);
    memcpy(bytes, sample.bytes, length);
    for (uint64_t changes = random_below(random, 4); changes > 0; changes--) {
        const size_t at = random_below(random, length);
        bytes[at] = sample.bytes[random_below(random, sample.length)];
        if (random_below(random, 2))
            bytes[at] = (char)random_below(random, 256);
    }
    parser->accepts((Span){bytes, length});
    memory_free(NULL, bytes);
}

/* A name that begins with "found-" is a finding, which need not be good input. */
static void try_sample(const Parser *parser, const char *name, Span sample)
{
    fprintf(stderr, "%s: %s\n", parser->name, name);
    if (!parser->accepts(sample) && strncmp(name, "found-", strlen("found-")) != 0)
        fail_msg("the sample is refused");
    Random random = {sample.length};
    for (int i = 0; i < DAMAGED_COPIES; i++)
        try_damaged(parser, sample, &random);
}

static size_t try_files(const Parser *parser)
{
    char path[1024];
    snprintf(path, sizeof path, "%s/fuzz/%s", TEST_DATA_DIR, parser->name);
    DIR *folder = opendir(path);
    assert_non_null(folder);
    size_t count = 0;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (entry->d_name[0] == '.')
            continue;
        snprintf(path, sizeof path, "fuzz/%s/%s", parser->name, entry->d_name);
        Buffer sample = data_file_read(path);
        try_sample(parser, entry->d_name, buffer_span(&sample));
        buffer_free(&sample);
        count++;
    }
    closedir(folder);
    return count;
}

TEST(every_parser_keeps_its_promises)
{
    for (const Parser *parser = PARSERS; parser < PARSERS + PARSER_COUNT; parser++) {
        parser->accepts(span_of(""));
        assert_true(try_files(parser) > 0);
        for (const Asset *asset = ASSETS; asset < ASSETS + ASSET_COUNT; asset++)
            if (strncmp(asset->path, parser->name, strlen(parser->name)) == 0)
                try_sample(parser, asset->path, asset->text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_parser_keeps_its_promises),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
