#include "store/table_cache.h"

#include "store/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static int table_path(const Errand *errand, FilePath *path)
{
    char name[sizeof errand->name.text + sizeof ".table"];
    snprintf(name, sizeof name, "%s.table", errand->name.text);
    FilePath folder;
    const int failure = folder_path(FOLDER_CACHE, &folder);
    return failure ? failure : file_path_join(folder.text, name, path);
}

static bool read_all(int file, char *bytes, size_t size)
{
    while (size > 0) {
        const ssize_t count = read(file, bytes, size);
        if (count < 0 && errno == EINTR)
            continue;
        if (count <= 0)
            return false;
        bytes += count;
        size -= (size_t)count;
    }
    return true;
}

/* A mapped file could change after it was checked, so the table is copied. */
static bool load(const Errand *errand)
{
    FilePath path;
    const int file =
        table_path(errand, &path) ? -1 : open(path.text, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return false;
    struct stat status;
    const bool loaded = fstat(file, &status) == 0 && S_ISREG(status.st_mode) &&
                        status.st_size == (off_t)errand->size &&
                        read_all(file, errand->bytes, errand->size);
    close(file);
    return loaded;
}

static int save(const Errand *errand)
{
    FilePath path;
    const int failure = table_path(errand, &path);
    return failure ? failure
                   : file_write(path.text, (Span){errand->bytes, errand->size}, WRITE_FOLDERS);
}

int table_cache_serve(PatternBank *bank)
{
    int failure = 0;
    for (Errand errand; (errand = bank_errand(bank)).kind != ERRAND_NONE;) {
        const int unsaved = errand.kind == ERRAND_SAVE ? save(&errand) : 0;
        if (unsaved)
            failure = unsaved;
        bank_errand_done(bank, errand.kind == ERRAND_LOAD ? load(&errand) : !unsaved);
    }
    return failure;
}
