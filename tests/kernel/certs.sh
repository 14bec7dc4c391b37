#!/bin/bash
# Every certificate in certs/ has a recipe, proves what the recipe says, and is small.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"
certs=$PAGODA_SOURCE/certs

proves() {
    [ "$(pagoda-check "$1" | tail -n 1)" = "valid: $2" ]
}

listed=0
while IFS='|' read -r name claim _; do
    claim=${claim# }
    ok "${name% } proves ${claim% }" proves "$certs/${name% }.cert" "${claim% }"
    listed=$((listed + 1))
done < <(grep '^[a-z0-9]' "$certs/recipes")

ok "no certificate lacks a recipe" test "$(find "$certs" -name '*.cert' | wc -l)" = "$listed"
ok "none is over 1 MB" test -z "$(find "$certs" -size +1000000c)"
tap_done
