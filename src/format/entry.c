#include "format/entry.h"

#include "format/stream.h"

#include <stdarg.h>
#include <stdio.h>

enum { MOST_BEFORE = 2, MOST_AFTER = 3, MOST_WORDS = 2 * MAX_CELLS + MOST_BEFORE + MOST_AFTER + 1 };

bool entry_refuse(Entry *entry, const char *format, ...)
{
    char message[sizeof entry->error.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    entry->type = ENTRY_BAD;
    error_set(&entry->error, HW_BAD_INPUT, "%s", message);
    return false;
}

bool entry_from_text(Span text, const Goal *goal, Entry *entry)
{
    entry->goal_assumed = false;
    const hw_status status =
        goal ? puzzle_parse_start(text, goal, &entry->puzzle, &entry->error)
             : puzzle_parse(text, &entry->puzzle, &entry->goal_assumed, &entry->error);
    entry->type = status == HW_OK ? ENTRY_PUZZLE : ENTRY_BAD;
    if (status == HW_OK)
        entry->error = (hw_error){0};
    return status == HW_OK;
}

/* An index may have a point after it. A digit for each cell may be a mistyped goal. */
static bool is_spare_number(Span text, size_t cell_count)
{
    text.length -= text.bytes[text.length - 1] == '.';
    return (text.length < cell_count || cell_count > MAX_COMPACT_CELLS) &&
           span_to_number(text, UINT64_MAX, &(uint64_t){0});
}

/* Whether the words number the cells of a rectangle, each once, so that none of them is to spare.
 */
static bool fill_a_board(Words words)
{
    bool seen[MOST_WORDS] = {false};
    bool is_rectangle = false;
    for (size_t i = 0; i < words.count; i++) {
        unsigned value;
        if (!cell_read(words.at[i].text, &value) || value >= words.count || seen[value])
            return false;
        seen[value] = true;
        is_rectangle = is_rectangle || (i > 1 && i <= MAX_SIDE && words.count % i == 0);
    }
    return is_rectangle;
}

/* Leaves the entry as it is unless the words between the spare numbers are a puzzle. */
static bool read_without(Words words, SpareNumbers spare, const Goal *goal, Entry *entry)
{
    enum { LEAST_CELLS = 9 }; /* any long list of numbers has a smaller board in it by chance */
    if (spare.before + spare.after == 0 || (size_t)spare.before + spare.after >= words.count)
        return false;
    const size_t end = words.count - spare.after;
    const char *first = words.at[spare.before].text.bytes;
    const Span last = words.at[end - 1].text;
    const Span text = {first, (size_t)(last.bytes - first) + last.length};
    Entry tried = *entry;
    if (!entry_from_text(text, goal, &tried) || tried.puzzle.rules.cell_count < LEAST_CELLS)
        return false;
    size_t blanks[2] = {0, 0};
    for (size_t i = 0; i < words.count; i++) {
        const bool is_spare = i < spare.before || i >= end;
        blanks[is_spare] += word_is_blank(words.at[i].text);
        if (is_spare && !is_spare_number(words.at[i].text, tried.puzzle.rules.cell_count))
            return false;
    }
    /* A board of cells must keep its own blank, or any number could be one. */
    const size_t cells = end - spare.before;
    if (blanks[true] > 0 && cells >= LEAST_CELLS &&
        (blanks[false] == 0 || cells % tried.puzzle.rules.cell_count > 0))
        return false;
    *entry = tried;
    entry->spare = spare;
    return true;
}

static bool read_among_numbers(Words words, const Goal *goal, Entry *entry)
{
    if (read_without(words, entry->spare, goal, entry) || fill_a_board(words))
        return entry->type == ENTRY_PUZZLE;
    for (SpareNumbers spare = {0, 0}; spare.before <= MOST_BEFORE; spare.before++) {
        for (spare.after = 0; spare.after <= MOST_AFTER; spare.after++) {
            Entry tried = *entry;
            if (!read_without(words, spare, goal, &tried))
                continue;
            if (entry->type != ENTRY_PUZZLE)
                *entry = tried;
            else if (!puzzle_equal(&entry->puzzle, &tried.puzzle))
                return entry_refuse(entry,
                                    "one number is to spare: the start is %s or %s; take it out",
                                    position_text(&entry->puzzle.rules, &entry->puzzle.start).text,
                                    position_text(&tried.puzzle.rules, &tried.puzzle.start).text);
        }
    }
    return entry->type == ENTRY_PUZZLE;
}

static Span without_last_numbers(Span text)
{
    Span kept = {text.bytes, 0};
    Span rest = text;
    for (Word word; word_next(&rest, &word);)
        if (!byte_is_digit(word.text.bytes[0]))
            kept = text_before(text, rest.bytes);
    return kept;
}

/* The moves begin at the first word with a letter in front that follows a whole puzzle. */
static bool read_before_moves(Span text, Words words, const Goal *goal, Entry *entry)
{
    for (size_t i = 1; i < words.count; i++) {
        const Span word = words.at[i].text;
        Entry tried = *entry;
        if (letter_index(word.bytes[0]) < 0 || word_is_blank(word) || words.at[i].gap == GAP_ROW ||
            (!entry_from_text(text_before(text, words.at[i].before.bytes), goal, &tried) &&
             !read_among_numbers(words_before(words, i), goal, &tried)))
            continue;
        tried.moves = without_last_numbers(text_from(text, word.bytes));
        MoveString moves = {0};
        hw_error cause;
        if (word_is(tried.moves, NO_SOLUTION_WORD) ||
            moves_parse_in_style(tried.moves, MOVES_AS_TYPED, &tried.puzzle, &moves, &cause) ==
                HW_OK) {
            path_free(&moves.legal);
            *entry = tried;
            return true;
        }
        if (!text_has_any(word, ANY_DIGIT) && word.length > 1)
            entry_refuse(entry, "%s after the puzzle is neither a goal nor moves: %s",
                         word_quoted(tried.moves).text, cause.message);
    }
    return false;
}

bool entry_from_line(Span text, const Goal *goal, Entry *entry)
{
    if (entry_from_text(text, goal, entry))
        return true;
    Word storage[MOST_WORDS];
    const Words words = words_of(text, storage, MOST_WORDS);
    if (read_before_moves(text, words, goal, entry) ||
        (words.count < MOST_WORDS && read_among_numbers(words, goal, entry)))
        return true;
    if (text_first_broken_line(text) > 0)
        return entry_refuse(entry, "%s is not UTF-8; save the file as UTF-8",
                            word_quoted(text).text);
    if (numbers_of(text).count == 1)
        return entry_refuse(entry, "%s is not a puzzle, nor the number of puzzles after it",
                            word_quoted(span_trim(text)).text);
    return false;
}
