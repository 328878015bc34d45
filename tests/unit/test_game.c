/* A game's history, through moves, restarts and new puzzles. */
#include "game/game.h"
#include "puzzles/sliding/sliding.h"
#include "puzzles/solitaire/solitaire.h"
#include "support/puzzles.h"
#include "support/testing.h"

static Game *game_of(const char *text)
{
    const Puzzle puzzle = puzzle_from(text);
    Game *game = game_new(&puzzle, NULL);
    assert_non_null(game);
    return game;
}

static void move_blank(Game *game, Direction direction)
{
    Move move;
    assert_true(sliding_blank_move(&game_puzzle(game)->rules, &game->position, direction, &move));
    assert_true(game_play(game, move));
}

static PuzzleText remainder_text(const Game *game)
{
    const Puzzle remainder = game_remainder(game);
    return puzzle_text(&remainder);
}

static void assert_stands_at(const Game *game, const char *text, size_t played)
{
    assert_string_equal(remainder_text(game).text, text);
    assert_int_equal(game_attempt(game)->played, played);
}

TEST(undo_lowers_the_count_and_redo_raises_it)
{
    Game *game = game_of("12X453786");
    assert_int_equal(game_undo(game), CHANGED_NOTHING);
    move_blank(game, DOWN);
    move_blank(game, DOWN);
    assert_true(game_is_solved(game));
    assert_int_equal(game_undo(game), CHANGED_MOVE);
    assert_false(game_is_solved(game));
    assert_stands_at(game, "12345X786:12345678X", 1);
    assert_int_equal(game_redo(game), CHANGED_MOVE);
    assert_int_equal(game_redo(game), CHANGED_NOTHING);
    assert_stands_at(game, "12345678X:12345678X", 2);
    game_free(game);
}

/* Whether the game has asked to be saved since the last call. */
static bool needs_saving(const Game *game, uint64_t *saved)
{
    const bool changed = *saved != game->save_revision;
    *saved = game->save_revision;
    return changed;
}

TEST(every_stored_change_raises_the_save_revision_and_nothing_else_does)
{
    Game *game = game_of("12X453786");
    uint64_t saved = 0;
    assert_true(needs_saving(game, &saved));
    move_blank(game, DOWN);
    assert_true(needs_saving(game, &saved));
    game_count_hint(game);
    assert_true(needs_saving(game, &saved));
    for (int repeat = 0; repeat < 2; repeat++) {
        game_note_help(game, HELP_WATCH);
        assert_int_equal(needs_saving(game, &saved), repeat == 0);
        game_set_coach(game, COACH_DISTANCE);
        assert_int_equal(needs_saving(game, &saved), repeat == 0);
    }
    game_set_coach(game, COACH_OFF);
    assert_true(needs_saving(game, &saved));
    game_free(game);
}

TEST(the_clock_is_saved_after_fifteen_seconds_or_on_request)
{
    Game *game = game_of("12X453786");
    uint64_t saved = game->save_revision;
    game_add_time(game, 15000);
    assert_false(needs_saving(game, &saved));
    game_add_time(game, 1);
    assert_true(needs_saving(game, &saved));
    game_flush_clock(game);
    assert_false(needs_saving(game, &saved));
    game_add_time(game, 1);
    game_flush_clock(game);
    assert_true(needs_saving(game, &saved));
    assert_int_equal(game_attempt(game)->elapsed, 15002);
    game_free(game);
}

TEST(a_restart_is_undone_with_its_clock_and_hints)
{
    Game *game = game_of("12X453786");
    move_blank(game, DOWN);
    game_attempt(game)->hints = 3;
    game_attempt(game)->elapsed = 4000;
    assert_true(game_begin(game, game_puzzle(game)));
    assert_stands_at(game, "12X453786:12345678X", 0);
    assert_int_equal(game_attempt(game)->hints, 0);
    assert_int_equal(game_undo(game), CHANGED_ATTEMPT);
    assert_stands_at(game, "12345X786:12345678X", 1);
    assert_int_equal(game_attempt(game)->hints, 3);
    assert_int_equal(game_attempt(game)->elapsed, 4000);
    assert_int_equal(game_redo(game), CHANGED_ATTEMPT);
    assert_stands_at(game, "12X453786:12345678X", 0);
    game_free(game);
}

TEST(the_survey_and_the_next_deal_follow_the_puzzle)
{
    Game *game = game_of("12X453786");
    const Puzzle other = puzzle_from("d4,d5,e4,e6:c3,d2,f3,f4");
    assert_true(distance_cache_serves(game_distance_cache(game), game_puzzle(game)));
    assert_true(game_begin(game, &other));
    assert_true(distance_cache_serves(game_distance_cache(game), &other));
    assert_ptr_equal(game->next_deal.rules.type, &SOLITAIRE_PUZZLE);
    game_undo(game);
    assert_false(distance_cache_serves(game_distance_cache(game), &other));
    assert_ptr_equal(game->next_deal.rules.type, &SLIDING_PUZZLE);
    game_free(game);
}

static void change_at_random(Game *game, Random *random)
{
    const Rules rules = random_below(random, 2) ? sliding_rules(3, 3) : solitaire_rules();
    const Puzzle fresh = random_puzzle(random, &rules);
    const Puzzle *puzzle = game_puzzle(game);
    Move moves[MAX_MOVES];
    const size_t count = puzzle->rules.type->moves(&puzzle->rules, &game->position, moves);
    switch (random_below(random, 6)) {
    case 0: assert_true(game_begin(game, puzzle)); break;
    case 1: assert_true(game_begin(game, &fresh)); break;
    default: assert_true(game_play(game, moves[random_below(random, count)])); break;
    }
}

/* The plain way to keep a history: a list of everything that was on the board. */
TEST(history_agrees_with_a_list_of_snapshots)
{
    enum { TURNS = 3000 };
    static PuzzleText snapshots[TURNS + 1];
    size_t at = 0;
    size_t last = 0;
    Random random = {1};
    Game *game = game_of("7245X6831");
    snapshots[0] = remainder_text(game);
    for (int turn = 0; turn < TURNS; turn++) {
        const uint64_t choice = random_below(&random, 10);
        if (choice < 4) {
            assert_int_equal(game_undo(game) != CHANGED_NOTHING, at > 0);
            at -= at > 0;
        } else if (choice < 7) {
            assert_int_equal(game_redo(game) != CHANGED_NOTHING, at < last);
            at += at < last;
        } else {
            change_at_random(game, &random);
            last = ++at;
            snapshots[at] = remainder_text(game);
        }
        assert_string_equal(remainder_text(game).text, snapshots[at].text);
    }
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_lowers_the_count_and_redo_raises_it),
        cmocka_unit_test(every_stored_change_raises_the_save_revision_and_nothing_else_does),
        cmocka_unit_test(the_clock_is_saved_after_fifteen_seconds_or_on_request),
        cmocka_unit_test(a_restart_is_undone_with_its_clock_and_hints),
        cmocka_unit_test(the_survey_and_the_next_deal_follow_the_puzzle),
        cmocka_unit_test(history_agrees_with_a_list_of_snapshots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
