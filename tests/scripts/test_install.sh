#!/bin/sh
# make install, as a packager runs it.
# shellcheck source=tests/scripts/common.sh
. "${top_srcdir:?run the tests with make check}/tests/scripts/common.sh"

root="$scratch/staged files"

# Every folder is named, in case configure was given others.
make_staged() {
    share=/opt/games/share
    make_quietly "$1" DESTDIR="$root" prefix=/opt/games bindir=/opt/games/bin \
        libdir=/opt/games/lib includedir=/opt/games/include mandir="$share/man" \
        bashcompletiondir="$share/bash" fishcompletiondir="$share/fish" zshcompletiondir="$share/zsh"
}

list_staged() {
    (cd "$root/opt/games" && find . ! -type d) | LC_ALL=C sort >staged
}

everything_is_installed() {
    make_staged install
    list_staged
    # The shared library's names differ between systems.
    shared='^\./lib/libhalfway.*\.(so|dylib)'
    grep -Eq "$shared" staged && has_shared=yes || has_shared=no
    [ "$has_shared" = "${enable_shared:?}" ] || fail "shared library: $has_shared: $(cat staged)"
    grep -Ev "$shared" staged >others
    [ "${enable_static:?}" = no ] || archive=./lib/libhalfway.a
    is others ./bin/halfway ./include/halfway/halfway.h ${archive:+"$archive"} ./lib/libhalfway.la \
        ./lib/pkgconfig/halfway.pc ./share/bash/halfway ./share/fish/halfway.fish \
        ./share/man/man1/halfway.1 ./share/zsh/_halfway
}

the_program_needs_no_file_beside_it() {
    mkdir elsewhere && cd elsewhere && cp "$root/opt/games/bin/halfway" . || exit 1
    HALFWAY=./halfway
    halfway 0 solve 283164705:123804765
    is out '5 uuldr'
    halfway 0 lesson --list
    has out two-way
    halfway 0 export 12X453786 --format svg --theme projector
    has out '</svg>'
}

the_page_and_the_completions_have_every_option() {
    share=$root/opt/games/share
    sed 's/\\-/-/g' "$share/man/man1/halfway.1" >page
    sed 's/ -l / --/' "$share/fish/halfway.fish" >fish
    for command in '' $(commands); do
        halfway 0 help ${command:+"$command"}
        # shellcheck disable=SC2046 # a list of words
        set -- "$command" $(sed -n 's/^  \(-., \)*\(--[a-z-]*\).*/\2/p' out)
        [ $# -gt 1 ] || fail "no options are listed for '$command'"
        for file in page fish "$share/bash/halfway" "$share/zsh/_halfway"; do
            has "$file" "$@"
            grep '^ *@[A-Z]*@' "$file" && fail "$file is not filled in"
        done
    done
    return 0
}

uninstall_leaves_no_file() {
    make_staged uninstall
    list_staged
    is staged
}

run_cases everything_is_installed \
    the_program_needs_no_file_beside_it \
    the_page_and_the_completions_have_every_option \
    uninstall_leaves_no_file
