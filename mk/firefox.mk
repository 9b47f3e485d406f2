# make test-firefox: the tests of the game's page and of the report's layout, in Firefox.
# Debian has no geckodriver, so this takes conda-forge's, and needs micromamba.

GECKODRIVER := $(BUILD)/geckodriver/bin/geckodriver

.PHONY: test-firefox

$(GECKODRIVER):
	@command -v micromamba >/dev/null || { echo "make test-firefox needs micromamba" >&2; exit 1; }
	micromamba create -q -y -p $(abspath $(BUILD)/geckodriver) --override-channels -c conda-forge \
	    geckodriver

test-firefox: $(PROGRAM) $(GECKODRIVER)
	PATH="$(abspath $(dir $(GECKODRIVER))):$$PATH" PUZZLESTAT_BROWSER=firefox \
	    PUZZLESTAT_BUILD=$(abspath $(BUILD)) $(PYTEST) tests/e2e/test_b4_page*.py \
	    tests/e2e/test_report_browser.py -k 'not shipped_config' $(PYTEST_FLAGS)
