#include "screens/help/help.h"

#include "app/app.h"
#include "screens/help/help_view.h"

#include <stdio.h>

typedef struct {
    Pane pane;
    const Pane *subject;
    int scroll, last_scroll;
} HelpPane;

static Contexts contexts(const Pane *pane)
{
    (void)pane;
    return IN_ANY | IN_COMMANDS | IN_HELP;
}

static const char *about(const Pane *pane)
{
    const Pane *subject = ((const HelpPane *)pane)->subject;
    return subject->type->about(subject);
}

static unsigned highest_number(const Pane *subject)
{
    const Puzzle *puzzle = pane_puzzle(subject);
    unsigned highest = 0;
    for (size_t cell = 0; puzzle && cell < puzzle->rules.cell_count; cell++)
        highest += puzzle->start.cells[cell] != EMPTY;
    return highest;
}

static void draw(Pane *pane, Canvas *canvas, Rect area, Caption *caption)
{
    HelpPane *help = (HelpPane *)pane;
    KeyLabel labels[MAX_SCREEN_BINDINGS];
    const size_t count = labels_for_help(help->subject->type->contexts(help->subject),
                                         highest_number(help->subject), labels);
    help->last_scroll = help_view_draw(canvas, area, about(pane), labels, count, help->scroll);
    snprintf(caption->title, sizeof caption->title, "Help");
    caption_status(caption, plain(INK_MUTED), "Press a key or click an action to do it.%s",
                   help->scroll < help->last_scroll ? " There is more below." : "");
}

static void act(Pane *pane, KeyAction command)
{
    HelpPane *help = (HelpPane *)pane;
    const int rows = command.action == ACTION_JUMP ? help->last_scroll : 1;
    const bool onward = command.key == KEYCODE_DOWN || command.key == KEYCODE_RIGHT;
    help->scroll = clamp_int(help->scroll + (onward ? rows : -rows), 0, help->last_scroll);
}

/* A key that the list shows does what it says, but the arrows belong to the list. */
static bool intercept(Pane *pane, const Event *event)
{
    const Pane *subject = ((const HelpPane *)pane)->subject;
    App *app = pane->app;
    if (event->type != EVENT_KEY || binding_find(contexts(pane), event->key) ||
        !binding_find(subject->type->contexts(subject), event->key))
        return false;
    app_pop(app);
    app_press_key(app, event->key);
    return true;
}

Pane *help_pane_new(const Pane *subject)
{
    static const PaneType TYPE = {contexts, draw, act, about, .intercept = intercept};
    HelpPane *help = pane_new(subject->app, &TYPE, sizeof *help);
    if (help)
        help->subject = subject;
    return (Pane *)help;
}
