/* The files under assets/ (themes, levels and lessons), compiled into the program by
 * build-aux/embed-assets so that it runs from anywhere, installed or not. */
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
