# Lake builds this folder, so make only distributes it.
EXTRA_DIST += lean/lakefile.toml lean/lake-manifest.json lean/lean-toolchain
EXTRA_DIST += lean/Main.lean lean/Pagoda.lean lean/Pagoda
