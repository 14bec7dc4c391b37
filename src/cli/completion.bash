# shellcheck shell=bash
# Completion for pagoda and pagoda-check. Commands and options come from the programs' own help.

_pagoda_words() {
    local program=$1 command=${COMP_WORDS[1]}
    if [[ $program == *-check ]]; then
        command=--help
    elif ((COMP_CWORD == 1)); then
        "$program" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'
        return
    fi
    case $3 in
    --jumps) echo orthogonal diagonal both triangular ;;
    --vacancy) echo any centre ;;
    --finish | --goal) echo any stuck centre ;;
    --count) echo jumps moves pegs-left ;;
    --expect) echo solvable impossible ;;
    --method) echo colouring pagoda golden pattern exhaust diagram play greedy lp regions ;;
    --layout) echo compact spaced centred left ;;
    --as) echo picture pack edges adjacency graph6 ;;
    --names) echo a1 chess from-1 from-0 xy rc-1 rc-0 ;;
    --format) [[ $command == export ]] && echo lp cnf pddl || echo text svg html latex lean ;;
    -o | --output | --key | --signature) ;;
    *)
        if [[ $2 == -* ]]; then
            "$program" "$command" --help 2>/dev/null | sed -n 's/^  \(-o, \)\?\(--[a-z-]*\).*/\2/p'
        elif [[ $command != @(--help|explain|sign|keygen|work|join) ]]; then
            echo english french wiegleb diamond25 diamond41 triangle15 hexagon19 hexagon37 \
                star8 complete5 bipartite3x4 petersen conway pablito square-desert rhombus-desert
            compgen -f -- "$2" | grep -x '[[:alnum:]./_-]*'
        fi
        ;;
    esac
}

_pagoda() {
    mapfile -t COMPREPLY < <(compgen -W "$(_pagoda_words "$@")" -- "$2")
}

complete -o default -o filenames -F _pagoda pagoda pagoda-check
