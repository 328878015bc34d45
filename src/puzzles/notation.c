#include "puzzles/notation.h"

#include "puzzles/sliding/notation.h"
#include "puzzles/sliding/sliding.h"
#include "puzzles/solitaire/notation.h"
#include "puzzles/solitaire/solitaire.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_WORDS = 2 * (MAX_CELLS + 1) };

typedef struct {
    Word storage[MAX_WORDS];
    Words words;
    size_t colon; /* the word after the colon between start and goal; 0 if there is none */
} Scan;

static bool has_foreign_digit(Span word)
{
    while (word.length > 0) {
        const uint32_t character = utf8_next(&word);
        if (character >= 0x80 && byte_is_digit(character_in_ascii(character)))
            return true;
    }
    return false;
}

static hw_status scan_text(Span text, Scan *scan, hw_error *error)
{
    scan->words = (Words){scan->storage, 0};
    scan->colon = 0;
    Word word;
    for (size_t count = 0; word_next(&text, &word); scan->words.count = ++count) {
        if (count == MAX_WORDS)
            return error_set(error, HW_BAD_INPUT, "too many cells; the largest board is %d×%d",
                             MAX_SIDE, MAX_SIDE);
        if (has_foreign_digit(word.text))
            return error_set(error, HW_BAD_INPUT,
                             "%s has digits of an input method; type the plain 0 to 9",
                             word_quoted(word.text).text);
        scan->storage[count] = word;
        if (word.gap != GAP_COLON || (count > 0 && word_is_size(scan->storage[count - 1].text)))
            continue;
        if (count == 0)
            return error_set(error, HW_BAD_INPUT, "there is no start before the colon");
        if (scan->colon > 0)
            return error_set(error, HW_BAD_INPUT, "more than one colon; a puzzle is START:GOAL");
        scan->colon = count;
    }
    if (scan->words.count == 0)
        return error_set(error, HW_BAD_INPUT, "there is no puzzle in the text");
    if (word.gap == GAP_COLON)
        return error_set(error, HW_BAD_INPUT, "there is nothing after the colon");
    return HW_OK;
}

static bool has_squares(Words words)
{
    for (size_t i = 0; i < words.count; i++)
        if (word_is_squares(words.at[i].text))
            return true;
    return false;
}

static bool is_solitaire(Words words)
{
    return has_squares(words) || words_are_coordinates(words);
}

static hw_status read_position(Words words, bool solitaire, Rules *rules, Position *position,
                               hw_error *error)
{
    if (!solitaire)
        return board_read(words, rules, position, error);
    *rules = solitaire_rules();
    return pieces_read(words, position, error);
}

hw_status position_parse(Span text, Rules *rules, Position *position, hw_error *error)
{
    Scan scan;
    const hw_status status = scan_text(text, &scan, error);
    if (status != HW_OK)
        return status;
    if (scan.colon > 0)
        return error_set(error, HW_BAD_INPUT, "this is START:GOAL, where one position is wanted");
    return read_position(scan.words, is_solitaire(scan.words), rules, position, error);
}

/* One side of a pair. Eight numbers are Solitaire only if the other side is Solitaire too. */
static hw_status read_side(Words side, Words other, Rules *rules, Position *position,
                           hw_error *error)
{
    const bool solitaire =
        has_squares(side) || (words_are_coordinates(side) && is_solitaire(other));
    return read_position(side, solitaire, rules, position, error);
}

static hw_status blame(const char *side, hw_error *error)
{
    if (!error)
        return HW_BAD_INPUT;
    const hw_error cause = *error;
    return error_set(error, HW_BAD_INPUT, "in the %s, %s", side, cause.message);
}

static ShortText shape_name(const Rules *rules)
{
    ShortText name = rules_title(rules);
    if (rules->type->kind == KIND_SLIDING)
        snprintf(name.text, sizeof name.text, "%d×%d", rules->width, rules->height);
    return name;
}

static hw_status check_same_rules(const Rules *start, const Rules *goal, hw_error *error)
{
    if (rules_equal(start, goal))
        return HW_OK;
    return error_set(error, HW_BAD_INPUT, "the start is %s but the goal is %s",
                     shape_name(start).text, shape_name(goal).text);
}

static hw_status read_pair(Words words, size_t split, Puzzle *puzzle, hw_error *error)
{
    const Words start = words_before(words, split);
    const Words goal = words_from(words, split);
    Rules goal_rules;
    if (read_side(start, goal, &puzzle->rules, &puzzle->start, error) != HW_OK)
        return blame("start", error);
    if (read_side(goal, start, &goal_rules, &puzzle->goal, error) != HW_OK)
        return blame("goal", error);
    return check_same_rules(&puzzle->rules, &goal_rules, error);
}

static hw_status read_start_alone(Words words, Puzzle *puzzle, hw_error *error)
{
    const bool solitaire = has_squares(words);
    const hw_status status = read_position(words, solitaire, &puzzle->rules, &puzzle->start, error);
    if (status != HW_OK)
        return status;
    if (solitaire)
        return error_set(error, HW_BAD_INPUT, "Solitaire has no usual goal; write START:GOAL");
    puzzle->goal = sliding_usual_goal(&puzzle->rules);
    return HW_OK;
}

/* Roughly what some words amount to, even if they are mistyped. */
typedef struct {
    int cells;
    int blanks;
    int different; /* numbers; two boards would hold each twice */
    unsigned largest;
    bool plain; /* nothing but tiles and blanks, each a word of its own */
} Census;

static Census take_census(Words words)
{
    Census census = {.plain = true};
    bool seen[MAX_CELLS] = {false};
    for (size_t i = 0; i < words.count; i++) {
        const Span text = words.at[i].text;
        if (word_is_size(text))
            continue;
        unsigned value = 1;
        const bool run_together = text.length > 2 && text.length <= MAX_CELLS;
        census.cells += run_together && !word_is_squares(text) ? (int)text.length : 1;
        census.plain = cell_read(text, &value) && !run_together && census.plain;
        census.blanks += value == EMPTY;
        census.different += !seen[value % MAX_CELLS];
        seen[value % MAX_CELLS] = true;
        if (value > census.largest)
            census.largest = value;
    }
    return census;
}

/* How well a split into start and goal would explain the words; 0 for not at all. */
static int rate_split(Words words, size_t split)
{
    const Words sides[] = {words_before(words, split), words_from(words, split)};
    int readable = 0;
    for (size_t i = 0; i < 2; i++) {
        Rules rules;
        Position position;
        readable += read_side(sides[i], sides[1 - i], &rules, &position, NULL) == HW_OK;
    }
    const int cells = take_census(sides[0]).cells;
    const int imbalance = abs(cells - take_census(sides[1]).cells);
    if (readable == 2)
        return 12;
    if (imbalance > 2 || cells < 3 || (readable == 0 && cells < 8 && words.count != 8))
        return 0;
    return 4 * readable + 3 - imbalance;
}

/* Where the goal most likely begins in words that make no puzzle; 0 if they seem one position. */
static size_t likeliest_split(Words words)
{
    const Census census = take_census(words);
    if ((census.plain && census.cells <= 10) || 3 * census.different > 2 * census.cells)
        return 0;
    size_t best = 0;
    int best_rating = 0;
    for (size_t split = 1; split < words.count; split++) {
        const int rating = rate_split(words, split);
        if (rating > best_rating) {
            best = split;
            best_rating = rating;
        }
    }
    return best;
}

static hw_status explain_failure(Words words, Puzzle *puzzle, hw_error *error)
{
    const Census census = take_census(words);
    const bool judge_like = census.plain && census.largest <= SOLITAIRE_SIDE;
    if (judge_like && words.count == 16 && census.blanks > 0)
        return error_set(error, HW_BAD_INPUT,
                         "16 numbers up to 8 are no 4×4 board, and Solitaire's rows and columns "
                         "count from 1, not 0");
    if (judge_like && words.count > 10 && words.count != 16 && census.blanks == 0)
        return error_set(error, HW_BAD_INPUT,
                         "%zu numbers and no blank; Solitaire takes 16, and a board needs X or 0",
                         words.count);
    if (judge_like && words_are_coordinates(words) && census.different < census.cells)
        return error_set(error, HW_BAD_INPUT,
                         "8 cells and no blank; if they are Solitaire, put the goal on the same "
                         "line, or use halfway judge");
    const size_t split = likeliest_split(words);
    return split > 0 ? read_pair(words, split, puzzle, error)
                     : read_start_alone(words, puzzle, error);
}

/* A board has one blank, and start and goal have as many cells, so at most one reading works. */
static hw_status read_puzzle(const Scan *scan, Puzzle *puzzle, bool *goal_assumed, hw_error *error)
{
    const Words words = scan->words;
    *goal_assumed = false;
    if (scan->colon > 0)
        return read_pair(words, scan->colon, puzzle, error);
    if (read_start_alone(words, puzzle, NULL) == HW_OK) {
        *goal_assumed = true;
        return HW_OK;
    }
    if (words.count % 2 == 0 && read_pair(words, words.count / 2, puzzle, NULL) == HW_OK)
        return HW_OK;
    for (size_t split = 1; split < words.count; split++)
        if (read_pair(words, split, puzzle, NULL) == HW_OK)
            return HW_OK;
    return explain_failure(words, puzzle, error);
}

hw_status puzzle_parse(Span text, Puzzle *puzzle, bool *goal_assumed, hw_error *error)
{
    Scan scan;
    bool assumed = false;
    hw_status status = scan_text(text, &scan, error);
    if (status == HW_OK)
        status = read_puzzle(&scan, puzzle, &assumed, error);
    if (goal_assumed)
        *goal_assumed = assumed;
    return status;
}

hw_status puzzle_parse_start(Span text, const Rules *rules, const Position *goal, Puzzle *puzzle,
                             hw_error *error)
{
    hw_error cause;
    if (position_parse(text, &puzzle->rules, &puzzle->start, &cause) == HW_OK) {
        puzzle->goal = *goal;
        return check_same_rules(&puzzle->rules, rules, error);
    }
    if (puzzle_parse(text, puzzle, NULL, NULL) != HW_OK)
        return error_set(error, HW_BAD_INPUT, "%s", cause.message);
    if (rules_equal(&puzzle->rules, rules) && position_equal(rules, &puzzle->goal, goal))
        return HW_OK;
    return error_set(error, HW_BAD_INPUT, "the puzzle has a goal of its own, and another is given");
}

hw_status kind_parse(Span text, Rules *rules, hw_error *error)
{
    BoardSize shape = {0, 0};
    text = span_trim(text);
    if (word_is(text, "solitaire")) {
        *rules = solitaire_rules();
        return HW_OK;
    }
    if (word_is(text, "eight"))
        shape = (BoardSize){3, 3};
    else if (word_is(text, "fifteen"))
        shape = (BoardSize){4, 4};
    else if (!shape_read(text, &shape))
        return error_set(error, HW_BAD_INPUT,
                         "%s is not a kind of puzzle; choose eight, solitaire, fifteen or "
                         "WIDTHxHEIGHT",
                         word_quoted(text).text);
    return shape_rules(shape, rules, error);
}
