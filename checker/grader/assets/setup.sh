#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image.
set -euo pipefail
cd "$(dirname "$0")"

if ! command -v cc >/dev/null || ! command -v curl >/dev/null; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        ca-certificates curl gcc libc6-dev
fi

# Rust goes under /opt, where the unprivileged user who compiles answers can read it.
# It is the instructor's version, whichever other the image has.
rust=@RUST_VERSION@
if [[ "$(rustc --version 2>/dev/null)" != "rustc $rust "* ]]; then
    export RUSTUP_HOME=/opt/rustup CARGO_HOME=/opt/cargo
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs |
        sh -s -- -y --no-modify-path --profile minimal --default-toolchain "$rust"
    export PATH="$CARGO_HOME/bin:$PATH"
fi

cargo build --release --package grader --manifest-path workbook/Cargo.toml --target-dir build
cp build/release/grader grader
rm -rf build
ln -sfn "$(rustc --print sysroot)" toolchain
