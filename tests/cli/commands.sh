#!/bin/bash
# The command lines and exit statuses of both programs.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"
printf 'jumps orthogonal\nstart\nxx.x\ngoal any\n' >easy.peg
printf 'jumps orthogonal\nstart\nx.x\ngoal any\n' >stuck.peg
printf 'jumps sideways\nstart\nx.x\ngoal any\n' >bad.peg

last_line_is() {
    local line=$1
    shift
    [ "$("$@" | tail -n 1)" = "$line" ]
}

expect "--version" 0 "pagoda 0." pagoda --version
expect "--help lists the commands" 0 "keygen" pagoda --help
expect "no command is bad usage" 2 "Usage" pagoda
expect "a mistyped command" 2 "did you mean prove" pagoda proove french
expect "a mistyped option" 2 "did you mean --vacancy" pagoda prove french --vacanyc d4
expect "an option of another command" 2 "does not take --count" pagoda prove french --count moves
expect "a missing value" 2 "--time needs a value" pagoda prove french --time
expect "a missing problem" 2 "PROBLEM" pagoda prove
for bad in "--time 0" "--time nan" "--memory 1X" "--memory 99999999999" "--threads 0" \
    "--expect perhaps" "--method magic"; do
    # shellcheck disable=SC2086 # an option and its value
    expect "$bad" 2 "${bad% *}" pagoda prove french $bad
done
expect "an army's moves" 2 "--count jumps" pagoda bound conway --row 3 --count moves
expect "a method for another question" 2 "use colouring" pagoda prove french --method greedy

expect "--expect is met" 0 "impossible" pagoda prove stuck.peg --expect impossible
expect "or not" 1 "expected solvable" pagoda prove stuck.peg --expect solvable
expect "or unknown" 3 "unknown" pagoda prove easy.peg --method colouring --expect solvable
expect "bound on an impossible problem" 0 "impossible" pagoda bound stuck.peg
expect "--time gives unknown" 3 "unknown" pagoda prove 9x9 --method exhaust --time 0.1
ok "-o - pipes into the checker" last_line_is "valid: solvable" \
    sh -c 'pagoda prove - -o - <easy.peg | pagoda-check -'

expect "a bad file does not stop the rest" 2 "bad.peg: line 1" \
    pagoda prove easy.peg bad.peg stuck.peg -o all
ok "which are saved in the folder" pagoda-check all/easy.cert all/stuck.cert
expect "two files may not share a certificate" 2 "both be saved" pagoda prove easy.peg ./easy.peg -o all
expect "bad files alone" 2 "absent.peg" pagoda prove bad.peg absent.peg -o none
ok "leave no folder behind" test ! -e none
if have jq; then
    ok "--json gives one result each" last_line_is "solvable,null,impossible" \
        sh -c "pagoda prove easy.peg bad.peg stuck.peg --json | jq -rs 'map(.verdict | tostring) | join(\",\")'"
fi

sed 's/^x\.x$/xx./' all/stuck.cert >wrong.cert
head -n -1 all/stuck.cert >short.cert
expect "the checker needs a certificate" 2 "name a certificate" pagoda-check
expect "and knows its options" 2 "no option --trust" pagoda-check --trust all/easy.cert
expect "it shows the problem" 0 "xx.x" pagoda-check all/easy.cert
expect "a wrong proof is status 1" 1 "invalid: line" pagoda-check wrong.cert
expect "a cut one is 2" 2 "cut short" pagoda-check short.cert
expect "and so is a missing one" 2 "cannot be read" pagoda-check absent.cert
expect "a bad one after a good one" 1 "1 of the 2" pagoda-check all/stuck.cert wrong.cert
expect "and before it" 1 "1 of the 2" pagoda-check wrong.cert all/stuck.cert

forged=$'x\nvalid: impossible\033[2K'
cp wrong.cert "$forged"
ok "a file's name cannot forge a verdict or steer the terminal" \
    gives 1 "" grep -E $'^valid|\033' <(pagoda-check "$forged" 2>&1; pagoda prove "$forged" 2>&1)

ok "the checker has nothing of GLPK or the search" \
    gives 1 "" grep -aE 'glp_|glpk|board_prove|english' "$PAGODA_BUILD/pagoda-check"
ok "and its kernel includes only itself" \
    gives 1 "" grep -rP '#include "(?!kernel/)|\b(double|float)\b' "$PAGODA_SOURCE/src/kernel" --include='*.[ch]'
tap_done
