-- Format 2: any measure of any game.
--
-- In tables, a `value` is -1 for none and -2 for unknown. Tables are replaced rather than renamed,
-- since SQLite refuses to rename anything in a file that holds a view which it cannot resolve. A new
-- view gives way to a user's own table or view of that name.

DROP VIEW answers;
DROP VIEW exact_bins;
DROP VIEW b4_freedoms;
DROP VIEW b4_solves;
DROP VIEW diffy_lengths;
DROP VIEW sample_lengths;
DROP VIEW exact_lengths;
DROP VIEW shown_totals;
DROP VIEW shown_sources;

-- Results ----------------------------------------------------------------------------------------

-- A source holds one measure. For any but length, `population` ends in " measure=NAME".
ALTER TABLE sources ADD COLUMN measure TEXT NOT NULL DEFAULT 'length';

-- The sum of a replicate's pieces, written with the last of them.
CREATE TABLE measure_totals (
    source    INTEGER NOT NULL,
    replicate INTEGER NOT NULL,
    value     INTEGER NOT NULL,
    facet     INTEGER NOT NULL,
    count     ANY NOT NULL,
    PRIMARY KEY (source, replicate, value, facet),
    FOREIGN KEY (source, replicate) REFERENCES replicates ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO measure_totals SELECT source, replicate, length, facet, count FROM totals;
DROP TABLE totals;

-- The few members that a report draws. replicates.specimens says how many a replicate has.
CREATE TABLE example_rows (
    source    INTEGER NOT NULL,
    replicate INTEGER NOT NULL,
    kind      TEXT NOT NULL,
    member    TEXT NOT NULL,
    value     INTEGER NOT NULL,
    number    INTEGER NOT NULL,
    note      TEXT NOT NULL,
    checksum  INTEGER NOT NULL,
    PRIMARY KEY (source, replicate, kind, member),
    FOREIGN KEY (source, replicate) REFERENCES replicates ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
-- A row whose checksum was wrong stays wrong.
INSERT INTO example_rows
SELECT source, replicate, kind, name, value, number, note,
       checksum(source, replicate, kind, name, value, number, note) + changed
FROM (SELECT x.*, iif(shelf = 0, score, -1) AS value,
             iif(game = 'diffy', 'longest', iif(shelf = 0, 'hardest', 'counter-example')) AS kind,
             x.checksum <> checksum(source, replicate, shelf, name, score, number, note) AS changed
      FROM specimens AS x JOIN sources ON sources.id = x.source);
DROP TABLE specimens;

-- A member is a text, up to four whole numbers, or a text with the one number that it is known by.
-- The foreign key is deferred, which spares bulk inserts a statement journal.
CREATE TABLE member_rows (
    source    INTEGER NOT NULL,
    replicate INTEGER NOT NULL,
    step      INTEGER NOT NULL,
    facet     INTEGER NOT NULL,
    value     INTEGER NOT NULL,
    member    TEXT,
    note      TEXT,  -- what backs the value up, such as a solution
    a         INTEGER,
    b         INTEGER,
    c         INTEGER,
    d         INTEGER,
    PRIMARY KEY (source, replicate, step),
    FOREIGN KEY (source, replicate) REFERENCES replicates
        ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;
INSERT INTO member_rows (source, replicate, step, facet, value, a, b, c, d)
SELECT source, replicate, step, facet, length, a, b, c, d FROM diffy_members;
DROP TABLE diffy_members;
INSERT INTO member_rows (source, replicate, step, facet, value, member, note, a)
SELECT source, replicate, step, facet, length, board, moves, deal FROM b4_members;
DROP TABLE b4_members;

-- Format 1 kept no unsolvable examples, but they can be had wherever it stored the members.
INSERT INTO example_rows
SELECT source, replicate, 'unsolvable', member, -1, number, '',
       checksum(source, replicate, 'unsolvable', member, -1, number, '')
FROM (SELECT *, row_number() OVER (PARTITION BY source, replicate ORDER BY number, member) AS place
      FROM (SELECT source, replicate, member, ifnull(min(a), 0) AS number FROM member_rows
            WHERE value = -1 AND member IS NOT NULL GROUP BY source, replicate, member))
WHERE place <= 8;
UPDATE replicates SET specimens = specimens + added.count
FROM (SELECT source, replicate, count(*) AS count FROM example_rows WHERE kind = 'unsolvable'
      GROUP BY source, replicate) AS added
WHERE (added.source, added.replicate) = (replicates.source, replicates.replicate);

CREATE INDEX member_rows_by_number ON member_rows (a) WHERE a IS NOT NULL AND b IS NULL;
CREATE INDEX member_rows_by_numbers ON member_rows (a, b, c, d) WHERE b IS NOT NULL;

-- A source's rows serve any population of the same kin whose cap is at least this one.
-- A report under a lower cap tells of it, so a source without rows has one too.
CREATE TABLE source_kin (
    source      INTEGER PRIMARY KEY REFERENCES sources ON DELETE CASCADE,
    kin         TEXT NOT NULL,
    highest_cap INTEGER NOT NULL
) STRICT;

-- Replicates that are known to be finished, so that a run need not look at their pieces.
CREATE TABLE finished_stretches (
    source          INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    first_replicate INTEGER NOT NULL,
    end_replicate   INTEGER NOT NULL,  -- the first that is not in it
    cap             INTEGER,           -- the least of their pieces'
    PRIMARY KEY (source, first_replicate)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER finished_stretches_lose_a_piece AFTER DELETE ON pieces BEGIN
    DELETE FROM finished_stretches WHERE source = old.source AND end_replicate > old.replicate;
END;

-- Definitions ------------------------------------------------------------------------------------

-- Empty for a config until it next runs.
CREATE TABLE definition_settings (
    definition INTEGER NOT NULL REFERENCES definitions ON DELETE CASCADE,
    key        TEXT NOT NULL,
    value      TEXT NOT NULL,
    PRIMARY KEY (definition, key)
) STRICT, WITHOUT ROWID;

-- The names that a user gave to listed members. `step` is the member's place in the list.
CREATE TABLE definition_labels (
    definition INTEGER NOT NULL REFERENCES definitions ON DELETE CASCADE,
    member     TEXT NOT NULL,
    step       INTEGER NOT NULL,
    label      TEXT NOT NULL,
    PRIMARY KEY (definition, member, step)
) STRICT, WITHOUT ROWID;

-- Derived ----------------------------------------------------------------------------------------

ALTER TABLE derived_schemes ADD COLUMN measure TEXT NOT NULL DEFAULT 'length';

-- How many tests of the generator the last analysis allowed for. NULL marks one of format 1, whose
-- answers followed other rules and cannot be derived again; but one that was changed stays wrong.
ALTER TABLE definitions ADD COLUMN checks INTEGER;
UPDATE definitions SET checks = 1 WHERE id IN (
    SELECT definition FROM derived_schemes JOIN derived_answers ON scheme = id
    WHERE checksum <> checksum(scheme, safe, is_exact, drawn, large_enough));

-- More replicates now leave what was derived standing, so the fingerprint loses their number.
UPDATE definitions SET fingerprint = stream || substr(
    fingerprint, length(stream) + instr(substr(fingerprint, length(stream) + 1), ';'));

-- What an analysis has summed over replicates 1 to `replicates`, for the next to go on from.
CREATE TABLE derived_sums (
    definition INTEGER NOT NULL REFERENCES definitions ON DELETE CASCADE,
    measure    TEXT NOT NULL,
    scheme     TEXT NOT NULL,     -- '' for the pooled tally and examples
    size       INTEGER NOT NULL,
    basis      INTEGER NOT NULL,  -- a hash of the bins and the layout
    replicates INTEGER NOT NULL,
    sums       TEXT NOT NULL,
    PRIMARY KEY (definition, measure, scheme, size)
) STRICT;

-- Hashes of what each config's last report rests on, of all else in it, and of its files.
CREATE TABLE written_reports (
    config  INTEGER PRIMARY KEY REFERENCES configs ON DELETE CASCADE,
    results INTEGER NOT NULL,
    wording INTEGER NOT NULL,
    files   INTEGER NOT NULL,
    summary TEXT NOT NULL
) STRICT;

-- These four lose their checksums, as `verify` derives their rows again.
CREATE TEMP TABLE old_rows AS
SELECT scheme, size, replicate, position, count, ci_low, ci_high, covered FROM derived_sample_bins;
DROP TABLE derived_sample_bins;
CREATE TABLE derived_sample_bins (
    scheme    INTEGER NOT NULL REFERENCES derived_schemes ON DELETE CASCADE,
    size      INTEGER NOT NULL,
    replicate INTEGER NOT NULL,
    position  INTEGER NOT NULL,
    count     INTEGER NOT NULL,
    ci_low    REAL,
    ci_high   REAL,
    covered   INTEGER,
    PRIMARY KEY (scheme, size, replicate, position)
) STRICT, WITHOUT ROWID;
INSERT INTO derived_sample_bins SELECT * FROM temp.old_rows;
DROP TABLE temp.old_rows;

CREATE TEMP TABLE old_rows AS
SELECT scheme, size, replicate, max_error, total_variation, statistic, degrees, p_value,
       within_tolerance
FROM derived_fit;
DROP TABLE derived_fit;
CREATE TABLE derived_fit (
    scheme           INTEGER NOT NULL REFERENCES derived_schemes ON DELETE CASCADE,
    size             INTEGER NOT NULL,
    replicate        INTEGER NOT NULL,
    max_error        REAL,
    total_variation  REAL,
    statistic        REAL,
    degrees          INTEGER,
    p_value          REAL,
    within_tolerance INTEGER,
    PRIMARY KEY (scheme, size, replicate)
) STRICT, WITHOUT ROWID;
INSERT INTO derived_fit SELECT * FROM temp.old_rows;
DROP TABLE temp.old_rows;

CREATE TEMP TABLE old_rows AS
SELECT scheme, size, replicates, mean_max_error, bias, rmse, mean_width, coverage, coverage_error,
       exact_coverage, share_within, chance_within, chance_is_exact, uniformity_p, flagged
FROM derived_convergence;
DROP TABLE derived_convergence;
CREATE TABLE derived_convergence (
    scheme          INTEGER NOT NULL REFERENCES derived_schemes ON DELETE CASCADE,
    size            INTEGER NOT NULL,
    replicates      INTEGER NOT NULL,
    mean_max_error  REAL,
    bias            REAL,
    rmse            REAL,
    mean_width      REAL,
    coverage        REAL,
    coverage_error  REAL,
    exact_coverage  REAL,
    share_within    REAL,
    chance_within   REAL,
    chance_is_exact INTEGER,
    uniformity_p    REAL,
    flagged         INTEGER,
    PRIMARY KEY (scheme, size)
) STRICT, WITHOUT ROWID;
INSERT INTO derived_convergence SELECT * FROM temp.old_rows;
DROP TABLE temp.old_rows;

-- Only a STRICT copy leaves a count that is stored as text as it is.
CREATE TEMP TABLE old_rows (scheme ANY, safe ANY, is_exact ANY, drawn ANY, large_enough ANY) STRICT;
INSERT INTO temp.old_rows SELECT scheme, safe, is_exact, drawn, large_enough FROM derived_answers;
DROP TABLE derived_answers;
CREATE TABLE derived_answers (
    scheme       INTEGER PRIMARY KEY REFERENCES derived_schemes ON DELETE CASCADE,
    safe         INTEGER NOT NULL,
    is_exact     INTEGER NOT NULL,
    drawn        ANY NOT NULL,
    large_enough INTEGER,  -- NULL if the generator cannot back a verdict
    symptom      TEXT      -- of the flagged size that fits worst
) STRICT;
INSERT INTO derived_answers SELECT *, NULL FROM temp.old_rows;
DROP TABLE temp.old_rows;

-- Each bin in all of an experiment's samples together.
CREATE TABLE derived_estimates (
    scheme   INTEGER NOT NULL REFERENCES derived_schemes ON DELETE CASCADE,
    position INTEGER NOT NULL,
    draws    ANY NOT NULL,
    count    ANY NOT NULL,
    ci_low   REAL,
    ci_high  REAL,
    method   TEXT NOT NULL,
    PRIMARY KEY (scheme, position)
) STRICT, WITHOUT ROWID;

-- The mean of a scheme's measure.
CREATE TABLE derived_means (
    scheme   INTEGER PRIMARY KEY REFERENCES derived_schemes ON DELETE CASCADE,
    mean     REAL,
    ci_low   REAL,
    ci_high  REAL,
    is_exact INTEGER NOT NULL
) STRICT;

-- One bin of one side of a comparison. The view `differences` pairs the sides up.
CREATE TABLE compared_shares (
    config      INTEGER NOT NULL,
    comparison  INTEGER NOT NULL,  -- under one scheme, numbered within the config
    position    INTEGER NOT NULL,
    side        INTEGER NOT NULL,
    definition  INTEGER NOT NULL REFERENCES definitions ON DELETE CASCADE,
    setting     TEXT NOT NULL,
    measure     TEXT NOT NULL,
    scheme      TEXT NOT NULL,
    label       TEXT NOT NULL,
    is_census   INTEGER NOT NULL,
    share       REAL NOT NULL,
    low         REAL,  -- against a census
    high        REAL,
    paired_low  REAL,  -- against a sample: at half the risk
    paired_high REAL,
    checksum    INTEGER NOT NULL,
    PRIMARY KEY (config, comparison, position, side)
) STRICT, WITHOUT ROWID;
CREATE INDEX compared_shares_by_definition ON compared_shares (definition, comparison, position);

-- Building blocks of the views -------------------------------------------------------------------

CREATE VIEW shown_sources AS
SELECT d.shown_as AS experiment, d.game, s.id AS source, s.size, u.first_replicate, u.last_replicate,
       s.measure, s.parts, d.id AS definition
FROM definitions AS d
JOIN definition_sources AS u ON u.definition = d.id
JOIN sources AS s ON s.id = u.source
WHERE d.shown_as IS NOT NULL;

CREATE VIEW shown_totals AS
SELECT s.experiment, s.game, s.measure, s.size, t.replicate, t.facet,
       CASE t.value WHEN -1 THEN iif(s.measure = 'length', 'unsolvable', 'none')
                    WHEN -2 THEN 'unknown' ELSE 'solved' END AS outcome,
       CASE WHEN t.value >= 0 THEN t.value END AS value, t.count
FROM shown_sources AS s
JOIN measure_totals AS t ON t.source = s.source
                        AND t.replicate BETWEEN s.first_replicate AND s.last_replicate;

CREATE VIEW shown_members AS
SELECT s.experiment, s.game, s.measure, s.size, m.replicate, m.step, m.facet,
       CASE m.value WHEN -1 THEN iif(s.measure = 'length', 'unsolvable', 'none')
                    WHEN -2 THEN 'unknown' ELSE 'solved' END AS outcome,
       CASE WHEN m.value >= 0 THEN m.value END AS value, m.member, m.note, m.a, m.b, m.c, m.d,
       (SELECT label FROM definition_labels AS l
        WHERE l.definition = s.definition AND l.member = m.member
          AND (s.size > 0 OR l.step = m.step) ORDER BY l.step LIMIT 1) AS name
FROM shown_sources AS s
JOIN member_rows AS m ON m.source = s.source
                     AND m.replicate BETWEEN s.first_replicate AND s.last_replicate;

-- The examples of finished replicates: those of the census, or of the samples while there is none.
CREATE VIEW shown_examples AS
SELECT DISTINCT s.experiment, s.measure, x.kind, x.member, x.value, x.number, x.note
FROM shown_sources AS s
JOIN replicates AS r ON r.source = s.source AND r.pieces = s.parts
                    AND r.replicate BETWEEN s.first_replicate AND s.last_replicate
JOIN example_rows AS x ON x.source = r.source AND x.replicate = r.replicate
WHERE s.size = 0 OR NOT EXISTS (
    SELECT 1 FROM shown_sources AS census JOIN replicates AS done ON done.source = census.source
    WHERE census.experiment = s.experiment AND census.measure = s.measure AND census.size = 0
      AND done.pieces = census.parts);

-- Views of any game ------------------------------------------------------------------------------

-- sum() would round a count that is stored as text, so a lone count passes through untouched.
CREATE VIEW IF NOT EXISTS exact_values AS
SELECT experiment, measure, outcome, value,
       CASE count(*) WHEN 1 THEN max(count) ELSE sum(count) END AS count
FROM shown_totals
WHERE size = 0
GROUP BY experiment, measure, outcome, value;

CREATE VIEW exact_lengths AS
SELECT experiment, outcome, value AS length,
       CASE count(*) WHEN 1 THEN max(count) ELSE sum(count) END AS count
FROM shown_totals
WHERE size = 0 AND measure = 'length'
GROUP BY experiment, outcome, value;

CREATE VIEW IF NOT EXISTS sample_values AS
SELECT experiment, size, replicate, measure, outcome, value, sum(count) AS count
FROM shown_totals
WHERE size > 0
GROUP BY experiment, size, replicate, measure, outcome, value;

CREATE VIEW sample_lengths AS
SELECT experiment, size, replicate, outcome, value AS length, sum(count) AS count
FROM shown_totals
WHERE size > 0 AND measure = 'length'
GROUP BY experiment, size, replicate, outcome, value;

CREATE VIEW IF NOT EXISTS members AS
SELECT experiment,
       coalesce(member, iif(b IS NULL, CAST(a AS TEXT),
           '(' || a || ', ' || b || coalesce(', ' || c, '') || coalesce(', ' || d, '') || ')'))
           AS member,
       measure, outcome, value, note, iif(b IS NULL, a, NULL) AS number,
       nullif(size, 0) AS size, nullif(replicate, 0) AS replicate, step + 1 AS position, name
FROM shown_members;

CREATE VIEW IF NOT EXISTS examples AS
SELECT experiment, kind, member, CASE WHEN value >= 0 THEN value END AS value, measure,
       nullif(note, '') AS note, position
FROM (SELECT *, row_number() OVER (PARTITION BY experiment, measure, kind
                                   ORDER BY value DESC, number, member) AS position
      FROM (SELECT experiment, measure, kind, member, value, min(number) AS number, note
            FROM shown_examples GROUP BY experiment, measure, kind, member))
WHERE position <= 8;

CREATE VIEW exact_bins AS
SELECT s.experiment, s.scheme, b.label AS bin, b.count, b.probability, b.position,
       b.low <> -2 AND EXISTS (SELECT 1 FROM derived_bins AS u
                               WHERE u.scheme = s.id AND u.low = -2 AND u.count <> 0) AS at_least
FROM shown_schemes AS s
JOIN derived_bins AS b ON b.scheme = s.id
WHERE b.count IS NOT NULL;

CREATE VIEW answers AS
SELECT s.experiment, s.scheme, nullif(a.safe, 0) AS safe, a.is_exact, a.drawn, a.large_enough
FROM shown_schemes AS s
JOIN derived_answers AS a ON a.scheme = s.id;

-- DISTINCT, as two experiments can meet in two comparisons.
CREATE VIEW IF NOT EXISTS differences AS
SELECT DISTINCT d.shown_as AS experiment, e.shown_as AS other, a.scheme, a.label AS bin,
       a.share - b.share AS difference,
       iif(b.is_census, a.low, a.paired_low) - iif(a.is_census, b.high, b.paired_high) AS ci_low,
       iif(b.is_census, a.high, a.paired_high) - iif(a.is_census, b.low, b.paired_low) AS ci_high,
       a.is_census AND b.is_census AND a.low = a.high AND b.low = b.high AS is_exact,
       a.setting, a.measure, a.position
FROM compared_shares AS a
JOIN compared_shares AS b USING (config, comparison, position)
JOIN definitions AS d ON d.id = a.definition
JOIN definitions AS e ON e.id = b.definition
WHERE a.side <> b.side AND d.shown_as IS NOT NULL AND e.shown_as IS NOT NULL;

CREATE VIEW IF NOT EXISTS settings AS
SELECT d.shown_as AS experiment, s.key, s.value
FROM definitions AS d JOIN definition_settings AS s ON s.definition = d.id
WHERE d.shown_as IS NOT NULL;

CREATE VIEW IF NOT EXISTS estimates AS
SELECT s.experiment, s.scheme, b.label AS bin, e.draws, e.count,
       CAST(e.count AS REAL) / e.draws AS estimate, e.ci_low, e.ci_high, b.probability AS exact,
       e.method, b.position,
       b.low <> -2 AND EXISTS (SELECT 1 FROM derived_estimates AS u
                               JOIN derived_bins USING (scheme, position)
                               WHERE scheme = s.id AND low = -2 AND u.count <> 0) AS at_least
FROM shown_schemes AS s
JOIN derived_estimates AS e ON e.scheme = s.id
JOIN derived_bins AS b ON b.scheme = s.id AND b.position = e.position;

CREATE VIEW IF NOT EXISTS means AS
SELECT DISTINCT d.shown_as AS experiment, s.measure, m.mean, m.ci_low, m.ci_high, m.is_exact
FROM definitions AS d
JOIN derived_schemes AS s ON s.definition = d.id
JOIN derived_means AS m ON m.scheme = s.id
WHERE d.shown_as IS NOT NULL;

-- Views of one game ------------------------------------------------------------------------------

CREATE VIEW diffy_lengths AS
SELECT experiment, a, b, c, d, value AS length
FROM shown_members
WHERE game = 'diffy' AND measure = 'length' AND b IS NOT NULL;

CREATE VIEW b4_solves AS
SELECT experiment, a AS deal, member AS board, outcome, value AS length,
       iif(value = 0, '', note) AS moves,
       CASE facet WHEN 0 THEN 'none' WHEN 1 THEN 'horizontal' WHEN 2 THEN 'vertical' ELSE 'both' END
           AS freedom,
       nullif(size, 0) AS size, nullif(replicate, 0) AS replicate
FROM shown_members
WHERE game = 'b4' AND measure = 'length' AND b IS NULL;

-- A rating is null where there is none, where it was not measured, and where `unknown` names it.
CREATE VIEW IF NOT EXISTS b4_ratings AS
SELECT experiment, max(a) AS deal, max(name) AS name, max(member) AS board,
       max(iif(measure = 'length', value, NULL)) AS length,
       max(iif(measure = 'solutions', value, NULL)) AS solutions,
       max(iif(measure = 'luck', CAST(note AS REAL), NULL)) AS luck,
       max(iif(measure = 'first_trap', value, NULL)) AS first_trap,
       max(iif(measure = 'circling', value, NULL)) AS circling,
       nullif(rtrim(max(iif(measure = 'length' AND outcome = 'unknown', 'length ', '')) ||
                    max(iif(measure = 'solutions' AND outcome = 'unknown', 'solutions ', '')) ||
                    max(iif(measure = 'luck' AND outcome = 'unknown', 'luck ', '')) ||
                    max(iif(measure = 'first_trap' AND outcome = 'unknown', 'first_trap', ''))), '')
           AS unknown,
       nullif(size, 0) AS size, nullif(replicate, 0) AS replicate
FROM shown_members
WHERE game = 'b4'
  AND experiment IN (SELECT experiment FROM shown_sources WHERE measure <> 'length')
GROUP BY experiment, shown_members.size, shown_members.replicate, step
HAVING max(measure <> 'length');

CREATE VIEW b4_freedoms AS
SELECT experiment,
       CASE facet WHEN 0 THEN 'none' WHEN 1 THEN 'horizontal' WHEN 2 THEN 'vertical' ELSE 'both' END
           AS freedom,
       outcome, sum(count) AS count
FROM shown_totals
WHERE game = 'b4' AND measure = 'length' AND size = 0
GROUP BY experiment, facet, outcome;
