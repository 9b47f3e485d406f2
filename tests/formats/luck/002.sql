-- Luck as format 2 kept it: by whole percent, with and without the members' rows.
PRAGMA application_id = 1348096852;
PRAGMA user_version = 2;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE config_texts (id INTEGER PRIMARY KEY, text TEXT NOT NULL UNIQUE) STRICT;
INSERT INTO config_texts VALUES(1,replace('experiments:\n  rows: {game: b4, size: 3, deals: 1-130, bins: [0+], measures: {luck: [0+]}}\n  none: {game: b4, size: 3, deals: 1-130, bins: [0+], measures: {luck: [0+]}, list_limit: 0}\n','\n',char(10)));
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
INSERT INTO run_log VALUES(1,'ef836f21f1c5a36eb4e130a65aa03993','2026-12-30T03:41:19Z','2026-12-30T03:41:19Z','done',NULL,'0.2.0','/srv/study/study.yaml',1,1,1);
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
INSERT INTO sources VALUES(1,'b4','b4 size=3 motion=slide colours=YRBC deals=1-130','','0',0,1,130,2,'length');
INSERT INTO sources VALUES(2,'b4','b4 size=3 motion=slide colours=YRBC deals=1-130 measure=luck','','0',0,1,130,2,'luck');
INSERT INTO sources VALUES(3,'b4','b4 size=3 motion=slide colours=YRBC deals=1-130','','0',0,0,130,2,'length');
INSERT INTO sources VALUES(4,'b4','b4 size=3 motion=slide colours=YRBC deals=1-130 measure=luck','','0',0,0,130,2,'luck');
CREATE TABLE replicates (
    source    INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    replicate INTEGER NOT NULL,
    pieces    INTEGER NOT NULL,  -- stored so far; finished when this reaches sources.parts
    run       INTEGER NOT NULL REFERENCES run_log,  -- the last to add one
    specimens INTEGER NOT NULL DEFAULT 0,  -- how many it has
    PRIMARY KEY (source, replicate)
) STRICT, WITHOUT ROWID;
INSERT INTO replicates VALUES(1,0,2,1,23);
INSERT INTO replicates VALUES(2,0,2,1,0);
INSERT INTO replicates VALUES(3,0,2,1,23);
INSERT INTO replicates VALUES(4,0,2,1,0);
CREATE TABLE pieces (
    source    INTEGER NOT NULL,
    replicate INTEGER NOT NULL,
    part      INTEGER NOT NULL,
    tally     TEXT NOT NULL,  -- facet:length:count, separated by spaces
    cap       INTEGER,        -- the search cap that left unknowns; NULL if there are none
    PRIMARY KEY (source, replicate, part),
    FOREIGN KEY (source, replicate) REFERENCES replicates ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO pieces VALUES(1,0,0,'0:-1:2 1:4:1 1:5:2 1:6:1 1:7:1 1:9:4 1:-1:4 2:4:2 2:5:1 2:6:1 2:8:2 2:9:1 2:11:2 2:-1:1 3:3:2 3:4:11 3:5:9 3:6:9 3:7:2 3:8:2 3:12:1 3:-1:4',NULL);
INSERT INTO pieces VALUES(1,0,1,'0:-1:2 1:6:1 1:7:3 1:8:1 1:10:4 1:12:1 1:-1:1 2:4:1 2:5:2 2:7:1 2:11:1 2:13:1 2:-1:3 3:3:3 3:4:9 3:5:11 3:6:6 3:7:6 3:8:1 3:9:1 3:10:3 3:-1:3',NULL);
INSERT INTO pieces VALUES(2,0,0,'0:0:2 1:0:4 1:20:1 1:60:1 1:62:1 1:63:1 1:65:1 1:83:1 1:84:1 1:100:2 2:0:1 2:13:1 2:34:1 2:43:2 2:50:1 2:60:1 2:72:1 2:83:1 2:100:1 3:0:4 3:4:1 3:7:1 3:15:1 3:20:1 3:25:1 3:26:1 3:28:2 3:33:1 3:37:1 3:45:1 3:47:1 3:50:1 3:53:1 3:55:1 3:56:1 3:58:1 3:59:1 3:63:1 3:64:1 3:73:1 3:77:1 3:82:1 3:83:2 3:84:2 3:87:1 3:91:1 3:94:2 3:96:2 3:100:3',NULL);
INSERT INTO pieces VALUES(2,0,1,'0:0:2 1:0:1 1:11:1 1:16:2 1:17:2 1:28:1 1:33:1 1:56:1 1:64:1 1:100:1 2:0:3 2:3:1 2:12:1 2:60:1 2:78:1 2:100:2 3:0:3 3:1:1 3:4:1 3:6:1 3:8:1 3:9:1 3:11:1 3:12:1 3:19:1 3:22:1 3:29:1 3:30:1 3:34:1 3:37:2 3:39:1 3:42:1 3:45:1 3:46:1 3:50:1 3:51:2 3:53:1 3:57:1 3:68:1 3:72:1 3:77:2 3:78:1 3:79:1 3:84:2 3:97:2 3:98:2 3:100:5',NULL);
INSERT INTO pieces VALUES(3,0,0,'0:-1:2 1:4:1 1:5:2 1:6:1 1:7:1 1:9:4 1:-1:4 2:4:2 2:5:1 2:6:1 2:8:2 2:9:1 2:11:2 2:-1:1 3:3:2 3:4:11 3:5:9 3:6:9 3:7:2 3:8:2 3:12:1 3:-1:4',NULL);
INSERT INTO pieces VALUES(3,0,1,'0:-1:2 1:6:1 1:7:3 1:8:1 1:10:4 1:12:1 1:-1:1 2:4:1 2:5:2 2:7:1 2:11:1 2:13:1 2:-1:3 3:3:3 3:4:9 3:5:11 3:6:6 3:7:6 3:8:1 3:9:1 3:10:3 3:-1:3',NULL);
INSERT INTO pieces VALUES(4,0,0,'0:0:2 1:0:4 1:20:1 1:60:1 1:62:1 1:63:1 1:65:1 1:83:1 1:84:1 1:100:2 2:0:1 2:13:1 2:34:1 2:43:2 2:50:1 2:60:1 2:72:1 2:83:1 2:100:1 3:0:4 3:4:1 3:7:1 3:15:1 3:20:1 3:25:1 3:26:1 3:28:2 3:33:1 3:37:1 3:45:1 3:47:1 3:50:1 3:53:1 3:55:1 3:56:1 3:58:1 3:59:1 3:63:1 3:64:1 3:73:1 3:77:1 3:82:1 3:83:2 3:84:2 3:87:1 3:91:1 3:94:2 3:96:2 3:100:3',NULL);
INSERT INTO pieces VALUES(4,0,1,'0:0:2 1:0:1 1:11:1 1:16:2 1:17:2 1:28:1 1:33:1 1:56:1 1:64:1 1:100:1 2:0:3 2:3:1 2:12:1 2:60:1 2:78:1 2:100:2 3:0:3 3:1:1 3:4:1 3:6:1 3:8:1 3:9:1 3:11:1 3:12:1 3:19:1 3:22:1 3:29:1 3:30:1 3:34:1 3:37:2 3:39:1 3:42:1 3:45:1 3:46:1 3:50:1 3:51:2 3:53:1 3:57:1 3:68:1 3:72:1 3:77:2 3:78:1 3:79:1 3:84:2 3:97:2 3:98:2 3:100:5',NULL);
CREATE TABLE seal (modified_ns INTEGER NOT NULL) STRICT;
INSERT INTO seal VALUES(1798602079826348065);
CREATE TABLE configs (
    id            INTEGER PRIMARY KEY,
    path          TEXT NOT NULL,
    relative_path TEXT NOT NULL,  -- from the database's folder
    text          TEXT NOT NULL,
    defined_ms    INTEGER NOT NULL
) STRICT;
INSERT INTO configs VALUES(1,'/srv/study/study.yaml','study.yaml',replace('experiments:\n  rows: {game: b4, size: 3, deals: 1-130, bins: [0+], measures: {luck: [0+]}}\n  none: {game: b4, size: 3, deals: 1-130, bins: [0+], measures: {luck: [0+]}, list_limit: 0}\n','\n',char(10)),1798602079717);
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
INSERT INTO definitions VALUES(1,1,'rows','rows','b4','b4 size=3 motion=slide colours=YRBC deals=1-130','b4 b4 size=3 motion=slide colours=YRBC deals=1-130 philox 2003',replace('b4 b4 size=3 motion=slide colours=YRBC deals=1-130 philox 2003; wilson chi-square 0.94999999999999996 0.01; 0/1\ncustom: 0 0,0+\n\nluck\ncustom: 0 0,0+','\n',char(10)),0,0,0);
INSERT INTO definitions VALUES(2,1,'none','none','b4','b4 size=3 motion=slide colours=YRBC deals=1-130','b4 b4 size=3 motion=slide colours=YRBC deals=1-130 philox 2003',replace('b4 b4 size=3 motion=slide colours=YRBC deals=1-130 philox 2003; wilson chi-square 0.94999999999999996 0.01; 0/0\ncustom: 0 0,0+\n\nluck\ncustom: 0 0,0+','\n',char(10)),0,0,0);
CREATE TABLE definition_sources (
    definition      INTEGER NOT NULL REFERENCES definitions ON DELETE CASCADE,
    source          INTEGER NOT NULL REFERENCES sources,
    first_replicate INTEGER NOT NULL,
    last_replicate  INTEGER NOT NULL,
    PRIMARY KEY (definition, source)
) STRICT, WITHOUT ROWID;
INSERT INTO definition_sources VALUES(1,1,0,0);
INSERT INTO definition_sources VALUES(1,2,0,0);
INSERT INTO definition_sources VALUES(2,3,0,0);
INSERT INTO definition_sources VALUES(2,4,0,0);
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
INSERT INTO derived_schemes VALUES(1,1,'custom','length');
INSERT INTO derived_schemes VALUES(2,1,'luck','luck');
INSERT INTO derived_schemes VALUES(3,2,'custom','length');
INSERT INTO derived_schemes VALUES(4,2,'luck','luck');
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
INSERT INTO derived_bins VALUES(1,1,'0+',0,NULL,110,0.8461538461538461453);
INSERT INTO derived_bins VALUES(1,2,'unsolvable',-1,-1,20,0.15384615384615385469);
INSERT INTO derived_bins VALUES(1,3,'unknown',-2,-2,0,0.0);
INSERT INTO derived_bins VALUES(2,1,'0+',0,NULL,130,1.0);
INSERT INTO derived_bins VALUES(2,2,'unknown',-2,-2,0,0.0);
INSERT INTO derived_bins VALUES(3,1,'0+',0,NULL,110,0.8461538461538461453);
INSERT INTO derived_bins VALUES(3,2,'unsolvable',-1,-1,20,0.15384615384615385469);
INSERT INTO derived_bins VALUES(3,3,'unknown',-2,-2,0,0.0);
INSERT INTO derived_bins VALUES(4,1,'0+',0,NULL,130,1.0);
INSERT INTO derived_bins VALUES(4,2,'unknown',-2,-2,0,0.0);
CREATE TABLE measure_totals (
    source    INTEGER NOT NULL,
    replicate INTEGER NOT NULL,
    value     INTEGER NOT NULL,
    facet     INTEGER NOT NULL,
    count     ANY NOT NULL,
    PRIMARY KEY (source, replicate, value, facet),
    FOREIGN KEY (source, replicate) REFERENCES replicates ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO measure_totals VALUES(1,0,-1,0,4);
INSERT INTO measure_totals VALUES(1,0,-1,1,5);
INSERT INTO measure_totals VALUES(1,0,-1,2,4);
INSERT INTO measure_totals VALUES(1,0,-1,3,7);
INSERT INTO measure_totals VALUES(1,0,3,3,5);
INSERT INTO measure_totals VALUES(1,0,4,1,1);
INSERT INTO measure_totals VALUES(1,0,4,2,3);
INSERT INTO measure_totals VALUES(1,0,4,3,20);
INSERT INTO measure_totals VALUES(1,0,5,1,2);
INSERT INTO measure_totals VALUES(1,0,5,2,3);
INSERT INTO measure_totals VALUES(1,0,5,3,20);
INSERT INTO measure_totals VALUES(1,0,6,1,2);
INSERT INTO measure_totals VALUES(1,0,6,2,1);
INSERT INTO measure_totals VALUES(1,0,6,3,15);
INSERT INTO measure_totals VALUES(1,0,7,1,4);
INSERT INTO measure_totals VALUES(1,0,7,2,1);
INSERT INTO measure_totals VALUES(1,0,7,3,8);
INSERT INTO measure_totals VALUES(1,0,8,1,1);
INSERT INTO measure_totals VALUES(1,0,8,2,2);
INSERT INTO measure_totals VALUES(1,0,8,3,3);
INSERT INTO measure_totals VALUES(1,0,9,1,4);
INSERT INTO measure_totals VALUES(1,0,9,2,1);
INSERT INTO measure_totals VALUES(1,0,9,3,1);
INSERT INTO measure_totals VALUES(1,0,10,1,4);
INSERT INTO measure_totals VALUES(1,0,10,3,3);
INSERT INTO measure_totals VALUES(1,0,11,2,3);
INSERT INTO measure_totals VALUES(1,0,12,1,1);
INSERT INTO measure_totals VALUES(1,0,12,3,1);
INSERT INTO measure_totals VALUES(1,0,13,2,1);
INSERT INTO measure_totals VALUES(2,0,0,0,4);
INSERT INTO measure_totals VALUES(2,0,0,1,5);
INSERT INTO measure_totals VALUES(2,0,0,2,4);
INSERT INTO measure_totals VALUES(2,0,0,3,7);
INSERT INTO measure_totals VALUES(2,0,1,3,1);
INSERT INTO measure_totals VALUES(2,0,3,2,1);
INSERT INTO measure_totals VALUES(2,0,4,3,2);
INSERT INTO measure_totals VALUES(2,0,6,3,1);
INSERT INTO measure_totals VALUES(2,0,7,3,1);
INSERT INTO measure_totals VALUES(2,0,8,3,1);
INSERT INTO measure_totals VALUES(2,0,9,3,1);
INSERT INTO measure_totals VALUES(2,0,11,1,1);
INSERT INTO measure_totals VALUES(2,0,11,3,1);
INSERT INTO measure_totals VALUES(2,0,12,2,1);
INSERT INTO measure_totals VALUES(2,0,12,3,1);
INSERT INTO measure_totals VALUES(2,0,13,2,1);
INSERT INTO measure_totals VALUES(2,0,15,3,1);
INSERT INTO measure_totals VALUES(2,0,16,1,2);
INSERT INTO measure_totals VALUES(2,0,17,1,2);
INSERT INTO measure_totals VALUES(2,0,19,3,1);
INSERT INTO measure_totals VALUES(2,0,20,1,1);
INSERT INTO measure_totals VALUES(2,0,20,3,1);
INSERT INTO measure_totals VALUES(2,0,22,3,1);
INSERT INTO measure_totals VALUES(2,0,25,3,1);
INSERT INTO measure_totals VALUES(2,0,26,3,1);
INSERT INTO measure_totals VALUES(2,0,28,1,1);
INSERT INTO measure_totals VALUES(2,0,28,3,2);
INSERT INTO measure_totals VALUES(2,0,29,3,1);
INSERT INTO measure_totals VALUES(2,0,30,3,1);
INSERT INTO measure_totals VALUES(2,0,33,1,1);
INSERT INTO measure_totals VALUES(2,0,33,3,1);
INSERT INTO measure_totals VALUES(2,0,34,2,1);
INSERT INTO measure_totals VALUES(2,0,34,3,1);
INSERT INTO measure_totals VALUES(2,0,37,3,3);
INSERT INTO measure_totals VALUES(2,0,39,3,1);
INSERT INTO measure_totals VALUES(2,0,42,3,1);
INSERT INTO measure_totals VALUES(2,0,43,2,2);
INSERT INTO measure_totals VALUES(2,0,45,3,2);
INSERT INTO measure_totals VALUES(2,0,46,3,1);
INSERT INTO measure_totals VALUES(2,0,47,3,1);
INSERT INTO measure_totals VALUES(2,0,50,2,1);
INSERT INTO measure_totals VALUES(2,0,50,3,2);
INSERT INTO measure_totals VALUES(2,0,51,3,2);
INSERT INTO measure_totals VALUES(2,0,53,3,2);
INSERT INTO measure_totals VALUES(2,0,55,3,1);
INSERT INTO measure_totals VALUES(2,0,56,1,1);
INSERT INTO measure_totals VALUES(2,0,56,3,1);
INSERT INTO measure_totals VALUES(2,0,57,3,1);
INSERT INTO measure_totals VALUES(2,0,58,3,1);
INSERT INTO measure_totals VALUES(2,0,59,3,1);
INSERT INTO measure_totals VALUES(2,0,60,1,1);
INSERT INTO measure_totals VALUES(2,0,60,2,2);
INSERT INTO measure_totals VALUES(2,0,62,1,1);
INSERT INTO measure_totals VALUES(2,0,63,1,1);
INSERT INTO measure_totals VALUES(2,0,63,3,1);
INSERT INTO measure_totals VALUES(2,0,64,1,1);
INSERT INTO measure_totals VALUES(2,0,64,3,1);
INSERT INTO measure_totals VALUES(2,0,65,1,1);
INSERT INTO measure_totals VALUES(2,0,68,3,1);
INSERT INTO measure_totals VALUES(2,0,72,2,1);
INSERT INTO measure_totals VALUES(2,0,72,3,1);
INSERT INTO measure_totals VALUES(2,0,73,3,1);
INSERT INTO measure_totals VALUES(2,0,77,3,3);
INSERT INTO measure_totals VALUES(2,0,78,2,1);
INSERT INTO measure_totals VALUES(2,0,78,3,1);
INSERT INTO measure_totals VALUES(2,0,79,3,1);
INSERT INTO measure_totals VALUES(2,0,82,3,1);
INSERT INTO measure_totals VALUES(2,0,83,1,1);
INSERT INTO measure_totals VALUES(2,0,83,2,1);
INSERT INTO measure_totals VALUES(2,0,83,3,2);
INSERT INTO measure_totals VALUES(2,0,84,1,1);
INSERT INTO measure_totals VALUES(2,0,84,3,4);
INSERT INTO measure_totals VALUES(2,0,87,3,1);
INSERT INTO measure_totals VALUES(2,0,91,3,1);
INSERT INTO measure_totals VALUES(2,0,94,3,2);
INSERT INTO measure_totals VALUES(2,0,96,3,2);
INSERT INTO measure_totals VALUES(2,0,97,3,2);
INSERT INTO measure_totals VALUES(2,0,98,3,2);
INSERT INTO measure_totals VALUES(2,0,100,1,3);
INSERT INTO measure_totals VALUES(2,0,100,2,3);
INSERT INTO measure_totals VALUES(2,0,100,3,8);
INSERT INTO measure_totals VALUES(3,0,-1,0,4);
INSERT INTO measure_totals VALUES(3,0,-1,1,5);
INSERT INTO measure_totals VALUES(3,0,-1,2,4);
INSERT INTO measure_totals VALUES(3,0,-1,3,7);
INSERT INTO measure_totals VALUES(3,0,3,3,5);
INSERT INTO measure_totals VALUES(3,0,4,1,1);
INSERT INTO measure_totals VALUES(3,0,4,2,3);
INSERT INTO measure_totals VALUES(3,0,4,3,20);
INSERT INTO measure_totals VALUES(3,0,5,1,2);
INSERT INTO measure_totals VALUES(3,0,5,2,3);
INSERT INTO measure_totals VALUES(3,0,5,3,20);
INSERT INTO measure_totals VALUES(3,0,6,1,2);
INSERT INTO measure_totals VALUES(3,0,6,2,1);
INSERT INTO measure_totals VALUES(3,0,6,3,15);
INSERT INTO measure_totals VALUES(3,0,7,1,4);
INSERT INTO measure_totals VALUES(3,0,7,2,1);
INSERT INTO measure_totals VALUES(3,0,7,3,8);
INSERT INTO measure_totals VALUES(3,0,8,1,1);
INSERT INTO measure_totals VALUES(3,0,8,2,2);
INSERT INTO measure_totals VALUES(3,0,8,3,3);
INSERT INTO measure_totals VALUES(3,0,9,1,4);
INSERT INTO measure_totals VALUES(3,0,9,2,1);
INSERT INTO measure_totals VALUES(3,0,9,3,1);
INSERT INTO measure_totals VALUES(3,0,10,1,4);
INSERT INTO measure_totals VALUES(3,0,10,3,3);
INSERT INTO measure_totals VALUES(3,0,11,2,3);
INSERT INTO measure_totals VALUES(3,0,12,1,1);
INSERT INTO measure_totals VALUES(3,0,12,3,1);
INSERT INTO measure_totals VALUES(3,0,13,2,1);
INSERT INTO measure_totals VALUES(4,0,0,0,4);
INSERT INTO measure_totals VALUES(4,0,0,1,5);
INSERT INTO measure_totals VALUES(4,0,0,2,4);
INSERT INTO measure_totals VALUES(4,0,0,3,7);
INSERT INTO measure_totals VALUES(4,0,1,3,1);
INSERT INTO measure_totals VALUES(4,0,3,2,1);
INSERT INTO measure_totals VALUES(4,0,4,3,2);
INSERT INTO measure_totals VALUES(4,0,6,3,1);
INSERT INTO measure_totals VALUES(4,0,7,3,1);
INSERT INTO measure_totals VALUES(4,0,8,3,1);
INSERT INTO measure_totals VALUES(4,0,9,3,1);
INSERT INTO measure_totals VALUES(4,0,11,1,1);
INSERT INTO measure_totals VALUES(4,0,11,3,1);
INSERT INTO measure_totals VALUES(4,0,12,2,1);
INSERT INTO measure_totals VALUES(4,0,12,3,1);
INSERT INTO measure_totals VALUES(4,0,13,2,1);
INSERT INTO measure_totals VALUES(4,0,15,3,1);
INSERT INTO measure_totals VALUES(4,0,16,1,2);
INSERT INTO measure_totals VALUES(4,0,17,1,2);
INSERT INTO measure_totals VALUES(4,0,19,3,1);
INSERT INTO measure_totals VALUES(4,0,20,1,1);
INSERT INTO measure_totals VALUES(4,0,20,3,1);
INSERT INTO measure_totals VALUES(4,0,22,3,1);
INSERT INTO measure_totals VALUES(4,0,25,3,1);
INSERT INTO measure_totals VALUES(4,0,26,3,1);
INSERT INTO measure_totals VALUES(4,0,28,1,1);
INSERT INTO measure_totals VALUES(4,0,28,3,2);
INSERT INTO measure_totals VALUES(4,0,29,3,1);
INSERT INTO measure_totals VALUES(4,0,30,3,1);
INSERT INTO measure_totals VALUES(4,0,33,1,1);
INSERT INTO measure_totals VALUES(4,0,33,3,1);
INSERT INTO measure_totals VALUES(4,0,34,2,1);
INSERT INTO measure_totals VALUES(4,0,34,3,1);
INSERT INTO measure_totals VALUES(4,0,37,3,3);
INSERT INTO measure_totals VALUES(4,0,39,3,1);
INSERT INTO measure_totals VALUES(4,0,42,3,1);
INSERT INTO measure_totals VALUES(4,0,43,2,2);
INSERT INTO measure_totals VALUES(4,0,45,3,2);
INSERT INTO measure_totals VALUES(4,0,46,3,1);
INSERT INTO measure_totals VALUES(4,0,47,3,1);
INSERT INTO measure_totals VALUES(4,0,50,2,1);
INSERT INTO measure_totals VALUES(4,0,50,3,2);
INSERT INTO measure_totals VALUES(4,0,51,3,2);
INSERT INTO measure_totals VALUES(4,0,53,3,2);
INSERT INTO measure_totals VALUES(4,0,55,3,1);
INSERT INTO measure_totals VALUES(4,0,56,1,1);
INSERT INTO measure_totals VALUES(4,0,56,3,1);
INSERT INTO measure_totals VALUES(4,0,57,3,1);
INSERT INTO measure_totals VALUES(4,0,58,3,1);
INSERT INTO measure_totals VALUES(4,0,59,3,1);
INSERT INTO measure_totals VALUES(4,0,60,1,1);
INSERT INTO measure_totals VALUES(4,0,60,2,2);
INSERT INTO measure_totals VALUES(4,0,62,1,1);
INSERT INTO measure_totals VALUES(4,0,63,1,1);
INSERT INTO measure_totals VALUES(4,0,63,3,1);
INSERT INTO measure_totals VALUES(4,0,64,1,1);
INSERT INTO measure_totals VALUES(4,0,64,3,1);
INSERT INTO measure_totals VALUES(4,0,65,1,1);
INSERT INTO measure_totals VALUES(4,0,68,3,1);
INSERT INTO measure_totals VALUES(4,0,72,2,1);
INSERT INTO measure_totals VALUES(4,0,72,3,1);
INSERT INTO measure_totals VALUES(4,0,73,3,1);
INSERT INTO measure_totals VALUES(4,0,77,3,3);
INSERT INTO measure_totals VALUES(4,0,78,2,1);
INSERT INTO measure_totals VALUES(4,0,78,3,1);
INSERT INTO measure_totals VALUES(4,0,79,3,1);
INSERT INTO measure_totals VALUES(4,0,82,3,1);
INSERT INTO measure_totals VALUES(4,0,83,1,1);
INSERT INTO measure_totals VALUES(4,0,83,2,1);
INSERT INTO measure_totals VALUES(4,0,83,3,2);
INSERT INTO measure_totals VALUES(4,0,84,1,1);
INSERT INTO measure_totals VALUES(4,0,84,3,4);
INSERT INTO measure_totals VALUES(4,0,87,3,1);
INSERT INTO measure_totals VALUES(4,0,91,3,1);
INSERT INTO measure_totals VALUES(4,0,94,3,2);
INSERT INTO measure_totals VALUES(4,0,96,3,2);
INSERT INTO measure_totals VALUES(4,0,97,3,2);
INSERT INTO measure_totals VALUES(4,0,98,3,2);
INSERT INTO measure_totals VALUES(4,0,100,1,3);
INSERT INTO measure_totals VALUES(4,0,100,2,3);
INSERT INTO measure_totals VALUES(4,0,100,3,8);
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
INSERT INTO example_rows VALUES(1,0,'counter-example','BRR/BYR/RRY',-1,44,'',1399616789);
INSERT INTO example_rows VALUES(1,0,'counter-example','CCB/YCC/BCB',-1,118,'',1638650125);
INSERT INTO example_rows VALUES(1,0,'counter-example','RBY/RRC/YRC',-1,105,'',2013067954);
INSERT INTO example_rows VALUES(1,0,'counter-example','RCR/BCC/CBB',-1,39,'',1953074020);
INSERT INTO example_rows VALUES(1,0,'counter-example','RYY/YYY/CCR',-1,13,'',1387509862);
INSERT INTO example_rows VALUES(1,0,'counter-example','YRY/RRY/RCY',-1,35,'',1064040108);
INSERT INTO example_rows VALUES(1,0,'counter-example','YYC/CCR/CBR',-1,101,'',533542316);
INSERT INTO example_rows VALUES(1,0,'hardest','BCC/RCY/RYB',11,98,'UDLURDLURDL',69519327);
INSERT INTO example_rows VALUES(1,0,'hardest','BYY/RCC/BRB',11,11,'ULDURDLULDR',630840417);
INSERT INTO example_rows VALUES(1,0,'hardest','RCB/YRY/BBB',12,1,'LRURDLURLDRU',2007577198);
INSERT INTO example_rows VALUES(1,0,'hardest','RCC/CYB/YBB',10,78,'LRDLRDLURD',101179312);
INSERT INTO example_rows VALUES(1,0,'hardest','RRB/BCY/RBY',11,45,'UDRULDRULDR',468341791);
INSERT INTO example_rows VALUES(1,0,'hardest','RRB/CCY/BBY',13,73,'URDULDRLURDLU',1011231638);
INSERT INTO example_rows VALUES(1,0,'hardest','RRC/RRB/YBY',12,122,'LRDLURDLURDL',782486496);
INSERT INTO example_rows VALUES(1,0,'hardest','YCC/BBY/RCB',10,79,'LRUDLURDLU',965913379);
INSERT INTO example_rows VALUES(1,0,'unsolvable','CCR/CBC/BYB',-1,20,'',2069065681);
INSERT INTO example_rows VALUES(1,0,'unsolvable','CCY/BRY/BYB',-1,10,'',929441489);
INSERT INTO example_rows VALUES(1,0,'unsolvable','CRC/BRY/CYY',-1,4,'',962415077);
INSERT INTO example_rows VALUES(1,0,'unsolvable','CRY/BRB/YYY',-1,15,'',1357651543);
INSERT INTO example_rows VALUES(1,0,'unsolvable','RCC/RRY/BBB',-1,29,'',978655937);
INSERT INTO example_rows VALUES(1,0,'unsolvable','RCR/BCC/CBB',-1,39,'',453388749);
INSERT INTO example_rows VALUES(1,0,'unsolvable','RYY/YYY/CCR',-1,13,'',1469545282);
INSERT INTO example_rows VALUES(1,0,'unsolvable','YRY/RRY/RCY',-1,35,'',455419861);
INSERT INTO example_rows VALUES(3,0,'counter-example','BRR/BYR/RRY',-1,44,'',976841464);
INSERT INTO example_rows VALUES(3,0,'counter-example','CCB/YCC/BCB',-1,118,'',1524357261);
INSERT INTO example_rows VALUES(3,0,'counter-example','RBY/RRC/YRC',-1,105,'',1652171618);
INSERT INTO example_rows VALUES(3,0,'counter-example','RCR/BCC/CBB',-1,39,'',950214681);
INSERT INTO example_rows VALUES(3,0,'counter-example','RYY/YYY/CCR',-1,13,'',1494568590);
INSERT INTO example_rows VALUES(3,0,'counter-example','YRY/RRY/RCY',-1,35,'',1023708951);
INSERT INTO example_rows VALUES(3,0,'counter-example','YYC/CCR/CBR',-1,101,'',1229571072);
INSERT INTO example_rows VALUES(3,0,'hardest','BCC/RCY/RYB',11,98,'UDLURDLURDL',364039375);
INSERT INTO example_rows VALUES(3,0,'hardest','BYY/RCC/BRB',11,11,'ULDURDLULDR',1959780296);
INSERT INTO example_rows VALUES(3,0,'hardest','RCB/YRY/BBB',12,1,'LRURDLURLDRU',1527250549);
INSERT INTO example_rows VALUES(3,0,'hardest','RCC/CYB/YBB',10,78,'LRDLRDLURD',583523636);
INSERT INTO example_rows VALUES(3,0,'hardest','RRB/BCY/RBY',11,45,'UDRULDRULDR',1991477027);
INSERT INTO example_rows VALUES(3,0,'hardest','RRB/CCY/BBY',13,73,'URDULDRLURDLU',1908697982);
INSERT INTO example_rows VALUES(3,0,'hardest','RRC/RRB/YBY',12,122,'LRDLURDLURDL',984610640);
INSERT INTO example_rows VALUES(3,0,'hardest','YCC/BBY/RCB',10,79,'LRUDLURDLU',1800876001);
INSERT INTO example_rows VALUES(3,0,'unsolvable','CCR/CBC/BYB',-1,20,'',356289711);
INSERT INTO example_rows VALUES(3,0,'unsolvable','CCY/BRY/BYB',-1,10,'',646408623);
INSERT INTO example_rows VALUES(3,0,'unsolvable','CRC/BRY/CYY',-1,4,'',329817143);
INSERT INTO example_rows VALUES(3,0,'unsolvable','CRY/BRB/YYY',-1,15,'',1210665869);
INSERT INTO example_rows VALUES(3,0,'unsolvable','RCC/RRY/BBB',-1,29,'',1777158673);
INSERT INTO example_rows VALUES(3,0,'unsolvable','RCR/BCC/CBB',-1,39,'',817956998);
INSERT INTO example_rows VALUES(3,0,'unsolvable','RYY/YYY/CCR',-1,13,'',1711104608);
INSERT INTO example_rows VALUES(3,0,'unsolvable','YRY/RRY/RCY',-1,35,'',263880052);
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
INSERT INTO member_rows VALUES(1,0,0,3,12,'RCB/YRY/BBB','LRURDLURLDRU',1,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,1,3,5,'RYB/CYB/BCR','RDLUR',2,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,2,3,6,'YYB/CCR/BCR','DLRULD',3,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,3,2,-1,'CRC/BRY/CYY',NULL,4,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,4,2,8,'BRC/RYB/CRY','DULDURUL',5,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,5,3,6,'BRC/RBR/YBY','ULDRUL',6,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,6,3,6,'RBC/YRY/YBC','ULDRUL',7,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,7,3,5,'YBC/CCC/RCC','ULDRD',8,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,8,1,9,'YCC/BBR/RYB','RULRDLURD',9,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,9,0,-1,'CCY/BRY/BYB',NULL,10,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,10,2,11,'BYY/RCC/BRB','ULDURDLULDR',11,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,11,3,5,'RYY/YBB/CBR','DLRUR',12,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,12,3,-1,'RYY/YYY/CCR',NULL,13,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,13,3,6,'YRY/CCC/CCY','DLURDL',14,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,14,1,-1,'CRY/BRB/YYY',NULL,15,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,15,3,4,'BBR/BYR/YRC','DURL',16,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,16,3,6,'BBR/RCC/RBC','URDLUR',17,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,17,3,4,'RBR/YRB/RBC','LDUR',18,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,18,3,5,'YCR/YYR/BCB','RULDU',19,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,19,1,-1,'CCR/CBC/BYB',NULL,20,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,20,3,7,'CYR/BRB/CYR','RLURDLU',21,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,21,3,4,'BYB/BCR/CRR','URDL',22,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,22,3,6,'RYB/RBY/CBR','URDLUR',23,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,23,3,5,'YRB/YRB/YCY','DRURL',24,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,24,3,5,'YRB/CCR/YCY','URLDL',25,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,25,2,4,'CBB/CBY/RYC','URDL',26,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,26,2,4,'BBB/BYC/RRC','UDRL',27,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,27,3,4,'BBC/RCR/BBC','RDRU',28,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,28,0,-1,'RCC/RRY/BBB',NULL,29,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,29,3,3,'YCC/YYC/CCB','LDU',30,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,30,3,4,'CYC/CCR/CYR','RDLD',31,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,31,1,7,'CYC/CRY/YYR','RDLURDL',32,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,32,3,6,'BYY/BYC/YRY','ULURDL',33,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,33,1,9,'RRY/RBB/YBY','LDRURDLUR',34,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,34,3,-1,'YRY/RRY/RCY',NULL,35,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,35,3,4,'YBY/YCC/RCC','DURL',36,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,36,2,6,'CBY/CBB/BYC','DURDLU',37,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,37,3,6,'BBY/CRR/BRB','URDLUR',38,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,38,3,-1,'RCR/BCC/CBB',NULL,39,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,39,3,6,'RCR/RBB/CBB','DRLURD',40,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,40,3,3,'YYR/YYR/YCR','DRL',41,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,41,1,4,'CYR/YCC/YYR','RLDL',42,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,42,1,5,'CRR/CRB/YYY','LDRUR',43,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,43,3,-1,'BRR/BYR/RRY',NULL,44,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,44,2,11,'RRB/BCY/RBY','UDRULDRULDR',45,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,45,3,5,'YBB/RRB/BCC','LDRUR',46,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,46,3,4,'YBB/YYR/BCC','LDRU',47,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,47,3,8,'CCB/YBY/CYB','LDLURDLU',48,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,48,2,8,'BCB/CRC/CRB','UDRULDRU',49,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,49,3,7,'RCB/BYR/YBB','URULDRU',50,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,50,1,9,'RYC/BBY/YBR','RDLURDLUR',51,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,51,3,4,'YYC/RRC/RCR','LRDR',52,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,52,1,9,'CRC/YCB/RYY','LDRLURLDL',53,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,53,3,5,'BRC/YBY/RYY','LULDR',54,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,54,2,5,'BRC/CYC/BRC','DRDLU',55,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,55,2,9,'RBC/BCB/BBC','URDRULDRU',56,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,56,3,5,'YBY/BBY/CCC','DULUL',57,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,57,3,8,'YCY/RYC/CCB','DLRULDRU',58,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,58,1,5,'CCY/YCB/YYB','LRDLU',59,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,59,3,4,'BCY/CRR/YRR','URDL',60,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,60,1,-1,'RYY/CYC/RRR',NULL,61,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,61,1,6,'RYY/BBB/RBR','RDLURU',62,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,62,3,4,'YRR/RRR/BCY','RDUL',63,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,63,1,-1,'CRR/RYY/BYY',NULL,64,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,64,3,4,'BRR/YBB/BYC','DRUL',65,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,65,3,3,'BBR/CRR/CRC','DUR',66,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,66,3,6,'RBR/CCY/CBC','DRULDR',67,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,67,3,5,'YCB/BBB/YCB','UDLDU',68,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,68,3,7,'CCB/RYR/YCB','URULDRU',69,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,69,3,9,'CYB/RCY/RYR','UDRDLURDL',70,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,70,3,5,'BYB/YBC/RRR','RDULU',71,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,71,3,6,'RYB/CYR/BRR','URDLUR',72,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,72,2,13,'RRB/CCY/BBY','URDULDRLURDLU',73,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,73,3,7,'YRC/BRC/BCY','DLRULDR',74,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,74,2,-1,'CBC/RYB/CYC',NULL,75,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,75,3,4,'BBC/YBY/CYC','ULDL',76,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,76,3,5,'BBC/YRC/YRB','ULDRU',77,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,77,1,10,'RCC/CYB/YBB','LRDLRDLURD',78,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,78,3,10,'YCC/BBY/RCB','LRUDLURDLU',79,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,79,3,6,'CYY/BRC/RCR','DRULDL',80,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,80,1,10,'CYY/RCB/BYR','RLDRULDRUL',81,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,81,3,6,'BYY/YBR/BRY','RDLURL',82,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,82,3,10,'RRY/YYC/CRY','DULDRLURDL',83,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,83,3,7,'YRY/CCB/CBY','LDLURDL',84,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,84,3,5,'YBY/BBR/CCC','DRULU',85,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,85,3,5,'CBR/BYY/YYC','RULDL',86,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,86,3,4,'BBR/RCB/YYB','LDRU',87,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,87,1,6,'RCR/YRR/RRB','RLURDR',88,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,88,1,7,'RCR/YYY/RBB','LRULDRU',89,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,89,3,4,'YYR/CBC/BCR','LRDU',90,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,90,3,6,'CYR/BRR/BCR','DURDLU',91,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,91,2,-1,'CYB/RYY/CYY',NULL,92,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,92,2,7,'BRB/RBC/CRY','UDRULDR',93,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,93,3,4,'RRB/YRR/CRC','DURL',94,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,94,3,5,'YBB/CCY/YBC','ULDLU',95,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,95,3,3,'YBB/CBC/YCC','LDU',96,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,96,2,5,'CBB/BRB/RYB','URULD',97,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,97,2,11,'BCC/RCY/RYB','UDLURDLURDL',98,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,98,1,10,'RCC/RBC/BRR','RLDURDLURD',99,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,99,1,7,'RYC/YYB/BBR','RLDRULU',100,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,100,3,-1,'YYC/CCR/CBR',NULL,101,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,101,2,5,'CRC/CRC/CCY','DULDR',102,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,102,3,6,'BRY/BYB/YYY','ULDRUL',103,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,103,3,7,'BRY/RCR/YRC','RDLURUL',104,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,104,3,-1,'RBY/RRC/YRC',NULL,105,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,105,3,4,'YBY/YYB/RBC','DLUR',106,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,106,3,5,'YCY/CBR/RCB','RDLUR',107,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,107,0,-1,'CCY/CRY/BYB',NULL,108,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,108,3,5,'BCR/BCB/BYR','RLULD',109,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,109,3,4,'RYR/RBR/CRR','DLUR',110,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,110,3,7,'RYR/YRY/CBR','DLRDLUR',111,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,111,1,8,'YRR/YCC/YBY','RULDRULD',112,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,112,3,5,'CRR/CBR/YCY','RLDUL',113,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,113,3,4,'BRR/BYY/RYC','DURL',114,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,114,2,4,'BBB/BCC/RRC','ULDR',115,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,115,3,3,'RBB/RRR/RRB','RUR',116,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,116,3,10,'YCB/YYY/BBB','UDRULURDLU',117,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,117,3,-1,'CCB/YCC/BCB',NULL,118,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,118,3,5,'CCB/CRB/CYR','URULD',119,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,119,3,4,'BYB/BYY/CYR','DURL',120,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,120,1,10,'RYC/BBC/YRY','LRDLRULDRU',121,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,121,1,12,'RRC/RRB/YBY','LRDLURDLURDL',122,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,122,1,7,'YRC/YCR/RBY','LRULDRU',123,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,123,3,5,'CRC/YBC/RCC','DLURD',124,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,124,2,-1,'BBC/CRB/RYC',NULL,125,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,125,3,7,'BBC/BCR/BRB','UDRLURD',126,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,126,0,-1,'RCY/RBY/BRB',NULL,127,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,127,3,8,'YCY/RYB/CBB','DLRDLURD',128,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,128,3,4,'CCY/YCR/CCR','RLDL',129,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(1,0,129,1,-1,'CYY/CRY/YYR',NULL,130,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,0,3,7,'RCB/YRY/BBB','0.077935',1,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,1,3,55,'RYB/CYB/BCR','0.554687',2,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,2,3,28,'YYB/CCR/BCR','0.286806',3,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,3,2,0,'CRC/BRY/CYY','0.000000',4,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,4,2,60,'BRC/RYB/CRY','0.606337',5,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,5,3,53,'BRC/RBR/YBY','0.530487',6,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,6,3,64,'RBC/YRY/YBC','0.647526',7,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,7,3,100,'YBC/CCC/RCC','1.000000',8,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,8,1,20,'YCC/BBR/RYB','0.200000',9,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,9,0,0,'CCY/BRY/BYB','0.000000',10,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,10,2,50,'BYY/RCC/BRB','0.500000',11,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,11,3,83,'RYY/YBB/CBR','0.833333',12,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,12,3,0,'RYY/YYY/CCR','0.000000',13,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,13,3,56,'YRY/CCC/CCY','0.569271',14,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,14,1,0,'CRY/BRB/YYY','0.000000',15,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,15,3,47,'BBR/BYR/YRC','0.479167',16,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,16,3,15,'BBR/RCC/RBC','0.154167',17,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,17,3,96,'RBR/YRB/RBC','0.967593',18,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,18,3,26,'YCR/YYR/BCB','0.266782',19,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,19,1,0,'CCR/CBC/BYB','0.000000',20,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,20,3,73,'CYR/BRB/CYR','0.732205',21,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,21,3,82,'BYB/BCR/CRR','0.828125',22,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,22,3,33,'RYB/RBY/CBR','0.335170',23,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,23,3,4,'YRB/YRB/YCY','0.041667',24,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,24,3,91,'YRB/CCR/YCY','0.914931',25,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,25,2,72,'CBB/CBY/RYC','0.723958',26,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,26,2,43,'BBB/BYC/RRC','0.433333',27,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,27,3,25,'BBC/RCR/BBC','0.250000',28,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,28,0,0,'RCC/RRY/BBB','0.000000',29,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,29,3,37,'YCC/YYC/CCB','0.375000',30,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,30,3,100,'CYC/CCR/CYR','1.000000',31,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,31,1,100,'CYC/CRY/YYR','1.000000',32,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,32,3,63,'BYY/BYC/YRY','0.637500',33,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,33,1,63,'RRY/RBB/YBY','0.637963',34,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,34,3,0,'YRY/RRY/RCY','0.000000',35,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,35,3,58,'YBY/YCC/RCC','0.583333',36,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,36,2,43,'CBY/CBB/BYC','0.435221',37,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,37,3,87,'BBY/CRR/BRB','0.876302',38,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,38,3,0,'RCR/BCC/CBB','0.000000',39,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,39,3,50,'RCR/RBB/CBB','0.503646',40,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,40,3,100,'YYR/YYR/YCR','1.000000',41,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,41,1,100,'CYR/YCC/YYR','1.000000',42,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,42,1,84,'CRR/CRB/YYY','0.843750',43,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,43,3,0,'BRR/BYR/RRY','0.000000',44,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,44,2,83,'RRB/BCY/RBY','0.830952',45,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,45,3,94,'YBB/RRB/BCC','0.943056',46,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,46,3,83,'YBB/YYR/BCC','0.838889',47,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,47,3,28,'CCB/YBY/CYB','0.289723',48,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,48,2,13,'BCB/CRC/CRB','0.138889',49,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,49,3,45,'RCB/BYR/YBB','0.459180',50,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,50,1,62,'RYC/BBY/YBR','0.624884',51,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,51,3,84,'YYC/RRC/RCR','0.843750',52,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,52,1,65,'CRC/YCB/RYY','0.652344',53,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,53,3,84,'BRC/YBY/RYY','0.849219',54,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,54,2,100,'BRC/CYC/BRC','1.000000',55,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,55,2,34,'RBC/BCB/BBC','0.342361',56,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,56,3,77,'YBY/BBY/CCC','0.777778',57,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,57,3,20,'YCY/RYC/CCB','0.203125',58,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,58,1,60,'CCY/YCB/YYB','0.600000',59,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,59,3,96,'BCY/CRR/YRR','0.963542',60,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,60,1,0,'RYY/CYC/RRR','0.000000',61,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,61,1,83,'RYY/BBB/RBR','0.833333',62,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,62,3,59,'YRR/RRR/BCY','0.594444',63,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,63,1,0,'CRR/RYY/BYY','0.000000',64,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,64,3,94,'BRR/YBB/BYC','0.944444',65,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,65,3,100,'BBR/CRR/CRC','1.000000',66,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,66,3,72,'RBR/CCY/CBC','0.723958',67,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,67,3,9,'YCB/BBB/YCB','0.094271',68,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,68,3,39,'CCB/RYR/YCB','0.399219',69,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,69,3,12,'CYB/RCY/RYR','0.128979',70,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,70,3,78,'BYB/YBC/RRR','0.784722',71,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,71,3,51,'RYB/CYR/BRR','0.513021',72,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,72,2,3,'RRB/CCY/BBY','0.033333',73,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,73,3,46,'YRC/BRC/BCY','0.464421',74,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,74,2,0,'CBC/RYB/CYC','0.000000',75,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,75,3,100,'BBC/YBY/CYC','1.000000',76,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,76,3,45,'BBC/YRC/YRB','0.457530',77,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,77,1,16,'RCC/CYB/YBB','0.160714',78,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,78,3,50,'YCC/BBY/RCB','0.506779',79,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,79,3,79,'CYY/BRC/RCR','0.799935',80,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,80,1,17,'CYY/RCB/BYR','0.171429',81,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,81,3,11,'BYY/YBR/BRY','0.118056',82,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,82,3,6,'RRY/YYC/CRY','0.065625',83,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,83,3,34,'YRY/CCB/CBY','0.346065',84,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,84,3,98,'YBY/BBR/CCC','0.986111',85,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,85,3,84,'CBR/BYY/YYC','0.843316',86,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,86,3,84,'BBR/RCB/YYB','0.847801',87,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,87,1,100,'RCR/YRR/RRB','1.000000',88,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,88,1,28,'RCR/YYY/RBB','0.287500',89,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,89,3,42,'YYR/CBC/BCR','0.424113',90,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,90,3,19,'CYR/BRR/BCR','0.190625',91,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,91,2,0,'CYB/RYY/CYY','0.000000',92,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,92,2,78,'BRB/RBC/CRY','0.786458',93,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,93,3,77,'RRB/YRR/CRC','0.777778',94,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,94,3,68,'YBB/CCY/YBC','0.683796',95,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,95,3,77,'YBB/CBC/YCC','0.777778',96,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,96,2,100,'CBB/BRB/RYB','1.000000',97,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,97,2,12,'BCC/RCY/RYB','0.125000',98,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,98,1,11,'RCC/RBC/BRR','0.111111',99,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,99,1,64,'RYC/YYB/BBR','0.640278',100,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,100,3,0,'YYC/CCR/CBR','0.000000',101,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,101,2,60,'CRC/CRC/CCY','0.600000',102,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,102,3,100,'BRY/BYB/YYY','1.000000',103,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,103,3,4,'BRY/RCR/YRC','0.049537',104,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,104,3,0,'RBY/RRC/YRC','0.000000',105,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,105,3,98,'YBY/YYB/RBC','0.984375',106,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,106,3,57,'YCY/CBR/RCB','0.572917',107,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,107,0,0,'CCY/CRY/BYB','0.000000',108,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,108,3,30,'BCR/BCB/BYR','0.307552',109,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,109,3,37,'RYR/RBR/CRR','0.375000',110,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,110,3,8,'RYR/YRY/CBR','0.087500',111,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,111,1,16,'YRR/YCC/YBY','0.166667',112,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,112,3,53,'CRR/CBR/YCY','0.538542',113,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,113,3,37,'BRR/BYY/RYC','0.375000',114,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,114,2,100,'BBB/BCC/RRC','1.000000',115,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,115,3,100,'RBB/RRR/RRB','1.000000',116,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,116,3,1,'YCB/YYY/BBB','0.016602',117,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,117,3,0,'CCB/YCC/BCB','0.000000',118,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,118,3,97,'CCB/CRB/CYR','0.972647',119,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,119,3,97,'BYB/BYY/CYR','0.977778',120,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,120,1,17,'RYC/BBC/YRY','0.173437',121,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,121,1,33,'RRC/RRB/YBY','0.333333',122,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,122,1,56,'YRC/YCR/RBY','0.560937',123,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,123,3,51,'CRC/YBC/RCC','0.511914',124,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,124,2,0,'BBC/CRB/RYC','0.000000',125,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,125,3,22,'BBC/BCR/BRB','0.222396',126,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,126,0,0,'RCY/RBY/BRB','0.000000',127,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,127,3,29,'YCY/RYB/CBB','0.299910',128,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,128,3,100,'CCY/YCR/CCR','1.000000',129,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(2,0,129,1,0,'CYY/CRY/YYR','0.000000',130,NULL,NULL,NULL);
CREATE TABLE source_kin (
    source      INTEGER PRIMARY KEY REFERENCES sources ON DELETE CASCADE,
    kin         TEXT NOT NULL,
    highest_cap INTEGER NOT NULL
) STRICT;
INSERT INTO source_kin VALUES(1,'b4 size=3 motion=slide',10000000);
INSERT INTO source_kin VALUES(2,'b4 size=3 motion=slide',10000000);
INSERT INTO source_kin VALUES(3,'b4 size=3 motion=slide',10000000);
INSERT INTO source_kin VALUES(4,'b4 size=3 motion=slide',10000000);
CREATE TABLE finished_stretches (
    source          INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    first_replicate INTEGER NOT NULL,
    end_replicate   INTEGER NOT NULL,  -- the first that is not in it
    cap             INTEGER,           -- the least of their pieces'
    PRIMARY KEY (source, first_replicate)
) STRICT, WITHOUT ROWID;
INSERT INTO finished_stretches VALUES(1,0,1,NULL);
INSERT INTO finished_stretches VALUES(2,0,1,NULL);
INSERT INTO finished_stretches VALUES(3,0,1,NULL);
INSERT INTO finished_stretches VALUES(4,0,1,NULL);
CREATE TABLE definition_settings (
    definition INTEGER NOT NULL REFERENCES definitions ON DELETE CASCADE,
    key        TEXT NOT NULL,
    value      TEXT NOT NULL,
    PRIMARY KEY (definition, key)
) STRICT, WITHOUT ROWID;
INSERT INTO definition_settings VALUES(1,'colours','YRBC');
INSERT INTO definition_settings VALUES(1,'deals','1-130');
INSERT INTO definition_settings VALUES(1,'game','b4');
INSERT INTO definition_settings VALUES(1,'max_states','10000000');
INSERT INTO definition_settings VALUES(1,'motion','slide');
INSERT INTO definition_settings VALUES(1,'size','3');
INSERT INTO definition_settings VALUES(2,'colours','YRBC');
INSERT INTO definition_settings VALUES(2,'deals','1-130');
INSERT INTO definition_settings VALUES(2,'game','b4');
INSERT INTO definition_settings VALUES(2,'max_states','10000000');
INSERT INTO definition_settings VALUES(2,'motion','slide');
INSERT INTO definition_settings VALUES(2,'size','3');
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
INSERT INTO written_reports VALUES(1,511249926758586801,-3981096671268845819,-7584635020336106986,replace('rows, custom bins (all 130 counted):\nThe probability of a board with 0 or more moves is 0.8462\nThe probability of a board with no solution is 0.1538\nThe probability of a board with an unknown outcome is 0.0000\n\nrows, luck bins (all 130 counted):\nThe probability of a board with 0 or more percentage points of luck is 1.0000\nThe probability of a board with an unknown outcome is 0.0000\n\nnone, custom bins (all 130 counted):\nThe probability of a board with 0 or more moves is 0.8462\nThe probability of a board with no solution is 0.1538\nThe probability of a board with an unknown outcome is 0.0000\n\nnone, luck bins (all 130 counted):\nThe probability of a board with 0 or more percentage points of luck is 1.0000\nThe probability of a board with an unknown outcome is 0.0000\n\n110 of 130 deals can be solved, in 6.15 moves on average, and 13 at most.\nThat is for “rows” (B4 deals 1 to 130, 3×3), with every deal counted.\n\nReport: reports/study/index.html\n','\n',char(10)));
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
INSERT INTO derived_answers VALUES(1,5042,1,0,0,NULL);
INSERT INTO derived_answers VALUES(2,1,1,0,0,NULL);
INSERT INTO derived_answers VALUES(3,5042,1,0,0,NULL);
INSERT INTO derived_answers VALUES(4,1,1,0,0,NULL);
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
CREATE TABLE derived_means (
    scheme   INTEGER PRIMARY KEY REFERENCES derived_schemes ON DELETE CASCADE,
    mean     REAL,
    ci_low   REAL,
    ci_high  REAL,
    is_exact INTEGER NOT NULL
) STRICT;
INSERT INTO derived_means VALUES(1,6.1545454545454543193,6.1545454545454543193,6.1545454545454543193,1);
INSERT INTO derived_means VALUES(2,48.0384615384615401,48.0384615384615401,48.0384615384615401,1);
INSERT INTO derived_means VALUES(3,6.1545454545454543193,6.1545454545454543193,6.1545454545454543193,1);
INSERT INTO derived_means VALUES(4,48.0384615384615401,48.0384615384615401,48.0384615384615401,1);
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
