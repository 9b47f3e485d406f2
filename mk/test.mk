# make test: the cmocka unit tests, then the end-to-end tests on the real binary.

UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/test_*.c))
# On all cores, where pytest-xdist is installed.
PYTEST = $(PYTHON) -m pytest -q -rfEs -p no:cacheprovider \
         $(shell $(PYTHON) -c 'import xdist' 2>/dev/null && echo --numprocesses=$$(nproc))

.PHONY: test test-unit test-e2e test-programs

# In turn, so that their output does not mix.
test:
	@$(MAKE) --no-print-directory test-unit test-e2e

$(UNIT_TESTS): %: %.o $(CORE)
	$(LINK) -o $@ $^ -lcmocka $(LIBS)

test-unit: $(UNIT_TESTS)
	@failed=0; for test in $^; do echo "$$test"; $$test || failed=1; done; exit $$failed

# Other makefiles add to test-programs what the end-to-end tests run.
test-programs: all

test-e2e: test-programs
	PUZZLESTAT_BUILD=$(abspath $(BUILD)) $(PYTEST) tests/e2e $(PYTEST_FLAGS)

# The whole program, but with a registry that holds a game from the tests.
test-programs: $(BUILD)/tests/puzzlestat-collatz
$(BUILD)/tests/puzzlestat-collatz: $(BUILD)/tests/third_game/collatz.o $(MAIN) $(CORE)
	$(LINK) -o $@ $^ $(LIBS)
