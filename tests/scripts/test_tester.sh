#!/bin/sh
# halfway test, on small right and wrong programs; and the format `lines`.
# shellcheck source=tests/scripts/common.sh
. "${top_srcdir:?run the tests with make check}/tests/scripts/common.sh"

for solver in eight solitaire; do
    ${CC:-cc} -O2 -o "$solver" "$data/solvers/$solver.c" || fail "cannot build $solver"
done

# script NAME LINE...
script() {
    program=$1
    shift
    printf '%s\n' '#!/bin/sh' "$@" >"$program"
    chmod +x "$program"
}

accepts() {
    format=$1
    shift
    halfway 0 test "$format" --seed 1 --count 16 "$@"
    grep -q '^accepted ' out || fail "$*: $(cat out)"
}

# finds VERDICT MISTAKE FORMAT COMMAND...: with an input of at most two cases, which does fail.
finds() {
    verdict=$1 mistake=\"$2\" format=$3
    [ "$2" != null ] || mistake=null
    shift 3
    halfway 1 test "$format" --seed 1 --count 16 --json --save small --timeout "${limit:-10}" -- "$@"
    cp out report
    has report "{\"verdict\":\"$verdict\"" "\"mistake\":$mistake"
    "$HALFWAY" judge "$format" small >right
    "$HALFWAY" judge "$format" small --check right >marks
    grep -qE '^([12]) of \1 case' marks || fail "$*: the input is $(cat small)"
    case $verdict/$(cat report) in
    crash/*) ! ("$@" <small >said) 2>/dev/null || fail "$*: it does not crash on $(cat small)" ;;
    time-limit/* | *'too much output'*) ;;
    *) "$@" <small >said && halfway 1 judge "$format" small --check said ;;
    esac
}

right_programs_are_accepted() {
    accepts hdu3567 -- ./eight hdu3567
    has out 'took' 'of memory'
    accepts hdu1043 -- ./eight hdu1043 first-parent urld
    accepts zoj1217 -- ./eight hdu1043 longer
    accepts poj1077 -- ./eight poj1077 one-case
    accepts lines -- ./eight lines backward-meeting
    accepts zoj1505 -- ./solitaire
    accepts lines --kind 4x3 -- "$HALFWAY" judge lines --algorithm idastar
    accepts lines --kind maze -- "$HALFWAY" judge lines
}

mistakes_on_a_board_are_named() {
    for flaw in solved-start backward-meeting first-parent wrap-around one-case tile-directions \
        reversed-path backward-half; do
        finds wrong-answer "$flaw" hdu3567 ./eight hdu3567 "$flaw"
    done
    finds wrong-answer first-parent hdu3567 ./eight hdu3567 first-parent urld
    finds wrong-answer move-order hdu3567 ./eight hdu3567 none udlr
    for flaw in stale-tables one-case unsolvable-board end-of-input blank-in-parity; do
        finds wrong-answer "$flaw" hdu1043 ./eight hdu1043 "$flaw"
    done
    script no_empty_line './eight hdu1043 | sed /^$/d'
    finds wrong-answer solved-start hdu1043 ./no_empty_line
    finds wrong-answer wrap-around lines ./eight lines wrap-around
}

mistakes_in_solitaire_are_named() {
    for flaw in solved-start first-touch double-jump distinct-pieces unsorted-goal wrap-around \
        stale-tables one-case no-jumps depth-limit unsorted-start; do
        finds wrong-answer "$flaw" zoj1505 ./solitaire "$flaw"
    done
}

other_faults_get_no_cause() {
    finds wrong-answer null zoj1505 ./solitaire short-queue
    finds wrong-answer null hdu3567 ./eight hdu3567 same-number
    finds wrong-answer null hdu1043 ./eight hdu1043 blank-first
    has report 'start with the blank first'
    script reworded './eight hdu1043 | sed s/unsolvable/impossible/'
    finds wrong-answer null hdu1043 ./reworded
    script runs_on "./eight hdu1043 | awk '{ printf /uns/ ? \"%s\" : \"%s\\n\", \$0 }'"
    finds wrong-answer null hdu1043 ./runs_on
    script always 'while read -r line && read -r line; do echo YES; done'
    finds wrong-answer null zoj1505 ./always
}

a_crash_or_a_hang_is_traced_to_its_case() {
    finds crash null hdu1043 ./eight hdu1043 crash
    has report 'signal 9' 'start with the blank first'
    is small 'x 2 3 1 5 6 4 7 8'
    limit=2
    finds time-limit null hdu1043 ./eight hdu1043 hang
    grep -q '^x' small || fail "$(cat small)"
    script complains 'echo "no such table" >&2' 'exit 3'
    finds crash null poj1198 ./complains
    has report 'status 3; its last message was: no such table'
}

floods_and_silence_are_contained() {
    finds wrong-answer null hdu3567 yes
    has report 'too much output'
    finds wrong-answer null hdu3567 true
    script chatty 'head -c 3000000 /dev/zero >&2' 'exec ./eight hdu3567'
    accepts hdu3567 -- ./chatty
}

# A process that is still alive holds the pipe open, so reading it to the end would never finish.
nothing_outlives_the_test() {
    mkfifo held
    script forks 'sleep 600 &' 'exec ./eight hdu3567'
    { "$HALFWAY" test hdu3567 --count 0 -- ./forks 3>&1 >out; } | cat
    has out accepted
    script stays 'sleep 600 &' 'echo started >&3' 'sleep 600'
    for signal in TERM KILL; do
        "$HALFWAY" test hdu3567 -- ./stays 3>held &
        { read -r _ && kill -s "$signal" $! && cat; } <held
        ! wait $! 2>/dev/null || fail "it was not ended by $signal"
    done
}

the_report_ends_with_the_board() {
    halfway 1 test hdu3567 -- ./eight hdu3567 tile-directions
    grep -q '^wrong-answer ' out || fail "$(cat out)"
    tail -n 1 out >last
    grep -q '^halfway replay [1-8X:]* --moves [dlru]$' last || fail "$(cat last)"
}

options_tighten_and_loosen_the_marking() {
    halfway 1 test hdu1043 --shortest -- ./eight hdu1043 longer
    has out 'longer by 2'
    accepts poj1077 -- ./eight poj1077 space
    has err 'warning: a line ends in a space'
    script counted 'read -r count' 'exec ./solitaire space'
    accepts solit -- ./counted
    halfway 1 test zoj1505 -- ./solitaire space
    has out 'wrong spacing'
    "$HALFWAY" generate --format poj1077 --tricky >in
    ./eight poj1077 one-case <in >said
    halfway 1 judge poj1077 in --check said
    has out 'halfway test poj1077'
}

a_class_gets_a_row_each() {
    script good "exec '$HALFWAY' judge hdu1043"
    script stuck 'exec sleep 600'
    script '=half' 'exec ./eight hdu1043 crash'
    halfway 2 test hdu1043 --count 0 --timeout 1.5 --each stuck good '=half' absent
    cut -d, -f1-4 out >rows
    is rows program,verdict,passed,total stuck,time-limit,0,34 good,accepted,34,34 \
        "'=half,crash,31,34" absent,error,0,34
}

bad_commands_are_refused() {
    refuses 'cannot start ./absent' test hdu3567 -- ./absent
    refuses 'write ./eight' test hdu3567 -- eight
    refuses 'needs a program' test hdu3567
    refuses 'there is no format' test hdu9 -- ./eight
    refuses 'not both' test hdu3567 ./eight --each ./eight
    refuses 'hdu3567 is a format for Eight' test hdu3567 --kind 4x4 -- ./eight
}

lines_are_generated_answered_and_marked() {
    halfway 0 generate --format lines --kind 3x2 --count 40 --unsolvable 25 --seed 1
    cp out in
    halfway 0 judge lines in
    [ "$(grep -c unsolvable out)" -eq 10 ] || fail "$(cat out)"
    printf '%s\n' 12X453786 21345678X 12345678X 1234567X8 >in
    halfway 0 judge lines in
    is out '2 dd' unsolvable 0 '1 r'
    printf '%s\n' 2 -1 0 '1 r' >said
    halfway 0 judge lines in --check said
    printf '%s\n' 4 7 0 '1 l' >said
    halfway 1 judge lines in --check said
    has out 'Case 1: wrong length' 'Case 2: this one is unsolvable' 'Case 4: incomplete' '1 of 4'
    refuses '--kind says' judge lines --kind solitaire in
    refuses 'sliding boards' generate solitaire --unsolvable 5
}

run_cases right_programs_are_accepted \
    mistakes_on_a_board_are_named \
    mistakes_in_solitaire_are_named \
    other_faults_get_no_cause \
    a_crash_or_a_hang_is_traced_to_its_case \
    floods_and_silence_are_contained \
    nothing_outlives_the_test \
    the_report_ends_with_the_board \
    options_tighten_and_loosen_the_marking \
    a_class_gets_a_row_each \
    bad_commands_are_refused \
    lines_are_generated_answered_and_marked
