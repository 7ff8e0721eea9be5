PYTHON ?= $(shell command -v python3.11 || command -v python3)
BIN := .venv/bin
PEER := .venv/peer/bin/check-jsonschema
AJV := .venv/ajv/node_modules/.bin/ajv
LOWEST := .venv/lowest
BUILD_REQUIRES := import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["build-system"]["requires"], sep="\n")
BENCHMARKS := compiler_speed editor_speed kernel_speed run_speed story_speed long_game frame_speed island_speed gate campaign tall_inn worker_speed mods_speed

.PHONY: run test test-lowest test-pages soak lint bundle install generate bench dist test-dist

# Windows has no make, so these are defined in tools/tasks.py.
run test lint bundle install:
	@$(PYTHON) -m tools.tasks $@

# The pins hold for the build too, whose hook compiles the bundles. The test tools are the newest that fit them.
test-lowest:
	$(PYTHON) -m venv --clear $(LOWEST)
	$(LOWEST)/bin/pip install --quiet --disable-pip-version-check uv
	$(LOWEST)/bin/python -c '$(BUILD_REQUIRES)' > $(LOWEST)/build.in
	$(LOWEST)/bin/uv pip compile --quiet --python $(LOWEST) --resolution lowest-direct --extra cluster \
		pyproject.toml $(LOWEST)/build.in --output-file $(LOWEST)/pins.txt
	$(LOWEST)/bin/uv pip install --quiet --python $(LOWEST) --compile-bytecode --reinstall-package the-tree \
		--constraints $(LOWEST)/pins.txt --build-constraints $(LOWEST)/pins.txt --editable '.[test]'
	$(LOWEST)/bin/pytest $(or $(TESTS),--numprocesses auto --dist loadfile)

# Playwright is large and only these tests need it. It drives a Chromium that is already installed.
test-pages: bundle
	$(BIN)/python -c 'import playwright' 2>/dev/null || $(BIN)/pip install --quiet --disable-pip-version-check --editable '.[pages]'
	$(BIN)/pytest tests/pages

soak: bundle
	$(BIN)/pytest --numprocesses auto tests/long

generate: install
	$(BIN)/python -m tools.generate

dist:
	$(PYTHON) -m tools.standalone.build

test-dist:
	$(PYTHON) -m tools.standalone.build --smoke

# One at a time, since each needs the machine to itself, and on past a miss, so that every figure is printed.
bench:
	$(MAKE) --jobs=1 --keep-going $(BENCHMARKS:%=bench-%)

bench-compiler_speed: bundle $(PEER) $(if $(shell command -v npm),$(AJV))
	$(BIN)/python -m tests.benchmarks.compiler_speed --peer $(PEER) --ajv $(AJV)

bench-editor_speed: bundle $(PEER)
	$(BIN)/python -m tests.benchmarks.editor_speed --peer $(PEER)

bench-gate: install
	$(BIN)/pytest --quiet --capture=no tests/runtime/crowd/test_arbiter.py -k two_way_gate

bench-%: bundle
	$(BIN)/python -m tests.benchmarks.$*

# In an environment of its own, so that it runs just as it installs.
$(PEER):
	$(PYTHON) -m venv .venv/peer
	.venv/peer/bin/pip install --quiet --disable-pip-version-check check-jsonschema==0.40.0

$(AJV):
	npm install --silent --no-audit --no-fund --ignore-scripts --prefix .venv/ajv ajv-cli@5.0.0
