/* Traces as the user sees them at one step: a single search in some view, or a race of several.
 * The watch screen, the exports and the lessons all draw through this. A playback borrows its
 * traces, and keeps only the user's place in them and the maps' layouts, which are slow to make. */
#ifndef HALFWAY_VIEWS_PLAYBACK_H
#define HALFWAY_VIEWS_PLAYBACK_H

#include "views/map.h"
#include "views/search_view.h"

/* Begin with all zeros, but for any choices in `viewpoint`. */
typedef struct {
    TraceSet set;
    Viewpoint viewpoint;
    size_t step;
    bool by_state; /* its sentences tell of single states, and not of layers */
    MapLayout layouts[MAX_RACERS];
    MapFrame race_frame; /* the one scale of a race, kept from frame to frame */
} Playback;

/* Goes to step 0 of other traces. It keeps the view if that suits them. */
void playback_begin(Playback *playback, const TraceSet *set);
void playback_free(Playback *playback);

/* Draws the step, and tells in one sentence what it means. */
void playback_build(Scene *scene, Rect area, Playback *playback, Buffer *sentence);
void playback_title(const Playback *playback, Buffer *out);

/* The steps of the trace, or of the slowest in a race. */
size_t playback_length(const Playback *playback);

/* The moment that one of the searches has reached. */
Moment playback_moment(const Playback *playback, size_t racer);

/* Whether a limit ended every one of the searches. */
bool playback_gave_up(const Playback *playback);

static inline bool playback_is_race(const Playback *playback)
{
    return playback->set.count > 1;
}

/* playback_build for a race, given the moment of each search. */
void race_build(Scene *scene, Rect area, Playback *playback, const Moment *moments,
                Buffer *sentence);

#endif
