#include "term/export_file.h"

#include "store/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MAX_NAMESAKES = 1000 };

void export_to_new_file(App *app, const Effect *effect)
{
    char name[sizeof effect->name + 16];
    snprintf(name, sizeof name, "%s.svg", effect->name);
    int failure =
        effect->text.failed ? ENOMEM : file_write(name, buffer_span(&effect->text), WRITE_NEW);
    for (int number = 2; failure == EEXIST && number <= MAX_NAMESAKES; number++) {
        snprintf(name, sizeof name, "%s-%d.svg", effect->name, number);
        failure = file_write(name, buffer_span(&effect->text), WRITE_NEW);
    }
    FilePath folder;
    const char *where =
        getcwd(folder.text, sizeof folder.text) ? folder.text : "the working folder";
    Buffer message = {0};
    if (failure)
        buffer_printf(&message, "Cannot save %s: %s. The folder is %s", name, strerror(failure),
                      where);
    else
        buffer_printf(&message, "Saved %s in %s", name, where);
    app_report(app, failure != 0, buffer_text(&message));
    buffer_free(&message);
}
