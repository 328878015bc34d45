#include "store/saved_games.h"

#include <string.h>

SavedGame *saved_games_find(const SavedGames *saved_games, uint64_t series)
{
    for (size_t i = 0; i < saved_games->count; i++)
        if (saved_games->games[i].series == series)
            return &saved_games->games[i];
    return NULL;
}

void saved_games_remove(SavedGames *saved_games, uint64_t series)
{
    SavedGame *saved = saved_games_find(saved_games, series);
    if (!saved)
        return;
    buffer_free(&saved->text);
    memmove(saved, saved + 1,
            (--saved_games->count - (size_t)(saved - saved_games->games)) * sizeof *saved);
}

bool saved_games_put(SavedGames *saved_games, SavedGame saved)
{
    SavedGame *games = memory_reserve(NULL, saved_games->games, &saved_games->capacity,
                                      saved_games->count + 1, sizeof *games);
    if (games)
        saved_games->games = games;
    if (!games || saved.text.failed) {
        buffer_free(&saved.text);
        return false;
    }
    saved_games_remove(saved_games, saved.series);
    size_t place = saved_games->count++;
    for (; place > 0 && games[place - 1].saved <= saved.saved; place--)
        games[place] = games[place - 1];
    games[place] = saved;
    return true;
}

void saved_games_free(SavedGames *saved_games)
{
    for (size_t i = 0; i < saved_games->count; i++)
        buffer_free(&saved_games->games[i].text);
    memory_free(NULL, saved_games->games);
    *saved_games = (SavedGames){0};
}

uint64_t saved_games_surplus(const SavedGames *saved_games)
{
    size_t touched = 0;
    for (size_t i = 0; i < saved_games->count; i++) {
        touched += saved_games->games[i].touched;
        if (touched > MAX_SAVED_GAMES || (i > 0 && !saved_games->games[i].touched))
            return saved_games->games[i].series;
    }
    return 0;
}

uint64_t saved_games_find_origin(const SavedGames *saved_games, const Puzzle *puzzle,
                                 const Origin *origin)
{
    for (size_t i = 0; i < saved_games->count; i++) {
        const SavedGame *saved = &saved_games->games[i];
        const Attempt *present = &saved->present;
        if (saved->touched && present->origin.kind == origin->kind &&
            present->origin.day == origin->day && puzzle_equal(&present->puzzle, puzzle))
            return saved->series;
    }
    return 0;
}

Game *saved_games_open(const SavedGames *saved_games, uint64_t series)
{
    SavedGame *chain[MAX_SAVED_GAMES + 1];
    size_t length = 0;
    /* A game is named after the time at which it began, so links that lead back cannot loop. */
    for (SavedGame *saved = saved_games_find(saved_games, series);
         saved && length < COUNT_OF(chain);
         saved = saved->follows < saved->series ? saved_games_find(saved_games, saved->follows)
                                                : NULL)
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
