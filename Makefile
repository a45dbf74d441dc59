# `make help` lists the targets. Those for tests and linters are in .make/checks.mk.

PREFIX ?= /usr/local
CFLAGS ?= -O2 -g
JOBS := $(shell nproc 2>/dev/null || echo 1)
MAKEFLAGS += --no-print-directory

# Each variant of the build has its own objects. Only the plain one is shipped. CI sets WERROR.
VARIANT :=
OUT := build$(if $(VARIANT),/$(VARIANT))
FLAGS_ := -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2 -fstack-protector-strong -fstack-clash-protection \
	-fPIE $(WERROR)
LINK_FLAGS_ := -pie -Wl,-z,relro,-z,now,-z,noexecstack

WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wundef -Wvla \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wswitch-enum
LIBRARIES := libmicrohttpd jansson
# The solvers are compiled without SYSTEM_FLAGS, which keeps them to standard C.
SYSTEM_FLAGS = -D_GNU_SOURCE -pthread $(shell pkg-config --cflags $(LIBRARIES))
COMPILE = $(CC) -std=c11 -I. $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(FLAGS_$(VARIANT)) -MMD -MP \
	$(if $(filter solvers/%,$<),,$(SYSTEM_FLAGS)) -c $< -o $@
LINK = $(CC) $(CFLAGS) $(FLAGS_$(VARIANT)) $(LINK_FLAGS_$(VARIANT)) $(LDFLAGS) $^ -o $@ -pthread \
	$(shell pkg-config --libs $(LIBRARIES))

SOURCES := $(wildcard solvers/*.c solvers/*/*.c solvers/*/*/*.c server/*.c server/*/*.c server/*/*/*.c \
	server/*/*/*/*.c)
ASSETS := openapi.yaml $(sort $(filter-out %.json,$(wildcard server/web/*.* server/web/*/*.*)))
HARNESSES := $(sort $(wildcard server/cli/stress/languages/harnesses/*.*))
objects = $(patsubst %.c,$(OUT)/objects/%.o,$(1))
CORE := $(call objects,$(filter-out server/main.c,$(SOURCES))) $(OUT)/objects/assets.o

.PHONY: all run install clean help check-tools
.DELETE_ON_ERROR:
.SECONDARY:

all: $(OUT)/puzzled ## Build build/puzzled, optimised and hardened; installs nothing

run: ## Install what is missing, build, and serve; flags go in ARGS="--port 9000"
	@.make/need build
	@$(MAKE) -s -j$(JOBS) all
	build/puzzled $(ARGS)

install: all ## Copy the program to $(DESTDIR)$(PREFIX)/bin
	install -D -m 755 $(OUT)/puzzled "$(DESTDIR)$(PREFIX)/bin/puzzled"

clean: ## Remove all that was built
	rm -rf build

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1:\2/p' Makefile .make/checks.mk | \
		awk -F: '{ printf "  make %-13s %s\n", $$1, substr($$0, length($$1) + 2) }'

check-tools:
	@.make/need --check build

$(OUT)/puzzled: $(call objects,server/main.c) $(CORE)
	$(LINK)

$(OUT)/objects/%.o: %.c Makefile | check-tools
	@mkdir -p $(@D)
	$(COMPILE)

$(OUT)/objects/assets.o: $(OUT)/assets.c | check-tools
	@mkdir -p $(@D)
	$(COMPILE)

# The folders count too, so that removing a file takes it out of the program.
$(OUT)/assets.c: .make/embed $(ASSETS) $(HARNESSES) \
		$(sort $(dir $(filter server/%,$(ASSETS)) $(HARNESSES)))
	@mkdir -p $(@D)
	{ .make/embed ASSETS $(ASSETS) && .make/embed HARNESSES $(HARNESSES); } > $@

include .make/checks.mk
-include $(wildcard $(addprefix $(OUT)/objects/,*.d */*.d */*/*.d */*/*/*.d */*/*/*/*.d))
