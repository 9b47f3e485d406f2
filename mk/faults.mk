# make test-faults   over 10,000 cases: up to FAULT_CASES for each kind of fault and command
# make test-race     the threaded paths under ThreadSanitizer
# tests/faults/faults.h says how to make one fault strike by hand.

FAULT_CASES ?= 250
FAULT_SEED ?= 1
RACE_BUILD ?= build/race
FAULTY := $(BUILD)/tests/faults/puzzlestat
FAULT_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/faults/*.c))
FAULT_WRAPS := sqlite3_open_v2 sqlite3_libversion_number pthread_create fstatfs \
               write fsync openat mkdirat unlinkat linkat renameat renameat2 _exit

.PHONY: test-faults test-race

test-programs: $(FAULTY)

$(FAULTY): $(MAIN) $(FAULT_OBJECTS) $(CORE)
	$(LINK) $(FAULT_WRAPS:%=-Wl,--wrap=%) -o $@ $^ $(LIBS)

test-faults: $(PROGRAM) $(FAULTY)
	PUZZLESTAT_BUILD=$(abspath $(BUILD)) FAULT_CASES=$(FAULT_CASES) FAULT_SEED=$(FAULT_SEED) \
	    $(PYTEST) tests/e2e/test_faults.py $(PYTEST_FLAGS)

# A race ends the program with an exit code that no test expects.
test-race:
	$(MAKE) BUILD=$(RACE_BUILD) CFLAGS='-O1 -g -fsanitize=thread' $(RACE_BUILD)/puzzlestat
	PUZZLESTAT_BUILD=$(abspath $(RACE_BUILD)) TSAN_OPTIONS='halt_on_error=1 exitcode=66' \
	    $(PYTEST) tests/e2e/test_threads.py tests/e2e/test_sweeps.py tests/e2e/test_program.py \
	    $(PYTEST_FLAGS)
