# shellcheck shell=bash
# The rows of the benchmark. @KIND:HOLES[:COUNT] stands for problems from bench/generate.

# These have four times the usual limit. They show what a second core gains.
long_row() {
    limit=$((4 * ${limit:?})) row "$@"
}

row tiny-solvable prove triangle10 --vacancy a2 --finish any
row tiny-impossible prove path9
row many-pairs prove @pair:14:10000
row many-planted prove @planted:16:10000
row many-library library @planted:16:10000

for size in 33 64 65 200 2000 20000; do
    row "pair-$size" prove "@pair:$size"
done
for size in 33 64 65 200; do
    row "planted-$size" prove "@planted:$size"
    row "spoilt-$size" prove "@spoilt:$size"
done
for size in 65 200 2000; do
    row "distant-$size" prove "@distant:$size"
done
row graph-20 prove @graph:20
row graph-100 prove @graph:100
row box prove 3x3x4 --finish any
row english prove english
row square-2025 prove 45x45
row square-9801 prove 99x99
row exhaust prove diamond41 --vacancy d2 --finish f5
row wiegleb prove wiegleb --vacancy e1 --finish e1
long_row exhaust-long prove triangle28 --method exhaust

row army-row5 prove conway --row 5
row army-row4 prove conway --row 4
row army-space-row8 prove conway --dim 3 --row 8
row army-dim100 prove conway --dim 100 --row 299
row army-jumps-row4 bound conway --row 4
row army-jumps-diagonal bound conway --jumps diagonal --row 6
row army-jumps-pablito bound pablito --row 6
row army-jumps-space bound conway --dim 3 --row 7
row army-jumps-dim4 bound conway --dim 4 --row 10

row pegs-left-french bound french --count pegs-left
row pegs-left-65 bound @pair:65 --count pegs-left
row moves-english bound english
row moves-french bound french --vacancy c1 --finish any
row moves-planted bound @planted:33
long_row moves-wiegleb bound wiegleb
row moves-diagonal bound french --jumps both

row table-triangle table triangle15
row table-english table english
row table-moves table triangle21 --count moves
long_row table-english-moves table english --count moves

printf '%s\n' triples >merging.peg
for hole in $(seq 28); do echo "$hole $((hole + 2)) $((hole + 1))"; done >>merging.peg
row question-unjumps prove triangle21 --vacancy a1 --finish a1 --unjumps
row question-stuck prove english --finish stuck
row question-fools bound english --finish stuck
row question-any-vacancy prove triangle21 --vacancy any
row question-triples bound merging.peg --vacancy 2 --count pegs-left
row question-hint hint english --vacancy b4,c4,c6,d3,e1,e2 --finish d4
if wanted question-family && command -v nauty-geng >/dev/null; then
    nauty-geng -cq 10 "$((${seed:?} % 100))/100" >family.g6
    row question-family prove family.g6 --vacancy any
fi

line=..........xxxxxxxx..........
printf '%s\n' start $line $line $line 'goal any' >wide.peg
row count-triangle count triangle15 --finish any
row count-english count english
row count-winning count english --winning
long_row count-french count french --finish any --no-games
row count-planted count @planted:33
row count-graph count @graph:22
row count-wide count wide.peg

row export-lp export 40x50 --format lp
row export-cnf export 10x20 --format cnf

# prepared NAME COMMAND ARGUMENT...: a row that needs the files that `prepare` makes.
prepared() {
    if wanted "$1"; then
        [ -e small.cert ] || prepare
        row "$@"
    fi
}

prepare() {
    pagoda prove conway --row 5 -o small.cert
    pagoda bound conway --jumps diagonal --row 6 -o large.cert || true
    pagoda prove english --json | jq -r '.solution[]? | "\(.[0])-\(.[2])"' >play.moves
    for _ in $(seq 40); do printf '1 %.0s' $(seq 50) && echo; done >ones.weights
    { echo start && tr -d ' ' <ones.weights | sed '1s/1/x/; y/1/./' && echo goal a1 b1; } >sparse.peg
} >/dev/null

prepared explain-small explain small.cert
prepared explain-large explain large.cert --format html
prepared sign sign large.cert
prepared replay replay english play.moves
prepared weigh weigh sparse.peg ones.weights
