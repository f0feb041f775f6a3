PYTHON ?= python3
BIN := .venv/bin
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: setup demo test repro repro-cheap repro-paper

setup: .venv/installed

.venv/installed: pyproject.toml requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --requirement requirements.txt
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	touch $@

demo: setup
	$(BIN)/python stages/demo.py

test: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest

repro: setup
	$(BIN)/dvc repro

repro-cheap: setup
	$(BIN)/dvc repro $$($(BIN)/python stages/freshness.py cheap)

# An experiment, so that params.yaml and the metrics change together: see `dvc exp show`.
repro-paper: setup
	$(BIN)/dvc exp run -S budget=paper -S vectors=fasttext -S ewe=published
