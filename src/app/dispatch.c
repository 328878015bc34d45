/* From an event to the pane or the action that it is meant for. */
#include "app/model.h"
#include "app/tables.h"
#include "screens/help/help.h"
#include "screens/menu/settings_form.h"
#include "screens/prompt/prompt.h"

#include <string.h>

static void copy_puzzle(App *app)
{
    const PuzzleText text = app_parting_text(app);
    Effect effect = {.type = EFFECT_COPY};
    buffer_put(&effect.text, text.text);
    app_request(app, effect);
    const bool fits = (int)(strlen("Copied ") + strlen(text.text)) <= min_int(app->width, 80) - 2;
    app_notify(app, plain(INK_TEXT), "Copied %s", fits ? text.text : "the puzzle's text.");
}

static void next_theme(App *app)
{
    const Theme theme = theme_next(&app->options.theme);
    app_set_theme(app, &theme);
    app_notify(app, plain(INK_TEXT), "Theme: %s.", theme.name);
}

void app_report(App *app, bool failed, const char *message)
{
    app_notify(app, failed ? bold(INK_BAD) : bold(INK_GOOD), "%s", message);
}

static void go_back(App *app)
{
    if (app->screen_count > 1)
        app->escaped = app->screens[--app->screen_count];
}

static void run_command(App *app, KeyAction command)
{
    Pane *top = app_top(app);
    switch (command.action) {
    case ACTION_BACK: go_back(app); break;
    case ACTION_QUIT: app_request(app, (Effect){.type = EFFECT_QUIT}); break;
    case ACTION_REPAINT: app_request(app, (Effect){.type = EFFECT_REPAINT}); break;
    case ACTION_COPY: copy_puzzle(app); break;
    case ACTION_THEME: next_theme(app); break;
    case ACTION_HELP: help_toggle(app); break;
    case ACTION_OPEN: app_push(app, prompt_pane_new(top, span_of(""))); break;
    case ACTION_SETTINGS: app_push(app, settings_pane_new(app)); break;
    default: top->type->act(top, command); break;
    }
}

/* With vi keys, a letter stands for its arrow wherever that arrow does something. */
static uint32_t as_arrow(const App *app, Contexts contexts, uint32_t key)
{
    static const char LETTERS[DIRECTION_COUNT] = {
        [DOWN] = 'j', [LEFT] = 'h', [RIGHT] = 'l', [UP] = 'k'};
    if (app->settings.choices[SETTING_VI_KEYS] == VI_KEYS_OFF || !(contexts & IN_COMMANDS))
        return key;
    for (uint32_t direction = 0; direction < DIRECTION_COUNT; direction++)
        if (key == (uint32_t)LETTERS[direction] && binding_find(contexts, KEYCODE_DOWN + direction))
            return KEYCODE_DOWN + direction;
    return key;
}

void app_press_key(App *app, uint32_t key)
{
    Pane *top = app_top(app);
    key = as_arrow(app, top->type->contexts(top), key);
    if (top->type->intercept && top->type->intercept(top, &(Event){.type = EVENT_KEY, .key = key}))
        return;
    /* On most keyboards + needs Shift and = does not. */
    const uint32_t meant = key == '=' ? '+' : key;
    const Binding *binding = binding_find(top->type->contexts(top), meant);
    if (binding)
        run_command(app, (KeyAction){binding->action, meant});
}

static void paste(App *app, const Event *event)
{
    Pane *top = app_top(app);
    if (top->type->intercept && top->type->intercept(top, event))
        return;
    if (top->type->open)
        app_push(app, prompt_pane_new(top, event->text));
}

/* A hand that holds the timeline keeps it, however far it strays. */
static Hit hit_under(const Canvas *canvas, const Event *event, int grabbed_row)
{
    for (int away = 0; grabbed_row >= 0 && away < canvas->width; away++) {
        for (int side = -1; side <= 1; side += 2) {
            const Cell *cell = canvas_cell(canvas, event->x + side * away, grabbed_row);
            if (cell && cell->hit.kind == HIT_TIMELINE)
                return cell->hit;
        }
    }
    const Cell *cell = canvas_cell(canvas, event->x, event->y);
    return cell ? cell->hit : (Hit){HIT_NOTHING, 0};
}

static void point(App *app, const Event *event)
{
    const Canvas *canvas = app->canvas_is_current ? &app->canvas : app_draw(app);
    if (event->type == EVENT_PRESS)
        app->grabbed_row = -1;
    const Hit hit = hit_under(canvas, event, app->grabbed_row);
    if (event->type == EVENT_PRESS && hit.kind == HIT_TIMELINE)
        app->grabbed_row = event->y;
    const bool on_the_bars = event->y == 0 || event->y == app->height - 1;
    if (hit.kind != HIT_KEY || event->type != EVENT_PRESS) {
        pane_point(app_top(app), event->type, hit);
        return;
    }
    /* What the help screen lists belongs to the screen below it. */
    if (!on_the_bars && help_is_open(app))
        app_pop(app);
    const Event key = {.type = EVENT_KEY, .key = (uint32_t)hit.value};
    app->event_queue.events[0].event =
        key; /* if it is postponed, the click is not looked up again */
    app_press_key(app, key.key);
}

static void dispatch(App *app, const Event *event)
{
    Pane *escaped = app->escaped;
    app->escaped = NULL;
    if (escaped && event->retracts_escape)
        app_push(app, escaped);
    else
        pane_free(escaped);
    if (event->type != EVENT_DRAG && event->type != EVENT_RELEASE)
        app->notice[0] = '\0';
    const Contexts contexts = app_top(app)->type->contexts(app_top(app));
    const bool up = event->type == EVENT_WHEEL_UP;
    switch (event->type) {
    case EVENT_KEY: app_press_key(app, event->key); break;
    case EVENT_PASTE: paste(app, event); break;
    case EVENT_WHEEL_UP:
    case EVENT_WHEEL_DOWN:
        /* A touchpad sends these by accident, so they never move a tile. */
        if (contexts & IN_TIMELINE)
            app_press_key(app, up ? KEYCODE_LEFT : KEYCODE_RIGHT);
        else if (contexts & (IN_MENU | IN_HELP | IN_LIST | IN_FORM | IN_REVIEW))
            app_press_key(app, up ? KEYCODE_UP : KEYCODE_DOWN);
        break;
    default: point(app, event); break;
    }
    app->canvas_is_current = false;
    autosave_changes(app);
}

void app_postpone(App *app, const char *doing)
{
    app->event_queue.doing = doing;
}

static bool is_key(const App *app, Event event, uint32_t key)
{
    const Cell *cell =
        event.type == EVENT_PRESS ? canvas_cell(&app->canvas, event.x, event.y) : NULL;
    if (cell)
        return cell->hit.kind == HIT_KEY && cell->hit.value == (int)key;
    return event.type == EVENT_KEY && event.key == key;
}

/* Once a wait shows, Esc drops all that waited before it, and q need not wait at all. */
static void cancel_if_asked(App *app)
{
    EventQueue *event_queue = &app->event_queue;
    for (size_t i = 1; i < event_queue->count && app->now - event_queue->since >= PATIENCE_MILLIS;
         i++) {
        const bool escape = is_key(app, event_queue_event(event_queue, i), KEYCODE_ESCAPE);
        if (!escape && !is_key(app, event_queue_event(event_queue, i), 'q'))
            continue;
        event_queue_drop(event_queue, i + escape);
        dealer_free(app->dealer);
        app->dealer = NULL;
        app_notify(app, plain(INK_TEXT), "Cancelled.");
        return;
    }
}

static void drain_event_queue(App *app)
{
    EventQueue *event_queue = &app->event_queue;
    if (event_queue->doing)
        cancel_if_asked(app);
    while (event_queue->count > 0) {
        if (!event_queue->doing)
            event_queue->since = app->now;
        event_queue->doing = NULL;
        const Event event = event_queue_event(event_queue, 0);
        dispatch(app, &event);
        if (event_queue->doing)
            return;
        event_queue_drop(event_queue, 1);
    }
}

static bool asks_to_quit(const App *app, const Event *event)
{
    const Pane *top = app_top(app);
    const Binding *binding =
        event->type == EVENT_KEY ? binding_find(top->type->contexts(top), event->key) : NULL;
    return binding && binding->action == ACTION_QUIT;
}

void app_handle(App *app, const Event *event)
{
    const bool is_mouse = event->type != EVENT_KEY && event->type != EVENT_PASTE;
    if (is_mouse && !app_wants_mouse(app))
        return;
    if (!app_has_room(app) && !asks_to_quit(app, event)) /* nothing may change unseen */
        return;
    if (!event_queue_add(&app->event_queue, event))
        app_notify_no_memory(app);
    drain_event_queue(app);
}

bool app_work(App *app)
{
    const bool had_mail = app->event_queue.count > 0;
    const bool more = pane_work(app_top(app));
    autosave_changes(app);
    drain_event_queue(app);
    return tables_work(app) || more || had_mail;
}
