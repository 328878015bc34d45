/* Dates as numbers, so that the day before is one less. */
#ifndef HALFWAY_GAME_CALENDAR_H
#define HALFWAY_GAME_CALENDAR_H

#include "base/text.h"

typedef int32_t Day; /* 0 is 1970-01-01 */

typedef struct {
    int year, month, day; /* the last two from 1 */
} CalendarDate;

Day day_of(CalendarDate date);
CalendarDate day_date(Day day);
int day_of_week(Day day); /* 0 is Monday */

ShortText day_text(Day day); /* 2026-12-25 */
MUST_USE bool day_parse(Span text, Day *day);

#endif
