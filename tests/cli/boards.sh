#!/usr/bin/env bash
# prove, bound --count pegs-left and table, on finite boards.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"

# proves CLAIM RULES ARGUMENT...: the checker accepts the claim, by these rules in this order.
proves() {
    local claim=$1 rules=$2 used
    shift 2
    pagoda "$@" --threads 1 --no-sign -o proof.cert &&
        gives 0 "valid: $claim" pagoda-check proof.cert || return
    used=$(sed '1,/^claim/d' proof.cert |
        grep -oE '^(colouring|pagoda|pattern|exhaust|void|symmetry|reuse|parts|split \w+)' | xargs)
    echo "used: $used"
    # shellcheck disable=SC2053 # RULES is a pattern
    [[ $used == $rules ]]
}

# count PATTERN NUMBER FILE: that many lines match.
count() {
    [ "$(grep -cE "$1" "$3")" = "$2" ]
}

# board FILE GOAL ROW...
board() {
    printf '%s\n' "jumps ${JUMPS:-orthogonal}" start "${@:3}" "goal $2" >"$1"
}

# tree PARENT...: of v1, v2 and so on.
tree() {
    local child=0 parent
    echo edges
    for parent; do
        echo "v$parent v$((++child))"
    done
}

repeat() {
    printf "%$2s" '' | tr ' ' "$1"
}

ok "the French board falls to a colouring" proves impossible colouring prove french --finish any
ok "which has three colours" count '^modulus 2$' 2 proof.cert
board corners.peg a1 x.x ... x.x
ok "corner pegs are counted" proves impossible colouring prove corners.peg --method colouring

ok "Diamond 25 falls to a pagoda" proves impossible pagoda prove diamond25
ok "of weights -1, 0 and 1" count '^at \w+( (-1|0|1))+$' "$(grep -c '^at' proof.cert)" proof.cert
expect "no colouring settles it" 3 unknown pagoda prove diamond25 --method colouring
expect "no pagoda settles the English board" 3 unknown pagoda prove english --method pagoda
ok "each finish may have its own argument" \
    proves impossible 'split finish*pagoda*colouring' prove diamond41 --vacancy e1 --finish any

board line.peg 'reach a1' "..$(repeat x 900)"
ok "golden weights see a gap of r^900" proves impossible pagoda prove line.peg --method golden
board tie.peg c1 xx.
expect "but do not take a tie for one" 3 unknown pagoda prove tie.peg --method golden
ok "a goal of several pegs is weighed whole" proves impossible pagoda \
    prove diamond25 --goal "at-most 3"
board long.peg "reach a1" "..$(repeat x 120)"
ok "weights may outgrow a double" proves impossible pagoda prove long.peg --method pagoda
ok "and are then exact Fibonacci numbers" count ' 2880067194370816120 1779979416004714189' 1 proof.cert

ok "the SAX count is found" proves impossible pattern prove triangle15 --vacancy b3
ok "with its three lines" count '^term (a2 a3 a4|b2 c3 d4|b5 c5 d5)$' 3 proof.cert
ok "and after a split on the first jump" proves impossible 'split first pattern symmetry' \
    prove triangle15 --vacancy a1 --finish b3 --method pattern
ok "splits on how often a jump is made rule out fractions" proves impossible 'split*split jump*' \
    prove diamond41 --vacancy d2 --finish f8
tree 0 0 0 2 0 3 5 2 1 2 7 1 11 8 5 14 14 2 0 1 1 15 12 12 9 10 25 10 22 >tree.peg
ok "one pattern database serves many finishes of a tree" \
    proves impossible 'split finish*pattern reuse*pattern reuse*' prove tree.peg --vacancy v23 --finish any
tree 0 0 1 0 2 1 3 2 5 8 9 2 1 7 0 10 1 6 15 10 15 15 14 19 22 11 17 15 16 28 23 26 22 19 19 26 29 \
    22 32 >hard.peg
ok "a finish that no database refutes is enumerated with patterns" \
    proves impossible '*split finish*exhaust pattern*' prove hard.peg --vacancy v30 --finish any
ok "as far as a cut" grep -q '^exhaust cut' proof.cert
ok "enumeration can be asked for" \
    proves impossible exhaust prove triangle15 --vacancy b3 --method exhaust
ok "and so can a play" proves solvable '' prove english --method play

JUMPS=diagonal board rim.peg 'at-most 3' \
    xxxxxxxx xxxxxxxx xx....xx xx....xx xx....xx xx....xx xxxxxxxx xxxxxxxx
ok "48 checkers leave four" proves 'pegs-left = 4' 'parts*' bound rim.peg --count pegs-left
{
    echo edges
    for ((hole = 0; hole < 93; hole++)); do
        echo "v$hole v$(((hole + 1) % 93))"
    done
    echo v31 v49
} >ring.peg
ok "a linear programme that never ends holds nothing up" \
    proves 'pegs-left = 2' '*' bound ring.peg --vacancy v40 --finish any --count pegs-left
ok "the French board leaves two" proves 'pegs-left = 2' colouring bound french --count pegs-left
ok "one method gives its bound" \
    proves 'pegs-left >= 2' colouring bound french --count pegs-left --method colouring

expect "advice names finishes that work" 0 "last peg at c5." pagoda prove triangle15 --vacancy b3
expect "and how few pegs can be left" 0 "can leave 2 pegs" pagoda prove french --finish any

pagoda table triangle15 --json -o table >pairs.json
ok "a table has every pair" count '"vacancy"' 225 pairs.json
ok "54 of them with a solution" count '"solvable".*"solution"' 54 pairs.json
ok "each class has a certificate" [ "$(pagoda-check table/*.cert | grep -c '^valid')" = 42 ]
ok "and a signature" [ "$(find table -name '*.minisig' | wc -l)" = 42 ]
expect "a small table is one grid" 0 " b3  .  .  .  .  .  .  .  .  .  .  .  .  +  .  ." \
    pagoda table triangle15
expect "a larger one is totalled" 0 "solvable: 125 of 1089 pairs (21 up" pagoda table english
expect "it counts moves" 0 " a1 10  .  .  .  .  . 11" pagoda table triangle15 --count moves
expect "and pegs" 0 "fewest pegs" pagoda table triangle10 --count pegs-left
expect "what a method leaves is open" 3 "unknown: 75 of" pagoda table triangle15 --method colouring
expect "a table takes no vacancy" 2 "every vacancy" pagoda table english --vacancy d4
expect "and has a limit" 2 "limit of 1024 holes" pagoda table 40x40

tap_done
