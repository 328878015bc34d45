/* Where a game's puzzle came from, which decides the games that it is compared with. */
#ifndef HALFWAY_GAME_SOURCE_H
#define HALFWAY_GAME_SOURCE_H

#include "deal/deal.h"

typedef enum {
    SOURCE_OWN, /* typed, edited or restarted: the player may know it */
    SOURCE_USUAL,
    SOURCE_EASY,
    SOURCE_MEDIUM,
    SOURCE_HARD,
    SOURCE_HARDEST,
    SOURCE_DISTANCE,
    SOURCE_DAILY,
    SOURCE_LEVEL,
    SOURCE_COUNT
} GameSource;

GameSource source_of_deal(const DealSpec *spec);

const char *source_name(GameSource source);  /* in files: usual */
const char *source_title(GameSource source); /* for people: Usual deals */
bool source_parse(Span name, GameSource *source);

#endif
