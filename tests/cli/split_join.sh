#!/bin/bash
# split, work and join: with GNU parallel, with a worker killed, and with parts that are missing,
# cut short, swapped or forged.
# shellcheck disable=SC2016 # the inner shells expand these

# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"
mkdir "$HOME"

work_all() {
    local job
    for job in "$1"/*.job; do
        pagoda work --threads 1 "$job" || return
    done
}

# proves FOLDER CLAIM: join succeeds, and the checker agrees.
proves() {
    pagoda join "$1" -o joined.cert && gives 0 "valid: $2" pagoda-check joined.cert
}

# names FOLDER NUMBER...: join is undecided, and asks for exactly these jobs.
names() {
    local folder=$1 status=0
    shift
    pagoda join "$folder" 2>complaints || status=$?
    cat complaints
    [ "$status" = 3 ] &&
        diff <(sed -n 's/^  To run it again: //p' complaints) <(printf "pagoda work $folder/%s.job\n" "$@")
}

run_again() {
    sed -n 's/^  To run it again: //p' complaints | sh -e
}

fresh() {
    rm -rf bad && cp -r "$1" bad
}

# Tables.
same_table() {
    rm -rf table direct joined
    pagoda split table "$@" -o table && work_all table &&
        diff <(pagoda table "$@") <(pagoda join table) &&
        pagoda table "$@" -o direct && pagoda join table -o joined &&
        diff <(ls direct) <(ls joined) && pagoda-check joined/*.cert
}
ok "a table of pegs left is that of one machine" same_table triangle10 --count pegs-left
cp -r table pegs
ok "so is a table of a graph" same_table cycle8
ok "and of verdicts" same_table triangle10
cp -r table verdicts
ok "and of moves" same_table triangle10 --count moves
ok "--json has every pair" test "$(pagoda join table --json | wc -l)" = 100

solvable=$(basename "$(grep -l '^claim moves' table/*.part | head -n 1)" .part)
fresh table
rm bad/001.part
head -c 60 table/002.part >bad/002.part
cp table/004.part bad/003.part
: >bad/005.part
ok "missing, short, swapped and empty parts of a table are all named" names bad 001 002 003 005
ok "with the reason for the swapped one" grep -q '003.part: .*another problem' complaints
expect "the rest of the table is shown" 3 "unknown: " pagoda join bad
ok "the commands that join gives run" run_again
ok "and mend the table" diff <(pagoda join table) <(pagoda join bad)
sed -i 's/^claim moves = .*/claim moves = 1/' "bad/$solvable.part"
ok "a forged claim is named" names bad "$solvable"
cp "verdicts/$solvable.part" bad
ok "so is a true one that leaves the count open" names bad "$solvable"
fresh verdicts
cp "table/$solvable.part" bad
expect "or that answers another question" 3 "another question" pagoda join bad
fresh pegs
pagoda prove triangle10 --vacancy a1 --finish any -o bad/001.part >/dev/null 2>&1
ok "a verdict is no count of pegs left" names bad 001

# Finishing holes.
expect "a goal's finishing holes are split" 0 "Made 2 jobs" \
    pagoda split prove 3x6 --vacancy b2 --finish any -o ends
ok "before any work, every job is named" names ends 001 002
mkdir elsewhere && cp ends/001.job elsewhere/only.job
expect "a worker needs only its job" 0 "impossible in this case" pagoda work elsewhere/only.job
mv elsewhere/only.part ends/001.part
ok "and can be a filter" sh -c 'pagoda work - <ends/002.job >ends/002.part'
ok "the parts make one certificate" proves ends impossible
ok "which splits on the finish" grep -qx 'split finish' joined.cert
expect "--expect applies" 1 "expected solvable" pagoda join ends --expect solvable

fresh ends
pagoda prove french --vacancy d4 -o bad/001.part >/dev/null
ok "a proof that another problem is impossible is not taken" names bad 001
pagoda prove 3x4 --vacancy a1 --finish any -o bad/001.part >/dev/null
ok "nor is another problem's solution" names bad 001
printf 'pagoda-part 1\nvoid\nend\n' | tee bad/001.part >bad/002.part
ok "each forged refutation is named" names bad 001 002
ok "with its line" grep -q '002.part: line 2: this case is not void' complaints
expect "and nothing is claimed" 3 '"verdict":"unknown"' pagoda join bad --json -o none.cert
ok "or saved" test ! -e none.cert

every_cut_is_refused() {
    local lines
    for ((lines = $(wc -l <ends/001.part) - 1; lines >= 0; lines--)); do
        head -n "$lines" ends/001.part >bad/001.part
        names bad 001 || return
    done
}
fresh ends
ok "a part that is cut after any line is named" every_cut_is_refused
{ echo 'pagoda-part 1' && yes 'lemma 7' | head -n 999 && sed '1,/^pagoda-part/d' ends/001.part; } >bad/001.part
ok "so is one that is too deep only inside the frame" names bad 001
fresh ends
sed -i '/^case/{N;/job 2/d}; /^job 2/d' bad/plan
expect "a plan that leaves a case out proves nothing" 2 "do not fit" pagoda join bad

pagoda split prove triangle15 --vacancy b3 --finish any -o play >/dev/null
pagoda work "$(grep -lx 'finish c5' play/*.job)" >/dev/null
ok "one part with a play makes it solvable" proves play solvable
expect "a colouring leaves no job" 0 "no job" pagoda split prove french --finish any -o nothing
ok "and join has its proof" proves nothing impossible

# Bounds on boards.
same_bound() {
    local figures='{verdict, lower, upper}'
    rm -rf moves
    pagoda split bound "$@" -o moves && work_all moves &&
        diff <(pagoda bound "$@" --json | jq "$figures") <(pagoda join moves --json | jq "$figures")
}
if have jq; then
    ok "the fewest moves to any finish are those of one machine" same_bound 4x6 --vacancy b1 --finish any
    ok "so are those from any vacancy to one finish" same_bound triangle15 --vacancy any --finish a1
    ok "the fewest jumps to a dead end" same_bound 4x4 --vacancy any --finish stuck
    ok "and the fewest pegs" same_bound 3x5 --vacancy any --count pegs-left
fi
expect "few parts are a job for each vacancy" 0 "Made 4 jobs, to try for moves >= 9" \
    pagoda split bound triangle15 --vacancy any --parts 4 -o few
expect "more are one for each finish too" 0 "Made 17 jobs" \
    pagoda split bound triangle15 --vacancy any -o nested
ok "they run" work_all nested
ok "and meet the play" proves nested "moves = 9"
ok "by both splits" test "$(grep -x 'split \(vacancy\|finish\)' joined.cert | sort -u | wc -l)" = 2
fresh nested
sed -i 's/^\(# milliseconds of work:\).*/\1 2000/' bad/plan bad/*.part
sed -i '1s/2000/5500/' bad/003.part
expect "join adds up the work" 0 "(split 2.00, jobs 37.50, " pagoda join bad
expect "and gives the longest" 0 "longest job 5.50 s" pagoda join bad
rm bad/002.part
ok "a missing part of a bound is named" names bad 002
expect "and leaves the play" 3 '"lower":null,"upper":9' pagoda join bad --json
sed 's/^bound .*/bound 3/' bad/002.job | pagoda work - 2>/dev/null |
    sed '1s/[0-9]*$/70000/; s/^bound .*/bound 3/' >bad/002.part
ok "so is an unfinished one" names bad 002
expect "whose bound is the whole's" 3 '"lower":3,"upper":9' pagoda join bad --json
ok "its job runs again" run_again
ok "adds to its work" test "$(sed -n '1s/.* //p' bad/002.part)" -ge 70000
ok "and closes the gap" proves bad "moves = 9"
pagoda split bound triangle15 --vacancy any --bound 11 -o high >/dev/null
expect "a worker hands back a shorter play" 0 "moves <= 9, and moves >= 9 in this case" work_all high
ok "which lowers the bound" proves high "moves = 9"
pagoda split bound triangle15 --vacancy any --bound 7 -o low >/dev/null
work_all low >/dev/null
expect "a low --bound is enough" 0 "moves >= " pagoda join low

# Armies.
expect "an army's bound comes from a play" 0 "jumps >= 52" \
    pagoda split bound pablito --row 6 --parts 2 -o exact
ok "its jobs run" work_all exact
ok "and meet the play" proves exact "jumps = 52"
pagoda split bound pablito --row 6 --bound 50 --parts 2 -o lower >/dev/null
work_all lower >/dev/null
ok "--bound is all that is proved" proves lower "jumps >= 50"
pagoda split bound rhombus-desert --size 13 --bound 60 --parts 8 -o army >/dev/null
ok "jobs with too high a bound finish too" work_all army
ok "and their plays lower it" proves army "jumps = 58"
cp joined.cert army.cert
pagoda split bound conway --row 5 -o five >/dev/null
ok "an impossible army needs no job" proves five impossible
printf 'pagoda-job 1\narmy 2\njumps orthogonal\nground everywhere\nsoldiers 1,0 <= 0\n%b\nend\n' \
    'target 3,0\nsettle case\ncount jumps\nbound 9\nassume 1,0 2,0 3,0 at-least 9' >many.job
expect "a case may assume many jumps" 0 "in this case" pagoda work many.job

fresh army
sed -i '/^bound/a lemma 0' bad/*.part
ok "the frame has a lemma" grep -qx 'lemma 0' bad/plan
ok "whose label the parts may use too" proves bad "jumps = 58"
fresh army
cp army/001.part bad/008.part && cp army/008.part bad/001.part
ok "swapped subtrees are named" names bad 001 008
expect "and only the play stands" 3 '"lower":null' pagoda join bad --json
fresh army
sed -i 's/^bound .*/bound 40/' bad/002.part
ok "a part that proves too little is named" names bad 002
expect "and what it proves is kept" 3 '"lower":40' pagoda join bad --json
printf 'pagoda-part 1\nbound 60\ncount 1\nend\n' >bad/002.part
ok "a forged subtree is named" names bad 002
rm bad/002.job
expect "even without its job" 3 "002.part" pagoda join bad

# Nobody knows how many jumps this row takes, so its job cannot be finished.
printf 'pagoda-job 1\narmy 5\njumps orthogonal\nground everywhere\n%b\nend\n' \
    'soldiers 1,0,0,0,0 <= 0\ntarget 12,0,0,0,0\nsettle case\ncount jumps' >endless.job
expect "an undecided worker exits 3" 3 unfinished pagoda work endless.job --time 0.2 --threads 1
bound_so_far() {
    { sed -n 's/^bound //p' endless.part; echo 0; } 2>/dev/null | head -n 1
}
earlier=$(bound_so_far)
pagoda work endless.job --time 0.01 --threads 1 >/dev/null
ok "and a shorter run does not lose what it proved" test "$(bound_so_far)" -ge "$earlier"

# The search has no end, so the line comes sooner or later. When head has it, the terminal hangs up.
if have script; then
    expect "a terminal is shown the bound and an estimate" 0 " <= jumps; " \
        sh -c 'script -qc "pagoda work endless.job --threads 1 -o shown.part" /dev/null </dev/null | head -c 40'
fi

if have parallel timeout; then
    pagoda split table triangle10 -o "it's here" >next
    ok "the printed commands run, whatever the folder's name" sh -c 'tail -n 2 next | sh -e'

    pagoda split bound triangle21 --vacancy any --parts 8 -o recipe >next
    expect "and prove a board's bound" 0 "moves = 9" sh -c 'tail -n 2 next | sh -e'

    # The first time, job 3 has no end, and its worker is killed in the middle of it.
    fresh army && rm bad/*.part && cp endless.job bad/003.job
    options=(-j 2 --joblog bad/log --resume-failed)
    parallel "${options[@]}" 'test {#} != 3 || set -- timeout -s KILL 0.3;' \
        '"$@" pagoda work --threads 1 {}' ::: bad/*.job >/dev/null 2>&1
    ok "a killed worker leaves no file" diff <(ls -A bad) <({ ls army && echo log; } | grep -vx 003.part | sort)
    ok "its job is named" names bad 003
    cp army/003.job bad
    parallel "${options[@]}" pagoda work --threads 1 ::: bad/*.job >resumed
    ok "the job log resumes that job alone" test "$(cut -d: -f1 resumed)" = bad/003.job
    ok "and the parts join" proves bad "jumps = 58"
    ok "into the same certificate" cmp joined.cert army.cert
fi

# Bad input.
expect "a used folder is refused" 2 "not empty" pagoda split table triangle10 -o army
expect "split needs a folder" 2 "needs -o" pagoda split table triangle10
expect "and a command" 2 "table, prove or bound" pagoda split count english -o new
expect "one finish does not divide" 2 "--finish any" pagoda split prove english -o new
expect "nor do a board's moves" 2 "a move too few" pagoda split bound english -o new
expect "nor its pegs" 2 "--vacancy any" pagoda split bound english --finish any --count pegs-left -o new
expect "a verdict has no bound" 2 "split bound" pagoda split prove english --finish any --bound 4 -o new
expect "an army's table is split by rows" 2 "split bound" pagoda split table conway -o new
expect "a table has its own number of parts" 2 "leave out --parts" pagoda split table english --parts 4 -o new
expect "a table has no one vacancy" 2 "every vacancy" pagoda split table english --vacancy d4 -o new
expect "there is a limit on jobs" 2 "limit of 20000" pagoda split table 21x23 -o new
expect "join needs a plan" 2 "new/plan" pagoda join new
expect "a plan is no job" 2 "line 1" pagoda work army/plan
expect "a job that is cut short is refused" 2 "cut short" sh -c 'head -n -1 army/001.job | pagoda work -'
expect "so is a false jump in one" 2 "not a jump" sh -c "sed 's/^assume 1,0/assume 0,0/' many.job | pagoda work -"
expect "a part never replaces its job" 2 "an input" pagoda work many.job -o many.job
expect "nor the plan" 2 "is the plan" pagoda work army/001.job -o army/plan
expect "nor another job" 2 "is a job" pagoda work army/001.job -o army/002.job
expect "and join spares the parts" 2 "an input" pagoda join army -o army/002.part
tap_done
