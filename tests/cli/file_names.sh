#!/bin/bash
# A file's name comes back as it was given, in any locale, unless a terminal would obey it.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"
export LC_ALL=C LOCPATH=$PWD/no-locales
mkdir "$HOME"

name=$'Bob\342\200\231s 45\302\260 \360\237\216\262'
echo xx. >"$name.txt"
expect "in JSON" 0 "\"problem\":\"$name.txt\"" \
    pagoda prove "$name.txt" --json -o "$name.cert"
expect "from the checker" 0 "Certificate $name.cert" pagoda-check "$name.cert"
expect "in a message" 2 "$name.absent:" pagoda prove "$name.absent"
expect "but not an override of direction, a control or a stray byte" 2 "a?b?c?d:" \
    pagoda prove $'a\342\200\256b\302\233c\351d'

joins_as_printed() {
    pagoda split prove french --finish any -o "$1" | tail -n 1 >next &&
        ! grep '[[:cntrl:]]' next && bash next
}
ok "the commands that split prints run" joins_as_printed "$name"
ok "whatever the bytes" joins_as_printed $'caf\351\n\033[2K\'s'
tap_done
