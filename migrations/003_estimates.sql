-- Format 3: one table for every estimate, and the state of a study.
--
-- Tables are replaced rather than renamed, since SQLite refuses to rename anything in a file that
-- holds a view which it cannot resolve. A view that is made IF NOT EXISTS gives way to a user's own
-- table or view of that name, so neither the program nor another view may read it.

-- Results ----------------------------------------------------------------------------------------

-- Definitions ------------------------------------------------------------------------------------

-- Derived ----------------------------------------------------------------------------------------

-- Building blocks of the views -------------------------------------------------------------------

-- Views of any game ------------------------------------------------------------------------------

-- Views of one game ------------------------------------------------------------------------------
