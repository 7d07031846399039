PYTHON ?= python3
BIN := .venv/bin

.PHONY: setup demo test check picture diagrams soak bench accuracy reader

setup: .venv/installed

.venv/installed: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "HoldFor needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.txt -e .
	@touch $@

.venv/installed-dev: requirements-dev.txt .venv/installed
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements-dev.txt
	@touch $@

demo: .venv/installed
	@$(BIN)/holdfor demo

test: .venv/installed-dev
	$(BIN)/pytest --quiet --numprocesses 2

check: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	DJANGO_SETTINGS_MODULE=rehearsal.settings $(BIN)/holdfor makemigrations --check --dry-run

soak: .venv/installed
	$(BIN)/python -m rehearsal.soak $(if $(PATIENTS),--patients $(PATIENTS)) $(if $(SEED),--seed $(SEED))

bench: .venv/installed
	@$(BIN)/python -m benchmarks $(ROW)

accuracy: .venv/installed
	@$(BIN)/python -m tests.accuracy

# PyTorch is large and only training needs it, so it has an environment of its own.
reader:
	$(PYTHON) -m venv .venv-reader
	.venv-reader/bin/pip install --quiet --disable-pip-version-check -r training/requirements.txt
	.venv-reader/bin/python -m training

picture: .venv/installed-dev
	$(BIN)/pytest --quiet tests/browser/picture.py

diagrams: .venv/installed-dev
	$(BIN)/pytest --quiet tests/docs/diagrams.py
