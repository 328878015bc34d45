/* The manual page's list of keys: the table of key bindings, grouped by screen. */
#include "tools/manual/manual.h"

#include "app/actions.h"

typedef struct {
    Contexts contexts;
    const char *condition; /* NULL for keys that work all over the screen */
} KeyGroup;

enum { MAX_GROUPS = 10 };

static const struct {
    const char *title;
    KeyGroup groups[MAX_GROUPS];
} SCREENS[] = {
    {"Everywhere", {{IN_ANY | IN_COMMANDS, NULL}, {IN_PUZZLE, "where there is one"}}},
    {"The menu", {{IN_MENU | IN_MENU_WITH_GAME | IN_MENU_WITH_SAVED_GAMES, NULL}}},
    {"Playing",
     {{IN_SLIDING, NULL},
      {IN_SLIDING_BLANK, "with arrows = blank"},
      {IN_SMALL_SLIDING, "up to nine tiles"},
      {IN_SOLITAIRE, "Solitaire"},
      {IN_PLAY | IN_PLAIN_KEYS | IN_UNSOLVED, NULL},
      {IN_SOLVED, "once solved"},
      {IN_VI_KEYS, "with vi-keys = on"}}},
    {"The review of a game", {{IN_REVIEW, NULL}, {IN_UNCOUNTED, "where that takes long"}}},
    {"Watching a search",
     {{IN_WATCH | IN_TIMELINE | IN_AT_REST | IN_ONE_SEARCH, NULL},
      {IN_SCALED, "map and layers"},
      {IN_TREE, "tree"},
      {IN_MAP, "map"},
      {IN_INSPECTOR, "inspecting"},
      {IN_RACE, "in a race"}}},
    {"A replay", {{IN_REPLAY | IN_TIMELINE | IN_AT_REST, NULL}}},
    {"A lesson",
     {{IN_LESSON | IN_BEATS, NULL},
      {IN_QUESTION, "at a question"},
      {IN_LESSON_BOARD, "on a board"}}},
    {"The editor",
     {{IN_EDITOR, NULL},
      {IN_EDITOR_SLIDING, "sliding boards"},
      {IN_EDITOR_SMALL, "up to nine tiles or pieces"},
      {IN_EDITOR_STUCK, "when it is not"}}},
    {"Lists and forms",
     {{IN_LIST | IN_TABS, NULL},
      {IN_GAME_LIST, "a game"},
      {IN_READING_LIST, "a lesson"},
      {IN_FORM, "in a form"},
      {IN_CUSTOM, "a custom game"}}},
    {"Help and prompts", {{IN_HELP | IN_PROMPT, NULL}}},
};

/* The screens draw the arrows, which a manual page cannot count on. */
static void put_keys(const Binding *binding, Buffer *out)
{
    static const char *const ARROWS[DIRECTION_COUNT] = {
        [DOWN] = "Down", [LEFT] = "Left", [RIGHT] = "Right", [UP] = "Up"};
    const KeyLabel label = binding_label(binding, binding->help);
    for (size_t i = 0; i < label.count; i++) {
        const uint32_t key = label.parts[i].key;
        const bool is_arrow = key >= KEYCODE_DOWN && key <= KEYCODE_UP;
        buffer_put(out, i == 0 ? "\\fB" : " ");
        roff_put(span_trim(span_of(is_arrow ? ARROWS[key_direction(key)] : label.parts[i].text)),
                 out);
    }
    buffer_put(out, "\\fR\n");
}

static void put_group(const KeyGroup *group, Contexts listed, Buffer *out)
{
    for (const Binding *binding = BINDINGS; binding < BINDINGS + BINDING_COUNT; binding++) {
        if (!(binding->contexts & group->contexts) || (binding->contexts & listed))
            continue;
        buffer_put(out, ".TP 20\n");
        put_keys(binding, out);
        roff_put(span_of(binding->help), out);
        if (group->condition)
            buffer_printf(out, " (%s)", group->condition);
        buffer_put(out, "\n");
    }
}

void page_print_keys(Buffer *out)
{
    for (size_t i = 0; i < COUNT_OF(SCREENS); i++) {
        buffer_printf(out, ".SS %s\n.PD 0\n", SCREENS[i].title);
        Contexts listed = 0;
        for (size_t j = 0; j < MAX_GROUPS; j++) {
            put_group(&SCREENS[i].groups[j], listed, out);
            listed |= SCREENS[i].groups[j].contexts;
        }
        buffer_put(out, ".PD\n");
    }
}
