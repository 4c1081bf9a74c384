PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint setup bench

run: setup
	$(BIN)/skillscan-tui examples/skills

test: setup
	$(BIN)/pytest -n auto

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	cd .ci/skillscan_tui && ../../$(BIN)/mypy --config-file ../../pyproject.toml .
	$(BIN)/lint-imports

setup: .venv/installed

.venv/installed: pyproject.toml pins.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: name one with PYTHON=...")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint pins.txt --editable '.[dev]'
	touch $@

# It times a plain install, as users have. An editable one is slower to start.
bench: .venv/cisco/installed .venv/skillfrisk/installed
	@test -d "$(SKILLS)" || { echo "Name a folder of skills: make bench SKILLS=FOLDER"; exit 2; }
	$(PYTHON) -m venv .venv/plain
	rm -rf build
	.venv/plain/bin/pip install --quiet --disable-pip-version-check --constraint pins.txt .
	.venv/plain/bin/python benchmarks/speed.py "$(SKILLS)" \
		--cisco .venv/cisco/bin/skill-scanner --skillfrisk .venv/skillfrisk/bin/skillfrisk

# Each other scanner has an environment of its own. pip compiles its bytecode.
.venv/cisco/installed: PACKAGE := cisco-ai-skill-scanner
.venv/skillfrisk/installed: PACKAGE := skillfrisk
.venv/cisco/installed .venv/skillfrisk/installed:
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/pip install --quiet --disable-pip-version-check $(PACKAGE)
	touch $@
