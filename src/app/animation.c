#include "app/animation.h"

#include "app/model.h"

enum { ANIMATION_FRAME_MILLIS = 16 };

void animation_begin(Animation *animation, const App *app, const Position *before)
{
    static const Millis DURATIONS[] = {[ANIMATION_NORMAL] = 100,
                                       [ANIMATION_FAST] = 50,
                                       [ANIMATION_OFF] = ANIMATION_FRAME_MILLIS,
                                       [ANIMATION_SLOW] = 300};
    const Millis duration = DURATIONS[app->settings.choices[SETTING_ANIMATION]];
    /* It starts a frame in, so that the first picture after a key already shows it. */
    *animation = (Animation){*before, duration - ANIMATION_FRAME_MILLIS, duration};
}

void animation_stretch(Animation *animation, size_t moves)
{
    const Millis more = animation->left * (Millis)(moves - 1);
    animation->left += more;
    animation->duration += more;
}

void animation_advance(Animation *animation, Millis elapsed)
{
    animation->left -= sooner(elapsed, animation->left);
}

Millis animation_steady_for(const Animation *animation)
{
    return animation->left > 0 ? sooner(animation->left, ANIMATION_FRAME_MILLIS) : NEVER;
}

void animation_show(const Animation *animation, BoardView *view)
{
    view->before = animation->left > 0 ? &animation->before : NULL;
    view->progress =
        animation->left > 0 ? 1 - (double)animation->left / (double)animation->duration : 1;
}
