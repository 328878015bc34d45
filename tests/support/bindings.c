#include "support/bindings.h"

#include "support/testing.h"

static Binding rows[512];

static void add(Binding binding, size_t *count)
{
    assert_true(*count < COUNT_OF(rows));
    rows[(*count)++] = binding;
}

const Binding *all_bindings(size_t *count)
{
    *count = 0;
    for (const Binding *row = BINDINGS; row < BINDINGS + BINDING_COUNT; row++) {
        if (row->action == ACTION_PLAY_OFFER) {
            for (size_t i = 0; game_offer(i); i++)
                if (game_offer(i)->key)
                    add(binding_of_offer(row, game_offer(i)), count);
        } else if (!row->keys[0]) {
            for (const PuzzleUi *const *ui = PUZZLE_UIS; *ui; ui++)
                for (const BoardKey *key = binding_board_keys(row, *ui); key && key->keys[0]; key++)
                    add(binding_of_board_key(row, key), count);
        } else {
            add(*row, count);
        }
    }
    return rows;
}
