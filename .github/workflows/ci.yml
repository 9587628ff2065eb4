name: CI

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

jobs:
  # The README's test command on the other systems.
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - run: cargo test --locked

  everything:
    runs-on: ubuntu-latest
    env:
      CHROMIUM: /usr/bin/google-chrome
      FIREFOX: /usr/bin/firefox
    steps:
      - uses: actions/checkout@v5
      - run: |
          conda create --quiet --yes --prefix "$RUNNER_TEMP/mamba" --override-channels -c conda-forge micromamba
          ln -s "$RUNNER_TEMP/mamba/bin/micromamba" "$HOME/.cargo/bin"
      - run: .ci/run
