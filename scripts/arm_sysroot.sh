#!/bin/sh
# Unpacks the ARM builds of Debian packages, and of all that they depend on, into a folder.
# apt keeps its lists there too, so this machine's own packages and architectures stay as they are.
set -eu

[ $# -gt 1 ] || { echo "Usage: arm_sysroot.sh FOLDER PACKAGE..." >&2 && exit 2; }
root=$(realpath -m "$1")
shift

arm_apt() {
    apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 \
        -o APT::Sandbox::User="$(id -un)" -o Dir::State="$root/apt" \
        -o Dir::State::status="$root/apt/status" -o Dir::Cache="$root/apt" \
        -o Dir::Cache::archives="$root/debs" "$@"
}

mkdir -p "$root/apt/lists/partial" "$root/debs/partial"
touch "$root/apt/status"
arm_apt update
arm_apt -y install --download-only --no-install-recommends "$@"
for package in "$root"/debs/*.deb; do
    dpkg-deb -x "$package" "$root"
done
rm -r "$root/apt" "$root/debs"

# A link such as libm.so names an absolute path, which would lead out of the folder.
find "$root" -type l -lname '/*' | while read -r link; do
    ln -sfn "$root$(readlink "$link")" "$link"
done
