/* The application's life, its stack of screens, its time and its picture. */
#include "app/model.h"
#include "app/tables.h"
#include "screens/menu/menu.h"
#include "screens/menu/settings_form.h"

#include <stdio.h>
#include <string.h>

App *app_new(const AppOptions *options)
{
    App *app = memory_alloc(NULL, 1, sizeof *app);
    if (!app)
        return NULL;
    app->options = *options;
    app->random = (Random){options->seed};
    app->grabbed_row = -1;
    app->pool = table_pool_new(&(TablePoolOptions){.kept = options->caches_tables});
    app->effects = memory_reserve(NULL, NULL, &app->effect_capacity, 1, sizeof *app->effects);
    app_take_settings(app, &(Settings){0});
    app_set_terminal(app, 256, true);
    app_push(app, menu_pane_new(app));
    if (app->screen_count > 0 && app->effects && app->pool)
        return app;
    app_free(app);
    return NULL;
}

void app_free(App *app)
{
    if (!app)
        return;
    pane_free(app->escaped);
    while (app->screen_count > 0)
        pane_free(app->screens[--app->screen_count]);
    for (size_t i = 0; i < app->effect_count; i++)
        buffer_free(&app->effects[i].text);
    memory_free(NULL, app->effects);
    game_free(app->game);
    autosave_free(&app->autosave);
    for (size_t i = 0; i < app->level_list_count; i++)
        levels_free(&app->level_lists[i]);
    dealer_free(app->dealer);
    table_pool_free(app->pool);
    event_queue_free(&app->event_queue);
    canvas_free(&app->canvas);
    memory_free(NULL, app);
}

Pane *app_top(const App *app)
{
    return app->screens[app->screen_count - 1];
}

void app_push(App *app, Pane *pane)
{
    app->canvas_is_current = false;
    if (!pane) {
        app_notify_no_memory(app);
        return;
    }
    if (app->screen_count == MAX_SCREENS) {
        pane_free(pane);
        app_notify(app, bold(INK_BAD), "Too many screens are open. Esc goes back one.");
        return;
    }
    app->screens[app->screen_count++] = pane;
}

void app_pop(App *app)
{
    if (app->screen_count > 1)
        pane_free(app->screens[--app->screen_count]);
}

void app_notify(App *app, Style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->notice, sizeof app->notice, format, arguments);
    va_end(arguments);
    app->notice_style = style;
}

void app_notify_no_memory(App *app)
{
    app_notify(app, bold(INK_BAD), "There is not enough memory for that.");
}

void app_request(App *app, Effect effect)
{
    Effect *effects = memory_reserve(NULL, app->effects, &app->effect_capacity,
                                     app->effect_count + 1, sizeof *effects);
    if (effects)
        app->effects = effects;
    else /* the latest may be to quit */
        buffer_free(&app->effects[--app->effect_count].text);
    app->effects[app->effect_count++] = effect;
}

bool app_take_effect(App *app, Effect *effect)
{
    if (app->effect_count == 0)
        return false;
    *effect = app->effects[0];
    memmove(app->effects, app->effects + 1, --app->effect_count * sizeof *effect);
    return true;
}

void app_set_theme(App *app, const Theme *theme)
{
    app->look =
        look_make(theme, app->terminal_colours, app->terminal_unicode && !app->options.ascii);
    app->options.theme = *theme;
    app->canvas_is_current = false;
}

void app_set_terminal(App *app, int colours, bool unicode)
{
    const Theme theme = app->options.theme;
    app->terminal_colours = colours;
    app->terminal_unicode = unicode;
    app_set_theme(app, &theme);
}

void app_resize(App *app, int width, int height)
{
    app->width = width;
    app->height = height;
    app->canvas_is_current = false;
}

bool app_wants_mouse(const App *app)
{
    return app->settings.choices[SETTING_MOUSE] == MOUSE_ON;
}

bool app_has_room(const App *app)
{
    return app->width >= MIN_SCREEN_WIDTH && app->height >= MIN_SCREEN_HEIGHT;
}

void app_advance(App *app, Millis now)
{
    const Millis elapsed = app->clock_started ? now - app->now : 0;
    app->clock_started = true;
    app->now = now;
    if (app_has_room(app))
        pane_advance(app_top(app), elapsed);
    autosave_changes(app);
}

Millis app_next_change(const App *app)
{
    const Millis steady = app_has_room(app) ? pane_steady_for(app_top(app)) : NEVER;
    return steady == NEVER ? NEVER : app->now + steady;
}

static void draw_screen(App *app, size_t index, Caption *caption)
{
    Canvas *canvas = &app->canvas;
    const Rect content = chrome_content(canvas);
    const Rect whole = canvas_clip(canvas, rect_inset(content, -1, 0));
    Pane *pane = app->screens[index];
    canvas_mark(canvas, whole, HIT_NOTHING, 0);
    caption_status(caption, plain(INK_TEXT), "%s", "");
    pane->type->draw(pane, canvas, content, caption);
    canvas->clip = whole;
    if (pane_puzzle(pane))
        app->parting_text = puzzle_text(pane_puzzle(pane));
}

const Canvas *app_draw(App *app)
{
    Canvas *canvas = &app->canvas;
    canvas_reset(canvas, app->width, app->height, &app->look);
    app->canvas_is_current = true;
    if (!app_has_room(app)) {
        chrome_ask_for_room(canvas);
        return canvas;
    }
    const Pane *top = app_top(app);
    Caption caption = {0};
    if (top->type->overlay)
        draw_screen(app, app->screen_count - 2, &caption);
    draw_screen(app, app->screen_count - 1, &caption);
    int percent;
    if (tables_progress(app, &percent))
        snprintf(caption.detail, sizeof caption.detail, "building tables: %d%%", percent);
    if (app->notice[0])
        caption_status(&caption, app->notice_style, "%s", app->notice);
    if (app->event_queue.doing && app->now - app->event_queue.since >= PATIENCE_MILLIS)
        caption_status(&caption, plain(INK_WARNING), "%s… %.1f s. Esc cancels.",
                       app->event_queue.doing, (double)(app->now - app->event_queue.since) / 1000);
    KeyLabel keys[MAX_SCREEN_BINDINGS];
    const size_t key_count = labels_for_key_bar(top->type->contexts(top), app->width, keys);
    chrome_draw(canvas, &caption, app->screen_count > 1 ? KEYCODE_ESCAPE : 0, keys, key_count);
    return canvas;
}

PuzzleText app_parting_text(const App *app)
{
    const Puzzle *puzzle = pane_puzzle(app_top(app));
    return puzzle ? puzzle_text(puzzle) : app->parting_text;
}
