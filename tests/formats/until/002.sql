-- Samples with until, as version 0.2 left them: three are finished, and two end at an odd look.
PRAGMA application_id = 1348096852;
PRAGMA user_version = 2;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE config_texts (id INTEGER PRIMARY KEY, text TEXT NOT NULL UNIQUE) STRICT;
INSERT INTO config_texts VALUES(1,replace('experiments:\n  tolerance: {game: diffy, exact: false, bins: revised, sample: {seed: 1, until: {tolerance: 0.05}}}\n  relative: {game: diffy, exact: false, bins: revised, sample: {seed: 2, until: {relative: 50%, bins: [7+]}}}\n  odd: {game: diffy, exact: false, bins: revised, sample: {seed: 3, until: {tolerance: 0.06, max_draws: 580}}}\n  short: {game: diffy, exact: false, bins: revised, sample: {seed: 4, until: {tolerance: 0.05, max_draws: 400}}}\n','\n',char(10)));
CREATE TABLE run_log (
    id          INTEGER PRIMARY KEY,
    token       TEXT NOT NULL UNIQUE,  -- tells runs apart when databases are merged
    started_at  TEXT NOT NULL,
    finished_at TEXT,
    status      TEXT NOT NULL CHECK (status IN ('running', 'done', 'stopped', 'interrupted', 'failed')),
    message     TEXT,
    version     TEXT NOT NULL,
    config_path TEXT NOT NULL,
    config      INTEGER NOT NULL REFERENCES config_texts,
    shard       INTEGER NOT NULL,
    shards      INTEGER NOT NULL
) STRICT;
INSERT INTO run_log VALUES(1,'d3e16f4c1782120b5b5bbe34db6c7b0b','2026-12-30T03:20:09Z','2026-12-30T03:20:10Z','done',NULL,'0.2.0','/srv/study/study.yaml',1,1,1);
CREATE TABLE sources (
    id         INTEGER PRIMARY KEY,
    game       TEXT NOT NULL,
    population TEXT NOT NULL,
    rng        TEXT NOT NULL,
    seed       TEXT NOT NULL,
    size       INTEGER NOT NULL,
    listed     INTEGER NOT NULL CHECK (listed IN (0, 1)),  -- every member has a row
    steps      INTEGER NOT NULL,  -- of work in one replicate
    parts      INTEGER NOT NULL CHECK (parts BETWEEN 1 AND steps), measure TEXT NOT NULL DEFAULT 'length',
    UNIQUE (game, population, rng, seed, size, listed)
) STRICT;
INSERT INTO sources VALUES(1,'diffy','diffy min=0 max=9','philox','1',100,0,100,1,'length');
INSERT INTO sources VALUES(2,'diffy','diffy min=0 max=9','philox','2',100,0,100,1,'length');
INSERT INTO sources VALUES(3,'diffy','diffy min=0 max=9','philox','3',100,0,100,1,'length');
INSERT INTO sources VALUES(4,'diffy','diffy min=0 max=9','philox','4',100,0,100,1,'length');
INSERT INTO sources VALUES(5,'diffy','diffy min=0 max=9','philox','1',110,0,110,1,'length');
INSERT INTO sources VALUES(6,'diffy','diffy min=0 max=9','philox','1',120,0,120,1,'length');
INSERT INTO sources VALUES(7,'diffy','diffy min=0 max=9','philox','1',130,0,130,1,'length');
INSERT INTO sources VALUES(8,'diffy','diffy min=0 max=9','philox','1',150,0,150,1,'length');
INSERT INTO sources VALUES(9,'diffy','diffy min=0 max=9','philox','1',160,0,160,1,'length');
INSERT INTO sources VALUES(10,'diffy','diffy min=0 max=9','philox','2',110,0,110,1,'length');
INSERT INTO sources VALUES(11,'diffy','diffy min=0 max=9','philox','2',120,0,120,1,'length');
INSERT INTO sources VALUES(12,'diffy','diffy min=0 max=9','philox','2',130,0,130,1,'length');
INSERT INTO sources VALUES(13,'diffy','diffy min=0 max=9','philox','2',150,0,150,1,'length');
INSERT INTO sources VALUES(14,'diffy','diffy min=0 max=9','philox','3',110,0,110,1,'length');
INSERT INTO sources VALUES(15,'diffy','diffy min=0 max=9','philox','3',120,0,120,1,'length');
INSERT INTO sources VALUES(16,'diffy','diffy min=0 max=9','philox','3',250,0,250,1,'length');
INSERT INTO sources VALUES(17,'diffy','diffy min=0 max=9','philox','4',110,0,110,1,'length');
INSERT INTO sources VALUES(18,'diffy','diffy min=0 max=9','philox','4',190,0,190,1,'length');
INSERT INTO sources VALUES(19,'diffy','diffy min=0 max=9','philox','2',160,0,160,1,'length');
INSERT INTO sources VALUES(20,'diffy','diffy min=0 max=9','philox','2',180,0,180,1,'length');
INSERT INTO sources VALUES(21,'diffy','diffy min=0 max=9','philox','2',200,0,200,1,'length');
INSERT INTO sources VALUES(22,'diffy','diffy min=0 max=9','philox','2',220,0,220,1,'length');
INSERT INTO sources VALUES(23,'diffy','diffy min=0 max=9','philox','2',240,0,240,1,'length');
INSERT INTO sources VALUES(24,'diffy','diffy min=0 max=9','philox','2',270,0,270,1,'length');
INSERT INTO sources VALUES(25,'diffy','diffy min=0 max=9','philox','2',300,0,300,1,'length');
INSERT INTO sources VALUES(26,'diffy','diffy min=0 max=9','philox','2',330,0,330,1,'length');
INSERT INTO sources VALUES(27,'diffy','diffy min=0 max=9','philox','2',360,0,360,1,'length');
CREATE TABLE replicates (
    source    INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    replicate INTEGER NOT NULL,
    pieces    INTEGER NOT NULL,  -- stored so far; finished when this reaches sources.parts
    run       INTEGER NOT NULL REFERENCES run_log,  -- the last to add one
    specimens INTEGER NOT NULL DEFAULT 0,  -- how many it has
    PRIMARY KEY (source, replicate)
) STRICT, WITHOUT ROWID;
INSERT INTO replicates VALUES(1,1,1,1,0);
INSERT INTO replicates VALUES(2,1,1,1,0);
INSERT INTO replicates VALUES(3,1,1,1,0);
INSERT INTO replicates VALUES(4,1,1,1,0);
INSERT INTO replicates VALUES(5,1,1,1,0);
INSERT INTO replicates VALUES(6,1,1,1,0);
INSERT INTO replicates VALUES(7,1,1,1,0);
INSERT INTO replicates VALUES(8,1,1,1,0);
INSERT INTO replicates VALUES(9,1,1,1,0);
INSERT INTO replicates VALUES(10,1,1,1,0);
INSERT INTO replicates VALUES(11,1,1,1,0);
INSERT INTO replicates VALUES(12,1,1,1,0);
INSERT INTO replicates VALUES(13,1,1,1,0);
INSERT INTO replicates VALUES(14,1,1,1,0);
INSERT INTO replicates VALUES(15,1,1,1,0);
INSERT INTO replicates VALUES(16,1,1,1,0);
INSERT INTO replicates VALUES(17,1,1,1,0);
INSERT INTO replicates VALUES(18,1,1,1,0);
INSERT INTO replicates VALUES(19,1,1,1,0);
INSERT INTO replicates VALUES(20,1,1,1,0);
INSERT INTO replicates VALUES(21,1,1,1,0);
INSERT INTO replicates VALUES(22,1,1,1,0);
INSERT INTO replicates VALUES(23,1,1,1,0);
INSERT INTO replicates VALUES(24,1,1,1,0);
INSERT INTO replicates VALUES(25,1,1,1,0);
INSERT INTO replicates VALUES(26,1,1,1,0);
INSERT INTO replicates VALUES(27,1,1,1,0);
CREATE TABLE pieces (
    source    INTEGER NOT NULL,
    replicate INTEGER NOT NULL,
    part      INTEGER NOT NULL,
    tally     TEXT NOT NULL,  -- facet:length:count, separated by spaces
    cap       INTEGER,        -- the search cap that left unknowns; NULL if there are none
    PRIMARY KEY (source, replicate, part),
    FOREIGN KEY (source, replicate) REFERENCES replicates ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO pieces VALUES(1,1,0,'0:2:4 0:3:10 0:4:53 0:5:16 0:6:12 0:7:5',NULL);
INSERT INTO pieces VALUES(2,1,0,'0:2:2 0:3:15 0:4:54 0:5:12 0:6:15 0:7:1 0:8:1',NULL);
INSERT INTO pieces VALUES(3,1,0,'0:2:2 0:3:12 0:4:57 0:5:14 0:6:14 0:7:1',NULL);
INSERT INTO pieces VALUES(4,1,0,'0:2:1 0:3:8 0:4:63 0:5:10 0:6:15 0:7:3',NULL);
INSERT INTO pieces VALUES(5,1,0,'0:2:2 0:3:14 0:4:60 0:5:17 0:6:13 0:7:4',NULL);
INSERT INTO pieces VALUES(6,1,0,'0:1:1 0:2:4 0:3:11 0:4:63 0:5:13 0:6:18 0:7:10',NULL);
INSERT INTO pieces VALUES(7,1,0,'0:2:4 0:3:16 0:4:63 0:5:15 0:6:31 0:7:1',NULL);
INSERT INTO pieces VALUES(8,1,0,'0:2:4 0:3:16 0:4:91 0:5:14 0:6:21 0:7:4',NULL);
INSERT INTO pieces VALUES(9,1,0,'0:2:4 0:3:18 0:4:97 0:5:14 0:6:20 0:7:7',NULL);
INSERT INTO pieces VALUES(10,1,0,'0:2:3 0:3:14 0:4:67 0:5:10 0:6:13 0:7:1 0:8:2',NULL);
INSERT INTO pieces VALUES(11,1,0,'0:1:1 0:2:1 0:3:11 0:4:67 0:5:14 0:6:25 0:7:1',NULL);
INSERT INTO pieces VALUES(12,1,0,'0:2:4 0:3:20 0:4:77 0:5:11 0:6:17 0:7:1',NULL);
INSERT INTO pieces VALUES(13,1,0,'0:1:1 0:2:4 0:3:19 0:4:83 0:5:16 0:6:20 0:7:7',NULL);
INSERT INTO pieces VALUES(14,1,0,'0:2:1 0:3:15 0:4:64 0:5:13 0:6:16 0:7:1',NULL);
INSERT INTO pieces VALUES(15,1,0,'0:2:4 0:3:9 0:4:80 0:5:12 0:6:13 0:7:2',NULL);
INSERT INTO pieces VALUES(16,1,0,'0:2:3 0:3:33 0:4:144 0:5:35 0:6:26 0:7:9',NULL);
INSERT INTO pieces VALUES(17,1,0,'0:1:1 0:3:15 0:4:58 0:5:16 0:6:17 0:7:3',NULL);
INSERT INTO pieces VALUES(18,1,0,'0:2:3 0:3:20 0:4:114 0:5:27 0:6:17 0:7:9',NULL);
INSERT INTO pieces VALUES(19,1,0,'0:2:6 0:3:14 0:4:90 0:5:18 0:6:21 0:7:10 0:8:1',NULL);
INSERT INTO pieces VALUES(20,1,0,'0:0:1 0:2:6 0:3:26 0:4:104 0:5:16 0:6:25 0:7:2',NULL);
INSERT INTO pieces VALUES(21,1,0,'0:2:4 0:3:30 0:4:101 0:5:23 0:6:36 0:7:6',NULL);
INSERT INTO pieces VALUES(22,1,0,'0:2:4 0:3:25 0:4:121 0:5:31 0:6:35 0:7:4',NULL);
INSERT INTO pieces VALUES(23,1,0,'0:2:3 0:3:22 0:4:133 0:5:30 0:6:45 0:7:7',NULL);
INSERT INTO pieces VALUES(24,1,0,'0:2:2 0:3:29 0:4:157 0:5:35 0:6:36 0:7:11',NULL);
INSERT INTO pieces VALUES(25,1,0,'0:2:9 0:3:44 0:4:167 0:5:33 0:6:40 0:7:7',NULL);
INSERT INTO pieces VALUES(26,1,0,'0:2:7 0:3:30 0:4:201 0:5:33 0:6:46 0:7:13',NULL);
INSERT INTO pieces VALUES(27,1,0,'0:2:5 0:3:43 0:4:220 0:5:41 0:6:38 0:7:10 0:8:3',NULL);
CREATE TABLE seal (modified_ns INTEGER NOT NULL) STRICT;
INSERT INTO seal VALUES(1798600810120371499);
CREATE TABLE configs (
    id            INTEGER PRIMARY KEY,
    path          TEXT NOT NULL,
    relative_path TEXT NOT NULL,  -- from the database's folder
    text          TEXT NOT NULL,
    defined_ms    INTEGER NOT NULL
) STRICT;
INSERT INTO configs VALUES(1,'/srv/study/study.yaml','study.yaml',replace('experiments:\n  tolerance: {game: diffy, exact: false, bins: revised, sample: {seed: 1, until: {tolerance: 0.05}}}\n  relative: {game: diffy, exact: false, bins: revised, sample: {seed: 2, until: {relative: 50%, bins: [7+]}}}\n  odd: {game: diffy, exact: false, bins: revised, sample: {seed: 3, until: {tolerance: 0.06, max_draws: 580}}}\n  short: {game: diffy, exact: false, bins: revised, sample: {seed: 4, until: {tolerance: 0.05, max_draws: 400}}}\n','\n',char(10)),1798600809898);
CREATE TABLE definitions (
    id          INTEGER PRIMARY KEY,
    config      INTEGER NOT NULL REFERENCES configs ON DELETE CASCADE,
    name        TEXT NOT NULL,
    shown_as    TEXT,              -- differs from name when a later config took that
    game        TEXT NOT NULL,
    population  TEXT NOT NULL,
    stream      TEXT NOT NULL,     -- population, generator and seed
    fingerprint TEXT NOT NULL,     -- all that the derived rows depend on, but for results
    replicates  INTEGER NOT NULL,  -- with those added
    stale       INTEGER NOT NULL DEFAULT 1, checks INTEGER,  -- nothing has been derived since the last change
    UNIQUE (name, config)
) STRICT;
INSERT INTO definitions VALUES(9,1,'tolerance','tolerance','diffy','diffy min=0 max=9','diffy diffy min=0 max=9 philox 1',replace('diffy diffy min=0 max=9 philox 1; wilson chi-square 0.94999999999999996 0.01; 100/0 110/0 120/0 130/0 150/0 160/0 until 0.050000000000000003 0 1000000000 at look 6 of 11111\nrevised: 0 0,0-3,4,5,6,7+','\n',char(10)),1,0,0);
INSERT INTO definitions VALUES(11,1,'odd','odd','diffy','diffy min=0 max=9','diffy diffy min=0 max=9 philox 3',replace('diffy diffy min=0 max=9 philox 3; wilson chi-square 0.94999999999999996 0.01; 100/0 110/0 120/0 250/0 until 0.059999999999999998 0 580 at look 4 of 11111\nrevised: 0 0,0-3,4,5,6,7+','\n',char(10)),1,0,0);
INSERT INTO definitions VALUES(12,1,'short','short','diffy','diffy min=0 max=9','diffy diffy min=0 max=9 philox 4',replace('diffy diffy min=0 max=9 philox 4; wilson chi-square 0.94999999999999996 0.01; 100/0 110/0 190/0 until 0.050000000000000003 0 400 at look 3 of 11111\nrevised: 0 0,0-3,4,5,6,7+','\n',char(10)),1,0,0);
INSERT INTO definitions VALUES(13,1,'relative','relative','diffy','diffy min=0 max=9','diffy diffy min=0 max=9 philox 2',replace('diffy diffy min=0 max=9 philox 2; wilson chi-square 0.94999999999999996 0.01; 100/0 110/0 120/0 130/0 150/0 160/0 180/0 200/0 220/0 240/0 270/0 300/0 330/0 360/0 until 0 0.5 1000000000 at look 14 of 00001\nrevised: 0 0,0-3,4,5,6,7+','\n',char(10)),1,0,0);
CREATE TABLE definition_sources (
    definition      INTEGER NOT NULL REFERENCES definitions ON DELETE CASCADE,
    source          INTEGER NOT NULL REFERENCES sources,
    first_replicate INTEGER NOT NULL,
    last_replicate  INTEGER NOT NULL,
    PRIMARY KEY (definition, source)
) STRICT, WITHOUT ROWID;
INSERT INTO definition_sources VALUES(9,1,1,1);
INSERT INTO definition_sources VALUES(9,5,1,1);
INSERT INTO definition_sources VALUES(9,6,1,1);
INSERT INTO definition_sources VALUES(9,7,1,1);
INSERT INTO definition_sources VALUES(9,8,1,1);
INSERT INTO definition_sources VALUES(9,9,1,1);
INSERT INTO definition_sources VALUES(11,3,1,1);
INSERT INTO definition_sources VALUES(11,14,1,1);
INSERT INTO definition_sources VALUES(11,15,1,1);
INSERT INTO definition_sources VALUES(11,16,1,1);
INSERT INTO definition_sources VALUES(12,4,1,1);
INSERT INTO definition_sources VALUES(12,17,1,1);
INSERT INTO definition_sources VALUES(12,18,1,1);
INSERT INTO definition_sources VALUES(13,2,1,1);
INSERT INTO definition_sources VALUES(13,10,1,1);
INSERT INTO definition_sources VALUES(13,11,1,1);
INSERT INTO definition_sources VALUES(13,12,1,1);
INSERT INTO definition_sources VALUES(13,13,1,1);
INSERT INTO definition_sources VALUES(13,19,1,1);
INSERT INTO definition_sources VALUES(13,20,1,1);
INSERT INTO definition_sources VALUES(13,21,1,1);
INSERT INTO definition_sources VALUES(13,22,1,1);
INSERT INTO definition_sources VALUES(13,23,1,1);
INSERT INTO definition_sources VALUES(13,24,1,1);
INSERT INTO definition_sources VALUES(13,25,1,1);
INSERT INTO definition_sources VALUES(13,26,1,1);
INSERT INTO definition_sources VALUES(13,27,1,1);
CREATE TABLE additions (
    config  INTEGER NOT NULL REFERENCES configs ON DELETE CASCADE,
    name    TEXT NOT NULL,
    stream  TEXT NOT NULL,
    samples TEXT NOT NULL,     -- the config's replicates and sizes, to know it under another name
    added   INTEGER NOT NULL,
    growing INTEGER NOT NULL DEFAULT 0,  -- the last addition is not yet computed
    PRIMARY KEY (stream, config, name)
) STRICT;
CREATE TABLE derived_schemes (
    id         INTEGER PRIMARY KEY,
    definition INTEGER NOT NULL REFERENCES definitions ON DELETE CASCADE,
    name       TEXT NOT NULL, measure TEXT NOT NULL DEFAULT 'length',
    UNIQUE (definition, name)
) STRICT;
INSERT INTO derived_schemes VALUES(1,9,'revised','length');
INSERT INTO derived_schemes VALUES(2,13,'revised','length');
INSERT INTO derived_schemes VALUES(3,11,'revised','length');
INSERT INTO derived_schemes VALUES(4,12,'revised','length');
CREATE TABLE derived_bins (
    scheme      INTEGER NOT NULL REFERENCES derived_schemes ON DELETE CASCADE,
    position    INTEGER NOT NULL,
    label       TEXT NOT NULL,
    low         INTEGER NOT NULL,
    high        INTEGER,  -- NULL for an open bin
    count       ANY,      -- NULL without a census
    probability REAL,
    PRIMARY KEY (scheme, position)
) STRICT, WITHOUT ROWID;
INSERT INTO derived_bins VALUES(1,1,'0-3',0,3,NULL,NULL);
INSERT INTO derived_bins VALUES(1,2,'4',4,4,NULL,NULL);
INSERT INTO derived_bins VALUES(1,3,'5',5,5,NULL,NULL);
INSERT INTO derived_bins VALUES(1,4,'6',6,6,NULL,NULL);
INSERT INTO derived_bins VALUES(1,5,'7+',7,NULL,NULL,NULL);
INSERT INTO derived_bins VALUES(2,1,'0-3',0,3,NULL,NULL);
INSERT INTO derived_bins VALUES(2,2,'4',4,4,NULL,NULL);
INSERT INTO derived_bins VALUES(2,3,'5',5,5,NULL,NULL);
INSERT INTO derived_bins VALUES(2,4,'6',6,6,NULL,NULL);
INSERT INTO derived_bins VALUES(2,5,'7+',7,NULL,NULL,NULL);
INSERT INTO derived_bins VALUES(3,1,'0-3',0,3,NULL,NULL);
INSERT INTO derived_bins VALUES(3,2,'4',4,4,NULL,NULL);
INSERT INTO derived_bins VALUES(3,3,'5',5,5,NULL,NULL);
INSERT INTO derived_bins VALUES(3,4,'6',6,6,NULL,NULL);
INSERT INTO derived_bins VALUES(3,5,'7+',7,NULL,NULL,NULL);
INSERT INTO derived_bins VALUES(4,1,'0-3',0,3,NULL,NULL);
INSERT INTO derived_bins VALUES(4,2,'4',4,4,NULL,NULL);
INSERT INTO derived_bins VALUES(4,3,'5',5,5,NULL,NULL);
INSERT INTO derived_bins VALUES(4,4,'6',6,6,NULL,NULL);
INSERT INTO derived_bins VALUES(4,5,'7+',7,NULL,NULL,NULL);
CREATE TABLE measure_totals (
    source    INTEGER NOT NULL,
    replicate INTEGER NOT NULL,
    value     INTEGER NOT NULL,
    facet     INTEGER NOT NULL,
    count     ANY NOT NULL,
    PRIMARY KEY (source, replicate, value, facet),
    FOREIGN KEY (source, replicate) REFERENCES replicates ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO measure_totals VALUES(1,1,2,0,4);
INSERT INTO measure_totals VALUES(1,1,3,0,10);
INSERT INTO measure_totals VALUES(1,1,4,0,53);
INSERT INTO measure_totals VALUES(1,1,5,0,16);
INSERT INTO measure_totals VALUES(1,1,6,0,12);
INSERT INTO measure_totals VALUES(1,1,7,0,5);
INSERT INTO measure_totals VALUES(2,1,2,0,2);
INSERT INTO measure_totals VALUES(2,1,3,0,15);
INSERT INTO measure_totals VALUES(2,1,4,0,54);
INSERT INTO measure_totals VALUES(2,1,5,0,12);
INSERT INTO measure_totals VALUES(2,1,6,0,15);
INSERT INTO measure_totals VALUES(2,1,7,0,1);
INSERT INTO measure_totals VALUES(2,1,8,0,1);
INSERT INTO measure_totals VALUES(3,1,2,0,2);
INSERT INTO measure_totals VALUES(3,1,3,0,12);
INSERT INTO measure_totals VALUES(3,1,4,0,57);
INSERT INTO measure_totals VALUES(3,1,5,0,14);
INSERT INTO measure_totals VALUES(3,1,6,0,14);
INSERT INTO measure_totals VALUES(3,1,7,0,1);
INSERT INTO measure_totals VALUES(4,1,2,0,1);
INSERT INTO measure_totals VALUES(4,1,3,0,8);
INSERT INTO measure_totals VALUES(4,1,4,0,63);
INSERT INTO measure_totals VALUES(4,1,5,0,10);
INSERT INTO measure_totals VALUES(4,1,6,0,15);
INSERT INTO measure_totals VALUES(4,1,7,0,3);
INSERT INTO measure_totals VALUES(5,1,2,0,2);
INSERT INTO measure_totals VALUES(5,1,3,0,14);
INSERT INTO measure_totals VALUES(5,1,4,0,60);
INSERT INTO measure_totals VALUES(5,1,5,0,17);
INSERT INTO measure_totals VALUES(5,1,6,0,13);
INSERT INTO measure_totals VALUES(5,1,7,0,4);
INSERT INTO measure_totals VALUES(6,1,1,0,1);
INSERT INTO measure_totals VALUES(6,1,2,0,4);
INSERT INTO measure_totals VALUES(6,1,3,0,11);
INSERT INTO measure_totals VALUES(6,1,4,0,63);
INSERT INTO measure_totals VALUES(6,1,5,0,13);
INSERT INTO measure_totals VALUES(6,1,6,0,18);
INSERT INTO measure_totals VALUES(6,1,7,0,10);
INSERT INTO measure_totals VALUES(7,1,2,0,4);
INSERT INTO measure_totals VALUES(7,1,3,0,16);
INSERT INTO measure_totals VALUES(7,1,4,0,63);
INSERT INTO measure_totals VALUES(7,1,5,0,15);
INSERT INTO measure_totals VALUES(7,1,6,0,31);
INSERT INTO measure_totals VALUES(7,1,7,0,1);
INSERT INTO measure_totals VALUES(8,1,2,0,4);
INSERT INTO measure_totals VALUES(8,1,3,0,16);
INSERT INTO measure_totals VALUES(8,1,4,0,91);
INSERT INTO measure_totals VALUES(8,1,5,0,14);
INSERT INTO measure_totals VALUES(8,1,6,0,21);
INSERT INTO measure_totals VALUES(8,1,7,0,4);
INSERT INTO measure_totals VALUES(9,1,2,0,4);
INSERT INTO measure_totals VALUES(9,1,3,0,18);
INSERT INTO measure_totals VALUES(9,1,4,0,97);
INSERT INTO measure_totals VALUES(9,1,5,0,14);
INSERT INTO measure_totals VALUES(9,1,6,0,20);
INSERT INTO measure_totals VALUES(9,1,7,0,7);
INSERT INTO measure_totals VALUES(10,1,2,0,3);
INSERT INTO measure_totals VALUES(10,1,3,0,14);
INSERT INTO measure_totals VALUES(10,1,4,0,67);
INSERT INTO measure_totals VALUES(10,1,5,0,10);
INSERT INTO measure_totals VALUES(10,1,6,0,13);
INSERT INTO measure_totals VALUES(10,1,7,0,1);
INSERT INTO measure_totals VALUES(10,1,8,0,2);
INSERT INTO measure_totals VALUES(11,1,1,0,1);
INSERT INTO measure_totals VALUES(11,1,2,0,1);
INSERT INTO measure_totals VALUES(11,1,3,0,11);
INSERT INTO measure_totals VALUES(11,1,4,0,67);
INSERT INTO measure_totals VALUES(11,1,5,0,14);
INSERT INTO measure_totals VALUES(11,1,6,0,25);
INSERT INTO measure_totals VALUES(11,1,7,0,1);
INSERT INTO measure_totals VALUES(12,1,2,0,4);
INSERT INTO measure_totals VALUES(12,1,3,0,20);
INSERT INTO measure_totals VALUES(12,1,4,0,77);
INSERT INTO measure_totals VALUES(12,1,5,0,11);
INSERT INTO measure_totals VALUES(12,1,6,0,17);
INSERT INTO measure_totals VALUES(12,1,7,0,1);
INSERT INTO measure_totals VALUES(13,1,1,0,1);
INSERT INTO measure_totals VALUES(13,1,2,0,4);
INSERT INTO measure_totals VALUES(13,1,3,0,19);
INSERT INTO measure_totals VALUES(13,1,4,0,83);
INSERT INTO measure_totals VALUES(13,1,5,0,16);
INSERT INTO measure_totals VALUES(13,1,6,0,20);
INSERT INTO measure_totals VALUES(13,1,7,0,7);
INSERT INTO measure_totals VALUES(14,1,2,0,1);
INSERT INTO measure_totals VALUES(14,1,3,0,15);
INSERT INTO measure_totals VALUES(14,1,4,0,64);
INSERT INTO measure_totals VALUES(14,1,5,0,13);
INSERT INTO measure_totals VALUES(14,1,6,0,16);
INSERT INTO measure_totals VALUES(14,1,7,0,1);
INSERT INTO measure_totals VALUES(15,1,2,0,4);
INSERT INTO measure_totals VALUES(15,1,3,0,9);
INSERT INTO measure_totals VALUES(15,1,4,0,80);
INSERT INTO measure_totals VALUES(15,1,5,0,12);
INSERT INTO measure_totals VALUES(15,1,6,0,13);
INSERT INTO measure_totals VALUES(15,1,7,0,2);
INSERT INTO measure_totals VALUES(16,1,2,0,3);
INSERT INTO measure_totals VALUES(16,1,3,0,33);
INSERT INTO measure_totals VALUES(16,1,4,0,144);
INSERT INTO measure_totals VALUES(16,1,5,0,35);
INSERT INTO measure_totals VALUES(16,1,6,0,26);
INSERT INTO measure_totals VALUES(16,1,7,0,9);
INSERT INTO measure_totals VALUES(17,1,1,0,1);
INSERT INTO measure_totals VALUES(17,1,3,0,15);
INSERT INTO measure_totals VALUES(17,1,4,0,58);
INSERT INTO measure_totals VALUES(17,1,5,0,16);
INSERT INTO measure_totals VALUES(17,1,6,0,17);
INSERT INTO measure_totals VALUES(17,1,7,0,3);
INSERT INTO measure_totals VALUES(18,1,2,0,3);
INSERT INTO measure_totals VALUES(18,1,3,0,20);
INSERT INTO measure_totals VALUES(18,1,4,0,114);
INSERT INTO measure_totals VALUES(18,1,5,0,27);
INSERT INTO measure_totals VALUES(18,1,6,0,17);
INSERT INTO measure_totals VALUES(18,1,7,0,9);
INSERT INTO measure_totals VALUES(19,1,2,0,6);
INSERT INTO measure_totals VALUES(19,1,3,0,14);
INSERT INTO measure_totals VALUES(19,1,4,0,90);
INSERT INTO measure_totals VALUES(19,1,5,0,18);
INSERT INTO measure_totals VALUES(19,1,6,0,21);
INSERT INTO measure_totals VALUES(19,1,7,0,10);
INSERT INTO measure_totals VALUES(19,1,8,0,1);
INSERT INTO measure_totals VALUES(20,1,0,0,1);
INSERT INTO measure_totals VALUES(20,1,2,0,6);
INSERT INTO measure_totals VALUES(20,1,3,0,26);
INSERT INTO measure_totals VALUES(20,1,4,0,104);
INSERT INTO measure_totals VALUES(20,1,5,0,16);
INSERT INTO measure_totals VALUES(20,1,6,0,25);
INSERT INTO measure_totals VALUES(20,1,7,0,2);
INSERT INTO measure_totals VALUES(21,1,2,0,4);
INSERT INTO measure_totals VALUES(21,1,3,0,30);
INSERT INTO measure_totals VALUES(21,1,4,0,101);
INSERT INTO measure_totals VALUES(21,1,5,0,23);
INSERT INTO measure_totals VALUES(21,1,6,0,36);
INSERT INTO measure_totals VALUES(21,1,7,0,6);
INSERT INTO measure_totals VALUES(22,1,2,0,4);
INSERT INTO measure_totals VALUES(22,1,3,0,25);
INSERT INTO measure_totals VALUES(22,1,4,0,121);
INSERT INTO measure_totals VALUES(22,1,5,0,31);
INSERT INTO measure_totals VALUES(22,1,6,0,35);
INSERT INTO measure_totals VALUES(22,1,7,0,4);
INSERT INTO measure_totals VALUES(23,1,2,0,3);
INSERT INTO measure_totals VALUES(23,1,3,0,22);
INSERT INTO measure_totals VALUES(23,1,4,0,133);
INSERT INTO measure_totals VALUES(23,1,5,0,30);
INSERT INTO measure_totals VALUES(23,1,6,0,45);
INSERT INTO measure_totals VALUES(23,1,7,0,7);
INSERT INTO measure_totals VALUES(24,1,2,0,2);
INSERT INTO measure_totals VALUES(24,1,3,0,29);
INSERT INTO measure_totals VALUES(24,1,4,0,157);
INSERT INTO measure_totals VALUES(24,1,5,0,35);
INSERT INTO measure_totals VALUES(24,1,6,0,36);
INSERT INTO measure_totals VALUES(24,1,7,0,11);
INSERT INTO measure_totals VALUES(25,1,2,0,9);
INSERT INTO measure_totals VALUES(25,1,3,0,44);
INSERT INTO measure_totals VALUES(25,1,4,0,167);
INSERT INTO measure_totals VALUES(25,1,5,0,33);
INSERT INTO measure_totals VALUES(25,1,6,0,40);
INSERT INTO measure_totals VALUES(25,1,7,0,7);
INSERT INTO measure_totals VALUES(26,1,2,0,7);
INSERT INTO measure_totals VALUES(26,1,3,0,30);
INSERT INTO measure_totals VALUES(26,1,4,0,201);
INSERT INTO measure_totals VALUES(26,1,5,0,33);
INSERT INTO measure_totals VALUES(26,1,6,0,46);
INSERT INTO measure_totals VALUES(26,1,7,0,13);
INSERT INTO measure_totals VALUES(27,1,2,0,5);
INSERT INTO measure_totals VALUES(27,1,3,0,43);
INSERT INTO measure_totals VALUES(27,1,4,0,220);
INSERT INTO measure_totals VALUES(27,1,5,0,41);
INSERT INTO measure_totals VALUES(27,1,6,0,38);
INSERT INTO measure_totals VALUES(27,1,7,0,10);
INSERT INTO measure_totals VALUES(27,1,8,0,3);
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
CREATE TABLE source_kin (
    source      INTEGER PRIMARY KEY REFERENCES sources ON DELETE CASCADE,
    kin         TEXT NOT NULL,
    highest_cap INTEGER NOT NULL
) STRICT;
CREATE TABLE finished_stretches (
    source          INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    first_replicate INTEGER NOT NULL,
    end_replicate   INTEGER NOT NULL,  -- the first that is not in it
    cap             INTEGER,           -- the least of their pieces'
    PRIMARY KEY (source, first_replicate)
) STRICT, WITHOUT ROWID;
INSERT INTO finished_stretches VALUES(1,1,2,NULL);
INSERT INTO finished_stretches VALUES(2,1,2,NULL);
INSERT INTO finished_stretches VALUES(3,1,2,NULL);
INSERT INTO finished_stretches VALUES(4,1,2,NULL);
INSERT INTO finished_stretches VALUES(5,1,2,NULL);
INSERT INTO finished_stretches VALUES(6,1,2,NULL);
INSERT INTO finished_stretches VALUES(7,1,2,NULL);
INSERT INTO finished_stretches VALUES(8,1,2,NULL);
INSERT INTO finished_stretches VALUES(9,1,2,NULL);
INSERT INTO finished_stretches VALUES(10,1,2,NULL);
INSERT INTO finished_stretches VALUES(11,1,2,NULL);
INSERT INTO finished_stretches VALUES(12,1,2,NULL);
INSERT INTO finished_stretches VALUES(13,1,2,NULL);
INSERT INTO finished_stretches VALUES(14,1,2,NULL);
INSERT INTO finished_stretches VALUES(15,1,2,NULL);
INSERT INTO finished_stretches VALUES(16,1,2,NULL);
INSERT INTO finished_stretches VALUES(17,1,2,NULL);
INSERT INTO finished_stretches VALUES(18,1,2,NULL);
INSERT INTO finished_stretches VALUES(19,1,2,NULL);
INSERT INTO finished_stretches VALUES(20,1,2,NULL);
INSERT INTO finished_stretches VALUES(21,1,2,NULL);
INSERT INTO finished_stretches VALUES(22,1,2,NULL);
INSERT INTO finished_stretches VALUES(23,1,2,NULL);
INSERT INTO finished_stretches VALUES(24,1,2,NULL);
INSERT INTO finished_stretches VALUES(25,1,2,NULL);
INSERT INTO finished_stretches VALUES(26,1,2,NULL);
INSERT INTO finished_stretches VALUES(27,1,2,NULL);
CREATE TABLE definition_settings (
    definition INTEGER NOT NULL REFERENCES definitions ON DELETE CASCADE,
    key        TEXT NOT NULL,
    value      TEXT NOT NULL,
    PRIMARY KEY (definition, key)
) STRICT, WITHOUT ROWID;
INSERT INTO definition_settings VALUES(9,'game','diffy');
INSERT INTO definition_settings VALUES(9,'max','9');
INSERT INTO definition_settings VALUES(9,'max_turns','10000000');
INSERT INTO definition_settings VALUES(9,'min','0');
INSERT INTO definition_settings VALUES(9,'ring','4');
INSERT INTO definition_settings VALUES(9,'rng','philox');
INSERT INTO definition_settings VALUES(9,'seed','1');
INSERT INTO definition_settings VALUES(11,'game','diffy');
INSERT INTO definition_settings VALUES(11,'max','9');
INSERT INTO definition_settings VALUES(11,'max_turns','10000000');
INSERT INTO definition_settings VALUES(11,'min','0');
INSERT INTO definition_settings VALUES(11,'ring','4');
INSERT INTO definition_settings VALUES(11,'rng','philox');
INSERT INTO definition_settings VALUES(11,'seed','3');
INSERT INTO definition_settings VALUES(12,'game','diffy');
INSERT INTO definition_settings VALUES(12,'max','9');
INSERT INTO definition_settings VALUES(12,'max_turns','10000000');
INSERT INTO definition_settings VALUES(12,'min','0');
INSERT INTO definition_settings VALUES(12,'ring','4');
INSERT INTO definition_settings VALUES(12,'rng','philox');
INSERT INTO definition_settings VALUES(12,'seed','4');
INSERT INTO definition_settings VALUES(13,'game','diffy');
INSERT INTO definition_settings VALUES(13,'max','9');
INSERT INTO definition_settings VALUES(13,'max_turns','10000000');
INSERT INTO definition_settings VALUES(13,'min','0');
INSERT INTO definition_settings VALUES(13,'ring','4');
INSERT INTO definition_settings VALUES(13,'rng','philox');
INSERT INTO definition_settings VALUES(13,'seed','2');
CREATE TABLE definition_labels (
    definition INTEGER NOT NULL REFERENCES definitions ON DELETE CASCADE,
    member     TEXT NOT NULL,
    step       INTEGER NOT NULL,
    label      TEXT NOT NULL,
    PRIMARY KEY (definition, member, step)
) STRICT, WITHOUT ROWID;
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
CREATE TABLE written_reports (
    config  INTEGER PRIMARY KEY REFERENCES configs ON DELETE CASCADE,
    results INTEGER NOT NULL,
    wording INTEGER NOT NULL,
    files   INTEGER NOT NULL,
    summary TEXT NOT NULL
) STRICT;
INSERT INTO written_reports VALUES(1,2701758722008643578,-6390953857282327898,-2529403411192237313,replace('tolerance, revised bins (estimated from 770 drawn):\nThe probability of a number with between 0 and 3 transformations is 0.1403\nThe probability of a number with exactly 4 transformations is 0.5545\nThe probability of a number with exactly 5 transformations is 0.1156\nThe probability of a number with exactly 6 transformations is 0.1494\nThe probability of a number with 7 or more transformations is 0.0403\nSampling stopped after 770 Diffys, which give every bin to within 0.05.\n\nrelative, revised bins (estimated from 2,870 drawn):\nThe probability of a number with between 0 and 3 transformations is 0.1411\nThe probability of a number with exactly 4 transformations is 0.5721\nThe probability of a number with exactly 5 transformations is 0.1125\nThe probability of a number with exactly 6 transformations is 0.1436\nThe probability of a number with 7 or more transformations is 0.0307\nSampling stopped after 2,870 Diffys, which give the bin 7+ to within 50% of the estimate.\n\nodd, revised bins (estimated from 580 drawn):\nThe probability of a number with between 0 and 3 transformations is 0.1362\nThe probability of a number with exactly 4 transformations is 0.5948\nThe probability of a number with exactly 5 transformations is 0.1276\nThe probability of a number with exactly 6 transformations is 0.1190\nThe probability of a number with 7 or more transformations is 0.0224\nSampling stopped after 580 Diffys, which give every bin to within 0.06.\n\nshort, revised bins (estimated from 400 drawn):\nThe probability of a number with between 0 and 3 transformations is 0.1200\nThe probability of a number with exactly 4 transformations is 0.5875\nThe probability of a number with exactly 5 transformations is 0.1325\nThe probability of a number with exactly 6 transformations is 0.1225\nThe probability of a number with 7 or more transformations is 0.0375\nNo verdict: sampling stopped at max_draws, 400 Diffys, before it gave every bin to within 0.05. Raise max_draws to go on.\n\nThe samples show no clear difference from one seed to another.\nAllowing for their number, no difference stands clear of chance.\nSampling stopped after 770 Diffys, which give every bin to within 0.05.\nThat is for “tolerance” (Diffys with entries 0 to 9) in the bins “revised”. The share of the bin 4 is 0.5545, from 0.5058 to 0.6026. With 95% confidence, all intervals so far hold the truth together.\n\nReport: reports/study/index.html\n','\n',char(10)));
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
CREATE TABLE derived_answers (
    scheme       INTEGER PRIMARY KEY REFERENCES derived_schemes ON DELETE CASCADE,
    safe         INTEGER NOT NULL,
    is_exact     INTEGER NOT NULL,
    drawn        ANY NOT NULL,
    large_enough INTEGER,  -- NULL if the generator cannot back a verdict
    symptom      TEXT      -- of the flagged size that fits worst
) STRICT;
INSERT INTO derived_answers VALUES(1,770,0,770,1,NULL);
INSERT INTO derived_answers VALUES(2,2870,0,2870,1,NULL);
INSERT INTO derived_answers VALUES(3,580,0,580,1,NULL);
INSERT INTO derived_answers VALUES(4,0,0,400,NULL,NULL);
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
INSERT INTO derived_estimates VALUES(1,1,770,108,0.1086327705482867667,0.17676159927740967003,'planned-looks');
INSERT INTO derived_estimates VALUES(1,2,770,427,0.50576847942106262223,0.60258878122512349317,'planned-looks');
INSERT INTO derived_estimates VALUES(1,3,770,89,0.086764464748125158521,0.14962452133080231253,'planned-looks');
INSERT INTO derived_estimates VALUES(1,4,770,115,0.11678212960992261082,0.18666788082727064912,'planned-looks');
INSERT INTO derived_estimates VALUES(1,5,770,31,0.023758812566656621612,0.063102650183104125325,'planned-looks');
INSERT INTO derived_estimates VALUES(2,1,2870,405,0.1159188486030915538,0.16918356032752052131,'planned-looks');
INSERT INTO derived_estimates VALUES(2,2,2870,1642,0.53408937106898779489,0.60958567406520469678,'planned-looks');
INSERT INTO derived_estimates VALUES(2,3,2870,323,0.089895521733310418399,0.13829530680397991715,'planned-looks');
INSERT INTO derived_estimates VALUES(2,4,2870,412,0.11815883109155267405,0.1718019363587292847,'planned-looks');
INSERT INTO derived_estimates VALUES(2,5,2870,88,0.019218963641054277735,0.045890937022882993812,'planned-looks');
INSERT INTO derived_estimates VALUES(3,1,580,79,0.10061154715853523611,0.17836689564526819751,'planned-looks');
INSERT INTO derived_estimates VALUES(3,2,580,345,0.53880813752744627365,0.64915047492119648531,'planned-looks');
INSERT INTO derived_estimates VALUES(3,3,580,74,0.093103188031965697368,0.16879468900207750259,'planned-looks');
INSERT INTO derived_estimates VALUES(3,4,580,69,0.08565011247552931084,0.15916804502574805058,'planned-looks');
INSERT INTO derived_estimates VALUES(3,5,580,13,0.0093383778744573191915,0.044397404343545256166,'planned-looks');
INSERT INTO derived_estimates VALUES(4,1,400,48,0.06041910602473814229,0.20473939108803757003,'planned-looks');
INSERT INTO derived_estimates VALUES(4,2,400,235,0.47677098993056776787,0.69246639922076569373,'planned-looks');
INSERT INTO derived_estimates VALUES(4,3,400,53,0.06950996225003684692,0.21980715361764391335,'planned-looks');
INSERT INTO derived_estimates VALUES(4,4,400,49,0.062219100573951746646,0.20777090267269396339,'planned-looks');
INSERT INTO derived_estimates VALUES(4,5,400,15,0.0090962441988776468471,0.096720634308511299614,'planned-looks');
CREATE TABLE derived_means (
    scheme   INTEGER PRIMARY KEY REFERENCES derived_schemes ON DELETE CASCADE,
    mean     REAL,
    ci_low   REAL,
    ci_high  REAL,
    is_exact INTEGER NOT NULL
) STRICT;
INSERT INTO derived_means VALUES(1,4.3636363636363633133,4.2586442646341398088,4.4686284626385868179,0);
INSERT INTO derived_means VALUES(2,4.3296167247386758702,4.2502273399781955731,4.4090061094991561674,0);
INSERT INTO derived_means VALUES(3,4.2793103448275857658,4.1726385132115515474,4.3859821764436199842,0);
INSERT INTO derived_means VALUES(4,4.3550000000000004263,4.1321440915372509294,4.5778559084627499231,0);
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
INSERT INTO compared_shares VALUES(1,0,1,0,9,'seed','length','revised','0-3',0,0.14025974025974025094,0.099135461282737591393,0.18949043676360771693,0.097241016692967030543,0.19223774908295607199,303577552);
INSERT INTO compared_shares VALUES(1,0,1,1,13,'seed','length','revised','0-3',0,0.14111498257839721892,0.11766539507066106629,0.16696219389045083292,0.1166234098349575865,0.16823447202898034191,571143148);
INSERT INTO compared_shares VALUES(1,0,1,2,11,'seed','length','revised','0-3',0,0.13620689655172413257,0.090689890544843124176,0.19235254700108012082,0.088595676703899103876,0.19558736913585716976,57703081);
INSERT INTO compared_shares VALUES(1,0,1,3,12,'seed','length','revised','0-3',0,0.11999999999999999555,0.070661205976383228977,0.18491663477594938447,0.068438851400094591337,0.18885379859353221276,259452015);
INSERT INTO compared_shares VALUES(1,0,2,0,9,'seed','length','revised','4',0,0.55454545454545456362,0.48940021727154597863,0.61846061752147218903,0.4860346993609241939,0.62169660073449628523,429401486);
INSERT INTO compared_shares VALUES(1,0,2,1,13,'seed','length','revised','4',0,0.57212543554006967116,0.53687508060997835013,0.60689383001932084571,0.53521043200179974075,0.60851217390182410493,245802096);
INSERT INTO compared_shares VALUES(1,0,2,2,11,'seed','length','revised','4',0,0.59482758620689657469,0.52088525842963484535,0.66599659246360576325,0.51695492513053631356,0.66962893919291988087,1173960301);
INSERT INTO compared_shares VALUES(1,0,2,3,12,'seed','length','revised','4',0,0.5875000000000000222,0.49956364767126992809,0.67184305081567563533,0.49476812231167111022,0.67624217163414235276,1393891628);
INSERT INTO compared_shares VALUES(1,0,3,0,9,'seed','length','revised','5',0,0.11558441558441558127,0.078289104861750904995,0.16153985252229069446,0.076602881840405881441,0.16413690290440291486,2112622609);
INSERT INTO compared_shares VALUES(1,0,3,1,13,'seed','length','revised','5',0,0.11254355400696863798,0.091456865597901559894,0.1362185000148702918,0.090529924149032131586,0.13739401715515769941,1243144283);
INSERT INTO compared_shares VALUES(1,0,3,2,11,'seed','length','revised','5',0,0.1275862068965517293,0.083569664960847042656,0.18248202447333039533,0.081559238470765571538,0.18565979487415243398,317619948);
INSERT INTO compared_shares VALUES(1,0,3,3,12,'seed','length','revised','5',0,0.13250000000000000666,0.080473094547039589197,0.19959611945001096144,0.07809641738262527999,0.20363213022048790024,1375665097);
INSERT INTO compared_shares VALUES(1,0,4,0,9,'seed','length','revised','6',0,0.14935064935064934488,0.10693958939375380889,0.19966387255949299972,0.10497460104035787054,0.2024603156224898115,2068793132);
INSERT INTO compared_shares VALUES(1,0,4,1,13,'seed','length','revised','6',0,0.14355400696864112353,0.11991991364141921239,0.16956944455240294256,0.11886890841225673798,0.17084918071905200176,699463192);
INSERT INTO compared_shares VALUES(1,0,4,2,11,'seed','length','revised','6',0,0.11896551724137931216,0.076522280734670489188,0.17253841643831205332,0.074599294848021802106,0.17565542388447055732,1894700233);
INSERT INTO compared_shares VALUES(1,0,4,3,12,'seed','length','revised','6',0,0.12249999999999999777,0.07260881278619696344,0.18786738835237223876,0.070354850132010454677,0.19182508610807078031,1087945561);
INSERT INTO compared_shares VALUES(1,0,5,0,9,'seed','length','revised','7+',0,0.040259740259740259271,0.019635175109460386438,0.071211420074704503968,0.018827950419293422446,0.073101017850660116037,398222476);
INSERT INTO compared_shares VALUES(1,0,5,1,13,'seed','length','revised','7+',0,0.030662020905923344921,0.019978084398551764627,0.044477220567865655143,0.019548823979446860316,0.045206758884402446774,206209981);
INSERT INTO compared_shares VALUES(1,0,5,2,11,'seed','length','revised','7+',0,0.022413793103448275551,0.006886469722202648476,0.051774960043467078973,0.0063873974476473197731,0.053743293015981907778,1000214753);
INSERT INTO compared_shares VALUES(1,0,5,3,12,'seed','length','revised','7+',0,0.037499999999999998612,0.012991068006234686091,0.080856624777342844812,0.012129798698163754902,0.083777671721660534887,484801323);
CREATE INDEX run_log_running ON run_log (status) WHERE status = 'running';
CREATE INDEX definitions_by_shown_as ON definitions (shown_as);
CREATE VIEW shown_schemes AS
SELECT d.shown_as AS experiment, s.name AS scheme, s.id
FROM definitions AS d
JOIN derived_schemes AS s ON s.definition = d.id
WHERE d.shown_as IS NOT NULL;
CREATE VIEW runs AS
SELECT r.id, r.started_at, r.finished_at, r.status, r.version, t.text AS config, r.config_path,
       r.message, r.shard, r.shards
FROM run_log AS r
LEFT JOIN config_texts AS t ON t.id = r.config;
CREATE VIEW experiments AS
SELECT d.shown_as AS experiment, d.game, d.population, d.replicates, c.path AS config_path
FROM definitions AS d
JOIN configs AS c ON c.id = d.config
WHERE d.shown_as IS NOT NULL;
CREATE VIEW sample_bins AS
SELECT s.experiment, s.scheme, x.size, x.replicate, b.label AS bin, x.count,
       CAST(x.count AS REAL) / x.size AS estimate, b.probability AS exact,
       x.ci_low, x.ci_high, x.covered, b.position
FROM shown_schemes AS s
JOIN derived_sample_bins AS x ON x.scheme = s.id
JOIN derived_bins AS b ON b.scheme = s.id AND b.position = x.position;
CREATE VIEW sample_fit AS
SELECT s.experiment, s.scheme, f.size, f.replicate, f.max_error, f.total_variation, f.statistic,
       f.degrees, f.p_value, f.within_tolerance
FROM shown_schemes AS s
JOIN derived_fit AS f ON f.scheme = s.id;
CREATE VIEW convergence AS
SELECT s.experiment, s.scheme, c.size, c.replicates, c.mean_max_error, c.coverage, c.share_within,
       c.chance_within, c.chance_is_exact, c.bias, c.rmse, c.mean_width, c.coverage_error,
       c.exact_coverage, c.uniformity_p, c.flagged
FROM shown_schemes AS s
JOIN derived_convergence AS c ON c.scheme = s.id;
CREATE INDEX member_rows_by_number ON member_rows (a) WHERE a IS NOT NULL AND b IS NULL;
CREATE INDEX member_rows_by_numbers ON member_rows (a, b, c, d) WHERE b IS NOT NULL;
CREATE TRIGGER finished_stretches_lose_a_piece AFTER DELETE ON pieces BEGIN
    DELETE FROM finished_stretches WHERE source = old.source AND end_replicate > old.replicate;
END;
CREATE INDEX compared_shares_by_definition ON compared_shares (definition, comparison, position);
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
CREATE VIEW exact_values AS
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
CREATE VIEW sample_values AS
SELECT experiment, size, replicate, measure, outcome, value, sum(count) AS count
FROM shown_totals
WHERE size > 0
GROUP BY experiment, size, replicate, measure, outcome, value;
CREATE VIEW sample_lengths AS
SELECT experiment, size, replicate, outcome, value AS length, sum(count) AS count
FROM shown_totals
WHERE size > 0 AND measure = 'length'
GROUP BY experiment, size, replicate, outcome, value;
CREATE VIEW members AS
SELECT experiment,
       coalesce(member, iif(b IS NULL, CAST(a AS TEXT),
           '(' || a || ', ' || b || coalesce(', ' || c, '') || coalesce(', ' || d, '') || ')'))
           AS member,
       measure, outcome, value, note, iif(b IS NULL, a, NULL) AS number,
       nullif(size, 0) AS size, nullif(replicate, 0) AS replicate, step + 1 AS position, name
FROM shown_members;
CREATE VIEW examples AS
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
CREATE VIEW differences AS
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
CREATE VIEW settings AS
SELECT d.shown_as AS experiment, s.key, s.value
FROM definitions AS d JOIN definition_settings AS s ON s.definition = d.id
WHERE d.shown_as IS NOT NULL;
CREATE VIEW estimates AS
SELECT s.experiment, s.scheme, b.label AS bin, e.draws, e.count,
       CAST(e.count AS REAL) / e.draws AS estimate, e.ci_low, e.ci_high, b.probability AS exact,
       e.method, b.position,
       b.low <> -2 AND EXISTS (SELECT 1 FROM derived_estimates AS u
                               JOIN derived_bins USING (scheme, position)
                               WHERE scheme = s.id AND low = -2 AND u.count <> 0) AS at_least
FROM shown_schemes AS s
JOIN derived_estimates AS e ON e.scheme = s.id
JOIN derived_bins AS b ON b.scheme = s.id AND b.position = e.position;
CREATE VIEW means AS
SELECT DISTINCT d.shown_as AS experiment, s.measure, m.mean, m.ci_low, m.ci_high, m.is_exact
FROM definitions AS d
JOIN derived_schemes AS s ON s.definition = d.id
JOIN derived_means AS m ON m.scheme = s.id
WHERE d.shown_as IS NOT NULL;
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
CREATE VIEW b4_ratings AS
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
COMMIT;
