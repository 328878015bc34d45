#!/bin/sh
# The command line itself, and the screen commands where there is no terminal.
# shellcheck source=tests/scripts/common.sh
. "${top_srcdir:?run the tests with make check}/tests/scripts/common.sh"

every_command_has_help_that_fits_a_terminal() {
    halfway 0 --help
    cp out all
    [ -n "$(commands)" ] || fail 'no commands are listed'
    for command in $(commands); do
        halfway 0 "$command" --help
        has out "Usage: halfway $command " 'Examples:'
        cat out >>all
    done
    awk 'length > 79' all >wide
    is wide
    halfway 0 help watch
    has out --paused --turns
}

help_offers_only_what_the_command_takes() {
    for command in watch export; do
        halfway 0 "$command" --help
        grep -w auto out && fail "$command offers auto"
        has out 'make a race' '(default 64)'
    done
    for command in solve judge check replay; do
        halfway 0 "$command" --help
        grep -e race -e random out && fail "$command offers a race or a dealt goal"
    done
    halfway 0 judge --help
    has out auto
    halfway 0 generate --help
    has out spiral
}

the_version_is_one_line() {
    halfway 0 --version
    grep -qx 'halfway [0-9][0-9.]*' out || fail "$(cat out)"
}

bad_command_lines_name_the_cause() {
    refuses "there is no command 'slove'; choose play," slove
    refuses 'as in: halfway play 12X453786' 12X453786
    refuses 'there is no option --colour' play --colour
    refuses 'there is no option --js; write out --json' solve 12X453786 --js
    refuses 'write out --max-moves or --max-memory' solve 12X453786 --max-m=3
    refuses 'there is no option -z' play -z
    refuses 'solve has no option --ascii' solve 12X453786 --ascii
    refuses '--max-moves needs its N' solve 12X453786 --max-moves
    refuses '--ascii takes no value' play --ascii=yes
    refuses "--max-moves takes a whole number from 0 to 1,000,000, not '-1'" solve --max-moves -1
    refuses "--timeout takes seconds, such as 10 or 0.25, not '1m'" solve --timeout 1m
    refuses "--turns takes smaller, layer or state, not 'all'" watch --turns all
    refuses "takes two-way, one-way, astar, idastar, mm, bae, dfs, iddfs, greedy or weighted, not 'best'" watch --algorithm best
    refuses 'auto looks its answers up' watch --algorithm auto
    refuses "halfway: 'far' is not a distance" generate --distance far
    refuses 'several make a race' solve 12X453786 --algorithm two-way,one-way
    refuses 'names two-way twice' watch --algorithm two-way,two-way
    refuses 'mono' play --theme plaid
    refuses "'nine' is not a kind of puzzle" play nine
    refuses 'each side must be 2 to 10' watch 3x11
    refuses 'tile 5 appears twice' play 12345567X
    refuses 'a puzzle is needed' replay
    refuses "--moves: move 2 is 'x'" replay 12X453786 --moves dx
    refuses '\x1b' "$(printf 'a\033[2J')"
}

options_may_stand_anywhere() {
    export POSIXLY_CORRECT=1
    halfway 0 --max-moves=2 solve 1 2 0 4 5 3 --turns layer 7 8 6
    is out '2 dd'
}

play_and_the_menu_need_a_terminal() {
    refuses 'the menu needs a terminal; without one, use halfway solve'
    refuses 'play needs a terminal; without one, use halfway solve' play solitaire
}

play_and_replay_refuse_an_unsolvable_puzzle() {
    for command in play replay; do
        halfway 1 "$command" 812043765
        has err 'the start has 11 inversions (odd) and the goal 0 (even)' 'assumed to be 12345678X'
    done
}

watch_prints_the_layers_the_meeting_and_the_cost() {
    halfway 0 watch 7245X6831
    tr -s ' ' <out >squeezed
    has squeezed 'backward 10 286' 'forward 10 376 1,619' '10 moves from the start and 10 from' \
        'Stored 913 + 706 = 1,619 states' 'One-way search stores 63,307, 39 times as many.'
    halfway 0 watch d4,d5,e4,e6:c3,d2,f3,f4
    has out '7 moves: d5-d3 d4-d2'
    halfway 0 watch 7245X6831 --algorithm one-way,two-way
    has out 'Stored 63,307 states' 'Stored 913 + 706'
}

watch_searches_where_there_is_no_solution() {
    halfway 1 watch 2,1,3/4,5,X --algorithm one-way
    has out 'Stored 360 states' 'Unsolvable: the start has 1 inversion'
    halfway 1 watch 7245X6831 --max-moves 19
    has out 'No solution within 19 moves.'
}

replay_prints_every_board() {
    halfway 0 replay 1,2/X,3
    is out 1,2/X,3:1,2/3,X '' Start '1 2' 'X 3' '' \
        'Step 1/1: r (the blank goes right, tile 3 left)' '1 2' '3 X' '' 'Solved in 1 move.'
    halfway 1 replay 12X453786 --moves drd
    has out 'Step 1/1: d' 'the blank is in the right column'
}

a_failed_write_is_reported() {
    "$HALFWAY" solve 12X453786 >&- 2>err && status=0 || status=$?
    [ "$status" -eq 2 ] || fail "status $status"
    has err 'cannot write the output'
}

run_cases every_command_has_help_that_fits_a_terminal \
    help_offers_only_what_the_command_takes \
    the_version_is_one_line \
    bad_command_lines_name_the_cause \
    options_may_stand_anywhere \
    play_and_the_menu_need_a_terminal \
    play_and_replay_refuse_an_unsolvable_puzzle \
    watch_prints_the_layers_the_meeting_and_the_cost \
    watch_searches_where_there_is_no_solution \
    replay_prints_every_board \
    a_failed_write_is_reported
