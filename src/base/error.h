/* Errors as values. A function that can fail returns an hw_status and fills in the caller's
 * hw_error with a message for the user. Nothing in the library prints or exits. */
#ifndef HALFWAY_BASE_ERROR_H
#define HALFWAY_BASE_ERROR_H

#include "base/memory.h"
#include "halfway/halfway.h"

/* Returns `status`, so that a function can fail in one statement. Control characters and broken
 * UTF-8 in the message are made visible, so it may quote input. `error` may be NULL. */
hw_status error_set(hw_error *error, hw_status status, const char *format, ...) PRINTF_LIKE(3, 4);

/* Bad input on a known line. */
hw_status error_at_line(hw_error *error, unsigned long line, const char *format, ...)
    PRINTF_LIKE(3, 4);

hw_status error_no_memory(hw_error *error);

/* What a failed allocation means to a job: it gave up at its own limit, or the system refused. */
static inline hw_status error_status_of_refusal(const Memory *memory)
{
    return memory->hit_limit ? HW_GAVE_UP : HW_NO_MEMORY;
}

static inline bool status_is_limit(hw_status status)
{
    return status == HW_GAVE_UP || status == HW_NO_MEMORY;
}

#endif
