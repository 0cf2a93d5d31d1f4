VERSION := $(shell cat .python-version)
PYTHON ?= python$(VERSION)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: run test lint chromium benchmarks docs pins

run: .venv/.app
	$(BIN)/isogloss serve $(ARGS)

test: lint chromium
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy

benchmarks: .venv/.benchmarks chromium
	$(BIN)/python -m benchmarks

# Rewrites the generated tables of docs/ and data/README.md from the default atlas.
docs: .venv/.app
	$(BIN)/python docs/generate.py

pins:
	uv pip compile pyproject.toml --all-extras --universal --python-version $(VERSION) \
		--upgrade --no-header --no-annotate --quiet --output-file constraints.txt

# A Chromium on the PATH if there is one, else Debian's for root, else Playwright's own.
chromium: .venv/.dev
	@command -v chromium >/dev/null || command -v chromium-browser >/dev/null \
		|| { [ "$$(id -u)" = 0 ] && apt-get update -qq && apt-get install -y -qq chromium >/dev/null; } \
		|| $(BIN)/playwright install chromium

.venv/.python: .python-version
	$(PYTHON) -m venv --clear .venv
	@touch $@

.venv/.app: pyproject.toml constraints.txt .venv/.python
	@echo "Installing Isogloss into .venv. This takes a few minutes, once."
	$(INSTALL) .
	@touch $@

.venv/.dev .venv/.benchmarks: .venv/.%: pyproject.toml constraints.txt .venv/.python
	$(INSTALL) ".[$*]"
	@touch $@ .venv/.app
