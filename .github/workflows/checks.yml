name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  quick:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      HEDGEROW_BUILD: strict
      CI: "" # A test is skipped where its checker, a program from Debian, is missing.
      PYTHONUTF8: "1" # The tests read what Hedgerow wrote as UTF-8, which is not Windows' default.
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python dev.py quick
