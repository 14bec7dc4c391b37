#!/bin/bash
# How results reach the disk: checked beforehand, whole, durable, and never beside the wrong
# signature.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"
public=$XDG_CONFIG_HOME/pagoda/pagoda.pub
pagoda keygen >/dev/null
echo xx. >easy.txt
echo x.x >stuck.txt

# refused_at_once REASON COMMAND...: with no answer, so before the search.
refused_at_once() {
    gives 2 "$@" && [ -z "$("${@:2}" 2>/dev/null)" ]
}
long=$(printf 'n%.0s' {1..250})
ok "with no home for the key, nothing is searched" refused_at_once "no home" \
    env -u HOME -u XDG_CONFIG_HOME pagoda prove easy.txt -o a.cert
ok "nor with a home that cannot be written" refused_at_once "no signing key" \
    env -u XDG_CONFIG_HOME HOME="$PWD/easy.txt" pagoda bound easy.txt -o a.cert
ok "nor for several problems" refused_at_once "no home" \
    env -u HOME -u XDG_CONFIG_HOME pagoda prove easy.txt stuck.txt -o both
ok "what is not signed needs no home" env -u HOME -u XDG_CONFIG_HOME pagoda export easy.txt --format lp -o a.lp
ok "a name that leaves no room for the signature's is refused" refused_at_once "too long" \
    pagoda prove easy.txt -o "$long"
ok "unless there is to be none" pagoda prove easy.txt --no-sign -o "$long"
ln -s nowhere/a.cert astray.cert
ok "so is a link into a missing folder" refused_at_once "nowhere" pagoda prove easy.txt -o astray.cert

mkdir real links
ln -s ../real/new.cert links/dangling.cert
pagoda prove easy.txt -o links/dangling.cert >/dev/null
ok "a dangling link is written through" test -L links/dangling.cert -a -s real/new.cert

keeps_mode() {
    chmod "$1" a.cert && pagoda prove stuck.txt -o a.cert && [ "$(stat -c %a a.cert)" = "$1" ]
}
(umask 027 && pagoda prove easy.txt -o a.cert >/dev/null)
ok "a new file follows the umask" test "$(stat -c %a a.cert)" = 640
ok "a private one stays private" keeps_mode 600
ok "and a shared one shared" keeps_mode 664
pagoda export easy.txt --format lp -o a.cert
ok "an export over a certificate takes its signature away" test ! -e a.cert.minisig

races_leave_a_pair() {
    for _ in {1..40}; do
        pagoda prove easy.txt -o race/a.cert &
        pagoda prove stuck.txt -o race/a.cert &
        pagoda prove easy.txt --finish a1 -o race/a.cert &
        wait
        pagoda-check --key "$public" race/a.cert || return
    done
}
mkdir race
ok "runs that race leave a certificate with its own signature" races_leave_a_pair
ok "and nothing else" test "$(find race -type f | wc -l)" = 2

# flushes CALLS ARGUMENT...: a run makes these calls, in this order.
flushes() {
    strace -o calls -e 'trace=/sync|rename' pagoda "${@:2}" &&
        diff <(echo "$1") <(grep -o '^fsync\|^syncfs\|^rename' calls | uniq | xargs)
}
if [ -z "${PAGODA_SANITIZED:-}" ] && have strace && strace -o /dev/null true 2>/dev/null; then
    ok "files are flushed before they are named, and their folder after" \
        flushes "fsync rename fsync" prove easy.txt -o durable.cert
    touch -d 2001-01-01 durable.cert durable.cert.minisig
    ok "the same bytes are not written again" flushes "" prove easy.txt -o durable.cert
    ok "though make is to see them as new" test durable.cert -nt easy.txt -a durable.cert.minisig -nt easy.txt
    ok "a table's new files are flushed together" flushes "rename syncfs" table 1x3 -o durable
    pagoda prove easy.txt stuck.txt -o folder >/dev/null
    ok "but not one that replaces another" flushes "fsync rename syncfs" \
        prove easy.txt stuck.txt --threads 1 -o folder --method exhaust
    ok "a key needs no hard link" strace -o /dev/null -e 'inject=/^link:error=EPERM' pagoda keygen --key fat.key
    ok "nor a certificate a lock" strace -o /dev/null -e inject=fcntl:error=ENOLCK pagoda prove easy.txt -o a.cert
fi

pagoda table triangle10 -o table >/dev/null
pagoda prove french -o table/french-d4.cert >/dev/null
cp -r table table.before
expect "two tables do not share a folder" 2 "another table" pagoda table triangle15 -o table
expect "nor two questions" 2 "another table" pagoda table triangle10 --count pegs-left -o table
expect "nor a board and an army" 2 "another table" pagoda table conway --row 2 -o table
pagoda split table 1x4 -o jobs >/dev/null
expect "and join knows it too" 2 "another table" pagoda join jobs -o table
ok "the same table may run again, beside files of one's own" pagoda table triangle10 -o table
ok "and none of that changed a file" diff -r table table.before
pagoda table conway --method greedy -o army >/dev/null
ok "an army's table may run again" pagoda table conway --method greedy -o army
expect "but not another army's" 2 "another table" pagoda table conway --jumps diagonal --method greedy -o army
tap_done
