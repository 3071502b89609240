name: platforms

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  display:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    env:
      CGO_ENABLED: "0"
      FOCUSBENCH_SPARE_DISPLAY: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod

      - name: Enlarge the screen
        if: runner.os == 'Windows'
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force

      # On macOS it is bash that holds the permissions to capture and to click.
      - name: Test the back end
        shell: bash
        run: go test -tags platforms -count=1 -v -timeout 25m ./cmd/internal/platforms
