name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  # The README's test command on each system, and that system's player.
  system:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {name: linux, runner: ubuntu-22.04, program: madang}
          - {name: windows, runner: windows-latest, program: madang.exe}
          - {name: macos, runner: macos-latest, program: madang}
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo test --locked
      - run: cargo build --locked --release
      - uses: actions/upload-artifact@v4
        with:
          name: madang-${{ matrix.name }}
          path: target/release/${{ matrix.program }}
          if-no-files-found: error

  # Lints, the browser's tests, and its player.
  web:
    runs-on: ubuntu-latest
    env:
      CHROMIUM: /usr/bin/google-chrome
      FIREFOX: /usr/bin/firefox
    steps:
      - uses: actions/checkout@v4
      - run: GOBIN="$HOME/.cargo/bin" go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.7
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: madang-player
          path: web/target/madang-player.html
          if-no-files-found: error
