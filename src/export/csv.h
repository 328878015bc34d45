/* A show's layers as a table. */
#ifndef HALFWAY_EXPORT_CSV_H
#define HALFWAY_EXPORT_CSV_H

#include "views/show.h"

/* A row for each layer that each search has begun by the show's step. */
void csv_write(const Show *show, Buffer *out);

#endif
