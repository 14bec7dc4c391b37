#!/usr/bin/env bash
# pagoda explain as text and SVG, what no format may hold, and the plain output of prove.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"
data=$PAGODA_SOURCE/tests/data/explain

certs=$PAGODA_SOURCE/certs

# tells CERT PHRASE...: the text for the certificate has each phrase, however it is wrapped.
tells() {
    local text phrase
    text=$(pagoda explain "$1" ${names:+--names "$names"} | tr -s ' \n' ' ')
    for phrase in "${@:2}"; do
        [[ $text == *"$phrase"* ]] || { printf '%s\n' "$text" "lacks: $phrase"; return 1; }
    done
}

says() {
    tells "$data/$1.cert" "${@:2}"
}

# lacks PATTERN FILE...: each file has some text, and no line that matches.
lacks() {
    local file
    for file in "${@:2}"; do
        gives 1 "" grep -E -- "$1" "$file" && test -s "$file" || return
    done
}

ok "row 5: r, the row, the half-plane and the tie" says golden-exact "r = (sqrt(5) - 1)/2" \
    "1 + 2 r + 2 r^2 + ... = (1 + r)/(1 - r) = 1/r^3" "half-plane weighs 1/r^5 times" "finitely many soldiers"
ok "an interval is rounded up" says golden-within "the whole army weighs at most 0.77207"
ok "tails: the table, how it goes on, and the tie" says tails "3 r . r" \
    "times r for each step that column lies below 0 or above 2" "weighs at most 2" "only some"
ok "a finite army is counted" says census "no more than 6 soldiers" "at most 5 jumps" "15, which is less than 17"
ok "greedy: the heaviest soldiers are added up" says greedy \
    "the heaviest 192 weigh r^7 + 5 r^8 + 13 r^9" "(row, column, layer)" "layer 1"
ok "count: the play, the gain and the totals" says count \
    "(-1,0)-(1,0), (0,2)-(0,0)" "more than 1" "target weighs 4" "at most 1 + 2 * 1 = 3"
ok "three colours: odd and even first, and GF(4) after" says three-colours \
    "start 12 (even) 12 (even) 12 (even) goal 1 (odd) 0 (even) 0 (even)" \
    "A and B start alike and would have to end unlike, so no play reaches the goal. A remark" "GF(4)"
ok "three colours, and a peg anywhere" tells "$certs/french-pegs-left.cert" "a lone peg makes them 1, 0 and 0"
ok "other colourings are shown as residues" says names-residues "modulo 2" "start adds up to 0"
ok "pagoda: both totals" says pagoda "start weighs -2 * 1 = -2" "lightest goal position weighs -1"
ok "a large weight is exact" says heavy "1 -2000001 0 -2000001"
ok "powers of r are recognised" says golden-pagoda "r^2 + r^3 = r = 0.61803..."
ok "pattern: the groups, both scores, and what each jump does" says pattern "group C" \
    "A 0, 0, 1, 1 for 0 to 3 pegs" "in all -1 1" "b3-b5 C +1, pegs -2 -1"
ok "a pattern that is reused is told once" says reused-pattern "The scores of case 1 serve here too"
ok "forced jumps are counted and drawn, and tables are looked up" tells "$certs/wiegleb-e1.cert" \
    "Only e5-e3 can be the second jump" "Only e5-e3 can be the last jump but one" "the new start" \
    "E by its table of 32 0 (entry 28) 72 (entry 3)" "24 0 60 36 96 0 60 36 96"
ok "last jumps, a lemma and its symmetries" says desert "4 ways to make the last jump" \
    "so take these as the targets" "the targets weigh 1 + r" \
    "replaces row by -row would turn such a play into a play of case 1."
ok "a label that is used again names the later case" says lemmas \
    "a1.2 with c1.2 would turn such a play into a play of case 3."
ok "first jumps" says splits "Only d1-b1 can be the first jump" "no jump can be made"
ok "finishing holes, assumptions and kept weights" says finish "a peg ends on a1.1" \
    "is never made" "is made at least once" "no peg ends on any of those holes" "A name ends with its layer"
ok "a chain of cases is one list, and its extra terms are derived" tells "$certs/conway-row4.cert" \
    "comes down to 13 cases" "(0,3)-(0,1) at least once 7 - 4 - 8 = -5 1 * (-9)" "84 + 18 * 4 + (-9) = 147" \
    "Case 13: (-1,2)-(-1,0) is never made"
ok "parts" says parts "lie in 2 parts" "the part with a1, played alone, keeps fewer than 2 pegs"
ok "exhaust: the plan and what prunes it" says exhaust "within 2 moves of the start" \
    "within 1 move of the goal" "count as one" "2 regions"
ok "exhaust: weights that a move may raise" says climbing "No move adds more than 2"
ok "exhaust: a database, its windows and its tolls" says database "there are 2 windows" \
    "more than G k" "the start itself is ruled out"
ok "exhaust: a cut, and patterns" says cut "heavier than 4" "weighs 4 or less" "1 pattern" "2 windows"
ok "exhaust: regions alone need no list" tells "$certs/english-centre-regions.cert" "That makes 12 moves"
ok "a graph's edges are listed" says square "the edges are a-b, "
ok "void" says void "fewer than no jumps"
ok "a jump that shares its ends names its middle" says square "a-[d]-c"

names=chess ok "--names names holes, jumps and rows" tells "$certs/diamond41-e1-e3.cert" \
    "a peg on e7" "Only e7-e9 can be" "9 . 8 x x x"
names=from-1 ok "and numbered holes get a figure" says three-colours "a peg on 19" "numbers 1 2 3 4 5"
expect "a scheme must fit" 2 "is an army" pagoda explain "$data/desert.cert" --names chess

for row in 20 1000; do
    pagoda prove conway --row $row --no-sign -o row$row.cert >/dev/null
done
ok "a distant target has its figure" tells row20.cert "20 r^5 r^4 r^3 r^2 r 1*" "0 r^25 r^24"
ok "or its two ends" tells row1000.cert "... 1 r^1004" "The dots stand for 996 rows"

# A refutation of 51 cases, each of which fixes the count of one more jump.
{
    sed '/^claim/q' "$data/pagoda.cert"
    for ((times = 0; times < 50; times++)); do
        printf '%s\n' "split jump a1 b1 c1 $times" "case at-most" pagoda "at a1 -1 0 -1" "case at-least"
    done
    printf '%s\n' pagoda "at a1 -1 0 -1" end
} >large.cert
ok "a large split is summarised" tells large.cert "comes down to 51 cases" "Case 3:" "rules out cases 4 to 51 by weights"

ok "a certificate has the name that the user gave" grep -x "# title: conway --row 20" row20.cert
printf '%s\n' '{"title": "Ann\u2019s\u202e\ttoy", "board": ["xx."], "goal": "any"}' >toy.json
pagoda prove toy.json -o toy.cert >/dev/null 2>&1
ok "or the title, in the characters that the format allows" tells toy.cert "checked): Ann's? toy "
ok "which is signed with the rest" pagoda-check --key "$XDG_CONFIG_HOME/pagoda/pagoda.pub" toy.cert
ok "a file's name serves as a title" tells large.cert "Title (not checked): large "
sed '1a # title: </title><script>alert(1)</script> $\\input{x} & valid' "$data/void.cert" >titled.cert
for format in txt svg html; do
    pagoda explain titled.cert -o titled.$format
done
ok "unless the certificate has one" grep -F "Title (not checked): </title><script>" titled.txt

for cert in "$data"/*.cert; do
    name=$(basename "$cert" .cert)
    pagoda explain "$cert" -o "$name.svg"
    pagoda explain "$cert" -o "$name.html"
    pagoda explain "$cert" -o "$name.txt"
done
have xmllint && ok "every SVG is well formed" xmllint --noout ./*.svg
have xmllint && expect "a name in SVG is text" 0 "</script><script>alert(1)</script>" \
    xmllint --xpath 'string(/)' names-play.svg
ok "an SVG names the case that it cites" grep -F "case 1." desert.svg
ok "a name or a title in HTML is not markup" lacks '<script>alert' names-play.html names-residues.html titled.html
ok "no page fetches anything" lacks '(src|href)=|url[(]|@import|https?:' ./*.html
ok "a page says that it does not check" grep "does not check it" void.html
ok "no name begins a line" lacks '^valid:' names-play.txt names-residues.txt
ok "no control byte is left in any format" lacks $'[\001-\010\033]' ./*.svg ./*.html ./*.txt

expect "--format overrides the extension" 0 "" pagoda explain large.cert --format latex -o large.svg
ok "with that format" grep -F '\begin{theorem}' large.svg
expect "an unknown format is refused" 2 "text, svg, html, latex or lean" pagoda explain large.cert --format pdf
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
    NO_COLOR=1 on_terminal >uncoloured
    ok "unless NO_COLOR is set" lacks $'\033' uncoloured
fi
tap_done
