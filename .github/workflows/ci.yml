name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  pipeline:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with: {fetch-depth: 0}
      - uses: actions/setup-python@v5
        with: {python-version: "3.11", cache: pip}
      # The spaCy model's last resort, which is also the build whose hashes are pinned.
      - run: echo "$CONDA/condabin" >> "$GITHUB_PATH"
      - run: bash .ci/run
      - name: Metrics against the base branch
        if: ${{ !cancelled() && github.event_name == 'pull_request' }}
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: .venv/bin/dvc metrics diff --md "$BASE" | tee -a "$GITHUB_STEP_SUMMARY"

  base-install:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with: {fetch-depth: 0}
      - uses: actions/setup-python@v5
        with: {python-version: "3.12"}
      - run: python .ci/check_install.py
      - run: python -m pip install . hypothesis pyarrow pytest scikit-learn
      - run: python -m pytest tests/tables tests/labeling
