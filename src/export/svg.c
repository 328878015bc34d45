#include "export/svg.h"

#include "draw/glyph.h"
#include "export/svg_painter.h"

/* In cells, at 16 to 9: few enough that the text can be read from the back of a room. Trees need
 * more, and their boards are large to begin with. */
static Rect page_for(const Show *show)
{
    return show->viewpoint.view == VIEW_TREE && !search_set_is_race(&show->search_set)
               ? (Rect){0, 0, 128, 36}
               : (Rect){0, 0, 100, 28};
}

void svg_write(Show *show, const Theme *theme, Buffer *out)
{
    Look look = {.colours = 256, .unicode = true};
    if (theme)
        look.theme = *theme;
    else if (theme_load("projector", &look.theme, NULL) != HW_OK)
        out->failed = true;
    look.theme.solid_dots = false;

    const Puzzle *puzzle = &show->search_set.puzzle;
    const PuzzleText text = puzzle_text(puzzle);
    Scene scene = scene_make(&puzzle->rules, &look);
    scene.still = true;
    Buffer title = {0};
    Buffer sentence = {0};
    const Rect page = page_for(show);
    Rect area = rect_inset(page, 2, 1);
    const Rect top = rect_take_top(&area, 2);
    const Rect bottom = rect_take_bottom(&area, 1);
    show_title(show, &title);
    const int end = scene_span(&scene, top.x, top.y, bold(INK_TEXT), buffer_span(&title));
    if (end + 2 + text_width(text.text) <= top.x + top.width)
        scene_span(&scene, top.x + top.width - text_width(text.text), top.y, plain(INK_MUTED),
                   span_of(text.text));
    show_build(&scene, area, show, &sentence);
    scene_span(&scene, bottom.x, bottom.y, bold(INK_TEXT), buffer_span(&sentence));
    buffer_printf(&title, ": %s", text.text);
    svg_paint(&scene, page.width, page.height, buffer_text(&title), out);
    out->failed |= scene.failed || title.failed || sentence.failed;
    buffer_free(&sentence);
    buffer_free(&title);
    scene_free(&scene);
}
