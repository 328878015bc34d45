#include "screens/menu/menu_view.h"

#include "draw/glyph.h"
#include "draw/side.h"

enum { LIST_WIDTH = 24, NAME_WIDTH = 43, NAME_PIXELS = 10, NAME_SPLIT = 23, ROOM_FOR_PICTURE = 64 };

static const char *const TAGLINE = "Two puzzles, solved from both ends";

static const char NAME[NAME_PIXELS][NAME_WIDTH + 1] = {
    "##............##...###.....................", "##............##..##.......................",
    "#####...####..##.####..##...#..####..##..##", "##..##.....##.##..##...##.#.#.....##.##..##",
    "##..##..#####.##..##...##.#.#..#####.##..##", "##..##.##..##.##..##...######.##..##.##..##",
    "##..##..#####.##..##....#..#...#####..#####", ".........................................##",
    "......................................####.", "...........................................",
};

static void draw_big_name(Canvas *canvas, Rect name, int scale)
{
    const bool coloured = look_has_colour(&canvas->look);
    for (int y = 0; y < NAME_PIXELS; y++)
        for (int x = 0; x < NAME_WIDTH; x++)
            if (NAME[y][x] == '#')
                canvas_pixels(canvas,
                              (Rect){name.x + x * scale, 2 * name.y + y * scale, scale, scale},
                              coloured ? side_ink(x < NAME_SPLIT ? FORWARD : BACKWARD) : INK_TEXT);
}

/* Takes its rows off the top of `area`, leaving at least `kept`. */
static void draw_name(Canvas *canvas, Rect *area, int kept)
{
    const int scale = area->height >= 36 && area->width >= 2 * NAME_WIDTH ? 2 : 1;
    const int rows = scale * NAME_PIXELS / 2;
    if (canvas->look.unicode && area->width >= NAME_WIDTH && area->height >= kept + rows + 2) {
        rect_take_top(area, scale);
        const Rect name = rect_centred(rect_take_top(area, rows), scale * NAME_WIDTH, rows);
        draw_big_name(canvas, name, scale);
    } else if (area->height >= kept + 4) {
        const Rect name = rect_centred(rect_take_top(area, 2), text_width("h a l f w a y"), 0);
        canvas_text(canvas, canvas_text(canvas, name.x, name.y, bold(INK_FORWARD), "h a l f "),
                    name.y, bold(INK_BACKWARD), "w a y");
    } else {
        return;
    }
    const Rect line = rect_centred(rect_take_top(area, 1), text_width(TAGLINE), 1);
    canvas_text(canvas, line.x, line.y, plain(INK_MUTED), TAGLINE);
}

static void draw_entry(Canvas *canvas, Rect row, const MenuView *view, int index, bool main)
{
    const KeyLabel *label = &view->entries[index].label;
    const bool chosen = (size_t)index == view->chosen;
    Style style = main ? bold(INK_TEXT) : plain(INK_TEXT);
    if (chosen)
        style = on_paper(bold(INK_TILE_TEXT), INK_TILE);
    canvas_fill(canvas, row, ' ', style);
    canvas_put(canvas, row.x + 1, row.y, chosen ? GLYPH_POINTER : ' ', style);
    canvas_text(canvas, row.x + 3, row.y, style, label->meaning);
    key_label_draw(canvas, row.x + row.width - 2, row.y, label, chosen ? style : plain(INK_MUTED));
    canvas_mark(canvas, row, HIT_ITEM, index);
}

static void draw_more(Canvas *canvas, int x, int y, Direction direction, uint32_t key)
{
    canvas_put(canvas, x, y, glyph_arrow(direction), plain(INK_MUTED));
    const int end = canvas_text(canvas, x + 2, y, plain(INK_MUTED), "more");
    canvas_mark(canvas, (Rect){x, y, end - x, 1}, HIT_KEY, (int)key);
}

static void draw_list(Canvas *canvas, Rect area, const MenuView *view)
{
    const int count = (int)view->count;
    const int pitch = area.height >= 2 * count + 3 ? 2 : 1;
    const int gap = area.height > count;
    const int shown = min_int(count, area.height);
    const int first = clamp_int((int)view->chosen - shown / 2, 0, count - shown);
    const int height = (shown - 1) * pitch + 1 + gap;
    Rect list = rect_centred(area, LIST_WIDTH, height - (area.height - height) % 2);
    list.height = height;
    if (first > 0)
        draw_more(canvas, list.x + list.width + 1, list.y, UP, view->up_key);
    if (first + shown < count)
        draw_more(canvas, list.x + list.width + 1, list.y + height - 1, DOWN, view->down_key);
    bool main = true;
    for (int i = 0; i < first + shown; i++) {
        main &= !view->entries[i].after_gap;
        rect_take_top(&list, view->entries[i].after_gap ? gap : 0);
        if (i < first)
            continue;
        draw_entry(canvas, rect_take_top(&list, 1), view, i, main);
        rect_take_top(&list, pitch - 1);
    }
}

static void draw_picture(Canvas *canvas, Rect area, const MenuView *view)
{
    Scene scene = scene_make(&search_puzzle(view->picture)->rules, &canvas->look);
    Moment last;
    moment_at(view->picture, SIZE_MAX, &last);
    map_build(&scene, area, view->picture, &last, view->layout);
    scene_paint(&scene, canvas);
    scene_free(&scene);
}

void menu_view_draw(Canvas *canvas, Rect area, const MenuView *view)
{
    draw_name(canvas, &area, (int)view->count);
    if (view->picture && area.width >= ROOM_FOR_PICTURE) {
        const int picture_width = min_int(area.width - LIST_WIDTH - 6, 4 * (area.height - 1));
        area = rect_centred(area, LIST_WIDTH + 6 + picture_width, area.height);
        const Rect picture = rect_take_right(&area, picture_width);
        draw_picture(canvas, (Rect){picture.x, picture.y + 1, picture.width, picture.height - 1},
                     view);
    }
    draw_list(canvas, area, view);
}
