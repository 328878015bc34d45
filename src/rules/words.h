/* Cutting text into words, and reading the words that any notation may have: sizes, numbers and
 * directions. People separate cells and rows in many ways, so each word records what kind of gap
 * stood before it, and the puzzle that reads the words decides what the gaps mean. */
#ifndef HALFWAY_RULES_WORDS_H
#define HALFWAY_RULES_WORDS_H

#include "rules/rules.h"

/* Cells can be run together, as in 12X453786, only while each has one digit. A number beside words
 * is taken for such a run if it is longer than a year. */
enum { MAX_COMPACT_CELLS = 10, YEAR_DIGITS = 4 };

/* With those of input methods, so that a board typed in them is refused, and is no title. */
#define ANY_DIGIT "0123456789０１２３４５６７８９٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹०१२३४५६७८९০১২৩৪৫৬৭৮৯๐๑๒๓๔๕๖๗๘๙"

#define ANY_LETTER "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* Weakest first. A gap of several separators counts as its strongest. */
typedef enum {
    GAP_CELL,      /* commas, spaces, tabs, quotes, brackets */
    GAP_SEMICOLON, /* between cells, though some people end rows with it */
    GAP_ROW,       /* a slash, a bar, or the turn from one inner list to the next */
    GAP_LINE,
    GAP_COLON, /* or an arrow */
} Gap;

typedef struct {
    Span text;
    Gap gap;     /* before it */
    Span before; /* the separators that make that gap */
} Word;

/* A run of borrowed words. The gap before the first means nothing. */
typedef struct {
    const Word *at;
    size_t count;
} Words;

typedef struct {
    size_t width;
    size_t height;
} BoardSize;

/* Takes the next word off `rest`. At the end it returns false, with the trailing gap in `word`. */
bool word_next(Span *rest, Word *word);

/* Whether two texts have two words in common. Two boards do; two parts of one board do not, even
 * with a slip. */
bool texts_overlap(Span first, Span second);

/* Whether a list has an empty item there: '', " ", [], or nothing between two delimiters. */
bool separator_has_empty_cell(Span separator);

/* Cuts up to `most` words into `storage`. */
Words words_of(Span text, Word *storage, size_t most);

/* Whether they are the same, in either case. */
bool words_are_alike(Span first, Span second);

static inline bool word_is(Span text, const char *name)
{
    return words_are_alike(text, span_of(name));
}

/* Two letters in a row, of any script, which no cell has. */
bool word_is_prose(Span word);

/* Takes a direction off a word: a letter, or the whole of "up". On failure it takes the one
 * character that is no move. */
bool direction_next(Span *rest, Direction *direction);

/* A text that is one or two numbers from 1, as a count, a size or a square is. */
typedef struct {
    size_t count; /* 0 for any other text */
    uint64_t first, last;
} Numbers;

Numbers numbers_of(Span text);
bool numbers_are_sides(Numbers numbers, size_t width, size_t height); /* in either order */

/* WIDTHxHEIGHT, whether or not such a board can be played. */
bool shape_read(Span text, BoardSize *shape);

/* A number, or EMPTY for the usual ways to write an empty cell, and those of programs. */
bool cell_read(Span text, unsigned *value);

static inline bool word_is_blank(Span word)
{
    unsigned value;
    return cell_read(word, &value) && value == EMPTY;
}

/* A `set` is its characters, in UTF-8. */
bool character_is_in(uint32_t character, const char *set);
bool text_has_any(Span text, const char *set);
bool text_has_only(Span text, const char *set);
bool text_contains(Span text, const char *part);

/* The start of any text, safe to print in a message. */
ShortText word_quoted(Span text);

/* The text before and from a place in it. */
static inline Span text_before(Span text, const char *place)
{
    return (Span){text.bytes, (size_t)(place - text.bytes)};
}

static inline Span text_from(Span text, const char *place)
{
    return (Span){place, text.length - (size_t)(place - text.bytes)};
}

static inline Words words_before(Words words, size_t index)
{
    return (Words){words.at, index};
}

static inline Words words_from(Words words, size_t index)
{
    return (Words){words.at + index, words.count - index};
}

static inline bool byte_is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static inline bool byte_is_blank(char byte)
{
    return byte == 'X' || byte == 'x' || byte == '_' || byte == '.';
}

/* Takes up to `most` digits off the front. */
static inline Span span_take_digits(Span *rest, size_t most)
{
    Span digits = {rest->bytes, 0};
    while (digits.length < min_size(rest->length, most) &&
           byte_is_digit(rest->bytes[digits.length]))
        digits.length++;
    if (digits.length > 0)
        *rest = text_from(*rest, rest->bytes + digits.length);
    return digits;
}

/* From 0 for a or A; -1 if it is no letter. Unlike <ctype.h>, this ignores the locale. */
static inline int letter_index(char byte)
{
    if (byte >= 'a' && byte <= 'z')
        return byte - 'a';
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' : -1;
}

#endif
