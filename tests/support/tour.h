/* A way to every screen, for tests of what must hold on all of them. A new screen gets a row. */
#ifndef HALFWAY_SUPPORT_TOUR_H
#define HALFWAY_SUPPORT_TOUR_H

#include "support/driver.h"

typedef struct {
    const char *name;
    void (*open)(Driver *driver, const char *puzzle); /* NULL to stay at the menu */
    const char *puzzle;
    const char *keys;
    Millis pause; /* after the keys */
} TourStop;

extern const TourStop TOUR[];
extern const size_t TOUR_LENGTH;

void tour_follow(const TourStop *stop, Driver *driver); /* from the menu */
Driver *tour_visit(const TourStop *stop, DriverOptions options);

#endif
