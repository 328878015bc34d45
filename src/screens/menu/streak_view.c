#include "screens/menu/streak_view.h"

#include "draw/panel.h"

#include <stdio.h>

enum { WEEK = 7, MOST_WEEKS = 6, DAY_WIDTH = 5 };

static void draw_day(Canvas *canvas, int x, int y, Day day, unsigned stars, bool today)
{
    Style style = today ? (Style){INK_TEXT, INK_PAGE, BOLD | UNDERLINE} : plain(INK_MUTED);
    if (stars >= STARS_UNAIDED)
        style = on_paper(bold(INK_TILE_TEXT), INK_TILE_HOME);
    static const char *const MARKS[] = {"", "·", "✓", "★"};
    canvas_fill(canvas, (Rect){x, y, DAY_WIDTH - 1, 1}, ' ',
                on_paper(plain(INK_TEXT), style.paper));
    canvas_printf(canvas, x + 1 + (day_date(day).day < 10), y, style, "%d%s", day_date(day).day,
                  MARKS[stars]);
}

void streak_view_draw(Canvas *canvas, Rect area, const Records *records, Day today)
{
    const unsigned streak = records_streak(records, today);
    ShortText days;
    snprintf(days.text, sizeof days.text, "%u day%s", streak, plural(streak));
    const Rect before = canvas_clip(canvas, area);
    panel_figure(canvas, area.x + 2, rect_take_top(&area, 2).y, "Streak", days.text);
    canvas_text(canvas, area.x + 2, rect_take_top(&area, 1).y, plain(INK_MUTED),
                "Mo   Tu   We   Th   Fr   Sa   Su");
    const int pitch = area.height >= 2 * MOST_WEEKS ? 2 : 1;
    const int weeks = min_int(area.height / pitch, MOST_WEEKS);
    const Day first = today - day_of_week(today) - WEEK * (weeks - 1);
    for (Day day = max_int(first, 0); day <= today; day++)
        draw_day(canvas, area.x + 1 + (day - first) % WEEK * DAY_WIDTH,
                 area.y + (day - first) / WEEK * pitch, day, records_daily_stars(records, day),
                 day == today);
    canvas->clip = before;
}
