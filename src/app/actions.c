#include "app/actions.h"

#include "draw/glyph.h"

#include <stdio.h>

bool binding_has_key(const Binding *binding, uint32_t key)
{
    for (size_t i = 0; i < MAX_LABEL_KEYS && binding->keys[i]; i++)
        if (binding->keys[i] == key)
            return true;
    return key >= binding->keys[0] && key <= binding->last_key;
}

const Binding *binding_find(Contexts contexts, uint32_t key)
{
    for (size_t i = 0; i < BINDING_COUNT; i++)
        if ((BINDINGS[i].contexts & contexts) && binding_has_key(&BINDINGS[i], key))
            return &BINDINGS[i];
    return NULL;
}

static ShortText key_name(uint32_t key)
{
    static const struct {
        uint32_t key;
        ShortText name;
    } NAMES[] = {
        {' ', {"Space"}},
        {KEYCODE_TAB, {"Tab"}},
        {KEYCODE_ENTER, {"Enter"}},
        {KEYCODE_ESCAPE, {"Esc"}},
        {KEYCODE_HOME, {"Home"}},
        {KEYCODE_END, {"End"}},
        {KEYCODE_PAGE_UP, {"PgUp"}},
        {KEYCODE_PAGE_DOWN, {"PgDn"}},
        {KEYCODE_SHIFT_TAB, {"Shift-Tab"}},
        {KEYCODE_BACKSPACE, {"Backspace"}},
        {KEYCODE_DELETE, {"Del"}},
    };
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (NAMES[i].key == key)
            return NAMES[i].name;
    ShortText name = {{0}};
    if (key < ' ')
        snprintf(name.text, sizeof name.text, "Ctrl-%c", (char)(key + '@'));
    else
        utf8_encode(key >= KEYCODE_DOWN ? glyph_arrow(key_direction(key)) : key, name.text);
    return name;
}

KeyLabel binding_label(const Binding *binding, const char *meaning)
{
    KeyLabel label = {.meaning = meaning};
    for (size_t i = 0; i < MAX_LABEL_KEYS && binding->keys[i]; i++, label.count++) {
        const ShortText name = key_name(binding->keys[i]);
        label.parts[i].key = binding->keys[i];
        if (binding->last_key)
            snprintf(label.parts[i].text, sizeof label.parts[i].text, "%.4s-%.4s", name.text,
                     key_name(binding->last_key).text);
        else
            snprintf(label.parts[i].text, sizeof label.parts[i].text, "%s%.12s",
                     i > 0 && text_width(name.text) > 1 ? " " : "", name.text);
    }
    return label;
}

size_t labels_for_key_bar(Contexts contexts, int width, KeyLabel labels[MAX_SCREEN_BINDINGS])
{
    const Binding *present[MAX_SCREEN_BINDINGS];
    bool shown[MAX_SCREEN_BINDINGS] = {false};
    size_t present_count = 0;
    for (size_t i = 0; i < BINDING_COUNT && present_count < MAX_SCREEN_BINDINGS; i++)
        if (BINDINGS[i].contexts & contexts)
            present[present_count++] = &BINDINGS[i];
    for (BarRank rank = BAR_ALWAYS; rank > BAR_NEVER; rank--) {
        for (size_t i = 0; i < present_count; i++) {
            const KeyLabel label = binding_label(present[i], present[i]->word);
            if (present[i]->rank == rank && chrome_key_width(&label) <= width) {
                width -= chrome_key_width(&label);
                shown[i] = true;
            }
        }
    }
    size_t count = 0;
    for (size_t i = 0; i < present_count; i++)
        if (shown[i])
            labels[count++] = binding_label(present[i], present[i]->word);
    return count;
}

size_t labels_for_help(Contexts contexts, unsigned highest_tile,
                       KeyLabel labels[MAX_SCREEN_BINDINGS])
{
    size_t count = 0;
    for (size_t i = 0; i < BINDING_COUNT && count < MAX_SCREEN_BINDINGS; i++) {
        Binding binding = BINDINGS[i];
        if (!(binding.contexts & contexts))
            continue;
        if (binding.contexts & (IN_SMALL_SLIDING | IN_EDITOR_SMALL) && highest_tile > 0)
            binding.last_key = '0' + highest_tile;
        labels[count++] = binding_label(&binding, binding.help);
    }
    return count;
}
