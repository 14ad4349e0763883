name: Newest Claude Code

on:
  schedule:
    - cron: '17 3 * * *'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    env:
      # pnpm would otherwise pass over a version that came out today.
      PNPM_CONFIG_MINIMUM_RELEASE_AGE: 0
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Move the pin, so that the types, the validator and the tests all use the newest
        run: |
          npm run -s pnpm -- update --recursive --latest @anthropic-ai/claude-code
          git diff pnpm-workspace.yaml
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run test test:suites
