# make fuzz         each parser under libFuzzer, ASan and UBSan, for FUZZ_SECONDS; needs clang
# make fuzz-quick   a short seeded run of each, from the seed inputs alone
# make fuzz-config  one parser; likewise each tests/fuzz/fuzz_NAME.c
# What a long run has learnt stays in build/fuzz/corpus, and a failing input in build/fuzz.

FUZZ_SECONDS ?= 600
FUZZ_CC ?= clang
FUZZ_BUILD ?= build/fuzz
FUZZ_TARGETS := $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))
FUZZ_CFLAGS := -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all
fuzzer = $(FUZZ_BUILD)/tests/fuzz/fuzz_$(1) -max_len=4096 -timeout=10 -print_final_stats=1 \
         -artifact_prefix=$(FUZZ_BUILD)/$(1)- $(addprefix -dict=,$(wildcard tests/fuzz/$(1).dict))

.PHONY: fuzz fuzz-quick fuzzers $(FUZZ_TARGETS:%=fuzz-%) $(FUZZ_TARGETS:%=fuzz-quick-%)

fuzz: $(FUZZ_TARGETS:%=fuzz-%)
fuzz-quick: $(FUZZ_TARGETS:%=fuzz-quick-%)

fuzzers:
	$(MAKE) BUILD=$(FUZZ_BUILD) CC=$(FUZZ_CC) CFLAGS='$(FUZZ_CFLAGS)' \
	    $(FUZZ_TARGETS:%=$(FUZZ_BUILD)/tests/fuzz/fuzz_%)

$(FUZZ_TARGETS:%=$(BUILD)/tests/fuzz/fuzz_%): %: %.o $(CORE)
	$(LINK) -fsanitize=fuzzer -o $@ $^ $(LIBS)

$(FUZZ_TARGETS:%=fuzz-%): fuzz-%: fuzzers
	@mkdir -p $(FUZZ_BUILD)/corpus/$*
	$(call fuzzer,$*) -max_total_time=$(FUZZ_SECONDS) $(FUZZ_BUILD)/corpus/$* tests/fuzz/seeds/$*

$(FUZZ_TARGETS:%=fuzz-quick-%): fuzz-quick-%: fuzzers
	@rm -rf $(FUZZ_BUILD)/quick/$* && mkdir -p $(FUZZ_BUILD)/quick/$*
	$(call fuzzer,$*) -seed=1 -runs=20000 -verbosity=0 $(FUZZ_BUILD)/quick/$* tests/fuzz/seeds/$*
