/* halfway export: a search as a picture, a table, or a recording of the watch screen. */
#include "app/app.h"
#include "app/navigation.h"
#include "cli/commands/command.h"
#include "cli/puzzle_arguments.h"
#include "cli/search_plan.h"
#include "cli/timing.h"
#include "export/cast.h"
#include "export/snapshot.h"
#include "log/search_log.h"
#include "screens/router.h"
#include "screens/watch/watch.h"
#include "store/files.h"

#include <errno.h>
#include <string.h>

/* In the order of the option's choices. */
typedef enum { EXPORT_SVG, EXPORT_CAST, EXPORT_CSV, EXPORT_TRACE, EXPORT_UNKNOWN } ExportFormat;

typedef struct {
    Puzzle puzzle;
    ExportFormat format;
    WatchOptions watch;
    AppOptions look;
    bool themed;
    uint64_t step;
} Request;

static bool read_format(const Arguments *arguments, ExportFormat *format)
{
    const Choices names = OPTIONS[OPTION_EXPORT_FORMAT].choices;
    const char *output = arguments->values[OPTION_OUTPUT];
    const char *extension = output ? strrchr(output, '.') : NULL;
    size_t index = 0;
    while (index < EXPORT_UNKNOWN && (!extension || strcmp(extension + 1, names(index).text) != 0))
        index++;
    if (!option_choice(arguments, OPTION_EXPORT_FORMAT, &index))
        return false;
    *format = (ExportFormat)index;
    if (index == EXPORT_UNKNOWN)
        report_bad("export needs --format svg, cast, csv or trace");
    return index != EXPORT_UNKNOWN;
}

static ExitStatus read_request(const Arguments *arguments, Request *request)
{
    const char *theme = arguments->values[OPTION_THEME];
    SearchPlan plan;
    GivenPuzzle given;
    hw_error error;
    *request =
        (Request){.look.ascii = option_given(arguments, OPTION_ASCII), .themed = theme != NULL};
    if (theme_load(theme ? theme : "default", &request->look.theme, &error) != HW_OK)
        return report_error(NULL, &error);
    if (!read_format(arguments, &request->format) || !search_plan_read(arguments, true, &plan))
        return STATUS_BAD;
    request->step = request->format == EXPORT_CAST ? 0 : UINT32_MAX;
    if (!option_number(arguments, OPTION_STEP, 0, UINT32_MAX, &request->step))
        return STATUS_BAD;
    if (request->format == EXPORT_TRACE && plan.algorithm_count > 1)
        return report_bad("a trace is of one search, so name one algorithm");
    const ExitStatus status = arguments_read_puzzle(arguments, &given);
    if (status != STATUS_DONE)
        return status;
    request->puzzle = given.puzzle;
    return watch_options_read(arguments, &plan, &given.puzzle.rules, &request->watch) ? STATUS_DONE
                                                                                      : STATUS_BAD;
}

static void write_trace(const Playback *playback, Buffer *out)
{
    const Trace *trace = playback->set.traces[0];
    search_log_write(trace, playback->step, out);
    if (playback->step >= trace->capped_at)
        report_at(NULL, 0, "the record is full after step %s, so later steps are left out",
                  text_grouped(trace->capped_at).text);
}

/* False if what it shows ends at a limit. */
static bool write_snapshot(const Request *request, Buffer *out)
{
    SearchSet searches = {0};
    if (!search_set_begin(&searches, &request->puzzle, &request->watch.search,
                          request->watch.algorithm_list)) {
        out->failed = true;
        return true;
    }
    for (Millis began = clock_now(); !search_set_step(&searches, WORK_BETWEEN_CLOCKS);) {
        if (clock_is_past(began, request->watch.timeout)) {
            search_set_give_up(&searches);
            began = clock_now();
        }
    }
    Playback playback = {.viewpoint = request->watch.viewpoint};
    playback_begin(&playback, &searches.traces);
    const size_t length = playback_length(&playback);
    if (request->step > length && request->step != UINT32_MAX)
        report_at(NULL, 0, "the search ends at step %zu, so that is the step exported", length);
    playback.step = request->step < length ? (size_t)request->step : length;
    if (request->format == EXPORT_SVG)
        svg_write(&playback, request->themed ? &request->look.theme : NULL, out);
    else if (request->format == EXPORT_TRACE)
        write_trace(&playback, out);
    else
        csv_write(&playback, out);
    const bool whole = playback.step < length || !playback_gave_up(&playback);
    playback_free(&playback);
    search_set_free(&searches);
    return whole;
}

enum { WIDTH = 80, HEIGHT = 24, HOLD_MILLIS = 2500, LONGEST_MILLIS = 60000 };

typedef struct {
    App *app;
    Cast cast;
    Millis skipped; /* the time that searching took, which the recording leaves out */
    Millis time;
} Recording;

/* The app's clock runs meanwhile, so that --timeout holds. */
static void finish_work(Recording *recording)
{
    const Millis began = clock_now() - recording->skipped;
    while (app_work(recording->app)) {
        recording->skipped = clock_now() - began;
        app_advance(recording->app, recording->skipped + recording->time);
    }
}

/* A view that goes state by state could play for hours, so a long one is cut to its end. */
static void record_screen(Recording *recording)
{
    const Millis cut_at = recording->time + LONGEST_MILLIS;
    for (;;) {
        cast_frame(&recording->cast, app_draw(recording->app), recording->time);
        const Millis next = app_next_change(recording->app);
        if (next == NEVER)
            break;
        recording->time = next - recording->skipped;
        app_advance(recording->app, next);
        if (recording->time > cut_at)
            app_press_key(recording->app, KEYCODE_END);
    }
    recording->time += HOLD_MILLIS;
    app_advance(recording->app, recording->skipped + recording->time);
}

/* Records the real screens: the search from `first_step` on, and then the replay of its answer.
 * False if what it shows ends at a limit. */
static bool write_cast(const Puzzle *puzzle, const AppOptions *look, const WatchOptions *watch,
                       size_t first_step, Buffer *out)
{
    Recording recording = {.app = app_new(router_make_pane, look)};
    if (recording.app) {
        app_resize(recording.app, WIDTH, HEIGHT);
        app_advance(recording.app, 0);
        app_watch(recording.app, puzzle, NULL, watch);
    }
    if (!recording.app || !watch_pane_playback(app_top(recording.app))) {
        out->failed = true;
        app_free(recording.app);
        return true;
    }
    Pane *search = app_top(recording.app);
    finish_work(&recording);
    const bool gave_up = playback_gave_up(watch_pane_playback(search));
    watch_pane_seek(search, first_step, true);
    cast_begin(&recording.cast, WIDTH, HEIGHT, puzzle_text(puzzle).text, out);
    record_screen(&recording);
    app_press_key(recording.app, KEYCODE_ENTER);
    if (app_top(recording.app) != search)
        record_screen(&recording);
    cast_end(&recording.cast, recording.time);
    app_free(recording.app);
    return !gave_up;
}

static ExitStatus save(const char *path, Span content, bool replace)
{
    const int failure = file_write(path, content, replace ? WRITE_REPLACE : WRITE_NEW);
    if (failure == EEXIST)
        report_at(path, 0, "the file exists; add --force to replace it");
    else if (failure)
        report_at(path, 0, "cannot write: %s", strerror(failure));
    return failure ? STATUS_BAD : STATUS_DONE;
}

static ExitStatus run(const Arguments *arguments)
{
    Request request;
    ExitStatus status = read_request(arguments, &request);
    if (status != STATUS_DONE)
        return status;
    Buffer content = {0};
    const bool whole = request.format == EXPORT_CAST
                           ? write_cast(&request.puzzle, &request.look, &request.watch,
                                        (size_t)request.step, &content)
                           : write_snapshot(&request, &content);
    if (!whole) {
        report_at(NULL, 0, "the search gave up at a limit; its last layer is cut short");
        status = STATUS_GAVE_UP;
    }
    const char *path = arguments->values[OPTION_OUTPUT];
    if (!path || strcmp(path, "-") == 0)
        return output_take(&content, status);
    const ExitStatus saved =
        content.failed ? report_no_memory()
                       : save(path, buffer_span(&content), option_given(arguments, OPTION_FORCE));
    buffer_free(&content);
    return saved == STATUS_DONE ? status : saved;
}

const Command EXPORT_COMMAND = {
    .name = "export",
    .usage = "PUZZLE --format svg|cast|csv|trace [OPTION...]",
    .summary = "save a search as a picture, a recording or a table",
    .description =
        "svg is any view at any step, as vector shapes for a slide, light unless --theme "
        "says otherwise. cast is an asciicast recording of the search and then its "
        "replay. csv has a row for each layer. trace is the log that watch --trace reads.\n"
        "The name of the --output file may stand in for --format.",
    .examples = "halfway export 7245X6831 --format svg --output meeting.svg\n"
                "halfway export 7245X6831 --view queue --step 5 --output queue.svg\n"
                "halfway export 7245X6831 --algorithm one-way,two-way --output race.cast\n"
                "halfway export d4,d5,e4,e6:c3,d2,f3,f4 --format csv",
    .options = OPTION_LIST_OF(OPTION_PUZZLE_FILE, MAZE_OPTIONS, OPTION_GOAL, OPTION_EXPORT_FORMAT,
                              OPTION_OUTPUT, OPTION_FORCE, OPTION_STEP, SHOWN_SEARCH_OPTIONS,
                              OPTION_THEME, OPTION_ASCII),
    .run = run,
};
