#!/bin/bash
# The files of release 0.1.0 open, whole, and mean what they meant.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"
cp -R "$PAGODA_SOURCE"/tests/data/0.1.0/. . && chmod -R u+w .

proves_its_claim() {
    gives 0 "valid: $(sed -n 's/^claim //p' "$1")" pagoda-check --key pagoda.pub "$1" &&
        pagoda explain "$1"
}
for certificate in certs/*.cert; do
    ok "$certificate is signed and valid" proves_its_claim "$certificate"
done

# Algorithms, no salt, the key's number, the seed, the public half, and no checksum.
secret_record() {
    tail -n 1 pagoda.pub | base64 -d >record
    printf 'Ed\0\0B2' && head -c 48 /dev/zero
    tail -c +3 record | head -c 8
    head -c 32 /dev/zero && tail -c 32 record && head -c 32 /dev/zero
}
printf 'untrusted comment: pagoda secret key, with no password\n%s\n' \
    "$(secret_record | base64 | tr -d '\n')" >old.key
cp certs/golden.cert again.cert
ok "a secret key signs" pagoda sign --key old.key again.cert
ok "for its public half" pagoda-check --key pagoda.pub again.cert

up_to_claim() { sed -n '/^#/d; 2,/^claim/p'; }
reads_the_same() {
    diff <(pagoda prove "$1" -o - | up_to_claim) <(up_to_claim <"${1%.peg}.cert")
}
for problem in problems/*.peg; do
    ok "$problem is the same problem" reads_the_same "$problem"
done

# joins FOLDER EXPECTED: every part is taken, and the results are as they were.
joins() {
    pagoda join "$1" --json >joined 2>complaints && diff complaints /dev/null &&
        jq -c '{vacancy, finish, verdict, lower, upper} | del(.. | nulls)' joined | diff - "$2"
}
# works FOLDER EXPECTED: the jobs run again, and their new parts fit the old plan.
works() {
    local job
    for job in "$1"/*.job; do
        [ -e "$job" ] || continue
        rm "${job%.job}.part" && pagoda work "$job" || return
    done
    joins "$@"
}
if have jq; then
    for results in splits/*.json; do
        ok "the parts in ${results%.json} join" joins "${results%.json}" "$results"
        ok "and its jobs run" works "${results%.json}" "$results"
    done
fi
tap_done
