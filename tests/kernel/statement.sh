#!/bin/bash
# The checker says exactly what problem a certificate is about.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"

# states PROBLEM STATEMENT
states() {
    printf 'pagoda-certificate 1\n%s\nclaim jumps >= 0\nvoid\nend\n' "$1" | pagoda-check - |
        sed '1d; /^The bound holds/,$d' | diff - <(echo "$2")
}

ok "a box" states 'grid 1 3 2
jumps diagonal
start
xx-
.x.
goal
?.-
x..' 'A board with holes: 5, pegs: 3, possible jumps: 0.
Jumps: diagonal, by the steps (down, right, to the next layer): (-1,-1,-1) (-1,-1,1) (-1,1,-1) (-1,1,1) (1,-1,-1) (1,-1,1) (1,1,-1) (1,1,1).
The start (x peg, . empty, - no hole):
xx-

.x.

The goal (? either):
?.-

x..
'

ok "a graph" states 'graph edges
holes valid: b c
edge valid: b
edge c b
start
xx.
goal at-most 2' 'A board with holes: 3, pegs: 2, possible jumps: 2.
A jump runs along any two edges in a row.
The edges: valid: - b, c - b
The holes, in the order of the marks below: valid:, b, c
The start (x peg, . empty, - no hole):
xx.
The goal: pegs anywhere, at most 2.'

ok "an army" states 'army 2
steps 1,0 -1,1
ground everywhere
soldiers -2,1 <= 3 and 1,-1 <= -4
soldiers 0,0 <= 1
target 5,0 -6,7' 'An army in dimension 2, where x1 is the row.
Jumps go in these directions only: (1,0) (-1,1).
There is ground everywhere.
Soldiers may start on the ground where -2 x1 + x2 <= 3 and x1 - x2 <= -4, or where 0 <= 1.
The goal: finitely many jumps leave a peg on each of (5,0) (-6,7).'

# statement ARGUMENT...: of the certificate that pagoda writes.
statement() { pagoda "$@" -o - | pagoda-check -; }
expect "which diagonal a triangle's jumps take" 0 "(-1,-1) (-1,0) (0,-1) (0,1) (1,0) (1,1)." \
    statement prove triangle10
expect "and what diagonal means in many dimensions" 0 "change every coordinate" \
    statement prove conway --dim 4 --jumps diagonal --row 99
expect "a bound promises no solution" 0 "there may be no solution" \
    pagoda-check "$PAGODA_SOURCE/certs/conway-row4-greedy.cert"
ok "unless it comes with one" gives 1 "" grep "may be no" <(statement bound triangle15)

ok "the other games, and the one vacancy that a play speaks of" diff - <(
    printf '%s\n' 'pagoda-certificate 2' 'graph triples' 'holes a b c' 'triple a b c' start xxx \
        'vacancy any' 'goal at-most 1' unjumps 'claim solvable' 'play c' 'jump a b c' end |
        pagoda-check - | sed '1d; /^The signature/,$d'
) <<'END'
A board with holes: 3, pegs: 3, possible jumps: 1.
A jump runs one way only.
The jumps (from - over - to): a - b - c
The holes, in the order of the marks below: a, b, c
The start (x peg, . empty, - no hole):
xxx
The player first takes one of these pegs off, and may choose which.
A jump may also be undone, which counts as a jump.
The goal: pegs anywhere, at most 1.
The play takes off the peg on c, and shows nothing of the other choices.
The play is legal. Its jumps: 1.
END

cyrillic=$'\320\260' wide=$'b\343\200\200-\343\200\200c'
ok "names cannot pass for others" states "graph lines
holes a $cyrillic $wide d, \\u0430
line a $cyrillic $wide
start
xx...
goal at-most 1" 'A board with holes: 5, pegs: 2, possible jumps: 2.
A jump runs along a line.
The lines: a - \u0430 - b\u3000-\u3000c
The holes, in the order of the marks below: a, \u0430, b\u3000-\u3000c, d\u002c, \u005cu0430
The start (x peg, . empty, - no hole):
xx...
The goal: pegs anywhere, at most 1.'
tap_done
