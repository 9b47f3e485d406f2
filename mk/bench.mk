# make bench: puzzlestat against the plain programs in bench/, as ratios taken in one run.
# ONLY="b4 census" picks groups of rows.

PLAIN_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(wildcard bench/*_plain.c))

.PHONY: bench

$(PLAIN_PROGRAMS): $(BUILD)/%: %.c
	@mkdir -p $(@D)
	$(call say,CC,$<)$(CC) $(LANGUAGE) $(WARNINGS) $(CFLAGS) -o $@ $<

$(BUILD)/bench/vector_path: %: %.o $(CORE)
	$(LINK) -o $@ $^ $(LIBS)

test-programs: $(PLAIN_PROGRAMS) $(BUILD)/bench/vector_path

bench: $(PROGRAM) $(PLAIN_PROGRAMS) $(BUILD)/bench/vector_path
	$(PYTHON) bench/bench.py $(BUILD) $(ONLY)
