# `make run [FEEDS="URL_OR_FILE ..."]` and `make test` each do their own set-up.
PYTHON ?= python3
VENV ?= .venv
# Tests spend much of their time waiting for servers, so more workers than cores pay.
WORKERS ?= 4
BIN := $(VENV)/bin
INSTALL := $(BIN)/uv pip install --python $(BIN)/python --constraint constraints.txt
CHECK_PYTHON := import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15) and \
	"spinscope needs Python 3.11 to 3.14; name one, as in: make run PYTHON=python3.13")

# Without cached bytecode, every process that a test starts compiles its libraries again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: install setup run test quick lint constraints

install: $(VENV)/.plain
setup: $(VENV)/.development

$(BIN)/uv:
	@$(PYTHON) -c '$(CHECK_PYTHON)'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --constraint constraints.txt uv

$(VENV)/.plain: pyproject.toml constraints.txt | $(BIN)/uv
	$(INSTALL) --compile-bytecode --editable .
	$(BIN)/python -m compileall -q services shared migrations
	@touch $@

# Not compiled ahead: little of torch and transformers is ever imported.
$(VENV)/.development: $(VENV)/.plain
	$(INSTALL) --editable '.[train,dev]'
	@touch $@

# Each source is quoted, because a feed's URL may hold & or ?.
run: install
	$(BIN)/spinscope $(if $(FEEDS),run $(foreach source,$(value FEEDS),'$(subst ','\'',$(source))'),demo --once)

test: setup
	$(BIN)/pytest -n $(WORKERS)

quick: setup
	$(BIN)/pytest -n auto -m 'not slow'

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports
	$(BIN)/mypy

# Pins what pyproject.toml asks for, keeping the present pins where they still fit.
# They are chosen for the oldest Python, since some packages drop its early patch releases.
constraints: | $(BIN)/uv
	$(BIN)/uv pip compile --quiet --python $(BIN)/python --python-version 3.11.0 --all-extras \
		--no-header --no-annotate --output-file constraints.txt pyproject.toml
