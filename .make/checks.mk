# Tests, linters and the benchmark. Each target installs the tools that it lacks.

PYTHON ?= /usr/bin/python3
export PYTHON
PYTEST := $(PYTHON) -B -m pytest -c tests/pytest.ini
NODE_BIN := tests/node_modules/.bin
FUZZ_SECONDS ?= 40
FUZZ_LIMIT ?= -max_total_time=$(FUZZ_SECONDS)

SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
# Atomic counts would slow the searches several times over. A lost count there can come out negative.
FLAGS_sanitized = $(SANITIZE) --coverage $(if $(filter server/%,$<),-fprofile-update=atomic)
FLAGS_threads := -fsanitize=thread
FLAGS_fuzz := $(SANITIZE) -fsanitize=fuzzer-no-link
LINK_FLAGS_fuzz := -fsanitize=fuzzer
FLAGS_strict := $(FLAGS_) -Werror
LINK_FLAGS_strict := $(LINK_FLAGS_)

C_FILES := $(sort $(wildcard solvers/*.[ch] solvers/*/*.[ch] solvers/*/*/*.[ch] server/*.[ch] server/*/*.[ch] \
	server/*/*/*.[ch] server/*/*/*/*.[ch] tests/*/*.[ch]))
LANGUAGES := server/cli/stress/languages
CLANG_FORMATTED := $(C_FILES) $(wildcard $(LANGUAGES)/*.hpp $(LANGUAGES)/*.java)
PYTHON_FILES := $(wildcard tests/*.py tests/*/*.py $(LANGUAGES)/*.py)
WEB_FILES := server/web $(LANGUAGES)/*.cjs 'tests/**/*.{js,ts}'
SCRIPTS := .ci/run $(filter-out %.mk,$(wildcard .make/*))
UNIT_TESTS := $(patsubst tests/unit/%.c,%,$(wildcard tests/unit/test_*.c))
# ONLY is a test program, or a part of a test's name.
CHOSEN_TESTS = $(or $(filter $(ONLY),$(UNIT_TESTS)),$(basename $(notdir \
	$(shell grep -l '^TEST.*$(ONLY)' tests/unit/test_*.c))),$(error No test is named $(ONLY)))
TEST_SUPPORT := $(call objects,$(wildcard tests/reference/*.c)) $(CORE)

# $(call build,VARIANT,TARGETS)
build = $(MAKE) -s -j$(JOBS) VARIANT=$(1) $(2)

.PHONY: quick test test-ops test-browser coverage fuzz mutants bench lint format unit-tests test-tools \
	run-unit-tests every-object

quick: ## Run the unit tests without sanitizers; ONLY=test_mafia or ONLY=planted picks some
	@.make/need build test
	@$(call build,strict,--output-sync $(addprefix run-,$(CHOSEN_TESTS)))

test: ## Test the solvers and the service under ASan and UBSan
	@.make/need build test languages
	@$(call build,sanitized,all unit-tests test-tools)
	@find build/sanitized -name '*.gcda' -delete
	@$(call build,sanitized,--output-sync run-unit-tests)
	PROGRAM=build/sanitized/puzzled $(PYTEST) tests/http

test-ops: build/tools/nginx build/tools/nginx-common build/tools/promtool ## Test crowds, the memory cap, a soak, nginx and TSan
	@.make/need build test load
	@$(call build,strict,all)
	@$(call build,threads,all)
	PROGRAM=build/strict/puzzled $(PYTEST) tests/ops
	PROGRAM=build/threads/puzzled $(PYTEST) tests/http/test_load.py tests/http/test_shutdown.py

test-browser: $(NODE_BIN) ## Test the playground in Chromium and Firefox, and a generated TypeScript client
	@.make/need build browser
	@$(call build,strict,all)
	PROGRAM=build/strict/puzzled node --test --test-concurrency=1 tests/browser/*.test.js
	$(NODE_BIN)/openapi-typescript openapi.yaml -o build/client/schema.d.ts
	$(NODE_BIN)/tsc -p tests/client

coverage: test ## Show the line coverage of `make test`; fails below 90% in server/ or 98% in solvers/
	@.make/need coverage
	gcovr --filter server/ --fail-under-line 90 build/sanitized
	gcovr --gcov-ignore-parse-errors --filter solvers/ --fail-under-line 98 build/sanitized

fuzz: ## Fuzz each POST route for FUZZ_SECONDS
	@.make/need build fuzz
	@$(call build,fuzz,CC=clang build/fuzz/fuzz)
	@$(call build,strict,build/strict/describe)
	@$(MAKE) -s -j$(JOBS) --output-sync $$(build/strict/describe | sed -n 's/^POST /fuzz-route/p')

mutants: ## Break each bound and pruning rule, and see a test fail; ARGS picks some
	@.make/need build test
	@$(PYTHON) -B tests/mutation/run.py $(ARGS)

bench: ## Print the table of docs/performance.md; ARGS=--long adds the rows that take minutes
	@.make/need build test languages load
	@$(call build,,all build/contestant build/bench-solvers build/bench-bare-server)
	@PYTHONPATH=tests $(PYTHON) -B tests/bench/run.py $(ARGS)

lint: $(NODE_BIN) ## Check format, warnings and types, and openapi.yaml
	@.make/need build test languages lint
	@clang-format --dry-run --Werror $(CLANG_FORMATTED)
	@$(call build,strict,every-object)
	@echo $(filter %.c,$(C_FILES)) | xargs -n 1 -P $(JOBS) sh -c \
		'clang-tidy --quiet "$$@" -- -std=c11 -I. $(WARNINGS) $(SYSTEM_FLAGS)' clang-tidy
	$(PYTHON) -m black --check --quiet --line-length 100 $(PYTHON_FILES)
	$(PYTHON) -m flake8 --max-line-length 100 --extend-ignore E203 $(PYTHON_FILES)
	$(PYTHON) -m mypy --strict --cache-dir build/mypy $(LANGUAGES)/*.py
	clang-tidy --quiet $(LANGUAGES)/*.hpp -- -x c++ -std=gnu++17 -Wall -Wextra
	javac -Xlint:all -Werror -d build/java $(LANGUAGES)/*.java
	shellcheck $(SCRIPTS)
	$(NODE_BIN)/prettier --check --log-level warn $(WEB_FILES)
	$(NODE_BIN)/eslint --config tests/eslint.config.js --max-warnings 0 server tests
	$(NODE_BIN)/tsc -p tests/tsconfig.web.json
	$(NODE_BIN)/tsc -p tests/tsconfig.harness.json
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
		$(NODE_BIN)/redocly lint --config tests/redocly.yaml openapi.yaml

format: $(NODE_BIN) ## Format all code
	@.make/need lint
	@clang-format -i $(CLANG_FORMATTED)
	$(PYTHON) -m black --quiet --line-length 100 $(PYTHON_FILES)
	$(NODE_BIN)/prettier --write --log-level warn $(WEB_FILES)

every-object: $(call objects,$(filter %.c,$(C_FILES)))
unit-tests: $(addprefix $(OUT)/,$(UNIT_TESTS) test_mafia_portable)
test-tools: $(OUT)/describe build/contestant
run-unit-tests: $(addprefix run-,$(UNIT_TESTS) test_mafia_portable)

run-test_%: $(OUT)/test_%
	ONLY='$(filter-out $(UNIT_TESTS),$(ONLY))' $< 2>&1

$(OUT)/test_%: $(OUT)/objects/tests/unit/test_%.o $(TEST_SUPPORT)
	$(LINK) $(shell pkg-config --libs cmocka)

# The mafia's search as it is built where there is no SSE2. Counting its lines would take minutes.
PORTABLE := tests/unit/test_mafia.c $(wildcard solvers/mafia/search/*.c)
$(OUT)/test_mafia_portable: $(OUT)/test_mafia
	$(CC) -std=c11 -I. $(CFLAGS) $(SANITIZE) -DPORTABLE_LANES $(SYSTEM_FLAGS) $(PORTABLE) \
		$(filter-out $(call objects,$(PORTABLE)),$(TEST_SUPPORT)) -o $@ -lgcov \
		$(shell pkg-config --libs cmocka $(LIBRARIES))

$(OUT)/describe: $(call objects,tests/tools/describe.c) $(CORE)
	$(LINK)

# It stands for a user's program and runs thousands of times, so no variant slows it down.
build/contestant: $(wildcard tests/contestants/*)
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
