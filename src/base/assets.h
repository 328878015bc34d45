/* The files under assets/, compiled into the program so that it runs from anywhere. */
#ifndef HALFWAY_BASE_ASSETS_H
#define HALFWAY_BASE_ASSETS_H

#include "base/text.h"

typedef struct {
    const char *path; /* below assets/, such as "themes/mono.theme" */
    Span text;
} Asset;

/* Sorted by path. The build generates both. */
extern const Asset ASSETS[];
extern const size_t ASSET_COUNT;

#endif
