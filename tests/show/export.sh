#!/usr/bin/env bash
# Other tools agree with pagoda about what it exports.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"

verdict() { pagoda prove "$@" --json --threads 1 | grep -Eo '"verdict":"[a-z]+' | cut -d'"' -f4; }

sat() {
    pagoda export "$@" --format cnf -o p.cnf || return
    cadical -q p.cnf >model
    case $? in 10) echo solvable ;; 20) echo impossible ;; esac
}

# The optimum of the integer programme, or "impossible".
optimum() {
    pagoda export "$@" --format lp -o p.lp && (ulimit -t 60 && glpsol --lp p.lp -o p.out >p.log) || return
    if grep -q 'HAS NO .*FEASIBLE' p.log; then
        echo impossible
    else
        grep -q 'INTEGER OPTIMAL' p.out && awk '$1 == "Objective:" { print $4 }' p.out
    fi
}

# is ANSWER COMMAND...
is() { [ "$("${@:2}")" = "$1" ]; }

both_say() { is "$1" verdict "${@:2}" && is "$1" sat "${@:2}"; }

# Reads the jumps out of the last model by the formula's own comments.
model_as_moves() {
    awk '$2 == "There" { stride = $11 } $2 == "peg" { holes = $12 }
         $2 == "hole" { name[$3] = $5 } $2 == "jump" { jump[$3] = name[$6] "-" name[$10] }
         $1 == "v" { for (i = 2; i <= NF; i++)
                         if ($i > 0 && ($i % stride - holes) in jump)
                             print jump[$i % stride - holes] }
        ' p.cnf model
}

printf 'start\nxxx.\nxxxx\nxxxx\ngoal\n??x?\n..??\n?.??\n' >picture.peg
printf 'start\nxx.x\ngoal reach c1\n' >reach.peg
printf 'start\n.xx...\ngoal reach f1\n' >far.peg
printf 'start\nx.\ngoal a1\n' >still.peg
printf 'start\nxxx.xx\ngoal at-most 2\n' >two.peg
printf 'start\nxxxx.xxxx\ngoal at-most 1\n' >stuck.peg
printf 'start\nx.x\ngoal any\n' >apart.peg
printf 'edges\na b\nb c\nc d\nvacancy b\ngoal any\n' >graph.peg

if have cadical; then
    for file in picture reach still two graph; do
        ok "cadical solves $file" both_say solvable $file.peg
    done
    for file in far stuck; do
        ok "cadical refutes $file" both_say impossible $file.peg
    done
    ok "cadical refutes a pair of holes" both_say impossible triangle10 --vacancy a1 --finish a1
    ok "cadical solves a pair of holes" both_say solvable triangle10 --vacancy a2 --finish b2
    model_as_moves >model.moves
    expect "and its model is a solution" 0 '"jumps":8' \
        pagoda replay triangle10 model.moves --vacancy a2 --finish b2 --json
    ok "row 2 takes 3 jumps" is solvable sat conway --row 2 --steps 3
    ok "and no fewer" is impossible sat conway --row 2 --steps 2
    ok "too few steps for the pegs" is impossible sat two.peg --steps 2
fi

if have glpsol; then
    ok "glpsol refutes what a pagoda does" is impossible optimum far.peg
    ok "and what a colouring does" is impossible optimum triangle10
    printf 'start\n.x.x\ngoal a1\n' >endless.peg
    ok "and ends where jumps with no upper bound kept it going" is impossible optimum endless.peg
    ok "it counts the jumps to a partial goal" is 1 optimum reach.peg
    ok "to a few pegs" is 3 optimum two.peg
    ok "on a graph" is 2 optimum graph.peg
    ok "on a board with no jump" is 0 optimum still.peg
    ok "it counts the pegs left" is 2 optimum apart.peg --count pegs-left
    ok "row 3 takes 7 jumps" is 7 optimum conway --row 3
    ok "row 5 is out of reach" is impossible optimum conway --row 5 --window 8
fi

expect "the window is stated" 0 "within 8 steps" pagoda export conway --row 3 --format lp
pagoda export two.peg --format pddl | csplit -sz - '/^(define/' '{*}'
ok "PDDL is a domain and a problem" grep -q '(domain' xx00
balanced() { [ "$(tr -cd '(' <"$1" | wc -c)" = "$(tr -cd ')' <"$1" | wc -c)" ]; }
ok "the domain's brackets balance" balanced xx00
ok "and the problem's" balanced xx01
ok "it has every jump" is 8 grep -c in-line xx01
ok "and may lift two pegs" is 2 grep -c '(next' xx01

expect "a format is needed" 2 "--format lp, cnf or pddl" pagoda export english
expect "an LP has no moves" 2 "cannot count moves" pagoda export english --format lp --count moves
expect "a board has no window" 2 "for armies" pagoda export english --format lp --window 3
expect "a huge window is refused" 2 "smaller --window" \
    pagoda export conway --dim 9 --row 9 --format lp
expect "and a huge formula" 2 "--steps" pagoda export 50x50 --format cnf
tap_done
