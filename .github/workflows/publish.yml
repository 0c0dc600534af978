# Tests every change. Then main goes to GitHub Pages, and a tag such as v0.2.0 becomes a release.
name: Test and publish
on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
permissions:
  contents: read
concurrency: ${{ github.ref }}
jobs:
  test:
    runs-on: ubuntu-latest
    # Debian 12, as root: the tools install the browser themselves.
    container:
      image: node:20-bookworm
      options: --shm-size=2g
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run
      - run: bash .ci/package build/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site
      - uses: actions/upload-artifact@v7
        with:
          name: downloads
          path: build/site/knn?playground*
          if-no-files-found: error

  pages:
    needs: test
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v5

  release:
    needs: test
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: downloads
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes knn?playground*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
