#!/bin/sh
# The commands on boards of more than ten cells. Tables are finished only for twelve.
# shellcheck source=tests/scripts/common.sh
. "${top_srcdir:?run the tests with make check}/tests/scripts/common.sh"

hard_twelve=3,2,9,5/6,7,11,10/1,X,4,8

fresh_cache() {
    XDG_CACHE_HOME=$scratch/cache-$1
    export XDG_CACHE_HOME
}

easy_puzzles_need_no_tables() {
    fresh_cache easy
    halfway 0 solve 1,2,3,4/5,6,7,8/9,X,10,12/13,14,11,15 --json
    has out '"moves":["r","d","r"],"shortest":true' '"solutions":null'
    halfway 0 solve 1,2,3,4/5,6,7,8/9,X,10,12/13,14,11,15 --json --all
    has out '"solutions":1'
    [ ! -e "$XDG_CACHE_HOME" ] || fail "tables were built"
}

a_spoiled_cache_changes_no_answer() {
    fresh_cache spoiled
    halfway 0 solve "$hard_twelve" --algorithm idastar
    mv out truth
    halfway 0 solve "$hard_twelve"
    same out truth
    set -- "$XDG_CACHE_HOME"/halfway/*.table
    cp "$1" sound || fail "no table was cached"
    printf 'spoiled!' | dd of="$1" bs=1 seek=5000 conv=notrunc 2>/dev/null
    halfway 0 solve "$hard_twelve"
    same out truth
    same "$1" sound
    fresh_cache limited
    (ulimit -f 10 && halfway 0 solve "$hard_twelve") || exit 1
    same out truth
    XDG_CACHE_HOME=$scratch/truth/cache
    halfway 0 solve "$hard_twelve"
    same out truth
    has err 'cannot cache the tables'
}

batches_keep_their_order_on_any_number_of_threads() {
    fresh_cache batch
    {
        "$HALFWAY" generate 4x3 --seed 1 --count 300 --goal random
        printf '%s\n' 12X453786 1,2,3 2,1,3,4/5,6,7,8/9,10,11,X
        "$HALFWAY" generate 3x4 --seed 2 --count 600
    } >puzzles
    export HALFWAY_THREADS=1
    halfway 2 solve --file puzzles --json
    mv out alone
    HALFWAY_THREADS=4
    halfway 2 solve --json <puzzles
    same out alone
    cut -d '"' -f 4,8 out | tr '"' : | sed -n '1,300p; 304,$p' >answered
    sed 301,303d puzzles >asked
    same answered asked
}

each_line_is_answered_before_the_next_is_read() {
    fresh_cache talk
    mkfifo questions answers
    "$HALFWAY" solve <questions >answers &
    exec 3>questions 4<answers
    for _ in 1 2; do
        echo "$hard_twelve" >&3
        read -r length _ <&4
        [ "$length" = 40 ] || fail "the answer was $length"
    done
    exec 3>&-
    wait $!
}

a_hopeless_board_gives_up_with_its_bound() {
    "$HALFWAY" generate 7x7 --seed 1 --count 3 >puzzles
    halfway 3 solve --file puzzles --timeout 0.05
    is out 'gave up' 'gave up' 'gave up'
    has err 'puzzles:3: gave up at the limit of --timeout; it takes at least' --quick
}

# The search without tables comes first, so the limit grows until it falls after that.
a_timeout_while_building_tables_says_so() {
    fresh_cache unfinished
    for limit in 0.05 0.1 0.2 0.4 0.8 1.6 3.2; do
        halfway 3 solve X,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1 --timeout "$limit"
        ! grep -q building err || break
    done
    has err "--timeout while building this goal's tables" 'it takes at least'
}

quick_solutions_arrive_and_say_what_they_are() {
    puzzle=$("$HALFWAY" generate 10x10 --seed 1 --goal random)
    halfway 0 solve "$puzzle" --quick --json
    has out '"status":"solved"' '"shortest":false' '"canonical":false' '"at_least":'
    halfway 0 solve "$puzzle" --quick
    has err 'not proved shortest'
    read -r _ moves <out
    halfway 3 check "$puzzle" --moves "$moves" --timeout 0.05
    has out 'moves arrive'
    back=$(printf %.1s "$moves" | tr dlru urld)
    halfway 1 check "$puzzle" --moves "$(printf %.1s "$moves")$back$moves" --timeout 0.05
    has out 'longer by at least 2'
    halfway 0 replay "$puzzle"
    has out 'not proved shortest: it takes at least'
    halfway 1 solve 2,1,3,4/5,6,7,8/9,10,11,X --quick
    refuses 'does not go with --quick' solve "$puzzle" --quick --all
    refuses '--improve goes with --quick' solve "$puzzle" --improve
    halfway 0 solve 1,2,3,4/5,6,7,8/9,10,X,11 --quick --improve
    is out '1 r'
}

run_cases easy_puzzles_need_no_tables a_spoiled_cache_changes_no_answer \
    batches_keep_their_order_on_any_number_of_threads \
    each_line_is_answered_before_the_next_is_read a_hopeless_board_gives_up_with_its_bound \
    a_timeout_while_building_tables_says_so quick_solutions_arrive_and_say_what_they_are
