#include "lesson/question.h"

#include "lesson/working.h"
#include "puzzles/sliding/sliding.h"
#include "search/moment.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A choice that reads like an earlier one is left out, so the right one goes first. */
PRINTF_LIKE(4, 5)
static void add_choice(Question *question, bool right, const char *text, const char *reason, ...)
{
    for (size_t i = 0; i < question->count; i++)
        if (strcmp(question->choices[i].text, text) == 0)
            return;
    if (question->count == MAX_CHOICES)
        return;
    Choice *choice = &question->choices[question->count++];
    va_list arguments;
    va_start(arguments, reason);
    vsnprintf(choice->reason, sizeof choice->reason, reason, arguments);
    va_end(arguments);
    snprintf(choice->text, sizeof choice->text, "%s", text);
    choice->right = right;
}

size_t question_answer(const Question *question)
{
    size_t index = 0;
    while (index + 1 < question->count && !question->choices[index].right)
        index++;
    return index;
}

/* The layer that begins at the page's moment, or the last one; false if there is none. */
static bool find_layer(Facts *facts, Question *question, Moment *before, Side *side)
{
    const Search *search = facts_shown(facts);
    const Record *record = search ? search_record(search) : NULL;
    if (record && record->phase_count == 0)
        facts_fail(facts, "the question needs a puzzle of at least one move");
    if (!record || record->phase_count == 0)
        return false;
    size_t phase = record_phases_at(record, mark_step(facts->page->from, record));
    if (phase >= record->phase_count)
        phase = record->phase_count - 1;
    question->asked_at = record->phases[phase].begins_at;
    question->shown_at = record_phase_end(record, phase);
    moment_at(search, question->asked_at, before);
    *side = record->nodes[record->steps[question->asked_at]].side;
    if (question->shown_at - question->asked_at < before->sides[*side].frontier)
        facts_fail(facts, "the search gives up in the layer that the question is about");
    return true;
}

static void ask_next_side(Facts *facts, Question *question)
{
    static const char *const NAMES[SIDE_COUNT] = {"Forward", "Backward"};
    Moment moment;
    Side next;
    if (!find_layer(facts, question, &moment, &next))
        return;
    for (Side side = FORWARD; side < SIDE_COUNT; side++) {
        const size_t own = moment.sides[side].frontier;
        const size_t other = moment.sides[side_opposite(side)].frontier;
        if (own == other)
            add_choice(question, side == next, NAMES[side],
                       "The frontiers are equal, %s each, and on a tie Forward goes.",
                       text_grouped(own).text);
        else
            add_choice(
                question, side == next, NAMES[side],
                "%s's frontier is the %s, %s against %s, so its layer is the %s one to expand.",
                NAMES[side], own < other ? "smaller" : "larger", text_grouped(own).text,
                text_grouped(other).text, own < other ? "cheaper" : "dearer");
    }
}

/* Numbers of different widths sort by width. */
static int compare_choices(const void *a, const void *b)
{
    const char *first = ((const Choice *)a)->text;
    const char *second = ((const Choice *)b)->text;
    const int longer = (strlen(first) > strlen(second)) - (strlen(first) < strlen(second));
    return longer != 0 ? longer : strcmp(first, second);
}

static void ask_layer_size(Facts *facts, Question *question)
{
    Moment moment;
    Side side;
    if (!find_layer(facts, question, &moment, &side))
        return;
    const Record *record = search_record(facts->shown);
    size_t moves = 0;
    for (size_t step = question->asked_at; step < question->shown_at; step++) {
        KeyWord children[MAX_MOVES * MAX_KEY_WORDS];
        moves += record->rules.type->expand(&record->rules, record_key(record, record->steps[step]),
                                            children);
    }
    const size_t parents = moment.sides[side].frontier;
    const size_t size = record_nodes_at(record, question->shown_at) - moment.end_node;
    const ShortText all = text_grouped(moves);
    const ShortText last = text_grouped(parents);
    add_choice(question, true, text_grouped(size).text,
               "From the last layer's %s state%s there are %s moves. Taking away %s that reach a "
               "state stored already leaves %s.",
               last.text, plural(parents), all.text, text_grouped(moves - size).text,
               text_grouped(size).text);
    add_choice(question, false, all.text,
               "%s counts every move from the last layer, but some lead to states that are stored "
               "already.",
               all.text);
    add_choice(question, false, last.text, "%s is the size of the last layer, and this one is %s.",
               last.text, size > parents ? "larger" : "smaller");
    add_choice(question, false, text_grouped(2 * parents).text,
               "That doubles the last layer, but its states have %.1f new neighbours on average.",
               (double)size / (double)parents);
    add_choice(
        question, false, text_grouped(moves - parents).text,
        "That leaves out each state's move back, but two states may also reach the same new one.");
    qsort(question->choices, question->count, sizeof(Choice), compare_choices);
}

static void ask_solvable(const Facts *facts, Question *question)
{
    const Puzzle *puzzle = &facts->puzzle;
    const bool solvable = puzzle_solvable(puzzle);
    Buffer parity = {0};
    sliding_explain_parity(puzzle, &parity);
    for (int yes = 1; yes >= 0; yes--)
        add_choice(question, solvable == yes, yes ? "Solvable" : "Not solvable",
                   "The parities %s: %s.",
                   solvable ? "agree, so there is a way" : "differ, so there is no way",
                   buffer_text(&parity));
    buffer_free(&parity);
}

static void ask_within(Facts *facts, Question *question)
{
    const Path *answer = facts_answer(facts);
    if (!answer)
        return;
    const unsigned limit = page_move_limit(facts->page);
    const bool within = answer->length <= limit;
    for (int yes = 1; yes >= 0; yes--)
        add_choice(question, within == yes, yes ? "YES" : "NO",
                   "The shortest solution has %zu move%s, which is %s %u.", answer->length,
                   plural(answer->length), within ? "within" : "more than", limit);
}

static void ask_rank(const Facts *facts, Question *question)
{
    const Position *start = &facts->puzzle.start;
    const Working working = working_of_rank(&facts->puzzle.rules, start);
    uint64_t rank = 0;
    uint64_t digits = 0;
    uint64_t by_tiles = 0;
    for (size_t after = 0, factorial = 1; after < working.count; factorial *= ++after) {
        const size_t cell = working.count - 1 - after;
        rank += working.terms[cell].value;
        digits += working.terms[cell].digit;
        by_tiles += start->cells[cell] * factorial;
    }
    add_choice(question, true, text_grouped(rank).text,
               "Each tile adds the number of smaller ones after it, times the orders of the rest.");
    add_choice(
        question, false, text_grouped(rank + 1).text,
        "That counts the board itself. A rank counts only those before it, so the first is 0.");
    add_choice(
        question, false, text_grouped(digits).text,
        "That adds up the smaller tiles without their factorials, so boards would share a rank.");
    add_choice(
        question, false, text_grouped(by_tiles).text,
        "That multiplies by the tiles themselves, but a tile that is used cannot come again.");
    qsort(question->choices, question->count, sizeof(Choice), compare_choices);
}

static unsigned cells_apart(const Rules *rules, int a, int b)
{
    return (unsigned)(abs(a / rules->width - b / rules->width) +
                      abs(a % rules->width - b % rules->width));
}

static void ask_lower_bound(const Facts *facts, Question *question)
{
    const Puzzle *puzzle = &facts->puzzle;
    const Rules *rules = &puzzle->rules;
    const unsigned bound = rules->type->lower_bound(rules, &puzzle->start, &puzzle->goal);
    const unsigned blank = cells_apart(rules, sliding_blank(rules, &puzzle->start),
                                       sliding_blank(rules, &puzzle->goal));
    unsigned misplaced = 0;
    for (size_t cell = 0; cell < rules->cell_count; cell++)
        misplaced += puzzle->start.cells[cell] != EMPTY &&
                     puzzle->start.cells[cell] != puzzle->goal.cells[cell];
    add_choice(question, true, text_grouped(bound).text,
               "The rows and columns between each tile and its place add up to %u, and a move "
               "lowers that by one at most.",
               bound);
    add_choice(
        question, false, text_grouped(misplaced).text,
        "That counts the tiles that are out of place. It is a lower bound too, but a weaker one.");
    add_choice(question, false, text_grouped(bound + blank).text,
               "That adds the blank's distance, so it can count a move twice and overestimate.");
    add_choice(
        question, false, text_grouped(bound + 1).text,
        "That is one too many. Count each tile's rows and columns, and leave the blank out.");
    qsort(question->choices, question->count, sizeof(Choice), compare_choices);
}

static void add_string(Question *question, const Puzzle *puzzle, const Path *path,
                       const Path *canonical)
{
    const Rules *rules = &puzzle->rules;
    Buffer text = {0};
    path_print(rules, path, 0, path->length, &text);
    size_t same = 0;
    while (same < path->length && same < canonical->length &&
           move_equal(path->moves[same], canonical->moves[same]))
        same++;
    if (path == canonical)
        add_choice(question, true, buffer_text(&text),
                   "No solution is shorter than %zu move%s, and among those this one comes first "
                   "in the alphabet.",
                   path->length, plural(path->length));
    else if (path->length > canonical->length)
        add_choice(question, false, buffer_text(&text),
                   "It arrives, but in %zu moves where %zu would do. Length counts before order.",
                   path->length, canonical->length);
    else
        add_choice(question, false, buffer_text(&text),
                   "It is as short, but its move %zu is %s where %s would do, which sorts first.",
                   same + 1, move_text(rules, path->moves[same]).text,
                   move_text(rules, canonical->moves[same]).text);
    buffer_free(&text);
}

/* A solution that begins with a move and takes it back. */
static bool make_detour(const Puzzle *puzzle, const Path *canonical, size_t which, Path *path)
{
    Move moves[MAX_MOVES];
    const size_t count = puzzle->rules.type->moves(&puzzle->rules, &puzzle->start, moves);
    path->length = 0;
    return path_push(path, moves[which % count]) &&
           path_push(path, move_reversed(moves[which % count])) && path_append(path, canonical);
}

static void ask_canonical(Facts *facts, Question *question)
{
    const Solutions *solutions = facts_solutions(facts);
    const Path *canonical = facts_answer(facts);
    if (!solutions || !canonical)
        return;
    const size_t move_width = facts->puzzle.rules.type->kind == KIND_SLIDING ? 1 : 6;
    if (canonical->length == 0 || (canonical->length + 2) * move_width > 70) {
        facts_fail(facts, "the question needs a solution that fits a line, and is not empty");
        return;
    }
    const uint64_t count = solutions_count(solutions);
    Path path = {0};
    add_string(question, &facts->puzzle, canonical, canonical);
    for (uint64_t part = 1; part <= 2 && count > 1; part++)
        if (solutions_path(solutions, part == 1 ? count - 1 : count / 2, &path))
            add_string(question, &facts->puzzle, &path, canonical);
    for (size_t which = 0; which < 2; which++)
        if (make_detour(&facts->puzzle, canonical, which, &path))
            add_string(question, &facts->puzzle, &path, canonical);
    path_free(&path);
    /* Its place must not give it away, and must be the same on the handout. */
    const size_t place =
        (canonical->length + canonical->moves[0].from + (size_t)(count % 7)) % question->count;
    const Choice right = question->choices[0];
    question->choices[0] = question->choices[place];
    question->choices[place] = right;
}

void question_make(Facts *facts, Question *question)
{
    *question = (Question){0};
    switch (facts->page->ask) {
    case ASK_NEXT_SIDE: ask_next_side(facts, question); break;
    case ASK_LAYER_SIZE: ask_layer_size(facts, question); break;
    case ASK_SOLVABLE: ask_solvable(facts, question); break;
    case ASK_CANONICAL: ask_canonical(facts, question); break;
    case ASK_WITHIN: ask_within(facts, question); break;
    case ASK_RANK: ask_rank(facts, question); break;
    case ASK_LOWER_BOUND: ask_lower_bound(facts, question); break;
    default: break;
    }
}
