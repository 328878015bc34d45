# shellcheck shell=sh
# Installs missing system packages. Read by bootstrap and .ci/run.

say() {
    printf '%s\n' "$*" >&2
}

fail() {
    say "${0##*/}: $*"
    exit 1
}

have() {
    command -v "$1" >/dev/null 2>&1
}

# Packages go by their Debian names.
missing=

# need PACKAGE COMMAND...: notes the package as missing unless the command succeeds.
need() {
    package=$1
    shift
    "$@" </dev/null >/dev/null 2>&1 || missing="$missing $package"
}

# rename_missing DEBIAN=OTHER...: the missing packages, as another system names them.
rename_missing() {
    for package in $missing; do
        for pair; do
            [ "${pair%%=*}" != "$package" ] || package=${pair#*=}
        done
        [ -z "$package" ] || printf ' %s' "$package"
    done
}

other_install_line() {
    if have dnf; then
        echo "sudo dnf install$(rename_missing libc6-dev=glibc-devel pkg-config=pkgconf \
            libncurses-dev=ncurses-devel libcmocka-dev=libcmocka-devel libvterm-dev=libvterm-devel)"
    elif have zypper; then
        echo "sudo zypper install$(rename_missing libc6-dev=glibc-devel \
            libncurses-dev=ncurses-devel libcmocka-dev=libcmocka-devel libvterm-dev=libvterm-devel)"
    elif have pacman; then
        echo "sudo pacman -S$(rename_missing libc6-dev=glibc pkg-config=pkgconf \
            libncurses-dev=ncurses libcmocka-dev=cmocka libvterm-dev=libvterm python3=python)"
    elif have apk; then
        echo "sudo apk add$(rename_missing libc6-dev=musl-dev pkg-config=pkgconf \
            libncurses-dev=ncurses-dev libcmocka-dev=cmocka-dev)"
    elif have brew; then
        echo "brew install$(rename_missing libc6-dev= pkg-config=pkgconf \
            libncurses-dev=ncurses libcmocka-dev=cmocka libvterm-dev=libvterm)"
    elif have pkg; then
        echo "sudo pkg install$(rename_missing libc6-dev= pkg-config=pkgconf \
            libncurses-dev=ncurses libcmocka-dev=cmocka libvterm-dev=libvterm)"
    fi
}

# install_missing yes|no: installs them if it may and this is Debian; otherwise says how, and exits.
install_missing() {
    [ -n "$missing" ] || return 0
    say "Missing packages:$missing"
    if ! have apt-get; then
        line=$(other_install_line)
        [ -n "$line" ] || fail "install this system's versions of them, then try again"
        fail "install them, then try again: $line"
    fi

    sudo=
    [ "$(id -u)" -eq 0 ] || sudo='sudo '
    update='apt-get update'
    install="apt-get install -y --no-install-recommends$missing"
    [ "$1" = yes ] || fail "install them, then try again: $sudo$update && $sudo$install"
    [ -z "$sudo" ] || have sudo || fail "there is no sudo; run this as root: $update && $install"

    say "Running: $sudo$update && $sudo$install"
    # One unreachable source fails the update, though the others may have all that is needed.
    # shellcheck disable=SC2086 # the command is split into its words
    $sudo$update </dev/null >&2 || say 'The update failed; trying with the lists at hand.'
    # shellcheck disable=SC2086 # the command is split into its words
    DEBIAN_FRONTEND=noninteractive command $sudo$install </dev/null >&2 ||
        fail 'the packages could not be installed'
    missing=
}
