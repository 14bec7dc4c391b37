#!/usr/bin/env bash
# pagoda explain's pages in Chromium.
# shellcheck source=tests/support/tap.bash
. "$(dirname "$0")/../support/tap.bash"

if have node chromedriver pdftotext; then
    timeout 600 node "$PAGODA_SOURCE/tests/show/explain_page.js" chromium
else
    tap_done
fi
