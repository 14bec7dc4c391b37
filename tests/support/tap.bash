# shellcheck shell=bash
# The Test Anything Protocol for scripts. A script that sources this runs in an empty folder of its
# own, with the built programs on its PATH and a home for its keys, and ends with tap_done.
set -u
PAGODA_SOURCE=${PAGODA_SOURCE:-$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)}
PAGODA_BUILD=${PAGODA_BUILD:-$PAGODA_SOURCE/build}
scratch=$(mktemp -d)
trap 'chmod -R u+rwx "$scratch"; rm -rf "$scratch"' EXIT
mkdir "$scratch/work" && cd "$scratch/work" || exit 99
export PATH=$PAGODA_BUILD:$PATH XDG_CONFIG_HOME=$scratch/config HOME=$scratch/home
tests_run=0 tests_failed=0

# ok NAME COMMAND...: the command succeeds.
ok() {
    local name=$1
    shift
    tests_run=$((tests_run + 1))
    if "$@" >"$scratch/said" 2>&1; then
        echo "ok $tests_run - $name"
    else
        echo "not ok $tests_run - $name"
        tail -n 30 "$scratch/said" | sed 's/^/# /'
        tests_failed=$((tests_failed + 1))
    fi
}

# gives STATUS TEXT COMMAND...: the command exits with STATUS and prints TEXT on either stream.
gives() {
    local status=$1 text=$2 output got=0
    shift 2
    output=$("$@" 2>&1) || got=$?
    [ "$got" = "$status" ] && [[ $output == *"$text"* ]] && return
    printf '%s\n' "$output" "exited $got; expected $status and: $text"
    return 1
}

# expect NAME STATUS TEXT COMMAND...: one test of `gives`.
expect() {
    ok "$1" gives "${@:2}"
}

# have PROGRAM...: they are all installed; otherwise reports a skipped test.
have() {
    local program
    for program; do
        command -v "$program" >/dev/null && continue
        tests_run=$((tests_run + 1))
        echo "ok $tests_run # SKIP $program is not installed"
        return 1
    done
}

tap_done() {
    echo "1..$tests_run"
    [ "$tests_failed" = 0 ]
}
