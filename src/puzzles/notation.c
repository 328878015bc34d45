#include "puzzles/notation.h"

#include "base/buffer.h"
#include "puzzles/labels.h"

#include <stdio.h>

enum { MAX_WORDS = 2 * (MAX_CELLS + 1) };

/* A match that is only possible counts if the `other` words are of that type too. */
static const PuzzleType *type_of(Words words, Words other)
{
    const PuzzleType *type;
    for (size_t i = 0; (type = puzzle_type_at(i)); i++) {
        Match (*const recognise)(Words) = type->notation->recognise;
        const Match match = recognise ? recognise(words) : MATCH_NO;
        if (match == MATCH_CERTAIN || (match == MATCH_POSSIBLE && recognise(other) != MATCH_NO))
            return type;
    }
    return puzzle_type_at(0);
}

static hw_status read_side(Words side, Words other, Rules *rules, Position *position,
                           hw_error *error)
{
    return type_of(side, other)->notation->read_position(side, rules, position, error);
}

/* As in Tatham's 3x3:1,2,3,4,5,6,7,0,8. Cells run together may look the same: 12x3. */
static bool word_is_size(Span text)
{
    const Words word = {&(Word){.text = text, .before = {text.bytes, 0}}, 1};
    return shape_read(text, &(BoardSize){0}) &&
           read_side(word, word, &(Rules){0}, &(Position){0}, NULL) != HW_OK;
}

typedef struct {
    Word storage[MAX_WORDS];
    Words words;
    size_t colon; /* the word after the colon between start and goal; 0 if there is none */
} Scan;

static hw_status scan_text(Span text, Scan *scan, hw_error *error)
{
    scan->words = (Words){scan->storage, 0};
    scan->colon = 0;
    Word word;
    for (size_t count = 0; word_next(&text, &word); scan->words.count = ++count) {
        if (count == MAX_WORDS)
            return error_set(error, HW_BAD_INPUT, "too many cells; the largest board is %d×%d",
                             MAX_SIDE, MAX_SIDE);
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
    if (separator_has_empty_cell(word.before) && text_has_any(word.before, "])") &&
        scan->words.count < MAX_WORDS)
        scan->storage[scan->words.count++] = (Word){span_of("X"), GAP_CELL, word.before};
    return HW_OK;
}

bool word_is_notation(Span word)
{
    return type_of((Words){&(Word){.text = word}, 1}, (Words){NULL, 0}) != puzzle_type_at(0);
}

const PuzzleType *puzzle_type_named(Span name)
{
    const PuzzleType *type;
    for (size_t i = 0; (type = puzzle_type_at(i)); i++)
        if (type->notation->read_puzzle && word_is(name, type->name))
            break;
    return type;
}

const PuzzleType *puzzle_type_drawn(Span text)
{
    const PuzzleType *type;
    for (size_t i = 0; (type = puzzle_type_at(i)); i++)
        if (type->notation->is_drawing && type->notation->is_drawing(text))
            break;
    return type;
}

bool text_names_its_type(Span text)
{
    Span name;
    return span_split(text, ':', &name, &text) && puzzle_type_named(name);
}

bool text_is_meant_as_kind(Span text)
{
    return kind_parse(text, &(Rules){0}, NULL) == HW_OK || word_is_size(text) ||
           text_has_only(text, ANY_LETTER);
}

hw_status position_parse(Span text, Rules *rules, Position *position, hw_error *error)
{
    Scan scan;
    if (scan_text(text, &scan, error) != HW_OK)
        return HW_BAD_INPUT;
    if (scan.colon > 0)
        return error_set(error, HW_BAD_INPUT, "this is START:GOAL, where one position is wanted");
    return read_side(scan.words, scan.words, rules, position, error);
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

static hw_status set_goal(const Goal *goal, Puzzle *puzzle, hw_error *error)
{
    const Rules *rules = &puzzle->rules;
    if (goal->named && rules->type != goal->rules.type)
        return error_set(error, HW_BAD_INPUT, "%s has no %s goal; write the goal out",
                         rules_title(rules).text, goal->named->name);
    if (!goal->named && !rules_equal(rules, &goal->rules))
        return error_set(error, HW_BAD_INPUT, "the start is %s but the goal is %s",
                         shape_name(rules, &goal->rules).text,
                         shape_name(&goal->rules, rules).text);
    puzzle->goal = goal->named ? goal->named->make(rules) : goal->position;
    return HW_OK;
}

static hw_status read_pair(Words words, size_t split, Puzzle *puzzle, hw_error *error)
{
    const Words start = words_before(words, split);
    const Words rest = words_from(words, split);
    if (read_side(start, rest, &puzzle->rules, &puzzle->start, error) != HW_OK)
        return blame("start", error);
    Goal goal = {.rules = puzzle->rules};
    if (rest.count == 1 && rest.at[0].gap == GAP_COLON)
        goal.named = named_goal_find(puzzle->rules.type, rest.at[0].text);
    if (!goal.named && read_side(rest, start, &goal.rules, &goal.position, error) != HW_OK)
        return blame("goal", error);
    return set_goal(&goal, puzzle, error);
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

hw_status puzzle_find_slip(Span text, hw_error *error)
{
    Word storage[MAX_WORDS];
    const Words words = words_of(text, storage, MAX_WORDS);
    const PuzzleType *type;
    for (size_t i = 0; words.count > 0 && (type = puzzle_type_at(i)); i++)
        if (type->notation->find_slip && type->notation->find_slip(words, error) != HW_OK)
            return HW_BAD_INPUT;
    return HW_OK;
}

/* Whether these are a start and a goal, perhaps mistyped: one is sound, and the other is sound too,
 * or is a word for a word, or has cells in common with it. */
static bool is_split(Span text, Words words, size_t split)
{
    const Words start = words_before(words, split);
    const Words goal = words_from(words, split);
    const char *cut = goal.at[0].before.bytes;
    Rules rules;
    Position position;
    const bool has_start = read_side(start, goal, &rules, &position, NULL) == HW_OK;
    const bool has_goal = read_side(goal, start, &rules, &position, NULL) == HW_OK;
    return (has_start && has_goal) ||
           ((has_start || has_goal) &&
            (words.count == 2 || texts_overlap(text_before(text, cut), text_from(text, cut))));
}

/* Without a colon, start and goal are spelled alike, or one of them is a single word. */
static hw_status parse_unlabelled(Span text, Puzzle *puzzle, bool *goal_assumed, hw_error *error)
{
    Scan scan;
    if (scan_text(text, &scan, error) != HW_OK)
        return HW_BAD_INPUT;
    const Words words = scan.words;
    if (scan.colon > 0)
        return read_pair(words, scan.colon, puzzle, error);
    *goal_assumed = read_start_alone(words, puzzle, NULL) == HW_OK;
    const size_t splits[] = {words.count / 2, (words.count + 1) / 2, 1, words.count - 1};
    size_t split = 0;
    for (size_t i = 0; !*goal_assumed && split == 0 && words.count > 1 && i < COUNT_OF(splits); i++)
        split = is_split(text, words, splits[i]) ? splits[i] : 0;
    if (*goal_assumed || (split > 0 && read_pair(words, split, puzzle, NULL) == HW_OK))
        return HW_OK;
    if (!error || puzzle_find_slip(text, error) != HW_OK)
        return HW_BAD_INPUT;
    return split > 0 ? read_pair(words, split, puzzle, error)
                     : read_start_alone(words, puzzle, error);
}

/* Labels go, and the start comes first, if they make one start and at most one goal. */
static hw_status parse_labelled(Span text, Puzzle *puzzle, bool *goal_assumed, hw_error *error)
{
    Role roles[2];
    Span second = text;
    roles[0] = label_take(&second);
    const Span first = label_take_until_next(&second);
    roles[1] = label_take(&second);
    const bool has_two = roles[1] != ROLE_NONE;
    const bool goal_first = roles[0] == ROLE_GOAL || roles[1] == ROLE_START;
    if (!has_two || (roles[0] == roles[1] && roles[0] >= ROLE_START))
        return parse_unlabelled(has_two || goal_first || span_trim(first).length == 0 ? text
                                                                                      : first,
                                puzzle, goal_assumed, error);
    Buffer bare = {0};
    buffer_printf(&bare, "%.*s:%.*s", SPAN_ARGS(goal_first ? second : first),
                  SPAN_ARGS(goal_first ? first : second));
    const hw_status status =
        bare.failed ? error_no_memory(error)
                    : parse_unlabelled(buffer_span(&bare), puzzle, goal_assumed, error);
    buffer_free(&bare);
    return status;
}

hw_status puzzle_parse(Span text, Puzzle *puzzle, bool *goal_assumed, hw_error *error)
{
    bool unwanted;
    goal_assumed = goal_assumed ? goal_assumed : &unwanted;
    *goal_assumed = false;
    Span name;
    Span rest;
    DrawingKey key = {.type = span_split(text, ':', &name, &rest) ? puzzle_type_named(name) : NULL};
    if (key.type)
        return key.type->notation->read_puzzle(rest, key, puzzle, error);
    if (parse_unlabelled(text, puzzle, goal_assumed, NULL) == HW_OK)
        return HW_OK;
    const hw_status status = parse_labelled(text, puzzle, goal_assumed, error);
    if (status == HW_BAD_INPUT && text_contains(span_trim(text), "\n"))
        key.type = puzzle_type_drawn(text);
    return key.type ? key.type->notation->read_puzzle(text, key, puzzle, error) : status;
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
    const Position own = puzzle->goal;
    const hw_status status = set_goal(goal, puzzle, error);
    if (status != HW_OK || lacks_goal || position_equal(&puzzle->rules, &own, &puzzle->goal))
        return status;
    return error_set(error, HW_BAD_INPUT, "the puzzle has a goal of its own, and another is given");
}
