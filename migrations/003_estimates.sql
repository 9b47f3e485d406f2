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

-- Where a source is not listed, how many rows a piece keeps of members whose outcome is rare in it.
ALTER TABLE pieces ADD COLUMN rare_rows INTEGER NOT NULL DEFAULT 0;

-- An outside program's answers whose piece was cut short. `number` is the deal.
CREATE TABLE early_rows (
    source INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    number INTEGER NOT NULL,
    cap    INTEGER NOT NULL,
    value  INTEGER NOT NULL,
    note   TEXT NOT NULL,
    PRIMARY KEY (source, number)
) STRICT, WITHOUT ROWID;

-- Each content that a file of an outside program has had while it gave results.
CREATE TABLE program_files (
    program TEXT NOT NULL,     -- as source_kin.kin has it
    name    TEXT NOT NULL,     -- as its command has it
    hash    INTEGER NOT NULL,  -- 0 for any, as the program writes the file
    PRIMARY KEY (program, name, hash)
) STRICT, WITHOUT ROWID;

-- Luck is counted by whole percent. For its mean, `fractions` sums what that cuts off, in parts of
-- 10,000, and `rounded` counts the members for which it is not known. An entry of a piece's tally
-- ends in that sum, or in a question mark. Format 2 has the fractions only in the members' rows.
ALTER TABLE measure_totals ADD COLUMN fractions INTEGER NOT NULL DEFAULT 0;
ALTER TABLE measure_totals ADD COLUMN rounded INTEGER NOT NULL DEFAULT 0;
CREATE TEMP VIEW luck_sources AS SELECT * FROM sources WHERE game = 'b4' AND measure = 'luck';
CREATE TEMP TABLE luck_sums AS
SELECT p.source, p.replicate, part, facet, value, count(*) AS count,
       sum(ifnull(CAST(round(note * 1e6) AS INTEGER) % 10000, 0)) AS fractions
FROM luck_sources AS s
JOIN pieces AS p ON p.source = s.id
JOIN member_rows AS m ON (m.source, m.replicate) = (p.source, p.replicate)
                     AND step >= steps * part / parts AND step < steps * (part + 1) / parts
GROUP BY p.source, p.replicate, part, facet, value;
UPDATE pieces SET tally = sums.tally
FROM (SELECT source, replicate, part,
             group_concat(printf('%d:%d:%d:%d', facet, value, count, fractions), ' ') AS tally
      FROM luck_sums GROUP BY source, replicate, part) AS sums
WHERE (sums.source, sums.replicate, sums.part) = (pieces.source, pieces.replicate, pieces.part);
UPDATE measure_totals AS t SET fractions = sums.fractions
FROM (SELECT source, replicate, value, facet, sum(fractions) AS fractions
      FROM luck_sums GROUP BY source, replicate, value, facet) AS sums
WHERE (sums.source, sums.replicate, sums.value, sums.facet)
    = (t.source, t.replicate, t.value, t.facet);
UPDATE pieces SET tally = replace(tally, ' ', ':? ') || ':?'
WHERE source IN (SELECT id FROM luck_sources WHERE NOT listed);
UPDATE measure_totals SET rounded = count
WHERE value >= 0 AND source IN (SELECT id FROM luck_sources WHERE NOT listed);
DROP TABLE temp.luck_sums;
DROP VIEW temp.luck_sources;
DELETE FROM derived_sums;

-- Definitions ------------------------------------------------------------------------------------

-- What `verify` holds a definition against. A config gets its rows when it next runs.
CREATE TABLE definition_checksums (
    config     INTEGER NOT NULL REFERENCES configs ON DELETE CASCADE,
    experiment TEXT NOT NULL,  -- '' for the config as a whole
    part       TEXT NOT NULL,
    checksum   INTEGER NOT NULL,
    PRIMARY KEY (config, experiment, part)
) STRICT, WITHOUT ROWID;

-- A fingerprint names the interval method, and the default is no longer Wilson's. A config that names
-- none still has the same experiments, so their rows stay in the views until its next report.
UPDATE definitions
SET fingerprint = stream || '; clopper-pearson ' || substr(fingerprint, length(stream || '; wilson ') + 1)
WHERE instr(fingerprint, stream || '; wilson ') = 1
  AND config IN (SELECT id FROM configs WHERE text NOT LIKE '%wilson%');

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

-- Every estimate: a share, a mean or a percentile. With `comparison` 0 it is an experiment's own.
-- Otherwise it is one side of a comparison, or, with `other`, the difference between two sides that
-- stored the same members.
CREATE TABLE derived_quantities (
    definition INTEGER NOT NULL REFERENCES definitions ON DELETE CASCADE,
    comparison INTEGER NOT NULL DEFAULT 0,  -- numbered within the config
    other      INTEGER NOT NULL DEFAULT 0,  -- a definition
    measure    TEXT NOT NULL,
    kind       TEXT NOT NULL,
    scheme     TEXT NOT NULL DEFAULT '',
    position   INTEGER NOT NULL DEFAULT 1,  -- among the scheme's bins, or the percentiles
    config     INTEGER NOT NULL,
    setting    TEXT,                        -- that the comparison varies
    label      TEXT,
    percent    REAL,
    members    ANY,
    count      ANY,
    unknown    ANY,
    value      ANY,
    low        ANY,
    high       ANY,
    wide_low   REAL,                        -- a side's limits against a sample, at half the risk
    wide_high  REAL,
    is_census  INTEGER,
    is_exact   INTEGER NOT NULL DEFAULT 0,
    paired     INTEGER NOT NULL DEFAULT 0,
    method     TEXT,
    PRIMARY KEY (definition, comparison, other, measure, kind, scheme, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX derived_quantities_by_comparison ON derived_quantities (config, comparison, position)
WHERE setting IS NOT NULL;

INSERT INTO derived_quantities (definition, measure, kind, scheme, position, config, label, members,
                                count, unknown, value, low, high, method)
SELECT s.definition, s.measure, 'share', s.name, e.position, d.config, b.label, e.draws, e.count,
       ifnull((SELECT u.count FROM derived_estimates AS u JOIN derived_bins AS x USING (scheme, position)
               WHERE u.scheme = s.id AND x.low = -2 AND b.low <> -2), 0),
       CAST(e.count AS REAL) / e.draws, e.ci_low, e.ci_high, e.method
FROM derived_estimates AS e
JOIN derived_bins AS b USING (scheme, position)
JOIN derived_schemes AS s ON s.id = e.scheme
JOIN definitions AS d ON d.id = s.definition;

INSERT OR IGNORE INTO derived_quantities (definition, measure, kind, config, value, low, high,
                                          is_exact, method)
SELECT s.definition, s.measure, 'mean', d.config, m.mean, m.ci_low, m.ci_high, m.is_exact,
       CASE WHEN m.is_exact THEN 'census' WHEN m.ci_low IS NOT NULL THEN 'student' END
FROM derived_means AS m
JOIN derived_schemes AS s ON s.id = m.scheme
JOIN definitions AS d ON d.id = s.definition;

INSERT INTO derived_quantities (definition, comparison, measure, kind, scheme, position, config,
                                setting, label, value, low, high, wide_low, wide_high, is_census,
                                is_exact)
SELECT definition, comparison + 1, measure, 'share', scheme, position, config, setting, label, share,
       low, high, paired_low, paired_high, is_census, is_census AND low = high
FROM compared_shares;

-- A mean of luck that was derived from whole percent is too low by up to 1.
UPDATE derived_quantities
SET is_exact = 0, low = iif(is_exact, value, low), high = min(iif(is_exact, value, high) + 1, 100)
WHERE (kind, measure) = ('mean', 'luck') AND definition IN (
    SELECT definition FROM definition_sources JOIN measure_totals USING (source)
    WHERE fractions + rounded > 0);

DROP VIEW IF EXISTS estimates;
DROP VIEW IF EXISTS means;
DROP VIEW IF EXISTS differences;
DROP TABLE derived_estimates;
DROP TABLE derived_means;
DROP TABLE compared_shares;

-- The stamp of each config's comparisons.
CREATE TABLE derived_comparisons (
    config INTEGER PRIMARY KEY REFERENCES configs ON DELETE CASCADE,
    stamp  INTEGER NOT NULL
) STRICT;

-- The views never show what was derived from results that have since been replaced.
CREATE TRIGGER derived_analyses_follow_results AFTER UPDATE OF revision ON sources BEGIN
    DELETE FROM derived_analyses
    WHERE definition IN (SELECT definition FROM definition_sources WHERE source = new.id);
END;
CREATE TRIGGER derived_rows_follow_analyses AFTER DELETE ON derived_analyses BEGIN
    DELETE FROM derived_schemes WHERE definition = old.definition;
    DELETE FROM derived_sums WHERE definition = old.definition;
    DELETE FROM derived_quantities WHERE definition = old.definition;
END;

-- A report has two stamps: of what it says, and of every byte of it.
ALTER TABLE written_reports RENAME COLUMN results TO figures;
ALTER TABLE written_reports RENAME COLUMN wording TO whole;
ALTER TABLE written_reports DROP COLUMN files;
ALTER TABLE written_reports ADD COLUMN folder TEXT NOT NULL DEFAULT '';

-- Building blocks of the views -------------------------------------------------------------------

CREATE VIEW shown_quantities AS
SELECT d.shown_as AS experiment, q.definition, q.measure, q.kind, q.scheme, q.position, q.label,
       q.percent, q.members, q.count, q.unknown, q.value, q.low, q.high, q.is_exact, q.method
FROM definitions AS d
JOIN derived_quantities AS q ON q.definition = d.id AND q.comparison = 0
WHERE d.shown_as IS NOT NULL;

-- A difference without a row of its own follows from its sides, as in estimate_difference.
CREATE VIEW shown_differences AS
SELECT d.shown_as AS experiment, e.shown_as AS other, a.setting, a.measure, a.kind, a.scheme,
       a.position, a.label,
       iif(p.other IS NULL, a.value - b.value, p.value) AS difference,
       iif(p.other IS NULL, iif(b.is_census, a.low, a.wide_low) - iif(a.is_census, b.high, b.wide_high),
           p.low) AS ci_low,
       iif(p.other IS NULL, iif(b.is_census, a.high, a.wide_high) - iif(a.is_census, b.low, b.wide_low),
           p.high) AS ci_high,
       ifnull(p.is_exact, a.is_exact AND b.is_exact) AS is_exact, ifnull(p.paired, 0) AS paired
FROM definitions AS d
JOIN derived_quantities AS a ON a.definition = d.id AND a.setting IS NOT NULL AND a.other = 0
JOIN derived_quantities AS b ON b.config = a.config AND b.comparison = a.comparison
    AND b.position = a.position AND b.other = 0 AND b.setting IS NOT NULL AND b.definition <> a.definition
JOIN definitions AS e ON e.id = b.definition
LEFT JOIN derived_quantities AS p
    ON (p.definition, p.comparison, p.other, p.measure, p.kind, p.scheme, p.position)
     = (a.definition, a.comparison, b.definition, a.measure, a.kind, a.scheme, a.position)
WHERE d.shown_as IS NOT NULL AND e.shown_as IS NOT NULL;

-- The measure `outcome` stands in for the length where only solving counts, and has no values.
DROP VIEW shown_totals;
CREATE VIEW shown_totals AS
SELECT s.experiment, s.game, s.measure, s.size, t.replicate, t.facet,
       CASE t.value WHEN -1 THEN iif(s.measure IN ('length', 'outcome'), 'unsolvable', 'none')
                    WHEN -2 THEN 'unknown' ELSE 'solved' END AS outcome,
       CASE WHEN t.value >= 0 AND s.measure <> 'outcome' THEN t.value END AS value, t.count
FROM shown_sources AS s
JOIN measure_totals AS t ON t.source = s.source
                        AND t.replicate BETWEEN s.first_replicate AND s.last_replicate;

-- Beside a census that has every member, the rare rows of samples would only repeat some.
DROP VIEW shown_members;
CREATE VIEW shown_members AS
SELECT s.experiment, s.game, s.measure, s.size, m.replicate, m.step, m.facet,
       CASE m.value WHEN -1 THEN iif(s.measure IN ('length', 'outcome'), 'unsolvable', 'none')
                    WHEN -2 THEN 'unknown' ELSE 'solved' END AS outcome,
       CASE WHEN m.value >= 0 AND s.measure <> 'outcome' THEN m.value END AS value,
       m.member, m.note, m.a, m.b, m.c, m.d,
       (SELECT label FROM definition_labels AS l
        WHERE l.definition = s.definition AND l.member = m.member
          AND (s.size > 0 OR l.step = m.step) ORDER BY l.step LIMIT 1) AS name,
       NOT own.listed AS rare
FROM shown_sources AS s
JOIN sources AS own ON own.id = s.source
JOIN member_rows AS m ON m.source = s.source
                     AND m.replicate BETWEEN s.first_replicate AND s.last_replicate
WHERE own.listed OR NOT EXISTS (
    SELECT 1 FROM definition_sources AS u JOIN sources AS census ON census.id = u.source
    WHERE u.definition = s.definition AND census.size = 0 AND census.listed);

-- Views of any game ------------------------------------------------------------------------------

DROP VIEW IF EXISTS members;
CREATE VIEW members AS
SELECT experiment,
       coalesce(member, iif(b IS NULL, CAST(a AS TEXT),
           '(' || a || ', ' || b || coalesce(', ' || c, '') || coalesce(', ' || d, '') || ')'))
           AS member,
       measure, outcome, value, note, iif(b IS NULL, a, NULL) AS number,
       nullif(size, 0) AS size, nullif(replicate, 0) AS replicate, step + 1 AS position, name, rare
FROM shown_members;

CREATE VIEW estimates AS
SELECT q.experiment, q.scheme, q.label AS bin, q.members AS draws, q.count, q.value AS estimate,
       q.low AS ci_low, q.high AS ci_high, b.probability AS exact, q.method, q.position,
       q.unknown <> 0 AS at_least
FROM shown_quantities AS q
JOIN derived_schemes AS s ON (s.definition, s.name) = (q.definition, q.scheme)
JOIN derived_bins AS b ON (b.scheme, b.position) = (s.id, q.position)
WHERE q.kind = 'share';

CREATE VIEW means AS
SELECT experiment, measure, value AS mean, low AS ci_low, high AS ci_high, is_exact, method, unknown
FROM shown_quantities
WHERE kind = 'mean';

CREATE VIEW percentiles AS
SELECT experiment, measure, percent, value, low AS ci_low, high AS ci_high, is_exact, method, unknown
FROM shown_quantities
WHERE kind = 'percentile';

-- DISTINCT, as two experiments can meet in two comparisons.
CREATE VIEW differences AS
SELECT DISTINCT experiment, other, scheme, label AS bin, difference, ci_low, ci_high, is_exact,
       setting, measure, position, paired
FROM shown_differences
WHERE kind = 'share';

CREATE VIEW mean_differences AS
SELECT DISTINCT experiment, other, measure, difference, ci_low, ci_high, paired, is_exact, setting
FROM shown_differences
WHERE kind = 'mean';

DROP VIEW exact_lengths;
CREATE VIEW exact_lengths AS
SELECT experiment, outcome, value AS length,
       CASE count(*) WHEN 1 THEN max(count) ELSE sum(count) END AS count
FROM shown_totals
WHERE size = 0 AND measure IN ('length', 'outcome')
GROUP BY experiment, outcome, value;

DROP VIEW sample_lengths;
CREATE VIEW sample_lengths AS
SELECT experiment, size, replicate, outcome, value AS length, sum(count) AS count
FROM shown_totals
WHERE size > 0 AND measure IN ('length', 'outcome')
GROUP BY experiment, size, replicate, outcome, value;

-- Views of one game ------------------------------------------------------------------------------

DROP VIEW b4_solves;
CREATE VIEW b4_solves AS
SELECT experiment, a AS deal, member AS board, outcome, value AS length,
       iif(value = 0, '', note) AS moves,
       CASE facet WHEN 0 THEN 'none' WHEN 1 THEN 'horizontal' WHEN 2 THEN 'vertical' ELSE 'both' END
           AS freedom,
       nullif(size, 0) AS size, nullif(replicate, 0) AS replicate, rare
FROM shown_members
WHERE game = 'b4' AND measure IN ('length', 'outcome') AND b IS NULL;

-- A rating is null where there is none, where it was not measured, and where `unknown` names it.
-- The groups are by `a` too, and `b` is null, so that a look-up by deal can use its index.
DROP VIEW b4_ratings;
CREATE VIEW b4_ratings AS
SELECT experiment, a AS deal, max(name) AS name, max(member) AS board,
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
WHERE game = 'b4' AND b IS NULL
  AND experiment IN (SELECT experiment FROM shown_sources WHERE measure <> 'length')
GROUP BY experiment, shown_members.size, shown_members.replicate, step, a
HAVING max(measure <> 'length');
