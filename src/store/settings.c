#include "store/settings.h"

#include "base/assets.h"
#include "base/error.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { MAX_CHOICES = 4 };

static const struct {
    const char *key;
    const char *choices[MAX_CHOICES + 1];
} SETTINGS[SETTING_COUNT] = {
    [SETTING_ARROWS] = {"arrows", {"tile", "blank"}},
    [SETTING_VI_KEYS] = {"vi-keys", {"off", "on"}},
    [SETTING_ANIMATION] = {"animation", {"normal", "fast", "off", "slow"}},
    [SETTING_MOUSE] = {"mouse", {"on", "off"}},
    [SETTING_THEME] = {"theme", {"default"}},
    [SETTING_ASCII] = {"ascii", {"off", "on"}},
};

const char *setting_key(Setting setting)
{
    return SETTINGS[setting].key;
}

ShortText setting_choice(Setting setting, unsigned choice)
{
    ShortText word = {""};
    if (choice < MAX_CHOICES && SETTINGS[setting].choices[choice]) {
        snprintf(word.text, sizeof word.text, "%s", SETTINGS[setting].choices[choice]);
        return word;
    }
    for (size_t i = 0; setting == SETTING_THEME && i < ASSET_COUNT; i++)
        if (sscanf(ASSETS[i].path, "themes/%31[^.]", word.text) == 1 &&
            strcmp(word.text, "default") != 0 && --choice == 0)
            return word;
    return (ShortText){""};
}

unsigned setting_choice_count(Setting setting)
{
    unsigned count = 1;
    while (setting_choice(setting, count).text[0])
        count++;
    return count;
}

/* In either case, and with any of the usual ways to join words. */
static bool spells(Span text, const char *word)
{
    if (text.length != strlen(word))
        return false;
    for (size_t i = 0; i < text.length; i++) {
        const char letter = text.bytes[i];
        if ((letter == '_' || letter == ' ' ? '-' : tolower((unsigned char)letter)) != word[i])
            return false;
    }
    return true;
}

bool setting_find_choice(Setting setting, Span word, unsigned *choice)
{
    if (spells(word, "yes") || spells(word, "true") || spells(word, "1"))
        word = span_of("on");
    if (spells(word, "no") || spells(word, "false") || spells(word, "0"))
        word = span_of("off");
    for (unsigned i = 0; i < setting_choice_count(setting); i++) {
        if (spells(word, setting_choice(setting, i).text)) {
            *choice = i;
            return true;
        }
    }
    return false;
}

/* Also takes off what editors and web pages leave: quotes, no-break spaces, a byte-order mark. */
static Span bare(Span text)
{
    static const uint16_t PADDING[] = u" \t\"'‘’“”\u00A0\uFEFF";
    Span kept = {text.bytes, 0};
    while (text.length > 0) {
        const char *start = text.bytes;
        const uint32_t character = utf8_next(&text);
        size_t i = 0;
        while (PADDING[i] && PADDING[i] != character)
            i++;
        if (PADDING[i])
            continue;
        kept.bytes = kept.length > 0 ? kept.bytes : start;
        kept.length = (size_t)(text.bytes - kept.bytes);
    }
    return kept;
}

typedef struct {
    Span all; /* without its comment */
    bool is_pair;
    Span key, value;
    Setting setting; /* SETTING_COUNT for none */
} Line;

static Line take_apart(Span text)
{
    const char *comment = memchr(text.bytes, '#', text.length);
    text.length = comment ? (size_t)(comment - text.bytes) : text.length;
    Line line = {.all = bare(text), .setting = SETTING_COUNT};
    line.is_pair = span_split(text, '=', &line.key, &line.value);
    if (!line.is_pair)
        return line;
    line.key = bare(line.key);
    line.value = bare(line.value);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (spells(line.key, setting_key(setting)))
            line.setting = setting;
    return line;
}

/* The choices of a setting, or the keys of all. */
static void list_words(Setting setting, Buffer *out)
{
    const unsigned count = setting < SETTING_COUNT ? setting_choice_count(setting) : SETTING_COUNT;
    for (unsigned i = 0; i < count; i++) {
        if (i > 0)
            buffer_put(out, i + 1 < count ? ", " : " or ");
        buffer_put(out, setting < SETTING_COUNT ? setting_choice(setting, i).text
                                                : setting_key((Setting)i));
    }
}

static int quotable(Span text)
{
    return (int)(text.length < 40 ? text.length : 40);
}

static void explain(const Line *line, hw_error *error)
{
    Buffer words = {0};
    list_words(line->setting, &words);
    if (!line->is_pair)
        error_set(error, HW_BAD_INPUT, "'%.*s' is not of the form key = value", quotable(line->all),
                  line->all.bytes);
    else if (line->setting == SETTING_COUNT)
        error_set(error, HW_BAD_INPUT, "'%.*s' is not a setting; try %s", quotable(line->key),
                  line->key.bytes, buffer_text(&words));
    else
        error_set(error, HW_BAD_INPUT, "%s is %s, not '%.*s'", setting_key(line->setting),
                  buffer_text(&words), quotable(line->value), line->value.bytes);
    buffer_free(&words);
}

void settings_read(Span text, const char *name, Settings *settings, Buffer *problems)
{
    unsigned long number = 1;
    for (Span row; span_next_line(&text, &row); number++) {
        const Line line = take_apart(row);
        if (line.all.length == 0 ||
            (line.setting < SETTING_COUNT &&
             setting_find_choice(line.setting, line.value, &settings->choices[line.setting])))
            continue;
        hw_error error;
        explain(&line, &error);
        buffer_printf(problems, "%s:%lu: %s\n", name, number, error.message);
    }
}

void settings_edit(Span text, Setting setting, unsigned choice, Buffer *out)
{
    const ShortText word = setting_choice(setting, choice);
    Span value = {0}; /* of the last line that sets it, which is the one that counts */
    Span rest = text;
    for (Span row; span_next_line(&rest, &row);) {
        const Line line = take_apart(row);
        if (line.setting == setting)
            value = line.value;
    }
    if (value.bytes) {
        const size_t before = (size_t)(value.bytes - text.bytes);
        buffer_append(out, (Span){text.bytes, before});
        buffer_put(out, word.text);
        buffer_append(out, (Span){value.bytes + value.length, text.length - before - value.length});
        return;
    }
    const char *newline = memchr(text.bytes, '\r', text.length) ? "\r\n" : "\n";
    buffer_append(out, text);
    if (text.length == 0)
        buffer_put(out, "# Settings of halfway: one `key = value` a line.\n");
    else if (text.bytes[text.length - 1] != '\n' && text.bytes[text.length - 1] != '\r')
        buffer_put(out, newline);
    buffer_printf(out, "%s = %s%s", setting_key(setting), word.text, newline);
}
