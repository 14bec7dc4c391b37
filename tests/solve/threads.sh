#!/bin/bash
# Everything that runs on several threads gives the answer that one thread gives, and one thread
# gives the same certificate every time. CI runs this under ThreadSanitizer.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"

# The results, without the plays and the remarks.
results() {
    local -
    set -o pipefail
    pagoda "$@" --json --time 300 |
        jq -c '{verdict, lower, upper, vacancy, finish, reachable, winning_up_to_symmetry, solutions}'
}

agrees() {
    results "$@" --threads 1 >one && results "$@" --threads 3 >three && diff one three
}

repeats() {
    pagoda "$@" --threads 1 --no-sign -o a.cert && pagoda "$@" --threads 1 --no-sign -o b.cert &&
        cmp a.cert b.cert
}

have jq && while read -ra words; do
    ok "three threads: ${words[*]}" agrees "${words[@]}"
    [[ ${words[0]} != @(prove|bound) || ${words[2]} != --* ]] || ok "and one, twice" repeats "${words[@]}"
done <<'END'
prove diamond41 --vacancy d2 --finish any
prove diamond41 --vacancy e4 --finish b6
bound triangle21 --count moves
bound conway --jumps diagonal --row 6
bound conway --dim 3 --row 6
table triangle15 --count moves
table english
bound triangle15 --vacancy any --finish stuck
hint english --vacancy b4,c4,c6,d3,e1,e2 --finish d4
prove path8 cycle9 petersen triangle15 --vacancy any --unjumps
count 5x5 --vacancy a2 --finish any
END

pagoda split table triangle10 -o jobs >/dev/null
for job in jobs/*.job; do pagoda work "$job" >/dev/null; done
expect "three threads: join" 0 "solvable: 6 of 100" pagoda join jobs --threads 3 -o joined
tap_done
