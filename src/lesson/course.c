#include "lesson/course.h"

#include "base/assets.h"

#include <string.h>

bool course_entry(size_t index, CourseEntry *entry)
{
    for (size_t i = 0; i < ASSET_COUNT; i++) {
        Span folder;
        Span name;
        Span dropped;
        if (!span_split(span_of(ASSETS[i].path), '/', &folder, &name) ||
            !span_is(folder, "lessons") || index-- > 0)
            continue;
        span_split(name, '-', &dropped, &name);
        span_split(name, '.', &name, &dropped);
        *entry = (CourseEntry){name, ASSETS[i].text};
        return true;
    }
    return false;
}

bool course_find(Span name, CourseEntry *entry)
{
    for (size_t i = 0; course_entry(i, entry); i++)
        if (entry->name.length == name.length &&
            memcmp(entry->name.bytes, name.bytes, name.length) == 0)
            return true;
    return false;
}
