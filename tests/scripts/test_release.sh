#!/bin/sh
# Holds the standard output and the exit statuses of release 1.0.0.
#
# A transcript in tests/data/release-1.0.0/ is its own list of commands: each line that begins
# with "$ " is run, and the lines below it are what it must print.
#
#   promised.txt      results, statuses and seeds, which are never recorded again.
#   presentation.txt  pictures, recordings, handouts and wording. A feature may change them.
#
# After changing the presentation on purpose, record it again, and read `git diff`:
#
#   RECORD=1 make check tests='tests/scripts/test_release.sh tests/unit/test_release_screens'
# shellcheck source=tests/scripts/common.sh
. "${top_srcdir:?run the tests with make check}/tests/scripts/common.sh"

release=$data/release-1.0.0
shown_lines=12

# In a transcript, `halfway` is the program itself.
halfway() {
    "$HALFWAY" "$@"
}

# Prints the file `out`: whole if it is short, or else its beginning and a checksum.
abridge() {
    awk -v most="$shown_lines" '
        NR <= most { print substr($0, 1, 400) }
        NR > most || length($0) > 400 { cut = 1 }
        END { exit cut }' out || echo "[in all, checksum and bytes: $(cksum <out)]"
}

# transcribe FILE: runs the commands of a transcript, and prints the transcript that they make.
transcribe() {
    sed -n 's/^\$ //p' "$1" | while IFS= read -r command; do
        printf '$ %s\n' "$command"
        (eval "$command") </dev/null >out 2>err && status=0 || status=$?
        LC_ALL=C abridge
        echo "[status $status]"
    done
}

# There is enough context around a difference to show its command.
matches() {
    transcribe "$1" >actual
    diff -U $((shown_lines + 2)) "$1" actual >difference || fail "$(head -n 200 difference)"
}

results_statuses_and_seeds_are_those_of_the_release() {
    matches "$release/promised.txt"
}

the_presentation_is_as_recorded() {
    if [ -n "${RECORD:-}" ]; then
        transcribe "$release/presentation.txt" >recorded
        cp recorded "$release/presentation.txt"
    fi
    matches "$release/presentation.txt"
}

run_cases results_statuses_and_seeds_are_those_of_the_release the_presentation_is_as_recorded
