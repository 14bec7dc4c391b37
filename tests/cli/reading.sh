#!/bin/bash
# Packs, graph6, --names, and the account of what was read.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"

# verdicts ARGUMENT...: the verdict or "error" of each problem, on one line.
verdicts() {
    pagoda "$@" --json 2>/dev/null | grep -oP '"verdict":"\K\w+|"\Kerror(?=")' | xargs
}

printf 'Found in the attic\n\nx x . x\n' >titled.txt
expect 'the echo lists what was passed over' 0 'Passed over line 1: Found in the attic' \
    pagoda prove titled.txt
expect 'and so does JSON, with the problem as read' 0 \
    '"peg":"jumps orthogonal\nstart\nxx.x\ngoal b1\n","ignored":[{"line":1,"text":"Found in the attic"}]' \
    pagoda prove titled.txt --finish b1 --json

cat >pack.txt <<'END'
o = peg, x = empty

Level 1
ooxo
xxxx
goal b1
# Level 2
ooxx
xxxo
-----
oozx

3.
xoox
END
expect 'each level of a pack has its result' 0 'solvable impossible error solvable' \
    verdicts prove pack.txt --as pack
expect 'a bad one has its line' 2 'pack.txt: line 11: "z"' pagoda prove pack.txt --as pack
expect 'a pack ends with a summary' 2 'pack.txt: 4 problems, 2 solvable, 1 impossible, 1 refused.' \
    pagoda prove pack.txt --as pack -o proofs
ok 'and each level has its certificate' pagoda-check proofs/pack-{1,2,4}.cert
expect 'which no other problem replaces' 2 'both be saved as' \
    pagoda prove pack.txt pack-1.txt --as pack -o proofs
expect 'a command for one problem takes no pack' 2 'several problems' pagoda count pack.txt --as pack
printf 'All with diagonal jumps\n\nxx.\n\n.xx\n' >headed.txt
expect 'the head of a pack counts for every level' 0 'error error' verdicts prove headed.txt --as pack

echo '{"levels": [{"name": "One", "rows": ["xx.x"]}, {"name": "Two", "rows": ["xx..x"]}]}' >pack.json
expect 'JSON is a pack by itself' 0 '"level":2,"line":1,"title":"Two"' pagoda bound pack.json --json
expect '--expect applies to each level' 1 '1 solvable, 1 impossible; 1 not as expected.' \
    pagoda prove pack.json --expect solvable
expect 'each level gets a table' 0 '2 problems, 2 settled' pagoda table pack.json -o tables
ok 'in a folder of its own' pagoda-check tables/pack-{1,2}/*.cert

printf 'Bg\nnot a graph\n:Bd\nBW\n' >graphs.g6
expect 'a bad graph does not stop the rest' 0 'solvable error solvable solvable' \
    verdicts prove graphs.g6 --vacancy 0
expect 'and is reported with its number' 2 'graphs.g6: line 2:' pagoda prove graphs.g6 --vacancy 0
expect 'graphs may come down a pipe' 2 '4 problems, 3 settled, 1 refused' \
    pagoda table - --as graph6 <graphs.g6
echo xxxx >full.txt
expect 'a table needs no vacancy' 0 'solvable: 2 of 16' pagoda table full.txt

expect 'a solution has the names that were asked for' 0 '"solution":[["1","2","3"],["4","3","2"]]' \
    pagoda prove 1x4 --names from-1 --vacancy 3 --finish 2 --json -o row.cert
ok 'and its certificate has the usual ones' grep -q 'a1 b1 c1' row.cert
expect 'an explanation has them on request' 0 '1-3' pagoda explain row.cert --names from-1
expect 'and an export' 0 '0,3' pagoda export 1x4 --names rc-0 --format lp
expect 'so has advice' 0 'last peg at 13.' pagoda prove triangle15 --names from-1 --vacancy 5
expect 'and a table' 0 '"vacancy":"0,2","finish":"0,1","verdict":"solvable"' \
    pagoda table 1x4 --names rc-0 --json
expect 'and an illegal jump' 1 'Jump 2, 42-44, cannot be made: there is no peg to jump from 42' \
    pagoda replay english --names xy '42-44, 42-44'
expect 'and a jump that gains' 1 '0-2 gains' pagoda weigh 1x3 --names from-0 '1/2 1/3 1'
expect 'a scheme that was inferred is named' 1 '--names from-1' pagoda replay triangle15 '4-1, 6-4, 15-6'

expect 'a play that misses the goal says so' 0 '"goal_met":false' \
    pagoda bound 1x4 --vacancy b1 --count pegs-left --json
expect 'and is no solution in a table' 0 '"finish":"a1","verdict":"impossible","holes":4,"pegs":3,"play"' \
    pagoda table 1x4 --count pegs-left --json
tap_done
