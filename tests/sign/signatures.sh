#!/bin/bash
# Keys and signatures, and their round trip with minisign.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"
key=$XDG_CONFIG_HOME/pagoda/pagoda.key public=$XDG_CONFIG_HOME/pagoda/pagoda.pub

expect "--no-sign needs no key" 0 impossible pagoda prove french --no-sign -o plain.cert
ok "and makes none" test ! -e "$key" -a ! -e plain.cert.minisig
pagoda prove french -o a.cert >said 2>&1
ok "-o signs by default" test -s a.cert.minisig
ok "the key is made on first use, for its owner alone" test "$(stat -c %a "$key")" = 600
ok "and is never printed" gives 1 "" grep -rF "$(tail -n 1 "$key")" .
cp "$key" key.before
pagoda prove french -o b.cert >/dev/null
ok "a second run keeps it" cmp "$key" key.before
expect "so does keygen" 2 "never overwritten" pagoda keygen
ok "the key is unchanged" cmp "$key" key.before

expect "--key accepts the signature" 0 "is good" pagoda-check --key "$public" a.cert
expect "without --key it says so" 0 "not checked" pagoda-check a.cert
expect "standard input takes --signature" 0 "valid: impossible" \
    sh -c "pagoda-check --key '$public' --signature a.cert.minisig - <a.cert"
expect "a missing signature fails" 1 "invalid: the signature" pagoda-check --key "$public" plain.cert
echo "# one more line" >>b.cert
expect "a changed byte fails" 1 "does not match" pagoda-check --key "$public" b.cert
expect "though the proof stands" 0 "valid: impossible" pagoda-check b.cert
expect "sign renews the signature" 0 "Signed" pagoda sign b.cert
expect "which is then good" 0 "is good" pagoda-check --key "$public" b.cert

expect "keygen makes another key" 0 "other.pub" pagoda keygen --key other.key
expect "another key fails" 1 "not by key" pagoda-check --key other.pub a.cert
expect "a secret key is no public key" 2 "not a public key" pagoda-check --key other.key a.cert
expect "nor the reverse" 2 "not a secret key" pagoda sign --key other.pub a.cert
expect "a mistyped --key makes no key" 2 "keygen" pagoda prove french --key typo.key -o c.cert
ok "and no certificate" test ! -e typo.key -a ! -e c.cert
mv other.key moved.key
expect "a lone public key is not overwritten either" 2 "other.pub" pagoda keygen --key other.key

sed -i '3s/impossible/solvable/' b.cert.minisig
expect "a changed trusted comment fails" 1 "trusted comment" pagoda-check --key "$public" b.cert
head -n 2 a.cert.minisig >b.cert.minisig
expect "so does half a signature" 1 "damaged" pagoda-check --key "$public" b.cert
sed 's/$/\r/' a.cert >mailed.cert
sed 's/$/\r/' a.cert.minisig >mailed.cert.minisig
expect "a mailed certificate is still a proof" 0 "valid: impossible" pagoda-check mailed.cert
expect "its signature fails and says why" 1 "CRLF" pagoda-check --key "$public" mailed.cert

sed 's/claim impossible/claim solvable/' a.cert >false.cert
expect "sign refuses what is no proof" 2 "line" pagoda sign false.cert
ok "and writes nothing" test ! -e false.cert.minisig

sed '1s/.*/my key for the paper/' "$key" >relabelled.key
sed '1s/.*//' "$public" >relabelled.pub
expect "a key is a key whatever its first line" 2 "is a key" pagoda prove french -o relabelled.key
expect "even an empty one" 2 "is a key" pagoda export french --format lp -o relabelled.pub
ok "and it signs" pagoda sign --key relabelled.key a.cert
expect "and verifies" 0 "is good" pagoda-check --key relabelled.pub a.cert

XDG_CONFIG_HOME=relative pagoda prove french -o c.cert >/dev/null 2>&1
ok "a relative XDG_CONFIG_HOME is ignored" test ! -e relative -a -s "$HOME/.config/pagoda/pagoda.key"

if have minisign; then
    ok "minisign accepts our signature" minisign -V -H -p "$public" -m a.cert
    minisign -G -W -p theirs.pub -s theirs.key >/dev/null
    minisign -S -s theirs.key -m a.cert >/dev/null
    expect "we accept minisign's" 0 "is good" pagoda-check --key theirs.pub a.cert
    minisign -S -l -s theirs.key -m a.cert >/dev/null
    expect "also its unhashed kind" 0 "is good" pagoda-check --key theirs.pub a.cert
    pagoda sign --key theirs.key a.cert >/dev/null
    ok "we sign with minisign's key" minisign -V -H -p theirs.pub -m a.cert
    minisign -S -s "$key" -m false.cert >/dev/null
    expect "a good signature never stands in for a proof" 2 "invalid: line" \
        pagoda-check --key "$public" false.cert
fi
tap_done
