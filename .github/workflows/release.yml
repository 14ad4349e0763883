name: Release

on:
  push:
    branches: [main]

permissions:
  contents: read

concurrency: release

jobs:
  test:
    # Nothing is released until a maintainer names the registry: see docs/releasing.md.
    if: vars.RELEASE_REGISTRY != ''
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
      - run: .ci/run

  release:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
      pull-requests: write
      id-token: write # signs the provenance
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          registry-url: ${{ vars.RELEASE_REGISTRY }}
          scope: '@modyard'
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
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          npm run -s pnpm -- run release --registry "$REGISTRY" --remote origin --provenance
