name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  archives:
    needs: ci
    runs-on: ubuntu-24.04
    # A binary needs a C library as new as its builder's, and Debian 12 is what small boards run.
    container: rust:1.95-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - name: Check that the tag is the crate's version
        run: grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: Install the tools for ARM64
        run: |
          apt-get update
          apt-get install -y gcc-aarch64-linux-gnu qemu-user
          rustup target add aarch64-unknown-linux-gnu
      - run: scripts/release
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: dist
          if-no-files-found: error

  publish:
    needs: archives
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v6
      - uses: docker/setup-buildx-action@v4
      - name: Publish the image
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker buildx build --platform linux/amd64,linux/arm64 --push \
            --tag "$image:${GITHUB_REF_NAME#v}" --tag "$image:latest" .
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: dist
      - name: Publish the archives
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/*
