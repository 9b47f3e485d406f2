# make test-arm: the unit tests and the default study on ARM, under qemu-user. The study must give
# the same results as on this machine.

ARM := $(abspath $(BUILD))/arm
# A plain ARMv8.0 core, so that nothing rests on a later instruction.
EMULATOR = qemu-aarch64 -cpu cortex-a72 -L $(SYSROOT)
SYSROOT ?= $(ARM)/sysroot
# Long simulations, which would take most of the time there.
TOO_SLOW := coverage marking stats_betting stats_fit stats_looks until
EMULATED := $(filter-out $(TOO_SLOW:%=tests/unit/test_%.c),$(wildcard tests/unit/test_*.c))

.PHONY: test-arm test-emulated

$(SYSROOT)/unpacked: scripts/deps.sh scripts/arm_sysroot.sh
	rm -rf $(@D)
	sh scripts/arm_sysroot.sh $(@D) $(filter lib%-dev,$(shell sh scripts/deps.sh --list build test))
	touch $@

test-arm: $(PROGRAM) $(SYSROOT)/unpacked
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/arm SYSROOT=$(SYSROOT) AR=aarch64-linux-gnu-ar \
	    CC='aarch64-linux-gnu-gcc --sysroot=$(SYSROOT)' test-emulated
	PUZZLESTAT_BUILD=$(abspath $(BUILD)) PUZZLESTAT_ARM='$(EMULATOR) $(ARM)/puzzlestat' \
	    PYTHONPATH=tests/e2e $(PYTHON) -m pytest -q -p no:cacheprovider tests/arm $(PYTEST_FLAGS)

# The tests run side by side, so each keeps its output in a file, which is shown if it fails.
$(BUILD)/%.passed: $(BUILD)/%
	$(call say,TEST,$<)$(EMULATOR) $< >$@ 2>&1 || { cat $@; exit 1; }

test-emulated: $(PROGRAM) $(EMULATED:%.c=$(BUILD)/%.passed)
