#!/bin/sh
# The installed library, used as docs/library.md says.
# shellcheck disable=SC2086 # the compiler's variables hold several words
# shellcheck source=tests/scripts/common.sh
. "${top_srcdir:?}/tests/scripts/common.sh"

make_quietly DESTDIR="$scratch/root" \
    install-libLTLIBRARIES install-pkgincludeHEADERS install-nodist_pkgconfigDATA

PKG_CONFIG_LIBDIR=$(dirname "$(find "$scratch/root" -name halfway.pc)")
libdir=${PKG_CONFIG_LIBDIR%/*}
export PKG_CONFIG_LIBDIR PKG_CONFIG_PATH='' PKG_CONFIG_SYSROOT_DIR="$scratch/root" \
    PKG_CONFIG_ALLOW_SYSTEM_CFLAGS=1 PKG_CONFIG_ALLOW_SYSTEM_LIBS=1
export LD_LIBRARY_PATH="$libdir" DYLD_LIBRARY_PATH="$libdir"
: "${PKG_CONFIG:=pkg-config}"
flags=$($PKG_CONFIG --cflags --libs halfway) || fail 'pkg-config finds no halfway'
cflags=$($PKG_CONFIG --cflags halfway)

# example_in LANGUAGE: that block of the page, as it stands.
example_in() {
    awk -v opening="\`\`\`$1" '/^```/ { inside = $0 == opening; next } inside' \
        "$top_srcdir/docs/library.md"
}

example_in c >example.c

compile() {
    ${CC:-cc} ${CFLAGS-} -Wall -Wextra -Wpedantic -Werror "$@" $flags -o example >log 2>&1 ||
        fail "does not compile: $(cat log)"
}

# From here to the end of the case, the linker finds only the archive.
link_statically() {
    mkdir -p static
    cp "$libdir/libhalfway.a" static
    flags="-Lstatic $($PKG_CONFIG --static --cflags --libs halfway)"
    unset LD_LIBRARY_PATH DYLD_LIBRARY_PATH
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

the_example_works_with_the_archive() {
    link_statically
    compile example.c
    example_solves
}

a_program_may_reuse_the_private_names() {
    for name in search_new buffer_free memory_alloc puzzle_parse; do
        echo "int $name(void) { return 0; }"
    done >own.c
    compile example.c own.c
    example_solves
}

so_may_one_that_links_the_archive() {
    link_statically
    a_program_may_reuse_the_private_names
}

# exports_the_header NM_ARGUMENT...: all of its functions, and no other name that a program might
# have. Those with two underscores are the compiler's, and macOS puts one before every name.
exports_the_header() {
    grep -o 'hw_[a-z_]*(' "$top_srcdir/include/halfway/halfway.h" | tr -d '(' | sort -u >declared
    has declared hw_solve
    ${NM:-nm} -g "$@" >symbols || fail "nm cannot read $*"
    awk 'NF == 3 && $3 !~ /^__/ { sub(/^_/, "", $3); print $3 }' symbols | sort >exported
    same exported declared
}

the_archive_exports_only_the_header() {
    exports_the_header "$libdir/libhalfway.a"
}

the_shared_library_exports_only_the_header() {
    case $(uname) in
    Darwin) exports_the_header "$libdir/libhalfway.dylib" ;;
    *) exports_the_header -D "$(find "$libdir" -type f -name 'libhalfway.so*')" ;;
    esac
}

# So it runs without the link libhalfway.so, and with any later release of the same soname.
a_program_asks_for_the_soname() {
    compile example.c
    grep -Eq 'libhalfway\.(so\.1|1\.dylib)' example || fail 'the program names no soname'
}

the_python_example_works() {
    example_in python >grade.py
    printf '%s\n' '136X52478:1234567X8 druruldd' '136X52478:1234567X8 rruldldr' '12X453786 lrdd' \
        '12X453786' '12X453786 ddd' '' '12355678X dd' 'd4,d5,e4,e6:c3,d2,e4,e6 d5-d3 d4-d2 d3-c3' |
        python3 grade.py >out 2>&1 || fail "$(cat out)"
    is out 'canonical 8' 'shortest 0' 'longer 4' 'incomplete 0' 'illegal 2' \
        'error: tile 5 appears twice and 4 is missing' 'canonical 3'
}

cases='the_example_works_as_c99 the_versions_agree'
if echo 'int anything;' | ${CC:-cc} -x c++ -fsyntax-only - 2>/dev/null; then
    cases="$cases the_example_works_as_cplusplus"
fi
if [ "${enable_static:?}" = yes ]; then
    cases="$cases the_example_works_with_the_archive"
    [ "${SEAL_METHOD:?}" = none ] ||
        cases="$cases the_archive_exports_only_the_header so_may_one_that_links_the_archive"
fi
if [ "${enable_shared:?}" = yes ]; then
    cases="$cases the_shared_library_exports_only_the_header a_program_may_reuse_the_private_names"
    cases="$cases a_program_asks_for_the_soname"
    # Python has no sanitizer's runtime to offer the library.
    case "${CC-} ${CFLAGS-}" in
    *-fsanitize*) ;;
    *) ! python3 -c 'import ctypes' 2>/dev/null || cases="$cases the_python_example_works" ;;
    esac
fi
run_cases $cases
