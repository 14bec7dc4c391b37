#!/bin/bash
# Streams of graphs: in order, line by line, and with the published results.

# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"

ask=(--as graph6 --vacancy any --json)
for _ in $(seq 700); do printf '%s\n' Ch Cs 'not a graph' DQo Bw; done >many.g6
for command in "prove --vacancy any --json" "bound --vacancy any" "table --finish any --json"; do
    for threads in 1 3; do
        # shellcheck disable=SC2086 # several words
        pagoda $command many.g6 --threads $threads >"$threads.out" 2>"$threads.err"
    done
    ok "$command prints the same on any number of threads" cmp 1.out 3.out
    ok "and complains of the same lines" cmp 1.err 3.err
done
head -n 60 many.g6 >few.g6
pagoda keygen >/dev/null
for command in "prove --vacancy any" "table --finish any"; do
    for threads in 1 3; do
        for _ in fresh resumed; do
            # shellcheck disable=SC2086 # several words
            pagoda $command few.g6 --threads $threads -o saved
        done >"$threads.out" 2>&1
        rm -rf "saved$threads" && mv saved "saved$threads"
    done
    ok "$command saves the same on any number of threads" diff -r saved1 saved3
    ok "and says the same, also when it resumes" cmp 1.out 3.out
done
expect "a bad line has its number" 2 "line 3498:" pagoda prove many.g6 "${ask[@]}"
expect "and stops nothing" 2 "3500 problems, 1400 solvable, 1400 impossible, 700 refused" \
    pagoda prove many.g6 "${ask[@]}"
expect "--expect holds for each" 1 "line 2: expected solvable" \
    pagoda prove <(printf '%s\n' Ch Cs Ch) "${ask[@]}" --expect solvable

converses() {
    local graph line input
    coproc pagoda prove - "${ask[@]}" --threads 2
    input=${COPROC[1]}
    for graph in Ch Cs; do
        echo $graph >&"$input"
        read -r -t 20 line <&"${COPROC[0]}" && [[ $line == *"\"title\":\"$graph\""* ]] || return
    done
    exec {input}>&-
    wait
}
ok "an answer does not wait for the next line" converses

# Engbers and Stocker: with unjumps, the length of a path or a cycle must be divisible by 2 or 3.
lengths_agree() {
    local length
    for length in $(seq 3 25); do
        pagoda prove "path$length" "cycle$length" --vacancy any --unjumps --json --expect \
            "$( ((length % 2 && length % 3)) && echo impossible || echo solvable)" || return
    done
}
ok "paths and cycles with unjumps" lengths_agree

if have nauty-geng; then
    expect "843 connected graphs on 7 vertices are solvable" 0 "843 solvable, 10 impossible" \
        pagoda prove <(nauty-geng -cq 7) "${ask[@]}"
    expect "with unjumps all are but the path, the cycle and the star" 0 "850 solvable, 3 impossible" \
        pagoda prove <(nauty-geng -cq 7) "${ask[@]}" --unjumps
fi
tap_done
