# make test-sqlite: the tests of the database on the oldest SQLite that we support, and on the
# newest that conda-forge has. Needs micromamba. The program is not rebuilt: it loads that library.

SQLITE_oldest := sqlite=3.37.0
SQLITE_newest := libsqlite
SQLITE_TESTS := $(patsubst %,tests/e2e/test_%.py, \
                  cron database file formats merge unknown_games user_objects users verify)

.PHONY: test-sqlite

test-sqlite:
	@$(MAKE) --no-print-directory test-sqlite-oldest test-sqlite-newest

# Only SQLite goes on the library path, and not the other libraries that come with it.
$(BUILD)/sqlite-%/libsqlite3.so.0:
	@command -v micromamba >/dev/null || { echo "make test-sqlite needs micromamba" >&2; exit 1; }
	rm -rf $(@D)
	micromamba create -q -y -p $(abspath $(@D))/conda --override-channels -c conda-forge $(SQLITE_$*)
	ln -s conda/lib/libsqlite3.so.0 $@

test-sqlite-%: $(BUILD)/sqlite-%/libsqlite3.so.0 test-programs
	@export LD_LIBRARY_PATH=$(abspath $(<D)) LD_BIND_NOW=1 PUZZLESTAT_BUILD=$(abspath $(BUILD)) && \
	    ldd $(PROGRAM) | grep -F $(abspath $<) && \
	    $(PYTHON) -c 'import sqlite3; print("SQLite", sqlite3.sqlite_version)' && \
	    $(PYTEST) $(SQLITE_TESTS) $(PYTEST_FLAGS)
