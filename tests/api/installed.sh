#!/bin/bash
# The examples build and run against an installed copy of the library.
# shellcheck disable=SC2016,SC2046 # Markdown's backquotes, and pkg-config's words

# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"

if [ -n "$PAGODA_SANITIZED" ]; then
    echo "1..0 # SKIP a host would have to be sanitized too"
    exit
fi

lib=$PWD/root/lib
ok "it installs" env -u MAKEFLAGS make -s -C "$PAGODA_BUILD" install-exec-local install-libLIBRARIES \
    install-includeHEADERS install-pkgconfigDATA prefix="$PWD/root"
export LD_LIBRARY_PATH=$lib
flags() { PKG_CONFIG_PATH=$lib/pkgconfig pkg-config --define-variable=prefix="$PWD/root" "$@" pagoda; }

for example in "$PAGODA_SOURCE"/doc/examples/*.c; do
    name=$(basename "$example" .c)
    ok "$name.c builds" cc -std=c11 -Wall -Wextra -Werror "$example" -o "$name" $(flags --cflags --libs)
done
expect "solve.c proves its play the shortest" 0 "valid: moves = 10" ./solve
expect "hint.c finds a jump that wins" 0 "wins" ./hint
expect "and one that loses" 0 "loses" ./hint

foreign() { nm --defined-only --extern-only "$@" | awk 'NF == 3 && $3 !~ /^pagoda_/'; }
ok "the shared library exports only pagoda_ names" gives 0 "" foreign -D "$lib/libpagoda.so"
ok "and so does the static one" gives 0 "" foreign "$lib/libpagoda.a"
ok "neither sets a handler, or the allocators of GMP" gives 1 "" \
    grep -wE 'signal|sigaction|setlocale|__gmp_set_memory_functions' <(nm -u "$lib/libpagoda.a")
grep -oP '\bpagoda_\w+(?=\()' "$PAGODA_SOURCE/src/api/pagoda.h" | while read -r name; do
    grep -qw "$name" "$PAGODA_SOURCE/doc/libpagoda.3" || echo "$name"
done >undocumented
ok "the manual page names every function" gives 0 "" cat undocumented

if command -v python3 >/dev/null; then
    expect "Python calls it" 0 impossible \
        python3 <(sed -n '/^```python$/,/^```$/{/```/!p}' "$PAGODA_SOURCE/doc/library.md")
fi

cat >host.c <<'C'
#include <glpk.h>
#include <pagoda.h>
int main(void)
{
    glp_prob *own = glp_create_prob();
    glp_add_rows(own, 7);
    const char *const options[] = {"row", "4", NULL};
    pagoda_result *result = pagoda_bound(pagoda_problem_named("conway", options), NULL, "lp", NULL);
    return pagoda_lower(result) < 1 || glp_init_env() != 1 || glp_get_num_rows(own) != 7;
}
C
ok "a host with its own GLPK builds" cc host.c -o host $(flags --cflags --libs) -lglpk
ok "and keeps its programme, and hears nothing" gives 0 "" ./host

rm "$lib"/libpagoda.so*
ok "solve.c links statically" cc "$PAGODA_SOURCE/doc/examples/solve.c" -o alone $(flags --static --cflags --libs)
expect "and runs" 0 "valid: moves = 10" ./alone
tap_done
