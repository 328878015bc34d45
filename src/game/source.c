#include "game/source.h"

static const struct {
    const char *name, *title;
} SOURCES[SOURCE_COUNT] = {
    [SOURCE_OWN] = {"own", "Own and restarted"},
    [SOURCE_USUAL] = {"usual", "Usual deals"},
    [SOURCE_EASY] = {"easy", "Easy"},
    [SOURCE_MEDIUM] = {"medium", "Medium"},
    [SOURCE_HARD] = {"hard", "Hard"},
    [SOURCE_HARDEST] = {"hardest", "Hardest"},
    [SOURCE_DISTANCE] = {"distance", "Set distances"},
    [SOURCE_DAILY] = {"daily", "Daily"},
    [SOURCE_LEVEL] = {"level", "Levels"},
};

GameSource source_of_deal(const DealSpec *spec)
{
    switch (spec->difficulty) {
    case DIFFICULTY_DEFAULT: return SOURCE_USUAL;
    case DIFFICULTY_EASY: return SOURCE_EASY;
    case DIFFICULTY_MEDIUM: return SOURCE_MEDIUM;
    case DIFFICULTY_HARD: return SOURCE_HARD;
    case DIFFICULTY_HARDEST: return SOURCE_HARDEST;
    default: return SOURCE_DISTANCE;
    }
}

const char *source_name(GameSource source)
{
    return SOURCES[source].name;
}

const char *source_title(GameSource source)
{
    return SOURCES[source].title;
}

bool source_parse(Span name, GameSource *source)
{
    for (GameSource each = 0; each < SOURCE_COUNT; each++) {
        if (name.length > 0 && name.bytes[0] == SOURCES[each].name[0] &&
            span_is(name, SOURCES[each].name)) {
            *source = each;
            return true;
        }
    }
    return false;
}
