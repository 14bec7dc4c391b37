#!/bin/bash
# pagoda-verify's command line. agreement.sh tests its verdicts.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"
have pagoda-verify || { tap_done && exit; }
row5=$PAGODA_SOURCE/certs/conway-row5.cert

sed 's/5,0/4,0/' "$row5" >wrong
sed '$d' "$row5" >short
{
    printf 'pagoda-certificate 1\ngrid 9 9 1\njumps orthogonal\nstart\n.xxxxxxxx\n'
    printf 'xxxxxxxxx\n%.0s' {1..8}
    printf 'goal at-most 1\nclaim impossible\nexhaust 0\nend\n'
} >endless

ok "it prints the problem as it understood it" diff <(sed -n '/^army/,/^target/s/^/  /p' "$row5") \
    <(sed 's/ /  /g; s/$/\r/; 2i# a comment' "$row5" | pagoda-verify - | grep '^  ')
expect "and does so for a wrong proof" 1 "  target 4,0" pagoda-verify wrong
expect "a missing file is refused" 2 "invalid: cannot be read" pagoda-verify missing
expect "so is a folder" 2 "invalid: cannot be read" pagoda-verify .
expect "out of time is unknown" 3 "unknown: the check ran out of time" pagoda-verify --time 0.2 endless
expect "and so is out of memory" 3 "unknown: the check ran out of memory" pagoda-verify --memory 100M endless
expect "the files after it are still checked" 3 $'valid: impossible\n\nunknown: 1 of the 2 certificates' \
    pagoda-verify --memory 100M endless "$row5"
expect "a wrong proof outweighs the other faults" 1 "invalid: 3 of the 4 certificates" \
    pagoda-verify --memory 100M endless short wrong "$row5"
cp wrong $'name\nvalid: impossible'
ok "a file's name cannot pass for a verdict" gives 1 "" grep '^valid' <(pagoda-verify name*)
expect "it needs a certificate" 2 "name a certificate" pagoda-verify
expect "and knows its options" 2 "--key is not an option" pagoda-verify --key key "$row5"
expect "and their values" 2 "--time needs seconds" pagoda-verify --time soon "$row5"
expect "which --help lists" 0 "--memory SIZE" pagoda-verify --help
tap_done
