name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15-intel, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none

      - name: Install system packages
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends xvfb openbox xdotool \
            libgtk-3-0t64 libnss3 libasound2t64 libgbm1 libxtst6 libgl1 libegl1 libgl1-mesa-dri

      - run: npm test
      - run: npm run package
      - uses: actions/upload-artifact@v5
        with:
          name: tumble-${{ matrix.os }}
          path: dist/tumble[-_]*
          if-no-files-found: error
          compression-level: 0

      # Without root, `npm test` could only unpack the .deb.
      - name: Install, use and remove the .deb
        if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" "XDG_CACHE_HOME=$HOME/.cache" CI=true npm run e2e -- package
