/* The box in which a puzzle is typed or pasted, for the pane that will open it. */
#ifndef HALFWAY_SCREENS_PROMPT_PROMPT_H
#define HALFWAY_SCREENS_PROMPT_PROMPT_H

#include "app/pane.h"

MUST_USE Pane *prompt_pane_new(Pane *taker, Span text);

#endif
