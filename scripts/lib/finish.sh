# shellcheck shell=bash
# Trunk runs this after each build, to turn its output into the finished site.
set -euo pipefail

# Trunk has no step between cargo and wasm-bindgen. So for scripts/build, the wasm is split here,
# and what Trunk made of the whole file is replaced.
if [[ -n ${SLEUTH_SPLIT_WASM:-} ]]; then
  site=$TRUNK_STAGING_DIR
  wasm-split-cli --out-name sleuth "$SLEUTH_SPLIT_WASM" "$site"
  wasm-bindgen "$site/sleuth.wasm" --out-dir "$site" --target web --no-typescript \
    --no-demangle --keep-lld-exports
  rm "$site/sleuth.wasm"
  if [[ -n $SLEUTH_WASM_OPT ]]; then
    for part in "$site"/*.wasm; do
      # A second pass finds a little more. The warning is of names, which are dropped anyway.
      wasm-opt -Oz -Oz -ocimfs=20 --low-memory-unused --reorder-functions-by-name --strip-producers \
        "$part" -o "$part" 2> >(grep -v "unknown name subsection" >&2)
    done
  fi
fi

# The browser suite makes a second release from this copy.
mkdir -p target
rm -rf target/trunk-output
cp -R "$TRUNK_STAGING_DIR" target/trunk-output

cargo run --quiet --features prerender --bin prerender -- \
  "$TRUNK_STAGING_DIR" "$TRUNK_PUBLIC_URL" "${SLEUTH_ROOMS:-}"
