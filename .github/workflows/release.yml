name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions:
  contents: read

jobs:
  package:
    runs-on: ubuntu-latest
    container:
      image: debian:12 # The packages run on this release's C library and on newer ones.
      options: --privileged # scripts/test-packages mounts /proc in a new root directory.
    timeout-minutes: 120
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends bzip2 ca-certificates curl git
      - uses: actions/checkout@v7
      - run: scripts/release-notes "$GITHUB_REF_NAME" >release-notes.md
      - uses: mamba-org/setup-micromamba@v3
      - run: scripts/install-toolchain "$RUNNER_TEMP/toolchain" >>"$GITHUB_PATH"
      - run: scripts/package
      - run: scripts/test-packages
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: |
            build-packages/plumbline*
            release-notes.md
          if-no-files-found: error

  publish:
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      - run: cd build-packages && sha256sum plumbline* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" build-packages/* --verify-tag --notes-file release-notes.md
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
