#include "store/store.h"

#include "format/stream.h"
#include "store/files.h"
#include "store/records_text.h"
#include "store/statistics_text.h"
#include "store/store_state.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FILE_LIMIT = 16 << 20, CONFIG_LIMIT = 1 << 20 };

static const char GAME_PREFIX[] = "game-";

Store *store_new(void)
{
    Store *store = memory_alloc(NULL, 1, sizeof *store);
    if (store && folder_path(FOLDER_STATE, &store->state) != 0)
        store->state.text[0] = '\0';
    if (store && folder_path(FOLDER_CONFIG, &store->config) != 0)
        store->config.text[0] = '\0';
    return store;
}

void store_free(Store *store)
{
    if (!store)
        return;
    for (size_t i = 0; i < store->known_count; i++)
        buffer_free(&store->known_files[i].unsaved);
    memory_free(NULL, store->known_files);
    buffer_free(&store->problems);
    memory_free(NULL, store);
}

const Buffer *store_problems(const Store *store)
{
    return &store->problems;
}

/* Settings. */

/* As UTF-8, since some editors save UTF-16. */
static int read_config(const FilePath *path, Buffer *text)
{
    Buffer raw = {0};
    int failure = file_read(path->text, CONFIG_LIMIT, &raw);
    Span bytes = buffer_span(&raw);
    Stream *stream = failure ? NULL : stream_new(source_of_span(&bytes));
    if (!failure && (!stream || stream_take_all(stream, FILE_LIMIT, text, NULL) != HW_OK))
        failure = stream ? EILSEQ : ENOMEM;
    stream_free(stream);
    buffer_free(&raw);
    return failure;
}

void store_load_settings(Store *store, Settings *settings)
{
    const FilePath path = store_path_in(&store->config, "config");
    Buffer text = {0};
    const int failure = read_config(&path, &text);
    store_tell_cannot_read(store, &path, failure);
    if (!failure)
        settings_read(buffer_span(&text), path.text, settings, &store->problems);
    buffer_free(&text);
}

void store_save_setting(Store *store, Setting setting, unsigned choice)
{
    const FilePath path = store_path_in(&store->config, "config");
    const int lock = store_lock(store, true);
    Buffer old = {0};
    Buffer edited = {0};
    int failure = read_config(&path, &old);
    if (!failure || failure_is_absence(failure)) {
        settings_edit(buffer_span(&old), setting, choice, &edited);
        failure = store_write_file(&path, &edited, WRITE_SYNC);
    }
    store->settings.choices[setting] = choice;
    store->setting_unsaved[setting] = failure != 0;
    store_tell_cannot_save(store, &store->config, failure);
    buffer_free(&old);
    buffer_free(&edited);
    store_unlock(lock);
}

/* Records and statistics. */

enum { MERGED_LIMIT = 256 << 20 };

typedef struct {
    FilePath path;
    MergedFile *file;
    enum { MERGING_RECORDS, MERGING_STATISTICS } kind;
    union {
        Records *records;
        Statistics *statistics;
    };
    uint64_t *merged_checksum;
} Merger;

static Merger records_merger(Store *store, Records *records)
{
    return (Merger){.path = store_path_in(&store->state, "records"),
                    .file = &store->records,
                    .kind = MERGING_RECORDS,
                    .records = records,
                    .merged_checksum = &records->merged_checksum};
}

static Merger statistics_merger(Store *store, Statistics *statistics)
{
    return (Merger){.path = store_path_in(&store->state, "statistics"),
                    .file = &store->statistics,
                    .kind = MERGING_STATISTICS,
                    .statistics = statistics,
                    .merged_checksum = &statistics->merged_checksum};
}

/* Returns 0 if the file may now be replaced, which it must be if it was not understood.
 * `read_failure` is that of reading it. */
static int merge_file(Store *store, const Merger *merger, int *read_failure)
{
    MergedFile *file = merger->file;
    Buffer text = {0};
    hw_error why;
    if (stat(merger->path.text, &file->status) != 0)
        file->status = (struct stat){0};
    *read_failure = file_read(merger->path.text, MERGED_LIMIT, &text);
    int failure = failure_is_absence(*read_failure) ? 0 : *read_failure;
    const uint64_t sum = store_checksum(buffer_span(&text));
    ReadResult result = READ_OK;
    if (!*read_failure && sum != *merger->merged_checksum)
        result = merger->kind == MERGING_RECORDS
                     ? records_read(buffer_span(&text), merger->records, &why)
                     : statistics_read(buffer_span(&text), merger->statistics, &why);
    if (result == READ_OK) {
        *merger->merged_checksum = sum;
    } else if (sum != file->put_aside) {
        failure = store_put_aside(store, &merger->path, &text, result, &why);
        file->put_aside = failure ? 0 : sum;
    }
    file->unsaved |= result != READ_OK;
    buffer_free(&text);
    return failure;
}

/* `failure` is that of merging it. */
static void write_merged(Store *store, const Merger *merger, int failure)
{
    Buffer text = {0};
    if (!failure) {
        if (merger->kind == MERGING_RECORDS)
            records_write(merger->records, &text);
        else
            statistics_write(merger->statistics, &text);
        failure = store_write_file(&merger->path, &text, WRITE_SYNC);
    }
    if (!failure)
        *merger->merged_checksum = store_checksum(buffer_span(&text));
    buffer_free(&text);
    merger->file->unsaved = failure != 0;
    store_tell_cannot_save(store, &store->state, failure);
}

static void load_merged(Store *store, Merger merger)
{
    const int lock = store_lock(store, false);
    int read_failure;
    const int failure = merge_file(store, &merger, &read_failure);
    store_tell_cannot_read(store, &merger.path, read_failure);
    if (merger.file->unsaved)
        write_merged(store, &merger, failure);
    store_unlock(lock);
}

static void save_merged(Store *store, Merger merger)
{
    const int lock = store_lock(store, true);
    int read_failure;
    write_merged(store, &merger, merge_file(store, &merger, &read_failure));
    store_unlock(lock);
}

/* This spares a screen from reading the file for every frame. Saving always reads it. */
static void load_if_changed(Store *store, Merger merger)
{
    const struct stat *old = &merger.file->status;
    struct stat now;
    if (stat(merger.path.text, &now) == 0 &&
        (now.st_ino != old->st_ino || now.st_size != old->st_size || now.st_mtime != old->st_mtime))
        load_merged(store, merger);
}

void store_load_records(Store *store, Records *records)
{
    load_merged(store, records_merger(store, records));
}

void store_save_records(Store *store, Records *records)
{
    save_merged(store, records_merger(store, records));
}

void store_load_statistics(Store *store, Statistics *statistics)
{
    load_merged(store, statistics_merger(store, statistics));
}

void store_save_statistics(Store *store, Statistics *statistics)
{
    save_merged(store, statistics_merger(store, statistics));
}

/* Games. */

static FilePath game_path(const Store *store, uint64_t name)
{
    char text[32];
    snprintf(text, sizeof text, "%s%" PRIu64, GAME_PREFIX, name);
    return store_path_in(&store->state, text);
}

static KnownFile *known_file_of(Store *store, uint64_t series)
{
    for (size_t i = 0; i < store->known_count; i++)
        if (store->known_files[i].series == series)
            return &store->known_files[i];
    KnownFile *known_files = memory_reserve(NULL, store->known_files, &store->known_capacity,
                                            store->known_count + 1, sizeof *known_files);
    if (!known_files)
        return NULL;
    store->known_files = known_files;
    known_files[store->known_count] = (KnownFile){.series = series, .name = series};
    return &known_files[store->known_count++];
}

/* Whether the file holds nothing that this copy has not seen. */
static bool is_ours(const Store *store, const KnownFile *known)
{
    Buffer text = {0};
    const FilePath path = game_path(store, known->name);
    const bool ours = file_read(path.text, FILE_LIMIT, &text) == 0
                          ? store_checksum(buffer_span(&text)) == known->checksum
                          : access(path.text, F_OK) != 0;
    buffer_free(&text);
    return ours;
}

static bool is_loaded(const Store *store, const SavedGames *saved_games, uint64_t name)
{
    for (size_t i = 0; i < store->known_count; i++)
        if (store->known_files[i].name == name &&
            saved_games_find(saved_games, store->known_files[i].series))
            return true;
    return false;
}

static bool holds(const Game *game, uint64_t series)
{
    for (size_t i = 0; game && i < game->attempt_count; i++)
        if (game->attempts[i].series == series)
            return true;
    return false;
}

static void load_game(Store *store, uint64_t name, SavedGames *saved_games, const Game *held)
{
    const FilePath path = game_path(store, name);
    uint64_t series = name;
    while (saved_games_find(saved_games, series) || holds(held, series))
        series++;
    SavedGame saved = {.series = series};
    const int failure = file_read(path.text, FILE_LIMIT, &saved.text);
    store_tell_cannot_read(store, &path, failure);
    Game *game = failure ? NULL : memory_alloc(NULL, 1, sizeof *game);
    hw_error why = {0};
    const ReadResult result = game ? saved_game_read(&saved, game, &why) : READ_NO_MEMORY;
    game_free(game);
    KnownFile *known = result == READ_OK ? known_file_of(store, series) : NULL;
    if (!known) {
        buffer_free(&saved.text);
        store_put_aside(store, &path, NULL, result == READ_OK ? READ_NO_MEMORY : result, &why);
        return;
    }
    buffer_free(&known->unsaved);
    *known = (KnownFile){series, name, .checksum = store_checksum(buffer_span(&saved.text))};
    if (!saved_games_put(saved_games, saved))
        store_tell_cannot_read(store, &path, ENOMEM);
}

static void forget_changed_games(Store *store, SavedGames *saved_games)
{
    for (size_t i = 0; i < store->known_count; i++) {
        const KnownFile *known = &store->known_files[i];
        if (saved_games_find(saved_games, known->series) &&
            (!is_ours(store, known) || access(game_path(store, known->name).text, F_OK) != 0))
            saved_games_remove(saved_games, known->series);
    }
}

static void load_games(Store *store, SavedGames *saved_games, const Game *held)
{
    const int lock = store_lock(store, false);
    forget_changed_games(store, saved_games);
    DIR *folder = opendir(store->state.text);
    const size_t prefix = strlen(GAME_PREFIX);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        const char *ending = strrchr(entry->d_name, '.');
        uint64_t name;
        /* Partial files exist only while the lock is held, so this one's writer was killed. */
        if (lock >= 0 && ending && strcmp(ending, ".part") == 0)
            unlink(store_path_in(&store->state, entry->d_name).text);
        else if (strncmp(entry->d_name, GAME_PREFIX, prefix) == 0 &&
                 document_number(span_of(entry->d_name + prefix), &name, NULL) == HW_OK &&
                 name > 0 && !is_loaded(store, saved_games, name))
            load_game(store, name, saved_games, held);
    }
    if (folder)
        closedir(folder);
    store_unlock(lock);
}

void store_load_games(Store *store, SavedGames *saved_games)
{
    load_games(store, saved_games, NULL);
}

static bool has_unsaved_state(const Store *store)
{
    for (size_t i = 0; i < store->known_count; i++)
        if (store->known_files[i].unsaved.length > 0 || store->known_files[i].to_drop)
            return true;
    return store->records.unsaved || store->statistics.unsaved;
}

void store_refresh(Store *store, Records *records, SavedGames *saved_games, const Game *held)
{
    if (store->cannot_read || !store->state.text[0] || has_unsaved_state(store))
        return;
    load_if_changed(store, records_merger(store, records));
    load_if_changed(store, statistics_merger(store, &records->statistics));
    load_games(store, saved_games, held);
}

static void write_game(Store *store, KnownFile *known)
{
    const int lock = store_lock(store, true);
    while (!is_ours(store, known))
        known->name++;
    const FilePath path = game_path(store, known->name);
    const int failure = store_write_file(&path, &known->unsaved, WRITE_REPLACE);
    if (!failure) {
        known->checksum = store_checksum(buffer_span(&known->unsaved));
        buffer_free(&known->unsaved);
    }
    store_tell_cannot_save(store, &store->state, failure);
    store_unlock(lock);
}

void store_save_game(Store *store, uint64_t series, Span text)
{
    KnownFile *known = known_file_of(store, series);
    if (!known || !store->state.text[0]) {
        store_tell_cannot_save(store, &store->state, ENOMEM);
        return;
    }
    known->to_drop = false;
    buffer_free(&known->unsaved);
    buffer_append(&known->unsaved, text);
    write_game(store, known);
}

/* A game gives way to its record or to a later game, so those must be on the disk first. */
static bool replacements_are_saved(const Store *store)
{
    for (size_t i = 0; i < store->known_count; i++)
        if (store->known_files[i].unsaved.length > 0 && !store->known_files[i].to_drop)
            return false;
    return !store->records.unsaved && !store->statistics.unsaved;
}

static void drop_if_replaced(Store *store, KnownFile *known)
{
    if (!known->to_drop || !replacements_are_saved(store))
        return;
    const int lock = store_lock(store, false);
    if (is_ours(store, known))
        unlink(game_path(store, known->name).text);
    store_unlock(lock);
    buffer_free(&known->unsaved);
    known->to_drop = false;
}

void store_drop_game(Store *store, uint64_t series)
{
    KnownFile *known = known_file_of(store, series);
    if (!known)
        return;
    known->to_drop = true;
    drop_if_replaced(store, known);
}

void store_postpone_records(Store *store)
{
    store->records.unsaved = true;
}

void store_postpone_statistics(Store *store)
{
    store->statistics.unsaved = true;
}

bool store_has_unsaved(const Store *store)
{
    for (Setting setting = 0; store->config.text[0] && setting < SETTING_COUNT; setting++)
        if (store->setting_unsaved[setting])
            return true;
    return store->state.text[0] && has_unsaved_state(store);
}

bool store_retry(Store *store, Records *records)
{
    if (store->records.unsaved)
        store_save_records(store, records);
    if (store->statistics.unsaved)
        store_save_statistics(store, &records->statistics);
    for (size_t i = 0; i < store->known_count; i++)
        if (store->known_files[i].unsaved.length > 0)
            write_game(store, &store->known_files[i]);
    for (size_t i = 0; i < store->known_count; i++)
        drop_if_replaced(store, &store->known_files[i]);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (store->setting_unsaved[setting])
            store_save_setting(store, setting, store->settings.choices[setting]);
    if (!store->told_cannot_save || !store->state.text[0] || store_has_unsaved(store))
        return false;
    store->told_cannot_save = false;
    buffer_put(&store->problems, "saving works again, and nothing was lost\n");
    return true;
}
