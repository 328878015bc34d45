#!/bin/sh
# halfway compare, and the options that reproduce a course's conventions.
# shellcheck source=tests/scripts/common.sh
. "${top_srcdir:?run the tests with make check}/tests/scripts/common.sh"

the_means_are_those_of_solving_the_same_deal() {
    halfway 0 compare --algorithm iddfs,astar/misplaced --distance 5-6 --count 4 --seed 3 --csv
    mv out table
    head -n 1 table >header
    is header distance,algorithm,puzzles,length,expanded,stored,branching,gave_up
    [ "$(wc -l <table)" -eq 5 ] || fail "not two rows for each distance: $(cat table)"
    halfway 0 generate --distance 6 --count 4 --seed 3
    mv out puzzles
    halfway 0 solve --file puzzles --heuristic misplaced --json
    means=$(sed 's/.*"expanded":\([0-9]*\),"stored":\([0-9]*\).*/\1 \2/' out |
        awk '{ e += $1; s += $2 } END { printf "%.2f,%.2f", e / NR, s / NR }')
    has table "6,astar/misplaced,4,6.00,$means,"
    HALFWAY_THREADS=5 halfway 0 compare --algorithm iddfs,astar/misplaced --file puzzles --csv
    grep -v '^5,' table >sixes
    same out sixes
}

what_gives_up_is_marked() {
    printf '%s\n' 12X453786 12345678X 867254301 12345687X >puzzles
    halfway 3 compare --file puzzles --algorithm one-way,greedy --max-memory 1
    has out "gave up" Length "greedy may not find a shortest solution"
    has err "puzzles:4: left out a puzzle that is unsolvable"
    halfway 3 compare --file puzzles --algorithm one-way --max-memory 1 --csv
    has out "31,one-way,1,,,,,1" "0,one-way,1,0.00,0.00,1.00,,0"
}

a_range_ends_at_the_greatest_distance() {
    halfway 0 compare 2x2 --algorithm bae --distance 5-9 --seed 1
    has err "the table ends at distance 6"
    has out "--seed 1."
}

a_longer_path_is_said_to_be_longer() {
    halfway 0 solve 864213570 --goal blank-first --algorithm dfs --order udlr --stop expand
    has err "not proved shortest" "that is 9,586 more than the shortest, which has 26"
    halfway 0 solve 7245X6831 --weight 1.5 --json
    has out '"shortest":false,"algorithm":"weighted"' '"canonical":false' '"distance":20'
    halfway 0 solve 7245X6831 --order udlr --json
    has out '"shortest":true' '"canonical":false'
}

bad_settings_are_refused() {
    refuses "name the algorithms" compare
    refuses "not go with --file" compare --algorithm bae --file - --count 3
    refuses "use lines, misplaced or none" compare solitaire --algorithm astar/conflicts
    refuses "use manhattan, misplaced, conflicts or none" solve 7245X6831 --heuristic lines
    refuses "there is no heuristic 'euclid'" watch 7245X6831 --algorithm astar/euclid
    refuses "dfs uses no heuristic" solve 7245X6831 --algorithm dfs/manhattan
    refuses "names astar/none twice" watch 7245X6831 --algorithm astar/none,astar/none
    refuses "bae has two" solve 7245X6831 --algorithm bae --stop expand
    refuses "does not go with greedy" watch 7245X6831 --algorithm astar,greedy --max-moves 30
    refuses "does not go with auto" solve 7245X6831 --algorithm auto --order udlr
    refuses "each of u, d, l and r once" solve 7245X6831 --order uudl
    for weight in 0.5 101 1.234 1. two ''; do
        refuses "--weight takes a number" solve 7245X6831 --weight "$weight"
    done
}

run_cases the_means_are_those_of_solving_the_same_deal what_gives_up_is_marked \
    a_range_ends_at_the_greatest_distance a_longer_path_is_said_to_be_longer \
    bad_settings_are_refused
