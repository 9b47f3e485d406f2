# A new database is made from one script, which is the schema that the migrations end with. To run
# them in turn would take several times as long, as each ALTER TABLE reads the whole schema again.

MIGRATIONS := $(sort $(wildcard migrations/*.sql))

# The shell lacks our function `checksum`, but the migrations use it only on rows, and there are none.
$(BUILD)/new_database.sql: $(MIGRATIONS) mk/schema.mk
	@mkdir -p $(@D)
	$(call say,SQL)sed 's/\bchecksum(/coalesce(/g' $(MIGRATIONS) | \
	    sqlite3 -init /dev/null -bail :memory: '.read /dev/stdin' .dump >$@
	@sed -i '/^\(PRAGMA .*\|BEGIN TRANSACTION\|COMMIT\);$$/d' $@

$(BUILD)/new_database.o: $(BUILD)/new_database.sql scripts/embed.sh
	$(EMBED)

$(CORE): $(BUILD)/new_database.o
