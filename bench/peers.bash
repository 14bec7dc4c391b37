# shellcheck shell=bash disable=SC2034,SC2154 # sourced by bench/run, whose variables it shares
# The peers: how each is run, and what its output means.
peers=()
for peer in ${PEERS-glpsol highs scip cp-sat cadical}; do
    "$peer" --version >/dev/null 2>&1 && peers+=("$peer")
done

cat >exact.set <<'END'
exact/enable = TRUE
certificate/filename = "scip.vipr"
presolving/maxrounds = 0
separating/maxrounds = 0
separating/maxroundsroot = 0
conflict/enable = FALSE
END

peer_versions() {
    local peer
    for peer in "${peers[@]}"; do
        printf ', %s %s' "$peer" "$("$peer" --version | grep -Eo -m1 '[0-9]+\.[0-9.]+|sc[0-9]+' |
            sed -n 1p)"
    done
}

# Sets "format", "invocation", and "reading": awk that prints one answer for each problem.
describe_peer() {
    format='lp'
    # shellcheck disable=SC2016 # the dollars are awk's
    case $1 in
    glpsol)
        invocation=(glpsol --lp)
        reading='/mip = / { sub(/.*mip = */, ""); value = $1 }
                 /^Objective value =/ { value = $4 }
                 /HAS NO .*FEASIBLE/ { print "impossible" }
                 /^INTEGER OPTIMAL/ { printf "%.0f\n", value }'
        ;;
    highs)
        invocation=(highs --threads 1)
        reading='$1 == "Status" { status = $2 }
                 /^ *Primal bound/ { if (status == "Optimal") printf "%.0f\n", $3
                                     else print status == "Infeasible" ? "impossible" : "none" }'
        ;;
    scip)
        invocation=(scip -s exact.set -f)
        reading='/^SCIP Status/ { status = $0; fresh = 1 }
                 /^Primal Bound/ && fresh { fresh = 0
                     if (status ~ /optimal/) printf "%.0f\n", $4
                     else print status ~ /\[infeasible/ ? "impossible" : "none" }'
        ;;
    cp-sat)
        format=mps invocation=(cp-sat)
        reading='$1 == "answer" { print $2 }'
        ;;
    cadical)
        format=cnf invocation=(cadical -q)
        reading='$1 == "s" { print $2 == "SATISFIABLE" ? "solvable" : "impossible" }'
        ;;
    esac
}

# For an army that has a play: the option for the smallest window that holds it.
least_window() {
    local radius
    jq -r '.solution[]?[] | arrays | join(",")' answers.json | sort -u >cells
    [ -s cells ] || return 0
    for ((radius = 1; ; radius++)); do
        pagoda export "${arguments[@]:1}" --format lp --window "$radius" >window.lp 2>/dev/null || break
        [ -n "$(sed -n 's/^\\ hole [0-9]* is //p' window.lp | sort | comm -13 - cells)" ] || break
    done
    echo " --window $radius"
}

# Prints each of the row's problems as "our answer|arguments that export it".
list_cases() {
    local rest=${arguments[*]:1}
    [[ $command != @(prove|bound) ]] || rest+=$(least_window)
    if [[ $command != @(prove|bound|table|hint|library) ]] ||
        jq -es 'any(.count == "moves")' answers.json >/dev/null; then
        return
    elif [ "$command" = table ]; then
        jq -r --arg board "$rest" 'select(.vacancy) |
            "\(.verdict)|\($board) --vacancy \(.vacancy) --finish \(.finish)"' answers.json
    elif [ "$command" = hint ]; then # BOARD --vacancy HOLES --finish HOLE
        jq -r --arg rest "$rest" '($rest | split(" ")) as $words |
            (($words[2] | split(",")) - .jump[2:] + .jump[:2]) as $empty |
            "\(.verdict)|\($words | .[2] = ($empty | join(",")) | join(" "))"' answers.json
    elif [[ ${arguments[1]} == *.g6 ]]; then
        jq -r --arg rest "${arguments[*]:2}" '"\(.verdict)|graph:\(.title) \($rest)"' answers.json
    elif [[ $command == prove && $rest == *--unjumps* ]]; then # a formula needs a length
        jq -r --arg rest "$rest" '"\(.verdict)|\($rest) --steps \(.solution | length)"' answers.json
    elif [ "$command" = bound ]; then
        jq -r --arg rest "$rest" '"\(if .lower == .upper then .lower // .verdict
                                     else "unknown" end)|\($rest)"' answers.json
    elif [ "$(wc -l <answers.json)" = 1 ]; then
        echo "$(jq -r .verdict answers.json)|$rest"
    else
        paste -d'|' <(jq -r .verdict answers.json) <(printf '%s\n' "${arguments[@]:1}")
    fi
}

# export_cases FORMAT: writes the sample's files, and lists them in FORMAT.list.
export_cases() {
    local number=0 problem
    while IFS='|' read -r _ problem; do
        number=$((number + 1))
        if [[ $problem == graph:* ]]; then
            problem=${problem#graph:}
            echo "${problem%% *}" >case.g6
            problem="case.g6 ${problem#* }"
        fi
        # shellcheck disable=SC2086 # several arguments
        pagoda export $problem --format "${1/mps/lp}" -o "case$number.${1/mps/lp}" 2>/dev/null || return 1
        [ "$1" != mps ] || glpsol --lp "case$number.lp" --check --wfreemps "case$number.mps" >/dev/null
        echo "case$number.$1"
    done <sample >"$1.part" && mv "$1.part" "$1.list"
}

# Compares a peer's answers with ours, which are certified. An optimum of the state equation says
# nothing about a verdict, and one below ours is only a weaker bound.
judge() {
    awk "$reading" said | paste -d' ' <(cut -d'|' -f1 sample) - | awk -v asked="$command" '
        $2 == "" || $2 == "none" || ($2 ~ /^[0-9]/ && asked != "bound") { missing++; next }
        $1 == "unknown" || $1 == $2 { next }
        $2 ~ /^[0-9]/ && ($1 == "impossible" || $2 + 0 < $1 + 0) { missing++; next }
        { wrong++ }
        END { print wrong ? "**wrong**" : missing ? "no answer" : "right" }'
}

# Sets "cell" for one peer, and lowers "best" to its time if it was right or ran out of time.
try_peer() {
    local files outcome
    describe_peer "$1"
    cell=
    if [ "$format" != cnf ]; then
        grep -qv '^solvable' sample || return 0
    elif [ "$command" = bound ]; then
        return 0
    fi
    cell='too large'
    [ -e "$format.list" ] || export_cases "$format" || return 0
    mapfile -t files <"$format.list"
    if [ ${#files[@]} = 1 ]; then
        measure "$peer_limit" "${invocation[@]}" "${files[0]}"
    else
        measure "$peer_limit" xargs -a "$format.list" -n 1 "${invocation[@]}"
    fi
    seconds=$(calculate "$seconds * $(wc -l <cases) / ${#files[@]}")
    outcome=$(judge)
    if [ "$status" = late ]; then
        cell="> $(show_time "$seconds")"
    elif [ "$outcome" = right ]; then
        cell="$(show_time "$seconds"), $(show_bytes $((1024 * kib)))"
    else
        cell="$outcome ($(show_time "$seconds"))"
        return 0
    fi
    if [ -z "$best" ] || [ "$(calculate "$seconds < $best")" = 1 ]; then
        best=$seconds beyond=${cell%%[0-9]*}
    fi
}

# Sets "cells", one for each peer, and "ratio".
compare_peers() {
    local peer cell best='' beyond='' count
    rm -f case*.{lp,mps,cnf} {lp,mps,cnf}.list
    list_cases >cases
    count=$(wc -l <cases)
    shuf -n "$most_cases" --random-source=<(yes "$seed") cases >sample
    for peer in "${peers[@]}"; do
        cell=
        [ "$count" = 0 ] || try_peer "$peer"
        cells+=" $cell |"
    done
    [ -z "$best" ] || ratio=$beyond$(awk -v r="$(calculate "$best / ($alone + $rechecked)")" \
        'BEGIN { printf r < 10 ? "%.1f" : "%.0f", r }')
}
