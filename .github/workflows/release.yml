name: Release

on:
  push:
    branches: [main]

permissions:
  contents: read

concurrency: release

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run test test:suites

  branch:
    needs: test
    permissions:
      contents: write
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm run setup
      - run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          npm run -s pnpm -- run release:branch --remote origin

  release:
    # Nothing is published until a maintainer names the registry: see docs/releasing.md.
    if: vars.RELEASE_REGISTRY != ''
    needs: branch
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
      pull-requests: write
      id-token: write # is traded for the right to publish, and signs the provenance
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm run setup
      - name: Open or update the version pull request
        id: changesets
        uses: changesets/action@v2
        with:
          version-script: npm run -s pnpm -- run release:version
      - name: Publish
        if: steps.changesets.outputs.has-changesets == 'false'
        env:
          REGISTRY: ${{ vars.RELEASE_REGISTRY }}
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          npm run -s pnpm -- run release --registry "$REGISTRY" --remote origin --provenance
