#include "cli/commands/command.h"
#include "cli/puzzle_arguments.h"
#include "cli/recording.h"
#include "cli/show_options.h"
#include "cli/timing.h"
#include "export/csv.h"
#include "export/svg.h"
#include "screens/router.h"
#include "store/files.h"

#include <errno.h>
#include <string.h>

/* In the order of the option's choices. */
typedef enum { EXPORT_SVG, EXPORT_CAST, EXPORT_CSV, EXPORT_UNKNOWN } ExportFormat;

typedef struct {
    Puzzle puzzle;
    ExportFormat format;
    WatchOptions watch;
    AppOptions look;
    bool themed;
    uint64_t step;
} Order;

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
        report_bad("export needs --format svg, cast or csv");
    return index != EXPORT_UNKNOWN;
}

static ExitStatus read_order(const Arguments *arguments, Order *order)
{
    const char *theme = arguments->values[OPTION_THEME];
    SearchPlan plan;
    GivenPuzzle given;
    hw_error error;
    *order = (Order){.look.router = router_make_pane,
                     .look.ascii = option_given(arguments, OPTION_ASCII),
                     .themed = theme != NULL};
    if (theme_load(theme ? theme : "default", &order->look.theme, &error) != HW_OK)
        return report_error(NULL, &error);
    if (!read_format(arguments, &order->format) || !search_plan_read(arguments, true, &plan))
        return STATUS_BAD;
    order->step = order->format == EXPORT_CAST ? 0 : UINT32_MAX;
    if (!option_number(arguments, OPTION_STEP, 0, UINT32_MAX, &order->step))
        return STATUS_BAD;
    const ExitStatus status = arguments_read_puzzle(arguments, &given);
    if (status != STATUS_DONE)
        return status;
    order->puzzle = given.puzzle;
    return show_options_read(arguments, &plan, &given.puzzle.rules, &order->watch) ? STATUS_DONE
                                                                                   : STATUS_BAD;
}

/* False if what it shows ends at a limit. */
static bool write_still(const Order *order, Buffer *out)
{
    Show show = {.viewpoint = order->watch.viewpoint,
                 .by_state = view_follows_states(order->watch.viewpoint.view)};
    if (!show_begin(&show, &order->puzzle, &order->watch.search, order->watch.algorithm_list)) {
        out->failed = true;
        return true;
    }
    for (Millis began = clock_now(); !search_set_step(&show.search_set, WORK_BETWEEN_CLOCKS);) {
        if (clock_is_past(began, order->watch.timeout)) {
            search_set_give_up(&show.search_set);
            began = clock_now();
        }
    }
    const size_t length = search_set_length(&show.search_set);
    if (order->step > length && order->step != UINT32_MAX)
        report_at(NULL, 0, "the search ends at step %zu, so that is the step exported", length);
    show.step = order->step < length ? (size_t)order->step : length;
    if (order->format == EXPORT_SVG)
        svg_write(&show, order->themed ? &order->look.theme : NULL, out);
    else
        csv_write(&show, out);
    const bool whole = show.step < length || !search_set_gave_up(&show.search_set);
    show_free(&show);
    return whole;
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
    Order order;
    ExitStatus status = read_order(arguments, &order);
    if (status != STATUS_DONE)
        return status;
    Buffer content = {0};
    const bool whole = order.format == EXPORT_CAST
                           ? recording_write(&order.puzzle, &order.look, &order.watch,
                                             (size_t)order.step, &content)
                           : write_still(&order, &content);
    if (!whole) {
        report_at(NULL, 0,
                  "the search gave up at a limit of memory or time; its last layer is cut short");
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
    .usage = "PUZZLE --format svg|cast|csv [OPTION...]",
    .summary = "save a search as a picture, a recording or a table",
    .description =
        "svg is any view at any step, as vector shapes for a slide, light unless --theme "
        "says otherwise. cast is an asciicast recording of the search and then its "
        "replay. csv has a row for each layer.\n"
        "The name of the --output file may stand in for --format.",
    .examples = "halfway export 7245X6831 --format svg --output meeting.svg\n"
                "halfway export 7245X6831 --view queue --step 5 --output queue.svg\n"
                "halfway export 7245X6831 --algorithm one-way,two-way --output race.cast\n"
                "halfway export d4,d5,e4,e6:c3,d2,f3,f4 --format csv",
    .options = OPTION_LIST_OF(OPTION_EXPORT_FORMAT, OPTION_OUTPUT, OPTION_FORCE, OPTION_STEP,
                              SHOWN_SEARCH_OPTIONS, OPTION_THEME, OPTION_ASCII),
    .run = run,
};
