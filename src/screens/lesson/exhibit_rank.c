/* A rank worked out, a term a beat, beside the board. */
#include "lesson/working.h"
#include "screens/lesson/exhibit.h"

enum { TABLE_WIDTH = 38 };

static void draw_row(Canvas *canvas, int x, int y, Style style, const char *const cells[4])
{
    canvas_printf(canvas, x, y, style, "%6s %13s %7s %8s ", cells[0], cells[1], cells[2], cells[3]);
}

static int cell_of_term(const Puzzle *puzzle, const Working *working, size_t index)
{
    const uint32_t square = working->terms[index].digit;
    const uint32_t side = puzzle->rules.width;
    return (int)(puzzle->rules.type->kind == KIND_SLIDING ? index
                                                          : square % side * side + square / side);
}

static void tell(const Working *working, size_t beat, bool sliding, Buffer *sentence)
{
    if (beat == 0) {
        buffer_put(sentence,
                   sliding
                       ? "The tiles are read row by row, with the blank as 0."
                       : "The squares are sorted and numbered: a1 is 0, a2 is 1, and so on to h8.");
        return;
    }
    const Term *term = &working->terms[beat - 1];
    if (sliding)
        buffer_printf(sentence, "%s has %u smaller after it, and %u × %s = %s.", term->item.text,
                      (unsigned)term->digit, (unsigned)term->digit, term->factor.text,
                      text_grouped(term->value).text);
    else
        buffer_printf(sentence, "%s = %s ways to put %zu piece%s on the squares before %s.",
                      term->factor.text, text_grouped(term->value).text, beat, plural(beat),
                      term->item.text);
}

void rank_exhibit_draw(Canvas *canvas, Rect area, const Exhibit *exhibit, Buffer *sentence)
{
    const Puzzle *puzzle = &exhibit->sheet->facts.puzzle;
    const bool sliding = puzzle->rules.type->kind == KIND_SLIDING;
    const Working working = working_of_rank(&puzzle->rules, &puzzle->start);
    area = rect_centred(area, min_int(area.width, TABLE_WIDTH + 2 * area.height + 6), area.height);
    if (area.width >= TABLE_WIDTH + 20) {
        const int lit =
            exhibit->beat > 0 ? cell_of_term(puzzle, &working, exhibit->beat - 1) : NO_CELL;
        board_draw(canvas, rect_take_left(&area, area.width - TABLE_WIDTH - 1),
                   &(BoardView){&puzzle->rules, &puzzle->start, .selected = lit});
    }
    const Rect table = rect_centred(area, min_int(TABLE_WIDTH, area.width),
                                    min_int((int)working.count + 3, area.height));
    draw_row(canvas, table.x, table.y, plain(INK_MUTED),
             sliding ? (const char *const[]){"tile", "smaller after", "times", "adds"}
                     : (const char *const[]){"square", "its number", "sets", "adds"});
    const int shown = table.height - 3;
    const int first = max_int((int)exhibit->beat - shown, 0);
    uint64_t sum = 0;
    for (size_t i = 0; i < working.count; i++) {
        const Term *term = &working.terms[i];
        const bool done = i < exhibit->beat;
        const Style resting = plain(done ? INK_TEXT : INK_MUTED);
        const ShortText digit = text_grouped(term->digit);
        const ShortText value = text_grouped(term->value);
        sum += done ? term->value : 0;
        if ((int)i < first || (int)i >= first + shown)
            continue;
        draw_row(canvas, table.x, table.y + 1 + (int)i - first,
                 i + 1 == exhibit->beat ? on_paper(bold(INK_HINT_TEXT), INK_HINT) : resting,
                 (const char *const[]){term->item.text, done ? digit.text : "",
                                       done || sliding ? term->factor.text : "",
                                       done ? value.text : ""});
    }
    const ShortText total = text_grouped(sum);
    draw_row(canvas, table.x, table.y + table.height - 1, bold(INK_FORWARD),
             (const char *const[]){"", "", exhibit->beat == working.count ? "rank" : "so far",
                                   total.text});
    if (exhibit->beat == working.count)
        buffer_printf(sentence, "The terms add up to the rank: %s come earlier.", total.text);
    else
        tell(&working, exhibit->beat, sliding, sentence);
}
