/* The watch screen's commands that change how a search is seen, and save what is seen. */
#include "app/app.h"
#include "export/svg.h"
#include "screens/watch/watch_state.h"

#include <stdio.h>

enum { STATE_MILLIS = 900, MAX_SCROLL = 64 };

void watch_step_by(WatchPane *watch, bool state)
{
    watch->show.by_state = state;
    watch->timeline.step_millis = state ? STATE_MILLIS : 0;
}

static void next_view(WatchPane *watch, bool backward)
{
    Viewpoint *viewpoint = &watch->show.viewpoint;
    View view = viewpoint->view;
    do
        view = (View)((view + (backward ? VIEW_COUNT - 1 : 1)) % VIEW_COUNT);
    while (!view_suits(view, &watch->show.search_set.puzzle.rules));
    *viewpoint = (Viewpoint){.view = view, .keeps_secrets = viewpoint->keeps_secrets};
    watch_step_by(watch, view_follows_states(view));
}

void watch_inspect(WatchPane *watch, int cell)
{
    Show *show = &watch->show;
    Moment moment;
    timeline_seek(&watch->timeline, watch->timeline.step);
    show->step = watch->timeline.step;
    show_moment(show, 0, &moment);
    show->viewpoint.cursor = cursor_near(&show->layouts[0], &moment, cell);
}

/* The cursor begins where the sides meet. Keys may come faster than frames, so the map is drawn
 * first: only then is it known where its dots lie. */
static void toggle_inspector(WatchPane *watch)
{
    const MapLayout *layout = &watch->show.layouts[0];
    if (watch->show.viewpoint.cursor.shown) {
        watch->show.viewpoint.cursor.shown = false;
        return;
    }
    app_draw(watch->pane.app);
    watch_inspect(watch, layout->axis_y * layout->frame.width + layout->meeting_x);
}

static void move_cursor(Show *show, KeyAction command)
{
    Moment moment;
    Cursor *cursor = &show->viewpoint.cursor;
    show_moment(show, 0, &moment);
    if (command.action == ACTION_MOVE)
        *cursor = cursor_moved(*cursor, &show->layouts[0], &moment, key_direction(command.key));
    else
        *cursor = cursor_paged(*cursor, &show->layouts[0], &moment, command.key == KEYCODE_TAB);
}

static void scroll(WatchPane *watch, uint32_t key)
{
    Viewpoint *viewpoint = &watch->show.viewpoint;
    viewpoint->scroll_x =
        clamp_int(viewpoint->scroll_x + (key == ')') - (key == '('), -MAX_SCROLL, MAX_SCROLL);
    viewpoint->scroll_y = clamp_int(
        viewpoint->scroll_y + (key == KEYCODE_DOWN) - (key == KEYCODE_UP), -MAX_SCROLL, MAX_SCROLL);
    watch->timeline.playing = false;
}

static void export_picture(WatchPane *watch)
{
    App *app = watch->pane.app;
    Show *show = &watch->show;
    Effect effect = {.type = EFFECT_EXPORT};
    snprintf(effect.name, sizeof effect.name, "halfway-%s-%zu",
             search_set_is_race(&show->search_set) ? "race" : view_name(show->viewpoint.view),
             show->step);
    svg_write(show, app->options.theme.colourless ? &app->options.theme : NULL, &effect.text);
    app_request(app, effect);
}

bool watch_change_view(WatchPane *watch, KeyAction command)
{
    Show *show = &watch->show;
    switch (command.action) {
    case ACTION_VIEW: next_view(watch, command.key == 'V'); return true;
    case ACTION_SCALE: show->viewpoint.rescaled = !show->viewpoint.rescaled; return true;
    case ACTION_GRAIN: watch_step_by(watch, !show->by_state); return true;
    case ACTION_INSPECT: toggle_inspector(watch); return true;
    case ACTION_MOVE:
    case ACTION_PAGE: move_cursor(show, command); return true;
    case ACTION_SELECT: scroll(watch, command.key); return true;
    case ACTION_EXPORT: export_picture(watch); return true;
    default: show->viewpoint.scroll_x = show->viewpoint.scroll_y = 0; return false;
    }
}
