#include "support/scratch.h"

#include "support/terminal.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

FilePath scratch_path(const char *name)
{
    FilePath path;
    assert_int_equal(file_path_join(terminal_home(), name, &path), 0);
    return path;
}

void scratch_adopt(void)
{
    setenv("XDG_CONFIG_HOME", scratch_path("config").text, 1);
    setenv("XDG_STATE_HOME", scratch_path("state").text, 1);
    setenv("XDG_CACHE_HOME", scratch_path("cache").text, 1);
}

void scratch_write(const char *name, const char *text)
{
    assert_int_equal(file_write(scratch_path(name).text, span_of(text), WRITE_FOLDERS), 0);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

int remove_tree(const char *path)
{
    return nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

static const char *text_of(const char *path)
{
    static char copy[4096];
    Buffer text = {0};
    const int failure = file_read(path, sizeof copy - 1, &text);
    snprintf(copy, sizeof copy, "%s", buffer_text(&text));
    buffer_free(&text);
    if (failure)
        fail_msg("%s: %s", path, strerror(failure));
    return copy;
}

const char *scratch_text(const char *name)
{
    return text_of(scratch_path(name).text);
}

const char *sample_text(const char *name)
{
    FilePath path;
    assert_int_equal(file_path_join(TEST_DATA_DIR "/stored", name, &path), 0);
    return text_of(path.text);
}
