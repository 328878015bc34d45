#include "screens/review/distance_chart.h"

#include "draw/glyph.h"

enum { EIGHTHS = 8, WIDEST_PITCH = 3, ROOM_FOR_WIDE_BARS = 44 };

typedef struct {
    size_t ply; /* where a click leads */
    Advice advice;
    Rating rating; /* of the move that led here */
    bool lit;
} Bar;

static Ink bar_ink(const Bar *bar)
{
    if (bar->rating == RATING_FARTHER)
        return INK_BAD;
    if (bar->rating == RATING_LEVEL)
        return INK_WARNING;
    return bar->advice.certainty == ADVICE_EXACT ? INK_FORWARD : INK_FORWARD_SOFT;
}

static void draw_part(Canvas *canvas, Rect row, int eighths, const Bar *bar)
{
    const Ink ink = bar->lit ? INK_MEETING : bar_ink(bar);
    if (bar->advice.certainty != ADVICE_EXACT)
        canvas_fill(canvas, row, GLYPH_SHADE, plain(ink));
    else if (!canvas->look.unicode)
        canvas_fill(canvas, row, (uint32_t) "__..ooo#"[min_int(eighths, EIGHTHS) - 1], plain(ink));
    else if (eighths < EIGHTHS)
        canvas_fill(canvas, row, (uint32_t)(GLYPH_BLOCK - EIGHTHS + eighths), plain(ink));
    else /* a block glyph would leave a hairline in many fonts */
        canvas_fill(canvas, row, ' ', (Style){(uint8_t)ink, INK_PAGE, REVERSE});
}

static void draw_bar(Canvas *canvas, Rect column, const Bar *bar, unsigned highest)
{
    canvas_mark(canvas, column, HIT_MOVE, (int)bar->ply);
    column.width -= column.width == WIDEST_PITCH;
    const Rect foot = rect_take_bottom(&column, column.height > 1);
    if (foot.height > 0 && (bar->lit || rating_cost(bar->rating) > 0))
        canvas_text(canvas, foot.x, foot.y, bold(bar->lit ? INK_MEETING : bar_ink(bar)),
                    bar->lit ? "◆" : "▲");
    int eighths =
        max_int((int)(bar->advice.distance * EIGHTHS * (unsigned)column.height / highest), 1);
    for (; eighths > 0 && column.height > 0; eighths -= EIGHTHS)
        draw_part(canvas, rect_take_bottom(&column, 1), eighths, bar);
}

/* A bar for several moves shows the worst of them. */
static Bar sum_up(const Review *review, size_t first, size_t end, size_t lit)
{
    Bar bar = {0};
    for (size_t ply = first; ply < end; ply++) {
        const Rating rating = ply > 0 ? review->plies[ply - 1].rating : RATING_UNPROVED;
        if (ply == first || rating_cost(rating) > rating_cost(bar.rating))
            bar = (Bar){ply, review->plies[ply].advice, rating, first <= lit && lit < end};
    }
    return bar;
}

static void draw_bars(Canvas *canvas, Rect area, const Review *review, size_t first, int pitch,
                      size_t lit)
{
    const size_t plies = review->moves + 1 - first;
    const size_t room = (size_t)max_int(area.width / pitch, 0);
    const size_t bars = plies < room ? plies : room;
    unsigned highest = 1;
    for (size_t ply = first; ply <= review->moves; ply++)
        if (review->plies[ply].advice.distance > highest)
            highest = review->plies[ply].advice.distance;
    for (size_t i = 0; i < bars; i++) {
        const Bar bar =
            sum_up(review, first + i * plies / bars, first + (i + 1) * plies / bars, lit);
        draw_bar(canvas, rect_take_left(&area, pitch), &bar, highest);
    }
}

void distance_chart_draw_latest(Canvas *canvas, Rect area, const Review *review)
{
    const int pitch = area.width >= ROOM_FOR_WIDE_BARS && area.height > 1 ? 2 : 1;
    const size_t room = (size_t)max_int(area.width / pitch, 1);
    draw_bars(canvas, area, review, review->moves < room ? 0 : review->moves + 1 - room, pitch,
              SIZE_MAX);
}

void distance_chart_draw_whole(Canvas *canvas, Rect area, const Review *review, size_t lit)
{
    draw_bars(canvas, area, review, 0,
              clamp_int(area.width / (int)(review->moves + 1), 1, WIDEST_PITCH), lit);
}
