#!/bin/bash
# Refutations, bounds and tables of armies, each rechecked by pagoda-check.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"

# certifies CLAIM ARGUMENT...
certifies() {
    pagoda "${@:2}" --threads 1 --no-sign -o out.cert && gives 0 "valid: $1" pagoda-check out.cert &&
        grep -qx "claim $1" out.cert
}

claims() {
    ok "${*:2}: $1" certifies "$@"
}

claims impossible prove conway --row 5
ok "a tie is decided exactly" grep -q '^golden orthogonal 5,0 exact' out.cert
claims impossible prove conway --dim 100 --row 299
claims impossible prove conway --row 1000000
claims impossible prove conway --dim 1 --jumps both --row 2
claims impossible prove conway --jumps triangular --row 8
claims impossible prove conway --jumps both --dim 4 --row 28
claims impossible bound pablito --row 7
claims impossible prove square-desert --size 13
ok "mirrored last jumps share one case" test "$(grep -c '^golden' out.cert)" = 1
expect "golden weights do not refute a row in reach" 3 unknown \
    pagoda prove conway --jumps both --row 8 --method golden

claims "jumps >= 18" bound conway --row 4 --method greedy
claims "jumps >= 192" bound conway --dim 3 --row 7 --method greedy
claims "jumps >= 999999999999999999" bound conway --dim 100 --row 298 --method greedy
claims "jumps >= 29" bound conway --dim 3 --row 5 --method lp
claims "jumps >= 576" bound conway --dim 4 --row 9 --method lp
ok "the linear program is folded" grep -qx 'fold 1' out.cert

claims "jumps = 0" bound conway --row 0
claims "jumps = 19" bound conway --row 4
claims "jumps = 195" bound conway --dim 3 --row 7
claims "jumps = 52" bound pablito --row 6
cp out.cert first.cert
claims "jumps = 52" bound pablito --row 6
ok "one thread gives the same certificate again" cmp out.cert first.cert
expect "several threads give the same bound" 0 "jumps = 45" \
    pagoda bound conway --jumps diagonal --row 6 --threads 3

printf 'army\ntarget 3,0 3,1\n' >abreast.peg
claims "jumps = 18" bound abreast.peg
printf 'army\nground -3 <= row <= 4 and |column| <= 3\ntarget 4,0\n' >boxed.peg
claims impossible prove boxed.peg
printf 'army\nsoldiers -2 <= row <= 0 and |column| <= 4\ntarget 4,0\n' >few.peg
claims impossible prove few.peg
claims impossible bound few.peg
printf 'army\nsoldiers strip 3\ntarget 3,0\n' >strip.peg
claims impossible bound strip.peg
printf 'army\njumps triangular\ntarget 6,-1 6,0\n' >pair.peg
claims impossible prove pair.peg
printf 'army\njumps diagonal\nsoldiers cone\ntarget 3,0\n' >cone.peg
expect "an unknown says how far it came" 3 "came this far" pagoda prove cone.peg --time 0.3

expect "out of time, the bound so far is written" 3 "jumps >= " \
    pagoda bound square-desert --size 11 --time 0.3 --no-sign -o part.cert
expect "and is valid" 0 "valid: jumps >= " pagoda-check part.cert
expect "with little memory there is still a bound" 3 "jumps >= " \
    pagoda bound conway --dim 5 --row 13 --time 0.3 --memory 1M
expect "a play too long to write is not waited for" 3 "does not try" \
    pagoda prove conway --dim 100 --row 298

table_of() {
    pagoda table "$@" --json | jq -c '[.row // .size, .golden_weight, .greedy, .lp, .lower, .upper]'
}
expect "a table ends with the first row out of reach" 0 "impossible" \
    pagoda table conway --no-sign -o rows
expect "its bounds are all certified" 0 "valid: jumps >= 18" pagoda-check rows/*.cert
ok "three to a row, and one for the last" test "$(find rows -type f | wc -l)" = 13
if have jq; then
    expect "a row's weight and bounds" 0 '[4,"1.618",18,18,19,19]' table_of conway
    expect "a desert's table goes by size" 0 '[13,' table_of square-desert --method greedy
fi
expect "an army's table does not count moves" 2 "use --count jumps" \
    pagoda table conway --count moves
tap_done
