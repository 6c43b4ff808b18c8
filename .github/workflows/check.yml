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
    container: node:26-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
      # For building actionlint.
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - run: ./check
