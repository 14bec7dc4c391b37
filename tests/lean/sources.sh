#!/bin/bash
# What doc/trust.md says of lean/ is so. This needs no Lean; the build pins the axioms.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"
cd "$PAGODA_SOURCE/lean" || exit 99

# nowhere PATTERN
nowhere() {
    gives 1 "" grep -rnP --include='*.lean' "$1" Main.lean Pagoda.lean Pagoda
}

ok "the specification has at most 300 lines" test "$(wc -l <Pagoda/Spec.lean)" -le 300
ok "and imports nothing" gives 1 "" grep -n '^import' Pagoda/Spec.lean
ok "nothing is imported from outside Lean's own library" nowhere '^import (?!Pagoda\.|Std\.)'
ok "nothing escapes the kernel" \
    nowhere '\b(sorry|native_decide|bv_decide|unsafe|implemented_by|extern|partial|axiom|opaque)\b|\+native'
ok "no check or linter is turned off" nowhere 'set_option'
ok "no line is over 100 columns" nowhere '(*UTF8)^.{101}'
for theorem in verify_sound conway_impossible; do
    ok "the axioms of $theorem are pinned" grep -qx "#guard_msgs in #print axioms Pagoda.$theorem" Pagoda.lean
done
tap_done
