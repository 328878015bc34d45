#!/bin/sh
# Puzzles, goals and moves as people write them.
# shellcheck source=tests/scripts/common.sh
. "${top_srcdir:?run the tests with make check}/tests/scripts/common.sh"

cp "$data"/typed/* .
tab=$(printf '\t')

# Prints the value of a field of each JSON object in `out`, on one line.
fields() {
    sed "$1" out | tr '\n' ' ' | sed 's/ $//'
}

every_sample_has_its_right_reading() {
    grep -v '^#' expected.tsv >samples
    while IFS=$tab read -r command lengths puzzles; do
        # shellcheck disable=SC2086 # the command is split into its words
        halfway 0 $command --json
        seen=$(fields 's/.*"length":\([0-9]*\),.*/\1/')
        [ "$seen" = "$lengths" ] || fail "$command: lengths $seen, not $lengths"
        seen=$(fields 's/.*"start":"\([^"]*\)","goal":"\([^"]*\)".*/\1:\2/' | tr -d ,/ | tr X 0)
        [ "$seen" = "$(echo "$puzzles" | tr -d ,/ | tr X 0)" ] || fail "$command: read $seen"
    done <samples
}

an_assumed_goal_is_named_where_it_may_surprise() {
    halfway 1 solve --file snail-3.txt
    has err 'assumed to be 12345678X' '--goal spiral' '--goal blank-first'
    "$HALFWAY" solve --file snail-4.txt --quick >out 2>err
    has err 'assumed to be 1,2,3,4/5,6,7,8/' '--goal spiral'
    halfway 0 solve 125340678
    has err '--goal blank-first'
    halfway 0 solve 12X453786
    is err
    "$HALFWAY" solve --file two-lines.txt >out 2>err
    [ "$(wc -l <out)" -eq 2 ] || fail "not two answers: $(cat out)"
    has err 'one start and its goal' START:GOAL
}

moves_have_counts_tile_numbers_and_either_direction() {
    halfway 0 check 012453786 --moves R2D2
    halfway 0 check 012453786 --moves 1,2,3,6
    halfway 0 check 012453786 --moves 1236
    halfway 0 check 012453786 --moves L2U2 --directions tile
    halfway 0 replay 012453786 --moves L2U2 --directions tile
    halfway 0 check 1,2,3,4/5,6,7,8/9,10,11,12/13,X,14,15 --moves 14 15
    halfway 1 check 012453786 --moves 1,3
    has out 'illegal at move 2, 3: tile 3 is not next to the blank'
    halfway 1 check 012453786 --moves R --directions tile
    has out 'so no tile can go right'
    refuses 'the tiles are 1 to 8' check 012453786 --moves 9
    refuses 'must be 1 to 99' check 012453786 --moves R0
    halfway 1 check 125340678 --moves ull
    has out incomplete 'reach the goal blank-first'
}

a_judge_takes_only_its_own_moves() {
    echo '0 1 2 4 5 3 7 8 6' | tr 0 x >input
    echo r2d2 >answer
    halfway 1 judge hdu1043 input --check answer
}

named_goals_and_files_work_in_every_command() {
    for command in watch replay 'export --format csv'; do
        # shellcheck disable=SC2086 # the command is split into its words
        halfway 0 $command 6132X4875:1238X4765
        mv out written
        # shellcheck disable=SC2086 # the command is split into its words
        halfway 0 $command --file snail-3.txt --goal snail
        same out written
    done
    halfway 0 check --file dashes.txt --goal usual --moves rurdd
    refuses 'a second puzzle' watch --file two-lines.txt
    refuses 'not both' replay 12X453786 --file dashes.txt
    refuses 'Solitaire has no spiral goal' solve d4,d5,e4,e6 --goal spiral
    halfway 0 generate 2x3 --goal blank-first --seed 1
    has out :X,1/2,3/4,5
    halfway 0 generate --goal snail --seed 1
    has out :1238X4765
}

text_that_is_not_utf8_gets_advice() {
    printf '# Caf\351\n@puzzle 12X453786\n## One\n@show boards\nText.\n' >old.lesson
    halfway 0 lesson ./old.lesson
    has err 'old.lesson:1:' 'save the file as UTF-8'
    printf '1234567X8\n12X453786 # Caf\351\n' >levels.txt
    halfway 2 play --file levels.txt
    has err 'levels.txt:2:' 'save the file as UTF-8'
}

run_cases every_sample_has_its_right_reading an_assumed_goal_is_named_where_it_may_surprise \
    moves_have_counts_tile_numbers_and_either_direction a_judge_takes_only_its_own_moves \
    named_goals_and_files_work_in_every_command text_that_is_not_utf8_gets_advice
