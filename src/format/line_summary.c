#include "format/line_summary.h"

#include "puzzles/notation.h"

#include <limits.h>
#include <string.h>

static bool consists_of(Span text, const char *bytes)
{
    for (size_t i = 0; i < text.length; i++)
        if (!strchr(bytes, text.bytes[i]))
            return false;
    return true;
}

static void summarise_spelling(Span word, LineSummary *summary)
{
    bool seen[10] = {false};
    size_t different_digits = 0;
    size_t letters = 0;
    for (size_t i = 0; i < word.length; i++) {
        const char byte = word.bytes[i];
        letters += (letter_index(byte) >= 0 && byte != 'x' && byte != 'X') || (byte & 0x80);
        if (byte_is_digit(byte) && !seen[byte - '0']) {
            seen[byte - '0'] = true;
            different_digits++;
        }
    }
    const bool is_date = word.length >= 10 && word.bytes[4] == '-' && word.bytes[7] == '-';
    summary->has_board = summary->has_board || (different_digits >= 5 && !is_date);
    summary->has_prose = summary->has_prose || (letters >= 3 && !word_is_notation(word));
    summary->lettered += letters > 0 && different_digits == 0;
}

/* As the word would be without an input method's own letters and digits. */
static Span plain_spelling(Span word, ShortText *room)
{
    size_t length = 0;
    for (Span rest = word; rest.length > 0;) {
        const char plain = character_in_ascii(utf8_next(&rest));
        if (!plain || length == sizeof room->text)
            return word;
        room->text[length++] = plain;
    }
    return (Span){room->text, length};
}

/* Such as 1X3, 12B or 1-5-2. */
static bool is_row_in_one_word(Span word)
{
    size_t dashes = 0;
    size_t others = 0;
    for (size_t i = 0; i < word.length; i++) {
        dashes += word.bytes[i] == '-';
        others += !consists_of((Span){word.bytes + i, 1}, "0123456789xX_.-");
    }
    return others <= (word.length > 2) && word.length <= 5 + 3 * dashes && dashes < 5;
}

static bool is_ruling(Span text)
{
    enum { FIRST_BOX_LINE = 0x2500, LAST_BOX_LINE = 0x257F };
    for (Span rest = text; rest.length > 0;) {
        const Span lead = {rest.bytes, 1};
        const uint32_t character = utf8_next(&rest);
        if (!consists_of(lead, "[]()+-=| \t") &&
            (character < FIRST_BOX_LINE || character > LAST_BOX_LINE))
            return false;
    }
    return text.length > 0;
}

/* Such as n = 3. */
static bool sets_a_number(Span text)
{
    Span name;
    Span value;
    uint64_t number;
    return span_split(text, '=', &name, &value) && name.length > 0 &&
           letter_index(name.bytes[0]) >= 0 && span_to_number(value, 999, &number);
}

LineSummary line_summary(Span line)
{
    LineSummary summary = {.smallest = UINT_MAX};
    const Span trimmed = span_trim(line);
    summary.is_ruling = is_ruling(trimmed);
    summary.has_prose = sets_a_number(trimmed);
    for (Word word; word_next(&line, &word); summary.words++) {
        ShortText room;
        word.text = plain_spelling(word.text, &room);
        unsigned value;
        if (word.text.length <= 2 && cell_read(word.text, &value)) {
            summary.cells++;
            summary.blanks += value == EMPTY && word.text.length == 1;
            summary.smallest = value < summary.smallest ? value : summary.smallest;
            summary.largest = value > summary.largest ? value : summary.largest;
        }
        summary.named_cells += word_is_notation(word.text);
        summary.is_short_run = summary.words == 0 && is_row_in_one_word(word.text);
        summarise_spelling(word.text, &summary);
    }
    return summary;
}

/* What a spreadsheet leaves in a cell that it could not work out must not pass for a comment. */
static bool is_spreadsheet_error(Span text)
{
    static const char *const ERRORS[] = {"#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"};
    for (size_t i = 0; i < COUNT_OF(ERRORS); i++)
        if (text.length >= strlen(ERRORS[i]) &&
            memcmp(text.bytes, ERRORS[i], strlen(ERRORS[i])) == 0)
            return true;
    return false;
}

/* "Case #1: 12X453786" and "Puzzle #1",12X453786 have words before the # and a board after it. */
static bool is_numbered_label(Span line, size_t mark)
{
    if (mark + 1 == line.length || !byte_is_digit(line.bytes[mark + 1]))
        return false;
    const LineSummary before = line_summary((Span){line.bytes, mark});
    const LineSummary rest = line_summary((Span){line.bytes + mark, line.length - mark});
    return line_is_title(&before) && (rest.has_board || rest.cells >= 4 || rest.named_cells >= 4);
}

Span line_without_comment(Span line)
{
    const char *mark = line.length > 0 ? memchr(line.bytes, '#', line.length) : NULL;
    if (!mark)
        return line;
    const size_t length = (size_t)(mark - line.bytes);
    return is_spreadsheet_error((Span){mark, line.length - length}) ||
                   is_numbered_label(line, length)
               ? line
               : (Span){line.bytes, length};
}

Span line_comment(Span line)
{
    const size_t kept = line_without_comment(line).length;
    return kept < line.length ? (Span){line.bytes + kept + 1, line.length - kept - 1} : span_of("");
}

bool line_is_title(const LineSummary *summary)
{
    const bool has_cells = summary->cells >= 7 || (summary->cells >= 3 && summary->blanks > 0);
    const bool like_a_row = summary->cells >= 2 && summary->cells + 1 >= summary->words;
    if (summary->has_board || summary->named_cells >= 3 || has_cells || like_a_row)
        return false;
    return summary->has_prose || (summary->words > 0 && summary->lettered == summary->words);
}
