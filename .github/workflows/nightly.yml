name: nightly

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:
    inputs:
      accept:
        description: Make this night the level that later nights must keep
        type: boolean
        default: false

permissions:
  contents: read

concurrency: nightly

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod

      # A cache cannot be changed, so each night saves a new one and restores the newest.
      - uses: actions/cache/restore@v5
        with:
          path: runs/history
          key: history-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: history-

      - name: Run and gate
        run: make --silent nightly ARGS="--format markdown --accept=$ACCEPT" >>"$GITHUB_STEP_SUMMARY"
        env:
          ACCEPT: ${{ inputs.accept || false }}
          GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}

      - name: Report on tonight's trials
        if: ${{ !cancelled() }}
        run: |
          nights=(runs/history/2*)
          bin/focusbench report "${nights[-1]}" --format html --out runs/tonight

      - uses: actions/cache/save@v5
        if: ${{ !cancelled() }}
        with:
          path: runs/history
          key: history-${{ github.run_id }}-${{ github.run_attempt }}

      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: report
          path: |
            runs/tonight
            runs/history
