/* A cell of a screen. */
#ifndef HALFWAY_SUPPORT_SPOT_H
#define HALFWAY_SUPPORT_SPOT_H

typedef struct {
    int x, y; /* from 0 */
} Spot;

#endif
