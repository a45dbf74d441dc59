# Tests, linters and the benchmark. Each target installs the tools that it lacks.

PYTHON ?= /usr/bin/python3
export PYTHON
# Many tests wait for something, so there are more workers than cores.
PYTEST := $(PYTHON) -B -m pytest -c tests/pytest.ini -n $(shell echo $$(($(JOBS) * 2)))
NODE_BIN := tests/node_modules/.bin
FUZZ_SECONDS ?= 40
# How far clang-tidy follows the paths through one function. This is its own default.
ANALYZER_STEPS ?= 225000
FUZZ_LIMIT ?= -max_total_time=$(FUZZ_SECONDS)

SANITIZE := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
FLAGS_sanitized := $(SANITIZE) -DSHARE_OF_SEEDS
FLAGS_threads := -O1 -g1 -fsanitize=thread
FLAGS_fuzz := $(SANITIZE) -fsanitize=fuzzer-no-link
# Older sanitizers fail at random on kernels that spread addresses widely (vm.mmap_rnd_bits=32).
# A fixed address for the program is enough for ASan. TSan needs all addresses fixed.
LINK_FLAGS_sanitized := -no-pie
LINK_FLAGS_fuzz := -fsanitize=fuzzer -no-pie
FIXED_ADDRESSES = $(shell setarch -R true 2>/dev/null && echo setarch -R)
# Atomic counts would slow the searches several times over. A lost count there can come out negative.
FLAGS_coverage = --coverage $(if $(filter server/%,$<),-fprofile-update=atomic)
# It has the other bodies of lanes.h, and gcovr cannot merge two functions of one name.
build/coverage/objects/tests/unit/test_lanes.o: FLAGS_coverage =

HARNESS_FOLDER := server/cli/stress/languages/harnesses
C_FILES := $(sort $(SOURCES) $(wildcard tests/*/*.c))
CLANG_FORMATTED = $(shell find solvers server tests -name node_modules -prune -o \
	\( -name '*.[ch]' -o -name '*.hpp' -o -name '*.java' \) -print)
PYTHON_FILES := $(wildcard tests/*.py tests/*/*.py $(HARNESS_FOLDER)/*.py)
WEB_FILES := server/web $(HARNESS_FOLDER)/*.cjs 'tests/**/*.{js,ts}'
SCRIPTS := .ci/run tests/image/run $(filter-out %.mk,$(wildcard .make/*)) $(wildcard $(HARNESS_FOLDER)/*.sh)
UNIT_TESTS := $(patsubst tests/unit/%.c,%,$(wildcard tests/unit/test_*.c))
# ONLY is a test program, or a part of a test's name.
CHOSEN_TESTS = $(or $(filter $(ONLY),$(UNIT_TESTS)),$(basename $(notdir \
	$(shell grep -l '^TEST.*$(ONLY)' tests/unit/test_*.c))),$(error No test is named $(ONLY)))
TEST_SUPPORT := $(call objects,$(wildcard tests/reference/*.c)) $(CORE)

PROGRAM_TESTS := tests/http tests/commands tests/docs tests/stress
SLOW_BROWSER_TESTS := tests/browser/layout.test.js tests/browser/firefox.test.js

IN_PARALLEL = $(MAKE) -s -j$(JOBS)

.PHONY: quick test test-stress test-ops test-browser test-image test-slow test-all coverage fuzz mutants bench \
	lint format unit-tests sanitized-unit-tests programs

quick: ## Run the unit tests without sanitizers; ONLY=test_mafia or ONLY=planted picks some
	@.make/need build test
	@$(IN_PARALLEL) $(addprefix run-,$(CHOSEN_TESTS))

test: ## Test the solvers, the service and the commands, also under ASan and UBSan
	@.make/need build test
	@echo 'Building, and running the unit tests: every seed plain, and a tenth under sanitizers'
	@$(IN_PARALLEL) unit-tests programs sanitized-unit-tests
	@echo 'Testing the service and the commands under sanitizers'
	@PROGRAM=build/sanitized/puzzled $(PYTEST) $(PROGRAM_TESTS) -m 'not slow and not more_stress'

test-stress: ## Test `puzzled stress` on C++, Java and JavaScript files, and on every planted mistake
	@.make/need build test languages
	@$(IN_PARALLEL) programs
	$(PYTEST) $(PROGRAM_TESTS) -m more_stress

test-ops: ## Test crowds, the memory cap, restarts and a short soak, and the load under TSan
	@.make/need build test load
	@$(IN_PARALLEL) programs build/threads/puzzled
	$(PYTEST) -n $(JOBS) tests/ops -m 'not slow'
	PROGRAM=build/threads/puzzled $(FIXED_ADDRESSES) $(PYTEST) \
		tests/http/test_load.py tests/http/test_neighbours.py tests/http/test_shutdown.py

test-browser: $(NODE_BIN) ## Test the playground's state, its pages in Chromium, and a TypeScript client
	@.make/need build test chromium
	@$(IN_PARALLEL) all
	node --test --test-concurrency=$(JOBS) $(filter-out $(SLOW_BROWSER_TESTS),$(wildcard tests/*/*.test.js))
	$(NODE_BIN)/openapi-typescript openapi.yaml -o build/client/schema.d.ts
	$(NODE_BIN)/tsc -p tests/client

test-image: ## Build the Docker images, and run the docs' lines with them; needs a Docker engine
	@tests/image/run

test-slow: $(NODE_BIN) build/tools/nginx build/tools/nginx-common build/tools/promtool ## Test a long soak, nginx, promtool, the pictures' geometry and Firefox
	@.make/need build test load chromium firefox
	@$(IN_PARALLEL) programs
	$(PYTEST) -n $(JOBS) $(PROGRAM_TESTS) tests/ops -m slow
	node --test --test-concurrency=$(JOBS) $(SLOW_BROWSER_TESTS)

test-all: ## Run every check: those of CI, then test-slow, a deeper lint, coverage and mutants
	.ci/run
	$(MAKE) test-slow
	$(MAKE) lint
	$(MAKE) coverage
	$(MAKE) mutants

coverage: ## Show the tests' line coverage; fails below 90% in server/ or 98% in solvers/
	@.make/need build test languages coverage
	@$(IN_PARALLEL) programs
	@mkdir -p build/coverage && find build/coverage -name '*.gcda' -delete
	@$(IN_PARALLEL) VARIANT=coverage all unit-tests
	PROGRAM=build/coverage/puzzled $(PYTEST) $(PROGRAM_TESTS) -m 'not slow'
	gcovr --filter server/ --fail-under-line 90 build/coverage
	gcovr --gcov-ignore-parse-errors --filter solvers/ --fail-under-line 98 build/coverage

fuzz: ## Fuzz each POST route for FUZZ_SECONDS
	@.make/need build fuzz
	@$(IN_PARALLEL) build/describe
	@$(IN_PARALLEL) VARIANT=fuzz CC=clang build/fuzz/fuzz
	@$(IN_PARALLEL) $$(build/describe | sed -n 's/^POST /fuzz-route/p')

mutants: ## Break each bound and pruning rule, and see a test fail; ARGS picks some
	@.make/need build test
	@$(PYTHON) -B tests/mutation/run.py $(ARGS)

bench: ## Measure speed and reach; ARGS=stress picks one part, and ARGS=--help tells more
	@.make/need build test languages load
	@$(IN_PARALLEL) programs build/bench-solvers build/bench-work build/bench-bare-server
	@PYTHONPATH=tests:tests/support $(PYTHON) -B tests/bench/run.py $(ARGS)

lint: $(NODE_BIN) ## Check format, warnings and types, and openapi.yaml
	@.make/need build test languages lint
	@$(IN_PARALLEL) --output-sync lint-python lint-web lint-harnesses $(addprefix lint-c/,$(C_FILES))
	@clang-format --dry-run --Werror $(CLANG_FORMATTED)
	shellcheck $(SCRIPTS)

lint-c/%:
	$(CC) -std=c11 -I. $(WARNINGS) $(SYSTEM_FLAGS) -Werror -fsyntax-only $*
	found=$$(clang-tidy --quiet $* -- -std=c11 -I. $(WARNINGS) $(SYSTEM_FLAGS) \
		-Xclang -analyzer-config -Xclang max-nodes=$(ANALYZER_STEPS) 2>&1) || \
		{ echo "$$found"; exit 1; }

lint-python:
	$(PYTHON) -m black --check --quiet --line-length 100 $(PYTHON_FILES)
	$(PYTHON) -m flake8 --max-line-length 100 --extend-ignore E203 $(PYTHON_FILES)
	$(PYTHON) -m mypy --strict --cache-dir build/mypy $(HARNESS_FOLDER)/*.py

lint-web:
	$(NODE_BIN)/prettier --check --log-level warn $(WEB_FILES)
	$(NODE_BIN)/eslint --config tests/eslint.config.js --max-warnings 0 server tests
	$(NODE_BIN)/tsc -p tests/tsconfig.web.json
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
		$(NODE_BIN)/redocly lint --config tests/redocly.yaml openapi.yaml

lint-harnesses:
	clang-tidy --quiet $(wildcard $(HARNESS_FOLDER)/*.c) -- -std=gnu11 -Wall -Wextra
	clang-tidy --quiet $(HARNESS_FOLDER)/*.hpp -- -x c++ -std=gnu++17 -Wall -Wextra
	javac -Xlint:all -Werror -d build/java $(HARNESS_FOLDER)/*.java
	$(NODE_BIN)/tsc -p tests/tsconfig.harness.json

format: $(NODE_BIN) ## Format all code
	@.make/need lint
	@clang-format -i $(CLANG_FORMATTED)
	$(PYTHON) -m black --quiet --line-length 100 $(PYTHON_FILES)
	$(NODE_BIN)/prettier --write --log-level warn $(WEB_FILES)

programs: build/puzzled build/describe build/contestant
unit-tests: $(addprefix run-,$(UNIT_TESTS))

sanitized-unit-tests:
	$(MAKE) VARIANT=sanitized all unit-tests

ifeq ($(VARIANT),)
.PHONY: build/threads/puzzled
build/threads/puzzled:
	$(MAKE) VARIANT=threads all
endif

run-test_%: $(OUT)/test_%
	ONLY='$(filter-out $(UNIT_TESTS),$(ONLY))' $< >$<.log 2>&1 || { cat $<.log; exit 1; }
	echo "$<: $$(grep -c '^\[ *OK \]' $<.log) passed"

$(OUT)/test_%: $(OUT)/objects/tests/unit/test_%.o $(TEST_SUPPORT)
	$(LINK) $(shell pkg-config --libs cmocka)

$(OUT)/describe: $(call objects,tests/tools/describe.c) $(CORE)
	$(LINK)

# It stands for a user's program and runs thousands of times, so no variant slows it down.
build/contestant: $(wildcard tests/contestants/*.[ch])
	@mkdir -p $(@D)
	$(CC) -O2 -I. $(filter %.c,$^) -o $@

$(OUT)/fuzz: $(call objects,tests/fuzz/fuzz.c) $(TEST_SUPPORT)
	$(LINK)

# A finding is saved under build/fuzz/. Once it is fixed, move it to tests/fuzz/seeds/.
fuzz-route/%:
	mkdir -p build/fuzz/corpus/$(subst /,-,$*)
	FUZZ_ROUTE=/$* build/fuzz/fuzz $(FUZZ_LIMIT) -max_len=4096 -timeout=10 -verbosity=0 \
		-print_funcs=0 -print_final_stats=1 -dict=tests/fuzz/words.dict -artifact_prefix=build/fuzz/ \
		build/fuzz/corpus/$(subst /,-,$*) tests/fuzz/seeds 2>build/fuzz/$(subst /,-,$*).log || \
		{ tail -n 60 build/fuzz/$(subst /,-,$*).log; exit 1; }
	echo "/$*: $$(sed -n 's/.*executed_units: *//p' build/fuzz/$(subst /,-,$*).log) inputs passed"

build/bench-solvers: $(call objects,tests/bench/solvers.c) $(TEST_SUPPORT)
	$(LINK)

build/bench-work: $(call objects,tests/bench/work.c) $(CORE)
	$(LINK)

build/bench-bare-server: $(call objects,tests/bench/bare_server.c)
	$(LINK)

build/tools/nginx:
	@.make/unpack nginx $(@D) nginx nginx-core

build/tools/nginx-common:
	@.make/unpack --whole $(@D) nginx-common

build/tools/promtool:
	@.make/unpack promtool $(@D) promtool prometheus

$(NODE_BIN): tests/package-lock.json
	@.make/need node
	cd tests && npm ci --no-audit --no-fund
	@touch $@
