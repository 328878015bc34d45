/* A student's way of searching beside the right one, a move a beat, up to where they part. */
#include "draw/glyph.h"
#include "puzzles/solitaire/notation.h"
#include "puzzles/solitaire/solitaire.h"
#include "screens/lesson/exhibit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
    if (rules->type->kind == KIND_SLIDING && abs(move.from - move.to) == 1)
        return (ShortText){{move.from < move.to ? 'l' : 'r'}};
    return move_text(rules, move);
}

static int move_pitch(const Rules *rules)
{
    return rules->type->kind == KIND_SLIDING ? 1 : 6;
}

/* A column at either end is kept for the mark of moves that have no room. */
static int moves_across(const Rules *rules, int width)
{
    const int pitch = move_pitch(rules);
    return max_int((width - 2 + (pitch > 1)) / pitch, 1);
}

/* Enough for the longer answer, as far as the boards can spare them. */
static int rows_for_moves(const Rules *rules, const Trial *trial, Rect lane)
{
    enum { LEAST_BOARD_ROWS = 10 };
    const int longest = max_int((int)trial->right.length, (int)trial->path.length);
    const int needed = (longest - 1) / moves_across(rules, lane.width) + 1;
    return min_int(needed, max_int(lane.height - LEAST_BOARD_ROWS, 1));
}

static void draw_moves(Canvas *canvas, Rect area, const Rules *rules, const Path *path, size_t beat,
                       Ink lit)
{
    const int pitch = move_pitch(rules);
    const int across = moves_across(rules, area.width);
    const int count = (int)path->length;
    const int first =
        max_int((min_int((int)beat, count) - 1) / across + 1 - area.height, 0) * across;
    const int end = min_int(count, first + across * area.height);
    const int left = rect_centred(area, min_int(count, across) * pitch - (pitch > 1), 0).x;
    int x = left;
    for (int i = first; i < end; i++) {
        const Style resting = plain((size_t)i < beat ? INK_TEXT : INK_MUTED);
        x = canvas_text(canvas, left + i % across * pitch, area.y + (i - first) / across,
                        (size_t)i + 1 == beat ? (Style){(uint8_t)lit, INK_PAGE, BOLD | REVERSE}
                                              : resting,
                        written_move(rules, path->moves[i]).text);
    }
    if (first > 0 && first < end)
        canvas_text(canvas, left - 1, area.y, plain(INK_MUTED), "…");
    if (first < end && end < count)
        canvas_text(canvas, x, area.y + area.height - 1, plain(INK_MUTED), "…");
}

static void draw_lane(Canvas *canvas, Rect area, const Facts *facts, const char *heading,
                      const Path *path, size_t beat, Ink ink)
{
    const Puzzle *puzzle = &facts->puzzle;
    const size_t played = beat < path->length ? beat : path->length;
    const Position position = path_position(&puzzle->rules, path, &puzzle->start, played);
    draw_moves(canvas, rect_take_bottom(&area, rows_for_moves(&puzzle->rules, &facts->trial, area)),
               &puzzle->rules, path, beat, ink);
    exhibit_board_draw(canvas, area, heading, bold(ink),
                       &(BoardView){&puzzle->rules, &position, &puzzle->goal,
                                    .selected = played > 0 ? path->moves[played - 1].to : NO_CELL});
}

static void write_pairing(const Puzzle *puzzle, Buffer *out)
{
    uint8_t from[SOLITAIRE_PIECES] = {0};
    uint8_t to[SOLITAIRE_PIECES] = {0};
    solitaire_cells_by_label(&puzzle->start, from);
    solitaire_cells_by_label(&puzzle->goal, to);
    buffer_put(out, "As written, it must take");
    for (size_t i = 0; i < SOLITAIRE_PIECES; i++)
        buffer_printf(out, " %s to %s%s", solitaire_square_name(from[i]).text,
                      solitaire_square_name(to[i]).text, i + 1 < SOLITAIRE_PIECES ? "," : ".");
}

static void write_goal_order(const Puzzle *puzzle, Buffer *out)
{
    const PositionText written = position_text_as_written(&puzzle->rules, &puzzle->goal);
    const PositionText sorted = position_text(&puzzle->rules, &puzzle->goal);
    buffer_printf(out, "It reads the goal as %s", written.text);
    if (strcmp(written.text, sorted.text) == 0)
        buffer_put(out, ", which happens to be sorted.");
    else
        buffer_printf(out, ". Sorted, that is %s.", sorted.text);
}

/* What the outcome depends on and the boards do not show. */
static void draw_input(Canvas *canvas, Rect *area, const Facts *facts)
{
    const Page *page = facts->page;
    Buffer note = {0};
    if (page->approach == MISTAKE_DISTINCT_PIECES)
        write_pairing(&facts->puzzle, &note);
    else if (page->approach == MISTAKE_UNSORTED_GOAL)
        write_goal_order(&facts->puzzle, &note);
    else if (page->has_earlier_case)
        buffer_printf(&note, "The case before: %s",
                      puzzle_text_as_written(&page->earlier_case).text);
    if (note.length > 0) {
        const int width = min_int(text_width(buffer_text(&note)), area->width);
        const Rect row = rect_centred(rect_take_top(area, 1), width, 1);
        canvas_elided(canvas, row.x, row.y, row.width, plain(INK_WARNING), buffer_text(&note));
    }
    buffer_free(&note);
}

static bool ends_on_earlier_goal(const Facts *facts)
{
    const Path *path = &facts->trial.path;
    const Position end =
        path_position(&facts->puzzle.rules, path, &facts->puzzle.start, path->length);
    return facts->page->has_earlier_case &&
           position_equal(&facts->puzzle.rules, &end, &facts->page->earlier_case.goal);
}

static void tell_verdict(const Facts *facts, Buffer *sentence)
{
    const Rules *rules = &facts->puzzle.rules;
    const Trial *trial = &facts->trial;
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
                      "They part at move %zu: it takes %zu move%s, and the shortest way %zu.",
                      at + 1, trial->path.length, plural(trial->path.length), trial->right.length);
        break;
    case TRIAL_ILLEGAL:
        buffer_printf(sentence, "Its move %zu, %s, breaks the rules.", trial->legal + 1,
                      written_move(rules, trial->path.moves[trial->legal]).text);
        break;
    case TRIAL_ASTRAY:
        buffer_printf(sentence, "Its moves are legal, and end %s.",
                      ends_on_earlier_goal(facts) ? "on the goal of the case before"
                                                  : "somewhere that is not the goal");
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
        snprintf(heading, size, "%s: %s", who, rules->type->kind == KIND_SOLITAIRE ? word : "");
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
    draw_input(canvas, &area, facts);
    const Rect left = rect_take_left(&area, area.width / 2);
    draw_lane(canvas, rect_inset(left, 1, 0), facts, right, &trial->right, exhibit->beat, INK_GOOD);
    draw_lane(canvas, rect_inset(area, 1, 0), facts, tried, &trial->path, exhibit->beat,
              at_end && trial->verdict != TRIAL_RIGHT && !only_its_path_is_off ? INK_BAD
                                                                               : INK_TEXT);
    if (at_end && only_its_path_is_off)
        buffer_printf(
            sentence,
            "Its path has %zu moves and the shortest %zu, but the judge asks only YES or NO.",
            trial->path.length, trial->right.length);
    else if (at_end)
        tell_verdict(facts, sentence);
    else if (exhibit->beat == 0)
        buffer_put(sentence, "Both searches have run. Step through their answers.");
    else
        buffer_printf(sentence,
                      exhibit->beat <= trial->agreeing
                          ? "After move %zu they still agree."
                          : "After move %zu: another route, legal so far.",
                      exhibit->beat);
}
