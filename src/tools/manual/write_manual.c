/* Usage: write-manual <TEMPLATE
 * Copies a template from src/tools/manual, with each line such as @KEYS@ replaced from the tables.
 */
#include "cli/report.h"
#include "tools/manual/manual.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* SOURCE_DATE_EPOCH is how distributions ask for a build that can be reproduced. */
static void title_print(Buffer *out)
{
    const char *wish = getenv("SOURCE_DATE_EPOCH");
    uint64_t seconds;
    const time_t now =
        wish && span_to_number(span_of(wish), UINT32_MAX, &seconds) ? (time_t)seconds : time(NULL);
    ShortText date;
    strftime(date.text, sizeof date.text, "%Y-%m-%d", gmtime(&now));
    buffer_printf(out, ".TH HALFWAY 1 %s \"" PACKAGE_STRING "\" \"User Commands\"\n", date.text);
}

static const struct {
    const char *marker;
    void (*print)(Buffer *out);
} PARTS[] = {
    {"@TITLE@", title_print},
    {"@SYNOPSIS@", page_print_synopsis},
    {"@DESCRIPTION@", page_print_description},
    {"@COMMANDS@", page_print_commands},
    {"@KEYS@", page_print_keys},
    {"@SETTINGS@", page_print_settings},
    {"@BASH@", completions_print_bash},
    {"@FISH@", completions_print_fish},
    {"@ZSH@", completions_print_zsh},
};

static void fill_in(const char *line, Buffer *out)
{
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        if (span_is(span_trim(span_of(line)), PARTS[i].marker)) {
            PARTS[i].print(out);
            return;
        }
    }
    buffer_put(out, line);
}

int main(void)
{
    Buffer out = {0};
    for (char line[BUFSIZ]; fgets(line, sizeof line, stdin);)
        fill_in(line, &out);
    const ExitStatus status = ferror(stdin) ? report_bad("cannot read the template") : STATUS_DONE;
    return (int)output_finish(output_take(&out, status));
}
