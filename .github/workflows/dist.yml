name: Dist

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  dist:
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          # The folder needs a C library at least as new as its builder's.
          - { system: linux, runner: ubuntu-22.04 }
          - { system: windows, runner: windows-latest }
          - { system: macos, runner: macos-latest }
    env:
      ARCHIVE: the-tree-${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
      # This is `make test-dist`, which Windows has no make for.
      - run: python -m tools.standalone.build --smoke
      # An artifact keeps neither links nor the right to run a program, so a tar file carries them.
      - if: matrix.system != 'windows'
        run: tar -czf "$ARCHIVE.tar.gz" -C dist the-tree
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.ARCHIVE }}
          path: ${{ matrix.system == 'windows' && 'dist' || '*.tar.gz' }}
          if-no-files-found: error
