PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check

.PHONY: build test test-all lint

build: .venv/installed
	$(BIN)/tabletop build

test: .venv/installed-dev
	$(BIN)/pytest -n auto --dist loadfile -m "not slow"

test-all: .venv/installed-dev
	$(BIN)/pytest -n auto --dist loadfile

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(INSTALL) --editable ".[web]"
	$(INSTALL) --only-binary numba,llvmlite --editable ".[lab]" \
		|| echo "The bots are left out, as numba would not install here. All else works."
	touch $@

.venv/installed-dev: pyproject.toml
	$(PYTHON) -m venv .venv
	$(INSTALL) --editable ".[lab,cluster,web,dev]"
	touch .venv/installed $@
