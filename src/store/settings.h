/* The settings, and the config file of `key = value` lines. People edit that file by hand, so it is
 * read leniently, and saving a setting changes only that value and keeps their comments. */
#ifndef HALFWAY_STORE_SETTINGS_H
#define HALFWAY_STORE_SETTINGS_H

#include "base/buffer.h"

typedef enum {
    SETTING_ARROWS,
    SETTING_VI_KEYS,
    SETTING_ANIMATION,
    SETTING_MOUSE,
    SETTING_THEME,
    SETTING_ASCII,
    SETTING_COUNT,
} Setting;

/* The numbers of the choices. */
enum { ARROWS_TILE, ARROWS_BLANK };
enum { VI_KEYS_OFF, VI_KEYS_ON };
enum { ANIMATION_NORMAL, ANIMATION_FAST, ANIMATION_OFF, ANIMATION_SLOW };
enum { MOUSE_ON, MOUSE_OFF };
enum { ASCII_OFF, ASCII_ON };

/* All zeros is the default of each. */
typedef struct {
    unsigned choices[SETTING_COUNT];
} Settings;

const char *setting_key(Setting setting); /* vi-keys */
unsigned setting_choice_count(Setting setting);
ShortText setting_choice(Setting setting, unsigned choice); /* its word */
MUST_USE bool setting_find_choice(Setting setting, Span word, unsigned *choice);

/* Applies every line that is right, and adds a line "NAME:LINE: what is wrong" to `problems` for
 * each of the others. */
void settings_read(Span text, const char *name, Settings *settings, Buffer *problems);

/* The same text, comments and all, with one setting changed or added. */
void settings_edit(Span text, Setting setting, unsigned choice, Buffer *out);

#endif
