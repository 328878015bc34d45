#include "rules/words.h"

#include <stdio.h>
#include <string.h>

/* With those that word processors and input methods put in their place, and the Ctrl-Z with which
 * old Windows programs end a file. */
static const char *const SEPARATORS[] = {
    [GAP_CELL] = (" ,\t\"'`[](){}<>\v\f\x1A、，‘’‚‛“”„‟\u00A0\u2000\u2001\u2002\u2003\u2004\u2005"
                  "\u2006\u2007\u2008\u2009\u200A\u200B\u202F\u2060\u3000\uFEFF"),
    [GAP_SEMICOLON] = ";；",
    [GAP_ROW] = "/|│┃║",
    [GAP_LINE] = "\n\r",
    [GAP_COLON] = ":：→",
};

bool character_is_in(uint32_t character, const char *set)
{
    if (character < 0x80)
        return character != 0 && strchr(set, (int)character);
    char bytes[UTF8_MAX_BYTES + 1] = {0};
    utf8_encode(character, bytes);
    return strstr(set, bytes) != NULL;
}

/* -> is a colon, and ="012345678" is how a spreadsheet is made to keep a leading 0. */
static bool take_separator(Span *rest, Gap *gap)
{
    Span after = *rest;
    uint32_t character = utf8_next(&after);
    if (after.length > 0 && character == '-' && after.bytes[0] == '>') {
        utf8_next(&after);
        character = ':';
    } else if (after.length > 0 && character == '=' && after.bytes[0] == '"') {
        character = ' ';
    }
    for (*gap = GAP_CELL; *gap <= GAP_COLON; ++*gap) {
        if (character_is_in(character, SEPARATORS[*gap])) {
            *rest = after;
            return true;
        }
    }
    return false;
}

bool word_next(Span *rest, Word *word)
{
    const Span whole = *rest;
    bool has_closed = false;
    Gap gap;
    *word = (Word){whole, GAP_CELL, whole};
    if (whole.length == 0)
        return false;
    for (const char *at = rest->bytes;
         rest->length > 0 && !byte_is_digit(*at) && take_separator(rest, &gap); at = rest->bytes) {
        gap = has_closed && strchr("[({<", *at) ? GAP_ROW : gap;
        word->gap = gap > word->gap ? gap : word->gap;
        has_closed = has_closed || *at == ']' || *at == ')' || *at == '}' || *at == '>';
    }
    word->before = text_before(whole, rest->bytes);
    const Span from_word = *rest;
    const Span digits = span_take_digits(rest, SIZE_MAX);
    const Span from_tail = *rest;
    for (Span after = *rest; after.length > 0 && !take_separator(&after, &gap); *rest = after)
        if (span_take_digits(&after, SIZE_MAX).length == 0)
            utf8_next(&after);
    /* Data tools write 7 as 7.0, which as tiles run together would have two blanks. */
    const bool is_decimal = digits.length > 0 && span_is(text_before(from_tail, rest->bytes), ".0");
    word->text = is_decimal ? digits : text_before(from_word, rest->bytes);
    return word->text.length > 0;
}

bool separator_has_empty_cell(Span separator)
{
    static const char *const SPELLINGS[] = {"''", "\"\"", "' '", "\" \"", "[]", "[ ]"};
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++)
        if (text_contains(separator, SPELLINGS[i]) && text_contains(separator, ","))
            return true;
    size_t delimiters = 0;
    for (size_t i = 0; i < separator.length; i++)
        delimiters += separator.bytes[i] == ',' || separator.bytes[i] == ';';
    return delimiters > 1 || text_contains(separator, "\t\t");
}

Words words_of(Span text, Word *storage, size_t most)
{
    Words words = {storage, 0};
    while (words.count < most && word_next(&text, &storage[words.count]))
        words.count++;
    return words;
}

bool texts_overlap(Span first, Span second)
{
    Word storage[MAX_CELLS];
    const Words others = words_of(second, storage, COUNT_OF(storage));
    size_t shared = 0;
    for (Word word; shared < 2 && word_next(&first, &word);)
        for (size_t i = 0; i < others.count; i++)
            shared += words_are_alike(word.text, others.at[i].text);
    return shared >= 2;
}

bool words_are_alike(Span first, Span second)
{
    for (size_t i = 0; i < first.length && first.length == second.length; i++)
        if (first.bytes[i] != second.bytes[i] &&
            (letter_index(first.bytes[i]) < 0 ||
             letter_index(first.bytes[i]) != letter_index(second.bytes[i])))
            return false;
    return first.length == second.length;
}

bool word_is_prose(Span word)
{
    size_t in_a_row = 0;
    for (Span rest = word; in_a_row < 2 && rest.length > 0;) {
        const char first = rest.bytes[0];
        const bool is_letter = first & 0x80 || (letter_index(first) >= 0 && !byte_is_blank(first));
        in_a_row = !character_is_in(utf8_next(&rest), ANY_DIGIT) && is_letter ? in_a_row + 1 : 0;
    }
    return in_a_row == 2 && word.bytes[0] != '#' && !word_is_blank(word);
}

bool direction_next(Span *rest, Direction *direction)
{
    const Span word = *rest;
    utf8_next(rest);
    for (*direction = DOWN; *direction < DIRECTION_COUNT; ++*direction) {
        const char *name = direction_name(*direction);
        if (word_is(word, name))
            *rest = (Span){word.bytes + word.length, 0};
        if (letter_index(word.bytes[0]) == letter_index(name[0]))
            return true;
    }
    return false;
}

bool shape_read(Span text, BoardSize *shape)
{
    uint64_t width;
    uint64_t height;
    if (!span_to_number(span_take_digits(&text, SIZE_MAX), 99, &width) || text.length == 0)
        return false;
    const uint32_t times = utf8_next(&text);
    if ((times != 'x' && times != 'X' && times != 0xD7) || !span_to_number(text, 99, &height))
        return false;
    *shape = (BoardSize){(size_t)width, (size_t)height};
    return true;
}

Numbers numbers_of(Span text)
{
    enum { LARGEST = 999999 };
    Word storage[3];
    const Words words = words_of(text, storage, COUNT_OF(storage));
    BoardSize size;
    if (words.count == 1 && shape_read(storage[0].text, &size))
        return (Numbers){2, size.width, size.height};
    Numbers numbers = {words.count, 0, 0};
    const bool are_numbers = words.count > 0 && words.count < 3 &&
                             (words.count == 2 || storage[0].text.bytes[0] != '0') &&
                             span_to_number(storage[0].text, LARGEST, &numbers.first) &&
                             span_to_number(storage[words.count - 1].text, LARGEST, &numbers.last);
    return are_numbers && numbers.first > 0 && numbers.last > 0 ? numbers : (Numbers){0};
}

bool numbers_are_sides(Numbers numbers, size_t width, size_t height)
{
    return (numbers.first == width && numbers.last == height) ||
           (numbers.first == height && numbers.last == width);
}

bool text_has_any(Span text, const char *set)
{
    while (text.length > 0)
        if (character_is_in(utf8_next(&text), set))
            return true;
    return false;
}

bool text_has_only(Span text, const char *set)
{
    while (text.length > 0)
        if (!character_is_in(utf8_next(&text), set))
            return false;
    return true;
}

bool text_contains(Span text, const char *part)
{
    const size_t length = strlen(part);
    for (size_t at = 0; at + length <= text.length; at++)
        if (text.bytes[at] == *part && memcmp(text.bytes + at, part, length) == 0)
            return true;
    return false;
}

bool cell_read(Span text, unsigned *value)
{
    enum { MAX_NUMBER = 999 };
    uint64_t number = EMPTY;
    const bool is_read = span_to_number(text, MAX_NUMBER, &number) ||
                         (text.length == 1 && byte_is_blank(text.bytes[0])) ||
                         span_is(text, "-1") || span_is(text, "−1") || word_is(text, "None");
    *value = (unsigned)number;
    return is_read;
}

ShortText word_quoted(Span text)
{
    enum { SHOWN = 24 };
    char visible[2 * SHOWN];
    text_make_visible(text, visible, sizeof visible);
    size_t length = min_size(strlen(visible), SHOWN);
    while ((visible[length] & 0xC0) == 0x80)
        length--;
    ShortText quoted;
    snprintf(quoted.text, sizeof quoted.text, "'%.*s%s'", (int)min_size(length, SHOWN), visible,
             visible[length] ? "..." : "");
    return quoted;
}
