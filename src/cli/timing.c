#include "cli/timing.h"

#include "cli/report.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { FIRST_UPDATE = 500, BETWEEN_UPDATES = 100 };

Millis clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Millis)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

bool clock_is_past(Millis began, Millis limit)
{
    return limit > 0 && clock_now() - began >= limit;
}

Progress progress_begin(const char *noun, const InputFile *input)
{
    const bool visible = !(input && input->is_typed) && isatty(STDERR_FILENO);
    return (Progress){noun, visible, clock_now() + FIRST_UPDATE};
}

bool progress_is_due(Progress *progress)
{
    const Millis now = clock_now();
    if (now < progress->next_update)
        return false;
    progress->next_update = now + BETWEEN_UPDATES;
    output_flush();
    return progress->visible;
}

void progress_update(Progress *progress, uint64_t done, uint64_t part, uint64_t whole)
{
    if (!progress_is_due(progress))
        return;
    char share[16] = "";
    if (whole > 0 && part <= whole)
        snprintf(share, sizeof share, " (%d%%)", (int)(100.0 * (double)part / (double)whole));
    report_progress_line("%s %s%s done%s", text_grouped(done).text, progress->noun, plural(done),
                         share);
}
