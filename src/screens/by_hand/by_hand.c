#include "screens/by_hand/by_hand.h"

#include "app/model.h"
#include "screens/by_hand/worksheet.h"
#include "views/playback.h"

#include <stdio.h>

enum { ROOM_FOR_VIEW = 7, ROOM_FOR_BOARDS_AND_VIEW = 40, GAUGE_ROWS = 2 };

typedef struct {
    Pane pane;
    HandSearch hand;
    Playback playback; /* of the hand's trace */
    bool shows_view;   /* at the cost of the worksheet's boards, unless there is room for both */
    uint32_t cursor;   /* a node */
    Search *proof;     /* after a stop that was not proved: one-way search, for the truth */
    Buffer reason;     /* for the last choice */
    Ink reason_ink;
} HandPane;

/* The maps are laid out for a whole trace, so they begin again whenever it has grown. */
static void follow_trace(HandPane *self)
{
    const Trace *trace = &self->hand.trace;
    playback_begin(&self->playback, &(TraceSet){.traces = {trace}, .count = 1});
    self->playback.step = trace->step_count;
    self->playback.viewpoint.hides_future = self->hand.stage != HAND_DONE;
    if (trace->nodes[self->cursor].superseded)
        self->cursor = (uint32_t)trace->node_count - 1;
}

static bool begin(HandPane *self, const Puzzle *puzzle, const SearchOptions *options)
{
    HandSearch fresh;
    if (!hand_search_begin(&fresh, puzzle, options)) {
        hand_search_free(&fresh);
        return false;
    }
    hand_search_free(&self->hand);
    search_free(self->proof);
    self->hand = fresh;
    self->proof = NULL;
    self->cursor = 0;
    buffer_truncate(&self->reason, 0);
    follow_trace(self);
    return true;
}

static void begin_proof_if_needed(HandPane *self)
{
    const Trace *trace = &self->hand.trace;
    if (self->proof || !trace_is_solved(trace) || trace->result.bound >= trace->result.path.length)
        return;
    SearchOptions options = search_options(false);
    options.algorithm = algorithm_baseline();
    options.max_memory = trace->options.max_memory;
    self->proof = search_new(&trace->puzzle, &options);
}

/* NO_NODE if the side has none. */
static uint32_t oldest_queued(const Trace *trace, Side side)
{
    for (uint32_t node = 0; node < trace->node_count; node++)
        if (trace->nodes[node].side == side && trace->nodes[node].closed_at == NO_STEP)
            return node;
    return NO_NODE;
}

/* To a state that can be picked. It keeps to its side, since whose turn it is is the question. */
static void leave_expanded_state(HandPane *self)
{
    const Trace *trace = &self->hand.trace;
    const TraceNode *under = &trace->nodes[self->cursor];
    const uint32_t next = oldest_queued(trace, under->side);
    if (under->closed_at != NO_STEP && next != NO_NODE)
        self->cursor = next;
}

static void choose(HandPane *self, KeyAction command)
{
    HandSearch *hand = &self->hand;
    const unsigned wrong = hand->tally[CHOICE_WRONG];
    bool right = false;
    buffer_truncate(&self->reason, 0);
    if (command.action == ACTION_HINT)
        hand_search_show(hand, &self->reason);
    else if (command.action == ACTION_ACCEPT)
        right = hand_search_pick(hand, self->cursor, &self->reason);
    else if (command.action == ACTION_STOP)
        right = hand_search_stop(hand, &self->reason);
    else if (command.key == 'n')
        right = hand_search_mark(hand, SUCCESSOR_NEW, &self->reason);
    else
        right = hand_search_mark(hand, command.key == 's' ? SUCCESSOR_SEEN : SUCCESSOR_MET,
                                 &self->reason);
    self->reason_ink = right ? INK_GOOD : INK_TEXT;
    if (hand->tally[CHOICE_WRONG] > wrong)
        self->reason_ink = INK_BAD;
    if (command.action == ACTION_HINT && hand->stage == HAND_MARKING)
        self->cursor = hand->trace.steps[hand->trace.step_count - 1];
    if ((right || command.action == ACTION_HINT) && hand->stage == HAND_PICKING)
        leave_expanded_state(self);
    follow_trace(self);
    begin_proof_if_needed(self);
}

/* Along a side's cards, or across to the other side's first queued one. */
static void move_cursor(HandPane *self, Direction direction)
{
    const Trace *trace = &self->hand.trace;
    const Side side = trace->nodes[self->cursor].side;
    if (direction == UP || direction == DOWN) {
        const uint32_t across = oldest_queued(trace, side_opposite(side));
        if (across != NO_NODE)
            self->cursor = across;
        return;
    }
    uint32_t node = self->cursor;
    do
        node = direction == RIGHT ? node + 1 : node - 1;
    while (node < trace->node_count && !worksheet_lists(trace, node, side));
    if (node < trace->node_count)
        self->cursor = node;
}

/* Each view in turn, and then the boards again. The worksheet stands for the queue's view. */
static void next_view(HandPane *self)
{
    const Rules *rules = &self->hand.trace.puzzle.rules;
    Viewpoint *viewpoint = &self->playback.viewpoint;
    size_t index = 0;
    while (self->shows_view && view_at(rules, index++) != viewpoint->view)
        continue;
    index += view_at(rules, index) == &QUEUE_VIEW;
    self->shows_view = view_at(rules, index) != NULL;
    viewpoint->view = view_at(rules, index);
    follow_trace(self);
}

static void restart(HandPane *self, bool next_algorithm)
{
    const Puzzle puzzle = self->hand.trace.puzzle;
    SearchOptions options = self->hand.trace.options;
    if (next_algorithm) {
        do
            options.algorithm = (Algorithm)((options.algorithm + 1) % ALGORITHM_COUNT);
        while (!hand_search_offers(options.algorithm));
    }
    if (!begin(self, &puzzle, &options))
        app_notify_no_memory(self->pane.app);
}

static void act(Pane *pane, KeyAction command)
{
    HandPane *self = (HandPane *)pane;
    switch (command.action) {
    case ACTION_SELECT: move_cursor(self, key_direction(command.key)); break;
    case ACTION_VIEW: next_view(self); break;
    case ACTION_ALGORITHM:
    case ACTION_RESTART: restart(self, command.action == ACTION_ALGORITHM); break;
    case ACTION_ACCEPT:
    case ACTION_MARK:
    case ACTION_STOP:
    case ACTION_HINT: choose(self, command); break;
    default: break;
    }
}

static void point(Pane *pane, EventType type, Hit hit)
{
    HandPane *self = (HandPane *)pane;
    if (type != EVENT_PRESS || (hit.kind != HIT_ITEM && hit.kind != HIT_MOVE) ||
        (size_t)hit.value >= self->hand.trace.node_count)
        return;
    self->cursor = (uint32_t)hit.value;
    if (hit.kind == HIT_ITEM && self->hand.stage == HAND_PICKING)
        choose(self, (KeyAction){.action = ACTION_ACCEPT});
    else
        follow_trace(self);
}

static Contexts contexts(const Pane *pane)
{
    static const Contexts STATES[] = {[HAND_PICKING] = HAND_IS_OPEN | HAND_IS_PICKING,
                                      [HAND_MARKING] = HAND_IS_OPEN | HAND_IS_MARKING,
                                      [HAND_DONE] = HAND_IS_DONE};
    return IN_ANY | IN_COMMANDS | IN_PUZZLE | IN_BY_HAND |
           STATES[((const HandPane *)pane)->hand.stage];
}

static int add_button(Scene *scene, int x, int y, const char *text, uint32_t key)
{
    const int end = scene_text(scene, x, y, on_paper(bold(INK_BAR_TEXT), INK_BAR), " %s ", text);
    scene_spot(scene, (Rect){x, y, end - x, 1}, HIT_KEY, (int)key);
    return end + 1;
}

static void add_question(Scene *scene, Rect row, const HandSearch *hand)
{
    const unsigned *tally = hand->tally;
    const Style style = bold(INK_TEXT);
    int x = row.x;
    if (hand->stage == HAND_DONE) {
        scene_text(scene, x, row.y, style, "Done: %u right, %u wrong, %u shown.",
                   tally[CHOICE_RIGHT], tally[CHOICE_WRONG], tally[CHOICE_SHOWN]);
        return;
    }
    if (hand->stage == HAND_PICKING) {
        x = scene_text(scene, x, row.y, style, "Which state is next? Or ");
    } else {
        x = scene_text(scene, x, row.y, style, "Is it ");
        x = add_button(scene, x, row.y, "new", 'n');
        x = add_button(scene, x, row.y, "seen", 's');
        x = add_button(scene, x, row.y, "met", 'm');
        x = scene_text(scene, x, row.y, style, "? Or ");
    }
    add_button(scene, x, row.y, "stop", 'x');
}

/* The view or, where that has no room, its gauge alone. */
static void add_picture(Scene *scene, Rect area, HandPane *self, bool with_view)
{
    Playback *playback = &self->playback;
    Buffer unused = {0};
    if (self->proof && search_result(self->proof)->finished)
        playback->set.baseline = search_result(self->proof);
    playback->viewpoint.hides_reason = self->hand.trace.result.finished;
    if (with_view && area.height >= ROOM_FOR_VIEW) {
        playback_build(scene, area, playback, &unused);
        buffer_free(&unused);
        return;
    }
    const Moment moment = playback_moment(playback, 0);
    gauge_build_row(scene, rect_take_bottom(&area, 1),
                    &(SearchView){.trace = &self->hand.trace,
                                  .moment = &moment,
                                  .viewpoint = &playback->viewpoint});
}

static void tell_ending(const HandPane *self, Caption *caption)
{
    const Trace *trace = &self->hand.trace;
    const SearchResult *shortest = self->proof ? search_result(self->proof) : NULL;
    const Path *shorter = gauge_shorter_path(trace, shortest);
    const Moment moment = trace_moment(trace, SIZE_MAX);
    Buffer text = {0};
    gauge_explain(trace, &moment, shortest, &text);
    if (shorter) {
        buffer_put(&text, " It is ");
        path_print(&trace->puzzle.rules, shorter, 0, shorter->length, &text);
        buffer_put(&text, ".");
    }
    caption_status(caption,
                   bold(gauge_is_closed(gauge_at(trace, &moment)) ? INK_GOOD : INK_WARNING), "%s",
                   buffer_text(&text));
    buffer_free(&text);
}

static void write_caption(const HandPane *self, Caption *caption)
{
    const Trace *trace = &self->hand.trace;
    const unsigned *tally = self->hand.tally;
    Buffer title = {0};
    playback_title(&self->playback, &title);
    snprintf(caption->title, sizeof caption->title, "By hand: %.80s", buffer_text(&title));
    buffer_free(&title);
    snprintf(caption->aside, sizeof caption->aside, "%u right, %u wrong", tally[CHOICE_RIGHT],
             tally[CHOICE_WRONG]);
    const char *verdict = self->reason_ink == INK_GOOD ? "Yes. " : "";
    if (trace->result.finished && trace->result.status == HW_NO_MEMORY)
        caption_status(caption, bold(INK_BAD), "Memory ran out, so the search ends here.");
    else if (trace->result.finished)
        tell_ending(self, caption);
    else if (self->reason.length > 0)
        caption_status(caption, bold(self->reason_ink), "%s%s",
                       self->reason_ink == INK_BAD ? "No. " : verdict, buffer_text(&self->reason));
    else
        caption_status(caption, plain(INK_TEXT), "You are the algorithm. Pick a state to expand.");
}

static void draw(Pane *pane, Canvas *canvas, Rect area, Caption *caption)
{
    HandPane *self = (HandPane *)pane;
    write_caption(self, caption);
    Scene scene = scene_make(&self->hand.trace.puzzle.rules, &canvas->look);
    const Rect before = canvas_clip(canvas, area);
    rect_take_bottom(&area, chrome_status_overflow(canvas, caption));
    const bool has_both = area.height >= ROOM_FOR_BOARDS_AND_VIEW && !self->shows_view;
    const int sheet_height = has_both ? area.height / 2 : area.height - GAUGE_ROWS;
    Rect sheet = {area.x, area.y, area.width, sheet_height};
    worksheet_build(&scene, &sheet, &self->hand, self->cursor, !self->shows_view);
    rect_take_top(&area, sheet.y - area.y);
    add_question(&scene, rect_take_top(&area, 1), &self->hand);
    add_picture(&scene, area, self, has_both || self->shows_view);
    scene_paint(&scene, canvas);
    scene_free(&scene);
    canvas->clip = before;
}

static bool work(Pane *pane)
{
    Search *proof = ((HandPane *)pane)->proof;
    return proof && !search_step(proof, WORK_BUDGET);
}

static const char *about(const Pane *pane)
{
    (void)pane;
    return "You are the algorithm. Pick the queued state that it would expand, and mark each "
           "successor: seen if its side holds it already, met if the other side does or it is the "
           "goal, and otherwise new. Stop when nothing shorter can exist.";
}

static const Puzzle *shown_puzzle(const Pane *pane)
{
    return &((const HandPane *)pane)->hand.trace.puzzle;
}

static void release(Pane *pane)
{
    HandPane *self = (HandPane *)pane;
    playback_free(&self->playback);
    hand_search_free(&self->hand);
    search_free(self->proof);
    buffer_free(&self->reason);
}

static const PaneType HAND_TYPE = {
    contexts,           draw, act, about, .point = point, .work = work, .puzzle = shown_puzzle,
    .release = release,
};

Pane *by_hand_pane_new(App *app, const Puzzle *puzzle, const SearchOptions *options)
{
    HandPane *self = pane_new(app, &HAND_TYPE, sizeof *self);
    if (!self)
        return NULL;
    SearchOptions offered = *options;
    if (!hand_search_offers(offered.algorithm))
        offered.algorithm = search_options(true).algorithm;
    /* A puzzle with a view of its own shows its states there. */
    self->shows_view = view_default(&puzzle->rules) != &MAP_VIEW;
    if (begin(self, puzzle, &offered))
        return &self->pane;
    pane_free(&self->pane);
    return NULL;
}
