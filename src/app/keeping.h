/* Keeping the app's game on the shelf and its results in the records, and asking to save both. */
#ifndef HALFWAY_APP_KEEPING_H
#define HALFWAY_APP_KEEPING_H

#include "app/app.h"

/* What the game was like when it was last kept. */
typedef struct {
    uint64_t revision;
    unsigned hints, help;
    CoachLevel coach;
    Millis elapsed;
} KeptState;

typedef struct {
    Records records;
    Shelf shelf;
    bool is_stored; /* otherwise they last only as long as the app */
    uint64_t stamp;
    Day today;
    uint64_t last_series;
    KeptState kept;
} Keeping;

/* Cheap when nothing has changed, so it is called after anything that might have. */
void keep_changes(App *app);
void keeping_free(Keeping *keeping);

#endif
