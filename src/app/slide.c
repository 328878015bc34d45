#include "app/slide.h"

#include "app/model.h"

enum { SLIDE_FRAME_MILLIS = 16 };

void slide_begin(Slide *slide, const App *app, const Position *before)
{
    static const Millis DURATIONS[] = {[ANIMATION_NORMAL] = 100,
                                       [ANIMATION_FAST] = 50,
                                       [ANIMATION_OFF] = SLIDE_FRAME_MILLIS,
                                       [ANIMATION_SLOW] = 300};
    const Millis duration = DURATIONS[app->settings.choices[SETTING_ANIMATION]];
    /* It starts a frame in, so that the first picture after a key already shows it. */
    *slide = (Slide){*before, duration - SLIDE_FRAME_MILLIS, duration};
}

void slide_advance(Slide *slide, Millis elapsed)
{
    slide->left -= sooner(elapsed, slide->left);
}

Millis slide_steady_for(const Slide *slide)
{
    return slide->left > 0 ? sooner(slide->left, SLIDE_FRAME_MILLIS) : NEVER;
}

void slide_show(const Slide *slide, BoardView *view)
{
    view->before = slide->left > 0 ? &slide->before : NULL;
    view->progress = slide->left > 0 ? 1 - (double)slide->left / (double)slide->duration : 1;
}
