PYTHON ?= python3
PY := .venv/bin/python
PIP := $(PY) -m pip install --quiet --disable-pip-version-check --no-deps
PIN := $(PY) -m uv pip compile pyproject.toml --quiet --universal --python-version 3.11 \
	--fork-strategy fewest --no-annotate --custom-compile-command "make pins"

include _config/browser-versions.mk

# Sphinx crashes on a locale that is named but not installed.
export LC_ALL := C
export PYTHONUTF8 := 1

.PHONY: html test bench pins clean help

html: .venv/book.stamp .venv/pyodide ## Run the doctests and the cells, write the book to _build/html
	@rm -rf _build/stage
	@$(PY) -m sphinx --quiet --fail-on-warning --conf-dir . \
		--doctree-dir _build/stage/doctrees book _build/stage/html
	@if [ -d _build/html ]; then mv _build/html _build/stage/previous; fi
	@mv _build/stage/html _build/html
	@rm -rf _build/stage
	@echo "The book is ready: _build/html/index.html"

test: .venv/test.stamp html ## Lint, check types, run every test
	$(PY) -m ruff check
	$(PY) -m ruff format --check
	$(PY) -m mypy
	$(PY) tests/chromium.py
	$(PY) -m pytest --quiet --numprocesses auto

bench: .venv/test.stamp html ## Time the models and the pages; PEER=folder adds another site's pages
	$(PY) tests/bench/models.py
	$(PY) tests/chromium.py
	PYTHONPATH=tests $(PY) tests/bench/pages.py _build/html $(if $(PEER),"$(PEER)")

pins: .venv/test.stamp ## Pin the dependencies of pyproject.toml (UPGRADE=1 moves them forward)
	$(PIN) $(if $(UPGRADE),--upgrade) --group book -o _config/requirements.txt
	$(PIN) $(if $(UPGRADE),--upgrade) --group test -c _config/requirements.txt \
		-o _config/requirements-test.txt

clean: ## Delete the built book and the cell cache; keep .venv
	rm -rf _build

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / {printf "make %-6s %s\n", $$1, $$2}' Makefile

.venv/book.stamp: _config/requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit("Python 3.11 or later is needed: make PYTHON=python3.11" \
		if sys.version_info < (3, 11) else 0)'
	@echo "Installing the pinned packages into .venv (once, about a minute)"
	@$(PYTHON) -m venv --clear .venv
	@$(PIP) -r $<
	@$(PIP) --no-build-isolation --editable .
	@touch $@

# Python for the browser. The folder appears only when it is whole.
.venv/pyodide: _config/browser-versions.mk .venv/book.stamp
ifeq ($(shell command -v npm),)
	@echo "npm was not found: the Prova tu cells will show their output, but not run in the page"
else
	@echo "Downloading Python for the browser into .venv (once)"
	@rm -rf $@ $@.part && mkdir $@.part
	@cd $@.part && tar -xzmf "$$(npm pack --loglevel error $(PYODIDE))" --strip-components 1
	@$(PY) -m pip download --quiet --disable-pip-version-check --no-deps --only-binary :all: \
		--dest $@.part $(NUMPY_FOR_PYODIDE)
	@mv $@.part $@
endif

.venv/test.stamp: _config/requirements-test.txt .venv/book.stamp
	@echo "Installing the test tools into .venv"
	@$(PIP) -r $<
	@touch $@
