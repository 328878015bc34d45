/* Keeping the app's game on the shelf and its results in the records, and asking to save both. */
#ifndef HALFWAY_APP_AUTOSAVE_H
#define HALFWAY_APP_AUTOSAVE_H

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
    SavedGames saved_games;
    bool is_stored; /* otherwise they last only as long as the app */
    uint64_t stamp;
    Day today;
    uint64_t last_series;
    KeptState kept;
} Autosave;

/* Cheap when nothing has changed, so it is called after anything that might have. */
void autosave_changes(App *app);
void autosave_free(Autosave *autosave);

#endif
