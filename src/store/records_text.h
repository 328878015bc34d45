/* The records as they are stored, in `halfway records 1`: a line for each level or daily puzzle.
 * Lines and fields that only a later version knows are kept, and written back unchanged. */
#ifndef HALFWAY_STORE_RECORDS_TEXT_H
#define HALFWAY_STORE_RECORDS_TEXT_H

#include "game/records.h"
#include "store/document.h"

/* Merges the text into `records`. From a damaged text, every sound line counts. */
MUST_USE ReadResult records_read(Span text, Records *records, hw_error *error);
void records_write(const Records *records, Buffer *out);

#endif
