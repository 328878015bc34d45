/* The one table of options. Parsing, --help, the manual page and completions all read it. */
#ifndef HALFWAY_CLI_OPTIONS_H
#define HALFWAY_CLI_OPTIONS_H

#include "base/buffer.h"

/* In the order in which help lists them. */
typedef enum {
    OPTION_FILE,
    OPTION_DAILY,
    OPTION_MOVES,
    OPTION_CANONICAL,
    OPTION_CHECK,
    OPTION_DISTANCE,
    OPTION_GOAL,
    OPTION_SEED,
    OPTION_NUMBER,
    OPTION_FORMAT,
    OPTION_TRICKY,
    OPTION_JSON,
    OPTION_STEPS,
    OPTION_QUICK,
    OPTION_ALL,
    OPTION_LIMIT,
    OPTION_LIST,
    OPTION_PAGE,
    OPTION_NO_ANSWERS,
    OPTION_EXPORT_FORMAT, /* shares its name with OPTION_FORMAT; the command tells which is meant */
    OPTION_OUTPUT,
    OPTION_FORCE,
    OPTION_STEP,
    OPTION_VIEW,
    OPTION_SCALE,
    OPTION_PAUSED,
    OPTION_ALGORITHM,
    OPTION_TURNS,
    OPTION_MAX_MOVES,
    OPTION_MAX_MEMORY,
    OPTION_TIMEOUT,
    OPTION_THEME,
    OPTION_ASCII,
    OPTION_NO_MOUSE,
    OPTION_NO_ANIMATION,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} OptionId;

typedef uint64_t OptionSet;

#define OPTION_BIT(id) ((OptionSet)1 << (id))
#define OPTION_RANGE(first, last) (OPTION_BIT((last) + 1) - OPTION_BIT(first))
#define DEAL_OPTIONS OPTION_RANGE(OPTION_DISTANCE, OPTION_SEED)
#define SEARCH_OPTIONS OPTION_RANGE(OPTION_ALGORITHM, OPTION_TIMEOUT)
#define SCREEN_OPTIONS OPTION_RANGE(OPTION_THEME, OPTION_NO_ANIMATION)

/* Lists the words that an argument may be, from index 0; past the last it gives empty text. */
typedef ShortText (*Choices)(size_t index);

typedef struct {
    const char *name;     /* without its dashes */
    const char *argument; /* as help names it; NULL for a switch */
    const char *help;
    Choices choices; /* may be NULL */
    char letter;     /* of the short form; 0 for none */
    bool names_file;
    bool takes_list;   /* the operands after it are further arguments */
    bool takes_words;  /* the operands after it go on with its argument, as if they were quoted */
    bool takes_commas; /* its argument may be several choices, apart by commas */
} Option;

extern const Option OPTIONS[OPTION_COUNT];

/* An option as the command with that set of options takes it. */
Option option_among(OptionId id, OptionSet set);

/* Its help, and then its choices. */
void option_describe(const Option *option, Buffer *out);

/* "smaller, layer or state" */
void choices_print(Choices choices, Buffer *out);

#endif
