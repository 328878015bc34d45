#include "format/answer.h"

#include "format/line.h"

/* Takes the fewest words that are a position of the rules: cells, or rows run together. */
static bool take_position(Span *text, const Rules *rules, Position *position)
{
    const PuzzleNotation *notation = rules->type->notation;
    Buffer apart = {0};
    Buffer together = {0};
    bool found = false;
    Span rest = *text;
    Word word;
    for (size_t i = 0; notation->read_state && !found && i < MAX_CELLS && word_next(&rest, &word);
         i++) {
        const Span cell = word_is_blank(word.text) ? span_of("0") : word.text;
        buffer_printf(&apart, "%s%.*s", i > 0 ? "," : "", SPAN_ARGS(cell));
        buffer_append(&together, cell);
        found = notation->read_state(buffer_span(&apart), rules, position, NULL) == HW_OK ||
                (i < rules->height &&
                 notation->read_state(buffer_span(&together), rules, position, NULL) == HW_OK);
    }
    buffer_free(&apart);
    buffer_free(&together);
    *text = found ? rest : *text;
    return found;
}

/* Leaves out what solvers print between boards: words, figures after a label, and sizes. */
static void put_boards(Span text, const Rules *rules, Buffer *out)
{
    for (Span whole; span_next_line(&text, &whole);) {
        const Line line = line_read(whole);
        Span rest = line.text;
        Position position;
        const bool is_figure =
            line.words == 1 && (line.role != ROLE_NONE || span_trim(rest).length <= 2);
        if (line.kind == LINE_DATA && (!is_figure || take_position(&rest, rules, &position)))
            buffer_printf(out, "%.*s\n", SPAN_ARGS(line.text));
    }
}

static hw_status step_to(MoveReader *reader, const Position *next, hw_error *error)
{
    const Rules *rules = reader->rules;
    Move legal[MAX_MOVES];
    const size_t count = rules->type->moves(rules, &reader->position, legal);
    for (size_t i = 0; i < count; i++) {
        Position after = reader->position;
        position_apply(rules, &after, legal[i]);
        if (position_equal(rules, &after, next))
            return move_reader_play(reader, legal[i], error);
    }
    return move_reader_refuse(
        reader, span_of(word_quoted(span_of(position_text(rules, next).text)).text),
        "no one move leads there from the %s", reader->moves->written > 0 ? "one before" : "start");
}

/* The start may be left out, or printed twice. */
static hw_status read_boards(Span text, MoveReader *reader, hw_error *error)
{
    const Rules *rules = reader->rules;
    hw_status status = HW_OK;
    for (Position next; status == HW_OK && take_position(&text, rules, &next);)
        if (reader->moves->written > 0 || !position_equal(rules, &next, &reader->position))
            status = step_to(reader, &next, error);
    Word word;
    if (status == HW_OK && word_next(&text, &word))
        status = error_set(error, HW_BAD_INPUT,
                           "after move %zu of this list, no whole board begins at %s",
                           reader->moves->written, word_quoted(word.text).text);
    return status;
}

hw_status answer_parse(Span text, MoveStyle style, const Puzzle *puzzle, MoveString *moves,
                       Buffer *written, hw_error *error)
{
    Buffer boards = {0};
    put_boards(text, &puzzle->rules, &boards);
    Span rest = buffer_span(&boards);
    Position first;
    hw_status status;
    *moves = (MoveString){0};
    if (boards.failed) {
        status = error_no_memory(error);
    } else if (take_position(&rest, &puzzle->rules, &first)) {
        status = read_boards(buffer_span(&boards),
                             &(MoveReader){&puzzle->rules, style, puzzle->start, moves}, error);
    } else {
        /* As solve prints them: "2 dd". */
        Word words[2];
        uint64_t length;
        if (words_of(text, words, 2).count == 2 &&
            span_to_number(words[0].text, UINT32_MAX, &length) &&
            letter_index(words[1].text.bytes[0]) >= 0)
            text = text_from(text, words[1].text.bytes);
        status = moves_parse_in_style(text, style, puzzle, moves, error);
        if (style != MOVES_INVERTED)
            buffer_append(written, text);
    }
    if (status != HW_OK)
        path_free(&moves->legal);
    buffer_free(&boards);
    return status;
}
