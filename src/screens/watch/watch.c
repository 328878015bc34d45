#include "app/model.h"
#include "screens/watch/watch_state.h"

#include <stdio.h>

enum { SHOW_MILLIS = 8000, RACE_STOPS = 40 };

bool watch_begin(WatchPane *watch, const Puzzle *puzzle, const SearchOptions *options,
                 AlgorithmList algorithm_list)
{
    if (!show_begin(&watch->show, puzzle, options, algorithm_list))
        return false;
    const Rules *rules = &watch->show.search_set.puzzle.rules;
    if (!rules_equal(&watch->next_deal.rules, rules))
        watch->next_deal = (DealSpec){.rules = *rules};
    watch->timeline =
        (Timeline){.duration = SHOW_MILLIS, .speed = watch->timeline.speed, .playing = true};
    watch->searched_for = 0;
    watch_step_by(watch,
                  algorithm_list.count == 1 && view_follows_states(watch->show.viewpoint.view));
    return true;
}

static bool work(Pane *pane)
{
    WatchPane *watch = (WatchPane *)pane;
    SearchSet *search_set = &watch->show.search_set;
    Timeline *timeline = &watch->timeline;
    if (search_set->finished)
        return false;
    if (!search_set_step(search_set, WORK_BUDGET))
        return true;
    timeline->end = search_set_length(search_set);
    timeline->step = timeline->step < timeline->end ? timeline->step : timeline->end;
    if (search_set_is_race(search_set))
        timeline->stride = timeline->end / RACE_STOPS + 1;
    else
        timeline->phases = search_record(search_set->recorded[0]);
    return false;
}

static Contexts contexts(const Pane *pane)
{
    static const Contexts OF_VIEW[VIEW_COUNT] = {
        [VIEW_MAP] = IN_MAP | IN_SCALED, [VIEW_LAYERS] = IN_SCALED, [VIEW_TREE] = IN_TREE};
    const Show *show = &((const WatchPane *)pane)->show;
    const Contexts always = IN_ANY | IN_COMMANDS | IN_PUZZLE | IN_WATCH;
    const Contexts transport = timeline_contexts(&((const WatchPane *)pane)->timeline);
    if (show->viewpoint.cursor.shown)
        return always | IN_INSPECTOR;
    if (search_set_is_race(&show->search_set))
        return always | transport | IN_RACE | IN_SCALED;
    return always | transport | IN_ONE_SEARCH | OF_VIEW[show->viewpoint.view];
}

static void draw_timeline(const WatchPane *watch, Canvas *canvas, Rect row)
{
    const Timeline *timeline = &watch->timeline;
    const char *unit = "step";
    size_t done = timeline->step;
    size_t total = timeline->end;
    if (timeline->phases && !watch->show.by_state) {
        unit = algorithm_is_informed(watch->show.search_set.algorithm_list.algorithms[0]) ? "round"
                                                                                          : "layer";
        done = record_phases_at(timeline->phases, done);
        total = timeline->phases->phase_count;
    }
    char label[96];
    const int width = snprintf(label, sizeof label, "%s %s/%s", unit, text_grouped(total).text,
                               text_grouped(total).text);
    snprintf(label, sizeof label, "%s %s/%s", unit, text_grouped(done).text,
             text_grouped(total).text);
    timeline_bar_draw(canvas, row, timeline_progress(timeline), label, width);
}

static void draw(Pane *pane, Canvas *canvas, Rect area, Caption *caption)
{
    WatchPane *watch = (WatchPane *)pane;
    Show *show = &watch->show;
    Buffer text = {0};
    show_title(show, &text);
    snprintf(caption->title, sizeof caption->title, "%s", buffer_text(&text));
    buffer_free(&text);
    if (!show->search_set.finished) {
        caption_status(caption, plain(INK_MUTED), "Searching: %s states so far. Esc cancels.",
                       text_grouped(search_set_stored(&show->search_set)).text);
        return;
    }
    if (!search_set_is_race(&show->search_set))
        snprintf(caption->detail, sizeof caption->detail, "%s", view_name(show->viewpoint.view));
    timeline_caption(&watch->timeline, caption);
    if (!show->viewpoint.keeps_secrets)
        draw_timeline(watch, canvas, rect_take_bottom(&area, 1));
    show->step = watch->timeline.step;
    Scene scene = scene_make(&show->search_set.puzzle.rules, &canvas->look);
    const Rect before = canvas_clip(canvas, area);
    show_build(&scene, area, show, &text);
    scene_paint(&scene, canvas);
    scene_free(&scene);
    canvas->clip = before;
    caption_status(caption, show->step == watch->timeline.end ? bold(INK_TEXT) : plain(INK_TEXT),
                   "%s", buffer_text(&text));
    buffer_free(&text);
}

/* From a race, the first canonical answer; failing that, any. */
static void replay(const WatchPane *watch)
{
    const SearchSet *search_set = &watch->show.search_set;
    App *app = watch->pane.app;
    const SearchResult *chosen = NULL;
    for (size_t i = search_set->algorithm_list.count; i-- > 0;) {
        const SearchResult *result = search_result(search_set->recorded[i]);
        if (result->status == HW_OK &&
            (!chosen || algorithm_is_canonical(search_set->algorithm_list.algorithms[i])))
            chosen = result;
    }
    if (chosen)
        app_open(
            app,
            (Route){.screen = SCREEN_REPLAY, .puzzle = &search_set->puzzle, .solution = chosen});
    else
        app_notify(app, bold(INK_BAD), "This search found no solution to replay.");
}

static void act(Pane *pane, KeyAction command)
{
    WatchPane *watch = (WatchPane *)pane;
    if (watch_change_search(watch, command))
        return;
    watch->show.step = watch->timeline.step;
    if (!watch->show.search_set.finished)
        app_postpone(pane->app, "Searching");
    else if (command.action == ACTION_ACCEPT)
        replay(watch);
    else if (!watch_change_view(watch, command))
        timeline_act(&watch->timeline, command);
}

static void point(Pane *pane, EventType type, Hit hit)
{
    WatchPane *watch = (WatchPane *)pane;
    Show *show = &watch->show;
    if (!show->search_set.finished || type == EVENT_RELEASE)
        return;
    if (hit.kind == HIT_DOT && !search_set_is_race(&show->search_set))
        watch_inspect(watch, hit.value);
    else if (type == EVENT_PRESS)
        show->viewpoint.cursor.shown = false;
    timeline_point(&watch->timeline, type, hit);
}

/* Esc closes the inspector before it leaves the screen. */
static bool intercept(Pane *pane, const Event *event)
{
    Cursor *cursor = &((WatchPane *)pane)->show.viewpoint.cursor;
    if (!cursor->shown || event->type != EVENT_KEY || event->key != KEYCODE_ESCAPE)
        return false;
    cursor->shown = false;
    return true;
}

static void advance(Pane *pane, Millis elapsed)
{
    WatchPane *watch = (WatchPane *)pane;
    Viewpoint *viewpoint = &watch->show.viewpoint;
    if (watch->show.search_set.finished) {
        const size_t step = watch->timeline.step;
        timeline_advance(&watch->timeline, elapsed);
        if (watch->timeline.step != step)
            viewpoint->scroll_x = viewpoint->scroll_y = 0;
        return;
    }
    watch->searched_for += elapsed;
    if (watch->timeout > 0 && watch->searched_for >= watch->timeout) {
        search_set_give_up(&watch->show.search_set);
        watch->searched_for = 0;
    }
}

static Millis steady_for(const Pane *pane)
{
    return timeline_steady_for(&((const WatchPane *)pane)->timeline);
}

static const char *about(const Pane *pane)
{
    static const char *const OF_VIEW[VIEW_COUNT] = {
        [VIEW_MAP] = "Each dot is a state that the search stored. Forward grows from the start S "
                     "and Backward from the goal G, a ring for each depth. Where they touch, the "
                     "two halves join into a shortest solution. Click a dot to see its boards.",
        [VIEW_LAYERS] = "Each column is the number of states at one depth: Forward's from the "
                        "left, Backward's from the right. Behind them stands what one-way search "
                        "stores at the same distance from the start.",
        [VIEW_QUEUE] = "The queues hold the states that wait to be expanded. Each step takes the "
                       "first, tries every move, and queues what is new. g is a state's cost so "
                       "far, h a lower bound on the rest, and f their sum.",
        [VIEW_TREE] =
            "Each board hangs from the one that first reached it. The view follows the state being "
            "expanded, and once a tree is large it folds the branches that lead elsewhere.",
        [VIEW_HEAT] = "Each square shows how many of the frontier's positions have a piece on it. "
                      "Where the two clouds overlap they share the square, Forward at the left. S "
                      "and G mark the start and the goal.",
    };
    const Show *show = &((const WatchPane *)pane)->show;
    if (search_set_is_race(&show->search_set))
        return "The searches run on one puzzle, are drawn at one scale, and expand the same number "
               "of states a second. Memory is each one's peak, measured on a run without a record.";
    return OF_VIEW[show->viewpoint.view];
}

static const Puzzle *shown_puzzle(const Pane *pane)
{
    return &((const WatchPane *)pane)->show.search_set.puzzle;
}

static Timeline *own_timeline(Pane *pane)
{
    return &((WatchPane *)pane)->timeline;
}

static hw_status open_puzzle(Pane *pane, const Puzzle *puzzle, hw_error *error)
{
    WatchPane *watch = (WatchPane *)pane;
    const SearchSet *search_set = &watch->show.search_set;
    return watch_begin(watch, puzzle, &search_set->options, search_set->algorithm_list)
               ? HW_OK
               : error_no_memory(error);
}

static void release(Pane *pane)
{
    show_free(&((WatchPane *)pane)->show);
}

static const PaneType WATCH_TYPE = {
    contexts,
    draw,
    act,
    about,
    .point = point,
    .intercept = intercept,
    .advance = advance,
    .steady_for = steady_for,
    .work = work,
    .puzzle = shown_puzzle,
    .timeline = own_timeline,
    .open = open_puzzle,
    .release = release,
};

Pane *watch_pane_new(App *app, const Puzzle *puzzle, const DealSpec *next_deal,
                     const WatchOptions *options)
{
    WatchPane *watch = pane_new(app, &WATCH_TYPE, sizeof *watch);
    if (!watch)
        return NULL;
    watch->next_deal = next_deal ? *next_deal : (DealSpec){.rules = puzzle->rules};
    watch->favourite = options->algorithm_list.algorithms[0];
    watch->timeout = options->timeout;
    watch->show.viewpoint = options->viewpoint;
    if (!watch_begin(watch, puzzle, &options->search, options->algorithm_list)) {
        pane_free(&watch->pane);
        return NULL;
    }
    watch->timeline.playing = !options->paused;
    return &watch->pane;
}

Show *watch_pane_show(Pane *pane)
{
    if (pane->type != &WATCH_TYPE)
        return NULL;
    WatchPane *watch = (WatchPane *)pane;
    watch->show.step = watch->timeline.step;
    return &watch->show;
}

void watch_pane_seek(Pane *pane, size_t step, bool playing)
{
    WatchPane *watch = (WatchPane *)pane;
    if (watch->show.search_set.finished)
        timeline_seek(&watch->timeline, step);
    else
        watch->timeline.step = step;
    watch->timeline.playing = playing;
}
