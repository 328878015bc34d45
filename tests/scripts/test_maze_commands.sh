#!/bin/sh
# A maze through each command.
# shellcheck source=tests/scripts/common.sh
. "${top_srcdir:?run the tests with make check}/tests/scripts/common.sh"

maze=maze:S.@./..../.@.G
diagonal=maze8:S.../.@../@..G

a_drawn_file_is_the_same_maze() {
    printf '\357\273\277S #.\r\n....\r\n.%%.G\r\n' >drawn
    for command in solve watch replay 'check --moves rr' 'export --format csv'; do
        # shellcheck disable=SC2086 # a command and its options
        "$HALFWAY" $command "$maze" >written 2>&1
        # shellcheck disable=SC2086
        "$HALFWAY" $command --maze drawn >out 2>&1
        same out written
    done
    halfway 0 solve --maze drawn --diagonals
    is out '3 dr dr r'
}

a_bad_file_or_option_is_named() {
    printf 'S..\n.G\n' >ragged
    refuses 'ragged: the maze is ragged: row 2 has 2 squares' solve --maze ragged
    printf 'A,B,C\n0,1,0\n0,1,0\n' >headed
    refuses "the maze has 'C' in row 1" solve --maze headed --wall 1 --from 2,1 --to 2,3
    refuses 'absent: ' watch --maze absent
    refuses 'not both' solve --maze ragged "$maze"
    refuses 'not both' watch --maze ragged --file ragged
    refuses 'leave out --goal' solve --maze ragged --goal spiral
    refuses '--diagonals goes with --maze' watch maze --diagonals
}

moves_are_read_as_people_write_them() {
    for moves in drrdr D1R2DR 'down right right down right'; do
        halfway 0 check "$maze" --moves "$moves" --canonical
    done
    halfway 0 check "$diagonal" --moves 'r, RD2' --canonical
    halfway 1 check "$maze" --moves rr
    has out 'illegal at move 2, r: there is a wall at 1,3'
    halfway 1 check "$diagonal" --moves ul
    has out 'illegal at move 1, ul: the walker is at 1,1, so that leads off the maze'
    refuses "move 2 is 'x'" check "$maze" --moves dx
    refuses 'apart' check "$diagonal" --moves rdrdr
}

the_first_touch_is_wrong_with_diagonals() {
    halfway 0 solve "$diagonal" --algorithm two-way --turns state --stop touch
    has out '4 '
    halfway 0 solve "$diagonal" --algorithm two-way --turns state
    is out '3 r dr dr'
}

dealt_mazes_are_solved_at_their_distance() {
    halfway 0 generate maze8 --count 3 --seed 1 --distance 17
    mv out dealt
    halfway 0 solve --file dealt
    cut -d ' ' -f 1 out >lengths
    is lengths 17 17 17
}

pictures_show_the_grid() {
    halfway 0 export "$maze" --format svg
    has out '>S</text>' '>G</text>' '>→</text>'
    printf '# Maze\n## Page\n@puzzle %s\n@show grid\nText.\n' maze:S@G/... >maze.lesson
    halfway 0 lesson maze.lesson
    has out '######'
}

run_cases a_drawn_file_is_the_same_maze a_bad_file_or_option_is_named \
    moves_are_read_as_people_write_them the_first_touch_is_wrong_with_diagonals \
    dealt_mazes_are_solved_at_their_distance pictures_show_the_grid
