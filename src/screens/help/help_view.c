#include "screens/help/help_view.h"

#include "draw/glyph.h"

enum { COLUMN_WIDTH = 38, MAX_WIDTH = 2 * COLUMN_WIDTH, KEYS_WIDTH = 10 };

int help_view_draw(Canvas *canvas, Rect area, const char *about, const KeyLabel *actions,
                   size_t count, int scroll)
{
    const int width = min_int(area.width, MAX_WIDTH);
    const int columns = max_int(width / COLUMN_WIDTH, 1);
    const int rows = ((int)count + columns - 1) / columns;
    const int about_rows = text_rows(about, width);
    const int height = about_rows + 1 + rows;
    const int last_scroll = max_int(height - area.height, 0);
    const int left = rect_centred(area, width, 0).x;
    const int top = area.y + max_int(area.height - height, 0) / 3 - min_int(scroll, last_scroll);
    const Rect before = canvas_clip(canvas, area);
    canvas_paragraph(canvas, (Rect){left, top, width, about_rows}, plain(INK_TEXT), about);
    for (int i = 0; i < (int)count; i++) {
        const KeyLabel *label = &actions[i];
        const Rect row = {left + i / rows * COLUMN_WIDTH, top + about_rows + 1 + i % rows,
                          COLUMN_WIDTH - 1, 1};
        canvas_mark(canvas, row, HIT_KEY, (int)label->parts[label->count - 1].key);
        key_label_draw(canvas, row.x + KEYS_WIDTH - 1 - key_label_width(label), row.y, label,
                       bold(INK_FORWARD));
        canvas_text(canvas, row.x + KEYS_WIDTH + 1, row.y, plain(INK_TEXT), label->meaning);
    }
    canvas->clip = before;
    return last_scroll;
}
