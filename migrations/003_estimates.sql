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

-- Rises when a census is finished, or a finished replicate changes. A further sample leaves it be.
ALTER TABLE sources ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;

-- Definitions ------------------------------------------------------------------------------------

-- How fast each experiment's runs have been, for forecasts and to share time fairly.
CREATE TABLE paces (
    config  INTEGER NOT NULL REFERENCES configs ON DELETE CASCADE,
    name    TEXT NOT NULL,
    stream  TEXT NOT NULL,
    seconds REAL NOT NULL,
    work    REAL NOT NULL,     -- done in that time, in the seconds expected of a typical core
    run     INTEGER NOT NULL,  -- the last to play any of it
    draws   INTEGER NOT NULL,  -- that this run added
    PRIMARY KEY (config, name, stream)
) STRICT, WITHOUT ROWID;

-- The most draws that a sample with `until` has used. No edit of its goal takes them out of use.
CREATE TABLE kept_draws (
    config    INTEGER NOT NULL REFERENCES configs ON DELETE CASCADE,
    name      TEXT NOT NULL,
    stream    TEXT NOT NULL,
    goal      TEXT NOT NULL,     -- with the bins, to know the sample under another name
    draws     INTEGER NOT NULL,
    odd_look  INTEGER NOT NULL,  -- the max_draws that version 0.2 stretched a batch to reach, or 0
    tolerance REAL NOT NULL CHECK (tolerance BETWEEN 0 AND 1),  -- that its intervals are aimed at,
    relative  REAL NOT NULL CHECK (relative = 0 OR relative BETWEEN 0.0000009 AND 1),  -- or this
    is_even   INTEGER NOT NULL,  -- they are not aimed, as under version 0.2 with `relative`
    PRIMARY KEY (stream, config, name)
) STRICT, WITHOUT ROWID;

-- The first line of a fingerprint ended in ' until TOLERANCE RELATIVE MAX_DRAWS at look N of 0110'.
INSERT INTO kept_draws
WITH past_until AS (
    SELECT id, substr(fingerprint, instr(fingerprint, ' until ') + 7) AS tail FROM definitions
    WHERE instr(fingerprint, ' until ') BETWEEN length(stream) AND instr(fingerprint, char(10))),
past_tolerance AS (
    SELECT id, substr(tail, 1, instr(tail, ' ') - 1) AS tolerance,
           substr(tail, instr(tail, ' ') + 1) AS tail FROM past_until),
goals AS (
    SELECT id, tolerance, substr(tail, 1, instr(tail, ' ') - 1) AS relative,
           CAST(substr(tail, instr(tail, ' ') + 1) AS INTEGER) AS max_draws,
           CAST(substr(tail, instr(tail, ' at look ') + 9) AS INTEGER) AS looks,
           substr(tail, instr(tail, ' of ')) AS bins FROM past_tolerance),
looks AS (
    SELECT definition, row_number() OVER rising AS look, sum(size) OVER rising AS draws
    FROM (SELECT DISTINCT definition, size FROM definition_sources JOIN sources ON id = source
          WHERE size > 0)
    WINDOW rising AS (PARTITION BY definition ORDER BY size))
SELECT config, name, stream, ' until ' || tolerance || ' ' || relative || bins, draws,
       iif(draws = max_draws, draws, 0), CAST(tolerance AS REAL), CAST(relative AS REAL),
       relative <> '0'
FROM goals JOIN definitions USING (id) JOIN looks ON (definition, look) = (id, goals.looks);

-- What each report showed of a sample with `until`. A row never changes.
CREATE TABLE milestones (
    id       INTEGER PRIMARY KEY,
    config   INTEGER NOT NULL REFERENCES configs ON DELETE CASCADE,
    name     TEXT NOT NULL,
    stream   TEXT NOT NULL,
    date     TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),
    goal_key INTEGER NOT NULL,  -- a hash of the goal, the bins and the confidence
    goal     TEXT NOT NULL,     -- those in words
    draws    INTEGER NOT NULL,
    reach    TEXT NOT NULL
) STRICT;
CREATE INDEX milestones_by_stream ON milestones (config, stream);

-- Derived ----------------------------------------------------------------------------------------

-- The last analysis of each experiment. A stamp is a hash of all that went into something derived.
-- Those of older formats get the stamp 0, so their rows stay in the views until they are made anew.
CREATE TABLE derived_analyses (
    definition    INTEGER PRIMARY KEY REFERENCES definitions ON DELETE CASCADE,
    stamp         INTEGER NOT NULL DEFAULT 0,
    replicates    INTEGER NOT NULL DEFAULT 0,  -- of each size; 0 if only the census was binned
    verdict       INTEGER NOT NULL DEFAULT 0,  -- an enum verdict_kind; the rest are its details
    needed        INTEGER,
    misfit_size   INTEGER,
    misfit_scheme TEXT,
    symptom       TEXT,
    p_value       REAL
) STRICT;
INSERT INTO derived_analyses (definition) SELECT id FROM definitions WHERE NOT stale;
ALTER TABLE definitions DROP COLUMN stale;
ALTER TABLE definitions DROP COLUMN checks;
ALTER TABLE derived_answers DROP COLUMN symptom;
ALTER TABLE derived_sums RENAME COLUMN basis TO stamp;

-- The views never show what was derived from results that have since been replaced.
CREATE TRIGGER derived_analyses_follow_results AFTER UPDATE OF revision ON sources BEGIN
    DELETE FROM derived_analyses
    WHERE definition IN (SELECT definition FROM definition_sources WHERE source = new.id);
END;
CREATE TRIGGER derived_rows_follow_analyses AFTER DELETE ON derived_analyses BEGIN
    DELETE FROM derived_schemes WHERE definition = old.definition;
    DELETE FROM derived_sums WHERE definition = old.definition;
    DELETE FROM compared_shares WHERE definition = old.definition;
END;

-- A report has two stamps: of what it says, and of every byte of it.
ALTER TABLE written_reports RENAME COLUMN results TO figures;
ALTER TABLE written_reports RENAME COLUMN wording TO whole;
ALTER TABLE written_reports DROP COLUMN files;
ALTER TABLE written_reports ADD COLUMN folder TEXT NOT NULL DEFAULT '';

-- Building blocks of the views -------------------------------------------------------------------

-- Views of any game ------------------------------------------------------------------------------

-- Views of one game ------------------------------------------------------------------------------
