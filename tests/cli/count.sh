#!/usr/bin/env bash
# pagoda count, as a user runs it.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"

expect "the triangle's solutions" 0 "solutions: 29760" pagoda count triangle15 --finish any
expect "carry no certificate" 0 "no certificate" pagoda count triangle15 --finish any
expect "JSON has decimal strings" 0 '"reachable":"3016"' pagoda count triangle15 --finish any --json
expect "the English central game's winning positions" 0 '"winning_up_to_symmetry":"1679072"' \
    pagoda count english --winning --json
expect "an impossible problem is counted too" 0 "solutions: 0" pagoda count 4x4
expect "too little memory leaves a lower bound" 3 "reachable positions: at least" \
    pagoda count english --memory 1M
expect "what the winning positions had no room for is not taken as reachable" 3 " 2863980 " \
    pagoda count triangle28 --vacancy a2 --finish any --memory 60M
expect "JSON says why a count stopped" 3 '"stopped":"time","reachable":null' \
    pagoda count wiegleb --time 0.05 --json
expect "and lists the rows that it did not reach" 3 '{"pegs":2,"reachable":null' \
    pagoda count wiegleb --time 0.05 --json

complete_graph() {
    local i j
    echo edges
    for ((i = 0; i < $1; i++)); do
        for ((j = 0; j < i; j++)); do echo "$i $j"; done
    done
    echo vacancy 0
}
complete_graph 40 >k40.peg
if [ -z "${PAGODA_SANITIZED:-}" ]; then
    expect "a dense graph's symmetries stay within --memory" 3 '"stopped":' \
        bash -c 'ulimit -d 102400; exec pagoda count k40.peg --memory 100M --time 0.3 --threads 1 --json'
    # One thread cannot use more processor time than passes, however busy the machine is.
    complete_graph 32 >k32.peg
    expect "and it is not killed by a limit on processor time far above --time" 3 '"stopped":"time"' \
        bash -c 'ulimit -t 5; exec pagoda count k32.peg --memory 30M --time 1 --threads 1 --json'
fi
expect "an army is refused" 2 "needs a board" pagoda count conway --row 2
tap_done
