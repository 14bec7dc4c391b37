#!/usr/bin/env bash
# pagoda explain's LaTeX under pdflatex, and its page in a headless browser.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"
data=$PAGODA_SOURCE/tests/data/explain

compiles() {
    pdflatex -no-shell-escape -halt-on-error -interaction=nonstopmode "$1" &&
        ! grep 'Missing character' "${1%.tex}.log"
}

if have pdflatex; then
    pagoda explain "$data/golden-exact.cert" -o one.tex
    ok "the document compiles" compiles one.tex
    {
        sed '/^\\begin{document}/q' one.tex
        for cert in "$data"/*.cert; do
            pagoda explain "$cert" --format latex | sed '1,/^\\begin{document}/d; /^\\end{document}/d'
        done
        printf '%s\n' '\end{document}'
    } >all.tex
    ok "every rule, and every hostile name, compiles when pasted into a paper" compiles all.tex
fi

# page NAME STEPS: adds a frame in which the driver takes these steps on the certificate's page.
page() {
    {
        pagoda explain "$data/$1.cert" --format html
        printf '<script>%s\ndrive(%s);</script>\n' "$(cat "$data/driver.js")" "$2"
    } >"$1.html"
    echo "<iframe src='$1.html'></iframe>" >>index.html
}

logged() {
    grep -F -- "$1" log | grep -F -- "$2" || { cat log; return 1; }
}

if have chromium; then
    printf '%s\n' '<pre></pre><script>onmessage = (event) =>
        document.querySelector("pre").append(event.data + "\n");</script>' >index.html
    page three-colours '[["click", "d2"], ["click", "d4"], ["press", "undo"], ["focus", "b4"],
        ["key", "Enter"], ["key", "ArrowRight"], ["key", "ArrowRight"], ["key", " "], ["key", "u"],
        ["click", "c1"], ["click", "c3"]]'
    page golden-exact '[["click", "(-1,0)"], ["click", "(1,0)"], ["click", "(0,2)"], ["click", "(0,0)"]]'
    page pattern '[["click", "b5"], ["click", "b3"]]'
    page count '[["key", "n"], ["press", "run"], ["wait", 3000], ["press", "fill"]]'
    page square '[["click", "a"], ["click", "d"]]'
    page names-play '[["press", "next"]]'
    page names-residues '[["press", "restart"]]'

    flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
        --disable-component-update --disable-sync "--user-data-dir=$PWD/profile")
    [ "$(id -u)" = 0 ] && flags+=(--no-sandbox)
    timeout 120 chromium "${flags[@]}" --virtual-time-budget=10000 --dump-dom \
        "file://$PWD/index.html" >log 2>errors

    ok "two clicks make a jump" logged "click d4:" "35 shown. 1 jump in 1 move"
    ok "the colours' counts follow it" logged "click d4:" "A 13, B 11, C 11. Their sum in GF(4) stays 0"
    ok "a button undoes it" logged "press undo:" "36 shown. 0 jumps"
    ok "the keyboard makes a jump" logged "key  :" "b4-d4"
    ok "and undoes it" logged "key u:" "36 shown. 0 jumps"
    ok "an illegal jump is not made" logged "click c3:" "36 shown. 0 jumps"
    weights=$(grep -o 'Golden weight: [0-9.]*[0-9]' log | sort -u | wc -l)
    ok "jumps towards the target keep the golden weight" test "$weights" = 1
    ok "and are written in the usual notation" logged "click (0,0):" "(-1,0)-(1,0), (0,2)-(0,0)"
    ok "a pattern's score is shown" logged "click b3:" "Score: -1. It never rises. The goal needs 1."
    ok "a key steps through the solution" logged "key n:" "3 shown. 1 jump,"
    ok "the animation plays it to the goal" logged "wait 3000:" "3 jumps, 1 peg left. The goal is met."
    ok "the camp can be filled" logged "press fill:" "6 shown. 0 jumps"
    ok "a jump can be chosen by its middle" logged "square.html click d:" "The goal is met."
    ok "names stay text" logged "press next:" "&lt;/script&gt;&lt;script&gt;alert(1)"
    ok "residues are added up" logged "press restart:" "The sum modulo 2 stays 0."
fi
tap_done
