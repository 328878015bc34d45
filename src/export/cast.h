/* An asciicast v2 recording, made of the differences between one canvas and the next. */
#ifndef HALFWAY_EXPORT_CAST_H
#define HALFWAY_EXPORT_CAST_H

#include "draw/canvas.h"

typedef struct {
    Buffer *out;
    Canvas shown;
} Cast;

void cast_begin(Cast *cast, int width, int height, const char *title, Buffer *out);

/* Every canvas has the size that the recording began with, and time never goes back. */
void cast_frame(Cast *cast, const Canvas *canvas, Millis time);
void cast_end(Cast *cast, Millis time);

#endif
