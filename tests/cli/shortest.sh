#!/bin/bash
# `bound` and `table` for moves and jumps on boards: published values, and unfinished bounds.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"

certifies() {
    local claim=$1
    shift
    pagoda bound "$@" -o bound.cert && [ "$(pagoda-check bound.cert | tail -n 1)" = "valid: $claim" ]
}

# The least and the most moves in a board's table, if every entry is exact.
table_spans() {
    local span
    span=$(pagoda table "$1" --count moves --json | jq -sc \
        'map(select(.verdict == "solvable")) | select(all(.lower == .upper)) | map(.lower) | [min, max]')
    [ "$span" = "$2" ]
}

# Settled or not, what is printed is what the certificate proves.
certifies_so_far() {
    pagoda bound "$@" --json -o so-far.cert >so-far.json || [ $? = 3 ] || return
    gives 0 "valid: $(jq -r .claim so-far.json)" pagoda-check so-far.cert
}

leaves_a_gap() {
    local status=0
    pagoda bound "$@" --json -o gap.cert >gap.json || status=$?
    [ "$status" = 3 ] && jq -e '.lower >= 20 and .lower < (.upper // 99)' gap.json &&
        pagoda-check gap.cert | grep "valid: moves >= $(jq .lower gap.json)"
}

ok "Bergholt's 18" certifies "moves = 18" english --threads 1
mv bound.cert first.cert
pagoda bound english --threads 1 -o again.cert >/dev/null
ok "with the same certificate each time" cmp first.cert again.cert
sed 's/^claim moves = 18/claim moves >= 19/' first.cert >forged.cert
expect "which does not prove 19" 1 "finds a play" pagoda-check forged.cert
ok "the centre to a tip takes 17" certifies "moves = 17" english --vacancy d4 --finish d1
ok "but a tip to the centre takes 18" certifies "moves = 18" english --vacancy d1 --finish d4
ok "Triangle 28 can be done in 12, with any finish" certifies "moves = 12" triangle28 --vacancy a3 --finish any
ok "of which a colouring rules out most" grep -q '^split finish' bound.cert
ok "regions alone give 12" certifies "moves >= 12" english --method regions
ok "an impossible problem has no fewest moves" certifies impossible french
ok "every solution has 31 jumps" certifies "jumps = 31" english --count jumps

cat >army.peg <<'END'
jumps orthogonal
start
.......
.......
.......
xxxxxxx
xxxxxxx
xxxxxxx
goal reach d1
END
ok "the third row takes 7 jumps" certifies "jumps = 7" army.peg --count jumps
ok "as the linear programme shows" certifies "jumps >= 7" army.peg --count jumps --method lp
ok "by the rule count" grep -q '^count ' bound.cert
sed 's/^\.\.\.\.\.\.\.$/&\n&/' army.peg >far.peg
ok "or that the sixth is out of reach" certifies impossible far.peg --count jumps --method lp
expect "too little memory is named" 3 "ran out of memory" pagoda bound english --vacancy d2 --memory 1M --time 1

if have jq; then
    ok "a board with a very long move gets a certified bound" \
        certifies_so_far "$PAGODA_SOURCE/tests/data/long-moves.peg" --time 1.5 --threads 1
    ok "Triangle 15 takes from 9 to 11 moves" table_spans triangle15 "[9,11]"
    ok "and so does Triangle 21" table_spans triangle21 "[9,11]"
    ok "a large board gets a certified bound, and exit status 3" leaves_a_gap 8x8 --vacancy b3 --finish a3 --time 1
fi
tap_done
