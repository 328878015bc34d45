#include "screens/lesson/lesson_page.h"

#include "app/model.h"
#include "app/timeline.h"
#include "screens/lesson/exhibit_pane.h"
#include "screens/lesson/lesson_view.h"

static const Page *page_of(const Stage *stage)
{
    return stage->sheet->facts.page;
}

static bool is_question(const Stage *stage)
{
    return page_of(stage)->ask != ASK_NOTHING;
}

void stage_free(Stage *stage)
{
    pane_free(stage->live);
    sheet_free(stage->sheet);
    *stage = (Stage){0};
}

bool stage_set(Stage *stage, const Page *page, const Puzzle *puzzle)
{
    Sheet *sheet = sheet_new(page, puzzle);
    if (!sheet)
        return false;
    stage_free(stage);
    stage->sheet = sheet;
    return true;
}

static WatchOptions watch_options(const Page *page)
{
    enum { TIMEOUT = 20000 };
    _Static_assert((int)LIVE_HEAT == (int)VIEW_HEAT && (int)LIVE_RACE == (int)VIEW_COUNT,
                   "a view's Live is its View");
    return (WatchOptions){
        .search = page->search,
        .algorithm_list = page->algorithm_list,
        .viewpoint = {.view = live_has_moments(page->live) ? (View)page->live : VIEW_MAP,
                      .rescaled = page->rescaled},
        .timeout = TIMEOUT,
        .paused = true,
    };
}

static Pane *make_live(const Sheet *sheet, App *app)
{
    const Page *page = sheet->facts.page;
    WatchOptions options = watch_options(page);
    options.viewpoint.keeps_secrets = page->ask != ASK_NOTHING;
    if (live_is_search(page->live))
        return app_make_pane(
            app,
            (Route){.screen = SCREEN_WATCH, .puzzle = &sheet->facts.puzzle, .watch = &options});
    if (page->live == LIVE_REPLAY)
        return app_make_pane(app, (Route){.screen = SCREEN_REPLAY, .puzzle = &sheet->facts.puzzle});
    return exhibit_pane_new(app, sheet);
}

static Timeline *timeline_of(const Stage *stage)
{
    return stage->live->type->timeline ? stage->live->type->timeline(stage->live) : NULL;
}

static void go_to_first_step(Stage *stage)
{
    Timeline *timeline = timeline_of(stage);
    if (!timeline)
        return;
    stage->first_step = timeline->phases ? mark_step(page_of(stage)->from, timeline->phases) : 0;
    stage->last_step =
        timeline->phases ? mark_step(page_of(stage)->to, timeline->phases) : timeline->end;
    timeline_seek(timeline,
                  is_question(stage) ? stage->sheet->question.asked_at : stage->first_step);
}

bool stage_work(Stage *stage, App *app)
{
    if (stage->ready)
        return stage->live && pane_work(stage->live);
    if (!sheet_step(stage->sheet, WORK_BUDGET))
        return true;
    Facts *facts = &stage->sheet->facts;
    if (!stage->live && facts->error.status == HW_OK &&
        !(stage->live = make_live(stage->sheet, app)))
        facts_fail(facts, "out of memory");
    if (stage->live && timeline_of(stage) && pane_work(stage->live))
        return true;
    if (stage->live)
        go_to_first_step(stage);
    stage->ready = true;
    return true;
}

const hw_error *stage_failure(const Stage *stage)
{
    return stage->ready && !stage->live ? &stage->sheet->facts.error : NULL;
}

Contexts stage_contexts(const Stage *stage)
{
    const Contexts harmless = IN_TIMELINE | IN_RUNNING | IN_AT_REST | IN_SCALED | IN_TREE |
                              IN_BEATS | IN_LESSON_BOARD | IN_SLIDING | IN_SLIDING_BLANK |
                              IN_SMALL_SLIDING | IN_SOLITAIRE;
    return is_question(stage) ? IN_QUESTION : stage->live->type->contexts(stage->live) & harmless;
}

/* The live thing then shows what was asked about. */
static void set_answered(Stage *stage, bool answered, size_t chosen)
{
    const Question *question = &stage->sheet->question;
    Timeline *timeline = timeline_of(stage);
    if (chosen >= question->count)
        return;
    stage->answered = answered;
    stage->chosen = chosen;
    stage->told = false;
    if (timeline)
        timeline_seek(timeline, answered ? question->shown_at : question->asked_at);
    else
        stage->live->type->act(stage->live,
                               (KeyAction){ACTION_JUMP, answered ? KEYCODE_END : KEYCODE_HOME});
}

void stage_act(Stage *stage, KeyAction command)
{
    const size_t count = stage->sheet->question.count;
    const bool onward = command.key == KEYCODE_RIGHT || command.key == KEYCODE_DOWN;
    stage->played_by_click &= command.action == ACTION_SPEED;
    if (!is_question(stage))
        stage->live->type->act(stage->live, command);
    else if (command.action == ACTION_SELECT)
        stage->chosen = (stage->chosen + (onward ? 1 : count - 1)) % count;
    else
        set_answered(stage, true,
                     command.action == ACTION_PICK ? command.key - '1' : stage->chosen);
}

void stage_point(Stage *stage, EventType type, Hit hit)
{
    if (!is_question(stage) && hit.kind != HIT_DOT)
        pane_point(stage->live, type, hit);
    else if (type == EVENT_PRESS && hit.kind == HIT_ITEM && hit.value >= CHOICE_ITEM)
        set_answered(stage, true, (size_t)(hit.value - CHOICE_ITEM));
}

void stage_advance(Stage *stage, Millis elapsed)
{
    Timeline *timeline = timeline_of(stage);
    pane_advance(stage->live, elapsed);
    if (stage->played_by_click && timeline->step >= stage->last_step) {
        timeline_seek(timeline, stage->last_step);
        stage->played_by_click = false;
    }
}

static bool click_timeline(Stage *stage, Timeline *timeline, bool forward)
{
    const size_t limit = forward ? stage->last_step : stage->first_step;
    if (forward ? timeline->step >= limit : timeline->step <= limit && !timeline->playing)
        return false;
    stage->played_by_click = page_of(stage)->plays && forward && !timeline->playing;
    if (stage->played_by_click) {
        timeline->playing = true;
        return true;
    }
    if (!page_of(stage)->plays)
        stage->live->type->act(stage->live,
                               (KeyAction){ACTION_STEP, forward ? KEYCODE_RIGHT : KEYCODE_LEFT});
    if (page_of(stage)->plays || (forward ? timeline->step > limit : timeline->step < limit))
        timeline_seek(timeline, limit);
    return true;
}

bool stage_click(Stage *stage, bool forward)
{
    Timeline *timeline = timeline_of(stage);
    if (!is_question(stage))
        return timeline ? click_timeline(stage, timeline, forward)
                        : exhibit_pane_click(stage->live, forward);
    /* After a wrong answer the page does not turn until the right one has given its reason. */
    const size_t right = question_answer(&stage->sheet->question);
    if (forward ? stage->answered && stage->chosen == right : !stage->answered)
        return false;
    set_answered(stage, forward, forward ? right : 0);
    stage->told = forward;
    return true;
}

void stage_step_out(Stage *stage)
{
    WatchOptions options = watch_options(page_of(stage));
    options.paused = live_is_search(page_of(stage)->live);
    app_open(stage->live->app, (Route){.screen = SCREEN_WATCH,
                                       .puzzle = &stage->sheet->facts.puzzle,
                                       .watch = &options,
                                       .place = options.paused ? timeline_of(stage)->step : 0});
}
