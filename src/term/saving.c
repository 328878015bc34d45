#include "term/saving.h"

#include <ctype.h>
#include <signal.h>
#include <stdio.h>
#include <time.h>

enum { MESSAGE_SIZE = 1024 };

Day local_today(void)
{
    const time_t now = time(NULL);
    struct tm local;
    if (!localtime_r(&now, &local) || local.tm_year < 70)
        return 0;
    return day_of((CalendarDate){local.tm_year + 1900, local.tm_mon + 1, local.tm_mday});
}

void saving_tell_date(App *app)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    app_set_date(app, (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000, local_today());
}

/* The status line has room for one, and the rest are counted. */
static void show_new_problems(Saving *saving, App *app)
{
    const Buffer *problems = store_problems(saving->store);
    Span rest = {buffer_text(problems) + saving->told, problems->length - saving->told};
    saving->told = problems->length;
    Span first;
    if (!span_next_line(&rest, &first))
        return;
    size_t others = 0;
    for (Span line; span_next_line(&rest, &line);)
        others++;
    Buffer message = {0};
    if (others > 0)
        buffer_printf(&message, "%zu problems, all listed when you quit: ", others + 1);
    buffer_append(&message, first);
    buffer_put(&message, ".");
    char visible[MESSAGE_SIZE];
    text_make_visible(buffer_span(&message), visible, sizeof visible);
    visible[0] = (char)toupper((unsigned char)visible[0]);
    app_report(app, true, visible);
    buffer_free(&message);
}

void saving_begin(Saving *saving, App *app)
{
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is then like a full disk, and not fatal */
    *saving = (Saving){store_new(), 0};
    saving_tell_date(app);
    if (!saving->store) {
        app_report(app, true, "Cannot save: there is not enough memory.");
        return;
    }
    Settings settings = {0};
    Records records = {0};
    SavedGames saved_games = {0};
    store_load_records(saving->store, &records);
    store_load_games(saving->store, &saved_games);
    store_load_settings(saving->store, &settings);
    app_restore(app, &settings, records, saved_games);
    show_new_problems(saving, app);
}

void saving_carry_out(Saving *saving, App *app, const Effect *effect)
{
    Store *store = saving->store;
    if (!store || effect->text.failed)
        return;
    switch (effect->type) {
    case EFFECT_SAVE_GAME:
        store_save_game(store, effect->number, buffer_span(&effect->text));
        break;
    case EFFECT_DROP_GAME: store_drop_game(store, effect->number); break;
    case EFFECT_SAVE_RECORDS: store_save_records(store, &app->autosave.records); break;
    case EFFECT_SAVE_SETTING:
        store_save_setting(store, (Setting)effect->number, app->settings.choices[effect->number]);
        break;
    default: break;
    }
    show_new_problems(saving, app);
}

void saving_refresh(Saving *saving, App *app)
{
    if (!app_shows_stored_games(app) || !saving->store)
        return;
    store_refresh(saving->store, &app->autosave.records, &app->autosave.saved_games, app->game);
    show_new_problems(saving, app);
}

void saving_end(Saving *saving)
{
    Span rest = saving->store ? buffer_span(store_problems(saving->store)) : span_of("");
    for (Span line; span_next_line(&rest, &line);) {
        char visible[MESSAGE_SIZE];
        text_make_visible(line, visible, sizeof visible);
        fprintf(stderr, "halfway: %s\n", visible);
    }
    store_free(saving->store);
    *saving = (Saving){0};
}
