PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
INSTALLED := .venv/installed
NPM_INSTALLED := node_modules/.package-lock.json

.PHONY: serve build addresses test lint bench engines

serve: $(INSTALLED)
	$(BIN)/seg12 serve --port $(PORT)

build: $(INSTALLED)
	$(BIN)/seg12 build site

addresses: build
	$(BIN)/python -m site_plugins.pages.published site

test: $(INSTALLED)-dev $(NPM_INSTALLED)
	$(BIN)/pytest -n auto --dist loadfile

lint: $(INSTALLED)-dev $(NPM_INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/node node_modules/eslint/bin/eslint.js .

bench: $(INSTALLED)-dev $(INSTALLED)-bench $(INSTALLED)-engines
	$(if $(shell command -v xvfb-run),xvfb-run --auto-servernum) $(BIN)/python -m tests.benchmarks $(ONLY)

engines: $(INSTALLED)-dev $(INSTALLED)-engines
	xvfb-run --auto-servernum $(BIN)/pytest -v tests/engines/journeys.py -k "$(ONLY)"

$(BIN)/pip:
	$(PYTHON) -m venv .venv

$(INSTALLED): pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

$(INSTALLED)-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[$*]"
	touch $@

$(NPM_INSTALLED): package-lock.json | $(INSTALLED)-dev
	$(BIN)/npm ci --ignore-scripts --no-audit --no-fund
