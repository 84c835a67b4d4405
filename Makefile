# `make run [FEEDS="URL_OR_FILE ..."]` and `make test` each do their own set-up.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed

.PHONY: setup run test lint constraints

setup: $(INSTALLED)

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "spinscope needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --constraint constraints.txt uv

$(INSTALLED): pyproject.toml constraints.txt | $(BIN)/uv
	$(BIN)/uv pip install --python $(BIN)/python --constraint constraints.txt --editable '.[dev]'
	@touch $@

# Each source is quoted, because a feed's URL may hold & or ?.
run: setup
	$(BIN)/spinscope $(if $(FEEDS),run $(foreach source,$(value FEEDS),'$(subst ','\'',$(source))'),demo --once)

test: setup
	$(BIN)/pytest

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

# Pins what pyproject.toml asks for, keeping the present pins where they still fit.
constraints: | $(BIN)/uv
	$(BIN)/uv pip compile --quiet --python $(BIN)/python --extra dev --no-header --no-annotate \
		--output-file constraints.txt pyproject.toml
