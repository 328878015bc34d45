/* Solitaire with a random goal: draws pairs until one fits. */
#include "deal/method.h"

#include "puzzles/solitaire/shortcut.h"
#include "puzzles/solitaire/solitaire_ida.h"

/* Pairs as near as this are too rare to wait for, so they are drawn as walks. */
enum { MAX_WALK = 3 };

/* Below this distance a search is as quick as looking for a shortcut. */
enum { MIN_SHORTCUT = 12 };

typedef struct {
    SolitaireIda ida;
    bool measuring; /* the descent is under way on the pair drawn */
    KeyWord walk[MAX_WALK + 1];
    unsigned walk_length;
} Pairs;

static KeyWord random_pieces(Random *random)
{
    for (;;) {
        uint64_t bits = random_next(random);
        KeyWord pieces = 0;
        KeyWord shared = 0;
        for (int piece = 0; piece < SOLITAIRE_PIECES; piece++, bits >>= 6) {
            shared |= pieces & (KeyWord)1 << bits % 64;
            pieces |= (KeyWord)1 << bits % 64;
        }
        if (!shared)
            return pieces;
    }
}

/* Draws any pair; false if it plainly does not fit. */
static bool draw_pair(Dealer *dealer, size_t *work)
{
    Pairs *self = dealer->state;
    const KeyWord start = random_pieces(&dealer->random);
    const KeyWord goal = random_pieces(&dealer->random);
    if (lines_bound(lines_of(start), lines_of(goal)) > dealer->farthest)
        return false;
    if (dealer->nearest >= MIN_SHORTCUT && shortcut_exists(start, goal, dealer->nearest, work))
        return false;
    /* No pair is too far for a range that takes in the greatest distance. */
    solitaire_ida_begin(&self->ida, start, goal,
                        dealer->farthest >= SOLITAIRE_DIAMETER ? dealer->nearest - 1
                                                               : dealer->farthest);
    return true;
}

/* Draws any sequence of move numbers whose length fits; false if one of them names no move. */
static bool draw_walk(Dealer *dealer)
{
    Pairs *self = dealer->state;
    const Rules *rules = &dealer->spec.rules;
    uint64_t sequences[MAX_WALK + 1] = {1};
    for (size_t length = 1; length <= MAX_WALK; length++)
        sequences[length] = sequences[length - 1] * MAX_MOVES;
    uint64_t total = 0;
    for (unsigned length = dealer->nearest; length <= dealer->farthest; length++)
        total += sequences[length];
    uint64_t digits = random_below(&dealer->random, total);
    unsigned length = dealer->nearest;
    for (; digits >= sequences[length]; length++)
        digits -= sequences[length];
    self->walk_length = length;
    self->walk[0] = random_pieces(&dealer->random);
    for (unsigned i = 0; i < length; i++, digits /= MAX_MOVES) {
        KeyWord children[MAX_MOVES];
        if (digits % MAX_MOVES >= rules->type->expand(rules, &self->walk[i], children))
            return false;
        self->walk[i + 1] = children[digits % MAX_MOVES];
    }
    solitaire_ida_begin(&self->ida, self->walk[0], self->walk[length], length);
    return true;
}

/* Of all the walks between a pair only the canonical one counts, so every pair has one chance. */
static bool walk_is_canonical(const Pairs *self)
{
    if (self->ida.bound != self->walk_length)
        return false;
    for (unsigned i = 0; i < self->walk_length; i++)
        if (!move_equal(solitaire_ida_move(&self->ida, i),
                        solitaire_move_between(self->walk[i], self->walk[i + 1])))
            return false;
    return true;
}

static bool pair_fits(const Dealer *dealer, IdaState state)
{
    const Pairs *self = dealer->state;
    if (dealer->farthest <= MAX_WALK)
        return walk_is_canonical(self);
    if (dealer->farthest >= SOLITAIRE_DIAMETER)
        return state == IDA_TOO_LONG;
    return state == IDA_ARRIVED && self->ida.bound >= dealer->nearest;
}

static bool step(Dealer *dealer, size_t budget)
{
    Pairs *self = dealer->state;
    SolitaireIda *ida = &self->ida;
    for (size_t work = 0; work < budget;) {
        if (!self->measuring) {
            work++;
            self->measuring =
                dealer->farthest <= MAX_WALK ? draw_walk(dealer) : draw_pair(dealer, &work);
            continue;
        }
        const uint64_t expanded_before = ida->expanded;
        const IdaState state = solitaire_ida_step(ida, budget - work);
        work += (size_t)(ida->expanded - expanded_before);
        self->measuring = state == IDA_UNDER_WAY;
        if (!self->measuring && pair_fits(dealer, state)) {
            const Rules *rules = &dealer->spec.rules;
            rules->type->unpack(rules, &ida->start, &dealer->puzzle.start);
            rules->type->unpack(rules, &ida->goal, &dealer->puzzle.goal);
            return true;
        }
    }
    return false;
}

const DealMethod DEAL_PAIRS = {sizeof(Pairs), step, NULL};
