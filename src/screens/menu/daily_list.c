#include "app/chooser.h"
#include "app/navigation.h"
#include "draw/panel.h"
#include "screens/menu/game_lists.h"
#include "screens/menu/streak_view.h"

#include <stdio.h>

typedef struct {
    Chooser chooser;
    Puzzle puzzle; /* the one last dealt, for this kind and day: */
    size_t dealt_kind;
    Day dealt_day;
} DailyPane;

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
    const ShortText date = day_text(autosave->today);
    const ListRoom room = list_view_draw(
        canvas, area,
        &(ListView){{date.text}, 1, 0, daily_count(), daily->chooser.chosen, row, pane->app});
    streak_view_draw(canvas, room.below, &autosave->records, autosave->today);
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
    if (daily)
        daily->dealt_kind = daily_count();
    return (Pane *)daily;
}
