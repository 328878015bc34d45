#include "screens/lesson/exhibit.h"

#include "draw/glyph.h"
#include "draw/scene.h"
#include "draw/side.h"
#include "lesson/working.h"
#include "puzzles/solitaire/notation.h"

#include <math.h>

bool live_is_exhibit(Live live)
{
    return live >= LIVE_BOARDS;
}

size_t exhibit_last_beat(const Sheet *sheet)
{
    const Facts *facts = &sheet->facts;
    switch (facts->page->live) {
    case LIVE_BARS: return sheet->bar_count - 1;
    case LIVE_RANK: return working_of_rank(&facts->puzzle.rules, &facts->puzzle.start).count;
    case LIVE_RENAMED: return 1;
    case LIVE_TRIAL: return trial_exhibit_last_beat(&facts->trial);
    default: return 0;
    }
}

void exhibit_board_draw(Canvas *canvas, Rect area, const char *heading, Style style,
                        const BoardView *board)
{
    rect_take_top(&area, 1);
    const Rect bounds = board_fit(board->rules, &canvas->look, area);
    const Rect row = rect_centred((Rect){area.x, max_int(bounds.y, area.y) - 1, area.width, 1},
                                  min_int(text_width(heading), area.width), 1);
    canvas_elided(canvas, row.x, row.y, row.width, style, heading);
    board_draw(canvas, area, board);
    canvas_mark(canvas, area, HIT_NOTHING, 0);
}

static void draw_pair(Canvas *canvas, Rect area, const Puzzle *puzzle,
                      const char *const headings[SIDE_COUNT])
{
    /* Solitaire's goal is marked on the board itself. */
    if (puzzle->rules.type->kind == KIND_SOLITAIRE) {
        exhibit_board_draw(
            canvas, area, puzzle_text_as_written(puzzle).text, plain(INK_MUTED),
            &(BoardView){&puzzle->rules, &puzzle->start, &puzzle->goal, .selected = NO_CELL});
        return;
    }
    area = rect_centred(area, min_int(area.width, 5 * area.height), area.height);
    for (Side side = FORWARD; side < SIDE_COUNT; side++) {
        const Rect half = {area.x + (int)side * (area.width + 1) / 2, area.y, area.width / 2,
                           area.height};
        exhibit_board_draw(canvas, rect_inset(half, 1, 0), headings[side], bold(side_ink(side)),
                           &(BoardView){&puzzle->rules,
                                        side == FORWARD ? &puzzle->start : &puzzle->goal,
                                        .selected = NO_CELL});
    }
}

static void draw_renamed(Canvas *canvas, Rect area, const Exhibit *exhibit, Buffer *sentence)
{
    const Puzzle *puzzle = &exhibit->sheet->facts.puzzle;
    const Puzzle renamed = puzzle_renamed(puzzle);
    const bool done = exhibit->beat > 0;
    draw_pair(
        canvas, area, done ? &renamed : puzzle,
        (const char *const[]){done ? "Start, renamed" : "Start", done ? "Goal, renamed" : "Goal"});
    buffer_put(sentence,
               done ? "Renamed" : "Rename the goal's tiles in the order in which they stand.");
    for (size_t cell = 0; done && cell < puzzle->rules.cell_count && cell < 10; cell++)
        if (puzzle->goal.cells[cell] != EMPTY)
            buffer_printf(sentence, " %d→%d", puzzle->goal.cells[cell], renamed.goal.cells[cell]);
    buffer_put(sentence, done ? ". The moves stay the same." : "");
}

static void draw_bars(Canvas *canvas, Rect area, const Exhibit *exhibit, Buffer *sentence)
{
    const Sheet *sheet = exhibit->sheet;
    const int count = (int)sheet->bar_count;
    if (count < 1)
        return;
    double largest = 1;
    double smallest = HUGE_VAL;
    for (int i = 0; i < count; i++) {
        largest = fmax(largest, sheet->bars[i].size);
        smallest = fmin(smallest, fmax(sheet->bars[i].size, 1));
    }
    /* Beyond this, the shortest bar would be a sliver. */
    const bool logarithmic = largest / smallest > 40;
    const int pitch = clamp_int(area.height / count, 1, area.height > 30 ? 6 : 4);
    const int thickness = max_int(pitch - 2, 1);
    area = rect_centred(area, min_int(area.width, 110), pitch * count);
    Scene scene = scene_make(&sheet->facts.puzzle.rules, &canvas->look);
    for (int i = 0; i < count; i++) {
        const Bar *bar = &sheet->bars[i];
        const int y = area.y + i * pitch;
        const bool shown = (size_t)i <= exhibit->beat;
        const char *figure = shown ? buffer_text(&bar->figure) : "?";
        const int end = area.x + area.width - text_width(figure);
        canvas_elided(canvas, area.x, y, end - area.x - 1,
                      shown ? plain(INK_TEXT) : plain(INK_MUTED), buffer_text(&bar->label));
        canvas_text(canvas, end, y, bold(INK_TEXT), figure);
        if (shown && pitch > 1)
            scene_fill(&scene, SHAPE_BAR, (Rect){area.x, y + 1, area.width, thickness},
                       plain((size_t)i == exhibit->beat ? INK_FORWARD : INK_FORWARD_SOFT),
                       logarithmic ? log1p(bar->size) / log1p(largest) : bar->size / largest);
    }
    scene_paint(&scene, canvas);
    scene_free(&scene);
    buffer_put(sentence, logarithmic
                             ? "The scale is logarithmic: a bar's length is its number of digits."
                             : "The bars are to scale.");
}

void exhibit_draw(Canvas *canvas, Rect area, const Exhibit *exhibit, Buffer *sentence)
{
    const Facts *facts = &exhibit->sheet->facts;
    switch (facts->page->live) {
    case LIVE_BARS: draw_bars(canvas, area, exhibit, sentence); break;
    case LIVE_RENAMED: draw_renamed(canvas, area, exhibit, sentence); break;
    case LIVE_RANK: rank_exhibit_draw(canvas, area, exhibit, sentence); break;
    case LIVE_INVERSIONS: inversions_exhibit_draw(canvas, area, exhibit, sentence); break;
    case LIVE_TRIAL: trial_exhibit_draw(canvas, area, exhibit, sentence); break;
    default: draw_pair(canvas, area, &facts->puzzle, (const char *const[]){"Start", "Goal"}); break;
    }
}
