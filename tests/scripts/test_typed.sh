#!/bin/sh
# Puzzles, goals and moves as people write them.
# shellcheck source=tests/scripts/common.sh
. "${top_srcdir:?run the tests with make check}/tests/scripts/common.sh"

cp "$data"/files/* .
mv expected.tsv files.tsv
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

# An answer with "or error" is one of a form that need not be read.
every_file_has_its_right_answer() {
    sed 1d files.tsv >samples
    while IFS=$tab read -r file arguments answer; do
        # shellcheck disable=SC2046 # the arguments are split into their words
        "$HALFWAY" $(echo "$arguments" | sed "s/{}/$file/") >out 2>err && status=0 || status=$?
        case $status$answer in
        2*error) ! grep -v error out || fail "$file: answered $(cat out)" ;;
        2*) fail "$file: $(cat err)" ;;
        ?goal*) [ "$(fields 's/.*"goal":"\([^"]*\)".*/\1/' | tr ' ' '\n' | sort -u)" = \
            "$(echo "$answer" | cut -d ' ' -f 2)" ] || fail "$file: $(cat out)" ;;
        *) [ "$(sed 's/ .*//; q' out)" = "${answer%% *}" ] || fail "$file: $(cat out)" ;;
        esac
    done <samples
}

a_refusal_names_the_form_that_was_seen() {
    while IFS=: read -r file cause; do
        halfway 2 solve --file "$file"
        has err "$cause"
    done <<'END'
maze-zero-one.txt:--wall 1 or --wall 0
maze-movingai.map:give --from ROW,COLUMN
maze-thin-walls.txt:thin lines
maze-floor-row-of-spaces.txt:row 3 of the maze is only spaces
grid-tiles-and-blank-index.txt:neither its size nor
grid-number-before-each.txt:to number a grid
list-scramble.txt:these are moves
list-letter-tiles.txt:the tiles are letters
csv-unknown-goal-heading.csv:column 2 holds a board
grid-short-row.txt:write the blank as X
grid-unknown-labels.txt:does not know these labels
END
    echo '# Nothing yet' >comments
    refuses 'no puzzle, only comments' solve --file comments
}

moves_may_be_compass_words_or_boards() {
    halfway 0 check 012453786 --moves East,east,S,south
    halfway 0 check maze8:S.../.@../@..G --moves 'E SE south-east'
    halfway 0 check maze:S./.G --moves '1,1 2,1 2,2'
    halfway 0 check 12X453786 --moves 12X453786 12345X786 12345678X
    printf '%s\n' 'Minimum number of moves = 2' 3 '1 2 0' '4 5 3' '7 8 6' '' 3 '1 2 3' '4 5 0' '7 8 6' \
        '' 3 '1 2 3' '4 5 6' '7 8 0' 'states opened: 104233' >boards
    halfway 0 check 12X453786 --moves - <boards
    is out 'canonical in 2 moves'
    "$HALFWAY" solve 7245X6831 | halfway 0 check 7245X6831 --moves - --canonical
    halfway 1 check 12X453786 --moves 12X453786 12345678X
    has out 'illegal at move 1' 'no one move leads there from the start'
    refuses 'after move 1 of this list' check 12X453786 --moves 12345X786 12345678
    refuses 'only once' check --file - --moves - <dashes.txt
}

a_file_of_answers_gets_a_verdict_a_row() {
    printf '%s\n' name,start,moves,solution Ann,12X453786,2,dd 'Bo,12X453786,4,"l, r, d, d"' \
        Cy,21345678X,,unsolvable Di,12X453786,,unsolvable Ed,12X453786,2,dx Flo,12X453786,2, >class.csv
    halfway 2 check --file class.csv
    sed 's/\(, [a-z]*\).*/\1/' out >verdicts
    is verdicts 'Ann: right, a' 'Bo: wrong, longer' 'Cy: right, unsolvable' \
        'Di: wrong, incomplete' 'Ed: error, not' 'Flo: wrong, incomplete'
    has err "class.csv:6: move 2 is 'x'"
    printf '%s\n' 'Ann: 136X52478:1234567X8 druruldd' 'Bo: 136X52478:1234567X8 rruldldr' >right.txt
    halfway 0 check --file right.txt
    is out 'Ann: right, a shortest solution, of 8 moves' 'Bo: right, a shortest solution, of 8 moves'
    halfway 1 check --file right.txt --canonical
    has out 'Ann: right, canonical in 8 moves' 'Bo: wrong, shortest but not the smallest'
    halfway 0 check --file list-moves-after-board.txt --json
    has out '"passed":true' '"line":2,'
    printf 'Ann: 12X453786 dd\n\n12X453786 d\nBo: 12X45378 dd\n' >gaps.txt
    halfway 2 check --file gaps.txt
    has out 'Ann: right' 'line 3: wrong' 'Bo: error'
    for headings in 'correct answer,student answer' solution,attempt; do
        printf 'time,Name,puzzle,%s\n10:30,Ann,12X453786,dd,uu\n' "$headings" >key.csv
        halfway 2 check --file key.csv
        has out 'Ann: error'
        has err 'two columns may hold moves'
    done
    printf 'name,puzzle,solution,answer\nAnn,12X453786,dd,-1\n' >key.csv
    halfway 2 check --file key.csv
    has out 'Ann: error'
    printf 'name,puzzle,moves\nLulu,12X453786,dd\n' >named.csv
    halfway 0 check --file named.csv
    halfway 2 check --file length-column.csv
    has err 'may be a length'
}

an_assumed_goal_is_named_where_it_may_surprise() {
    halfway 1 solve --file snail-3.txt
    has err 'assumed to be 12345678X' '--goal spiral' '--goal blank-first'
    "$HALFWAY" solve --file snail-4.txt --quick >out 2>err
    has err 'assumed to be 1,2,3,4/5,6,7,8/' '--goal spiral'
    halfway 0 solve --file count-then-grids.txt
    [ "$(grep -c 'assumed to be' err)" -eq 1 ] || fail "not one note: $(cat err)"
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

run_cases every_sample_has_its_right_reading every_file_has_its_right_answer \
    a_refusal_names_the_form_that_was_seen moves_may_be_compass_words_or_boards \
    a_file_of_answers_gets_a_verdict_a_row an_assumed_goal_is_named_where_it_may_surprise \
    moves_have_counts_tile_numbers_and_either_direction a_judge_takes_only_its_own_moves \
    named_goals_and_files_work_in_every_command text_that_is_not_utf8_gets_advice
