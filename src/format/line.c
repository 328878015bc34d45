#include "format/line.h"

#include "format/entry.h"

#include <string.h>

#define RULING "[](){}+-=|; \t─━═│┃║┌┬┐├┼┤└┴┘┏┳┓┣╋┫┗┻┛╔╦╗╠╬╣╚╩╝╭╮╰╯"

typedef struct {
    size_t words;
    size_t cells;       /* numbers of one or two digits, blanks, and squares such as d4 */
    size_t runs;        /* words with more digits than a cell */
    size_t most_digits; /* in a word, or between its dashes */
    size_t most_cells;  /* side by side */
    bool has_prose, has_square, has_blank;
} Tally;

static size_t count_digits(Span word)
{
    size_t most = 0;
    for (size_t digits = 0; word.length > 0; most = max_size(most, digits)) {
        const uint32_t next = utf8_next(&word);
        digits = next == '-' ? 0 : digits + character_is_in(next, ANY_DIGIT);
    }
    return most;
}

/* A short word with a digit in front may be two cells with a slip between them. */
static Tally tally_of(Span text)
{
    Tally tally = {0};
    size_t side_by_side = 0;
    for (Word next; word_next(&text, &next); tally.words++) {
        const Span word = next.text;
        const size_t digits = count_digits(word);
        const bool is_blank = word_is_blank(word);
        const bool is_square = letter_index(*word.bytes) >= 0 && word_is_notation(word);
        const bool is_cell = is_blank || is_square || (digits == word.length && digits <= 2);
        const bool may_be_cell =
            is_cell || (byte_is_digit(*word.bytes) && word.length < YEAR_DIGITS);
        side_by_side = may_be_cell ? 1 + (next.gap == GAP_COLON ? 0 : side_by_side) : 0;
        tally.cells += is_cell;
        tally.runs += digits > 2;
        tally.most_digits = max_size(tally.most_digits, digits);
        tally.most_cells = max_size(tally.most_cells, side_by_side);
        tally.has_prose |= !is_cell && word_is_prose(word);
        tally.has_square |= is_square;
        tally.has_blank |= is_blank;
    }
    return tally;
}

static bool is_run(Span word)
{
    const PuzzleType *type;
    for (size_t i = 0; word.length > 2 && (type = puzzle_type_at(i)); i++)
        if (type->notation->run_digits && text_has_only(word, type->notation->run_digits))
            return true;
    return false;
}

/* Words, and nothing that one slip could have made of a board or a row: the cells of the smallest
 * board, cells run together as in 9ABC, or several cells beside a single word. */
static bool is_words(Span text, Tally tally)
{
    text = span_trim(text);
    if (tally.most_cells + tally.has_blank >= (size_t)MIN_SIDE * MIN_SIDE ||
        tally.most_digits > YEAR_DIGITS || (tally.cells > 1 && tally.cells + 1 >= tally.words) ||
        is_run(text) || tally.words == 0)
        return false;
    return tally.has_prose ||
           (letter_index(*text.bytes) >= 0 && !byte_is_blank(*text.bytes) &&
            (tally.cells == 0 ? !text_contains(text, "-") : text_contains(text, "=")));
}

/* The cells of one grid's row or two, or one row run together. A printed board has / and commas. */
static bool is_row(Span text, Tally tally)
{
    return tally.words <= 2 * (size_t)MAX_SIDE && tally.runs <= 1 &&
           tally.most_digits <= MAX_COMPACT_CELLS / MIN_SIDE && !tally.has_square &&
           !(text_has_any(text, "/") && text_has_any(text, ",")) && !text_names_its_type(text);
}

/* The # is text in a spreadsheet's error, in a field such as "#", and in "Case #1:". */
static bool begins_comment(Span before, Span rest)
{
    static const char *const ERRORS[] = {"#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"};
    if (rest.bytes[0] == '/')
        return rest.length > 1 && rest.bytes[1] == '/' &&
               (before.length == 0 || strchr(" \t", before.bytes[before.length - 1]));
    for (size_t i = 0; i < COUNT_OF(ERRORS); i++)
        if (text_contains((Span){rest.bytes, min_size(rest.length, strlen(ERRORS[i]))}, ERRORS[i]))
            return false;
    Span after = text_from(rest, rest.bytes + 1);
    const size_t digits = span_take_digits(&after, SIZE_MAX).length;
    const bool ends_field = after.length > 0 && strchr(",;|\t\"", *after.bytes);
    if (ends_field && *after.bytes == '"' && before.length > 0 &&
        before.bytes[before.length - 1] == '"')
        return false;
    return (digits == 0 && !ends_field) || digits > YEAR_DIGITS || text_contains(before, "#") ||
           !is_words(before, tally_of(before)) || text_names_its_type(before);
}

Span line_without_comment(Span line)
{
    for (size_t at = 0; at < line.length; at++)
        if ((line.bytes[at] == '#' || line.bytes[at] == '/') &&
            begins_comment((Span){line.bytes, at}, text_from(line, line.bytes + at)))
            return (Span){line.bytes, at};
    return line;
}

/* A label cannot be a title if it says no more than its name, with a colon after a vague one. A
 * comment is a label only if it names a board and says no more. */
static void read_label(Line *line, Span text)
{
    const Label label = label_read(text);
    const bool is_marked = text_has_any(text, ":：");
    const bool is_name = (label.role >= ROLE_BOARD || label.is_vague) && label.other_words == 0;
    if (line->kind != LINE_WORDS && !(is_name && is_words(text, tally_of(text))))
        return;
    line->role = label.role;
    line->is_sure =
        label.role == ROLE_CASE ? is_name || is_marked : is_name && (!label.is_vague || is_marked);
}

/* Whether the line is data although it has words: a label in front of a short row or of a goal's
 * name, or a line of a list. */
static bool reads_as_data(Role role, Span data)
{
    const Tally after = tally_of(data);
    return (after.cells > 1 &&
            ((after.cells + 1 >= after.words && !after.has_prose) || text_contains(data, "["))) ||
           (role == ROLE_GOAL && goal_parse(data, &(Goal){0}, NULL) == HW_OK) ||
           entry_from_line(data, NULL, &(Entry){0});
}

Line line_read(Span whole)
{
    Line line = {.whole = whole, .text = line_without_comment(whole), .kind = LINE_DATA};
    line.comment = text_from(whole, line.text.bytes + line.text.length);
    const size_t mark = line.comment.length == 0 ? 0 : 1 + (line.comment.bytes[0] == '/');
    line.comment = text_from(line.comment, line.comment.bytes + mark);
    Tally tally = tally_of(line.text);
    if (tally.words == 0 || text_has_only(line.text, RULING)) {
        line.kind =
            mark > 0 || text_has_any(line.text, "[](){}+-=|─━═") ? LINE_COMMENT : LINE_EMPTY;
        read_label(&line, line.comment);
        return line;
    }
    if (text_names_its_type(line.text))
        return line;
    Span data = line.text;
    const Role role = label_take(&data);
    if (is_words(line.text, tally) && !reads_as_data(role, data)) {
        const bool is_remark = role != ROLE_NONE && role < ROLE_START &&
                               text_contains(line.text, ":") && word_next(&data, &(Word){0});
        line.kind = is_remark ? LINE_REMARK : LINE_WORDS;
        if (!is_remark)
            read_label(&line, line.text);
        return line;
    }
    /* With a second label the line holds a start and its goal, and the parser tells which. */
    Span second = data;
    if (role != ROLE_NONE && label_take_until_next(&second).length == data.length) {
        line.role = role;
        line.is_sure = true;
        line.label = span_trim(text_before(line.text, data.bytes));
        line.label.length -= line.label.bytes[line.label.length - 1] == ':';
        line.text = text_from(data, span_trim(data).bytes);
        tally = tally_of(data);
    }
    line.words = tally.words;
    line.cells = tally.cells;
    line.is_row = is_row(line.text, tally);
    if (line.is_row && line.role == ROLE_NONE && mark > 0 &&
        puzzle_parse(line.text, &(Puzzle){0}, NULL, NULL) != HW_OK)
        read_label(&line, line.comment);
    return line;
}
