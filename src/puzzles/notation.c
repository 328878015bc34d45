#include "puzzles/notation.h"

#include "base/buffer.h"
#include "puzzles/labels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

static Match match_of(const PuzzleType *type, Words words)
{
    return type->notation->recognise ? type->notation->recognise(words) : MATCH_NO;
}

/* A match that is only possible counts if the `other` words are of that type too. */
static const PuzzleType *type_of(Words words, Words other)
{
    const PuzzleType *type;
    for (size_t i = 0; (type = puzzle_type_at(i)); i++) {
        const Match match = match_of(type, words);
        if (match == MATCH_CERTAIN ||
            (match == MATCH_POSSIBLE && match_of(type, other) != MATCH_NO))
            return type;
    }
    return puzzle_type_at(0);
}

static hw_status read_side(Words side, Words other, Rules *rules, Position *position,
                           hw_error *error)
{
    return type_of(side, other)->notation->read_position(side, rules, position, error);
}

static bool read_side_loosely(Words side, Words other, Rules *rules, Position *position)
{
    const PuzzleNotation *notation = type_of(side, other)->notation;
    return read_side(side, other, rules, position, NULL) == HW_OK ||
           (notation->read_loosely && notation->read_loosely(side, rules, position, NULL) == HW_OK);
}

bool word_is_notation(Span word)
{
    const Word alone = {word, GAP_CELL};
    const PuzzleType *type;
    for (size_t i = 0; (type = puzzle_type_at(i)); i++)
        if (match_of(type, (Words){&alone, 1}) == MATCH_CERTAIN)
            return true;
    return false;
}

/* The type that NAME:TEXT names, with TEXT in `rest`; NULL for any other text. */
static const PuzzleType *named_type(Span text, Span *rest)
{
    const PuzzleType *type;
    Span name;
    for (size_t i = 0; (type = puzzle_type_at(i)); i++)
        if (type->notation->read_puzzle && span_split(text, ':', &name, rest) &&
            word_is(name, type->name))
            return type;
    return NULL;
}

hw_status puzzle_parse_as(Span name, Span text, Puzzle *puzzle, hw_error *error)
{
    const PuzzleType *type;
    for (size_t i = 0; (type = puzzle_type_at(i)); i++)
        if (type->notation->read_puzzle && word_is(name, type->name))
            return type->notation->read_puzzle(text, puzzle, error);
    return error_set(error, HW_BAD_INPUT, "no puzzle is called %s", word_quoted(name).text);
}

bool text_names_its_type(Span text)
{
    Span rest;
    return named_type(text, &rest) != NULL;
}

bool text_is_meant_as_kind(Span text)
{
    size_t letters = 0;
    while (letters < text.length && letter_index(text.bytes[letters]) >= 0)
        letters++;
    Rules rules;
    return kind_parse(text, &rules, NULL) == HW_OK || word_is_size(text) ||
           (letters == text.length && !word_is_notation(text));
}

hw_status position_parse(Span text, Rules *rules, Position *position, hw_error *error)
{
    Scan scan;
    const hw_status status = scan_text(text, &scan, error);
    if (status != HW_OK)
        return status;
    if (scan.colon > 0)
        return error_set(error, HW_BAD_INPUT, "this is START:GOAL, where one position is wanted");
    return read_side_loosely(scan.words, scan.words, rules, position)
               ? HW_OK
               : read_side(scan.words, scan.words, rules, position, error);
}

static hw_status blame(const char *side, hw_error *error)
{
    if (!error)
        return HW_BAD_INPUT;
    const hw_error cause = *error;
    return error_set(error, HW_BAD_INPUT, "in the %s, %s", side, cause.message);
}

static ShortText shape_name(const Rules *rules, const Rules *other)
{
    ShortText name = rules_title(rules);
    if (rules_can_resize(rules) || rules->type == other->type)
        snprintf(name.text, sizeof name.text, "%d×%d", rules->width, rules->height);
    return name;
}

static hw_status check_same_rules(const Rules *start, const Rules *goal, hw_error *error)
{
    if (rules_equal(start, goal))
        return HW_OK;
    return error_set(error, HW_BAD_INPUT, "the start is %s but the goal is %s",
                     shape_name(start, goal).text, shape_name(goal, start).text);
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
    const hw_status status =
        read_side(words, words_before(words, 0), &puzzle->rules, &puzzle->start, error);
    if (status != HW_OK || rules_default_goal(&puzzle->rules, &puzzle->goal))
        return status;
    return error_set(error, HW_BAD_INPUT, "%s has no usual goal; write START:GOAL",
                     rules_title(&puzzle->rules).text);
}

static WordCounts count_words(Words words)
{
    WordCounts counts = {.plain = true};
    bool seen[MAX_CELLS] = {false};
    for (size_t i = 0; i < words.count; i++) {
        const Span text = words.at[i].text;
        if (word_is_size(text))
            continue;
        unsigned value = 1;
        const bool run_together = text.length > 2 && text.length <= MAX_CELLS;
        counts.cells += run_together && !word_is_notation(text) ? (int)text.length : 1;
        counts.plain = cell_read(text, &value) && !run_together && counts.plain;
        counts.blanks += value == EMPTY;
        counts.different += !seen[value % MAX_CELLS];
        seen[value % MAX_CELLS] = true;
        if (value > counts.largest)
            counts.largest = value;
    }
    return counts;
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
    const int cells = count_words(sides[0]).cells;
    const int imbalance = abs(cells - count_words(sides[1]).cells);
    if (readable == 2)
        return 12;
    if (imbalance > 2 || cells < 3 || (readable == 0 && cells < 8 && words.count != 8))
        return 0;
    return 4 * readable + 3 - imbalance;
}

/* Where the goal most likely begins in words that make no puzzle; 0 if they seem one position. */
static size_t likeliest_split(Words words)
{
    const WordCounts counts = count_words(words);
    if ((counts.plain && counts.cells <= 10) || 3 * counts.different > 2 * counts.cells)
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
    const WordCounts counts = count_words(words);
    const PuzzleType *type;
    for (size_t i = 0; (type = puzzle_type_at(i)); i++)
        if (type->notation->find_slip && type->notation->find_slip(words, &counts, error) != HW_OK)
            return HW_BAD_INPUT;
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

static hw_status parse_plainly(Span text, Puzzle *puzzle, bool *goal_assumed, hw_error *error)
{
    Scan scan;
    Span rest;
    const PuzzleType *named = named_type(text, &rest);
    *goal_assumed = false;
    if (named)
        return named->notation->read_puzzle(rest, puzzle, error);
    const hw_status status = scan_text(text, &scan, error);
    return status == HW_OK ? read_puzzle(&scan, puzzle, goal_assumed, error) : status;
}

bool text_is_plain_puzzle(Span text)
{
    Puzzle puzzle;
    bool goal_assumed;
    return parse_plainly(text, &puzzle, &goal_assumed, NULL) == HW_OK;
}

/* Start and goal are spelled alike, so without a colon they have as many words. */
static bool parse_loosely(Span text, Puzzle *puzzle, bool *goal_assumed)
{
    Scan scan;
    if (scan_text(text, &scan, NULL) != HW_OK)
        return false;
    const Words words = scan.words;
    *goal_assumed =
        scan.colon == 0 &&
        read_side_loosely(words, words_before(words, 0), &puzzle->rules, &puzzle->start) &&
        rules_default_goal(&puzzle->rules, &puzzle->goal);
    const size_t split = scan.colon > 0 ? scan.colon : words.count / 2;
    const Words start = words_before(words, split);
    const Words goal = words_from(words, split);
    Rules goal_rules;
    return *goal_assumed ||
           (split > 0 && read_side_loosely(start, goal, &puzzle->rules, &puzzle->start) &&
            read_side_loosely(goal, start, &goal_rules, &puzzle->goal) &&
            rules_equal(&puzzle->rules, &goal_rules));
}

/* The length of an empty cell at `at` in a list: '', " " or []. 0 if there is none. */
static size_t empty_cell_length(Span text, size_t at)
{
    static const char *const SPELLINGS[] = {"''", "\"\"", "' '", "\" \"", "[]", "[ ]"};
    const char *next = text.bytes + at;
    if (at == 0 || !strchr(",[( ", next[-1]))
        return 0;
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++)
        if (strlen(SPELLINGS[i]) < text.length - at &&
            memcmp(next, SPELLINGS[i], strlen(SPELLINGS[i])) == 0)
            return strlen(SPELLINGS[i]);
    return 0;
}

/* Reads an empty cell as the blank. Four cells such as 1,'',2,3 are more likely a row. */
static bool parse_with_empty_cells(Span text, Puzzle *puzzle, bool *goal_assumed)
{
    char filled[MAX_WORDS * sizeof "'99', "];
    size_t length = 0;
    if (text.length > sizeof filled / 2)
        return false;
    for (size_t at = 0; at < text.length; at++) {
        const size_t empty = empty_cell_length(text, at);
        if (empty > 0) {
            filled[length++] = 'X';
            at += empty;
        }
        filled[length++] = text.bytes[at];
    }
    return parse_plainly((Span){filled, length}, puzzle, goal_assumed, NULL) == HW_OK &&
           puzzle->rules.cell_count > 4;
}

/* START:spiral */
static bool parse_with_named_goal(Span text, Puzzle *puzzle, bool *goal_assumed)
{
    Word last = {text, GAP_CELL};
    Span start = {text.bytes, 0};
    Span rest = text;
    for (Word word; word_next(&rest, &word); last = word)
        if (word.gap == GAP_COLON && last.text.length < text.length)
            start.length = (size_t)(last.text.bytes - text.bytes) + last.text.length;
    Goal goal;
    if (last.gap != GAP_COLON || goal_parse(last.text, &goal, NULL) != HW_OK || !goal.named ||
        position_parse(start, &puzzle->rules, &puzzle->start, NULL) != HW_OK ||
        puzzle->rules.type != goal.rules.type)
        return false;
    puzzle->goal = goal.named->make(&puzzle->rules);
    *goal_assumed = false;
    return true;
}

static hw_status parse_unlabelled(Span text, Puzzle *puzzle, bool *goal_assumed, hw_error *error)
{
    hw_error cause;
    if (parse_plainly(text, puzzle, goal_assumed, &cause) == HW_OK ||
        parse_with_empty_cells(text, puzzle, goal_assumed) ||
        parse_loosely(text, puzzle, goal_assumed) ||
        parse_with_named_goal(text, puzzle, goal_assumed))
        return HW_OK;
    return error_set(error, cause.status, "%s", cause.message);
}

/* Writes the text without its labels, and with the start first. False if it has none, or if they
 * do not make one start and at most one goal. */
static bool remove_labels(Span text, Buffer *out)
{
    Role roles[2];
    const bool has_label = label_take(&text, &roles[0]);
    const Span first = label_take_until_next(&text);
    if (!label_take(&text, &roles[1])) {
        buffer_append(out, first);
        return has_label && roles[0] != ROLE_GOAL;
    }
    const bool goal_first = roles[0] == ROLE_GOAL || roles[1] == ROLE_START;
    buffer_append(out, goal_first ? text : first);
    buffer_put(out, ":");
    buffer_append(out, goal_first ? first : text);
    return roles[0] != roles[1] || roles[0] == ROLE_NONE;
}

hw_status puzzle_parse(Span text, Puzzle *puzzle, bool *goal_assumed, hw_error *error)
{
    bool assumed;
    hw_error cause;
    Buffer bare = {0};
    hw_status status = parse_unlabelled(text, puzzle, &assumed, &cause);
    if (status != HW_OK && !text_names_its_type(text) && remove_labels(text, &bare) &&
        span_trim(buffer_span(&bare)).length > 0)
        status = parse_unlabelled(buffer_span(&bare), puzzle, &assumed, &cause);
    if (bare.failed)
        status = error_no_memory(&cause);
    buffer_free(&bare);
    if (goal_assumed)
        *goal_assumed = status == HW_OK && assumed;
    return status == HW_OK ? HW_OK : error_set(error, status, "%s", cause.message);
}

hw_status goal_parse(Span text, Goal *goal, hw_error *error)
{
    const PuzzleType *type;
    for (size_t i = 0; (type = puzzle_type_at(i)); i++) {
        *goal = (Goal){
            named_goal_find(type, span_trim(text)), rules_of_kind(type, type->kinds), {{EMPTY}}};
        if (goal->named)
            return HW_OK;
    }
    return position_parse(text, &goal->rules, &goal->position, error);
}

hw_status puzzle_parse_start(Span text, const Goal *goal, Puzzle *puzzle, hw_error *error)
{
    hw_error cause;
    bool lacks_goal = position_parse(text, &puzzle->rules, &puzzle->start, &cause) == HW_OK;
    if (!lacks_goal && puzzle_parse(text, puzzle, &lacks_goal, NULL) != HW_OK)
        return error_set(error, HW_BAD_INPUT, "%s", cause.message);
    const Rules *rules = &puzzle->rules;
    if (goal->named && rules->type != goal->rules.type)
        return error_set(error, HW_BAD_INPUT, "%s has no %s goal; write the goal out",
                         rules_title(rules).text, goal->named->name);
    const Position position = goal->named ? goal->named->make(rules) : goal->position;
    const Rules *goal_rules = goal->named ? rules : &goal->rules;
    if (lacks_goal) {
        puzzle->goal = position;
        return check_same_rules(rules, goal_rules, error);
    }
    if (rules_equal(rules, goal_rules) && position_equal(rules, &puzzle->goal, &position))
        return HW_OK;
    return error_set(error, HW_BAD_INPUT, "the puzzle has a goal of its own, and another is given");
}
