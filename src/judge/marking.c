/* Marking someone's output by the judge's own rule, and saying what went wrong. Each case reports
 * only its first fault, and wrong answers are looked for before wrong formatting. */
#include "judge/replies.h"
#include "judge/verdict.h"
#include "puzzles/solitaire/solitaire.h"
#include "rules/words.h"

#include <stdio.h>

/* One case being marked. A function that finds a fault writes it and returns true. */
typedef struct {
    size_t number; /* from 1 */
    const KeyCase *truth;
    Puzzle puzzle;
    Reply reply;
    bool in_detail;
    bool suggests;     /* a slip, from this one answer */
    bool shortest;     /* a longer path fails, whatever the judge says */
    Mark *mark;        /* set if the fault is one of form */
    unsigned distance; /* what makes one failing case shorter than another */
    unsigned to_beat;  /* the distance of the shortest failing case so far */
    Buffer *fault;
} Marking;

static bool find_stray(const Marking *marking)
{
    const OutputLine *stray = &marking->reply.stray;
    if (stray->number == 0)
        return false;
    *marking->mark = MARK_STRAY;
    if (span_trim(stray->text).length == 0)
        buffer_printf(marking->fault, "wrong spacing: line %lu is an empty line too many",
                      stray->number);
    else
        buffer_printf(marking->fault, "stray output on line %lu: %s", stray->number,
                      word_quoted(stray->text).text);
    return true;
}

static bool equal_but_for_spaces(Span text, const char *expected)
{
    for (size_t i = 0;; i++) {
        while (i < text.length && (text.bytes[i] == ' ' || text.bytes[i] == '\t'))
            i++;
        while (*expected == ' ')
            expected++;
        if (i == text.length || !*expected)
            return i == text.length && !*expected;
        if (text.bytes[i] != *expected++)
            return false;
    }
}

static bool find_misprint(const Marking *marking, OutputLine line, const char *expected)
{
    if (span_is(line.text, expected))
        return false;
    *marking->mark = MARK_MISPRINTED;
    char visible[80];
    text_make_visible(line.text, visible, sizeof visible);
    buffer_printf(marking->fault, "wrong %s: line %lu is '%s' and must be '%s'",
                  equal_but_for_spaces(line.text, expected) ? "spacing" : "format", line.number,
                  visible, expected);
    return true;
}

static bool find_missing_empty_line(const Marking *marking)
{
    if (marking->reply.answer.number > 0)
        return false;
    buffer_put(marking->fault, marking->truth->path.length > 0
                                   ? "the line of moves is missing"
                                   : "the empty line is missing: with no moves, their line is "
                                     "still printed");
    return true;
}

static bool find_wrong_solvability(const Marking *marking, bool says_unsolvable)
{
    const EightAnswer *truth = &marking->truth->path;
    if (says_unsolvable != truth->solvable)
        return false;
    if (truth->solvable)
        buffer_printf(marking->fault, "unsolvable, but it takes %d move%s%s%s", truth->length,
                      plural(truth->length), truth->length > 0 ? ": " : "", truth->moves);
    else
        buffer_put(marking->fault, "this one is unsolvable: start and goal differ in the parity "
                                   "of their inversions");
    return true;
}

/* `worst` is the worst verdict that the judge accepts. */
static bool find_wrong_moves(const Marking *marking, Verdict worst)
{
    const Puzzle *puzzle = &marking->puzzle;
    const Span text = marking->reply.answer.text;
    MoveString moves = {0};
    MoveString best = {0};
    hw_error error;
    bool wrong = true;
    if (moves_parse(span_of(marking->truth->path.moves), puzzle, &best, &error) != HW_OK ||
        moves_parse(text, puzzle, &moves, &error) != HW_OK) {
        marking->fault->failed = marking->fault->failed || error.status == HW_NO_MEMORY;
        *marking->mark = MARK_MISPRINTED;
        buffer_printf(marking->fault, "wrong format: line %lu, %s, is not a string of moves",
                      marking->reply.answer.number, word_quoted(text).text);
    } else if ((wrong = verdict_of(puzzle, &moves, &best.legal) > worst)) {
        /* A short string may arrive by chance once it is mended. */
        enum { FEWEST_TELLING_MOVES = 6 };
        const bool suggests = marking->suggests && moves.written >= FEWEST_TELLING_MOVES;
        verdict_explain(puzzle, suggests ? text : span_of(""), &moves, &best.legal, marking->fault);
    }
    path_free(&moves.legal);
    path_free(&best.legal);
    return wrong;
}

static bool find_fault_in_eight_ii(const Marking *marking)
{
    const Reply *reply = &marking->reply;
    const EightAnswer *truth = &marking->truth->path;
    uint64_t number;
    Span claim = {0};
    heading_read(reply->heading.text, &number, &claim);
    if (find_wrong_solvability(marking, word_is(claim, "unsolvable") || span_is(claim, "-1")))
        return true;
    if (truth->solvable && reply->answer.number > 0 && !span_is(reply->answer.text, truth->moves) &&
        find_wrong_moves(marking, VERDICT_CANONICAL))
        return true;
    if (span_to_number(claim, UINT32_MAX, &number) && number != truth->length) {
        buffer_printf(marking->fault, "wrong length: it says %.*s, and the shortest is %d",
                      SPAN_ARGS(claim), truth->length);
        return true;
    }
    char heading[JUDGE_ANSWER_BYTES];
    if (truth->solvable)
        snprintf(heading, sizeof heading, "Case %zu: %d", marking->number, truth->length);
    else
        snprintf(heading, sizeof heading, "Case %zu: unsolvable", marking->number);
    return find_misprint(marking, reply->heading, heading) || find_stray(marking) ||
           find_missing_empty_line(marking) || find_misprint(marking, reply->answer, truth->moves);
}

static bool find_fault_in_eight(const Marking *marking)
{
    const OutputLine line = {span_trim(marking->reply.answer.text), marking->reply.answer.number};
    if (find_missing_empty_line(marking) ||
        find_wrong_solvability(marking, word_is(line.text, "unsolvable")))
        return true;
    if (!marking->truth->path.solvable)
        return find_misprint(marking, line, "unsolvable") || find_stray(marking);
    if (find_wrong_moves(marking, marking->shortest ? VERDICT_SHORTEST : VERDICT_LONGER))
        return true;
    for (size_t i = 0; i < line.text.length; i++) {
        const char letter = line.text.bytes[i];
        if (letter == 'd' || letter == 'l' || letter == 'r' || letter == 'u')
            continue;
        *marking->mark = MARK_MISPRINTED;
        buffer_printf(
            marking->fault, "wrong %s: line %lu must hold only the letters d, l, r and u, not %s",
            letter == ' ' ? "spacing" : "format", line.number, word_quoted(line.text).text);
        return true;
    }
    return find_stray(marking);
}

static void put_judge_moves(const Path *path, Buffer *out)
{
    for (const Move *move = path->moves; move < path->moves + path->length; move++)
        buffer_printf(out, "%s%d %d -> %d %d", move == path->moves ? " (row column): " : ", ",
                      move->from / SOLITAIRE_SIDE + 1, move->from % SOLITAIRE_SIDE + 1,
                      move->to / SOLITAIRE_SIDE + 1, move->to % SOLITAIRE_SIDE + 1);
}

/* Also finds the distance, which the key does not hold. If only the format is wrong, that matters
 * only for a case that is shorter than all failing ones before it, so the search stops there. */
static void explain_wrong_word(Marking *marking, bool is_wrong)
{
    const Puzzle *puzzle = &marking->puzzle;
    SearchOptions options = search_options(false);
    options.algorithm = ALGORITHM_AUTO;
    marking->distance = ANY_LENGTH;
    if (!is_wrong && marking->to_beat != ANY_LENGTH) {
        if ((!marking->truth->within && marking->to_beat <= SOLITAIRE_JUDGE_LIMIT + 1) ||
            rules_lower_bound(&puzzle->rules, &puzzle->start, &puzzle->goal) >= marking->to_beat)
            return;
        options.max_moves = marking->to_beat - 1;
    }
    Search *search = search_new(&marking->puzzle, &options);
    if (search)
        search_finish(search);
    if (!search || search_result(search)->status != HW_OK) {
        marking->fault->failed |= !search || search_result(search)->status != HW_TOO_LONG;
        search_free(search);
        return;
    }
    const Path *path = &search_result(search)->path;
    marking->distance = (unsigned)path->length;
    if (is_wrong && !marking->truth->within) {
        buffer_printf(marking->fault, "YES for a distance of %zu: the limit is %d moves",
                      path->length, SOLITAIRE_JUDGE_LIMIT);
    } else if (is_wrong && path->length == 0) {
        buffer_put(marking->fault, "NO, but the start is the goal: the pieces are identical");
    } else if (is_wrong) {
        buffer_printf(marking->fault, "NO, but there is a path of %zu move%s", path->length,
                      plural(path->length));
        put_judge_moves(path, marking->fault);
    }
    search_free(search);
}

static bool find_fault_in_solitaire(Marking *marking)
{
    const OutputLine line = marking->reply.answer;
    const bool within = marking->truth->within;
    const bool is_wrong = word_is(span_trim(line.text), within ? "no" : "yes");
    if (!is_wrong && !find_misprint(marking, line, within ? "YES" : "NO") && !find_stray(marking))
        return false;
    if (marking->in_detail)
        explain_wrong_word(marking, is_wrong);
    return true;
}

static bool find_fault(Problem problem, Marking *marking)
{
    if (problem == PROBLEM_SOLITAIRE)
        return find_fault_in_solitaire(marking);
    return problem == PROBLEM_EIGHT ? find_fault_in_eight(marking)
                                    : find_fault_in_eight_ii(marking);
}

typedef struct {
    const AnswerKey *key;
    Buffer *report;
    size_t missing; /* the cases just passed that have no reply */
    OutputLine unmatched;
    size_t shortest; /* the number of the shortest failing case; 0 if none has failed */
    unsigned shortest_distance;
} Summary;

/* `last` is the number of the last of the missing cases. */
static void report_missing(Summary *summary, size_t last)
{
    const size_t first = last + 1 - summary->missing;
    if (summary->missing == 0)
        return;
    if (first == last)
        buffer_printf(summary->report, "Case %zu: no answer", first);
    else
        buffer_printf(summary->report, "Cases %zu to %zu: no answer", first, last);
    if (summary->unmatched.number > 0)
        buffer_printf(summary->report, "; line %lu, %s, is not in the judge's format",
                      summary->unmatched.number, word_quoted(summary->unmatched.text).text);
    else if (last == summary->key->count && first == 2 && summary->key->format->one_case_a_run)
        buffer_printf(summary->report,
                      "; only the first case was answered, which is right for this judge, since it "
                      "gives one case a run; to do the same: halfway test %s -- PROGRAM",
                      summary->key->format->name);
    else if (last == summary->key->count && first == 2)
        buffer_put(summary->report, "; only the first case was answered");
    else if (last == summary->key->count)
        buffer_put(summary->report,
                   first == 1 ? "; the output is empty" : "; the output stops there");
    buffer_put(summary->report, "\n");
    if (summary->shortest == 0)
        summary->shortest = first;
    summary->missing = 0;
    summary->unmatched.number = 0;
}

static void report_total(const Summary *summary, size_t passed)
{
    const AnswerKey *key = summary->key;
    buffer_printf(summary->report, "%s%s of %s case%s passed.\n", passed == key->count ? "" : "\n",
                  text_grouped(passed).text, text_grouped(key->count).text, plural(key->count));
    if (summary->shortest == 0)
        return;
    const Puzzle puzzle = answer_key_puzzle(key, summary->shortest - 1);
    buffer_printf(summary->report, "The shortest failing case, number %zu, as judge input:\n\n%s",
                  summary->shortest, key->format->counted ? "1\n" : "");
    judge_put_case(key->format, &puzzle, summary->report);
}

static bool mark_case(Summary *summary, Marking *marking)
{
    if (!marking->reply.present) {
        if (summary->missing++ == 0)
            summary->unmatched = marking->reply.stray;
        return false;
    }
    report_missing(summary, marking->number - 1);
    buffer_truncate(marking->fault, 0);
    if (!find_fault(summary->key->format->problem, marking))
        return true;
    buffer_printf(summary->report, "Case %zu: %s\n", marking->number, buffer_text(marking->fault));
    if (marking->distance < summary->shortest_distance) {
        summary->shortest = marking->number;
        summary->shortest_distance = marking->distance;
    }
    return false;
}

hw_status output_mark(const AnswerKey *key, Span output, size_t *passed, Buffer *report,
                      hw_error *error)
{
    /* A buffer that has failed takes no text. */
    Buffer nowhere = {.failed = true};
    Buffer fault = {0};
    Summary summary = {key, report ? report : &nowhere, .shortest_distance = ANY_LENGTH};
    Replies replies = replies_of(key, output);
    Mark mark;
    *passed = 0;
    for (size_t i = 0; i < key->count; i++) {
        const KeyCase *truth = &key->cases[i];
        Marking marking = {
            .number = i + 1,
            .truth = truth,
            .puzzle = answer_key_puzzle(key, i),
            .reply = replies_next(&replies),
            .in_detail = report != NULL,
            .suggests = true,
            .distance = truth->path.solvable ? truth->path.length : EIGHT_MAX_MOVES + 1,
            .to_beat = summary.shortest_distance,
            .mark = &mark,
            .fault = &fault,
        };
        *passed += mark_case(&summary, &marking);
    }
    report_missing(&summary, key->count);
    report_total(&summary, *passed);
    const bool failed = fault.failed || (report && report->failed);
    buffer_free(&fault);
    return failed ? error_no_memory(error) : HW_OK;
}

void case_mark_set(CaseMark *mark, Mark value, Span answer, const Buffer *fault)
{
    mark->mark = value;
    answer = span_trim(answer);
    if (answer.length > 0 && answer.length < sizeof mark->answer)
        text_make_visible(answer, mark->answer, sizeof mark->answer);
    text_make_visible(buffer_span(fault), mark->fault, sizeof mark->fault);
}

bool output_mark_each(const AnswerKey *key, Span output, bool shortest, CaseMark *marks)
{
    Buffer fault = {0};
    Replies replies = replies_of(key, output);
    for (size_t i = 0; i < key->count; i++) {
        Mark mark = MARK_WRONG;
        Marking marking = {
            .number = i + 1,
            .truth = &key->cases[i],
            .puzzle = answer_key_puzzle(key, i),
            .reply = replies_next(&replies),
            .in_detail = true,
            .shortest = shortest,
            .mark = &mark,
            .fault = &fault,
        };
        const OutputLine *stray = &marking.reply.stray;
        if (!marking.reply.present)
            mark = MARK_MISSING;
        buffer_truncate(&fault, 0);
        if (!marking.reply.present && stray->number > 0)
            buffer_printf(&fault, "no answer; line %lu, %s, is not in the judge's format",
                          stray->number, word_quoted(stray->text).text);
        else if (!marking.reply.present)
            buffer_put(&fault, "no answer");
        else if (!find_fault(key->format->problem, &marking))
            mark = MARK_RIGHT;
        marks[i] = (CaseMark){0};
        case_mark_set(&marks[i], mark, marking.reply.answer.text, &fault);
    }
    const bool had_memory = !fault.failed;
    buffer_free(&fault);
    return had_memory;
}
