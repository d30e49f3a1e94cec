# Runs the checker on each push. The run passes when every required exercise does.
name: check
on: push
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install @RUST_VERSION@ --profile minimal
      - run: cargo +@RUST_VERSION@ run -p checker
