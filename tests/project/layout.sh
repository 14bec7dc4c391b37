#!/bin/bash
# A folder includes only those above it in doc/hacking.md's table, and the kernel stands alone.
# shellcheck disable=SC2016 # the backquotes are Markdown's

# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"
cd "$PAGODA_SOURCE" || exit 99

mapfile -t folders < <(grep -oP '^\| `\K(src/\w+|lp)(?=/`)' doc/hacking.md)
ok "the table lists every folder" \
    diff <(printf '%s\n' "${folders[@]}" | sort) <(dirname lp/local.mk src/*/local.mk | sort)

above=config.h
for folder in "${folders[@]}"; do
    above+="|${folder#src/}/|$folder/"
    ok "$folder includes only the folders above it" \
        gives 1 "" grep -rnP --include='*.[ch]' "^#include \"(?!$above)" "$folder"
done

ok "boards and armies know nothing of each other" \
    gives 1 "" grep -rn --include='*.[ch]' '^#include "board/' src/army
ok "only lp/ includes glpk.h" gives 1 "" grep -rn --include='*.[ch]' 'glpk\.h' src
ok "the kernel has no floating point but MPFR's" \
    gives 1 "" grep -rnwE --include='*.[ch]' 'double|float' src/kernel
tap_done
