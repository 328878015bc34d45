#include "base/error.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>

PRINTF_LIKE(4, 0)
static void fill(hw_error *error, hw_status status, unsigned long line, const char *format,
                 va_list arguments)
{
    if (!error)
        return;
    char raw[sizeof error->message];
    vsnprintf(raw, sizeof raw, format, arguments);
    text_make_visible(span_of(raw), error->message, sizeof error->message);
    error->status = status;
    error->line = line;
}

hw_status error_set(hw_error *error, hw_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fill(error, status, 0, format, arguments);
    va_end(arguments);
    return status;
}

hw_status error_at_line(hw_error *error, unsigned long line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fill(error, HW_BAD_INPUT, line, format, arguments);
    va_end(arguments);
    return HW_BAD_INPUT;
}

hw_status error_no_memory(hw_error *error)
{
    return error_set(error, HW_NO_MEMORY, "out of memory");
}
