/* Keys: their codes, and how a puzzle lists those that work on its board. The key bar, the help
 * screen and the manual page are all made from such lists. */
#ifndef HALFWAY_DRAW_KEYS_H
#define HALFWAY_DRAW_KEYS_H

#include "rules/rules.h"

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
#define ARROW_KEYS KEYCODE_LEFT, KEYCODE_UP, KEYCODE_DOWN, KEYCODE_RIGHT

enum { MAX_LABEL_KEYS = 4 };

/* Which keys stay on the key bar when it has no room for all. */
typedef enum { BAR_NEVER, BAR_IF_WIDE, BAR_LOW, BAR_MIDDLE, BAR_HIGH, BAR_ALWAYS } BarRank;

/* A list of these ends with one that has no keys. */
typedef struct {
    uint32_t keys[MAX_LABEL_KEYS];
    const char *word; /* for the key bar */
    const char *help; /* at most 26 columns */
    BarRank rank;
    uint32_t last_key; /* if set, every key from the first to this one */

    /* Optional. `inverted` is the setting "arrows = blank". */
    bool (*applies)(const Puzzle *puzzle, bool inverted);
    const char *condition; /* when it applies, in words for the manual page */
    /* Optional, for a range of digits: the highest that the help screen should offer. */
    unsigned (*highest_digit)(const Puzzle *puzzle);
} BoardKey;

static inline bool key_is_arrow(uint32_t key)
{
    return key >= KEYCODE_DOWN && key <= KEYCODE_UP;
}

static inline Direction key_direction(uint32_t arrow_key)
{
    return (Direction)(arrow_key - KEYCODE_DOWN);
}

#endif
