#include "store/shelf.h"

#include <string.h>

SavedGame *shelf_find(const Shelf *shelf, uint64_t series)
{
    for (size_t i = 0; i < shelf->count; i++)
        if (shelf->games[i].series == series)
            return &shelf->games[i];
    return NULL;
}

void shelf_remove(Shelf *shelf, uint64_t series)
{
    SavedGame *saved = shelf_find(shelf, series);
    if (!saved)
        return;
    buffer_free(&saved->text);
    memmove(saved, saved + 1, (--shelf->count - (size_t)(saved - shelf->games)) * sizeof *saved);
}

bool shelf_put(Shelf *shelf, SavedGame saved)
{
    SavedGame *games =
        memory_reserve(NULL, shelf->games, &shelf->capacity, shelf->count + 1, sizeof *games);
    if (games)
        shelf->games = games;
    if (!games || saved.text.failed) {
        buffer_free(&saved.text);
        return false;
    }
    shelf_remove(shelf, saved.series);
    size_t place = shelf->count++;
    for (; place > 0 && games[place - 1].saved <= saved.saved; place--)
        games[place] = games[place - 1];
    games[place] = saved;
    return true;
}

void shelf_free(Shelf *shelf)
{
    for (size_t i = 0; i < shelf->count; i++)
        buffer_free(&shelf->games[i].text);
    memory_free(NULL, shelf->games);
    *shelf = (Shelf){0};
}

uint64_t shelf_surplus(const Shelf *shelf)
{
    size_t touched = 0;
    for (size_t i = 0; i < shelf->count; i++) {
        touched += shelf->games[i].touched;
        if (touched > SHELF_GAMES || (i > 0 && !shelf->games[i].touched))
            return shelf->games[i].series;
    }
    return 0;
}

uint64_t shelf_find_origin(const Shelf *shelf, const Puzzle *puzzle, const Origin *origin)
{
    for (size_t i = 0; i < shelf->count; i++) {
        const SavedGame *saved = &shelf->games[i];
        const Attempt *present = &saved->present;
        if (saved->touched && present->origin.kind == origin->kind &&
            present->origin.day == origin->day && puzzle_equal(&present->puzzle, puzzle))
            return saved->series;
    }
    return 0;
}

Game *shelf_open(const Shelf *shelf, uint64_t series)
{
    SavedGame *chain[SHELF_GAMES + 1];
    size_t length = 0;
    /* A game is named after the time at which it began, so links that lead back cannot loop. */
    for (SavedGame *saved = shelf_find(shelf, series); saved && length < COUNT_OF(chain);
         saved = saved->follows < saved->series ? shelf_find(shelf, saved->follows) : NULL)
        chain[length++] = saved;
    Game *game = length > 0 ? memory_alloc(NULL, 1, sizeof *game) : NULL;
    while (game && length > 0) {
        if (saved_game_read(chain[--length], game, NULL) != READ_OK) {
            game_free(game);
            return NULL;
        }
    }
    return game;
}
