#!/bin/bash
# The checker says exactly what problem a certificate is about.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"

# states PROBLEM STATEMENT
states() {
    printf 'pagoda-certificate 1\n%s\nclaim jumps >= 0\nvoid\nend\n' "$1" | pagoda-check - |
        sed '1d; /^The signature/,$d' | diff - <(echo "$2")
}

ok "a box" states 'grid 1 3 2
jumps both
start
xx-
.x.
goal
?.-
x..' 'A board with holes: 5, pegs: 3. Jumps: both, within and across the layers.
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
goal at-most 2' 'A board with holes: 3, pegs: 2. A jump runs along any two edges in a row.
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
target 5,0 -6,7' 'An army in dimension 2, where x0 is the row. Jumps go in these directions only: (1,0) (-1,1).
There is ground everywhere.
Soldiers may start on the ground where -2 x0 + x1 <= 3 and x0 - x1 <= -4, or where 0 <= 1.
The goal: finitely many jumps leave a peg on each of (5,0) (-6,7).'
tap_done
