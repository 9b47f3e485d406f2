-- A database of format 2, as sqlite3's .dump prints it. Every release must open it whole.
PRAGMA application_id = 1348096852;
PRAGMA user_version = 2;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE config_texts (id INTEGER PRIMARY KEY, text TEXT NOT NULL UNIQUE) STRICT;
INSERT INTO config_texts VALUES(1,replace('experiments:\n  small: {game: diffy, max: 2, bins: "auto:2", sample: {sizes: 100, replicates: 2}}\n  wide: {game: diffy, max: 1e5, bins: revised, sample: {sizes: 20, rng: libc}}\n  rings: {game: diffy, max: 1, matrix: {ring: [3, 5]}, measures: {period: "auto:2"}, bins: [0+]}\n  enough: {game: diffy, exact: false, bins: [0-4, 5+], sample: {until: {tolerance: 0.1}}}\n  deals: {game: b4, deals: 225-232, bins: [0-12, 13+], sample: {sizes: 10}}\n  capped: {game: b4, deals: 1-2, max_states: 20}\n  counted: {game: b4, size: 2, boards: all, motion: step, list_limit: 0, bins: [0-3, 4+]}\n  mine: {game: b4, boards: [YR/B., .../.RY/B..], measures: [solutions, luck, first_trap, circling]}\n  rooms: {game: b4, size: 3, boards: all, chips: 4, freedom: both, mix: {Y: 4, R: 4, B: 1, C: 1},\n          exact: false, bins: "auto:2", sample: {sizes: 3}}\nstatistics: {tolerance: 0.1}\n','\n',char(10)));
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
INSERT INTO run_log VALUES(1,'52cb036a195b964c8f55918fd6e847c7','2026-12-25T10:21:55Z','2026-12-25T10:21:55Z','done',NULL,'0.2.0','/srv/study/study.yaml',1,1,1);
INSERT INTO run_log VALUES(2,'82216b6cb92db45c9b1c3b1d1f9bcd7f','2026-12-25T10:21:55Z','2026-12-25T10:21:56Z','done',NULL,'0.2.0','/srv/study/study.yaml',1,1,1);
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
INSERT INTO sources VALUES(1,'diffy','diffy min=0 max=2','','0',0,1,81,1,'length');
INSERT INTO sources VALUES(2,'diffy','diffy min=0 max=2','philox','2003',100,0,100,1,'length');
INSERT INTO sources VALUES(3,'diffy','diffy min=0 max=100000','','0',0,0,1,1,'length');
INSERT INTO sources VALUES(4,'diffy','diffy min=0 max=100000','libc','2003',20,0,20,1,'length');
INSERT INTO sources VALUES(5,'diffy','diffy min=0 max=1 ring=3','','0',0,1,8,1,'length');
INSERT INTO sources VALUES(6,'diffy','diffy min=0 max=1 ring=3 measure=period','','0',0,1,8,1,'period');
INSERT INTO sources VALUES(7,'diffy','diffy min=0 max=1 ring=5','','0',0,1,32,1,'length');
INSERT INTO sources VALUES(8,'diffy','diffy min=0 max=1 ring=5 measure=period','','0',0,1,32,1,'period');
INSERT INTO sources VALUES(9,'diffy','diffy min=0 max=9','philox','2003',100,0,100,1,'length');
INSERT INTO sources VALUES(10,'b4','b4 size=5 motion=slide colours=YRBC deals=225-232','','0',0,1,8,1,'length');
INSERT INTO sources VALUES(11,'b4','b4 size=5 motion=slide colours=YRBC deals=225-232','philox','2003',10,0,10,1,'length');
INSERT INTO sources VALUES(12,'b4','b4 size=5 motion=slide colours=YRBC deals=1-2','','0',0,1,2,1,'length');
INSERT INTO sources VALUES(13,'b4','b4 size=2 motion=step boards=all','','0',0,0,1,1,'length');
INSERT INTO sources VALUES(14,'b4','b4 motion=slide list=2:617af0a35856e5f5f553b173f6350b38','','0',0,1,2,1,'length');
INSERT INTO sources VALUES(15,'b4','b4 motion=slide list=2:617af0a35856e5f5f553b173f6350b38 measure=solutions','','0',0,1,2,1,'solutions');
INSERT INTO sources VALUES(16,'b4','b4 motion=slide list=2:617af0a35856e5f5f553b173f6350b38 measure=luck','','0',0,1,2,1,'luck');
INSERT INTO sources VALUES(17,'b4','b4 motion=slide list=2:617af0a35856e5f5f553b173f6350b38 measure=first_trap','','0',0,1,2,1,'first_trap');
INSERT INTO sources VALUES(18,'b4','b4 motion=slide list=2:617af0a35856e5f5f553b173f6350b38 measure=circling','','0',0,1,2,1,'circling');
INSERT INTO sources VALUES(19,'b4','b4 size=3 motion=slide boards=all chips=4 freedom=both mix=4:4:1:1','philox','2003',3,1,3,1,'length');
INSERT INTO sources VALUES(20,'diffy','diffy min=0 max=9','philox','2003',110,0,110,1,'length');
CREATE TABLE replicates (
    source    INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    replicate INTEGER NOT NULL,
    pieces    INTEGER NOT NULL,  -- stored so far; finished when this reaches sources.parts
    run       INTEGER NOT NULL REFERENCES run_log,  -- the last to add one
    specimens INTEGER NOT NULL DEFAULT 0,  -- how many it has
    PRIMARY KEY (source, replicate)
) STRICT, WITHOUT ROWID;
INSERT INTO replicates VALUES(1,0,1,1,4);
INSERT INTO replicates VALUES(2,1,1,1,0);
INSERT INTO replicates VALUES(2,2,1,1,0);
INSERT INTO replicates VALUES(2,3,1,2,0);
INSERT INTO replicates VALUES(3,0,1,1,2);
INSERT INTO replicates VALUES(4,1,1,1,0);
INSERT INTO replicates VALUES(4,2,1,2,0);
INSERT INTO replicates VALUES(5,0,1,1,0);
INSERT INTO replicates VALUES(6,0,1,1,0);
INSERT INTO replicates VALUES(7,0,1,1,0);
INSERT INTO replicates VALUES(8,0,1,1,0);
INSERT INTO replicates VALUES(9,1,1,1,0);
INSERT INTO replicates VALUES(10,0,1,1,8);
INSERT INTO replicates VALUES(11,1,1,1,6);
INSERT INTO replicates VALUES(11,2,1,2,5);
INSERT INTO replicates VALUES(12,0,1,1,0);
INSERT INTO replicates VALUES(13,0,1,1,14);
INSERT INTO replicates VALUES(14,0,1,1,2);
INSERT INTO replicates VALUES(15,0,1,1,0);
INSERT INTO replicates VALUES(16,0,1,1,0);
INSERT INTO replicates VALUES(17,0,1,1,0);
INSERT INTO replicates VALUES(18,0,1,1,0);
INSERT INTO replicates VALUES(19,1,1,1,3);
INSERT INTO replicates VALUES(19,2,1,2,3);
INSERT INTO replicates VALUES(20,1,1,1,0);
CREATE TABLE pieces (
    source    INTEGER NOT NULL,
    replicate INTEGER NOT NULL,
    part      INTEGER NOT NULL,
    tally     TEXT NOT NULL,  -- facet:length:count, separated by spaces
    cap       INTEGER,        -- the search cap that left unknowns; NULL if there are none
    PRIMARY KEY (source, replicate, part),
    FOREIGN KEY (source, replicate) REFERENCES replicates ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO pieces VALUES(1,0,0,'0:0:1 0:1:2 0:2:10 0:3:20 0:4:48',NULL);
INSERT INTO pieces VALUES(2,1,0,'0:0:2 0:1:3 0:2:16 0:3:26 0:4:53',NULL);
INSERT INTO pieces VALUES(2,2,0,'0:0:1 0:1:6 0:2:17 0:3:21 0:4:55',NULL);
INSERT INTO pieces VALUES(2,3,0,'0:0:1 0:1:2 0:2:8 0:3:35 0:4:54',NULL);
INSERT INTO pieces VALUES(3,0,0,'0:0:1 0:1:100000 0:2:20000100000 0:3:1333353333400000 0:4:50003000030000200000 0:5:17777999977111177776 0:6:22962888886222192592 0:7:6005236508428595344 0:8:2367705108212215520 0:9:618147663628882800 0:10:188562461947342448 0:11:55906578034622560 0:12:16309787574113376 0:13:4879211486825024 0:14:1428797563170960 0:15:424249697865104 0:16:125125376860256 0:17:36863082761744 0:18:10890632870016 0:19:3218422531920 0:20:938030152864 0:21:276910154032 0:22:81810414480 0:23:23023791520 0:24:6778381664 0:25:2001031712 0:26:495072192 0:27:144589488 0:28:42956512 0:29:5769920 0:30:1652480 0:31:605696',NULL);
INSERT INTO pieces VALUES(4,1,0,'0:4:9 0:5:5 0:6:3 0:8:3',NULL);
INSERT INTO pieces VALUES(4,2,0,'0:4:11 0:5:5 0:6:3 0:10:1',NULL);
INSERT INTO pieces VALUES(5,0,0,'0:0:1 0:1:1 0:-1:6',NULL);
INSERT INTO pieces VALUES(6,0,0,'0:1:2 0:3:6',NULL);
INSERT INTO pieces VALUES(7,0,0,'0:0:1 0:1:1 0:-1:30',NULL);
INSERT INTO pieces VALUES(8,0,0,'0:1:2 0:15:30',NULL);
INSERT INTO pieces VALUES(9,1,0,'0:2:2 0:3:6 0:4:61 0:5:10 0:6:17 0:7:4',NULL);
INSERT INTO pieces VALUES(10,0,0,'1:12:1 2:-1:1 3:10:3 3:12:3',NULL);
INSERT INTO pieces VALUES(11,1,0,'1:12:1 2:-1:2 3:10:4 3:12:3',NULL);
INSERT INTO pieces VALUES(11,2,0,'1:12:1 3:10:3 3:12:6',NULL);
INSERT INTO pieces VALUES(12,0,0,'3:-2:2',20);
INSERT INTO pieces VALUES(13,0,0,'0:-1:16 1:2:2 1:3:5 1:4:10 1:5:14 1:6:12 1:7:10 1:8:8 1:-1:4 2:2:2 2:3:5 2:4:10 2:5:14 2:6:12 2:7:10 2:8:8 2:-1:4 3:3:24 3:4:36 3:5:50',NULL);
INSERT INTO pieces VALUES(14,0,0,'3:3:1 3:5:1',NULL);
INSERT INTO pieces VALUES(15,0,0,'3:2:2',NULL);
INSERT INTO pieces VALUES(16,0,0,'3:50:1 3:100:1',NULL);
INSERT INTO pieces VALUES(17,0,0,'3:1:1 3:-1:1',NULL);
INSERT INTO pieces VALUES(18,0,0,'3:3:1 3:5:1',NULL);
INSERT INTO pieces VALUES(19,1,0,'3:3:2 3:4:1',NULL);
INSERT INTO pieces VALUES(19,2,0,'3:1:1 3:2:1 3:3:1',NULL);
INSERT INTO pieces VALUES(20,1,0,'0:2:4 0:3:16 0:4:52 0:5:18 0:6:14 0:7:6',NULL);
CREATE TABLE seal (modified_ns INTEGER NOT NULL) STRICT;
INSERT INTO seal VALUES(1798194116186098805);
CREATE TABLE configs (
    id            INTEGER PRIMARY KEY,
    path          TEXT NOT NULL,
    relative_path TEXT NOT NULL,  -- from the database's folder
    text          TEXT NOT NULL,
    defined_ms    INTEGER NOT NULL
) STRICT;
INSERT INTO configs VALUES(1,'/srv/study/study.yaml','study.yaml',replace('experiments:\n  small: {game: diffy, max: 2, bins: "auto:2", sample: {sizes: 100, replicates: 2}}\n  wide: {game: diffy, max: 1e5, bins: revised, sample: {sizes: 20, rng: libc}}\n  rings: {game: diffy, max: 1, matrix: {ring: [3, 5]}, measures: {period: "auto:2"}, bins: [0+]}\n  enough: {game: diffy, exact: false, bins: [0-4, 5+], sample: {until: {tolerance: 0.1}}}\n  deals: {game: b4, deals: 225-232, bins: [0-12, 13+], sample: {sizes: 10}}\n  capped: {game: b4, deals: 1-2, max_states: 20}\n  counted: {game: b4, size: 2, boards: all, motion: step, list_limit: 0, bins: [0-3, 4+]}\n  mine: {game: b4, boards: [YR/B., .../.RY/B..], measures: [solutions, luck, first_trap, circling]}\n  rooms: {game: b4, size: 3, boards: all, chips: 4, freedom: both, mix: {Y: 4, R: 4, B: 1, C: 1},\n          exact: false, bins: "auto:2", sample: {sizes: 3}}\nstatistics: {tolerance: 0.1}\n','\n',char(10)),1798194115925);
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
INSERT INTO definitions VALUES(1,1,'small','small','diffy','diffy min=0 max=2','diffy diffy min=0 max=2 philox 2003',replace('diffy diffy min=0 max=2 philox 2003; wilson chi-square 0.94999999999999996 0.10000000000000001; 0/1 100/0\nauto:2: 1 2','\n',char(10)),3,0,3);
INSERT INTO definitions VALUES(2,1,'wide','wide','diffy','diffy min=0 max=100000','diffy diffy min=0 max=100000 libc 2003',replace('diffy diffy min=0 max=100000 libc 2003; wilson chi-square 0.94999999999999996 0.10000000000000001; 0/0 20/0\nrevised: 0 0,0-3,4,5,6,7+','\n',char(10)),2,0,3);
INSERT INTO definitions VALUES(3,1,'rings[ring=3]','rings[ring=3]','diffy','diffy min=0 max=1 ring=3','diffy diffy min=0 max=1 ring=3 philox 2003',replace('diffy diffy min=0 max=1 ring=3 philox 2003; wilson chi-square 0.94999999999999996 0.10000000000000001; 0/1\ncustom: 0 0,0+\n\nperiod\nauto:2: 1 2','\n',char(10)),0,0,3);
INSERT INTO definitions VALUES(4,1,'rings[ring=5]','rings[ring=5]','diffy','diffy min=0 max=1 ring=5','diffy diffy min=0 max=1 ring=5 philox 2003',replace('diffy diffy min=0 max=1 ring=5 philox 2003; wilson chi-square 0.94999999999999996 0.10000000000000001; 0/1\ncustom: 0 0,0+\n\nperiod\nauto:2: 1 2','\n',char(10)),0,0,3);
INSERT INTO definitions VALUES(6,1,'deals','deals','b4','b4 size=5 motion=slide colours=YRBC deals=225-232','b4 b4 size=5 motion=slide colours=YRBC deals=225-232 philox 2003',replace('b4 b4 size=5 motion=slide colours=YRBC deals=225-232 philox 2003; wilson chi-square 0.94999999999999996 0.10000000000000001; 0/1 10/0\ncustom: 0 0,0-12,13+','\n',char(10)),2,0,3);
INSERT INTO definitions VALUES(7,1,'capped','capped','b4','b4 size=5 motion=slide colours=YRBC deals=1-2','b4 b4 size=5 motion=slide colours=YRBC deals=1-2 philox 2003',replace('b4 b4 size=5 motion=slide colours=YRBC deals=1-2 philox 2003; wilson chi-square 0.94999999999999996 0.10000000000000001; 0/1\nlengths: 2 0','\n',char(10)),0,0,3);
INSERT INTO definitions VALUES(8,1,'counted','counted','b4','b4 size=2 motion=step boards=all','b4 b4 size=2 motion=step boards=all philox 2003',replace('b4 b4 size=2 motion=step boards=all philox 2003; wilson chi-square 0.94999999999999996 0.10000000000000001; 0/0\ncustom: 0 0,0-3,4+','\n',char(10)),0,0,3);
INSERT INTO definitions VALUES(9,1,'mine','mine','b4','b4 motion=slide list=2:617af0a35856e5f5f553b173f6350b38','b4 b4 motion=slide list=2:617af0a35856e5f5f553b173f6350b38 philox 2003',replace('b4 b4 motion=slide list=2:617af0a35856e5f5f553b173f6350b38 philox 2003; wilson chi-square 0.94999999999999996 0.10000000000000001; 0/1\nlengths: 2 0\n\nsolutions\nauto:5: 1 5\n\nluck\nauto:5: 1 5\n\nfirst_trap\nauto:5: 1 5\n\ncircling\nauto:5: 1 5','\n',char(10)),0,0,3);
INSERT INTO definitions VALUES(10,1,'rooms','rooms','b4','b4 size=3 motion=slide boards=all chips=4 freedom=both mix=4:4:1:1','b4 b4 size=3 motion=slide boards=all chips=4 freedom=both mix=4:4:1:1 philox 2003',replace('b4 b4 size=3 motion=slide boards=all chips=4 freedom=both mix=4:4:1:1 philox 2003; wilson chi-square 0.94999999999999996 0.10000000000000001; 3/3333333\nauto:2: 1 2','\n',char(10)),2,0,3);
INSERT INTO definitions VALUES(11,1,'enough','enough','diffy','diffy min=0 max=9','diffy diffy min=0 max=9 philox 2003',replace('diffy diffy min=0 max=9 philox 2003; wilson chi-square 0.94999999999999996 0.10000000000000001; 100/0 110/0 until 0.10000000000000001 0 1000000000 at look 2 of 11\ncustom: 0 0,0-4,5+','\n',char(10)),1,0,3);
CREATE TABLE definition_sources (
    definition      INTEGER NOT NULL REFERENCES definitions ON DELETE CASCADE,
    source          INTEGER NOT NULL REFERENCES sources,
    first_replicate INTEGER NOT NULL,
    last_replicate  INTEGER NOT NULL,
    PRIMARY KEY (definition, source)
) STRICT, WITHOUT ROWID;
INSERT INTO definition_sources VALUES(1,1,0,0);
INSERT INTO definition_sources VALUES(1,2,1,3);
INSERT INTO definition_sources VALUES(2,3,0,0);
INSERT INTO definition_sources VALUES(2,4,1,2);
INSERT INTO definition_sources VALUES(3,5,0,0);
INSERT INTO definition_sources VALUES(3,6,0,0);
INSERT INTO definition_sources VALUES(4,7,0,0);
INSERT INTO definition_sources VALUES(4,8,0,0);
INSERT INTO definition_sources VALUES(6,10,0,0);
INSERT INTO definition_sources VALUES(6,11,1,2);
INSERT INTO definition_sources VALUES(7,12,0,0);
INSERT INTO definition_sources VALUES(8,13,0,0);
INSERT INTO definition_sources VALUES(9,14,0,0);
INSERT INTO definition_sources VALUES(9,15,0,0);
INSERT INTO definition_sources VALUES(9,16,0,0);
INSERT INTO definition_sources VALUES(9,17,0,0);
INSERT INTO definition_sources VALUES(9,18,0,0);
INSERT INTO definition_sources VALUES(10,19,1,2);
INSERT INTO definition_sources VALUES(11,9,1,1);
INSERT INTO definition_sources VALUES(11,20,1,1);
CREATE TABLE additions (
    config  INTEGER NOT NULL REFERENCES configs ON DELETE CASCADE,
    name    TEXT NOT NULL,
    stream  TEXT NOT NULL,
    samples TEXT NOT NULL,     -- the config's replicates and sizes, to know it under another name
    added   INTEGER NOT NULL,
    growing INTEGER NOT NULL DEFAULT 0,  -- the last addition is not yet computed
    PRIMARY KEY (stream, config, name)
) STRICT;
INSERT INTO additions VALUES(1,'small','diffy diffy min=0 max=2 philox 2003','2 of 100',1,0);
INSERT INTO additions VALUES(1,'wide','diffy diffy min=0 max=100000 libc 2003','1 of 20',1,0);
INSERT INTO additions VALUES(1,'deals','b4 b4 size=5 motion=slide colours=YRBC deals=225-232 philox 2003','1 of 10',1,0);
INSERT INTO additions VALUES(1,'rooms','b4 b4 size=3 motion=slide boards=all chips=4 freedom=both mix=4:4:1:1 philox 2003','1 of 3',1,0);
CREATE TABLE derived_schemes (
    id         INTEGER PRIMARY KEY,
    definition INTEGER NOT NULL REFERENCES definitions ON DELETE CASCADE,
    name       TEXT NOT NULL, measure TEXT NOT NULL DEFAULT 'length',
    UNIQUE (definition, name)
) STRICT;
INSERT INTO derived_schemes VALUES(1,1,'auto:2','length');
INSERT INTO derived_schemes VALUES(2,2,'revised','length');
INSERT INTO derived_schemes VALUES(3,3,'custom','length');
INSERT INTO derived_schemes VALUES(4,3,'period','period');
INSERT INTO derived_schemes VALUES(5,4,'custom','length');
INSERT INTO derived_schemes VALUES(6,4,'period','period');
INSERT INTO derived_schemes VALUES(7,6,'custom','length');
INSERT INTO derived_schemes VALUES(8,7,'lengths','length');
INSERT INTO derived_schemes VALUES(9,8,'custom','length');
INSERT INTO derived_schemes VALUES(10,9,'lengths','length');
INSERT INTO derived_schemes VALUES(11,9,'solutions','solutions');
INSERT INTO derived_schemes VALUES(12,9,'luck','luck');
INSERT INTO derived_schemes VALUES(13,9,'first_trap','first_trap');
INSERT INTO derived_schemes VALUES(14,9,'circling','circling');
INSERT INTO derived_schemes VALUES(15,11,'custom','length');
INSERT INTO derived_schemes VALUES(16,10,'auto:2','length');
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
INSERT INTO derived_bins VALUES(1,1,'0-3',0,3,33,0.40740740740740738479);
INSERT INTO derived_bins VALUES(1,2,'4+',4,NULL,48,0.59259259259259255969);
INSERT INTO derived_bins VALUES(2,1,'0-3',0,3,1333373333600001,1.3333200000000036938e-05);
INSERT INTO derived_bins VALUES(2,2,'4',4,4,'50003000030000200000',0.50000999960001002442);
INSERT INTO derived_bins VALUES(2,3,'5',5,5,'17777999977111177776',0.17777288874889737857);
INSERT INTO derived_bins VALUES(2,4,'6',6,6,'22962888886222192592',0.22961970393629171915);
INSERT INTO derived_bins VALUES(2,5,'7+',7,NULL,'9258777793333229632',0.092584074514800884792);
INSERT INTO derived_bins VALUES(3,1,'0+',0,NULL,2,0.25);
INSERT INTO derived_bins VALUES(3,2,'none',-1,-1,6,0.75);
INSERT INTO derived_bins VALUES(3,3,'unknown',-2,-2,0,0.0);
INSERT INTO derived_bins VALUES(4,1,'0-2',0,2,2,0.25);
INSERT INTO derived_bins VALUES(4,2,'3+',3,NULL,6,0.75);
INSERT INTO derived_bins VALUES(4,3,'unknown',-2,-2,0,0.0);
INSERT INTO derived_bins VALUES(5,1,'0+',0,NULL,2,0.0625);
INSERT INTO derived_bins VALUES(5,2,'none',-1,-1,30,0.9375);
INSERT INTO derived_bins VALUES(5,3,'unknown',-2,-2,0,0.0);
INSERT INTO derived_bins VALUES(6,1,'0-14',0,14,2,0.0625);
INSERT INTO derived_bins VALUES(6,2,'15+',15,NULL,30,0.9375);
INSERT INTO derived_bins VALUES(6,3,'unknown',-2,-2,0,0.0);
INSERT INTO derived_bins VALUES(7,1,'0-12',0,12,7,0.875);
INSERT INTO derived_bins VALUES(7,2,'13+',13,NULL,0,0.0);
INSERT INTO derived_bins VALUES(7,3,'unsolvable',-1,-1,1,0.125);
INSERT INTO derived_bins VALUES(7,4,'unknown',-2,-2,0,0.0);
INSERT INTO derived_bins VALUES(8,1,'0+',0,NULL,0,0.0);
INSERT INTO derived_bins VALUES(8,2,'unsolvable',-1,-1,0,0.0);
INSERT INTO derived_bins VALUES(8,3,'unknown',-2,-2,2,1.0);
INSERT INTO derived_bins VALUES(9,1,'0-3',0,3,38,0.1484375);
INSERT INTO derived_bins VALUES(9,2,'4+',4,NULL,194,0.7578125);
INSERT INTO derived_bins VALUES(9,3,'unsolvable',-1,-1,24,0.09375);
INSERT INTO derived_bins VALUES(9,4,'unknown',-2,-2,0,0.0);
INSERT INTO derived_bins VALUES(10,1,'3',3,3,1,0.5);
INSERT INTO derived_bins VALUES(10,2,'4',4,4,0,0.0);
INSERT INTO derived_bins VALUES(10,3,'5',5,5,1,0.5);
INSERT INTO derived_bins VALUES(10,4,'unsolvable',-1,-1,0,0.0);
INSERT INTO derived_bins VALUES(10,5,'unknown',-2,-2,0,0.0);
INSERT INTO derived_bins VALUES(11,1,'0+',0,NULL,2,1.0);
INSERT INTO derived_bins VALUES(11,2,'unknown',-2,-2,0,0.0);
INSERT INTO derived_bins VALUES(12,1,'0-99',0,99,1,0.5);
INSERT INTO derived_bins VALUES(12,2,'100+',100,NULL,1,0.5);
INSERT INTO derived_bins VALUES(12,3,'unknown',-2,-2,0,0.0);
INSERT INTO derived_bins VALUES(13,1,'0+',0,NULL,1,0.5);
INSERT INTO derived_bins VALUES(13,2,'none',-1,-1,1,0.5);
INSERT INTO derived_bins VALUES(13,3,'unknown',-2,-2,0,0.0);
INSERT INTO derived_bins VALUES(14,1,'0-4',0,4,1,0.5);
INSERT INTO derived_bins VALUES(14,2,'5+',5,NULL,1,0.5);
INSERT INTO derived_bins VALUES(14,3,'none',-1,-1,0,0.0);
INSERT INTO derived_bins VALUES(15,1,'0-4',0,4,NULL,NULL);
INSERT INTO derived_bins VALUES(15,2,'5+',5,NULL,NULL,NULL);
INSERT INTO derived_bins VALUES(16,1,'0-2',0,2,NULL,NULL);
INSERT INTO derived_bins VALUES(16,2,'3+',3,NULL,NULL,NULL);
INSERT INTO derived_bins VALUES(16,3,'unsolvable',-1,-1,NULL,NULL);
INSERT INTO derived_bins VALUES(16,4,'unknown',-2,-2,NULL,NULL);
CREATE TABLE measure_totals (
    source    INTEGER NOT NULL,
    replicate INTEGER NOT NULL,
    value     INTEGER NOT NULL,
    facet     INTEGER NOT NULL,
    count     ANY NOT NULL,
    PRIMARY KEY (source, replicate, value, facet),
    FOREIGN KEY (source, replicate) REFERENCES replicates ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO measure_totals VALUES(1,0,0,0,1);
INSERT INTO measure_totals VALUES(1,0,1,0,2);
INSERT INTO measure_totals VALUES(1,0,2,0,10);
INSERT INTO measure_totals VALUES(1,0,3,0,20);
INSERT INTO measure_totals VALUES(1,0,4,0,48);
INSERT INTO measure_totals VALUES(2,1,0,0,2);
INSERT INTO measure_totals VALUES(2,1,1,0,3);
INSERT INTO measure_totals VALUES(2,1,2,0,16);
INSERT INTO measure_totals VALUES(2,1,3,0,26);
INSERT INTO measure_totals VALUES(2,1,4,0,53);
INSERT INTO measure_totals VALUES(2,2,0,0,1);
INSERT INTO measure_totals VALUES(2,2,1,0,6);
INSERT INTO measure_totals VALUES(2,2,2,0,17);
INSERT INTO measure_totals VALUES(2,2,3,0,21);
INSERT INTO measure_totals VALUES(2,2,4,0,55);
INSERT INTO measure_totals VALUES(2,3,0,0,1);
INSERT INTO measure_totals VALUES(2,3,1,0,2);
INSERT INTO measure_totals VALUES(2,3,2,0,8);
INSERT INTO measure_totals VALUES(2,3,3,0,35);
INSERT INTO measure_totals VALUES(2,3,4,0,54);
INSERT INTO measure_totals VALUES(3,0,0,0,1);
INSERT INTO measure_totals VALUES(3,0,1,0,100000);
INSERT INTO measure_totals VALUES(3,0,2,0,20000100000);
INSERT INTO measure_totals VALUES(3,0,3,0,1333353333400000);
INSERT INTO measure_totals VALUES(3,0,4,0,'50003000030000200000');
INSERT INTO measure_totals VALUES(3,0,5,0,'17777999977111177776');
INSERT INTO measure_totals VALUES(3,0,6,0,'22962888886222192592');
INSERT INTO measure_totals VALUES(3,0,7,0,6005236508428595344);
INSERT INTO measure_totals VALUES(3,0,8,0,2367705108212215520);
INSERT INTO measure_totals VALUES(3,0,9,0,618147663628882800);
INSERT INTO measure_totals VALUES(3,0,10,0,188562461947342448);
INSERT INTO measure_totals VALUES(3,0,11,0,55906578034622560);
INSERT INTO measure_totals VALUES(3,0,12,0,16309787574113376);
INSERT INTO measure_totals VALUES(3,0,13,0,4879211486825024);
INSERT INTO measure_totals VALUES(3,0,14,0,1428797563170960);
INSERT INTO measure_totals VALUES(3,0,15,0,424249697865104);
INSERT INTO measure_totals VALUES(3,0,16,0,125125376860256);
INSERT INTO measure_totals VALUES(3,0,17,0,36863082761744);
INSERT INTO measure_totals VALUES(3,0,18,0,10890632870016);
INSERT INTO measure_totals VALUES(3,0,19,0,3218422531920);
INSERT INTO measure_totals VALUES(3,0,20,0,938030152864);
INSERT INTO measure_totals VALUES(3,0,21,0,276910154032);
INSERT INTO measure_totals VALUES(3,0,22,0,81810414480);
INSERT INTO measure_totals VALUES(3,0,23,0,23023791520);
INSERT INTO measure_totals VALUES(3,0,24,0,6778381664);
INSERT INTO measure_totals VALUES(3,0,25,0,2001031712);
INSERT INTO measure_totals VALUES(3,0,26,0,495072192);
INSERT INTO measure_totals VALUES(3,0,27,0,144589488);
INSERT INTO measure_totals VALUES(3,0,28,0,42956512);
INSERT INTO measure_totals VALUES(3,0,29,0,5769920);
INSERT INTO measure_totals VALUES(3,0,30,0,1652480);
INSERT INTO measure_totals VALUES(3,0,31,0,605696);
INSERT INTO measure_totals VALUES(4,1,4,0,9);
INSERT INTO measure_totals VALUES(4,1,5,0,5);
INSERT INTO measure_totals VALUES(4,1,6,0,3);
INSERT INTO measure_totals VALUES(4,1,8,0,3);
INSERT INTO measure_totals VALUES(4,2,4,0,11);
INSERT INTO measure_totals VALUES(4,2,5,0,5);
INSERT INTO measure_totals VALUES(4,2,6,0,3);
INSERT INTO measure_totals VALUES(4,2,10,0,1);
INSERT INTO measure_totals VALUES(5,0,-1,0,6);
INSERT INTO measure_totals VALUES(5,0,0,0,1);
INSERT INTO measure_totals VALUES(5,0,1,0,1);
INSERT INTO measure_totals VALUES(6,0,1,0,2);
INSERT INTO measure_totals VALUES(6,0,3,0,6);
INSERT INTO measure_totals VALUES(7,0,-1,0,30);
INSERT INTO measure_totals VALUES(7,0,0,0,1);
INSERT INTO measure_totals VALUES(7,0,1,0,1);
INSERT INTO measure_totals VALUES(8,0,1,0,2);
INSERT INTO measure_totals VALUES(8,0,15,0,30);
INSERT INTO measure_totals VALUES(9,1,2,0,2);
INSERT INTO measure_totals VALUES(9,1,3,0,6);
INSERT INTO measure_totals VALUES(9,1,4,0,61);
INSERT INTO measure_totals VALUES(9,1,5,0,10);
INSERT INTO measure_totals VALUES(9,1,6,0,17);
INSERT INTO measure_totals VALUES(9,1,7,0,4);
INSERT INTO measure_totals VALUES(10,0,-1,2,1);
INSERT INTO measure_totals VALUES(10,0,10,3,3);
INSERT INTO measure_totals VALUES(10,0,12,1,1);
INSERT INTO measure_totals VALUES(10,0,12,3,3);
INSERT INTO measure_totals VALUES(11,1,-1,2,2);
INSERT INTO measure_totals VALUES(11,1,10,3,4);
INSERT INTO measure_totals VALUES(11,1,12,1,1);
INSERT INTO measure_totals VALUES(11,1,12,3,3);
INSERT INTO measure_totals VALUES(11,2,10,3,3);
INSERT INTO measure_totals VALUES(11,2,12,1,1);
INSERT INTO measure_totals VALUES(11,2,12,3,6);
INSERT INTO measure_totals VALUES(12,0,-2,3,2);
INSERT INTO measure_totals VALUES(13,0,-1,0,16);
INSERT INTO measure_totals VALUES(13,0,-1,1,4);
INSERT INTO measure_totals VALUES(13,0,-1,2,4);
INSERT INTO measure_totals VALUES(13,0,2,1,2);
INSERT INTO measure_totals VALUES(13,0,2,2,2);
INSERT INTO measure_totals VALUES(13,0,3,1,5);
INSERT INTO measure_totals VALUES(13,0,3,2,5);
INSERT INTO measure_totals VALUES(13,0,3,3,24);
INSERT INTO measure_totals VALUES(13,0,4,1,10);
INSERT INTO measure_totals VALUES(13,0,4,2,10);
INSERT INTO measure_totals VALUES(13,0,4,3,36);
INSERT INTO measure_totals VALUES(13,0,5,1,14);
INSERT INTO measure_totals VALUES(13,0,5,2,14);
INSERT INTO measure_totals VALUES(13,0,5,3,50);
INSERT INTO measure_totals VALUES(13,0,6,1,12);
INSERT INTO measure_totals VALUES(13,0,6,2,12);
INSERT INTO measure_totals VALUES(13,0,7,1,10);
INSERT INTO measure_totals VALUES(13,0,7,2,10);
INSERT INTO measure_totals VALUES(13,0,8,1,8);
INSERT INTO measure_totals VALUES(13,0,8,2,8);
INSERT INTO measure_totals VALUES(14,0,3,3,1);
INSERT INTO measure_totals VALUES(14,0,5,3,1);
INSERT INTO measure_totals VALUES(15,0,2,3,2);
INSERT INTO measure_totals VALUES(16,0,50,3,1);
INSERT INTO measure_totals VALUES(16,0,100,3,1);
INSERT INTO measure_totals VALUES(17,0,-1,3,1);
INSERT INTO measure_totals VALUES(17,0,1,3,1);
INSERT INTO measure_totals VALUES(18,0,3,3,1);
INSERT INTO measure_totals VALUES(18,0,5,3,1);
INSERT INTO measure_totals VALUES(19,1,3,3,2);
INSERT INTO measure_totals VALUES(19,1,4,3,1);
INSERT INTO measure_totals VALUES(19,2,1,3,1);
INSERT INTO measure_totals VALUES(19,2,2,3,1);
INSERT INTO measure_totals VALUES(19,2,3,3,1);
INSERT INTO measure_totals VALUES(20,1,2,0,4);
INSERT INTO measure_totals VALUES(20,1,3,0,16);
INSERT INTO measure_totals VALUES(20,1,4,0,52);
INSERT INTO measure_totals VALUES(20,1,5,0,18);
INSERT INTO measure_totals VALUES(20,1,6,0,14);
INSERT INTO measure_totals VALUES(20,1,7,0,6);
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
INSERT INTO example_rows VALUES(1,0,'longest','(0, 0, 0, 1)',4,1,'',1624008189);
INSERT INTO example_rows VALUES(1,0,'longest','(0, 0, 0, 2)',4,2,'',1234210972);
INSERT INTO example_rows VALUES(1,0,'longest','(0, 0, 1, 2)',4,2,'',1521187037);
INSERT INTO example_rows VALUES(1,0,'longest','(0, 1, 0, 2)',4,2,'',1726397922);
INSERT INTO example_rows VALUES(3,0,'longest','(0, 10609, 30122, 66012)',31,66012,'',942841481);
INSERT INTO example_rows VALUES(3,0,'longest','(0, 15450, 43867, 96134)',31,96134,'',1146146066);
INSERT INTO example_rows VALUES(10,0,'hardest','BYRCY/BYCYR/CCRBB/YRRCR/CBCRC',10,229,'UDLURDLURD',1896448953);
INSERT INTO example_rows VALUES(10,0,'hardest','CCRRC/RCBRR/BCCRB/CRCBY/YYRYR',12,227,'RDLULDRULDRD',2102098079);
INSERT INTO example_rows VALUES(10,0,'hardest','CYRYB/CYCRR/CCBCB/RCYRY/CRYBY',12,228,'RLURDLURDLUR',910427696);
INSERT INTO example_rows VALUES(10,0,'hardest','RBYBB/CCYBR/BCRYB/CRYYB/RBCCC',12,225,'DRLURULRDLUR',539210512);
INSERT INTO example_rows VALUES(10,0,'hardest','YCRBR/BCRRR/BCYCB/RCRCC/YCBRB',10,226,'DLRURLDRUL',755508470);
INSERT INTO example_rows VALUES(10,0,'hardest','YRBRY/BBRCY/CCRRC/BCRCC/RYCRC',10,232,'DRUDLURDLD',2102984797);
INSERT INTO example_rows VALUES(10,0,'hardest','YRRBR/CRRCY/CCCBC/YRYRC/BYYBY',12,231,'LRULDRULDRUR',1135059913);
INSERT INTO example_rows VALUES(10,0,'unsolvable','RRRCC/RRYYY/CCYYB/BCBBB/BCRYB',-1,230,'',526109074);
INSERT INTO example_rows VALUES(11,1,'hardest','CCRRC/RCBRR/BCCRB/CRCBY/YYRYR',12,227,'RDLULDRULDRD',110453805);
INSERT INTO example_rows VALUES(11,1,'hardest','CYRYB/CYCRR/CCBCB/RCYRY/CRYBY',12,228,'RLURDLURDLUR',1173244489);
INSERT INTO example_rows VALUES(11,1,'hardest','RBYBB/CCYBR/BCRYB/CRYYB/RBCCC',12,225,'DRLURULRDLUR',467419825);
INSERT INTO example_rows VALUES(11,1,'hardest','YCRBR/BCRRR/BCYCB/RCRCC/YCBRB',10,226,'DLRURLDRUL',1944733448);
INSERT INTO example_rows VALUES(11,1,'hardest','YRBRY/BBRCY/CCRRC/BCRCC/RYCRC',10,232,'DRUDLURDLD',1636775905);
INSERT INTO example_rows VALUES(11,1,'unsolvable','RRRCC/RRYYY/CCYYB/BCBBB/BCRYB',-1,230,'',143271582);
INSERT INTO example_rows VALUES(11,2,'hardest','CCRRC/RCBRR/BCCRB/CRCBY/YYRYR',12,227,'RDLULDRULDRD',275928298);
INSERT INTO example_rows VALUES(11,2,'hardest','CYRYB/CYCRR/CCBCB/RCYRY/CRYBY',12,228,'RLURDLURDLUR',1677399014);
INSERT INTO example_rows VALUES(11,2,'hardest','RBYBB/CCYBR/BCRYB/CRYYB/RBCCC',12,225,'DRLURULRDLUR',388205096);
INSERT INTO example_rows VALUES(11,2,'hardest','YRBRY/BBRCY/CCRRC/BCRCC/RYCRC',10,232,'DRUDLURDLD',181549553);
INSERT INTO example_rows VALUES(11,2,'hardest','YRRBR/CRRCY/CCCBC/YRYRC/BYYBY',12,231,'LRULDRULDRUR',1314790788);
INSERT INTO example_rows VALUES(13,0,'hardest','CC/BC',6,0,'DRDDUU',1077287541);
INSERT INTO example_rows VALUES(13,0,'hardest','CC/YB',7,0,'LDRDDUU',88337149);
INSERT INTO example_rows VALUES(13,0,'hardest','CR/RB',8,0,'RLURDDUR',1464533419);
INSERT INTO example_rows VALUES(13,0,'hardest','CR/RY',8,0,'RULDRRDL',1045289186);
INSERT INTO example_rows VALUES(13,0,'hardest','RC/BC',6,0,'DRDUUR',2096944720);
INSERT INTO example_rows VALUES(13,0,'hardest','RR/RB',6,0,'RLUURR',1848051543);
INSERT INTO example_rows VALUES(13,0,'hardest','RY/CB',7,0,'DLURRUL',258509759);
INSERT INTO example_rows VALUES(13,0,'hardest','RY/YR',7,0,'RLDRRLL',2111945600);
INSERT INTO example_rows VALUES(13,0,'unsolvable','CC/RB',-1,0,'',1007865506);
INSERT INTO example_rows VALUES(13,0,'unsolvable','CR/BR',-1,0,'',1373525439);
INSERT INTO example_rows VALUES(13,0,'unsolvable','CY/BY',-1,0,'',1418604355);
INSERT INTO example_rows VALUES(13,0,'unsolvable','RC/BY',-1,0,'',1379453937);
INSERT INTO example_rows VALUES(13,0,'unsolvable','RY/RY',-1,0,'',1727447638);
INSERT INTO example_rows VALUES(13,0,'unsolvable','YC/BR',-1,0,'',1849054529);
INSERT INTO example_rows VALUES(14,0,'hardest','.../.RY/B..',5,0,'LDRUL',10859605);
INSERT INTO example_rows VALUES(14,0,'hardest','YR/B.',3,0,'RLU',236349745);
INSERT INTO example_rows VALUES(19,1,'hardest','.../RY./Y.B',4,0,'UDRL',1233180110);
INSERT INTO example_rows VALUES(19,1,'hardest','RY./.R./..R',3,0,'DRL',1679149272);
INSERT INTO example_rows VALUES(19,1,'hardest','Y../..R/.BR',3,0,'URL',593922175);
INSERT INTO example_rows VALUES(19,2,'hardest','.R./.R./RR.',1,0,'R',102013904);
INSERT INTO example_rows VALUES(19,2,'hardest','Y.Y/B../Y..',2,0,'LU',395280967);
INSERT INTO example_rows VALUES(19,2,'hardest','YR./.../.RC',3,0,'DRL',214540783);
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
INSERT INTO member_rows VALUES(1,0,0,0,0,NULL,NULL,0,0,0,0);
INSERT INTO member_rows VALUES(1,0,1,0,4,NULL,NULL,0,0,0,1);
INSERT INTO member_rows VALUES(1,0,2,0,4,NULL,NULL,0,0,0,2);
INSERT INTO member_rows VALUES(1,0,3,0,4,NULL,NULL,0,0,1,0);
INSERT INTO member_rows VALUES(1,0,4,0,3,NULL,NULL,0,0,1,1);
INSERT INTO member_rows VALUES(1,0,5,0,4,NULL,NULL,0,0,1,2);
INSERT INTO member_rows VALUES(1,0,6,0,4,NULL,NULL,0,0,2,0);
INSERT INTO member_rows VALUES(1,0,7,0,4,NULL,NULL,0,0,2,1);
INSERT INTO member_rows VALUES(1,0,8,0,3,NULL,NULL,0,0,2,2);
INSERT INTO member_rows VALUES(1,0,9,0,4,NULL,NULL,0,1,0,0);
INSERT INTO member_rows VALUES(1,0,10,0,2,NULL,NULL,0,1,0,1);
INSERT INTO member_rows VALUES(1,0,11,0,4,NULL,NULL,0,1,0,2);
INSERT INTO member_rows VALUES(1,0,12,0,3,NULL,NULL,0,1,1,0);
INSERT INTO member_rows VALUES(1,0,13,0,4,NULL,NULL,0,1,1,1);
INSERT INTO member_rows VALUES(1,0,14,0,3,NULL,NULL,0,1,1,2);
INSERT INTO member_rows VALUES(1,0,15,0,4,NULL,NULL,0,1,2,0);
INSERT INTO member_rows VALUES(1,0,16,0,2,NULL,NULL,0,1,2,1);
INSERT INTO member_rows VALUES(1,0,17,0,4,NULL,NULL,0,1,2,2);
INSERT INTO member_rows VALUES(1,0,18,0,4,NULL,NULL,0,2,0,0);
INSERT INTO member_rows VALUES(1,0,19,0,4,NULL,NULL,0,2,0,1);
INSERT INTO member_rows VALUES(1,0,20,0,2,NULL,NULL,0,2,0,2);
INSERT INTO member_rows VALUES(1,0,21,0,4,NULL,NULL,0,2,1,0);
INSERT INTO member_rows VALUES(1,0,22,0,3,NULL,NULL,0,2,1,1);
INSERT INTO member_rows VALUES(1,0,23,0,4,NULL,NULL,0,2,1,2);
INSERT INTO member_rows VALUES(1,0,24,0,3,NULL,NULL,0,2,2,0);
INSERT INTO member_rows VALUES(1,0,25,0,4,NULL,NULL,0,2,2,1);
INSERT INTO member_rows VALUES(1,0,26,0,4,NULL,NULL,0,2,2,2);
INSERT INTO member_rows VALUES(1,0,27,0,4,NULL,NULL,1,0,0,0);
INSERT INTO member_rows VALUES(1,0,28,0,3,NULL,NULL,1,0,0,1);
INSERT INTO member_rows VALUES(1,0,29,0,4,NULL,NULL,1,0,0,2);
INSERT INTO member_rows VALUES(1,0,30,0,2,NULL,NULL,1,0,1,0);
INSERT INTO member_rows VALUES(1,0,31,0,4,NULL,NULL,1,0,1,1);
INSERT INTO member_rows VALUES(1,0,32,0,2,NULL,NULL,1,0,1,2);
INSERT INTO member_rows VALUES(1,0,33,0,4,NULL,NULL,1,0,2,0);
INSERT INTO member_rows VALUES(1,0,34,0,3,NULL,NULL,1,0,2,1);
INSERT INTO member_rows VALUES(1,0,35,0,4,NULL,NULL,1,0,2,2);
INSERT INTO member_rows VALUES(1,0,36,0,3,NULL,NULL,1,1,0,0);
INSERT INTO member_rows VALUES(1,0,37,0,4,NULL,NULL,1,1,0,1);
INSERT INTO member_rows VALUES(1,0,38,0,3,NULL,NULL,1,1,0,2);
INSERT INTO member_rows VALUES(1,0,39,0,4,NULL,NULL,1,1,1,0);
INSERT INTO member_rows VALUES(1,0,40,0,1,NULL,NULL,1,1,1,1);
INSERT INTO member_rows VALUES(1,0,41,0,4,NULL,NULL,1,1,1,2);
INSERT INTO member_rows VALUES(1,0,42,0,3,NULL,NULL,1,1,2,0);
INSERT INTO member_rows VALUES(1,0,43,0,4,NULL,NULL,1,1,2,1);
INSERT INTO member_rows VALUES(1,0,44,0,3,NULL,NULL,1,1,2,2);
INSERT INTO member_rows VALUES(1,0,45,0,4,NULL,NULL,1,2,0,0);
INSERT INTO member_rows VALUES(1,0,46,0,3,NULL,NULL,1,2,0,1);
INSERT INTO member_rows VALUES(1,0,47,0,4,NULL,NULL,1,2,0,2);
INSERT INTO member_rows VALUES(1,0,48,0,2,NULL,NULL,1,2,1,0);
INSERT INTO member_rows VALUES(1,0,49,0,4,NULL,NULL,1,2,1,1);
INSERT INTO member_rows VALUES(1,0,50,0,2,NULL,NULL,1,2,1,2);
INSERT INTO member_rows VALUES(1,0,51,0,4,NULL,NULL,1,2,2,0);
INSERT INTO member_rows VALUES(1,0,52,0,3,NULL,NULL,1,2,2,1);
INSERT INTO member_rows VALUES(1,0,53,0,4,NULL,NULL,1,2,2,2);
INSERT INTO member_rows VALUES(1,0,54,0,4,NULL,NULL,2,0,0,0);
INSERT INTO member_rows VALUES(1,0,55,0,4,NULL,NULL,2,0,0,1);
INSERT INTO member_rows VALUES(1,0,56,0,3,NULL,NULL,2,0,0,2);
INSERT INTO member_rows VALUES(1,0,57,0,4,NULL,NULL,2,0,1,0);
INSERT INTO member_rows VALUES(1,0,58,0,3,NULL,NULL,2,0,1,1);
INSERT INTO member_rows VALUES(1,0,59,0,4,NULL,NULL,2,0,1,2);
INSERT INTO member_rows VALUES(1,0,60,0,2,NULL,NULL,2,0,2,0);
INSERT INTO member_rows VALUES(1,0,61,0,4,NULL,NULL,2,0,2,1);
INSERT INTO member_rows VALUES(1,0,62,0,4,NULL,NULL,2,0,2,2);
INSERT INTO member_rows VALUES(1,0,63,0,4,NULL,NULL,2,1,0,0);
INSERT INTO member_rows VALUES(1,0,64,0,2,NULL,NULL,2,1,0,1);
INSERT INTO member_rows VALUES(1,0,65,0,4,NULL,NULL,2,1,0,2);
INSERT INTO member_rows VALUES(1,0,66,0,3,NULL,NULL,2,1,1,0);
INSERT INTO member_rows VALUES(1,0,67,0,4,NULL,NULL,2,1,1,1);
INSERT INTO member_rows VALUES(1,0,68,0,3,NULL,NULL,2,1,1,2);
INSERT INTO member_rows VALUES(1,0,69,0,4,NULL,NULL,2,1,2,0);
INSERT INTO member_rows VALUES(1,0,70,0,2,NULL,NULL,2,1,2,1);
INSERT INTO member_rows VALUES(1,0,71,0,4,NULL,NULL,2,1,2,2);
INSERT INTO member_rows VALUES(1,0,72,0,3,NULL,NULL,2,2,0,0);
INSERT INTO member_rows VALUES(1,0,73,0,4,NULL,NULL,2,2,0,1);
INSERT INTO member_rows VALUES(1,0,74,0,4,NULL,NULL,2,2,0,2);
INSERT INTO member_rows VALUES(1,0,75,0,4,NULL,NULL,2,2,1,0);
INSERT INTO member_rows VALUES(1,0,76,0,3,NULL,NULL,2,2,1,1);
INSERT INTO member_rows VALUES(1,0,77,0,4,NULL,NULL,2,2,1,2);
INSERT INTO member_rows VALUES(1,0,78,0,4,NULL,NULL,2,2,2,0);
INSERT INTO member_rows VALUES(1,0,79,0,4,NULL,NULL,2,2,2,1);
INSERT INTO member_rows VALUES(1,0,80,0,1,NULL,NULL,2,2,2,2);
INSERT INTO member_rows VALUES(5,0,0,0,0,'(0, 0, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(5,0,1,0,-1,'(0, 0, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(5,0,2,0,-1,'(0, 1, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(5,0,3,0,-1,'(0, 1, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(5,0,4,0,-1,'(1, 0, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(5,0,5,0,-1,'(1, 0, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(5,0,6,0,-1,'(1, 1, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(5,0,7,0,1,'(1, 1, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(6,0,0,0,1,'(0, 0, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(6,0,1,0,3,'(0, 0, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(6,0,2,0,3,'(0, 1, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(6,0,3,0,3,'(0, 1, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(6,0,4,0,3,'(1, 0, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(6,0,5,0,3,'(1, 0, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(6,0,6,0,3,'(1, 1, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(6,0,7,0,1,'(1, 1, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,0,0,0,'(0, 0, 0, 0, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,1,0,-1,'(0, 0, 0, 0, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,2,0,-1,'(0, 0, 0, 1, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,3,0,-1,'(0, 0, 0, 1, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,4,0,-1,'(0, 0, 1, 0, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,5,0,-1,'(0, 0, 1, 0, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,6,0,-1,'(0, 0, 1, 1, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,7,0,-1,'(0, 0, 1, 1, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,8,0,-1,'(0, 1, 0, 0, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,9,0,-1,'(0, 1, 0, 0, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,10,0,-1,'(0, 1, 0, 1, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,11,0,-1,'(0, 1, 0, 1, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,12,0,-1,'(0, 1, 1, 0, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,13,0,-1,'(0, 1, 1, 0, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,14,0,-1,'(0, 1, 1, 1, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,15,0,-1,'(0, 1, 1, 1, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,16,0,-1,'(1, 0, 0, 0, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,17,0,-1,'(1, 0, 0, 0, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,18,0,-1,'(1, 0, 0, 1, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,19,0,-1,'(1, 0, 0, 1, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,20,0,-1,'(1, 0, 1, 0, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,21,0,-1,'(1, 0, 1, 0, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,22,0,-1,'(1, 0, 1, 1, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,23,0,-1,'(1, 0, 1, 1, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,24,0,-1,'(1, 1, 0, 0, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,25,0,-1,'(1, 1, 0, 0, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,26,0,-1,'(1, 1, 0, 1, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,27,0,-1,'(1, 1, 0, 1, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,28,0,-1,'(1, 1, 1, 0, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,29,0,-1,'(1, 1, 1, 0, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,30,0,-1,'(1, 1, 1, 1, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(7,0,31,0,1,'(1, 1, 1, 1, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,0,0,1,'(0, 0, 0, 0, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,1,0,15,'(0, 0, 0, 0, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,2,0,15,'(0, 0, 0, 1, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,3,0,15,'(0, 0, 0, 1, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,4,0,15,'(0, 0, 1, 0, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,5,0,15,'(0, 0, 1, 0, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,6,0,15,'(0, 0, 1, 1, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,7,0,15,'(0, 0, 1, 1, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,8,0,15,'(0, 1, 0, 0, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,9,0,15,'(0, 1, 0, 0, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,10,0,15,'(0, 1, 0, 1, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,11,0,15,'(0, 1, 0, 1, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,12,0,15,'(0, 1, 1, 0, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,13,0,15,'(0, 1, 1, 0, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,14,0,15,'(0, 1, 1, 1, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,15,0,15,'(0, 1, 1, 1, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,16,0,15,'(1, 0, 0, 0, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,17,0,15,'(1, 0, 0, 0, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,18,0,15,'(1, 0, 0, 1, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,19,0,15,'(1, 0, 0, 1, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,20,0,15,'(1, 0, 1, 0, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,21,0,15,'(1, 0, 1, 0, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,22,0,15,'(1, 0, 1, 1, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,23,0,15,'(1, 0, 1, 1, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,24,0,15,'(1, 1, 0, 0, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,25,0,15,'(1, 1, 0, 0, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,26,0,15,'(1, 1, 0, 1, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,27,0,15,'(1, 1, 0, 1, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,28,0,15,'(1, 1, 1, 0, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,29,0,15,'(1, 1, 1, 0, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,30,0,15,'(1, 1, 1, 1, 0)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(8,0,31,0,1,'(1, 1, 1, 1, 1)',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(10,0,0,3,12,'RBYBB/CCYBR/BCRYB/CRYYB/RBCCC','DRLURULRDLUR',225,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(10,0,1,3,10,'YCRBR/BCRRR/BCYCB/RCRCC/YCBRB','DLRURLDRUL',226,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(10,0,2,1,12,'CCRRC/RCBRR/BCCRB/CRCBY/YYRYR','RDLULDRULDRD',227,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(10,0,3,3,12,'CYRYB/CYCRR/CCBCB/RCYRY/CRYBY','RLURDLURDLUR',228,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(10,0,4,3,10,'BYRCY/BYCYR/CCRBB/YRRCR/CBCRC','UDLURDLURD',229,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(10,0,5,2,-1,'RRRCC/RRYYY/CCYYB/BCBBB/BCRYB',NULL,230,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(10,0,6,3,12,'YRRBR/CRRCY/CCCBC/YRYRC/BYYBY','LRULDRULDRUR',231,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(10,0,7,3,10,'YRBRY/BBRCY/CCRRC/BCRCC/RYCRC','DRUDLURDLD',232,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(12,0,0,3,-2,'RCBYR/YBBBY/RRRCR/CCBCY/CYBRY',NULL,1,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(12,0,1,3,-2,'RYBCY/BBCRY/RRYBR/RRCBR/CRRCC',NULL,2,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(14,0,0,3,3,'YR/B.','RLU',NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(14,0,1,3,5,'.../.RY/B..','LDRUL',NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(15,0,0,3,2,'YR/B.',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(15,0,1,3,2,'.../.RY/B..',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(16,0,0,3,100,'YR/B.','1.000000',NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(16,0,1,3,50,'.../.RY/B..','0.500000',NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(17,0,0,3,-1,'YR/B.',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(17,0,1,3,1,'.../.RY/B..',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(18,0,0,3,3,'YR/B.',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(18,0,1,3,5,'.../.RY/B..',NULL,NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(19,1,0,3,4,'.../RY./Y.B','UDRL',NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(19,1,1,3,3,'Y../..R/.BR','URL',NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(19,1,2,3,3,'RY./.R./..R','DRL',NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(19,2,0,3,2,'Y.Y/B../Y..','LU',NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(19,2,1,3,3,'YR./.../.RC','DRL',NULL,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(19,2,2,3,1,'.R./.R./RR.','R',NULL,NULL,NULL,NULL);
CREATE TABLE source_kin (
    source      INTEGER PRIMARY KEY REFERENCES sources ON DELETE CASCADE,
    kin         TEXT NOT NULL,
    highest_cap INTEGER NOT NULL
) STRICT;
INSERT INTO source_kin VALUES(5,'',10000000);
INSERT INTO source_kin VALUES(6,'',10000000);
INSERT INTO source_kin VALUES(7,'',10000000);
INSERT INTO source_kin VALUES(8,'',10000000);
INSERT INTO source_kin VALUES(10,'b4 size=5 motion=slide',10000000);
INSERT INTO source_kin VALUES(11,'b4 size=5 motion=slide',10000000);
INSERT INTO source_kin VALUES(12,'b4 size=5 motion=slide',20);
INSERT INTO source_kin VALUES(13,'b4 size=2 motion=step',10000000);
INSERT INTO source_kin VALUES(14,'b4 size=3 motion=slide',10000000);
INSERT INTO source_kin VALUES(15,'b4 size=3 motion=slide',10000000);
INSERT INTO source_kin VALUES(16,'b4 size=3 motion=slide',10000000);
INSERT INTO source_kin VALUES(17,'b4 size=3 motion=slide',10000000);
INSERT INTO source_kin VALUES(18,'b4 size=3 motion=slide',10000000);
INSERT INTO source_kin VALUES(19,'b4 size=3 motion=slide',10000000);
CREATE TABLE finished_stretches (
    source          INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    first_replicate INTEGER NOT NULL,
    end_replicate   INTEGER NOT NULL,  -- the first that is not in it
    cap             INTEGER,           -- the least of their pieces'
    PRIMARY KEY (source, first_replicate)
) STRICT, WITHOUT ROWID;
INSERT INTO finished_stretches VALUES(1,0,1,NULL);
INSERT INTO finished_stretches VALUES(2,1,4,NULL);
INSERT INTO finished_stretches VALUES(3,0,1,NULL);
INSERT INTO finished_stretches VALUES(4,1,3,NULL);
INSERT INTO finished_stretches VALUES(5,0,1,NULL);
INSERT INTO finished_stretches VALUES(6,0,1,NULL);
INSERT INTO finished_stretches VALUES(7,0,1,NULL);
INSERT INTO finished_stretches VALUES(8,0,1,NULL);
INSERT INTO finished_stretches VALUES(9,1,2,NULL);
INSERT INTO finished_stretches VALUES(10,0,1,NULL);
INSERT INTO finished_stretches VALUES(11,1,3,NULL);
INSERT INTO finished_stretches VALUES(12,0,1,20);
INSERT INTO finished_stretches VALUES(13,0,1,NULL);
INSERT INTO finished_stretches VALUES(14,0,1,NULL);
INSERT INTO finished_stretches VALUES(15,0,1,NULL);
INSERT INTO finished_stretches VALUES(16,0,1,NULL);
INSERT INTO finished_stretches VALUES(17,0,1,NULL);
INSERT INTO finished_stretches VALUES(18,0,1,NULL);
INSERT INTO finished_stretches VALUES(19,1,3,NULL);
INSERT INTO finished_stretches VALUES(20,1,2,NULL);
CREATE TABLE definition_settings (
    definition INTEGER NOT NULL REFERENCES definitions ON DELETE CASCADE,
    key        TEXT NOT NULL,
    value      TEXT NOT NULL,
    PRIMARY KEY (definition, key)
) STRICT, WITHOUT ROWID;
INSERT INTO definition_settings VALUES(1,'game','diffy');
INSERT INTO definition_settings VALUES(1,'max','2');
INSERT INTO definition_settings VALUES(1,'max_turns','10000000');
INSERT INTO definition_settings VALUES(1,'min','0');
INSERT INTO definition_settings VALUES(1,'ring','4');
INSERT INTO definition_settings VALUES(1,'rng','philox');
INSERT INTO definition_settings VALUES(1,'seed','2003');
INSERT INTO definition_settings VALUES(2,'game','diffy');
INSERT INTO definition_settings VALUES(2,'max','100000');
INSERT INTO definition_settings VALUES(2,'max_turns','10000000');
INSERT INTO definition_settings VALUES(2,'min','0');
INSERT INTO definition_settings VALUES(2,'ring','4');
INSERT INTO definition_settings VALUES(2,'rng','libc');
INSERT INTO definition_settings VALUES(2,'seed','2003');
INSERT INTO definition_settings VALUES(3,'game','diffy');
INSERT INTO definition_settings VALUES(3,'max','1');
INSERT INTO definition_settings VALUES(3,'max_turns','10000000');
INSERT INTO definition_settings VALUES(3,'min','0');
INSERT INTO definition_settings VALUES(3,'ring','3');
INSERT INTO definition_settings VALUES(4,'game','diffy');
INSERT INTO definition_settings VALUES(4,'max','1');
INSERT INTO definition_settings VALUES(4,'max_turns','10000000');
INSERT INTO definition_settings VALUES(4,'min','0');
INSERT INTO definition_settings VALUES(4,'ring','5');
INSERT INTO definition_settings VALUES(6,'colours','YRBC');
INSERT INTO definition_settings VALUES(6,'deals','225-232');
INSERT INTO definition_settings VALUES(6,'game','b4');
INSERT INTO definition_settings VALUES(6,'max_states','10000000');
INSERT INTO definition_settings VALUES(6,'motion','slide');
INSERT INTO definition_settings VALUES(6,'rng','philox');
INSERT INTO definition_settings VALUES(6,'seed','2003');
INSERT INTO definition_settings VALUES(6,'size','5');
INSERT INTO definition_settings VALUES(7,'colours','YRBC');
INSERT INTO definition_settings VALUES(7,'deals','1-2');
INSERT INTO definition_settings VALUES(7,'game','b4');
INSERT INTO definition_settings VALUES(7,'max_states','20');
INSERT INTO definition_settings VALUES(7,'motion','slide');
INSERT INTO definition_settings VALUES(7,'size','5');
INSERT INTO definition_settings VALUES(8,'boards','all');
INSERT INTO definition_settings VALUES(8,'colours','YRBC');
INSERT INTO definition_settings VALUES(8,'game','b4');
INSERT INTO definition_settings VALUES(8,'max_states','10000000');
INSERT INTO definition_settings VALUES(8,'motion','step');
INSERT INTO definition_settings VALUES(8,'size','2');
INSERT INTO definition_settings VALUES(9,'boards','YR/B. .../.RY/B..');
INSERT INTO definition_settings VALUES(9,'colours','YRBC');
INSERT INTO definition_settings VALUES(9,'game','b4');
INSERT INTO definition_settings VALUES(9,'max_states','10000000');
INSERT INTO definition_settings VALUES(9,'motion','slide');
INSERT INTO definition_settings VALUES(9,'size','3');
INSERT INTO definition_settings VALUES(10,'boards','all');
INSERT INTO definition_settings VALUES(10,'chips','4');
INSERT INTO definition_settings VALUES(10,'colours','YRBC');
INSERT INTO definition_settings VALUES(10,'freedom','both');
INSERT INTO definition_settings VALUES(10,'game','b4');
INSERT INTO definition_settings VALUES(10,'max_states','10000000');
INSERT INTO definition_settings VALUES(10,'mix','Y:4 R:4 B:1 C:1');
INSERT INTO definition_settings VALUES(10,'motion','slide');
INSERT INTO definition_settings VALUES(10,'rng','philox');
INSERT INTO definition_settings VALUES(10,'seed','2003');
INSERT INTO definition_settings VALUES(10,'size','3');
INSERT INTO definition_settings VALUES(11,'game','diffy');
INSERT INTO definition_settings VALUES(11,'max','9');
INSERT INTO definition_settings VALUES(11,'max_turns','10000000');
INSERT INTO definition_settings VALUES(11,'min','0');
INSERT INTO definition_settings VALUES(11,'ring','4');
INSERT INTO definition_settings VALUES(11,'rng','philox');
INSERT INTO definition_settings VALUES(11,'seed','2003');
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
INSERT INTO derived_sums VALUES(1,'length','auto:2',100,1492678999395128865,3,'3 3 0x1.88a3a6087e3cdp-3 0x1.7db31658b80d1p-23 1 47 0x1.801c5bcf4361bp-2 0x1.225c6deca4df4p-1 1 3 138 3 0x1.d70a3d70a3d7p-2 0x1.a36e2eb1c42fcp-13 1 53 0x1.bb472426b6417p-2 0x1.3ff1d2185e4f2p-1 1 3 162 3 0x1.147ae147ae148p-1 0x1.a36e2eb1c433ap-13 1 53 0x1.bb472426b6417p-2 0x1.3ff1d2185e4f2p-1 1 2 55 0x1.cf4e0317c7dc1p-2 0x1.49a750125121cp-1 1 3 54 0x1.c545acea08f46p-2 0x1.44cf046ff2c5ap-1 1 0x1.267abc865eadap+0 3 0x1.aed6a9264e20dp-5 0x1.a36e2eb1c4311p-13 3 0x1p+0 0x0p+0 3 0x1p+0 0x0p+0 3 0x1p+0 0x0p+0 0x1.0061172283394p-4 0x1.0061172283392p-4 1 0x1.9f6ec736ec731p+0 1 0x1.9f234958f07b1p-3 3 0 0x1.c57624a83aa54p+1 0x1.6bea8a371ac21p-5 0x1.cc6b38d13ea1p-4 0x1.9a7745df15cb4p+1 0x1.1c0def0e2bf2dp+0 0x0p+0 0x0p+0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 1 2 200 108 0x1p+1 2 1 100 54 0x1p+0 ');
INSERT INTO derived_sums VALUES(2,'length','revised',20,8197648098857498213,2,'2 2 0x1.31d82ef519d7fp-2 0x1.11d563344e395p-13 1 0 0x0p+0 0x1.49fbfca33290bp-3 1 2 0 2 0x0p+0 0x0p+0 1 9 0x1.086504f46bac6p-2 0x1.50da30a3783a4p-1 1 2 20 2 0x1p-1 0x1.47ae147ae1482p-8 1 5 0x1.ca2f7ed38890dp-4 0x1.dff31f73ea7ffp-2 1 2 10 2 0x1p-2 0x0p+0 1 3 0x1.ad01385e9dfaap-5 0x1.7111a493b1269p-2 1 2 6 2 0x1.3333333333333p-3 0x0p+0 1 3 0x1.ad01385e9dfaap-5 0x1.7111a493b1269p-2 1 2 4 2 0x1.999999999999ap-4 0x1.47ae147ae147bp-8 1 9 0x1.086504f46bac6p-2 0x1.50da30a3783a4p-1 1 2 11 0x1.5e4b9eb90f8b9p-2 0x1.7bcd7d85ca29cp-1 1 0x1.7e4e3ab2604dfp+1 2 0x1.461f4f886090ap-4 0x0p+0 2 0x1p+0 0x0p+0 2 0x1p+0 0x0p+0 2 0x1p+0 0x0p+0 0x1.461f4f886090ap-4 0x1.098249d77e0ap-3 1 0x1.b421af2190908p+0 1 0x1.88d52180c37c9p-3 2 0 0x1.1ff9be07f26c8p+2 0x0p+0 0x1.b8a31e436612cp+0 0x1.fc51ee34b447dp-1 0x1.cf891a3aff595p-3 -0x1.737ee922caafcp-2 -0x1.06dea64173ec4p+0 0x1.a4c133f71bebep+0 0x1.a0ab9b50675a7p-1 -0x1.518189521536bp+0 -0x1.dbb2659313a6dp-1 0x0p+0 0x0p+0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 1 1 20 9 0x1p+0 2 1 20 11 0x1p+0 ');
INSERT INTO derived_sums VALUES(6,'length','custom',10,-482605037034200021,2,'2 2 0x1.492728d53205ap-2 0x1.f956220975c46p-9 1 8 0x1.f5ed26a3e7d75p-2 0x1.e2fa8e9a791bap-1 1 2 18 2 0x1.ccccccccccccdp-1 0x1.47ae147ae1478p-6 1 0 0x0p+0 0x1.1c318eebe9e78p-2 1 2 0 2 0x0p+0 0x0p+0 1 2 0x1.d05716586e44fp-5 0x1.05096cae0c145p-1 1 2 2 2 0x1.999999999999ap-4 0x1.47ae147ae147cp-6 1 0 0x0p+0 0x1.1c318eebe9e78p-2 1 2 0 2 0x0p+0 0x0p+0 1 8 0x1.f5ed26a3e7d75p-2 0x1.e2fa8e9a791bap-1 1 2 10 0x1.71e7388a0b0c3p-1 0x1p+0 1 0x1.761cc2be7a23cp+0 2 0x1.999999999999ap-4 0x1.47ae147ae1478p-10 2 0x1p+0 0x0p+0 2 0x1p+0 0x0p+0 2 0x1p-1 0x1p-1 0x1.3333333333334p-4 0x1.3333333333332p-4 1 nan 0 nan 2 0 0x1.db64309425b54p+0 0x0p+0 0x1.ad35f58eb87ap+0 -0x1.3388fd0680c66p-1 -0x1.3746414929212p+0 0x0p+0 0x0p+0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 1 1 10 8 0x1p+0 2 1 10 10 0x1p+0 ');
INSERT INTO derived_sums VALUES(10,'length','',3,1,2,'0 0 0 4 1 1 2 1 3 3 4 1 1 7 hardest 6 4 0 11 .../RY./Y.B 4 UDRL 3 0 11 RY./.R./..R 3 DRL 3 0 11 Y../..R/.BR 3 URL 3 0 11 YR./.../.RC 3 DRL 2 0 11 Y.Y/B../Y.. 2 LU 1 0 11 .R./.R./RR. 1 R ');
INSERT INTO derived_sums VALUES(10,'length','auto:2',3,7558038583055197721,2,'2 2 0x1.3529d8ab70ab5p-1 0x1.d5e43cd6d1179p-9 1 0 0x0p+0 0x1.1f7c89f860c3cp-1 18446744073709551615 0 2 2 0x1.5555555555555p-2 0x1.c71c71c71c71cp-3 1 3 0x1.c106ec0f3e786p-2 0x1p+0 18446744073709551615 0 4 2 0x1.5555555555555p-1 0x1.c71c71c71c71dp-3 1 0 0x0p+0 0x1.1f7c89f860c3cp-1 18446744073709551615 0 0 2 0x0p+0 0x0p+0 1 0 0x0p+0 0x1.1f7c89f860c3cp-1 18446744073709551615 0 0 2 0x0p+0 0x0p+0 1 3 0x1.c106ec0f3e786p-2 0x1p+0 18446744073709551615 2 1 0x1.f7bdf471544f7p-5 0x1.95ada40bb5a6fp-1 18446744073709551615 2 1 1 3 3 0x0p+0 2 1 3 1 0x0p+0 ');
CREATE TABLE written_reports (
    config  INTEGER PRIMARY KEY REFERENCES configs ON DELETE CASCADE,
    results INTEGER NOT NULL,
    wording INTEGER NOT NULL,
    files   INTEGER NOT NULL,
    summary TEXT NOT NULL
) STRICT;
INSERT INTO written_reports VALUES(1,101901216766353372,-1559510890242158320,3106528670760723280,replace('small, auto:2 bins (all 81 counted):\nThe probability of a number with between 0 and 3 transformations is 0.4074\nThe probability of a number with 4 or more transformations is 0.5926\n\nwide, revised bins (all counted, about 1.000×10²⁰):\nThe probability of a number with between 0 and 3 transformations is 0.000013\nThe probability of a number with exactly 4 transformations is 0.5000\nThe probability of a number with exactly 5 transformations is 0.1778\nThe probability of a number with exactly 6 transformations is 0.2296\nThe probability of a number with 7 or more transformations is 0.0926\n\nrings[ring=3], custom bins (all 8 counted):\nThe probability of a ring with 0 or more transformations is 0.2500\nThe probability of a ring with no length, because it cycles for ever, is 0.7500\nThe probability of a ring with an unknown outcome is 0.0000\n\nrings[ring=3], period bins (all 8 counted):\nThe probability of a ring with between 0 and 2 turns in its cycle is 0.2500\nThe probability of a ring with 3 or more turns in its cycle is 0.7500\nThe probability of a ring with an unknown outcome is 0.0000\n\nrings[ring=5], custom bins (all 32 counted):\nThe probability of a ring with 0 or more transformations is 0.0625\nThe probability of a ring with no length, because it cycles for ever, is 0.9375\nThe probability of a ring with an unknown outcome is 0.0000\n\nrings[ring=5], period bins (all 32 counted):\nThe probability of a ring with between 0 and 14 turns in its cycle is 0.0625\nThe probability of a ring with 15 or more turns in its cycle is 0.9375\nThe probability of a ring with an unknown outcome is 0.0000\n\nenough, custom bins (estimated from 210 drawn):\nThe probability of a number with between 0 and 4 transformations is 0.6714\nThe probability of a number with 5 or more transformations is 0.3286\nSampling stopped after 210 Diffys, which give every bin to within 0.1.\n\ndeals, custom bins (all 8 counted):\nThe probability of a board with between 0 and 12 moves is 0.8750\nThe probability of a board with 13 or more moves is 0.0000\nThe probability of a board with no solution is 0.1250\nThe probability of a board with an unknown outcome is 0.0000\nThe bin 13+ is empty.\n\ncapped: The outcome is unknown for 2 of the 2 deals in the census, since the search hit its limit. Unknowns have their own bin, so the other shares may be too low.\n\ncapped, lengths bins (all 2 counted):\nThe probability of a board with 0 or more moves is at least 0.0000\nThe probability of a board with no solution is at least 0.0000\nThe probability of a board with an unknown outcome is 1.0000\nThe bin 0+ is empty.\n\ncounted, custom bins (all 256 counted):\nThe probability of a board with between 0 and 3 moves is 0.1484\nThe probability of a board with 4 or more moves is 0.7578\nThe probability of a board with no solution is 0.0938\nThe probability of a board with an unknown outcome is 0.0000\n\nmine, lengths bins (all 2 counted):\nThe probability of a board with exactly 3 moves is 0.5000\nThe probability of a board with exactly 4 moves is 0.0000\nThe probability of a board with exactly 5 moves is 0.5000\nThe probability of a board with no solution is 0.0000\nThe probability of a board with an unknown outcome is 0.0000\nThe bin 4 is empty.\n\nmine, solutions bins (all 2 counted):\nThe probability of a board with 0 or more shortest solutions is 1.0000\nThe probability of a board with an unknown outcome is 0.0000\n\nmine, luck bins (all 2 counted):\nThe probability of a board with between 0 and 99 percentage points of luck is 0.5000\nThe probability of a board with 100 or more percentage points of luck is 0.5000\nThe probability of a board with an unknown outcome is 0.0000\n\nmine, first_trap bins (all 2 counted):\nThe probability of a board with 0 or more moves to its first trap is 0.5000\nThe probability of a board with no trap is 0.5000\nThe probability of a board with an unknown outcome is 0.0000\n\nmine, circling bins (all 2 counted):\nThe probability of a board with between 0 and 4 moves of circling is 0.5000\nThe probability of a board with 5 or more moves of circling is 0.5000\nThe probability of a board with no solution by circling is 0.0000\n\nrooms, auto:2 bins (estimated from 6 drawn):\nThe probability of a board with between 0 and 2 moves is 0.3333\nThe probability of a board with 3 or more moves is 0.6667\nThe probability of a board with no solution is 0.0000\nThe probability of a board with an unknown outcome is 0.0000\n\nThe mean length runs from 3.38 turns with max 2 to 4.96 turns with max 100,000.\nThat is with ring=4. The clearest difference is in the bin 0-4, whose share is 0.5000 higher with max 2 than with 100,000.\n\nReport: reports/study/index.html\n','\n',char(10)));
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
INSERT INTO derived_sample_bins VALUES(1,100,1,1,47,0.3751081795934127494,0.56711143029900634715,1);
INSERT INTO derived_sample_bins VALUES(1,100,1,2,53,0.43288856970099359733,0.62489182040658719508,1);
INSERT INTO derived_sample_bins VALUES(1,100,2,1,45,0.356145379795119843,0.54755397002557870678,1);
INSERT INTO derived_sample_bins VALUES(1,100,2,2,55,0.45244602997442134872,0.64385462020488004597,1);
INSERT INTO derived_sample_bins VALUES(1,100,3,1,46,0.36560808309024106499,0.55735139676631773042,1);
INSERT INTO derived_sample_bins VALUES(1,100,3,2,54,0.44264860323368215855,0.634391916909758935,1);
INSERT INTO derived_sample_bins VALUES(2,20,1,1,0,0.0,0.16112515805281932279,1);
INSERT INTO derived_sample_bins VALUES(2,20,1,2,9,0.2581978582556242463,0.65791465754965772205,1);
INSERT INTO derived_sample_bins VALUES(2,20,1,3,5,0.11186170140766567293,0.4687008776187439607,1);
INSERT INTO derived_sample_bins VALUES(2,20,1,4,3,0.052368745896216609136,0.36041886474075696122,1);
INSERT INTO derived_sample_bins VALUES(2,20,1,5,3,0.052368745896216609136,0.36041886474075696122,1);
INSERT INTO derived_sample_bins VALUES(2,20,2,1,0,0.0,0.16112515805281932279,1);
INSERT INTO derived_sample_bins VALUES(2,20,2,2,11,0.34208534245034233345,0.74180214174437564267,1);
INSERT INTO derived_sample_bins VALUES(2,20,2,3,5,0.11186170140766567293,0.4687008776187439607,1);
INSERT INTO derived_sample_bins VALUES(2,20,2,4,3,0.052368745896216609136,0.36041886474075696122,1);
INSERT INTO derived_sample_bins VALUES(2,20,2,5,1,0.0088814488007953936582,0.23613119344674196597,1);
INSERT INTO derived_sample_bins VALUES(7,10,1,1,8,0.49016247153664177504,0.94331784854562461539,1);
INSERT INTO derived_sample_bins VALUES(7,10,1,2,0,0.0,0.27753279986288914571,1);
INSERT INTO derived_sample_bins VALUES(7,10,1,3,2,0.056682151454375266641,0.50983752846335816943,1);
INSERT INTO derived_sample_bins VALUES(7,10,1,4,0,0.0,0.27753279986288914571,1);
INSERT INTO derived_sample_bins VALUES(7,10,2,1,10,0.72246720013711074326,1.0,1);
INSERT INTO derived_sample_bins VALUES(7,10,2,2,0,0.0,0.27753279986288914571,1);
INSERT INTO derived_sample_bins VALUES(7,10,2,3,0,0.0,0.27753279986288914571,1);
INSERT INTO derived_sample_bins VALUES(7,10,2,4,0,0.0,0.27753279986288914571,1);
INSERT INTO derived_sample_bins VALUES(16,3,1,1,0,0.0,0.56149703175504539487,NULL);
INSERT INTO derived_sample_bins VALUES(16,3,1,2,3,0.4385029682449544941,1.0,NULL);
INSERT INTO derived_sample_bins VALUES(16,3,1,3,0,0.0,0.56149703175504539487,NULL);
INSERT INTO derived_sample_bins VALUES(16,3,1,4,0,0.0,0.56149703175504539487,NULL);
INSERT INTO derived_sample_bins VALUES(16,3,2,1,2,0.20765960080204781679,0.93850805527960368124,NULL);
INSERT INTO derived_sample_bins VALUES(16,3,2,2,1,0.061491944720396256307,0.7923403991979521832,NULL);
INSERT INTO derived_sample_bins VALUES(16,3,2,3,0,0.0,0.56149703175504539487,NULL);
INSERT INTO derived_sample_bins VALUES(16,3,2,4,0,0.0,0.56149703175504539487,NULL);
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
INSERT INTO derived_fit VALUES(1,100,1,0.062592592592592588562,0.062592592592592560807,1.6227840909090895937,1,0.20270402243300858491,1);
INSERT INTO derived_fit VALUES(1,100,2,0.04259259259259262631,0.042592592592592570799,0.75142045454545369764,1,0.38602687878277419653,1);
INSERT INTO derived_fit VALUES(1,100,3,0.052592592592592635192,0.052592592592592579681,1.1456818181818171353,1,0.2844549240933744727,1);
INSERT INTO derived_fit VALUES(2,20,1,0.07961970393629172471,0.12964303673630173108,1.7036389786667900381,1,0.19181276487546330966,1);
INSERT INTO derived_fit VALUES(2,20,2,0.07961970393629172471,0.12221711165109261365,0.089006787134583847942,1,0.76544363759293077009,1);
INSERT INTO derived_fit VALUES(7,10,1,0.075000000000000011102,0.074999999999999983346,NULL,0,NULL,1);
INSERT INTO derived_fit VALUES(7,10,2,0.125,0.125,NULL,0,NULL,0);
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
INSERT INTO derived_convergence VALUES(1,100,3,0.052592592592592614375,0.052592592592592579681,0.053222621715555196164,0.19171838487070971823,1.0,0.0,0.9471337817551066518,1.0,0.95842525260149602495,1,0.33495007645653462891,0);
INSERT INTO derived_convergence VALUES(2,20,2,0.07961970393629172471,-0.07961970393629172471,0.057638613937446750434,0.2986762368295429737,1.0,0.0,0.96513065568586497988,1.0,0.38726071769240000275,1,1.0,0);
INSERT INTO derived_convergence VALUES(7,10,2,0.10000000000000000555,0.025000000000000022204,0.072886898685566248179,0.32143844414941258325,1.0,0.0,0.9862679746001958847,0.5,0.61742227058857657162,1,1.0,0);
INSERT INTO derived_convergence VALUES(16,3,2,NULL,NULL,NULL,0.60383488743567304002,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE derived_answers (
    scheme       INTEGER PRIMARY KEY REFERENCES derived_schemes ON DELETE CASCADE,
    safe         INTEGER NOT NULL,
    is_exact     INTEGER NOT NULL,
    drawn        ANY NOT NULL,
    large_enough INTEGER,  -- NULL if the generator cannot back a verdict
    symptom      TEXT      -- of the flagged size that fits worst
) STRICT;
INSERT INTO derived_answers VALUES(1,99,1,100,1,NULL);
INSERT INTO derived_answers VALUES(2,112,1,20,0,NULL);
INSERT INTO derived_answers VALUES(3,75,1,0,0,NULL);
INSERT INTO derived_answers VALUES(4,75,1,0,0,NULL);
INSERT INTO derived_answers VALUES(5,25,1,0,0,NULL);
INSERT INTO derived_answers VALUES(6,25,1,0,0,NULL);
INSERT INTO derived_answers VALUES(7,45,1,10,0,NULL);
INSERT INTO derived_answers VALUES(8,0,0,0,0,NULL);
INSERT INTO derived_answers VALUES(9,79,1,0,0,NULL);
INSERT INTO derived_answers VALUES(10,99,1,0,0,NULL);
INSERT INTO derived_answers VALUES(11,1,1,0,0,NULL);
INSERT INTO derived_answers VALUES(12,99,1,0,0,NULL);
INSERT INTO derived_answers VALUES(13,99,1,0,0,NULL);
INSERT INTO derived_answers VALUES(14,99,1,0,0,NULL);
INSERT INTO derived_answers VALUES(15,210,0,210,1,NULL);
INSERT INTO derived_answers VALUES(16,128,0,6,0,NULL);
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
INSERT INTO derived_estimates VALUES(1,1,300,138,0.40446314749709394442,0.5165482902008697863,'wilson');
INSERT INTO derived_estimates VALUES(1,2,300,162,0.4834517097991302692,0.59553685250290600006,'wilson');
INSERT INTO derived_estimates VALUES(2,1,40,0,0.0,0.087621601197286624884,'wilson');
INSERT INTO derived_estimates VALUES(2,2,40,20,0.3519952693346539152,0.6480047306653461403,'wilson');
INSERT INTO derived_estimates VALUES(2,3,40,10,0.14187118639096304995,0.401939614207680318,'wilson');
INSERT INTO derived_estimates VALUES(2,4,40,6,0.070611877173203593804,0.2907232436648971019,'wilson');
INSERT INTO derived_estimates VALUES(2,5,40,4,0.039579528682606363032,0.23051775227522294797,'wilson');
INSERT INTO derived_estimates VALUES(7,1,20,18,0.69896635477151281001,0.97213351878623166513,'wilson');
INSERT INTO derived_estimates VALUES(7,2,20,0,0.0,0.16112515805281932279,'wilson');
INSERT INTO derived_estimates VALUES(7,3,20,2,0.027866481213768220376,0.30103364522848724549,'wilson');
INSERT INTO derived_estimates VALUES(7,4,20,0,0.0,0.16112515805281932279,'wilson');
INSERT INTO derived_estimates VALUES(15,1,210,141,0.59007428460520694457,0.74601574369803835828,'planned-looks');
INSERT INTO derived_estimates VALUES(15,2,210,69,0.25398425630196158619,0.40992571539479305542,'planned-looks');
INSERT INTO derived_estimates VALUES(16,1,6,2,0.096771411105780497097,0.70000668486160788628,'wilson');
INSERT INTO derived_estimates VALUES(16,2,6,4,0.2999933151383920582,0.90322858889421953065,'wilson');
INSERT INTO derived_estimates VALUES(16,3,6,0,0.0,0.3903342879021652334,'wilson');
INSERT INTO derived_estimates VALUES(16,4,6,0,0.0,0.3903342879021652334,'wilson');
CREATE TABLE derived_means (
    scheme   INTEGER PRIMARY KEY REFERENCES derived_schemes ON DELETE CASCADE,
    mean     REAL,
    ci_low   REAL,
    ci_high  REAL,
    is_exact INTEGER NOT NULL
) STRICT;
INSERT INTO derived_means VALUES(1,3.3827160493827159726,3.3827160493827159726,3.3827160493827159726,1);
INSERT INTO derived_means VALUES(2,4.9599414284223106719,4.9599414284223106719,4.9599414284223106719,1);
INSERT INTO derived_means VALUES(3,0.5,0.5,0.5,1);
INSERT INTO derived_means VALUES(4,2.5,2.5,2.5,1);
INSERT INTO derived_means VALUES(5,0.5,0.5,0.5,1);
INSERT INTO derived_means VALUES(6,14.125,14.125,14.125,1);
INSERT INTO derived_means VALUES(7,11.142857142857142349,11.142857142857142349,11.142857142857142349,1);
INSERT INTO derived_means VALUES(8,NULL,NULL,NULL,0);
INSERT INTO derived_means VALUES(9,4.8965517241379306057,4.8965517241379306057,4.8965517241379306057,1);
INSERT INTO derived_means VALUES(10,4.0,4.0,4.0,1);
INSERT INTO derived_means VALUES(11,2.0,2.0,2.0,1);
INSERT INTO derived_means VALUES(12,75.0,75.0,75.0,1);
INSERT INTO derived_means VALUES(13,1.0,1.0,1.0,1);
INSERT INTO derived_means VALUES(14,4.0,4.0,4.0,1);
INSERT INTO derived_means VALUES(15,4.4095238095238098452,4.2297424591046564046,4.5893051599429632858,0);
INSERT INTO derived_means VALUES(16,2.6666666666666665186,1.5828141983376868839,3.7505191349956463753,0);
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
INSERT INTO compared_shares VALUES(1,0,1,0,1,'max','length','auto:2','0-4',1,1.0,1.0,1.0,1.0,1.0,1565017356);
INSERT INTO compared_shares VALUES(1,0,1,1,11,'max','length','auto:2','0-4',0,0.67142857142857137464,0.55526815112643312932,0.77497167777560194146,0.54844142362695569303,0.78034354434337349637,2026843870);
INSERT INTO compared_shares VALUES(1,0,1,2,2,'max','length','auto:2','0-4',1,0.50002333280000998971,0.50002333280000998971,0.50002333280000998971,0.50002333280000998971,0.50002333280000998971,1509288149);
INSERT INTO compared_shares VALUES(1,0,2,0,1,'max','length','auto:2','5+',1,0.0,0.0,0.0,0.0,0.0,745004941);
INSERT INTO compared_shares VALUES(1,0,2,1,11,'max','length','auto:2','5+',0,0.32857142857142856984,0.22502832222439794751,0.44473184887356681516,0.21965645565662653138,0.45155857637304425145,454327979);
INSERT INTO compared_shares VALUES(1,0,2,2,2,'max','length','auto:2','5+',1,0.49997666719998995477,0.49997666719998995477,0.49997666719998995477,0.49997666719998995477,0.49997666719998995477,458843743);
INSERT INTO compared_shares VALUES(1,1,1,0,1,'max','length','custom','0-4',1,1.0,1.0,1.0,1.0,1.0,155789917);
INSERT INTO compared_shares VALUES(1,1,1,1,11,'max','length','custom','0-4',0,0.67142857142857137464,0.55526815112643312932,0.77497167777560194146,0.54844142362695569303,0.78034354434337349637,1462960776);
INSERT INTO compared_shares VALUES(1,1,1,2,2,'max','length','custom','0-4',1,0.50002333280000998971,0.50002333280000998971,0.50002333280000998971,0.50002333280000998971,0.50002333280000998971,548241639);
INSERT INTO compared_shares VALUES(1,1,2,0,1,'max','length','custom','5+',1,0.0,0.0,0.0,0.0,0.0,1689975231);
INSERT INTO compared_shares VALUES(1,1,2,1,11,'max','length','custom','5+',0,0.32857142857142856984,0.22502832222439794751,0.44473184887356681516,0.21965645565662653138,0.45155857637304425145,1998759519);
INSERT INTO compared_shares VALUES(1,1,2,2,2,'max','length','custom','5+',1,0.49997666719998995477,0.49997666719998995477,0.49997666719998995477,0.49997666719998995477,0.49997666719998995477,154928127);
INSERT INTO compared_shares VALUES(1,2,1,0,1,'max','length','revised','0-3',1,0.40740740740740738479,0.40740740740740738479,0.40740740740740738479,0.40740740740740738479,0.40740740740740738479,2064311055);
INSERT INTO compared_shares VALUES(1,2,1,1,11,'max','length','revised','0-3',0,0.13333333333333333148,0.066770283964178125946,0.22681796287533950717,0.063810806213950840848,0.23287222686512640268,429203512);
INSERT INTO compared_shares VALUES(1,2,1,2,2,'max','length','revised','0-3',1,1.3333200000000036938e-05,1.3333200000000036938e-05,1.3333200000000036938e-05,1.3333200000000036938e-05,1.3333200000000036938e-05,209942536);
INSERT INTO compared_shares VALUES(1,2,2,0,1,'max','length','revised','4',1,0.59259259259259255969,0.59259259259259255969,0.59259259259259255969,0.59259259259259255969,0.59259259259259255969,2111329154);
INSERT INTO compared_shares VALUES(1,2,2,1,11,'max','length','revised','4',0,0.53809523809523807091,0.42018712912128747261,0.65319865509496599642,0.41356812682474697329,0.65949413502168796608,83792799);
INSERT INTO compared_shares VALUES(1,2,2,2,2,'max','length','revised','4',1,0.50000999960001002442,0.50000999960001002442,0.50000999960001002442,0.50000999960001002442,0.50000999960001002442,173322361);
INSERT INTO compared_shares VALUES(1,2,3,0,1,'max','length','revised','5',1,0.0,0.0,0.0,0.0,0.0,1540737626);
INSERT INTO compared_shares VALUES(1,2,3,1,11,'max','length','revised','5',0,0.13333333333333333148,0.066770283964178125946,0.22681796287533950717,0.063810806213950840848,0.23287222686512640268,2018548333);
INSERT INTO compared_shares VALUES(1,2,3,2,2,'max','length','revised','5',1,0.17777288874889737857,0.17777288874889737857,0.17777288874889737857,0.17777288874889737857,0.17777288874889737857,1723587997);
INSERT INTO compared_shares VALUES(1,2,4,0,1,'max','length','revised','6',1,0.0,0.0,0.0,0.0,0.0,187592125);
INSERT INTO compared_shares VALUES(1,2,4,1,11,'max','length','revised','6',0,0.14761904761904762195,0.077149033421421070455,0.24397249700164605479,0.073951211630602559088,0.25014731434773346263,1591436087);
INSERT INTO compared_shares VALUES(1,2,4,2,2,'max','length','revised','6',1,0.22961970393629171915,0.22961970393629171915,0.22961970393629171915,0.22961970393629171915,0.22961970393629171915,330017367);
INSERT INTO compared_shares VALUES(1,2,5,0,1,'max','length','revised','7+',1,0.0,0.0,0.0,0.0,0.0,563973851);
INSERT INTO compared_shares VALUES(1,2,5,1,11,'max','length','revised','7+',0,0.047619047619047616404,0.01289818590002116995,0.11529706164820703595,0.011760310720077006216,0.12018705695899888075,986444930);
INSERT INTO compared_shares VALUES(1,2,5,2,2,'max','length','revised','7+',1,0.092584074514800884792,0.092584074514800884792,0.092584074514800884792,0.092584074514800884792,0.092584074514800884792,1793958111);
INSERT INTO compared_shares VALUES(1,3,1,0,3,'ring','length','custom','0+',1,0.25,0.25,0.25,0.25,0.25,2061455272);
INSERT INTO compared_shares VALUES(1,3,1,1,4,'ring','length','custom','0+',1,0.0625,0.0625,0.0625,0.0625,0.0625,1383142558);
INSERT INTO compared_shares VALUES(1,3,2,0,3,'ring','length','custom','none',1,0.75,0.75,0.75,0.75,0.75,1284922708);
INSERT INTO compared_shares VALUES(1,3,2,1,4,'ring','length','custom','none',1,0.9375,0.9375,0.9375,0.9375,0.9375,1885290815);
INSERT INTO compared_shares VALUES(1,3,3,0,3,'ring','length','custom','unknown',1,0.0,0.0,0.0,0.0,0.0,295752831);
INSERT INTO compared_shares VALUES(1,3,3,1,4,'ring','length','custom','unknown',1,0.0,0.0,0.0,0.0,0.0,1938405267);
INSERT INTO compared_shares VALUES(1,4,1,0,3,'ring','period','period','0-14',1,1.0,1.0,1.0,1.0,1.0,587680671);
INSERT INTO compared_shares VALUES(1,4,1,1,4,'ring','period','period','0-14',1,0.0625,0.0625,0.0625,0.0625,0.0625,1571530123);
INSERT INTO compared_shares VALUES(1,4,2,0,3,'ring','period','period','15+',1,0.0,0.0,0.0,0.0,0.0,926410499);
INSERT INTO compared_shares VALUES(1,4,2,1,4,'ring','period','period','15+',1,0.9375,0.9375,0.9375,0.9375,0.9375,489206577);
INSERT INTO compared_shares VALUES(1,4,3,0,3,'ring','period','period','unknown',1,0.0,0.0,0.0,0.0,0.0,1106301972);
INSERT INTO compared_shares VALUES(1,4,3,1,4,'ring','period','period','unknown',1,0.0,0.0,0.0,0.0,0.0,1519820977);
INSERT INTO compared_shares VALUES(1,5,1,0,6,'deals','length','custom','0-12',1,0.875,0.875,0.875,0.875,0.875,530964249);
INSERT INTO compared_shares VALUES(1,5,1,1,7,'deals','length','custom','0-12',1,0.0,0.0,1.0,0.0,1.0,1758038211);
INSERT INTO compared_shares VALUES(1,5,2,0,6,'deals','length','custom','13+',1,0.0,0.0,0.0,0.0,0.0,1021441715);
INSERT INTO compared_shares VALUES(1,5,2,1,7,'deals','length','custom','13+',1,0.0,0.0,1.0,0.0,1.0,1990089653);
INSERT INTO compared_shares VALUES(1,5,3,0,6,'deals','length','custom','unsolvable',1,0.125,0.125,0.125,0.125,0.125,244564719);
INSERT INTO compared_shares VALUES(1,5,3,1,7,'deals','length','custom','unsolvable',1,0.0,0.0,1.0,0.0,1.0,1686782431);
INSERT INTO compared_shares VALUES(1,5,4,0,6,'deals','length','custom','unknown',1,0.0,0.0,0.0,0.0,0.0,2068194622);
INSERT INTO compared_shares VALUES(1,5,4,1,7,'deals','length','custom','unknown',1,1.0,0.0,1.0,0.0,1.0,1535158486);
INSERT INTO compared_shares VALUES(1,6,1,0,6,'deals','length','lengths','10',1,0.375,0.375,0.375,0.375,0.375,862493000);
INSERT INTO compared_shares VALUES(1,6,1,1,7,'deals','length','lengths','10',1,0.0,0.0,1.0,0.0,1.0,891558711);
INSERT INTO compared_shares VALUES(1,6,2,0,6,'deals','length','lengths','11',1,0.0,0.0,0.0,0.0,0.0,489209696);
INSERT INTO compared_shares VALUES(1,6,2,1,7,'deals','length','lengths','11',1,0.0,0.0,1.0,0.0,1.0,1705198926);
INSERT INTO compared_shares VALUES(1,6,3,0,6,'deals','length','lengths','12',1,0.5,0.5,0.5,0.5,0.5,2112690201);
INSERT INTO compared_shares VALUES(1,6,3,1,7,'deals','length','lengths','12',1,0.0,0.0,1.0,0.0,1.0,679932292);
INSERT INTO compared_shares VALUES(1,6,4,0,6,'deals','length','lengths','unsolvable',1,0.125,0.125,0.125,0.125,0.125,187726436);
INSERT INTO compared_shares VALUES(1,6,4,1,7,'deals','length','lengths','unsolvable',1,0.0,0.0,1.0,0.0,1.0,2076443715);
INSERT INTO compared_shares VALUES(1,6,5,0,6,'deals','length','lengths','unknown',1,0.0,0.0,0.0,0.0,0.0,1648140428);
INSERT INTO compared_shares VALUES(1,6,5,1,7,'deals','length','lengths','unknown',1,1.0,0.0,1.0,0.0,1.0,629605080);
CREATE TABLE my_notes (note TEXT);
INSERT INTO my_notes VALUES('mine');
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
