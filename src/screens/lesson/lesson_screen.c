#include "screens/lesson/lesson_screen.h"

#include "app/model.h"
#include "draw/glyph.h"
#include "puzzles/solitaire/notation.h"
#include "screens/lesson/lesson_page.h"
#include "screens/lesson/lesson_view.h"

#include <stdio.h>

/* The columns of the title bar that hold the name, the page number and Back. */
enum { TITLE_BAR_FURNITURE = 30 };

typedef struct {
    Pane pane;
    Lesson lesson;
    size_t page;
    Stage stage;
    bool came_from_ahead; /* the live thing then begins at its end */
    Millis waited;
    int scroll;
    LessonRoom room; /* as last drawn */
    /* A puzzle that was called out stands in for `replaced` on every page that accepts it. */
    bool has_guest;
    Puzzle replaced, guest;
} LessonPane;

static const Page *page_of(const LessonPane *presenter)
{
    return &presenter->lesson.pages[presenter->page];
}

static bool is_on_stage(const LessonPane *presenter)
{
    return presenter->stage.ready && !stage_failure(&presenter->stage);
}

static bool shows_guest(const LessonPane *presenter, const Page *page)
{
    return presenter->has_guest && puzzle_equal(&page->puzzle, &presenter->replaced) &&
           page_accepts(page, &presenter->guest, NULL) == HW_OK;
}

static bool turn(LessonPane *presenter, size_t index, bool may_use_guest)
{
    const Page *page = &presenter->lesson.pages[index];
    if (!stage_set(&presenter->stage, page,
                   may_use_guest && shows_guest(presenter, page) ? &presenter->guest
                                                                 : &page->puzzle)) {
        app_notify_no_memory(presenter->pane.app);
        return false;
    }
    presenter->page = index;
    presenter->came_from_ahead = false;
    presenter->waited = 0;
    presenter->scroll = 0;
    presenter->room = (LessonRoom){0};
    return true;
}

void lesson_pane_turn(Pane *pane, size_t page)
{
    turn((LessonPane *)pane, page, true);
}

static bool work(Pane *pane)
{
    LessonPane *presenter = (LessonPane *)pane;
    Stage *stage = &presenter->stage;
    const bool was_ready = stage->ready;
    const bool more = stage_work(stage, pane->app);
    if (was_ready || !stage->ready)
        return more;
    const hw_error *failure = stage_failure(stage);
    if (failure && !puzzle_equal(&stage->sheet->facts.puzzle, &page_of(presenter)->puzzle)) {
        app_notify(pane->app, bold(INK_BAD), "This page keeps its own puzzle: %s.",
                   failure->message);
        turn(presenter, presenter->page, false);
    }
    while (!failure && presenter->came_from_ahead && stage_click(stage, true))
        continue;
    return true;
}

static Contexts contexts(const Pane *pane)
{
    const LessonPane *presenter = (const LessonPane *)pane;
    return IN_ANY | IN_COMMANDS | IN_PUZZLE | IN_LESSON |
           (is_on_stage(presenter) ? stage_contexts(&presenter->stage) : 0);
}

static void draw(Pane *pane, Canvas *canvas, Rect area, Caption *caption)
{
    LessonPane *presenter = (LessonPane *)pane;
    const Stage *stage = &presenter->stage;
    if (is_on_stage(presenter)) {
        presenter->room =
            lesson_view_draw(canvas, area,
                             &(LessonView){stage->sheet, stage->chosen, stage->answered,
                                           stage->told, presenter->scroll});
        const Rect before = canvas_clip(canvas, presenter->room.live);
        stage->live->type->draw(stage->live, canvas, presenter->room.live, caption);
        canvas->clip = before;
    }
    if (stage_failure(stage))
        caption_status(caption, bold(INK_BAD), "This page cannot be shown: %s.",
                       stage_failure(stage)->message);
    else if (!stage->ready && presenter->waited >= PATIENCE_MILLIS)
        caption_status(caption, plain(INK_MUTED),
                       "Running this page's searches… %.1f s. Esc leaves.",
                       (double)presenter->waited / 1000);
    else if (presenter->room.rows_below > 0)
        caption_status(caption, plain(INK_WARNING), "Page Down shows more of the text.");
    else if (stage->ready && page_of(presenter)->ask != ASK_NOTHING)
        caption_status(caption, plain(INK_MUTED),
                       stage->answered
                           ? "Each choice has its reason: go through them with the arrows."
                           : "Choose an answer with its digit, the arrows or the mouse.");
    snprintf(caption->title, sizeof caption->title, "%.*s", SPAN_ARGS(page_of(presenter)->title));
    const PuzzleText puzzle = puzzle_text_as_written(&stage->sheet->facts.puzzle);
    const int width = text_width(caption->title) + text_width(puzzle.text) + TITLE_BAR_FURNITURE;
    snprintf(caption->detail, sizeof caption->detail, "%s",
             width <= canvas->width ? puzzle.text : "");
    snprintf(caption->aside, sizeof caption->aside, "%zu/%zu", presenter->page + 1,
             presenter->lesson.page_count);
}

/* First through text that has no room, then through the live thing, and then to the next page. */
static void click(LessonPane *presenter, bool forward)
{
    const LessonRoom room = presenter->room;
    if (forward && room.rows_below > 0) {
        const int rows = min_int(room.text_rows, room.rows_below);
        presenter->scroll += rows;
        presenter->room.rows_below -= rows;
    } else if (is_on_stage(presenter) && stage_click(&presenter->stage, forward)) {
        presenter->scroll *= page_of(presenter)->ask == ASK_NOTHING;
    } else if (!forward && presenter->scroll > 0) {
        presenter->scroll = 0;
    } else if (forward && presenter->page + 1 == presenter->lesson.page_count) {
        app_notify(presenter->pane.app, bold(INK_GOOD),
                   "That is the end of this lesson. Esc goes back.");
    } else if (forward) {
        turn(presenter, presenter->page + 1, true);
    } else if (presenter->page > 0) {
        presenter->came_from_ahead = turn(presenter, presenter->page - 1, true);
    }
}

static void act(Pane *pane, KeyAction command)
{
    LessonPane *presenter = (LessonPane *)pane;
    if (command.action == ACTION_CONTENTS) {
        app_push(pane->app, contents_pane_new(pane, &presenter->lesson, presenter->page));
    } else if (command.action == ACTION_RESTART) {
        presenter->has_guest = false;
        turn(presenter, presenter->page, false);
    } else if (command.action == ACTION_PAGE) {
        click(presenter, command.key == KEYCODE_PAGE_DOWN);
    } else if (is_on_stage(presenter) && command.action == ACTION_WATCH) {
        stage_step_out(&presenter->stage);
    } else if (is_on_stage(presenter)) {
        presenter->scroll *= page_of(presenter)->ask == ASK_NOTHING;
        stage_act(&presenter->stage, command);
    }
}

/* Which keys the live thing has is not known until it is ready, so all of them wait for it. */
static bool intercept(Pane *pane, const Event *event)
{
    const bool leaves =
        event->type == EVENT_KEY && (event->key == KEYCODE_ESCAPE || event->key == 'q');
    if (((LessonPane *)pane)->stage.ready || leaves)
        return false;
    app_postpone(pane->app, "Running this page's searches");
    return true;
}

static void point(Pane *pane, EventType type, Hit hit)
{
    LessonPane *presenter = (LessonPane *)pane;
    if (is_on_stage(presenter))
        stage_point(&presenter->stage, type, hit);
}

static void advance(Pane *pane, Millis elapsed)
{
    LessonPane *presenter = (LessonPane *)pane;
    presenter->waited += elapsed;
    if (is_on_stage(presenter))
        stage_advance(&presenter->stage, elapsed);
    else if (presenter->stage.live)
        pane_advance(presenter->stage.live, elapsed);
}

static Millis steady_for(const Pane *pane)
{
    const LessonPane *presenter = (const LessonPane *)pane;
    return is_on_stage(presenter) ? pane_steady_for(presenter->stage.live) : NEVER;
}

static const char *about(const Pane *pane)
{
    (void)pane;
    return "Page Down, which is what a clicker sends, moves the page's live thing on and then "
           "turns the page; Page Up goes back. Every figure comes from the solver, so you can swap "
           "in a puzzle of your own and the page stays true.";
}

static const Puzzle *shown_puzzle(const Pane *pane)
{
    return &((const LessonPane *)pane)->stage.sheet->facts.puzzle;
}

static hw_status open_puzzle(Pane *pane, const Puzzle *puzzle, hw_error *error)
{
    LessonPane *presenter = (LessonPane *)pane;
    if (page_accepts(page_of(presenter), puzzle, error) != HW_OK)
        return HW_BAD_INPUT;
    presenter->has_guest = true;
    presenter->replaced = page_of(presenter)->puzzle;
    presenter->guest = *puzzle;
    turn(presenter, presenter->page, true);
    return HW_OK;
}

static void release(Pane *pane)
{
    LessonPane *presenter = (LessonPane *)pane;
    stage_free(&presenter->stage);
    lesson_free(&presenter->lesson);
}

Pane *lesson_pane_new(App *app, Lesson *lesson, size_t page)
{
    static const PaneType TYPE = {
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
        .open = open_puzzle,
        .release = release,
        .keeps_typed_order = true,
    };
    LessonPane *presenter = pane_new(app, &TYPE, sizeof *presenter);
    if (!presenter) {
        lesson_free(lesson);
        return NULL;
    }
    presenter->lesson = *lesson;
    *lesson = (Lesson){0};
    if (turn(presenter, page, false))
        return &presenter->pane;
    pane_free(&presenter->pane);
    return NULL;
}
