# What the tests of the command line share. A case is a function, and ends at its first failure.
# shellcheck shell=sh
: "${HALFWAY:?run the tests with make check}" "${top_srcdir:?run the tests with make check}"

# shellcheck disable=SC2034 # for the tests
data=$top_srcdir/tests/data
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit 1

fail() {
    printf '%s\n' "$*"
    exit 1
}

# halfway STATUS ARGUMENT...: runs the program into the files out and err, expecting that status.
halfway() {
    expected=$1
    shift
    "$HALFWAY" "$@" >out 2>err && status=0 || status=$?
    [ "$status" -eq "$expected" ] || fail "halfway $*: status $status, not $expected: $(cat err)"
}

# is FILE LINE...: byte for byte.
is() {
    file=$1
    shift
    if [ $# -gt 0 ]; then printf '%s\n' "$@"; fi >expected
    same "$file" expected
}

same() {
    cmp -s "$1" "$2" || fail "$1 differs from $2: $(diff "$1" "$2" | head -n 20)"
}

# has FILE TEXT...
has() {
    file=$1
    shift
    for text; do
        grep -qF -e "$text" "$file" || fail "$file lacks '$text': $(head -n 40 "$file")"
    done
}

# refuses MESSAGE ARGUMENT...: status 2, that message, and no output.
refuses() {
    message=$1
    shift
    halfway 2 "$@"
    has err "$message"
    is out
}

commands() {
    "$HALFWAY" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z]*\) .*/\1/p'
}

# make_quietly ARGUMENT...: in the build folder, where everything is up to date.
make_quietly() {
    MAKEFLAGS='' ${MAKE:-make} -s -C "${top_builddir:?}" "$@" >"$scratch/make.log" 2>&1 ||
        fail "make $*: $(cat "$scratch/make.log")"
}

run_cases() {
    result=0
    for name; do
        if ("$name"); then
            echo "[       OK ] $name"
        else
            echo "[  FAILED  ] $name"
            result=1
        fi
    done
    exit $result
}
