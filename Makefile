# Needs only Python 3.11 or later. With npm too, the site hosts its own Pyodide and the JavaScript is checked.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
GAMES := $(notdir $(patsubst %/rules.md,%,$(wildcard games/*/rules.md)))

.PHONY: site serve test lint full evidence browser

site: .venv/.installed
	@$(BIN)/rulewright build
	@echo "In this checkout that is: make serve"

serve: .venv/.installed
	$(BIN)/rulewright serve

test: .venv/.installed-dev browser node_modules/.installed
	$(BIN)/pytest -n auto --dist loadscope

lint: .venv/.installed-dev node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	npm run --silent lint

# The long runs, of which `make test` takes a seeded sample.
full: .venv/.installed-dev
	RULEWRIGHT_FULL=1 $(BIN)/pytest -n auto -m full

# Run after changing a game, or how the searches work. `make evidence-GAME` does one.
evidence: $(GAMES:%=evidence-%)

SAVE := --jobs 2 --save
# These two branch too widely for a longer search to get any deeper.
evidence-animated evidence-magic-kingdom: LIMITS := --states 20000 --games 400
evidence-beanstalk: MORE := verify beanstalk --scope toy
evidence-four-in-a-row: MORE := verify four-in-a-row --scope small
evidence-pig: MORE := verify pig --scope short

# Goose can really get stuck, so `verify` may exit with 1.
evidence-%: .venv/.installed
	$(BIN)/rulewright tests $* $(SAVE)
	$(BIN)/rulewright audit $* --games 1200 --within 5 $(SAVE) >/dev/null
	$(BIN)/rulewright verify $* $(LIMITS) $(SAVE) || test $$? = 1
	$(if $(MORE),$(BIN)/rulewright $(MORE) $(SAVE))
	$(if $(filter goose orchard pig,$*),$(BIN)/rulewright odds $* --save)
	$(if $(filter animated beanstalk magic-kingdom,$*),$(BIN)/rulewright tests $* --mutate $(SAVE))

# If this fails, the browser tests say that they were skipped.
browser: .venv/.installed-dev
	@command -v chromium >/dev/null || command -v chromium-browser >/dev/null || command -v google-chrome >/dev/null \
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

node_modules/.installed: package.json
	@if command -v npm >/dev/null; then npm install --silent --no-audit --no-fund && touch $@; fi
