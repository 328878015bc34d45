/* What the user did, already decoded. */
#ifndef HALFWAY_APP_EVENT_H
#define HALFWAY_APP_EVENT_H

#include "base/text.h"

/* A key is its Unicode character, or one of these. */
enum {
    KEYCODE_TAB = '\t',
    KEYCODE_ENTER = '\r',
    KEYCODE_ESCAPE = 0x1B,
    KEYCODE_BACKSPACE = 0x7F,
    KEYCODE_DOWN = 0x110000, /* the arrows are in the order of Direction */
    KEYCODE_LEFT,
    KEYCODE_RIGHT,
    KEYCODE_UP,
    KEYCODE_HOME,
    KEYCODE_END,
    KEYCODE_PAGE_UP,
    KEYCODE_PAGE_DOWN,
    KEYCODE_DELETE,
    KEYCODE_SHIFT_TAB,
};

#define KEYCODE_CONTROL(letter) ((letter)&0x1F)

typedef enum {
    EVENT_KEY,
    EVENT_PRESS, /* the left button */
    EVENT_DRAG,
    EVENT_RELEASE,
    EVENT_WHEEL_UP,
    EVENT_WHEEL_DOWN,
    EVENT_PASTE,
} EventType;

typedef struct {
    EventType type;
    uint32_t key;
    int x, y;  /* from 0 */
    Span text; /* of a paste; valid only while the event is handled */
    /* A slow link split this event's bytes, and the Esc reported just before was its first. */
    bool retracts_escape;
} Event;

#endif
