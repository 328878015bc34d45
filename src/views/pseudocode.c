#include "views/pseudocode.h"

typedef enum { AT_NOTHING, AT_BEGIN, AT_SEEN, AT_NEW, AT_CUT, AT_MET, AT_CHOICE, AT_END } Stage;

typedef struct {
    Stage stage;
    const char *text;
} Line;

static const Line LISTINGS[ALGORITHM_COUNT][PSEUDOCODE_ROWS] = {
    [ALGORITHM_TWO_WAY] =
        {
            {AT_BEGIN, "queue the start and the goal"},
            {AT_NOTHING, "until the sides have met:"},
            {AT_CHOICE, " take the smaller frontier"},
            {AT_NOTHING, " for each state in it:"},
            {AT_NOTHING, "  for each move, in order:"},
            {AT_SEEN, "   seen on this side? skip"},
            {AT_NEW, "   store it and queue it"},
            {AT_MET, "   other side has it? met"},
            {AT_END, "join the two halves"},
        },
    [ALGORITHM_ONE_WAY] =
        {
            {AT_BEGIN, "queue the start"},
            {AT_CHOICE, "until the goal is stored:"},
            {AT_NOTHING, " for each state in the layer:"},
            {AT_NOTHING, "  for each move, in order:"},
            {AT_SEEN, "   seen before? skip"},
            {AT_NEW, "   store it and queue it"},
            {AT_MET, "   is it the goal? found"},
            {AT_END, "follow the parents back"},
        },
    [ALGORITHM_ASTAR] =
        {
            {AT_BEGIN, "queue the start"},
            {AT_NOTHING, "until the goal comes first:"},
            {AT_CHOICE, " take the least f = g + h"},
            {AT_NOTHING, " for each move:"},
            {AT_SEEN, "  seen as cheaply? skip"},
            {AT_NEW, "  store it and queue it"},
            {AT_MET, "  (the goal is queued too)"},
            {AT_END, "follow the parents back"},
        },
    [ALGORITHM_IDASTAR] =
        {
            {AT_BEGIN, "bound = h of the start"},
            {AT_NOTHING, "go depth first from the start:"},
            {AT_NOTHING, " for each move, in order:"},
            {AT_SEEN, "  been there? skip"},
            {AT_CUT, "  g + h over the bound? cut"},
            {AT_MET, "  is it the goal? found"},
            {AT_NEW, "  go on from it"},
            {AT_CHOICE, "none? raise the bound, again"},
            {AT_END, "the stack holds the path"},
        },
    [ALGORITHM_MM] =
        {
            {AT_BEGIN, "queue the start and the goal"},
            {AT_NOTHING, "until no path can be shorter:"},
            {AT_CHOICE, " take the least max(f, 2g)"},
            {AT_NOTHING, " for each move:"},
            {AT_SEEN, "  seen as cheaply? skip"},
            {AT_NEW, "  store it and queue it"},
            {AT_MET, "  other side has it? a path"},
            {AT_END, "join the best path's halves"},
        },
};

static Stage stage_of(const Search *search, const Moment *moment, const Expansion *expansion)
{
    if (moment->at_end)
        return search_result(search)->status == HW_OK ? AT_END : AT_NOTHING;
    if (!expansion)
        return AT_BEGIN;
    if (expansion->counts[SUCCESSOR_MET] > 0)
        return AT_MET;
    if (moment->step == record_phase_end(search_record(search), moment->phases - 1))
        return AT_CHOICE;
    if (expansion->counts[SUCCESSOR_NEW] > 0)
        return AT_NEW;
    return expansion->counts[SUCCESSOR_CUT] > 0 ? AT_CUT : AT_SEEN;
}

static const char *line_text(const Search *search, const Line *line)
{
    const SearchOptions *options = search_settings(search);
    if (options->algorithm != ALGORITHM_TWO_WAY || options->turns == TURNS_SMALLER)
        return line->text;
    if (line->stage == AT_CHOICE)
        return " take the other side";
    return options->turns == TURNS_STATE && line == &LISTINGS[ALGORITHM_TWO_WAY][3]
               ? " for its first state only:"
               : line->text;
}

int pseudocode_build(Scene *scene, Rect area, const Search *search, const Moment *moment,
                     const Expansion *expansion)
{
    const Line *lines = LISTINGS[search_settings(search)->algorithm];
    const Stage stage = stage_of(search, moment, expansion);
    int row = 0;
    for (; row < min_int(area.height, PSEUDOCODE_ROWS) && lines[row].text; row++) {
        if (stage != AT_NOTHING && lines[row].stage == stage)
            scene_text(scene, area.x - 1, area.y + row, on_paper(bold(INK_HINT_TEXT), INK_HINT),
                       "▸%-*s", PSEUDOCODE_WIDTH, line_text(search, &lines[row]));
        else
            scene_span(scene, area.x, area.y + row, plain(INK_TEXT),
                       span_of(line_text(search, &lines[row])));
    }
    return row;
}
