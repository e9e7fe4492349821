name: CI

on:
  push:
    branches: [main]
    tags: ["*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  # Tests and packages share no compiled code, so they run side by side.
  build:
    name: ${{ matrix.task }} (${{ matrix.runner }})
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        task: [test, package]
        runner: [ubuntu-24.04, ubuntu-24.04-arm, windows-2025, windows-11-arm, macos-15-intel, macos-15]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: dtolnay/rust-toolchain@stable
        with:
          components: clippy, rustfmt
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.task }}-${{ matrix.runner }}

      # That runner comes with Firefox alone.
      - name: Install Chrome
        if: matrix.task == 'test' && matrix.runner == 'ubuntu-24.04-arm'
        run: |
          curl -fsSL -o "$RUNNER_TEMP/chrome.deb" https://dl.google.com/linux/direct/google-chrome-stable_current_arm64.deb
          sudo apt-get update
          sudo apt-get install -y "$RUNNER_TEMP/chrome.deb"
      - name: Lint and test
        if: matrix.task == 'test' && matrix.runner == 'ubuntu-24.04'
        run: .ci/run
      - name: Test
        if: matrix.task == 'test' && matrix.runner != 'ubuntu-24.04'
        run: scripts/test

      - name: Make the archive
        if: matrix.task == 'package'
        run: scripts/package archive
      - name: Make the Debian packages, and install them
        if: matrix.task == 'package' && runner.os == 'Linux'
        run: |
          scripts/package deb
          scripts/package kiosk-deb
          scripts/package server-deb
          sudo apt-get install -y ./target/packages/*.deb
          dice-duel --version
          dice-duel-kiosk --version
          dice-duel-server --version
          dice-lab --version
      - uses: actions/upload-artifact@v7
        if: matrix.task == 'package'
        with:
          name: dice-duel-${{ runner.os }}-${{ runner.arch }}
          path: target/packages/
          if-no-files-found: error
