/* Between the app and the store: what is loaded at the start, and saved along the way. */
#ifndef HALFWAY_TERM_SAVING_H
#define HALFWAY_TERM_SAVING_H

#include "app/app.h"
#include "store/store.h"

typedef struct {
    Store *store;
    size_t told; /* the bytes of the store's problems that the app has shown */
} Saving;

void saving_begin(Saving *saving, App *app);

/* Any of the effects that save or drop something. */
void saving_carry_out(Saving *saving, App *app, const Effect *effect);

/* Before a frame: shows what other windows have saved. */
void saving_refresh(Saving *saving, App *app);

/* Prints every problem on standard error, where it outlasts the screen. */
void saving_end(Saving *saving);

Day local_today(void);
void saving_tell_date(App *app);

#endif
