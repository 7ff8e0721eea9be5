PYTHON ?= $(shell command -v python3.11 || command -v python3)
BIN := .venv/bin
INSTALLED := .venv/.installed
PEER := .venv/peer/bin/check-jsonschema

.PHONY: run test soak lint bundle generate bench

run: bundle
	$(BIN)/thetree

test: lint bundle
	$(BIN)/python -m tools.validate
	$(BIN)/packc test packs --each
	$(BIN)/packc test packs/harvest_fair packs/hard_times
	$(BIN)/pytest --numprocesses auto --dist loadfile

soak: bundle
	$(BIN)/pytest --numprocesses auto tests/long

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bundle: $(INSTALLED)
	$(BIN)/packc build packs/rootlands -o runtime/thetree/builtin.bundle
	$(BIN)/packc build bench/crowded_inn -o runtime/thetree/bench.bundle

generate: $(INSTALLED)
	$(BIN)/python -m tools.generate

bench: bundle $(PEER)
	$(BIN)/python -m tests.benchmarks.compiler_speed --peer $(PEER)
	$(BIN)/python -m tests.benchmarks.editor_speed --peer $(PEER)
	$(BIN)/python -m tests.benchmarks.kernel_speed
	$(BIN)/python -m tests.benchmarks.campaign
	$(BIN)/python -m tests.benchmarks.story_speed
	$(BIN)/python -m tests.benchmarks.frame_speed
	$(BIN)/python -m tests.benchmarks.island_speed
	$(BIN)/python -m tests.benchmarks.worker_speed

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@

# In an environment of its own, so that it runs just as it installs.
$(PEER):
	$(PYTHON) -m venv .venv/peer
	.venv/peer/bin/pip install --quiet --disable-pip-version-check check-jsonschema==0.40.0
