#!/bin/bash
# The two checkers test each other: on every text they have the same last line and exit status. The
# kernel's own tests supply most of the texts, and compare its verdicts with the naive solver's.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"
have pagoda-verify || { tap_done && exit; }
export PAGODA_SOURCE

# verdicts CHECKER TEXT...: a line for each, with its name, exit status and last line.
verdicts() {
    local text said
    for text in "${@:2}"; do
        said=$("$1" --time 600 "$text")
        echo "$text $? ${said##*$'\n'}"
    done
}

# agree FOLDER VALID REFUSED: and at least so many texts are valid, and refused.
agree() {
    local texts=("$1"/*)
    verdicts pagoda-check "${texts[@]}" >"$1.check" &
    verdicts pagoda-verify "${texts[@]}" >"$1.verify"
    wait
    diff -a "$1.check" "$1.verify" &&
        (($(grep -ac '^[^ ]* 0 valid: ' "$1.verify") >= $2)) &&
        (($(grep -ac '^[^ ]* [12] invalid: ' "$1.verify") >= $3))
}

# compare NAME FOLDER VALID REFUSED COMMAND...: the command fills the folder with texts.
compare() {
    mkdir "$2"
    PAGODA_KEEP_JUDGED=$2 "${@:5}" >/dev/null
    ok "they agree on $(find "$2" -type f | wc -l) $1" agree "${@:2:3}"
}

# coordinates DIMENSION SIZE: sets $vector to a random one.
coordinates() {
    local axis
    vector=
    for ((axis = 0; axis < $1; axis++)); do vector+=${vector:+,}$((RANDOM % (2 * $2 + 1) - $2)); done
}

# piece DIMENSION: a box, or now and then something else.
piece() {
    local zeros=0,0,0,0 axis sign bounds=
    for ((axis = 0; axis < $1; axis++)); do
        for sign in 1 -1; do
            vector=${zeros:0:2*axis}$sign,$zeros
            vector=${vector:0:2*$1-2+${#sign}}
            ((RANDOM % 12)) || coordinates "$1" 1
            ((RANDOM % 2)) || bounds+="${bounds:+ and }$vector <= $((RANDOM % 6 - 2))"
        done
    done
    echo "${bounds:-everywhere}"
}

# a_quarter COMMAND...: of the texts that it keeps, by their hashes.
a_quarter() {
    "$@"
    find "$PAGODA_KEEP_JUDGED" -name '*[4-9a-f]' -type f -delete
}

# Without those that are made never to end, and those at a limit that only the C has.
limits() {
    local text
    "$tests/kernel/limits.test"
    for text in limits/*; do
        case $(pagoda-check --time 5 "$text" | tail -n 1) in
        unknown:* | *"limit of 1000 jumps in a move"* | *"pairs of nodes"*) rm "$text" ;;
        esac
    done
}

random_armies() {
    local metrics=(orthogonal orthogonal diagonal both triangular) i dimension metric
    RANDOM=1
    for ((i = 0; i < $1; i++)); do
        metric=${metrics[RANDOM % 5]} dimension=$((1 + RANDOM % 3))
        [ "$metric" != triangular ] || dimension=2
        {
            printf 'pagoda-certificate 1\narmy %d\njumps %s\n' "$dimension" "$metric"
            printf 'ground everywhere\nsoldiers '
            piece "$dimension"
            ((RANDOM % 6)) || { printf 'soldiers ' && piece "$dimension"; }
            coordinates "$dimension" 9
            echo "target $vector"
            case $((RANDOM % 3)) in
            0) printf 'claim impossible\ngolden %s %s exact\n' "$metric" "$vector" ;;
            1) printf 'claim impossible\ngolden %s %s within %d %d\n' "$metric" "$vector" \
                $((RANDOM % 24)) $((2 + RANDOM % 30)) ;;
            2) printf 'claim jumps >= %d\ngreedy %s %s %d\n' $((1 + RANDOM % 40)) "$metric" "$vector" \
                $((RANDOM % 16)) ;;
            esac
            echo end
        } >"$PAGODA_KEEP_JUDGED/$i"
    done
}

tests=$PAGODA_BUILD/tests
compare "certificates of certs/" certs 40 0 cp "$PAGODA_SOURCE"/certs/*.cert certs
compare "forgeries" forgeries 40 250 env -u PAGODA_KEEP_JUDGED "$tests/kernel/forgeries.test" forgeries
compare "cut certificates" cuts 0 1000 a_quarter "$tests/kernel/forgeries.test"
compare "texts at the limits" limits 5 10 limits
compare "random trees of splits" trees 400 400 a_quarter "$tests/kernel/random_proofs.test"
compare "true proofs under other claims" claims 50 800 "$tests/kernel/false_claims.test" 1000
compare "proofs about random variants" variants 500 0 "$tests/lean/variants" 150
compare "damaged ones of them" broken 20 500 "$tests/lean/damage" 1 variants/*
compare "random armies" armies 150 150 random_armies 1000

mapfile -t valid < <(awk '$2 == 0 { print $1 }' forgeries.check)
compare "damaged samples of each rule" samples 100 1000 "$tests/lean/damage" 20 "${valid[@]}"
# Damage to a long enumeration's devices could make it endless.
mapfile -t quick < <(grep -L '^exhaust' certs/*)
compare "damaged certificates" damaged 20 300 "$tests/lean/damage" 20 "${quick[@]}"
tap_done
