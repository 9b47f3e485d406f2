# make example: remakes reports/example from config/default.yaml, with a scratch database.

EXAMPLE_WORK = $(BUILD)/example
EXAMPLE_CHART = digits.revised.chance.svg

.PHONY: example

# Only the pages and the README's chart are kept, so the links to the other files are taken out.
example: $(PROGRAM)
	rm -rf $(EXAMPLE_WORK)
	mkdir -p $(EXAMPLE_WORK)
	$(PROGRAM) run config/default.yaml --quiet --db $(EXAMPLE_WORK)/results.db \
	    --reports $(EXAMPLE_WORK)
	rm -rf reports/example
	mkdir -p reports/example
	cd $(EXAMPLE_WORK)/default && cp *.html $(EXAMPLE_CHART) "$(CURDIR)/reports/example/"
	sed -E -i -e 's# ?<a href="[^"]*\.(csv|svg)">(CSV|SVG)</a>##g' \
	    -e 's#<a href="[^"]*\.(csv|svg)">([^<]*)</a>#\2#g' reports/example/*.html
