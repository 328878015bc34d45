/* A lesson as it is written: pages of a few sentences and one live thing. See docs/teaching.md. */
#ifndef HALFWAY_LESSON_LESSON_H
#define HALFWAY_LESSON_LESSON_H

#include "judge/mistakes.h"
#include "search/search_set.h"

enum { MAX_LESSON_BYTES = 256 * 1024, MAX_PAGES = 200, MAX_BARS = 6 };

/* The views of a search come first, in the order of View. */
typedef enum {
    LIVE_MAP,
    LIVE_LAYERS,
    LIVE_QUEUE,
    LIVE_TREE,
    LIVE_HEAT,
    LIVE_RACE,
    LIVE_BOARD,
    LIVE_REPLAY,
    LIVE_BOARDS,
    LIVE_BARS,
    LIVE_INVERSIONS,
    LIVE_RANK,
    LIVE_RENAMED,
    LIVE_TRIAL,
    LIVE_COUNT,
} Live;

typedef enum {
    ASK_NOTHING,
    ASK_NEXT_SIDE,
    ASK_LAYER_SIZE,
    ASK_SOLVABLE,
    ASK_CANONICAL,
    ASK_WITHIN,
    ASK_RANK,
    ASK_LOWER_BOUND,
    ASK_COUNT
} Ask;

/* A moment, named so that it means the same on any puzzle. */
typedef struct {
    enum { MARK_STEP, MARK_LAYER, MARK_TOUCH, MARK_END } kind;
    size_t number;
} Mark;

/* How a puzzle that is called out may differ from the page's own. */
enum { ANY_SIZE = 1 << 0, ANY_KIND = 1 << 1, ANY_PARITY = 1 << 2 };

/* Its spans lie in the lesson's source. */
typedef struct {
    Span title;
    Span body; /* every line below the title, directives too */
    unsigned long line;
    Puzzle puzzle;
    unsigned freedoms;
    Live live;
    Ask ask;
    SearchOptions search;
    AlgorithmList algorithm_list;
    bool rescaled;
    Mark from, to;  /* what the clicker goes through */
    bool plays;     /* one click plays all of that, and does not step */
    unsigned moves; /* that the clicker makes on a board */
    Approach approach;
    bool has_earlier_case;
    Puzzle earlier_case;
} Page;

typedef struct {
    Buffer source;
    Span title;
    Span summary;
    Page *pages;
    size_t page_count, page_capacity;
} Lesson;

/* Copies the text. The error has the line; on failure there is nothing to free. */
MUST_USE hw_status lesson_parse(Span text, Lesson *lesson, hw_error *error);
void lesson_free(Lesson *lesson);

/* Whether a page still holds with another puzzle, and if not, why. */
MUST_USE hw_status page_accepts(const Page *page, const Puzzle *puzzle, hw_error *error);

/* Another page that works on the start of a question's page, and so may give its answer away on
 * paper, where all pages lie open. NULL if there is none, or the page asks nothing. */
const Page *lesson_find_giveaway(const Lesson *lesson, const Page *question);

/* The moves that "within" means: the page's limit, or else that of Solitaire's judge. */
unsigned page_move_limit(const Page *page);

static inline bool live_is_search(Live live)
{
    return live <= LIVE_RACE;
}

/* Only these have the record of one search, in which a Mark can be found. */
static inline bool live_has_moments(Live live)
{
    return live < LIVE_RACE;
}

/* What a line of a lesson is. `*rest` is the line without its marker. */
typedef enum {
    LINE_EMPTY,
    LINE_COMMENT,
    LINE_LESSON_TITLE,
    LINE_PAGE_TITLE,
    LINE_DIRECTIVE,
    LINE_TEXT
} LineKind;
LineKind line_classify(Span line, Span *rest);

size_t mark_step(Mark mark, const Record *record);

#endif
