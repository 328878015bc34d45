#include "game/calendar.h"

#include <stdio.h>

enum { FIRST_YEAR = 1970, LAST_YEAR = 9999, MONTHS = 12, WEEK = 7, THURSDAY = 3 };

static int leap_years_through(int year)
{
    return year / 4 - year / 100 + year / 400;
}

Day day_of(CalendarDate date)
{
    static const int BEFORE[MONTHS] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334};
    const int leap_days =
        leap_years_through(date.year - (date.month <= 2)) - leap_years_through(FIRST_YEAR - 1);
    return 365 * (date.year - FIRST_YEAR) + leap_days + BEFORE[date.month - 1] + date.day - 1;
}

CalendarDate day_date(Day day)
{
    CalendarDate date = {FIRST_YEAR + day / 366, 1, 1};
    while (day_of((CalendarDate){date.year + 1, 1, 1}) <= day)
        date.year++;
    while (date.month < MONTHS && day_of((CalendarDate){date.year, date.month + 1, 1}) <= day)
        date.month++;
    date.day += day - day_of(date);
    return date;
}

int day_of_week(Day day)
{
    return (day % WEEK + WEEK + THURSDAY) % WEEK;
}

ShortText day_text(Day day)
{
    const CalendarDate date = day_date(day);
    ShortText text;
    snprintf(text.text, sizeof text.text, "%04d-%02d-%02d", date.year % 10000, date.month % 100,
             date.day % 100);
    return text;
}

bool day_parse(Span text, Day *day)
{
    Span parts[3];
    uint64_t numbers[3];
    if (!span_split(text, '-', &parts[0], &parts[1]) ||
        !span_split(parts[1], '-', &parts[1], &parts[2]) ||
        !span_to_number(parts[0], LAST_YEAR, &numbers[0]) ||
        !span_to_number(parts[1], MONTHS, &numbers[1]) ||
        !span_to_number(parts[2], 31, &numbers[2]) || numbers[0] < FIRST_YEAR || numbers[1] == 0)
        return false;
    *day = day_of((CalendarDate){(int)numbers[0], (int)numbers[1], (int)numbers[2]});
    return span_is(text, day_text(*day).text);
}
