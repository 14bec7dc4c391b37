#!/usr/bin/env bash
# pagoda explain as text and SVG, what no format may hold, and the plain output of prove.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"
data=$PAGODA_SOURCE/tests/data/explain

# says NAME PHRASE...: the text for the certificate has each phrase, however it is wrapped.
says() {
    local text phrase
    text=$(pagoda explain "$data/$1.cert" | tr -s ' \n' ' ')
    for phrase in "${@:2}"; do
        [[ $text == *"$phrase"* ]] || { printf '%s\n' "$text" "lacks: $phrase"; return 1; }
    done
}

lacks() {
    ! grep -E "$@"
}

ok "row 5: the row, the half-plane and the tie" says golden-exact \
    "1 + 2 r + 2 r^2 + ... = 1/r^3" "half-plane weighs 1/r^5 times" "finitely many soldiers"
ok "an interval is rounded up" says golden-within "<= 0.77207"
ok "greedy: the heaviest soldiers are added up" says greedy \
    "the heaviest 192 weigh r^7 + 5 r^8 + 13 r^9" "layer 1"
ok "count: the play, the gain and the totals" says count \
    "(-1,0)-(1,0), (0,2)-(0,0)" "more than 1" "target weighs 4" "at most 1 + 2 * 1 = 3"
ok "three colours, their counts and GF(4)" says three-colours "start 12 12 12 0" "goal 1 0 0 1" "GF(4)"
ok "other colourings are shown as residues" says names-residues "modulo 2" "start adds up to 0"
ok "pagoda: both totals" says pagoda "start weighs -2 * 1 = -2" "lightest goal position weighs -1"
ok "powers of r are recognised" says golden-pagoda "r^2 + r^3 = r = 0.61803..."
ok "pattern: the groups and both scores" says pattern "a2 a3 a4 0, 0, 1, 1 for 0 to 3 pegs" \
    "start scores -1" "goal scores 1"
ok "last jumps, a lemma and its symmetries" says desert "4 jumps that can be the last" \
    "Call this case 1" "(2,0)-(0,0): A symmetry would turn such a play into one of case 1"
ok "a label that is used again names the later case" says lemmas \
    "c1.2: A symmetry would turn such a play into one of case 2"
ok "first jumps" says splits "If the first jump is d1-b1" "No jump can be made"
ok "finishing holes, assumptions and kept weights" says finish "If a peg ends on a1.1" \
    "is never made" "is made at least once" "If none of those holes"
ok "parts" says parts "lie in 2 parts" "The part with a1 keeps at least 2 pegs"
ok "exhaust: the plan and what prunes it" says exhaust "within 2 moves of the start" \
    "within 1 move of the goal" "Symmetric positions" "2 regions"
ok "exhaust: weights that a move may raise" says climbing "remaining moves could make up" \
    "no move adds more than 2"
ok "a graph's edges are listed" says square "the edges are a-b, "
ok "void" says void "fewer than no jumps"
ok "a jump that shares its ends names its middle" says square "a-[d]-c"

# A refutation of 100 cases, each of which fixes the count of one more jump.
{
    sed '/^claim/q' "$data/pagoda.cert"
    for ((times = 0; times < 50; times++)); do
        printf '%s\n' "split jump a1 b1 c1 $times" "case at-most" pagoda "at a1 -1 0 -1" "case at-least"
    done
    printf '%s\n' pagoda "at a1 -1 0 -1" end
} >large.cert
pagoda explain large.cert | tr -s ' \n' ' ' >large.txt
ok "a large split is summarised" grep -F "100 cases, nested up to 50 deep" large.txt
ok "after three of its arguments" test "$(grep -o "start weighs" large.txt | wc -l)" = 3

for cert in "$data"/*.cert; do
    name=$(basename "$cert" .cert)
    pagoda explain "$cert" -o "$name.svg"
    pagoda explain "$cert" -o "$name.html"
    pagoda explain "$cert" -o "$name.txt"
done
have xmllint && ok "every SVG is well formed" xmllint --noout ./*.svg
have xmllint && expect "a name in SVG is text" 0 "</script><script>alert(1)</script>" \
    xmllint --xpath 'string(/)' names-play.svg
ok "an SVG names the case that it cites" grep -F "Call this case 1" desert.svg
ok "a name in HTML is not markup" lacks '<script>alert' names-play.html names-residues.html
ok "no page fetches anything" lacks '(src|href)=|url\(|@import|https?:' ./*.html
ok "a page says that it does not check" grep "does not check it" void.html
ok "no name begins a line" lacks '^valid:' names-play.txt names-residues.txt
ok "no control byte is left in any format" lacks $'[\001-\010\033]' ./*.svg ./*.html ./*.txt

expect "--format overrides the extension" 0 "" pagoda explain large.cert --format latex -o large.svg
ok "with that format" grep -F '\begin{theorem}' large.svg
expect "an unknown format is refused" 2 "text, svg, html or latex" pagoda explain large.cert --format pdf
expect "and so is an unknown extension" 2 "--format" pagoda explain large.cert -o large.pdf
sed 's/^target 5,0/target 4,0/' "$data/golden-exact.cert" >false.cert
expect "a false proof is not explained" 1 "line 8" pagoda explain false.cert -o false.html
ok "and leaves no file" test ! -e false.html
expect "the certificate is never overwritten" 2 "" pagoda explain large.cert --format text -o large.cert

expect "plain output counts the board" 0 "37 holes with 36 pegs" pagoda prove french
expect "centres a triangle" 0 $'1       .\n    2      x x\n' pagoda prove triangle15 --finish b2
ok "and has the verdict on a line of its own" grep -x "jumps >= 18" \
    <(pagoda bound conway --row 4 --method greedy)
is_short() {
    local output
    output=$("$@") && [ "${#output}" -lt 2000 ]
}
ok "it stays short in dimension 100" is_short pagoda prove conway --dim 100 --row 299
ok "for row 1000" is_short pagoda prove conway --row 1000
ok "and on a huge board" is_short pagoda prove 99x99 --vacancy a1 --finish b1

if have script; then
    on_terminal() {
        TERM=xterm script -qec "pagoda explain '$data/three-colours.cert'" /dev/null </dev/null
    }
    ok "a terminal gets colour" grep $'\033' <(NO_COLOR='' on_terminal)
    ok "unless NO_COLOR is set" lacks $'\033' <(NO_COLOR=1 on_terminal)
fi
tap_done
