name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  local:
    name: Every check, on local processes of Kubernetes ${{ matrix.kubernetes }}
    strategy:
      fail-fast: false
      matrix:
        # The oldest that is supported, and the newest.
        kubernetes: ['1.31', '1.34']
    env:
      WINDLASS_KUBERNETES: ${{ matrix.kubernetes }}
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          # The oldest that is supported, so that the move to Node 24 is tested too.
          node-version: 20
          cache: npm
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
      - run: npm run e2e:slow

  kind:
    name: End-to-end tests, on kind
    runs-on: ubuntu-24.04
    timeout-minutes: 70
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm run e2e:kind
        # Here too, because a job that runs out of time uploads no logs.
        timeout-minutes: 60
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: kind-logs
          path: .windlass/logs
          include-hidden-files: true
