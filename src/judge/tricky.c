/* The tricky cases. Which cases expose a mistake depends on the order of moves, so some mistakes
 * need several. The order of the list matters too, for tables that are not cleared. */
#include "judge/judge.h"
#include "puzzles/notation.h"

static const char *const EIGHT_II[] = {
    "12X453786:12345678X", "564178X23:564178X23", /* no moves, and still an empty line */
    "537X24816:2X7356841",                        /* a meeting that the backward side finds */
    "136X52478:1234567X8", "28136754X:78163X254", /* the first parent on the backward side */
    "3672X4185:4238167X5", "5631X4827:36X457182",
    "7245X6831:X12345678", "1235874X6:12345678X", /* shorter off the edge */
    "64785X321:12345678X",                        /* the longest there is */
};

static const char *const EIGHT[] = {
    "12X453786", "1235874X6", /* shorter off the edge */
    "1X3724586", "12345678X", /* no moves */
    "21345678X",              /* unsolvable */
    "7245X6831", "64785X321", /* the longest there is */
};

static const char *const SOLITAIRE[] = {
    "a1,h1,a8,h8:h8,a8,h1,a1",                            /* the same position, in another order */
    "a1,h1,h7,a8:e4,d4,d5,e5",                            /* far, but one move from the last goal */
    "b2,a1,b1,a2:b2,c1,a2,b1",                            /* a single jump */
    "b4,b7,e3,e4:c6,a4,b4,a6",                            /* 9 moves, or 8 with a double jump */
    "a2,b2,c2,h7:h8,c2,h1,g2", "a7,c7,d2,h3:g6,d7,d3,f7", /* 9 moves, or fewer off the edge */
    "b3,b4,f8,g6:h7,a2,b8,a3", "a1,a2,b7,f7:e7,a3,d6,b6", /* 8 moves, but the first touch can make
                                                             it 9 */
    "a6,d4,g4,h1:h3,a8,h1,a6", "a2,a4,c1,g8:f8,c3,b4,e4", "a3,d4,f4,f5:e5,a3,c2,b1",
};

static const struct {
    const char *const *cases;
    size_t count;
} LISTS[] = {
    [PROBLEM_EIGHT_II] = {EIGHT_II, COUNT_OF(EIGHT_II)},
    [PROBLEM_EIGHT] = {EIGHT, COUNT_OF(EIGHT)},
    [PROBLEM_SOLITAIRE] = {SOLITAIRE, COUNT_OF(SOLITAIRE)},
};

size_t tricky_count(Problem problem)
{
    return LISTS[problem].count;
}

Puzzle tricky_puzzle(Problem problem, size_t index)
{
    const Span text = span_of(LISTS[problem].cases[index]);
    Puzzle puzzle;
    if (puzzle_parse(text, &puzzle, NULL, NULL) == HW_OK)
        pieces_label_as_written(text, &puzzle);
    return puzzle;
}

void tricky_write(const JudgeFormat *format, Buffer *out)
{
    const size_t count = tricky_count(format->problem);
    if (format->counted)
        buffer_printf(out, "%zu\n", count);
    for (size_t index = 0; index < count; index++) {
        const Puzzle puzzle = tricky_puzzle(format->problem, index);
        judge_put_case(format, &puzzle, out);
    }
}

hw_status tricky_write_lines(const Rules *rules, Buffer *out, hw_error *error)
{
    for (const JudgeFormat *format = JUDGE_FORMATS; format < JUDGE_FORMATS + JUDGE_FORMAT_COUNT;
         format++) {
        const Rules judged = judge_rules(format);
        if (!rules_equal(rules, &judged))
            continue;
        for (size_t index = 0; index < tricky_count(format->problem); index++) {
            const Puzzle puzzle = tricky_puzzle(format->problem, index);
            buffer_printf(out, "%s\n", puzzle_text(&puzzle).text);
        }
        return HW_OK;
    }
    return error_set(error, HW_BAD_INPUT,
                     "--tricky has cases for eight and solitaire, which the judges ask");
}
