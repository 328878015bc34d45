/* The lookup tables that all screens share: built between keys, and cached through an effect. */
#ifndef HALFWAY_APP_TABLES_H
#define HALFWAY_APP_TABLES_H

#include "app/model.h"

/* Goes on with tables that a screen has ordered, while a puzzle that uses them is shown, and has
 * the pool's cache requests served. True if there is more to do. */
bool tables_work(App *app);

/* Whether tables are being built for the screen on top, and how far they have come. */
bool tables_progress(const App *app, int *percent);

#endif
