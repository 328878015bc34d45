/* The settings: their screen, and their effect on the app. */
#ifndef HALFWAY_SCREENS_MENU_SETTINGS_FORM_H
#define HALFWAY_SCREENS_MENU_SETTINGS_FORM_H

#include "app/pane.h"

MUST_USE Pane *settings_pane_new(App *app);

#endif
