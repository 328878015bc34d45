/* Filming the real screens: a search, and then the replay of its answer. */
#ifndef HALFWAY_CLI_RECORDING_H
#define HALFWAY_CLI_RECORDING_H

#include "app/app.h"

/* It begins at `first_step`. False if what it shows ends at a limit. */
bool recording_write(const Puzzle *puzzle, const AppOptions *look, const WatchOptions *watch,
                     size_t first_step, Buffer *out);

#endif
