/* Carrying out what the app asks of the world. */
#ifndef HALFWAY_TERM_EFFECTS_H
#define HALFWAY_TERM_EFFECTS_H

#include "app/app.h"
#include "term/display.h"
#include "term/saving.h"

/* Takes every waiting effect; false if one of them was to quit. */
bool effects_carry_out(App *app, Display *display, Saving *saving);

#endif
