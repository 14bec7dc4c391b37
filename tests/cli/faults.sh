#!/bin/bash
# When the machine fails us: a clear message, a status that is not 0, and no file harmed.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"
key=$XDG_CONFIG_HOME/pagoda/pagoda.key public=$XDG_CONFIG_HOME/pagoda/pagoda.pub
printf 'jumps orthogonal\nstart\nxx.x\ngoal any\n' >mine.peg

for i in 1 2 3 4 5 6; do pagoda prove french -o "race$i.cert" >/dev/null 2>&1 & done
wait
expect "first runs that race agree on one key" 0 "valid" pagoda-check --key "$public" race?.cert
ok "and leave only it" test "$(find "$XDG_CONFIG_HOME" -type f | wc -l)" = 2

mkdir out
pagoda prove french -o out/old.cert >/dev/null
cp -r out out.before
cp -r "$XDG_CONFIG_HOME" config.before
cp mine.peg mine.before
ln -s mine.peg link.cert
ln -s "$key" trap.cert.minisig

expect "-o does not replace the problem" 2 "will not be replaced" pagoda prove mine.peg -o ./mine.peg
expect "nor through a link" 2 "will not be replaced" pagoda prove mine.peg -o link.cert
expect "nor as standard input" 2 "will not be replaced" sh -c 'pagoda prove - -o mine.peg <mine.peg'
expect "nor a secret key" 2 "is a key" pagoda prove french --no-sign -o "$key"
expect "nor a public one" 2 "is a key" pagoda prove french -o "$public"
expect "nor a key where the signature would go" 2 "is a key" pagoda prove french -o trap.cert
expect "nor a folder" 2 "is a folder" pagoda prove french -o out
mkfifo piped.cert.minisig
expect "nor a pipe where the signature would go" 2 "is a device or a pipe" pagoda prove french -o piped.cert
expect "nor the file that standard output adds to" 2 "use -o -" sh -c 'pagoda prove french -o mine.peg >>mine.peg'
ok "the problem is whole" cmp mine.peg mine.before
ok "and so are the keys" diff -r "$XDG_CONFIG_HOME" config.before
expect "a missing folder is named" 2 "nowhere cannot be written" pagoda prove french -o nowhere/a.cert
expect "an unwritable one too" 2 "cannot be written" pagoda prove french -o /proc/a.cert
expect "bad input writes nothing" 2 "" pagoda prove english --vacancy a1 -o out/old.cert
expect "nor does an unknown answer" 3 "unknown" pagoda prove english --method pagoda -o out/old.cert

expect "a full disk is reported" 2 "No space left" pagoda prove french -o /dev/full
expect "so is a file that outgrows its limit" 2 "File too large" \
    bash -c 'ulimit -f 1; exec pagoda prove 12x12 --finish a2 --method colouring -o out/old.cert'
expect "and a full standard output" 2 "standard output" sh -c 'pagoda prove french >/dev/full'
expect "also by the checker" 2 "standard output" sh -c 'pagoda-check out/old.cert >/dev/full'
ok "none of which touched the old files" diff -r out out.before

# Killed at its Nth call of one kind, a run leaves the old pair, the new pair, or a whole
# certificate with no signature, and nothing in the way of the next run.
survives_kill() {
    rm -rf out && cp -r out.before out
    strace -o /dev/null -e "inject=$1:signal=KILL:when=$2" pagoda prove mine.peg -o out/old.cert
    pagoda-check out/old.cert || return
    [ ! -e out/old.cert.minisig ] || pagoda-check --key "$public" out/old.cert || return
    pagoda prove mine.peg -o out/old.cert && pagoda-check --key "$public" out/old.cert &&
        [ "$(find out -type f | wc -l)" = 2 ]
}
if [ -z "${PAGODA_SANITIZED:-}" ] && have strace && strace -o /dev/null true 2>/dev/null; then
    for call in write:1 write:2 fsync:1 fsync:2 unlink:2 rename:1 rename:2; do
        ok "a kill at $call leaves nothing half done" survives_kill "${call%:*}" "${call#*:}"
    done
fi

pagoda prove french -o out/old.cert >/dev/null
ln -s out/old.cert through.cert
pagoda prove mine.peg -o through.cert >/dev/null
ok "writing through a link leaves no stale signature" test -L through.cert -a ! -e out/old.cert.minisig
pagoda sign out/old.cert >/dev/null
pagoda prove mine.peg --no-sign -o out/old.cert >/dev/null
ok "--no-sign removes the stale signature" test ! -e out/old.cert.minisig

# A small certificate that asks for an endless enumeration.
{
    printf 'pagoda-certificate 1\ngrid 9 9 1\njumps both\nstart\n.xxxxxxxx\n'
    printf 'xxxxxxxxx\n%.0s' 1 2 3 4 5 6 7 8
    printf 'goal at-most 1\nclaim impossible\nexhaust 0\nend\n'
} >endless.cert
expect "the checker stops at --time" 3 "unknown: line 16: the check ran out of time" \
    pagoda-check --time 0.05 endless.cert
mkfifo pipe
# The first line comes once the alarm has its handler.
ring_alarm() {
    pagoda-check endless.cert >pipe &
    { read -r && kill -ALRM $! && cat; } <pipe
    wait $!
}
expect "or at its alarm, if one step outlasts that" 3 "unknown: the check ran out of time" ring_alarm
expect "and at --memory" 3 "ran out of memory" pagoda-check --memory 4M endless.cert
expect "also with more threads than fit" 3 "ran out of memory" \
    pagoda-check --memory 180M --threads 1024 endless.cert
for threads in 0 -1 1025 2x 1.5 "" 99999999999999999999; do
    expect "--threads \"$threads\" is refused" 2 "--threads needs a number from 1 to 1024" \
        pagoda-check --threads "$threads" endless.cert
done

# copes_with_caps ANSWER COMMAND...: under every cap that lets it start, a run gives the answer or
# says that it could not.
copes_with_caps() {
    local kilobytes status
    for kilobytes in 700 1000 1400 2000 2800 4000 5600 8000 16000; do
        status=0
        (ulimit -d "$kilobytes" && exec "${@:2}" --json) >said 2>&1 || status=$?
        case $status in
        0) grep -qF "\"verdict\":\"$1\"" said ;;
        3) grep -q 'unknown' said ;;
        127) grep -q 'shared libraries\|TLS' said ;;
        *) false ;;
        esac || { cat said && echo "exited $status under $kilobytes KB" && return 1; }
    done
}
# whole_or_none COMMAND...: some caps let it write all of its file, and the others none of it.
whole_or_none() {
    local kilobytes written=0 refused=0
    "$@" -o whole || return
    for ((kilobytes = 500; kilobytes < 100000; kilobytes += kilobytes / 5)); do
        rm -f capped
        if (ulimit -d "$kilobytes" && exec "$@" -o capped); then
            cmp whole capped && ((++written)) && break
            return 1
        fi
        [ ! -e capped ] && [ -z "$(find . -maxdepth 1 -name '.pagoda-*')" ] && ((++refused)) || return
    done
    ((written && refused))
}
if [ -z "${PAGODA_SANITIZED:-}" ]; then
    expect "the checker keeps within the machine's cap" 3 "unknown" \
        bash -c 'ulimit -v 65536; exec pagoda-check endless.cert'
    expect "and within --memory while it reads" 3 "unknown: out of memory" \
        pagoda-check --memory 4M /dev/zero
    sed 's/^claim impossible/claim impossible\nvoid/' out.before/old.cert >bad.cert
    pagoda-check --memory 2M bad.cert /dev/zero out.before/old.cert >said
    ok "a file that takes all the memory does not hide a bad one" test $? = 1
    ok "nor stop the rest" diff <(grep -o '^invalid:\|^unknown:\|^valid:' said | xargs) \
        <(echo invalid: unknown: valid: invalid:)
    ok "allocation fails safely in GLPK" copes_with_caps impossible \
        pagoda prove diamond25 --method pagoda
    ok "in a search" copes_with_caps solvable pagoda prove english
    ok "and in GMP" copes_with_caps impossible pagoda prove conway --dim 200 --row 1000000
    ok "an export is never cut short" whole_or_none pagoda export conway --row 4 --format cnf
    ok "nor an explanation" whole_or_none \
        pagoda explain "$PAGODA_SOURCE/certs/rhombus-desert15.cert" --format svg
fi
tap_done
