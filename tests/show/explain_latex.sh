#!/usr/bin/env bash
# pagoda explain's LaTeX under pdflatex.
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
tap_done
