# shellcheck shell=bash
# Trunk runs this after each build, to turn its output into the finished site.
set -euo pipefail

# The browser suite makes a second release from this copy.
mkdir -p target
rm -rf target/trunk-output
cp -R "$TRUNK_STAGING_DIR" target/trunk-output

cargo run --quiet --features prerender --bin prerender -- \
  "$TRUNK_STAGING_DIR" "$TRUNK_PUBLIC_URL" "${SLEUTH_ROOMS:-}"
