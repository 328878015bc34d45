#include "screens/prompt/prompt.h"

#include "app/model.h"
#include "puzzles/solitaire/notation.h"
#include "screens/prompt/prompt_view.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

/* Room for two 10×10 grids with generous spacing. */
enum { MAX_TYPED = 2048 };

typedef struct {
    Pane pane;
    Pane *taker;
    char text[MAX_TYPED];
    size_t length, cursor;
    hw_error refusal; /* of the last Enter, until the text changes */
} PromptPane;

static Contexts contexts(const Pane *pane)
{
    (void)pane;
    return IN_ANY | IN_PROMPT;
}

static const char *about(const Pane *pane)
{
    (void)pane;
    return "Type START:GOAL, or a sliding board alone.\n  7245X6831      283164705:123804765\n  "
           "d4,d5,e4,e6:c3,d2,f3,f4";
}

static hw_status parse(const PromptPane *prompt, Puzzle *puzzle, hw_error *error)
{
    const Span text = {prompt->text, prompt->length};
    const hw_status status = puzzle_parse(text, puzzle, NULL, error);
    if (status == HW_OK && prompt->taker->type->keeps_typed_order)
        pieces_label_as_written(text, puzzle);
    return status;
}

static void draw(Pane *pane, Canvas *canvas, Rect area, Caption *caption)
{
    const PromptPane *prompt = (const PromptPane *)pane;
    PromptView view = {"Open a puzzle",
                       {prompt->text, prompt->cursor},
                       {prompt->text + prompt->cursor, prompt->length - prompt->cursor},
                       about(pane),
                       plain(INK_MUTED)};
    char note[sizeof(PuzzleText) + 64];
    Puzzle puzzle;
    if (prompt->refusal.status != HW_OK) {
        snprintf(note, sizeof note, "%c%s.", toupper((unsigned char)prompt->refusal.message[0]),
                 prompt->refusal.message + 1);
        view.note = note;
        view.note_style = bold(INK_BAD);
    } else if (parse(prompt, &puzzle, NULL) == HW_OK) {
        snprintf(note, sizeof note, "%s: %s", rules_title(&puzzle.rules).text,
                 puzzle_text_as_written(&puzzle).text);
        view.note = note;
        view.note_style = plain(INK_GOOD);
    }
    prompt_view_draw(canvas, area, &view);
    caption_status(caption, plain(INK_TEXT), "Type or paste a puzzle, and press Enter.");
}

static void act(Pane *pane, KeyAction command)
{
    (void)command;
    PromptPane *prompt = (PromptPane *)pane;
    App *app = pane->app;
    Puzzle puzzle;
    if (parse(prompt, &puzzle, &prompt->refusal) != HW_OK)
        return;
    /* The taker may open a screen of its own, so it must be on top. */
    app->screen_count--;
    if (prompt->taker->type->open(prompt->taker, &puzzle, &prompt->refusal) == HW_OK)
        pane_free(pane);
    else
        app_push(app, pane);
}

static void replace(PromptPane *prompt, size_t from, size_t to, Span text)
{
    prompt->refusal.status = HW_OK;
    if (prompt->length - (to - from) + text.length > MAX_TYPED) {
        error_set(&prompt->refusal, HW_BAD_INPUT, "that is too long to be a puzzle");
        return;
    }
    memmove(prompt->text + from + text.length, prompt->text + to, prompt->length - to);
    memcpy(prompt->text + from, text.bytes, text.length);
    prompt->length = prompt->length - (to - from) + text.length;
    prompt->cursor = from + text.length;
}

/* Terminals paste a line break as a carriage return. */
static void insert(PromptPane *prompt, Span text)
{
    Buffer lines = {0};
    text = span_trim(text);
    for (Span line; span_next_line(&text, &line) && lines.length <= MAX_TYPED;) {
        buffer_append(&lines, line);
        buffer_put(&lines, text.length > 0 ? "\n" : "");
    }
    replace(prompt, prompt->cursor, prompt->cursor, buffer_span(&lines));
    buffer_free(&lines);
}

/* The start of the next character in that direction. */
static size_t beside_cursor(const PromptPane *prompt, Direction direction)
{
    const size_t limit = direction == LEFT ? 0 : prompt->length;
    size_t at = prompt->cursor;
    while (at != limit) {
        at = direction == LEFT ? at - 1 : at + 1;
        if (at == limit || ((unsigned char)prompt->text[at] & 0xC0) != 0x80)
            break;
    }
    return at;
}

static bool edit(PromptPane *prompt, uint32_t key)
{
    const Span nothing = span_of("");
    char bytes[UTF8_MAX_BYTES];
    switch (key) {
    case KEYCODE_LEFT:
    case KEYCODE_RIGHT: prompt->cursor = beside_cursor(prompt, key_direction(key)); return true;
    case KEYCODE_HOME:
    case KEYCODE_CONTROL('A'): prompt->cursor = 0; return true;
    case KEYCODE_END:
    case KEYCODE_CONTROL('E'): prompt->cursor = prompt->length; return true;
    case KEYCODE_BACKSPACE:
        replace(prompt, beside_cursor(prompt, LEFT), prompt->cursor, nothing);
        return true;
    case KEYCODE_DELETE:
        replace(prompt, prompt->cursor, beside_cursor(prompt, RIGHT), nothing);
        return true;
    case KEYCODE_CONTROL('U'): replace(prompt, 0, prompt->cursor, nothing); return true;
    default:
        if (key >= KEYCODE_DOWN || character_is_control(key))
            return false;
        replace(prompt, prompt->cursor, prompt->cursor, (Span){bytes, utf8_encode(key, bytes)});
        return true;
    }
}

static bool intercept(Pane *pane, const Event *event)
{
    if (event->type == EVENT_KEY)
        return edit((PromptPane *)pane, event->key);
    insert((PromptPane *)pane, event->text);
    return true;
}

Pane *prompt_pane_new(Pane *taker, Span text)
{
    static const PaneType TYPE = {contexts,       draw, act, about, .intercept = intercept,
                                  .overlay = true};
    PromptPane *prompt = pane_new(taker->app, &TYPE, sizeof *prompt);
    if (!prompt)
        return NULL;
    prompt->taker = taker;
    insert(prompt, text);
    return &prompt->pane;
}
