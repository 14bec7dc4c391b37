#!/bin/bash
# A signal to stop saves what has been proved, and then ends the process as it would any other.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"
mkfifo pipe

# signalled ENV-OPTION SIGNAL...: a long search is under way, with a bound in hand, when they come.
# Its first line on standard error shows that it has begun.
signalled() {
    local signal status=0
    rm -f so-far.cert*
    pagoda bound 8x8 --vacancy b3 --finish a3 --method regions --no-sign -o so-far.cert >/dev/null
    env "$1" pagoda bound 8x8 --vacancy b3 --finish a3 -o so-far.cert 2>pipe &
    {
        read -r
        for signal in "${@:2}"; do kill -s "$signal" $!; done
        cat
    } <pipe
    wait $! || status=$?
    pagoda-check --key "$XDG_CONFIG_HOME/pagoda/pagoda.pub" so-far.cert && return "$status"
}
pagoda keygen >/dev/null
expect "SIGTERM saves the bounds so far" 143 "valid: moves >=" signalled --default-signal TERM
expect "so does a hang-up" 129 "valid: moves >=" signalled --default-signal HUP
expect "and Ctrl-C, which then ends a shell's loop" 130 "valid: moves >=" signalled --default-signal INT
expect "an ignored Ctrl-C stays ignored" 143 "valid: moves >=" signalled --ignore-signal=INT INT TERM

# Another run finishes the same problem while this one is at work.
overtaken() {
    local problem=(french --vacancy c1 --finish e1)
    pagoda bound "${problem[@]}" --method regions -o shared.cert
    pagoda bound "${problem[@]}" -o shared.cert 2>pipe &
    {
        read -r
        cat "$PAGODA_SOURCE/certs/french-c1-e1-moves.cert" >theirs.cert && mv theirs.cert shared.cert
        kill $! && cat
    } <pipe
    wait
    grep -x 'claim moves = 20' shared.cert
}
ok "what it saves does not replace a better result that came meanwhile" overtaken

# into_closed_pipe COMMAND...: it ends by SIGPIPE, without a word.
into_closed_pipe() {
    local status=0
    # shellcheck disable=SC2094 # opening both ends lets the reader be closed first
    env --default-signal=PIPE "$@" 3<>pipe >pipe 3<&- 2>said || status=$?
    cat said
    [ "$status" = 141 ] && [ ! -s said ]
}
ok "a closed pipe ends a run quietly" into_closed_pipe pagoda prove french -o french.cert
expect "after it has saved" 0 "valid: impossible" pagoda-check french.cert
ok "and an export" into_closed_pipe pagoda export english --format cnf
ok "and the checker" into_closed_pipe pagoda-check french.cert french.cert
tap_done
