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

# check_cli COMMAND…: a short session with an installed soduckyou-cli.
check_cli() {
  local output

  output=$(printf '4\nPuddle\n0 1\n1 3\n2 0\n3 2\n' | LC_ALL=C.UTF-8 "$@" play)
  [[ $output == *'You solved it!'* ]] || fail "Puddle could not be solved: $output"
  output=$("$@" generate --size 6 --seed 1 | "$@" check - --json)
  [[ $output =~ \"verdict\":\ ?\"one\" ]] || fail "A new level fails its check: $output"
}

# check_window COMMAND: runs the end-to-end tests that suit an installed copy. Each script builds
# them in a folder of its own, so that scripts can run side by side.
check_window() {
  local name=${0##*/}-tests

  configure "$name" --buildtype=plain
  ninja -C "$builds/$name" tests/e2e/test-installed
  SDY_E2E_COMMAND=$1 G_TEST_SRCDIR=$root/tests LC_ALL=C.UTF-8 \
    "$scripts/with-display" "$builds/$name/tests/e2e/test-installed"
}
