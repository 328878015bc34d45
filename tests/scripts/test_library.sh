#!/bin/sh
# The installed library, used as docs/library.md says.
# shellcheck disable=SC2086 # the compiler's variables hold several words
# shellcheck source=tests/scripts/common.sh
. "${top_srcdir:?}/tests/scripts/common.sh"

make_quietly DESTDIR="$scratch/root" \
    install-libLIBRARIES install-pkgincludeHEADERS install-nodist_pkgconfigDATA

PKG_CONFIG_LIBDIR=$(dirname "$(find "$scratch/root" -name halfway.pc)")
export PKG_CONFIG_LIBDIR PKG_CONFIG_PATH='' PKG_CONFIG_SYSROOT_DIR="$scratch/root" \
    PKG_CONFIG_ALLOW_SYSTEM_CFLAGS=1 PKG_CONFIG_ALLOW_SYSTEM_LIBS=1
: "${PKG_CONFIG:=pkg-config}"
flags=$($PKG_CONFIG --cflags --libs halfway) || fail 'pkg-config finds no halfway'
cflags=$($PKG_CONFIG --cflags halfway)
awk '/^```/ { inside = $0 == "```c"; next } inside' "$top_srcdir/docs/library.md" >example.c

compile() {
    ${CC:-cc} ${CFLAGS-} -Wall -Wextra -Wpedantic -Werror "$@" $flags -o example >log 2>&1 ||
        fail "does not compile: $(cat log)"
}

example_solves() {
    ./example 283164705:123804765 >out
    is out '5 uuldr'
    ./example d4,d5,e4,e6:c3,d2,f3,f4 >out
    is out '7 d5-d3 d4-d2 d3-c3 e4-f4 e6-e5 e5-f5 f5-f3'
    ./example 21345678X 2>err && fail 'an unsolvable puzzle was solved'
    has err 'unsolvable: the start has 1 inversion'
}

the_example_works_as_c99() {
    compile -std=c99 example.c
    example_solves
}

the_example_works_as_cplusplus() {
    # Sanitized C++ would need the C++ library, which the C compiler does not link.
    ${CC:-cc} ${CFLAGS-} -fno-sanitize=all -Wall -Wextra -Wpedantic -Werror $cflags \
        -x c++ -c example.c || fail 'does not compile as C++'
    compile example.o
    example_solves
}

the_versions_agree() {
    cat >version.c <<'END'
#include <halfway/halfway.h>
#include <stdio.h>
int main(void)
{
    const int number = HW_VERSION_NUMBER;
    printf("%s\n%d.%d.%d\n", hw_version(), number / 10000, number / 100 % 100, number % 100);
    return 0;
}
END
    compile version.c
    ./example >out
    version=$($PKG_CONFIG --modversion halfway)
    is out "$version" "$version"
}

a_program_may_reuse_the_private_names() {
    for name in search_new buffer_free memory_alloc puzzle_parse; do
        echo "int $name(void) { return 0; }"
    done >own.c
    compile example.c own.c
    example_solves
}

cases='the_example_works_as_c99 the_versions_agree'
if echo 'int anything;' | ${CC:-cc} -x c++ -fsyntax-only - 2>/dev/null; then
    cases="$cases the_example_works_as_cplusplus"
fi
[ "${SEAL_METHOD-}" = none ] || cases="$cases a_program_may_reuse_the_private_names"
run_cases $cases
