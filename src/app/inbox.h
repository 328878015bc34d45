/* Events that wait because the first of them was postponed. */
#ifndef HALFWAY_APP_INBOX_H
#define HALFWAY_APP_INBOX_H

#include "app/event.h"
#include "base/buffer.h"

/* Work that takes longer than this shows itself, and Esc cancels it. */
enum { PATIENCE_MILLIS = 100 };

typedef struct {
    Event event;
    Buffer text; /* a copy of a paste */
} WaitingEvent;

/* All zeros is an empty inbox. */
typedef struct {
    WaitingEvent *events;
    size_t count, capacity;
    const char *doing; /* what the first is waiting for, or NULL */
    Millis since;
} Inbox;

MUST_USE bool inbox_add(Inbox *inbox, const Event *event);

/* Valid until the event is dropped. */
Event inbox_event(const Inbox *inbox, size_t index);

/* Drops the first `count`. */
void inbox_drop(Inbox *inbox, size_t count);
void inbox_free(Inbox *inbox);

#endif
