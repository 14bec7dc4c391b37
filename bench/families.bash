# shellcheck shell=bash disable=SC2034 # its readers use them
# Ordinary problems, by family: its name, the question, a kind of bench/generate, and its sizes.
families=(
    'pairs prove pair 16 24 32 40 60'
    'planted prove planted 20 30 45 64 100'
    'scattered prove spoilt 20 30 40 50 60'
    'rows pegs-left row 20 50 100 300 1000'
    'strips prove strip 16 24 36 48 60'
    'strips-pegs pegs-left strip 16 24 36 48 60'
    'triangles prove triangle 15 21 28 36 55'
    'diagonals pegs-left diagonals 12 20 30 42 56'
    'moves moves planted 12 16 20 25 30'
    'graphs prove graph 10 20 40 70 100'
    'trees prove tree 10 20 30 40 60'
    'rings pegs-left ring 10 21 41 60 93'
    'hubs pegs-left hubs 10 20 30 50 70'
    'armies prove army 16 24 32 48 64'
    'army-jumps jumps army 16 24 32 48 64'
)

# Harder ones, for bench/tune alone: the armies above are settled before a walk's parameters matter.
tuning_families=(
    'raids prove raid 16 32 48'
    'raid-jumps jumps raid 16 32 48'
)

# generate_family BUILD SEED COUNT FAMILY: writes COUNT problems of each size under the folder NAME,
# and sets "name" and the "question" to ask of them.
generate_family() {
    local build=$1 seed=$2 count=$3 measure kind sizes size
    read -r name measure kind sizes <<<"$4"
    question=(bound --count "$measure")
    [ "$measure" != prove ] || question=(prove)
    for size in $sizes; do
        mkdir -p "$name/$size"
        "$build/bench/generate" "$seed" "$kind" "$size" "$count" "$name/$size"
    done
}
