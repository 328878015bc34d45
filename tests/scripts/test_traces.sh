#!/bin/sh
# halfway watch --trace and export --format trace, without a terminal.
# shellcheck source=tests/scripts/common.sh
. "${top_srcdir:?run the tests with make check}/tests/scripts/common.sh"

an_exported_search_loads() {
    halfway 0 export 7245X6831 --output own.trace
    halfway 0 watch 7245X6831 --trace - <own.trace
    has out 'The log is breadth-first' 'No flaw' '= 20.' 'proves to be shortest'
    head -c 1010 own.trace >cut.trace
    halfway 0 watch 7245X6831 --trace cut.trace
    has out 'cut off in line 41'
}

a_flaw_has_its_line_and_status() {
    printf '%s\n' 'starting' 'hw f 7245X6831 X24576831' >log
    halfway 1 watch 7245X6831 --trace log
    has out 'Flaw on line 2: an illegal move.' Parent Child
}

the_memory_limit_is_told() {
    halfway 0 export 7245X6831 --algorithm one-way --output large.trace
    halfway 3 watch 7245X6831 --trace large.trace --max-memory 1
    has out 'The memory limit was reached at line'
}

bad_input_is_refused() {
    echo 'hw f (7, 2, 4) (7, 4, 2)' >log
    refuses 'log:1: a line is hw f PARENT CHILD' watch 7245X6831 --trace log
    has err 'without spaces'
    echo 'solved' >log
    refuses 'no line begins with hw' watch 7245X6831 --trace log
    refuses 'does not go with --algorithm' watch 7245X6831 --trace log --algorithm astar
    refuses 'missing' watch 7245X6831 --trace missing
    refuses 'name one algorithm' export 7245X6831 --format trace --algorithm astar,mm
}

run_cases an_exported_search_loads a_flaw_has_its_line_and_status the_memory_limit_is_told \
    bad_input_is_refused
