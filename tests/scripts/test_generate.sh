#!/bin/sh
# halfway generate, and the same options on watch.
# shellcheck source=tests/scripts/common.sh
. "${top_srcdir:?run the tests with make check}/tests/scripts/common.sh"

# The distinct lengths of the solutions of the puzzles in out.
lengths() {
    "$HALFWAY" solve <out | cut -d ' ' -f 1 | sort -nu >lengths
}

a_seed_is_promised_for_good() {
    halfway 0 generate eight --count 3 --seed 7
    is out 376X84152:12345678X 83461572X:12345678X 1X2345786:12345678X
    is err
    halfway 0 watch eight --seed 7
    has out 'Start  376X84152'
}

puzzles_fit_the_distance_and_the_goal() {
    halfway 0 generate eight --distance 10-12 --goal spiral --count 60 --seed 1
    lengths
    is lengths 10 11 12
    cut -d : -f 2 out | sort -u >goals
    is goals 1238X4765
    halfway 0 generate --goal a1,b2,c3,d4 --distance 3 --count 5 --seed 1
    lengths
    is lengths 3
    has out :a1,b2,c3,d4
}

every_judge_reads_its_own_cases() {
    for format in hdu3567 hdu1043 zoj1505 solit; do
        halfway 0 generate --format "$format" --count 40 --seed 2
        mv out "$format.in"
        halfway 0 judge "$format" "$format.in"
        mv out "$format.out"
        ! grep -q unsolvable "$format.out" || fail "$format has an unsolvable case"
        halfway 0 judge "$format" "$format.in" --check "$format.out"
        is out '40 of 40 cases passed.'
    done
    [ "$(grep -c YES zoj1505.out)" -eq 20 ] || fail 'not half of the cases are YES'
    [ "$(awk 'NR % 2' hdu3567.in | sort -u | wc -l)" -gt 30 ] || fail 'the goals are not random'
}

tricky_cases_come_as_lines_and_for_every_judge() {
    halfway 0 generate eight --tricky
    has out 136X52478:1234567X8
    halfway 0 generate solitaire --tricky
    lengths
    has lengths 0 8 9
    for format in hdu3567 hdu1043 zoj1505 solit; do
        halfway 0 generate --tricky --format "$format"
        mv out in
        halfway 0 judge "$format" in
        is err
    done
    refuses 'takes no --count' generate --tricky --count 5
    refuses 'eight and solitaire' generate fifteen --tricky
}

what_cannot_be_dealt_is_refused() {
    refuses 'from 0 to 31' generate --format hdu3567 --distance 32
    refuses 'is not a distance' generate --distance far
    refuses 'hdu3567 is a format for Eight, not for Solitaire' generate solitaire --format hdu3567
    refuses 'always has the goal 12345678X' generate --format poj1077 --goal random
    refuses 'takes one kind' generate eight 10
    refuses '--distance is for dealing' play 12X453786 --distance 2
    refuses '--goal random is for dealing' solve 12X453786 --goal random
}

run_cases a_seed_is_promised_for_good \
    puzzles_fit_the_distance_and_the_goal \
    every_judge_reads_its_own_cases \
    tricky_cases_come_as_lines_and_for_every_judge \
    what_cannot_be_dealt_is_refused
