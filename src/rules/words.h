/* Cutting text into words, and noting what kind of gap stands before each. */
#ifndef HALFWAY_RULES_WORDS_H
#define HALFWAY_RULES_WORDS_H

#include "rules/rules.h"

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
    Gap gap; /* before it */
} Word;

/* A run of borrowed words. The gap before the first means nothing. */
typedef struct {
    const Word *at;
    size_t count;
} Words;

/* Takes the next word off `rest`. At the end it returns false, with the trailing gap in `word`. */
bool word_next(Span *rest, Word *word);

/* Whether the text is `name`, a word of lower-case letters, in either case. */
bool word_is(Span text, const char *name);

/* Takes a sliding move off a word: a letter, or the whole of "up". On failure it takes the one
 * character that is no move. */
bool direction_next(Span *rest, Direction *direction);

/* The character itself, or the one that a full-width form or another script's digit stands for; 0
 * if there is none. */
char character_in_ascii(uint32_t character);

/* The start of any text, safe to print in a message. */
ShortText word_quoted(Span text);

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

/* From 0 for a or A; -1 if it is no letter. Unlike <ctype.h>, this ignores the locale. */
static inline int letter_index(char byte)
{
    if (byte >= 'a' && byte <= 'z')
        return byte - 'a';
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' : -1;
}

#endif
