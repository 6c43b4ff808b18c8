name: Check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian packages the browsers; Ubuntu has them only as snaps.
    container: node:22-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      # For building actionlint.
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - run: ./check
