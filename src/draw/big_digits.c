#include "draw/big_digits.h"

#include <stdio.h>

/* Each row holds that row of the ten digits, with a space between them. */
typedef struct {
    int width, height;
    const char *rows[8];
} Font;

static const Font LARGE = {
    6,
    8,
    {
        ".####. ..##.. .####. .####. ...##. ###### .####. ###### .####. .####.",
        "##..## .###.. ##..## ##..## ..###. ##.... ##..## ....## ##..## ##..##",
        "##..## ..##.. ....## ....## .####. ##.... ##.... ....## ##..## ##..##",
        "##..## ..##.. ...##. ..###. ##.##. #####. #####. ...##. .####. ##..##",
        "##..## ..##.. ..##.. ....## ##.##. ....## ##..## ...##. ##..## .#####",
        "##..## ..##.. .##... ....## ###### ....## ##..## ..##.. ##..## ....##",
        "##..## ..##.. ##.... ##..## ...##. ##..## ##..## ..##.. ##..## ##..##",
        ".####. .####. ###### .####. ...##. .####. .####. ..##.. .####. .####.",
    }};

static const Font SMALL = {3,
                           5,
                           {
                               "### .#. ### ### #.# ### ### ### ### ###",
                               "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
                               "#.# .#. ### .## ### ### ### ..# ### ###",
                               "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
                               "### ### ### ### ..# ### ### ..# ### ###",
                           }};

static int run_width(const Font *font, int digits)
{
    return digits * (font->width + 1) - 1;
}

/* Larger figures get a wider margin. ASCII has no half rows, so there the scale is even. */
static int largest_scale(const Font *font, Rect pixels, int digits, bool unicode)
{
    const int margin = font->width / 3 + 1;
    const int scale = min_int(pixels.width / (run_width(font, digits) + margin),
                              pixels.height / (font->height + margin));
    return unicode ? scale : scale - scale % 2;
}

static void draw_digit(Canvas *canvas, const Font *font, int left, int top, int scale, char digit,
                       Ink ink)
{
    for (int y = 0; y < font->height; y++)
        for (int x = 0; x < font->width; x++)
            if (font->rows[y][(digit - '0') * (font->width + 1) + x] == '#')
                canvas_pixels(canvas, (Rect){left + x * scale, top + y * scale, scale, scale}, ink);
}

static int advance_of(char character)
{
    return character == ':' ? 3 : LARGE.width + 1;
}

int big_text_width(const char *text)
{
    int width = -1;
    for (; *text; text++)
        width += advance_of(*text);
    return width;
}

void big_text_draw(Canvas *canvas, int x, int y, const char *text, Ink ink)
{
    for (; *text; x += advance_of(*text++)) {
        if (*text >= '0' && *text <= '9') {
            draw_digit(canvas, &LARGE, x, 2 * y, 1, *text, ink);
        } else {
            canvas_pixels(canvas, (Rect){x, 2 * y + 1, 2, 2}, ink);
            canvas_pixels(canvas, (Rect){x, 2 * y + 5, 2, 2}, ink);
        }
    }
}

bool big_digits_draw(Canvas *canvas, Rect pixels, unsigned number, int digits, Ink ink)
{
    const bool unicode = canvas->look.unicode;
    const Font *font = largest_scale(&LARGE, pixels, digits, unicode) > 0 ? &LARGE : &SMALL;
    const int scale = largest_scale(font, pixels, digits, unicode);
    if (scale <= 0)
        return false;
    char text[16];
    const int length = snprintf(text, sizeof text, "%u", number);
    Rect run = rect_centred(pixels, run_width(font, length) * scale, font->height * scale);
    if (!unicode)
        run.y -= run.y % 2;
    for (int i = 0; i < length; i++)
        draw_digit(canvas, font, run.x + i * (font->width + 1) * scale, run.y, scale, text[i], ink);
    return true;
}

bool big_arrow_draw(Canvas *canvas, Rect pixels, Direction direction, Ink ink)
{
    const int length = (pixels.height + 3) / 4;
    const bool upright = direction == UP || direction == DOWN;
    if (length < 3 || !canvas->look.unicode)
        return false;
    for (int along = 0; along < length; along++) {
        const int rung = direction == LEFT || direction == UP ? along + 1 : length - along;
        const int breadth = 2 * rung - (upright ? pixels.width : pixels.height) % 2;
        const Rect line =
            upright ? rect_centred(pixels, breadth, length) : rect_centred(pixels, length, breadth);
        canvas_pixels(canvas,
                      upright ? (Rect){line.x, line.y + along, breadth, 1}
                              : (Rect){line.x + along, line.y, 1, breadth},
                      look_has_colour(&canvas->look) ? ink : INK_TEXT);
    }
    return true;
}
