# make freecell        installs Freecell Solver, and runs the study in examples/freecell
# make test-freecell   plays a few of its deals; needs the solver

FREECELL := examples/freecell

.PHONY: freecell test-freecell

$(FREECELL)/solve: $(FREECELL)/solve.c
	$(call say,CC,$<)$(CC) -std=c11 $(WARNINGS) $(CFLAGS) -o $@ $< -lfreecell-solver

freecell:
	@sh scripts/deps.sh build freecell
	@$(MAKE) --no-print-directory $(PROGRAM) $(FREECELL)/solve
	$(PROGRAM) run $(FREECELL)/freecell.yaml

test-freecell: $(PROGRAM) $(FREECELL)/solve
	PUZZLESTAT_BUILD=$(abspath $(BUILD)) PYTHONPATH=tests/e2e $(PYTEST) tests/freecell
