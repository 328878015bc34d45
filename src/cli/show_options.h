/* The options of the commands that show a search. A function here that fails has said why. */
#ifndef HALFWAY_CLI_SHOW_OPTIONS_H
#define HALFWAY_CLI_SHOW_OPTIONS_H

#include "app/app.h"
#include "cli/search_plan.h"

MUST_USE bool show_options_read(const Arguments *arguments, const SearchPlan *plan,
                                const Rules *rules, WatchOptions *options);

#endif
