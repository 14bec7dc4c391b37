#!/usr/bin/env bash
# pagoda explain's pages in Firefox.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"

if have node firefox-esr pdftotext; then
    timeout 600 node "$PAGODA_SOURCE/tests/show/explain_page.js" firefox
else
    tap_done
fi
