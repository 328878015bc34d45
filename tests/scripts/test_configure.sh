#!/bin/sh
# configure finds curses on a system like macOS: no pkg-config file, and no library named ncursesw.
# shellcheck source=tests/scripts/common.sh
. "${top_srcdir:?run the tests with make check}/tests/scripts/common.sh"

wide_curses_may_be_called_ncurses() {
    # A configured source folder cannot be configured a second time.
    [ ! -f "$top_srcdir/config.status" ] || return 0
    "$PKG_CONFIG" --exists ncursesw || return 0
    cat >cc <<END
#!/bin/sh
for word; do
    shift
    case \$word in
    -lncursesw) exit 1 ;;
    -lncurses) set -- "\$@" $("$PKG_CONFIG" --libs ncursesw) ;;
    *) set -- "\$@" "\$word" ;;
    esac
done
exec $CC "\$@"
END
    chmod +x cc
    ln -s "$top_srcdir" source
    source/configure CC="$PWD/cc" CFLAGS= PKG_CONFIG=false --disable-dependency-tracking >log 2>&1 ||
        fail "configure failed: $(tail log)"
    grep -Eq '^CURSES_LIBS =.* -lncurses( |$)' Makefile || fail "$(grep ^CURSES_LIBS Makefile)"
}

run_cases wide_curses_may_be_called_ncurses
