#!/bin/bash
# Unjumps, dead ends, any vacancy, triples and hints: each command serves them, or says why not.

# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"

undone=(triangle15 --vacancy b3 --finish b3 --unjumps)
printf '%s\n' triples 'a b c' 'b -> c -> d' 'vacancy c' 'goal any' >one-way.peg
printf '%s\n' lines 'any stuck end' 'vacancy end' >names.peg
printf '%s\n' 'Unjumps are allowed' 'jumps orthogonal' start xx.x >title.peg
printf '%s\n' 'army 2' 'target 1,0' unjumps >army.peg

# Reading
expect "fool's solitaire is called so" 0 "fool's solitaire: the most pegs that can be left with no jump is 10" \
    pagoda bound triangle15 --vacancy any --finish stuck -o fool.cert
expect "JSON has the vacancy" 0 '"vacancy":"2","solution":[["4","3","2"]' \
    pagoda prove path4 --vacancy any --json
expect "and marks an undone jump" 0 '"undo"]' pagoda bound "${undone[@]}" --json -o undone.cert
expect "a triple goes one way" 0 impossible pagoda prove one-way.peg --vacancy a -o one-way.cert
expect "and has three holes" 2 "line 2: a triple is FROM OVER TO" \
    pagoda prove <(printf '%s\n' triples 'a b' 'vacancy a')
expect "holes keep the names any and stuck" 0 'vacancy \"any\"\ngoal stuck\n' \
    pagoda boards names.peg --vacancy any --finish stuck --json
expect "so the play to that hole is impossible" 0 impossible \
    pagoda prove names.peg --finish stuck
expect "quotes name a hole" 0 solvable pagoda prove names.peg --vacancy '"any"' --finish '"any"'
expect "and other words ask the questions" 0 'vacancy any hole\ngoal dead end\n' \
    pagoda boards names.peg --vacancy 'any hole' --finish 'dead end' --json
expect "a title cannot allow unjumps" 2 "line 1" pagoda prove title.peg
expect "JSON can" 0 'goal any\nunjumps\n' \
    pagoda boards <(echo '{"board": ["xx.x"], "unjumps": true}') --json
expect "a pack may vary them" 0 "2 problems, 1 solvable, 1 impossible" pagoda prove --as pack \
    <(printf '%s\n' triples 'a b c' 'vacancy a' '' triples 'a b c' 'vacancy c' unjumps)

# refused CAUSE ARGUMENT...
refused() {
    expect "${*:2} is refused" 2 "$1" pagoda "${@:2}" -o nothing
}
refused "unjumps are for a board" prove conway --row 2 --unjumps
refused "line 3: unjumps are for a board" prove army.peg
refused "is for a board" prove conway --row 2 --finish stuck
refused "is for a board" prove conway --row 2 --vacancy any
refused "does not go with unjumps" prove triangle15 --finish stuck --unjumps
refused "moves are not defined" bound "${undone[@]}" --count moves
refused "moves are not defined" table triangle15 --unjumps --count moves
refused "moves are not defined" export "${undone[@]}" --format pddl --count moves
refused "needs --steps" export "${undone[@]}" --format cnf
refused "proves nothing with unjumps" weigh path3 --unjumps '1 1 1'
refused "cannot rule out" weigh path3 --finish stuck '1 1 1'
refused "only --vacancy any or a table" split prove triangle15 --finish any --unjumps
refused "no --vacancy" table triangle15 --vacancy any
ok "and nothing is written" test ! -e nothing
expect "plays with unjumps are not counted" 2 "for ever" pagoda count path4 --unjumps
expect "an army gets no hint" 2 "is for a board" pagoda hint conway --row 2

# One's own work
expect "replay reads an undone jump" 0 "3 jumps, leaving 1 peg" \
    pagoda replay 1x3 --vacancy c1 --unjumps a1-c1 undo:a1-c1 a1-c1
expect "which must be marked" 2 "jump 2, a1-c1, can only be undone" \
    pagoda replay 1x3 --vacancy c1 --unjumps a1-c1 a1-c1
expect "and allowed" 2 "--unjumps" pagoda replay 1x3 --vacancy c1 a1-c1 undo:a1-c1
expect "the first jump shows the vacancy" 0 "Its vacancy is a1" pagoda replay 1x3 --vacancy any c1-a1
expect "a wrong one loses at once" 1 "lost at jump 1" pagoda replay 1x4 --vacancy any --lost c1-a1
expect "a dead end is named" 1 "run into a dead end" pagoda replay 1x4 --vacancy a1 c1-a1
expect "and may be the goal" 0 '"dead_end":true' \
    pagoda replay 1x4 --vacancy a1 --finish stuck c1-a1 --json
expect "weights may refute every vacancy" 0 "heaviest start weighs 0" \
    pagoda weigh path3 --vacancy any --finish 2 -- '-1 1 -1'
expect "a weighting must hold from the best vacancy" 1 "heaviest start weighs 3" \
    pagoda weigh path3 --vacancy any --finish 2 '1 2 1'

# Explanations
for format in text svg html latex; do
    expect "$format tells of the vacancy" 0 "vacancy" pagoda explain fool.cert --format $format
    expect "of unjumps" 0 "undo:" pagoda explain undone.cert --format $format
    expect "and of triples" 0 "listed jumps" pagoda explain one-way.cert --format $format
done

# Resuming
expect "a certificate of another game is not built on" 0 impossible \
    pagoda bound triangle15 --vacancy b3 --finish b3 --count jumps -o undone.cert

# Counts, tables and hints
expect "games are counted by the pegs left" 0 '"solutions":"0","games":"2"},{"pegs":7' \
    pagoda count triangle15 --json
expect "and in all" 0 '"games":"568630"' pagoda count triangle15 --json
expect "unless they are not wanted" 0 '"solutions":"6816","by_pegs"' \
    pagoda count triangle15 --no-games --json
expect "a table by vacancy" 0 "solvable: 6 of 10 vacancies" pagoda table triangle10 --finish any -o ten
expect "keeps its folder" 2 "another table" pagoda table triangle10 -o ten
expect "or of dead ends" 0 "7 4 7" pagoda table triangle15 --finish stuck --count jumps
expect "a hint lists the winning jumps" 0 $'winning\n  d1-b1' pagoda hint 1x4 --vacancy b1 --finish any
expect "and draws them" 0 "x . x <" pagoda hint 1x4 --vacancy b1 --finish any
expect "in JSON too" 0 '{"jump":["c1","b1","a1"],"verdict":"impossible"' \
    pagoda hint 1x4 --vacancy a1 --finish any --json
expect "unless there is none" 0 "no legal jump" pagoda hint 1x3 --vacancy b1

# divided ARGUMENT...: splits, works and joins.
divided() {
    local job
    rm -rf jobs
    pagoda split "$@" -o jobs >/dev/null || return
    for job in jobs/*.job; do
        pagoda work "$job" >/dev/null || return
    done
    pagoda join jobs
}
expect "any vacancy divides" 0 impossible divided prove path9 --vacancy any
expect "with its play" 0 "Take 2 as the vacancy" divided prove path6 --vacancy any
expect "and with unjumps" 0 impossible divided prove cycle7 --vacancy any --unjumps
expect "so does a table by vacancy" 0 "7 4 7" divided table triangle15 --finish stuck --count jumps
expect "and one with unjumps" 0 "solvable: 18 of 81" divided table path9 --unjumps

# Exports
sat() { pagoda export "$@" --format cnf | cadical -q; }
if have cadical; then
    expect "a formula undoes jumps" 10 SAT sat "${undone[@]}" --steps 15
    expect "and counts the pegs left" 20 UNSAT sat cycle7 --finish any --unjumps --steps 9
    expect "it chooses one vacancy" 10 SAT sat triangle15 --vacancy any --finish stuck --steps 4
    expect "and no more" 20 UNSAT sat triangle15 --vacancy any --finish stuck --steps 3
fi
lp() { pagoda export "$@" --format lp -o model.lp && glpsol --lp model.lp -o /dev/stdout; }
if have glpsol; then
    expect "a programme has a dead end" 0 "obj = 1 " lp path4 --vacancy any --finish stuck
    expect "and undone jumps" 0 "obj = 1 " lp 1x3 --vacancy 'a1 b1' --finish 'a1 b1' --unjumps
fi
expect "a planner may choose and undo" 0 "(:action choose-vacancy" \
    pagoda export path4 --vacancy any --unjumps --format pddl
tap_done
