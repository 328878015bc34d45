/* The searches that a page's figures come from, each run when first asked for. */
#ifndef HALFWAY_LESSON_FACTS_H
#define HALFWAY_LESSON_FACTS_H

#include "lesson/lesson.h"
#include "search/solutions.h"

typedef struct {
    const Page *page;
    Puzzle puzzle;
    bool on_paper; /* for a handout, where nothing moves and no key can be pressed */
    Search *searches[ALGORITHM_COUNT];
    Search *shown;
    Solutions *solutions;
    uint64_t count_cost; /* in expansions */
    bool counted;
    Trial trial;
    bool tried;
    bool waiting;   /* something that was asked for is not ready: work, and ask again */
    hw_error error; /* why something cannot be had, if its status is not HW_OK */
} Facts;

void facts_free(Facts *facts);

/* Does about `budget` expansions' worth of what is being waited for. */
void facts_work(Facts *facts, size_t budget);

/* Each returns NULL, with `waiting` or `error` set, if it has no answer. */
const Search *facts_search(Facts *facts, Algorithm algorithm); /* within the page's limits */
const Search *facts_shown(Facts *facts);                       /* the page's own, with its record */
const Path *facts_answer(Facts *facts); /* the canonical one, whatever its length */
const Solutions *facts_solutions(Facts *facts);
const Trial *facts_trial(Facts *facts);

/* Keeps the first reason. */
void facts_fail(Facts *facts, const char *reason);

#endif
