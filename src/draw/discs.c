#include "draw/discs.h"

#include <math.h>

enum { SAMPLES = 8 };

/* A bit for each sample of a cell, a byte a row from the top left. */
typedef uint64_t Coverage;

static const Coverage TOP_ROW = 0xFF;

typedef struct {
    uint32_t glyph;
    Coverage coverage;
} Block;

/* Many fonts' blocks stop short of the top of the cell, and the paper shows there as a hairline.
 * So only the side blocks reach it, and the disc is then their ink. */
static const Block BLOCKS[] = {
    {' ', 0},
    {u'▁', 0xFF00000000000000},
    {u'▂', 0xFFFF000000000000},
    {u'▃', 0xFFFFFF0000000000},
    {u'▄', 0xFFFFFFFF00000000},
    {u'▅', 0xFFFFFFFFFF000000},
    {u'▆', 0xFFFFFFFFFFFF0000},
    {u'▇', 0xFFFFFFFFFFFFFF00},
    {u'▌', 0x0F0F0F0F0F0F0F0F},
    {u'▐', 0xF0F0F0F0F0F0F0F0},
    {u'▖', 0x0F0F0F0F00000000},
    {u'▗', 0xF0F0F0F000000000},
};

static int count_samples(Coverage coverage)
{
    int count = 0;
    for (; coverage; coverage &= coverage - 1)
        count++;
    return count;
}

static Ink ink_at(const Disc *discs, size_t count, double x, double y, Ink paper)
{
    while (count-- > 0) {
        const double across = (x - discs[count].x) / discs[count].radius_x;
        const double down = (y - discs[count].y) / discs[count].radius_y;
        if (across * across + down * down <= 1)
            return discs[count].ink;
    }
    return paper;
}

/* The ink with most samples in `part`. Their number is added to `matched`. */
static Ink commonest_ink(const Coverage covered[INK_COUNT], Coverage part, int *matched)
{
    Ink best = INK_PAGE;
    int most = 0;
    for (Ink ink = INK_PAGE; ink < INK_COUNT; ink++) {
        const int count = count_samples(covered[ink] & part);
        if (count > most) {
            most = count;
            best = ink;
        }
    }
    *matched += most;
    return best;
}

/* A cell with one disc above and one below has only two inks for them and the gap. */
static bool draw_between_discs(Canvas *canvas, int x, int y, const Coverage covered[INK_COUNT],
                               Ink paper)
{
    int matched = 0;
    const Ink above = commonest_ink(covered, TOP_ROW, &matched);
    const Ink between = commonest_ink(covered, TOP_ROW << 4 * SAMPLES, &matched);
    const Ink below = commonest_ink(covered, TOP_ROW << 7 * SAMPLES, &matched);
    if (above == paper || between != paper || below == paper)
        return false;
    canvas_put(canvas, x, y, above == below ? u'━' : u'▄',
               on_paper(plain(above == below ? paper : below), above));
    return true;
}

static void draw_cell(Canvas *canvas, int x, int y, const Disc *discs, size_t count, Ink paper)
{
    Coverage covered[INK_COUNT] = {0};
    for (int row = 0; row < SAMPLES; row++)
        for (int column = 0; column < SAMPLES; column++)
            covered[ink_at(discs, count, x + (column + 0.5) / SAMPLES, y + (row + 0.5) / SAMPLES,
                           paper)] |= (Coverage)1 << (row * SAMPLES + column);
    const bool outside_all = ink_at(discs, count, x + 0.5, y + 0.5, INK_COUNT) == INK_COUNT;
    if (outside_all && draw_between_discs(canvas, x, y, covered, paper))
        return;
    int most = 0;
    for (size_t i = 0; i < COUNT_OF(BLOCKS) && most < SAMPLES * SAMPLES; i++) {
        int matched = 0;
        const Ink ink = commonest_ink(covered, BLOCKS[i].coverage, &matched);
        const Ink behind = commonest_ink(covered, ~BLOCKS[i].coverage, &matched);
        if (matched <= most || (ink == paper && (BLOCKS[i].coverage & TOP_ROW)))
            continue;
        most = matched;
        canvas_put(canvas, x, y, BLOCKS[i].glyph, on_paper(plain(i > 0 ? ink : INK_TEXT), behind));
    }
}

void discs_draw(Canvas *canvas, const Disc *discs, size_t count, Ink paper)
{
    for (const Disc *disc = discs; disc < discs + count; disc++)
        for (int y = (int)floor(disc->y - disc->radius_y); y < disc->y + disc->radius_y; y++)
            for (int x = (int)floor(disc->x - disc->radius_x); x < disc->x + disc->radius_x; x++)
                draw_cell(canvas, x, y, discs, count, paper);
}
