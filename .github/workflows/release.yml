# Makes a GitHub release from a tag such as v0.1.0. It publishes to no registry.
name: Release
on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  portable:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 25 }
      - uses: actions/setup-node@v5
        with: { node-version: 22 }
      - run: scripts/test
      - run: scripts/package
      - name: Check that the tag is the version
        run: test -f "dist/cukecheck-${GITHUB_REF_NAME#v}.tar.gz"
      - uses: actions/upload-artifact@v5
        with:
          name: portable
          path: |
            dist/*.tar.gz
            dist/*.vsix
            !dist/*linux*

  platform:
    needs: portable
    strategy:
      matrix:
        include:
          - { platform: linux-x64, runner: ubuntu-24.04 }
          - { platform: linux-arm64, runner: ubuntu-24.04-arm }
          - { platform: macos-x64, runner: macos-15-intel }
          - { platform: macos-arm64, runner: macos-15 }
          - { platform: windows-x64, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 25 }
      - uses: actions/setup-node@v5
        with: { node-version: 22 }
      - uses: actions/setup-python@v6
        with: { python-version: "3.12" }
      - uses: actions/download-artifact@v5
        with: { name: portable, path: portable }
      - run: distribution/package-platform portable/*.tar.gz dist
      - run: node --test distribution/src/test/js/installed.test.js
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.platform }}
          path: |
            dist/*${{ matrix.platform }}*
            dist/*.whl

  release:
    needs: platform
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 25 }
      - uses: actions/download-artifact@v5
        with: { path: dist, merge-multiple: true }
      - run: distribution/package-npm-command dist "${GITHUB_REF_NAME#v}"
      - name: Make the Maven repository, with every platform's runtime
        run: |
          name=cukecheck-${GITHUB_REF_NAME#v}
          runtimes=("windows-x64=$RUNNER_TEMP/windows-x64/$name")
          unzip -q "dist/$name-windows-x64.zip" -d "$RUNNER_TEMP/windows-x64"
          for platform in {linux,macos}-{x64,arm64}; do
            tar -xzf "dist/$name-$platform.tar.gz" --one-top-level="$RUNNER_TEMP/$platform"
            runtimes+=("$platform=$RUNNER_TEMP/$platform/$name")
          done
          scripts/package-maven dist "${runtimes[@]}"
          (cd dist && zip -q -0 --move --recurse-paths "$name-maven.zip" maven)
      - name: Release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          distribution/write-checksums dist
          git rev-parse HEAD >dist/COMMIT
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md." dist/*
