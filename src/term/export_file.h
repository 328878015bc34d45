/* Saving a picture in the working folder. */
#ifndef HALFWAY_TERM_EXPORT_FILE_H
#define HALFWAY_TERM_EXPORT_FILE_H

#include "app/app.h"

/* Never overwrites a file, and tells the user where it went or why it did not. */
void export_to_new_file(App *app, const Effect *effect);

#endif
