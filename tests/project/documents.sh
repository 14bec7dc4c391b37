#!/bin/bash
# The documents are true: their sessions run as shown, their links lead somewhere, and the manual
# pages and the completion know every command and option.
# shellcheck disable=SC2016 # the backquotes are Markdown's

# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"

# runs_as_shown COMMAND SHOWN: a line of ... stands for any lines. `cat FILE` makes the file.
# A command that fails must be shown to.
runs_as_shown() {
    local output pattern='' line
    [[ $1 != "cat "* ]] || printf '%s' "$2" >"${1#cat }"
    output=$(bash -o pipefail -c "$1" || echo "[exit status $?]")
    [[ $output != *"[exit status "* || $2 == *"[exit status "* ]] || return
    while [ -n "$2" ] && IFS= read -r line; do
        if [ "$line" = ... ]; then pattern+='*'; else pattern+=$(printf '%q' "$line"$'\n'); fi
    done < <(printf '%s' "$2")
    output+=${output:+$'\n'}
    echo "$output"
    eval "[[ \$output == ''$pattern ]]"
}

run_sessions() {
    local line command='' shown=''
    while IFS= read -r line; do
        if [[ $line == '$ '* || $line == '```' ]]; then
            [ -z "$command" ] || ok "${1##*/}: $command" runs_as_shown "$command" "$shown" </dev/null
            command='' shown=''
            [[ $line == '```' ]] || command=${line#'$ '}
        else
            shown+=$line$'\n'
        fi
    done < <(sed -n '/^```console$/,/^```$/p' "$1")
}

links_resolve() {
    local link
    while read -r link; do
        ls "$(dirname "$1")/$link" || return
    done < <(grep -oP '\]\(\K(?!https?:)[^)#]+' "$1")
}

ln -s "$PAGODA_SOURCE/certs" certs
for page in "$PAGODA_SOURCE/README.md" "$PAGODA_SOURCE"/doc/*.md; do
    run_sessions "$page"
    ok "${page##*/}: the links resolve" links_resolve "$page"
done

ok "the README's picture is what these commands draw" \
    cmp <(pagoda prove french -o - | pagoda explain - --format svg) "$PAGODA_SOURCE/doc/french-centre.svg"
ok "the format's example is valid" pagoda-check <(sed -n '/^```$/,/^end$/{/```/d;p;/^end$/q}' "$PAGODA_SOURCE/doc/format.md")

# shellcheck source=src/cli/completion.bash
. "$PAGODA_SOURCE/src/cli/completion.bash"
completions() {
    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
    _pagoda "$1" "${@: -1}" "${@: -2:1}"
    printf '%s\n' "${COMPREPLY[@]}"
}

# mentions PAGE WORD...
mentions() {
    local page=$PAGODA_SOURCE/doc/$1 word
    shift
    (($# > 0)) || return
    for word; do
        grep -qF -- "${word//-/\\-}" "$page" || { echo "$word is missing" && return 1; }
    done
}

expect "a command is completed" 0 prove completions pagoda pro
expect "an option" 0 --vacancy completions pagoda prove --va
expect "a value" 0 pegs-left completions pagoda bound --count p
expect "and a board" 0 english completions pagoda prove en
for command in $(completions pagoda ''); do
    expect "$command has examples" 0 "pagoda $command" sh -c "pagoda $command --help | sed -n '/^Examples/,\$p'"
    ok "within 80 columns" gives 1 "" grep '.\{81\}' <(pagoda "$command" --help)
    # shellcheck disable=SC2046 # one word for each option
    ok "and a manual" mentions pagoda.1 "$command" $(completions pagoda "$command" --)
done
# shellcheck disable=SC2046
ok "so has the checker" mentions pagoda-check.1 $(completions pagoda-check --)
tap_done
