# Needs only Python 3.11 or later. With npm too, the site hosts its own Pyodide and the JavaScript is checked.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
GAMES := $(notdir $(patsubst %/rules.md,%,$(wildcard games/*/rules.md)))

.PHONY: site serve api test test-newest lint full bench evidence browser

# In a checkout, the site of the shipped games has the manual too, in build/site/manual.
site: .venv/.installed
	@$(BIN)/rulewright build
	@echo "In this checkout that is: make serve"

serve: .venv/.installed
	$(BIN)/rulewright serve

# Writes docs/api.md. Run it after changing a public name or its docstring.
api: .venv/.installed
	$(BIN)/python scripts/manual/api_reference.py

# In the order of collection, the slow browser and packaging tests do not end up last on one core.
test: .venv/.installed-dev browser node_modules/.installed
	$(BIN)/pytest -n auto --dist loadscope --no-loadscope-reorder

# The core also runs in the browser, whose Python is newer than the oldest that we support.
NEWEST := build/newest-python
CORE_TESTS := $(addprefix tests/model/,authoring purity runtime source)
test-newest: $(NEWEST)/.installed
	$(NEWEST)/bin/python -m pytest -n auto -p no:cacheprovider $(CORE_TESTS)

lint: .venv/.installed-dev node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	npm run --silent lint

# The long runs, of which `make test` takes a seeded sample, and the slow tests that it leaves out.
LOCAL_READER := build/local-reader
full: .venv/.installed-dev $(LOCAL_READER)/.installed
	RULEWRIGHT_FULL=1 $(BIN)/pytest -n auto -m "full or slow"

# Our engines beside SPIN, Storm and OpenSpiel, where those are installed. `make bench ROWS=four-4x4` runs one row.
bench: .venv/.installed
	@$(BIN)/python -m benchmarks.peers $(ROWS)

# Run after changing a game, or raising an engine's version. It skips what is fresh. `make evidence-GAME` does one.
evidence: $(GAMES:%=evidence-%)

evidence-%: .venv/.installed
	@$(BIN)/python scripts/remake_evidence.py $*

# If this fails, the browser tests say that they were skipped.
browser: .venv/.installed-dev
	@command -v chromium-headless-shell >/dev/null || command -v chromium >/dev/null \
	  || command -v chromium-browser >/dev/null || command -v google-chrome >/dev/null \
	  || $(BIN)/playwright install chromium || echo "WARNING: Chromium could not be installed."

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: try PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable .
	@touch $@

.venv/.installed-dev: .venv/.installed
	$(PIP) --editable '.[dev]'
	@touch $@

# Without constraints.txt, since a pinned version may have no wheel for so new a Python.
$(NEWEST)/.installed: pyproject.toml
	@command -v micromamba >/dev/null \
	  || { echo "The newest Python comes from conda-forge. Install micromamba, and put it on PATH."; exit 1; }
	micromamba create --quiet --yes --prefix $(abspath $(NEWEST)) --override-channels --channel conda-forge python pip
	$(NEWEST)/bin/python -m pip install --quiet --disable-pip-version-check --no-compile --only-binary :all: \
	  --editable . hypothesis pytest-xdist
	@touch $@

# A real chat-completions server and a small model, for one test of `lint --reader`. The converter has its own Python.
$(LOCAL_READER)/.installed: scripts/make_small_model.py
	@command -v micromamba >/dev/null \
	  || { echo "llama.cpp comes from conda-forge. Install micromamba, and put it on PATH."; exit 1; }
	micromamba create --quiet --yes --prefix $(abspath $(LOCAL_READER))/server --override-channels --channel conda-forge \
	  'llama.cpp=*=cpu*'
	$(PYTHON) -m venv $(LOCAL_READER)/converter
	$(LOCAL_READER)/converter/bin/python -m pip install --quiet --disable-pip-version-check --no-compile \
	  gguf huggingface_hub ml_dtypes safetensors
	$(LOCAL_READER)/converter/bin/python scripts/make_small_model.py $(LOCAL_READER)/model.gguf
	@touch $@

node_modules/.installed: package.json
	@if command -v npm >/dev/null; then npm install --silent --no-audit --no-fund && touch $@; fi
