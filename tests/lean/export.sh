#!/bin/bash
# `explain --format lean` writes theorems that Lean's kernel checks, or else refuses.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"
certs=$PAGODA_SOURCE/certs
export PAGODA_SOURCE

expect "the theorem is the claim" 0 "theorem result : Statement.Holds ⟨.army problem, .exactly .jumps 19⟩" \
    pagoda explain "$certs/conway-row4.cert" --format lean
pagoda explain "$certs/french-centre.cert" -o french.lean 2>/dev/null
expect "the extension chooses the format" 0 "shape := .grid 7 7 1 .orthogonal" cat french.lean
for large in conway-dim4-row10 english-centre-moves diamond41-d2-f8; do
    expect "$large is too large" 3 "check it with pagoda-verify" \
        pagoda explain "$certs/$large.cert" -o large.lean
done
ok "and leaves no file" test ! -e large.lean
have pagoda-verify lake || { tap_done && exit; }

# run_lean FILE
run_lean() {
    (cd "$PAGODA_SOURCE/lean" && lake env lean "$OLDPWD/$1")
}

# is_theorem CERT: Lean has nothing to say but that the three standard axioms were used.
is_theorem() {
    pagoda explain "$1" --format lean >theorem.lean &&
        diff <(run_lean theorem.lean 2>&1) - \
            <<<"'result' depends on axioms: [propext, Classical.choice, Quot.sound]"
}

for name in conway-row5 conway-row4-greedy conway-row4 conway-dim3-row7-greedy conway-dim3-row7 \
    french-centre diamond25-centre english-centre triangle15-a1-b3 conway-both-row9; do
    ok "$name is a theorem" is_theorem "$certs/$name.cert"
done

# The valid entries among the forgeries have every rule and every kind of problem.
mkdir samples && "$PAGODA_BUILD/tests/kernel/forgeries.test" samples >/dev/null
for sample in samples/*; do
    # Wide radii are slow, or are refused, and add nothing.
    if pagoda-check "$sample" >/dev/null && ! grep -qE '^golden .* within [0-9]{2}' "$sample"; then
        ok "$sample is a theorem" is_theorem "$sample"
    fi
done

pagoda explain "$certs/conway-row5.cert" --format lean | sed 's/\[5, 0\]/[4, 0]/' >row4.lean
expect "the same proof fails for row 4" 1 "error" run_lean row4.lean
tap_done
