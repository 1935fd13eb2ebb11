# A push to main goes to GitHub Pages. A release gets the one file, the wheels and the source.
name: Publish

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install .
      - run: hedgerow site public
      - run: hedgerow site hedgerow.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: public
      - uses: actions/upload-artifact@v4
        with:
          name: release-page
          path: hedgerow.html

  pages:
    # By default, only the main branch may deploy, and a release runs on its tag.
    if: github.event_name != 'release'
    needs: site
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  source:
    if: github.event_name == 'release'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install build
      # This also makes the wheel that needs no compiler, for the platforms that have no other.
      - run: python -m build
        env:
          HEDGEROW_BUILD: pure
      - uses: actions/upload-artifact@v4
        with:
          name: release-source
          path: dist

  wheels:
    needs: source
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          name: release-source
          path: dist
      - run: python -m pip install "cibuildwheel>=3,<4"
      # From the sdist, which holds the fetched files, so that every wheel has the same.
      - run: python -m cibuildwheel --output-dir wheels dist/*.tar.gz
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.os }}
          path: wheels

  attach:
    # A wheel that fails on one system must not keep the one file and the rest from the release.
    if: ${{ !cancelled() && needs.site.result == 'success' && needs.source.result == 'success' }}
    needs: [site, source, wheels]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
          path: files
      - run: gh release upload "$TAG" files/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
