PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: serve build test lint bench

serve: $(INSTALLED)
	$(BIN)/seg12 serve

build: $(INSTALLED)
	$(BIN)/seg12 build site

test: $(INSTALLED)-dev
	$(BIN)/pytest -n auto --dist loadfile

lint: $(INSTALLED)-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	PATH="$(CURDIR)/$(BIN):$$PATH" npm ci --ignore-scripts --no-audit --no-fund
	$(BIN)/node node_modules/eslint/bin/eslint.js .

bench: $(INSTALLED)-dev $(INSTALLED)-bench
	$(BIN)/python -m tests.benchmarks

$(BIN)/python:
	$(PYTHON) -m venv .venv

$(INSTALLED): pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

$(INSTALLED)-%: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable ".[$*]"
	touch $@
