name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write

jobs:
  release:
    if: vars.NPM_REGISTRY != ''
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - run: .ci/run
      # Only now is the scope mapped, so that the checks cannot reach the real registry.
      - uses: actions/setup-node@v7
        with:
          registry-url: ${{ vars.NPM_REGISTRY }}
          scope: "@x"
      # Opens a pull request while changesets are pending, and publishes once there are none.
      # Its v2 needs Changesets 3, which does not run on Node 20.
      - uses: changesets/action@v1
        with:
          version: npm run changeset -- version
          publish: npm run release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
