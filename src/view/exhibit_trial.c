/* A student's way of searching beside the right one, a move a beat, up to where they part. */
#include "view/exhibit.h"
#include "view/glyph.h"

#include <stdio.h>
#include <stdlib.h>

static bool parts_ways(const Trial *trial)
{
    return trial->verdict != TRIAL_RIGHT && trial->found;
}

/* What goes wrong in an illegal or stray path is not where it first differs, so it plays on. */
size_t trial_exhibit_last_beat(const Trial *trial)
{
    if (trial->verdict == TRIAL_ILLEGAL)
        return trial->legal + 1;
    if (trial->verdict == TRIAL_ASTRAY)
        return trial->path.length > 0 ? trial->path.length : 1;
    if (parts_ways(trial))
        return trial->agreeing + 1;
    return trial->verdict == TRIAL_RIGHT && trial->found && trial->path.length > 0
               ? trial->path.length
               : 1;
}

/* A slide off the edge is still meant as left or right. */
static ShortText written_move(const Rules *rules, Move move)
{
    if (rules->ops->kind == KIND_SLIDING && abs(move.from - move.to) == 1)
        return (ShortText){{move.from < move.to ? 'l' : 'r'}};
    return move_text(rules, move);
}

static void draw_moves(Canvas *canvas, Rect area, const Rules *rules, const Path *path, size_t beat,
                       Ink lit)
{
    const int pitch = rules->ops->kind == KIND_SLIDING ? 1 : 6;
    const int across = max_int((area.width + (pitch > 1)) / pitch, 1);
    const int count = (int)path->length;
    const int first =
        max_int((min_int((int)beat, count) - 1) / across + 1 - area.height, 0) * across;
    const int left = rect_centred(area, min_int(count, across) * pitch - (pitch > 1), 0).x;
    for (int i = first; i < min_int(count, first + across * area.height); i++) {
        const Style resting = plain((size_t)i < beat ? INK_TEXT : INK_MUTED);
        canvas_text(canvas, left + i % across * pitch, area.y + (i - first) / across,
                    (size_t)i + 1 == beat ? (Style){(uint8_t)lit, INK_PAGE, BOLD | REVERSE}
                                          : resting,
                    written_move(rules, path->moves[i]).text);
    }
}

static void draw_lane(Canvas *canvas, Rect area, const Puzzle *puzzle, const char *heading,
                      const Path *path, size_t beat, Ink ink)
{
    const size_t played = beat < path->length ? beat : path->length;
    const Position position = path_position(path, &puzzle->start, played);
    draw_moves(canvas, rect_take_bottom(&area, puzzle->rules.ops->kind == KIND_SLIDING ? 1 : 2),
               &puzzle->rules, path, beat, ink);
    exhibit_board_draw(canvas, area, heading, bold(ink),
                       &(BoardView){&puzzle->rules, &position, &puzzle->goal,
                                    .selected = played > 0 ? path->moves[played - 1].to : NO_CELL});
}

static void tell_verdict(const Rules *rules, const Trial *trial, Buffer *sentence)
{
    const size_t at = trial->agreeing;
    switch (trial->verdict) {
    case TRIAL_RIGHT: buffer_put(sentence, "On this puzzle it gives the right answer."); break;
    case TRIAL_NOT_SMALLEST:
        buffer_printf(sentence,
                      "They part at move %zu: it says %s where %s is as short and sorts first.",
                      at + 1, move_text(rules, trial->path.moves[at]).text,
                      move_text(rules, trial->right.moves[at]).text);
        break;
    case TRIAL_TOO_LONG:
        buffer_printf(sentence,
                      "They part at move %zu: it takes %zu moves, and the shortest way %zu.",
                      at + 1, trial->path.length, trial->right.length);
        break;
    case TRIAL_ILLEGAL:
        buffer_printf(sentence, "Its move %zu, %s, breaks the rules.", trial->legal + 1,
                      written_move(rules, trial->path.moves[trial->legal]).text);
        break;
    case TRIAL_ASTRAY:
        buffer_put(sentence, "Its moves are legal, and end somewhere that is not the goal.");
        break;
    case TRIAL_MISSED:
        buffer_printf(sentence, "It finds no path, and there is one of %zu move%s.",
                      trial->right.length, plural(trial->right.length));
        break;
    case TRIAL_NO_ANSWER:
        buffer_put(sentence, "It never reads this case, so the judge gets no answer.");
        break;
    }
}

static void write_heading(char *heading, size_t size, const char *who, const Rules *rules, bool yes,
                          const Path *path)
{
    const char *word = yes ? "YES, " : "NO, ";
    const int length =
        snprintf(heading, size, "%s: %s", who, rules->ops->kind == KIND_SOLITAIRE ? word : "");
    if (path)
        snprintf(heading + length, size - (size_t)length, "%zu move%s", path->length,
                 plural(path->length));
    else
        snprintf(heading + length, size - (size_t)length, "no path");
}

void trial_exhibit_draw(Canvas *canvas, Rect area, const Exhibit *exhibit, Buffer *sentence)
{
    const Facts *facts = &exhibit->sheet->facts;
    const Trial *trial = &facts->trial;
    const Rules *rules = &facts->puzzle.rules;
    const bool at_end = exhibit->beat == trial_exhibit_last_beat(trial);
    const char *who = approach_is_mistake(facts->page->approach) ? "Mistaken" : "This way";
    const bool only_its_path_is_off =
        facts->page->approach == SOUND_FOUR_AND_FOUR && trial->verdict == TRIAL_TOO_LONG;
    char right[64];
    char tried[64];
    write_heading(right, sizeof right, "Right", rules, trial->truth_is_yes,
                  puzzle_solvable(&facts->puzzle) ? &trial->right : NULL);
    write_heading(tried, sizeof tried, who, rules, trial->says_yes,
                  trial->found ? &trial->path : NULL);
    if (trial->verdict == TRIAL_NO_ANSWER)
        snprintf(tried, sizeof tried, "%s: no answer", who);
    const Rect left = rect_take_left(&area, area.width / 2);
    draw_lane(canvas, rect_inset(left, 1, 0), &facts->puzzle, right, &trial->right, exhibit->beat,
              INK_GOOD);
    draw_lane(canvas, rect_inset(area, 1, 0), &facts->puzzle, tried, &trial->path, exhibit->beat,
              at_end && trial->verdict != TRIAL_RIGHT && !only_its_path_is_off ? INK_BAD
                                                                               : INK_TEXT);
    if (at_end && only_its_path_is_off)
        buffer_printf(
            sentence,
            "Its path has %zu moves and the shortest %zu, but the judge asks only YES or NO.",
            trial->path.length, trial->right.length);
    else if (at_end)
        tell_verdict(rules, trial, sentence);
    else if (exhibit->beat == 0)
        buffer_put(sentence, "Both searches have run. Step through their answers.");
    else
        buffer_printf(sentence,
                      exhibit->beat <= trial->agreeing
                          ? "After move %zu they still agree."
                          : "After move %zu: another route, legal so far.",
                      exhibit->beat);
}
