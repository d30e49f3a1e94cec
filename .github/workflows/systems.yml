# The README's two commands, on each system.
name: Systems
on: [push, pull_request]
permissions:
  contents: read

jobs:
  readme:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - name: cargo run -p checker
        # It exits with 1 until the exercises are solved, and with 2 for a fault of its own.
        run: cargo run -p checker || test $? = 1
      - run: cargo run -p checker -- check --solutions
      - run: cargo test
