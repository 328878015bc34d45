/* Colour pairs, of which curses has few. */
#include "support/canvases.h"
#include "support/testing.h"
#include "term/painter.h"

#include "term/curses_header.h"

#include <stdio.h>

enum { WIDTH = 40, HEIGHT = 10 };

/* Every cell differs from its neighbours, and from what it was in the frame before. */
static void paint_and_compare(Painter *painter, Canvas *canvas, int first, int count)
{
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const int number = first + i % count;
        canvas_put(canvas, i % WIDTH, i / WIDTH, 'x',
                   on_paper(plain((Ink)(number % INK_COUNT)), (Ink)(number / INK_COUNT)));
    }
    painter_paint(painter, canvas);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        cchar_t cell;
        wchar_t glyphs[CCHARW_MAX + 1];
        attr_t attributes;
        short pair;
        Paint shown;
        mvin_wch(i / WIDTH, i % WIDTH, &cell);
        getcchar(&cell, glyphs, &attributes, &pair, NULL);
        pair_content(pair, &shown.foreground, &shown.background);
        const Paint wanted = look_paint(&canvas->look, canvas->cells[i].style);
        assert_int_equal(shown.foreground, wanted.foreground);
        assert_int_equal(shown.background, wanted.background);
    }
}

static void paint_frames(const char *type, int colours, int pairs_a_frame)
{
    Look look = look_named(LOOK_COLOUR);
    look.colours = colours;
    for (int ink = 0; ink < INK_COUNT; ink++)
        look.theme.entries[ink] = (ThemeEntry){(int16_t)(100 + ink), (int16_t)(ink % 8), 0};
    FILE *nowhere = fopen("/dev/null", "r+");
    SCREEN *screen = newterm((NCURSES_CONST char *)type, nowhere, nowhere);
    assert_non_null(screen);
    start_color();
    use_default_colors();
    Canvas canvas = {0};
    canvas_reset(&canvas, WIDTH, HEIGHT, &look);
    Painter painter = {0};
    for (int first = 0; first + pairs_a_frame <= INK_COUNT * INK_COUNT; first += pairs_a_frame)
        paint_and_compare(&painter, &canvas, first, pairs_a_frame);
    canvas_free(&canvas);
    endwin();
    delscreen(screen);
    fclose(nowhere);
}

TEST(pairs_beyond_256_keep_their_colours)
{
    paint_frames("xterm-256color", 256, 300);
}

TEST(the_pairs_of_earlier_frames_are_used_again)
{
    paint_frames("screen", 8, 60);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pairs_beyond_256_keep_their_colours),
        cmocka_unit_test(the_pairs_of_earlier_frames_are_used_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
