-- Format 3: one table for every estimate, and the state of a study.
--
-- It runs without foreign keys, and while the user's views and triggers are set aside. Every view
-- that the program or another view reads is named shown_*, because any other gives way to a user's
-- table or view of its name.

-- The file itself --------------------------------------------------------------------------------

-- Tells our tables from a user's. Every upgrade fills it again.
CREATE TABLE own_tables (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- What an upgrade could not carry over, with the SQL of the object.
CREATE TABLE upgrade_notes (format INTEGER NOT NULL, note TEXT NOT NULL, sql TEXT NOT NULL) STRICT;

-- Results ----------------------------------------------------------------------------------------

-- Definitions ------------------------------------------------------------------------------------

-- Derived ----------------------------------------------------------------------------------------

-- Building blocks of the views -------------------------------------------------------------------

-- Views of any game ------------------------------------------------------------------------------

-- Views of one game ------------------------------------------------------------------------------
