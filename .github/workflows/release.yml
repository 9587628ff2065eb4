name: Release

on:
  push:
    tags: ["*"]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      # A program runs on any glibc that is no older than the one it was built with, which here is 2.31.
      - run: docker run --rm -v "$PWD:/madang" -w /madang rust:1-bullseye cargo build --locked --release
      - uses: actions/upload-artifact@v6
        with: {name: linux, path: target/release/madang, if-no-files-found: error}

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v5
      - run: cargo build --locked --release
      - uses: actions/upload-artifact@v6
        with: {name: windows, path: target/release/madang.exe, if-no-files-found: error}

  # One program for both processors.
  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - run: |
          rustup target add aarch64-apple-darwin x86_64-apple-darwin
          cargo build --locked --release --target aarch64-apple-darwin --target x86_64-apple-darwin
          lipo -create -output madang target/{aarch64,x86_64}-apple-darwin/release/madang
          codesign --force --sign - madang
          ./madang check --quick
      - uses: actions/upload-artifact@v6
        with: {name: macos, path: madang, if-no-files-found: error}

  publish:
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with: {path: target/programs}
      - run: |
          rustup target add wasm32-unknown-unknown
          web/build web/target
      - run: npm ci --ignore-scripts && npm run pack
        working-directory: editors/vscode
      - run: |
          for system in linux windows macos; do
            .ci/archive "$system" target/programs/"$system"/madang* web/target/madang-player.html editors/vscode/madang.vsix target/archives
          done
      - name: Pack a game as a writer would
        working-directory: ${{ runner.temp }}
        run: |
          tar -xzf "$GITHUB_WORKSPACE"/target/archives/*-linux.tar.gz --strip-components 1
          ./madang new story
          ./madang pack story -o game.html
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file CHANGELOG.md target/archives/*
        env:
          GH_TOKEN: ${{ github.token }}
