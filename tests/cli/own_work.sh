#!/bin/bash
# pagoda replay, weigh and boards.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"

# reads_back PROBLEM...: the solution that prove prints is one for replay, as JSON.
reads_back() {
    pagoda prove "$@" --threads 1 --json >solution.json && pagoda replay "$1" solution.json "${@:2}"
}

cat >english.moves <<'END'
f4-d4, e6-e4, g5-e5, d5-f5, b5-d5, c7-c5, c4-c6, e3-e5, e7-c7-c5, e1-e3, c2-c4-c6-e6-e4-e2,
c1-e1-e3, a3-c3, d3-b3, g3-g5-e5-c5, a5-a3-c3, f3-d3-b3-b5-d5-d3, d2-d4
END
expect 'a solution is counted' 0 '31 jumps in 18 moves' pagoda replay english english.moves -o e.cert
expect 'and certified' 0 'valid: moves <= 18' pagoda-check e.cert
expect 'another goal is not met' 1 'not a solution' pagoda replay english english.moves --finish d1
expect '-o never replaces the moves' 2 'an input' pagoda replay english english.moves -o english.moves
expect 'the first illegal jump is named' 1 'Jump 3, f4-d4, cannot be made: there is no peg' \
    pagoda replay english 'f4-d4, e6-e4, f4-d4'
expect 'so is one that is no jump' 1 '"illegal_jump":1,"reason":"no jump leads from d1 to d4"' \
    pagoda replay english d1-d4 --json
expect 'a missing file is named' 2 'none.txt: cannot be read' pagoda replay english none.txt
expect 'an army is replayed' 0 'using 4 soldiers' \
    pagoda replay conway --row 2 '(-1,0)-(1,0), (0,2)-(0,0)-(2,0)'
expect 'a soldier starts behind the line' 1 'no peg to jump over 1,0' \
    pagoda replay conway --row 2 '(0,0)-(2,0)'
ok 'a solution on a box reads back' reads_back 2x3x4 --goal 'at-most 20'
ok 'and one on a graph' reads_back cube3 --finish any
ok 'and one in an army' reads_back conway --row 3

expect 'the losing jump is found' 1 '"lost_at":5' \
    pagoda replay english 'd2-d4, d5-d3, b4-d4-d2, f4-d4, d1-d3' --lost --json -o lost.cert
expect 'with a certificate' 0 'valid: impossible' pagoda-check lost.cert
expect 'a game may not be lost yet' 1 'not lost' pagoda replay path6 --vacancy 2 --finish any 4-2 --lost
expect 'or be lost from the start' 1 'lost from the start' pagoda replay french d2-d4 --lost
expect 'an army has no --lost' 2 'for a board' pagoda replay conway --row 1 '(-1,0)-(1,0)' --lost

expect 'weights settle a problem' 0 '"start_weight":"1/2","goal_weight":"1"' \
    pagoda weigh 1x3 '0.25 1 1/4' --json -o w.cert
expect 'with a certificate' 0 'valid: impossible' pagoda-check w.cert
expect 'a tie settles nothing' 1 'settles nothing' pagoda weigh 1x5 --vacancy b1 '0 1 0 1 0' -o tie.cert
ok 'and leaves no file' test ! -e tie.cert
expect 'a jump that gains is marked' 1 'a1-c1 gains 1/6' pagoda weigh 1x3 '1/2 1/3 1'
expect 'a free hole may hold a negative weight' 1 'lightest goal position weighs -1' \
    pagoda weigh 1x3 --goal 'reach b1' 'a1=-2, b1=1, c1=0'
expect 'the golden total of the English board' 1 '16 - 4 phi' pagoda weigh english golden d4
expect 'golden weights stop row 5' 0 impossible pagoda weigh conway --row 5 golden
expect 'but not row 4' 1 'whole army weighs 1/r' pagoda weigh conway --row 4 golden 4,0
printf 'army\nground 0 <= column <= 1\ntarget 2,0\n' >corridor.peg
# with_tails TOP RATIOS: weighs the corridor's first column.
with_tails() {
    printf '(0,0) 1/2\n(1,0) phi/2\n%s\n(0,1) 0\ntails %s\n' "$@" | pagoda weigh corridor.peg -
}
expect 'tails decide a tie' 0 'uses only some' with_tails '(2,0) phi^2/2' 'r 1'
expect 'a jump may not gain' 1 '(0,0)-(2,0) gains' with_tails '(2,0) 2' r
expect 'a slower fall is too heavy' 1 'not shown to be lighter' with_tails '(2,0) phi^2/2' 1-r^3
expect 'and none at all is endless' 1 'infinitely' with_tails '(2,0) 1' 1
expect 'other ratios are refused' 2 "line 5: a tail's ratio is" with_tails '(2,0) 1' 1/2
expect 'the table must reach the targets' 2 'every target' with_tails '' r
expect 'and has a limit' 2 'limit' with_tails '(900000,0) 1' r

expect 'boards lists the names' 0 '== rhombus-desert --size 5' pagoda boards
pagoda boards hexagon19 --vacancy b2 --finish any >echo.txt
expect 'the echo of a board reads back' 0 '19 holes with 18 pegs and triangular' pagoda boards echo.txt
expect 'a bad problem does not stop the rest' 2 '33 holes' pagoda boards frnech english
tap_done
