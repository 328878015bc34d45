#include "judge/lines.h"

#include "judge/verdict.h"

void lines_put_answer(const Rules *rules, const Path *path, Buffer *out)
{
    if (path) {
        buffer_printf(out, "%zu%s", path->length, path->length > 0 ? " " : "");
        path_print(rules, path, 0, path->length, out);
    }
    buffer_put(out, path ? "\n" : "unsolvable\n");
}

/* Splits a line into its length and its moves; false if it does not begin with a length. */
static bool read_length(Span line, unsigned *length, Span *moves)
{
    Span word;
    uint64_t number = ANY_LENGTH;
    if (!span_next_word(&line, &word) || !(span_is(word, "-1") || word_is(word, "unsolvable") ||
                                           span_to_number(word, ANY_LENGTH - 1, &number)))
        return false;
    *length = (unsigned)number;
    *moves = span_trim(line);
    return true;
}

static Mark mark_moves(const KnownCase *asked, Span text, Buffer *fault)
{
    MoveString moves = {0};
    hw_error error;
    Mark mark = MARK_WRONG;
    if (moves_parse(text, &asked->puzzle, &moves, &error) != HW_OK) {
        fault->failed |= error.status == HW_NO_MEMORY;
        buffer_printf(fault, "wrong format: %s is not a string of moves", word_quoted(text).text);
        mark = MARK_MISPRINTED;
    } else if (!moves_arrive(&asked->puzzle, &moves)) {
        verdict_explain(&asked->puzzle, span_of(""), &moves, &(Path){0}, fault);
    } else if (moves.written > asked->distance) {
        buffer_printf(fault, "longer by %zu: %zu moves where the shortest has %u",
                      moves.written - asked->distance, moves.written, asked->distance);
    } else {
        mark = MARK_RIGHT;
    }
    path_free(&moves.legal);
    return mark;
}

static Mark mark_answer(const KnownCase *asked, unsigned length, Span moves, Buffer *fault)
{
    if (asked->distance == ANY_LENGTH) {
        if (length == ANY_LENGTH)
            return MARK_RIGHT;
        buffer_put(fault, "this one is unsolvable: ");
        puzzle_explain_unsolvable(&asked->puzzle, fault);
        return MARK_WRONG;
    }
    if (length == ANY_LENGTH) {
        buffer_printf(fault, "unsolvable, but it takes %u move%s", asked->distance,
                      plural(asked->distance));
        return MARK_WRONG;
    }
    const Mark mark = moves.length > 0 ? mark_moves(asked, moves, fault) : MARK_RIGHT;
    if (mark != MARK_RIGHT || length == asked->distance)
        return mark;
    buffer_printf(fault, "wrong length: it says %u, and the shortest is %u", length,
                  asked->distance);
    return MARK_WRONG;
}

/* Takes lines up to the next that begins with a length, and notes the first other one. */
static bool take_answer(Span *rest, CaseMark *mark, Span *moves, Span *stray)
{
    for (Span line; span_next_line(rest, &line);) {
        if (read_length(line, &mark->length, moves))
            return true;
        if (stray->length == 0)
            *stray = span_trim(line);
    }
    return false;
}

bool lines_mark_each(const KnownCase *cases, size_t count, Span output, CaseMark *marks)
{
    Buffer fault = {0};
    for (size_t i = 0; i < count; i++) {
        CaseMark *mark = &marks[i];
        Span moves = span_of("");
        Span stray = span_of("");
        Mark value = MARK_MISSING;
        *mark = (CaseMark){0};
        buffer_truncate(&fault, 0);
        mark->has_length = take_answer(&output, mark, &moves, &stray);
        if (i + 1 == count && stray.length == 0)
            stray = span_trim(output);
        if (mark->has_length)
            value = mark_answer(&cases[i], mark->length, moves, &fault);
        else
            buffer_put(&fault, "no answer");
        if (value == MARK_MISSING && stray.length > 0)
            buffer_printf(&fault, "; %s does not begin with a length", word_quoted(stray).text);
        if (value == MARK_RIGHT && stray.length > 0) {
            buffer_printf(&fault, "stray output: %s", word_quoted(stray).text);
            value = MARK_STRAY;
        }
        case_mark_set(mark, value, moves, &fault);
    }
    const bool had_memory = !fault.failed;
    buffer_free(&fault);
    return had_memory;
}

hw_status lines_mark(const KnownCase *cases, size_t count, Span output, size_t *passed,
                     Buffer *report, hw_error *error)
{
    CaseMark *marks = memory_alloc(NULL, count, sizeof *marks);
    const bool marked = marks && lines_mark_each(cases, count, output, marks);
    const KnownCase *shortest = NULL;
    *passed = 0;
    for (size_t i = 0; marked && i < count; i++) {
        *passed += marks[i].mark == MARK_RIGHT;
        if (marks[i].mark == MARK_RIGHT || !report)
            continue;
        buffer_printf(report, "Case %zu: %s\n", i + 1, marks[i].fault);
        if (!shortest || cases[i].distance < shortest->distance)
            shortest = &cases[i];
    }
    memory_free(NULL, marks);
    if (report)
        buffer_printf(report, "%s%s of %s case%s passed.\n", shortest ? "\n" : "",
                      text_grouped(*passed).text, text_grouped(count).text, plural(count));
    if (shortest) {
        buffer_printf(report, "The shortest failing case, number %td:\n\n", shortest - cases + 1);
        judge_put_case(NULL, &shortest->puzzle, report);
    }
    return marked && !(report && report->failed) ? HW_OK : error_no_memory(error);
}
