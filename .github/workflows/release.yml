name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -F "\"${GITHUB_REF_NAME#v}\"" game/version.py

      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"

      - run: pip install uv

      # The runner's own Python needs the runner's glibc. conda-forge's needs a much older one.
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-root-path: ${{ runner.temp }}/mamba
          environment-name: widow
          create-args: --override-channels --channel conda-forge python=3.11
          init-shell: none

      - name: Build and check, for glibc 2.31
        if: runner.os == 'Linux'
        run: uv run --python "$RUNNER_TEMP/mamba/envs/widow/bin/python" build_scripts/build.py --glibc 2.31

      - name: Build and check
        if: runner.os != 'Linux'
        run: uv run --python 3.11 build_scripts/build.py

      - uses: actions/upload-artifact@v7
        with:
          name: widow-${{ runner.os }}
          # The single file's archive and the folder's, with their checksums.
          path: |
            dist/*.tar.gz*
            dist/*.zip*
          if-no-files-found: error

      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: screenshots-${{ runner.os }}
          path: build/*/screenshots/

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: widow-*
          merge-multiple: true
          path: dist

      - name: Draft the release
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum --check ./*.sha256
          gh release create "$GITHUB_REF_NAME" ./* --draft --verify-tag --title "Widow ${GITHUB_REF_NAME#v}" \
            --notes "These builds are unsigned. docs/building.md says how to open them."
