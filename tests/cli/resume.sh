#!/bin/bash
# A run starts from the certificate that it would replace, and if it is cut short loses none of it.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"
public=$XDG_CONFIG_HOME/pagoda/pagoda.pub
certs=$PAGODA_SOURCE/certs
pagoda keygen >/dev/null
brief=(--time 0.000001)

proves() { gives 0 "valid: $2" pagoda-check "$1"; }

cat "$certs/english-centre-moves.cert" >e.cert
expect "a rerun with no time gives what was proved before" 0 "moves = 18" pagoda bound english -o e.cert "${brief[@]}"
ok "and leaves it there, signed" pagoda-check --key "$public" e.cert
ok "unchanged" cmp e.cert "$certs/english-centre-moves.cert"
expect "so does one with too little memory to check it" 3 "is kept" pagoda bound english -o e.cert --memory 1M --time 1
ok "which leaves it too" cmp e.cert "$certs/english-centre-moves.cert"

cat "$certs/english-centre.cert" >play.cert
expect "a solution is a bound to start from" 3 '"solution"' pagoda bound english -o play.cert --json "${brief[@]}"
ok "and stays in the file" grep -qx play play.cert

sed '/^claim /{s/.*/claim moves >= 30\nvoid\nend/; q}' "$certs/english-centre-regions.cert" >forged.cert
pagoda bound english -o forged.cert --memory 1M --time 1 --json >said 2>&1
ok "a false claim is not taken" gives 1 "" grep -F -e ">= 30" -e '"lower":30' said
ok "nor kept" proves forged.cert "moves >= 1"
cat "$certs/english-d4-d1-moves.cert" >other.cert
expect "nor is another problem's" 3 "" pagoda bound english -o other.cert --memory 1M --time 1
ok "which is replaced as any file is" proves other.cert "moves >="

pagoda bound english --method regions -o e.cert >/dev/null
ok "a run that does all that it was asked writes its own proof" proves e.cert "moves >= 12"

pagoda table triangle15 --count moves -o table >whole
cp -r table table.before
ok "a table starts from its folder" diff whole <(pagoda table triangle15 --count moves -o table "${brief[@]}")
ok "and leaves it as it was" diff -r table table.before
mkdir army && cat "$certs/pablito-row6.cert" >army/army.cert
expect "so does an army's" 0 '"upper":52' pagoda table pablito --row 6 -o army --json "${brief[@]}"
ok "whose certificate stays" cmp army/army.cert "$certs/pablito-row6.cert"

splits=$PAGODA_SOURCE/tests/data/0.1.0/splits
cp -r "$splits/army" jobs && cp -r "$splits/army-play" plays && chmod -R u+w jobs plays
pagoda join jobs -o row6.cert >/dev/null
mv jobs/001.part spare.part
expect "a join with a part missing names it" 0 "001.part" pagoda join jobs -o row6.cert
ok "and loses nothing" proves row6.cert "jumps = 52"
sed '/^play/d; /^jump /d; s/^claim jumps =/claim jumps >=/' row6.cert >lower.cert
expect "its play is put together with an earlier bound" 0 "jumps = 52" pagoda join jobs -o lower.cert
ok "in one certificate" proves lower.cert "jumps = 52"

cp spare.part jobs/001.part
expect "a finished part leaves a worker nothing to do" 0 "jumps >= 52" pagoda work jobs/001.job "${brief[@]}"
ok "and stays" cmp spare.part jobs/001.part
sed -i '/^pagoda-certificate/,$!d' plays/001.part
pagoda work plays/001.job "${brief[@]}" >/dev/null
ok "a worker keeps the play of an earlier part" grep -qx 'claim jumps <= 52' plays/001.part

# The manual's recipe for many machines, with no time for the jobs. Its ssh is a stand-in that runs
# the command here, with the home and the SHELL that a login would give a worker.
if have parallel rsync; then
    mkdir bin worker "$HOME"
    cat >bin/ssh <<END
#!/bin/sh
while [ "\$1" != elsewhere ]; do shift; done
shift
[ "\$1" != -- ] || shift
cd '$PWD/worker' && HOME=\$PWD SHELL=/bin/sh exec sh -c "\$*"
END
    chmod +x bin/ssh
    echo 1/elsewhere >hosts
    sed -n '/^cd jobs$/,/ ::: /{s/--time [0-9]*/--time 0.000001/; p}' "$PAGODA_SOURCE/doc/commands.md" >recipe
    rm jobs/002.part
    PATH=$PWD/bin:$PATH bash recipe >said 2>&1
    ok "a worker elsewhere is sent the earlier part" grep -x '001.job: jumps >= 52 in this case' said
    ok "and hands it back" cmp spare.part jobs/001.part
    ok "a job that has none runs too" grep '^002.job: ' said
fi
tap_done
