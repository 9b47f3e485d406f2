# make             build/puzzlestat, the library and the classroom example
# make deps run    install the packages, then run config/default.yaml
# make deps test   install the packages, then run the tests
# V=1 shows the commands, and -j1 uses one core. Further targets are in mk/, one topic a file.

ifeq ($(MAKELEVEL),0)
MAKEFLAGS += -j$(shell nproc)
endif

ifneq ($(word 2,$(MAKECMDGOALS)),)
# Goals take turns, as nothing may overlap `deps`, `clean` or `bench`. Each has all the cores.
.NOTPARALLEL:
.PHONY: $(MAKECMDGOALS)
$(sort $(MAKECMDGOALS)):
	@$(MAKE) --no-print-directory $@ GOALS='$(MAKECMDGOALS)'
else

VERSION := 0.3.0
BUILD ?= build
CFLAGS ?= -O2 -g
PYTHON ?= /usr/bin/python3
-include local.mk

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 \
            -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wundef -Wno-overlength-strings
# Fused multiply-add would make results depend on the CPU.
LANGUAGE := -std=c11 -ffp-contract=off -pthread -D_GNU_SOURCE -Iinclude -Isrc \
            -DPUZZLESTAT_VERSION='"$(VERSION)"'
# A section for each function lets the public library leave out those that it never calls.
SECTIONS := -ffunction-sections -fdata-sections
LIBS := -lsqlite3 -lyaml -lcsv -lunistring -lgmp -lgsl -lgslcblas -lm $(LDLIBS)
# $(call say,WORD) before a command prints a short line in its place, and under -s nothing.
SILENT := $(findstring s,$(firstword -$(MAKEFLAGS)))
QUIET := $(if $(filter-out 0,$(V)),,@)
say = $(QUIET)$(if $(QUIET),$(if $(SILENT),,printf '  %-5s %s\n' $(1) $(or $(2),$@);))
COMPILE = $(call say,CC,$<)$(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(SECTIONS) -MMD -MP
LINK = $(call say,LINK)$(CC) -pthread $(CFLAGS) $(LDFLAGS)
EMBED = $(call say,EMBED,$<)sh scripts/embed.sh $< | $(CC) $(CFLAGS) -x c -c -o $@ -

tree = $(sort $(wildcard $(foreach depth,. * */* */*/*,$(addprefix $(1)/$(depth:.=)/,$(2)))))
SOURCES := $(subst //,/,$(call tree,src,*.c))
ASSETS := $(subst //,/,$(call tree,src,*.css *.html *.js *.sh *.yaml)) $(wildcard migrations/*.sql)
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(ASSETS:%=$(BUILD)/embedded/%.o)
MAIN := $(BUILD)/src/cli/main.o
PROGRAM := $(BUILD)/puzzlestat
# Everything but main(), for the program and the tests to link.
CORE := $(BUILD)/core.a

.PHONY: all run clean
.DELETE_ON_ERROR:
.SECONDARY:

all: $(PROGRAM)

run: all
	$(PROGRAM) run config/default.yaml

clean:
	rm -rf $(BUILD)

$(PROGRAM): $(MAIN) $(CORE)
	$(LINK) -o $@ $^ $(LIBS)

$(CORE): $(filter-out $(MAIN),$(OBJECTS))
	@rm -f $@
	$(call say,AR)$(AR) qcs $@ $^

$(BUILD)/%.o: %.c Makefile
	@mkdir -p $(@D)
	$(COMPILE) -c -o $@ $<

$(BUILD)/embedded/%.o: % scripts/embed.sh
	@mkdir -p $(@D)
	$(EMBED)

include $(sort $(wildcard mk/*.mk))
-include $(call tree,$(BUILD)/src,*.d) $(call tree,$(BUILD)/tests,*.d)
endif
