# What the project's scripts share. Source it with $root set to the top of the checkout.
# shellcheck shell=bash disable=SC2034

builds=${root:?}/.build
scripts=$root/tests/scripts
app_id=$(sed -n "s/^app_id = '\(.*\)'$/\1/p" "$root/meson.build")

fail() {
  echo "$*" >&2
  exit 2
}

# configure NAME [OPTION…]: sets up .build/NAME, unless that has been done.
configure() {
  [[ -e $builds/$1/build.ninja ]] || meson setup "$builds/$1" "$root" "${@:2}" >&2
}

# run_tests NAME [ARGUMENT…]: builds and tests .build/NAME. Tests of the window mostly wait, so
# one more runs at a time than there are cores.
run_tests() {
  ninja -C "$builds/$1"
  meson test -C "$builds/$1" --print-errorlogs --num-processes $(($(nproc) + 1)) "${@:2}"
}

# Sets $scratch to a new folder that goes when the script ends.
make_scratch() {
  scratch=$(mktemp -d -t soduckyou.XXXXXX)
  trap 'rm -rf "$scratch"' EXIT
}
