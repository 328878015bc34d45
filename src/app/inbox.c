#include "app/inbox.h"

#include "base/memory.h"

#include <string.h>

bool inbox_add(Inbox *inbox, const Event *event)
{
    WaitingEvent *events =
        memory_reserve(NULL, inbox->events, &inbox->capacity, inbox->count + 1, sizeof *events);
    if (!events)
        return false;
    inbox->events = events;
    WaitingEvent *added = &events[inbox->count++];
    *added = (WaitingEvent){.event = *event};
    if (event->type == EVENT_PASTE)
        buffer_append(&added->text, event->text);
    return true;
}

Event inbox_event(const Inbox *inbox, size_t index)
{
    Event event = inbox->events[index].event;
    event.text = buffer_span(&inbox->events[index].text);
    return event;
}

void inbox_drop(Inbox *inbox, size_t count)
{
    inbox->doing = NULL;
    if (count == 0)
        return;
    for (size_t i = 0; i < count; i++)
        buffer_free(&inbox->events[i].text);
    inbox->count -= count;
    memmove(inbox->events, inbox->events + count, inbox->count * sizeof *inbox->events);
}

void inbox_free(Inbox *inbox)
{
    inbox_drop(inbox, inbox->count);
    memory_free(NULL, inbox->events);
    *inbox = (Inbox){0};
}
