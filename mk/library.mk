# The public library: the ps_ functions and what they call, with every other name hidden so that
# it cannot clash with one of the user's.

LIBRARY := $(BUILD)/libpuzzlestat.a
LIBRARY_LIBS := -lgsl -lgslcblas -lm -pthread
NM ?= nm
OBJCOPY ?= objcopy

all: $(LIBRARY)

$(LIBRARY): $(CORE)
	$(call say,AR)$(CC) -r -nostdlib -Wl,--gc-sections -o $(BUILD)/puzzlestat.o \
	    $$($(NM) -g --defined-only $< | sed -n 's/.* \(ps_.*\)/-u \1/p') $<
	$(QUIET)$(OBJCOPY) --wildcard --keep-global-symbol='ps_*' $(BUILD)/puzzlestat.o
	@rm -f $@
	$(QUIET)$(AR) qcs $@ $(BUILD)/puzzlestat.o

# The classroom example is built on the library alone.
all: $(BUILD)/classroom

$(BUILD)/classroom: $(BUILD)/examples/classroom.o $(LIBRARY)
	$(LINK) -o $@ $^ $(LIBRARY_LIBS)

-include $(BUILD)/examples/classroom.d
