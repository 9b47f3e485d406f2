#!/bin/sh
# Installs the Debian packages for the named groups. Quick when they are all there.
# With --list first, it only prints their names.
set -eu

packages_of() {
    case $1 in
    build)
        echo gcc libc6-dev binutils libsqlite3-dev libyaml-dev libcsv-dev libunistring-dev \
            libgmp-dev libgsl-dev librandom123-dev sqlite3
        ;;
    test)
        echo libcmocka-dev python3-pytest python3-selenium python3-jsonschema python3-yaml \
            python3-pytest-xdist chromium chromium-driver fonts-dejavu-core parallel locales
        ;;
    firefox) if grep -qsx ID=ubuntu /etc/os-release; then echo firefox; else echo firefox-esr; fi ;;
    freecell) echo libfreecell-solver-dev freecell-solver-bin ;;
    install) echo scdoc ;;
    package) echo scdoc dpkg-dev git pkg-config man-db ;;
    bench) echo python3 time ;;
    clang) echo clang libclang-rt-dev ;;
    arm) echo gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user ;;
    cluster) echo slurm-wlm munge iproute2 python3-pytest ;;
    lint)
        echo clang-format clang-tidy libcmocka-dev shellcheck flake8 mypy
        # Node often comes from elsewhere, and Debian's npm would then conflict with it.
        command -v npm >/dev/null || echo npm
        ;;
    *) echo "deps.sh: unknown group '$1'" >&2 && exit 2 ;;
    esac
}

if [ "${1-}" = --list ]; then
    shift
    for group; do packages_of "$group"; done
    exit 0
fi

wanted=$(for group in "$@"; do packages_of "$group"; done)

if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    echo "This system has no apt. Install its equivalents of these Debian packages:"
    echo "$wanted" | sed 's/^/  /'
    exit 0
fi

set --
for package in $wanted; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
        set -- "$@" "$package"
done
[ $# -gt 0 ] || exit 0

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "Run this as root, then try again: $*" >&2
        exit 1
    fi
}

echo "Installing: $*"
as_root apt-get -qq update || echo "Could not update the package lists; trying those at hand." >&2
as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq -y -o DPkg::Lock::Timeout=300 install --no-install-recommends "$@"
