/* The list of the course's lessons, and the list of one lesson's pages. */
#include "app/chooser.h"
#include "app/navigation.h"
#include "lesson/course.h"
#include "screens/lesson/lesson_screen.h"

#include <stdio.h>

enum { MAX_LESSONS = 32 };

typedef struct {
    Chooser chooser;
    Lesson lessons[MAX_LESSONS];
    size_t count;
} CoursePane;

typedef struct {
    Chooser chooser;
    Pane *presenter;
    const Lesson *lesson;
} ContentsPane;

static Contexts contexts(const Pane *pane)
{
    (void)pane;
    return IN_ANY | IN_COMMANDS | IN_LIST | IN_READING_LIST;
}

static const char *about(const Pane *pane)
{
    (void)pane;
    return "A short course on two-way search, five to ten minutes a lesson. Each page has a few "
           "sentences and one live thing, and each question asks first and then shows.";
}

static ListRow lesson_row(const void *context, size_t index)
{
    const Lesson *lesson = &((const CoursePane *)context)->lessons[index];
    ListRow row = {0};
    snprintf(row.name, sizeof row.name, "%zu  %.*s", index + 1, SPAN_ARGS(lesson->title));
    return row;
}

static void draw_course(Pane *pane, Canvas *canvas, Rect area, Caption *caption)
{
    const CoursePane *course = (const CoursePane *)pane;
    const Lesson *lesson = &course->lessons[course->chooser.chosen];
    const ListRoom room = list_view_draw(
        canvas, area,
        &(ListView){
            {"The course"}, 1, 0, course->count, course->chooser.chosen, lesson_row, course});
    char note[32];
    snprintf(note, sizeof note, "%zu page%s", lesson->page_count, plural(lesson->page_count));
    list_picture_draw(canvas, room.picture, &lesson->pages[0].puzzle, note);
    snprintf(caption->title, sizeof caption->title, "Lessons");
    caption_status(caption, plain(INK_TEXT), "%.*s", SPAN_ARGS(lesson->summary));
}

static void act_in_course(Pane *pane, KeyAction command)
{
    CoursePane *course = (CoursePane *)pane;
    Lesson copy;
    if (chooser_move(&course->chooser, course->count, command))
        return;
    if (lesson_parse(buffer_span(&course->lessons[course->chooser.chosen].source), &copy, NULL) ==
        HW_OK)
        app_teach(pane->app, &copy, 0);
    else
        app_notify_no_memory(pane->app);
}

static void release_course(Pane *pane)
{
    CoursePane *course = (CoursePane *)pane;
    while (course->count > 0)
        lesson_free(&course->lessons[--course->count]);
}

Pane *course_pane_new(App *app)
{
    static const PaneType TYPE = {contexts,
                                  draw_course,
                                  act_in_course,
                                  about,
                                  .point = chooser_point,
                                  .release = release_course};
    CoursePane *course = pane_new(app, &TYPE, sizeof *course);
    if (!course)
        return NULL;
    CourseEntry entry;
    for (size_t i = 0; i < MAX_LESSONS && course_entry(i, &entry); i++)
        course->count += lesson_parse(entry.text, &course->lessons[course->count], NULL) == HW_OK;
    if (course->count > 0)
        return &course->chooser.pane;
    pane_free(&course->chooser.pane);
    return NULL;
}

static ListRow page_row(const void *context, size_t index)
{
    const Page *page = &((const Lesson *)context)->pages[index];
    ListRow row = {.value = {{page->ask != ASK_NOTHING ? '?' : '\0'}}};
    snprintf(row.name, sizeof row.name, "%2zu  %.*s", index + 1, SPAN_ARGS(page->title));
    return row;
}

static void draw_contents(Pane *pane, Canvas *canvas, Rect area, Caption *caption)
{
    const ContentsPane *contents = (const ContentsPane *)pane;
    const Lesson *lesson = contents->lesson;
    const ListRoom room = list_view_draw(
        canvas, area,
        &(ListView){
            {"Pages"}, 1, 0, lesson->page_count, contents->chooser.chosen, page_row, lesson});
    list_picture_draw(canvas, room.picture, &lesson->pages[contents->chooser.chosen].puzzle, NULL);
    snprintf(caption->title, sizeof caption->title, "%.*s", SPAN_ARGS(lesson->title));
    caption_status(caption, plain(INK_TEXT), "%.*s", SPAN_ARGS(lesson->summary));
}

static void act_in_contents(Pane *pane, KeyAction command)
{
    ContentsPane *contents = (ContentsPane *)pane;
    if (chooser_move(&contents->chooser, contents->lesson->page_count, command))
        return;
    lesson_pane_turn(contents->presenter, contents->chooser.chosen);
    app_pop(pane->app);
}

Pane *contents_pane_new(Pane *presenter, const Lesson *lesson, size_t page)
{
    static const PaneType TYPE = {contexts, draw_contents, act_in_contents, about,
                                  .point = chooser_point};
    ContentsPane *contents = pane_new(presenter->app, &TYPE, sizeof *contents);
    if (!contents)
        return NULL;
    *contents = (ContentsPane){{contents->chooser.pane, page}, presenter, lesson};
    return &contents->chooser.pane;
}
