/* Today's puzzles with their stars, and below them the streak and a calendar of the last weeks. */
#include "app/chooser.h"
#include "app/navigation.h"
#include "draw/canvas.h"
#include "draw/panel.h"
#include "game/records.h"
#include "screens/menu/menu.h"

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

static void streak_view_draw(Canvas *canvas, Rect area, const Records *records, Day today,
                             unsigned streak)
{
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

typedef struct {
    Chooser chooser;
    Puzzle puzzle; /* the one last dealt, for this kind and day: */
    size_t dealt_kind;
    Day dealt_day;
    Day shown_day;
    uint64_t shown_records; /* their revision */
    unsigned streak;        /* for those two */
} DailyPane;

static void take_day_and_records(DailyPane *daily)
{
    const Autosave *autosave = &daily->chooser.pane.app->autosave;
    daily->shown_day = autosave->today;
    daily->shown_records = autosave->records.revision;
    daily->streak = records_streak(&autosave->records, autosave->today);
}

/* NULL when memory runs out. */
static const Puzzle *chosen_puzzle(DailyPane *daily)
{
    const Day today = daily->chooser.pane.app->autosave.today;
    if (daily->dealt_kind == daily->chooser.chosen && daily->dealt_day == today)
        return &daily->puzzle;
    daily->dealt_kind = daily_count();
    if (!app_deal_daily(daily->chooser.pane.app, daily->chooser.chosen, &daily->puzzle))
        return NULL;
    daily->dealt_kind = daily->chooser.chosen;
    daily->dealt_day = today;
    return &daily->puzzle;
}

static Contexts contexts(const Pane *pane)
{
    (void)pane;
    return IN_ANY | IN_COMMANDS | IN_LIST | IN_GAME_LIST;
}

static ListRow row(const void *app, size_t index)
{
    const Rules rules = daily_rules(index);
    const Score score = app_daily_score(app, index);
    ListRow row = {.value = score_text(score), .has_stars = true, .stars = score.stars};
    snprintf(row.name, sizeof row.name, "%s", rules_title(&rules).text);
    return row;
}

static void draw(Pane *pane, Canvas *canvas, Rect area, Caption *caption)
{
    DailyPane *daily = (DailyPane *)pane;
    const Autosave *autosave = &pane->app->autosave;
    if (daily->shown_day != autosave->today || daily->shown_records != autosave->records.revision)
        take_day_and_records(daily);
    const ShortText date = day_text(autosave->today);
    const ListRoom room = list_view_draw(
        canvas, area,
        &(ListView){{date.text}, 1, 0, daily_count(), daily->chooser.chosen, row, pane->app});
    streak_view_draw(canvas, room.below, &autosave->records, autosave->today, daily->streak);
    const Puzzle *puzzle = room.picture.width > 0 ? chosen_puzzle(daily) : NULL;
    if (puzzle)
        list_picture_draw(canvas, room.picture, puzzle, NULL);
    snprintf(caption->title, sizeof caption->title, "Daily puzzle");
    caption_status(caption, plain(INK_TEXT),
                   records_daily_stars(&autosave->records, autosave->today) >= STARS_UNAIDED
                       ? "Today counts for your streak. New puzzles come at midnight."
                       : "Solve any of these without help, and today counts for your streak.");
}

static void act(Pane *pane, KeyAction command)
{
    DailyPane *daily = (DailyPane *)pane;
    if (chooser_move(&daily->chooser, daily_count(), command))
        return;
    if (daily->shown_day != pane->app->autosave.today) {
        take_day_and_records(daily);
        app_notify(pane->app, plain(INK_TEXT), "A new day has begun, and these are its puzzles.");
        return;
    }
    const Origin origin = app_daily_origin(pane->app);
    const Puzzle *puzzle = chosen_puzzle(daily);
    if (puzzle)
        app_play_from(pane->app, puzzle, &origin);
    else
        app_notify_no_memory(pane->app);
}

static const char *about(const Pane *pane)
{
    (void)pane;
    return "These puzzles follow from the date alone, so everyone has the same ones. A day counts "
           "for the streak when you solve one of them without help. Help stays with its "
           "puzzle, even after a restart.";
}

Pane *daily_pane_new(App *app)
{
    static const PaneType TYPE = {contexts, draw, act, about, .point = chooser_point};
    DailyPane *daily = pane_new(app, &TYPE, sizeof *daily);
    if (!daily)
        return NULL;
    daily->dealt_kind = daily_count();
    take_day_and_records(daily);
    return (Pane *)daily;
}
