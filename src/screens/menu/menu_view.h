/* The first screen: the name, a list whose entries are HIT_ITEMs, and a real search as its picture.
 */
#ifndef HALFWAY_SCREENS_MENU_MENU_VIEW_H
#define HALFWAY_SCREENS_MENU_MENU_VIEW_H

#include "draw/chrome.h"
#include "views/map.h"

typedef struct {
    KeyLabel label;
    bool after_gap; /* those before the first gap are the main ones */
} MenuEntry;

typedef struct {
    const MenuEntry *entries;
    size_t count;
    size_t chosen;
    const Search *picture; /* recorded and finished; or NULL */
    MapLayout *layout;
    uint32_t up_key, down_key; /* what a click on "more" presses */
} MenuView;

void menu_view_draw(Canvas *canvas, Rect area, const MenuView *view);

#endif
