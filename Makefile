PYTHON ?= python3
PY := .venv/bin/python
PIP := $(PY) -m pip install --quiet --disable-pip-version-check --no-deps
NODE := .venv/node/node_modules/.bin
PIN := $(PY) -m uv pip compile pyproject.toml --quiet --universal --python-version 3.15 \
	--no-annotate --custom-compile-command "make pins"

include _config/browser-versions.mk

# Sphinx crashes on a locale that is named but not installed.
export LC_ALL := C
export PYTHONUTF8 := 1
# The author's own IPython and matplotlib settings are neither read nor written.
SETTINGS := .venv/settings
export IPYTHONDIR = $(CURDIR)/$(SETTINGS)/ipython
export MPLCONFIGDIR = $(CURDIR)/$(SETTINGS)/matplotlib

BUILD := $(PY) _config/build.py
READY := .venv/book.stamp .venv/runtime/python .venv/runtime/editor
PORT := 8000
export BASE_URL :=
ifneq ($(filter-out http://% https://%,$(BASE_URL)),)
$(error BASE_URL must start with https:// or http://, and is $(BASE_URL))
endif

.NOTPARALLEL: # `make -j clean html` must clean first
.PHONY: html pdf serve originale test lint behaviour bench pins clean help

html: $(READY) ## Run the doctests and the cells, write the book to _build/html
	@$(BUILD) html book

pdf: $(READY) .venv/test.stamp ## The same, with three PDFs and the offline zip
	@$(PY) _config/chromium.py
	@$(BUILD) html book pdf

serve: $(READY) ## Preview at http://127.0.0.1:8000, rebuilt at every save; PORT=… changes the port
	@exec $(PY) _config/serve.py $(PORT)

originale: override BASE_URL :=
originale: export PYTHONDONTWRITEBYTECODE := 1
originale: SETTINGS := _build/originale-work
originale: .venv/book.stamp ## With TESTO=chapter.txt, the source chapter's own text, in _build/originale
	@test -n "$$TESTO" || { echo "Name your copy: make originale TESTO=chapter.txt"; exit 1; }
	@rm -rf _build/originale-work/pages
	@$(PY) _config/originale.py "$$TESTO" _config/originale.toml _build/originale-work/pages
	@$(BUILD) originale _build/originale-work/pages originale

test: lint behaviour ## Both of the next two

lint: .venv/test.stamp .venv/node.stamp $(READY) ## Check the code's style and types
	$(PY) -m ruff check --no-cache
	$(PY) -m ruff format --check
	$(PY) -m mypy
	$(PY) -m mypy --python-version 3.13 src
	$(NODE)/biome ci --error-on-warnings
	$(NODE)/tsc --project _config

behaviour: .venv/test.stamp html ## Build, and run every test
	node --test --test-reporter dot tests/scripts/*.test.js
	$(PY) _config/chromium.py
	@PYTHONPATH=_config $(PY) tests/engines.py $(ENGINES)
	@$(PY) tests/colab.py $(ENGINES)
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(PY) -m pytest --quiet -rxfE --numprocesses auto --dist loadgroup

bench: .venv/test.stamp html ## Time models, build, pages and labs; PEER=folder adds a Sphinx project
	@$(PY) _config/chromium.py
	@$(PY) tests/bench/models.py
	@PYTHONPATH=tests $(PY) tests/bench/tables.py
	@PYTHONPATH=tests $(PY) tests/bench/build.py $(if $(PEER),"$(PEER)")
	@PYTHONPATH=_config:tests $(PY) tests/bench/pages.py _build/html $(if $(PEER),_build/peer)
	@PYTHONPATH=_config:tests $(PY) tests/bench/controls.py _build/html
	@PYTHONPATH=_config:tests $(PY) tests/bench/python.py _build/html
	@PYTHONPATH=_config:tests $(PY) tests/bench/your_data.py _build/html

# rfc3987-syntax is optional for JupyterLab; installed, it would add half a second to every build.
pins: .venv/test.stamp ## Pin the dependencies of pyproject.toml (UPGRADE=1 moves them forward)
	$(PIN) $(if $(UPGRADE),--upgrade) --group book -o _config/requirements.txt
	$(PIN) $(if $(UPGRADE),--upgrade) --group test -c _config/requirements.txt \
		--no-emit-package rfc3987-syntax -o _config/requirements-test.txt

clean: ## Delete the built book and the cache; keep .venv
	@$(PYTHON) -B _config/turns.py rm -rf _build

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / {printf "make %-10s %s\n", $$1, $$2}' Makefile

.venv/book.stamp: _config/requirements.txt
	@$(PYTHON) -B _config/environment.py $< $@

# Python for the browser, and the cells' editor.
# The redirection makes GNU Make before 4.3 use a shell, where alone `command` exists.
ifeq ($(shell command -v npm 2>/dev/null),)
.venv/runtime/python:
	@echo "npm was not found: the Prova tu cells will show their output, but not run in the page"
.venv/runtime/editor: ;
else
RUNTIME := _config/runtime.py _config/browser-versions.mk .venv/book.stamp
.venv/runtime/python: $(RUNTIME)
	@$(PY) -B $< $@ $(PYODIDE) $(NUMPY_FOR_PYODIDE)
.venv/runtime/editor: $(RUNTIME) _config/web/editor/editor.js
	@$(PY) -B $< $@ $(EDITOR)
endif

.venv/test.stamp: _config/requirements-test.txt .venv/book.stamp
	@echo "Installing the test tools into .venv"
	@$(PIP) -r $<
	@touch $@

.venv/node.stamp: _config/browser-versions.mk .venv/book.stamp
	@echo "Installing the checks for JavaScript into .venv"
	@npm install --loglevel error --no-audit --no-fund --prefix .venv/node $(SCRIPT_CHECKS)
	@touch $@
