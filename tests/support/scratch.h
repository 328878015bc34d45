/* Files in the scratch home of terminal.h, which terminal_teardown removes. */
#ifndef HALFWAY_SUPPORT_SCRATCH_H
#define HALFWAY_SUPPORT_SCRATCH_H

#include "store/files.h"

/* Points this process's XDG folders at those of the terminals. */
void scratch_adopt(void);

/* Names are relative to the home, as in "state/halfway/records". */
FilePath scratch_path(const char *name);
void scratch_write(const char *name, const char *text);

/* A file, or a folder with all in it, by its whole path. 0 on success. */
int remove_tree(const char *path);

/* Valid until the next call. A file that cannot be read fails the test. */
const char *scratch_text(const char *name);
const char *sample_text(const char *name); /* in tests/data/stored */

#endif
