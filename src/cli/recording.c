#include "cli/recording.h"

#include "app/app.h"
#include "app/navigation.h"
#include "cli/timing.h"
#include "export/cast.h"
#include "screens/watch/watch.h"

enum { WIDTH = 80, HEIGHT = 24, HOLD_MILLIS = 2500, LONGEST_SCENE = 60000 };

typedef struct {
    App *app;
    Cast cast;
    Millis skipped; /* the time that searching took, which the film leaves out */
    Millis time;
} Film;

/* The app's clock runs meanwhile, so that --timeout holds. */
static void finish_work(Film *film)
{
    const Millis began = clock_now() - film->skipped;
    while (app_work(film->app)) {
        film->skipped = clock_now() - began;
        app_advance(film->app, film->skipped + film->time);
    }
}

/* A view that goes state by state could play for hours, so a long scene is cut to its end. */
static void shoot(Film *film)
{
    const Millis cut_at = film->time + LONGEST_SCENE;
    for (;;) {
        cast_frame(&film->cast, app_draw(film->app), film->time);
        const Millis next = app_next_change(film->app);
        if (next == NEVER)
            break;
        film->time = next - film->skipped;
        app_advance(film->app, next);
        if (film->time > cut_at)
            app_press_key(film->app, KEYCODE_END);
    }
    film->time += HOLD_MILLIS;
    app_advance(film->app, film->skipped + film->time);
}

bool recording_write(const Puzzle *puzzle, const AppOptions *look, const WatchOptions *watch,
                     size_t first_step, Buffer *out)
{
    Film film = {.app = app_new(look)};
    if (film.app) {
        app_resize(film.app, WIDTH, HEIGHT);
        app_advance(film.app, 0);
        app_watch(film.app, puzzle, NULL, watch);
    }
    if (!film.app || !watch_pane_show(app_top(film.app))) {
        out->failed = true;
        app_free(film.app);
        return true;
    }
    Pane *search = app_top(film.app);
    finish_work(&film);
    const bool gave_up = search_set_gave_up(&watch_pane_show(search)->search_set);
    watch_pane_seek(search, first_step, true);
    cast_begin(&film.cast, WIDTH, HEIGHT, puzzle_text(puzzle).text, out);
    shoot(&film);
    app_press_key(film.app, KEYCODE_ENTER);
    if (app_top(film.app) != search)
        shoot(&film);
    cast_end(&film.cast, film.time);
    app_free(film.app);
    return !gave_up;
}
