-- A database of format 3, as sqlite3's .dump prints it. Every release must open it whole.
PRAGMA application_id = 1348096852;
PRAGMA user_version = 3;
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
INSERT INTO run_log VALUES(1,'d268ca2053cb69b32e7c67b456532b53','2026-12-30T04:48:23Z','2026-12-30T04:48:23Z','done',NULL,'0.3.0','/srv/study/study.yaml',1,1,1);
INSERT INTO run_log VALUES(2,'c67977843c1bc3aa39fd088ec8f78fff','2026-12-30T04:48:23Z','2026-12-30T04:48:23Z','done',NULL,'0.3.0','/srv/study/study.yaml',1,1,1);
CREATE TABLE sources (
    id         INTEGER PRIMARY KEY,
    game       TEXT NOT NULL,
    population TEXT NOT NULL,
    rng        TEXT NOT NULL,
    seed       TEXT NOT NULL,
    size       INTEGER NOT NULL,
    listed     INTEGER NOT NULL CHECK (listed IN (0, 1)),  -- every member has a row
    steps      INTEGER NOT NULL,  -- of work in one replicate
    parts      INTEGER NOT NULL CHECK (parts BETWEEN 1 AND steps), measure TEXT NOT NULL DEFAULT 'length', revision INTEGER NOT NULL DEFAULT 0,
    UNIQUE (game, population, rng, seed, size, listed)
) STRICT;
INSERT INTO sources VALUES(1,'diffy','diffy min=0 max=2','','0',0,1,81,1,'length',1);
INSERT INTO sources VALUES(2,'diffy','diffy min=0 max=2','philox','2003',100,0,100,1,'length',0);
INSERT INTO sources VALUES(3,'diffy','diffy min=0 max=100000','','0',0,0,1,1,'length',1);
INSERT INTO sources VALUES(4,'diffy','diffy min=0 max=100000','libc','2003',20,0,20,1,'length',0);
INSERT INTO sources VALUES(5,'diffy','diffy min=0 max=1 ring=3','','0',0,1,8,1,'length',1);
INSERT INTO sources VALUES(6,'diffy','diffy min=0 max=1 ring=3 measure=period','','0',0,1,8,1,'period',1);
INSERT INTO sources VALUES(7,'diffy','diffy min=0 max=1 ring=5','','0',0,1,32,1,'length',1);
INSERT INTO sources VALUES(8,'diffy','diffy min=0 max=1 ring=5 measure=period','','0',0,1,32,1,'period',1);
INSERT INTO sources VALUES(9,'diffy','diffy min=0 max=9','philox','2003',100,0,100,1,'length',0);
INSERT INTO sources VALUES(10,'b4','b4 size=5 motion=slide colours=YRBC deals=225-232','','0',0,1,8,1,'length',1);
INSERT INTO sources VALUES(11,'b4','b4 size=5 motion=slide colours=YRBC deals=225-232','philox','2003',10,0,10,1,'length',0);
INSERT INTO sources VALUES(12,'b4','b4 size=5 motion=slide colours=YRBC deals=1-2','','0',0,1,2,1,'length',1);
INSERT INTO sources VALUES(13,'b4','b4 size=2 motion=step boards=all','','0',0,0,1,1,'length',1);
INSERT INTO sources VALUES(14,'b4','b4 motion=slide list=2:617af0a35856e5f5f553b173f6350b38','','0',0,1,2,1,'length',1);
INSERT INTO sources VALUES(15,'b4','b4 motion=slide list=2:617af0a35856e5f5f553b173f6350b38 measure=solutions','','0',0,1,2,1,'solutions',1);
INSERT INTO sources VALUES(16,'b4','b4 motion=slide list=2:617af0a35856e5f5f553b173f6350b38 measure=luck','','0',0,1,2,1,'luck',1);
INSERT INTO sources VALUES(17,'b4','b4 motion=slide list=2:617af0a35856e5f5f553b173f6350b38 measure=first_trap','','0',0,1,2,1,'first_trap',1);
INSERT INTO sources VALUES(18,'b4','b4 motion=slide list=2:617af0a35856e5f5f553b173f6350b38 measure=circling','','0',0,1,2,1,'circling',1);
INSERT INTO sources VALUES(19,'b4','b4 size=3 motion=slide boards=all chips=4 freedom=both mix=4:4:1:1','philox','2003',3,1,3,1,'length',0);
INSERT INTO sources VALUES(20,'diffy','diffy min=0 max=9','philox','2003',110,0,110,1,'length',0);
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
    cap       INTEGER, rare_rows INTEGER NOT NULL DEFAULT 0,        -- the search cap that left unknowns; NULL if there are none
    PRIMARY KEY (source, replicate, part),
    FOREIGN KEY (source, replicate) REFERENCES replicates ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO pieces VALUES(1,0,0,'0:0:1 0:1:2 0:2:10 0:3:20 0:4:48',NULL,0);
INSERT INTO pieces VALUES(2,1,0,'0:0:2 0:1:3 0:2:16 0:3:26 0:4:53',NULL,0);
INSERT INTO pieces VALUES(2,2,0,'0:0:1 0:1:6 0:2:17 0:3:21 0:4:55',NULL,0);
INSERT INTO pieces VALUES(2,3,0,'0:0:1 0:1:2 0:2:8 0:3:35 0:4:54',NULL,0);
INSERT INTO pieces VALUES(3,0,0,'0:0:1 0:1:100000 0:2:20000100000 0:3:1333353333400000 0:4:50003000030000200000 0:5:17777999977111177776 0:6:22962888886222192592 0:7:6005236508428595344 0:8:2367705108212215520 0:9:618147663628882800 0:10:188562461947342448 0:11:55906578034622560 0:12:16309787574113376 0:13:4879211486825024 0:14:1428797563170960 0:15:424249697865104 0:16:125125376860256 0:17:36863082761744 0:18:10890632870016 0:19:3218422531920 0:20:938030152864 0:21:276910154032 0:22:81810414480 0:23:23023791520 0:24:6778381664 0:25:2001031712 0:26:495072192 0:27:144589488 0:28:42956512 0:29:5769920 0:30:1652480 0:31:605696',NULL,0);
INSERT INTO pieces VALUES(4,1,0,'0:4:9 0:5:5 0:6:3 0:8:3',NULL,0);
INSERT INTO pieces VALUES(4,2,0,'0:4:11 0:5:5 0:6:3 0:10:1',NULL,0);
INSERT INTO pieces VALUES(5,0,0,'0:0:1 0:1:1 0:-1:6',NULL,0);
INSERT INTO pieces VALUES(6,0,0,'0:1:2 0:3:6',NULL,0);
INSERT INTO pieces VALUES(7,0,0,'0:0:1 0:1:1 0:-1:30',NULL,0);
INSERT INTO pieces VALUES(8,0,0,'0:1:2 0:15:30',NULL,0);
INSERT INTO pieces VALUES(9,1,0,'0:2:2 0:3:6 0:4:61 0:5:10 0:6:17 0:7:4',NULL,0);
INSERT INTO pieces VALUES(10,0,0,'1:12:1 2:-1:1 3:10:3 3:12:3',NULL,0);
INSERT INTO pieces VALUES(11,1,0,'1:12:1 2:-1:2 3:10:4 3:12:3',NULL,2);
INSERT INTO pieces VALUES(11,2,0,'1:12:1 3:10:3 3:12:6',NULL,0);
INSERT INTO pieces VALUES(12,0,0,'3:-2:2',20,0);
INSERT INTO pieces VALUES(13,0,0,'0:-1:16 1:2:2 1:3:5 1:4:10 1:5:14 1:6:12 1:7:10 1:8:8 1:-1:4 2:2:2 2:3:5 2:4:10 2:5:14 2:6:12 2:7:10 2:8:8 2:-1:4 3:3:24 3:4:36 3:5:50',NULL,0);
INSERT INTO pieces VALUES(14,0,0,'3:3:1 3:5:1',NULL,0);
INSERT INTO pieces VALUES(15,0,0,'3:2:2',NULL,0);
INSERT INTO pieces VALUES(16,0,0,'3:50:1 3:100:1',NULL,0);
INSERT INTO pieces VALUES(17,0,0,'3:1:1 3:-1:1',NULL,0);
INSERT INTO pieces VALUES(18,0,0,'3:3:1 3:5:1',NULL,0);
INSERT INTO pieces VALUES(19,1,0,'3:3:2 3:4:1',NULL,0);
INSERT INTO pieces VALUES(19,2,0,'3:1:1 3:2:1 3:3:1',NULL,0);
INSERT INTO pieces VALUES(20,1,0,'0:2:4 0:3:16 0:4:52 0:5:18 0:6:14 0:7:6',NULL,0);
CREATE TABLE seal (modified_ns INTEGER NOT NULL) STRICT;
INSERT INTO seal VALUES(1798606103939984761);
CREATE TABLE configs (
    id            INTEGER PRIMARY KEY,
    path          TEXT NOT NULL,
    relative_path TEXT NOT NULL,  -- from the database's folder
    text          TEXT NOT NULL,
    defined_ms    INTEGER NOT NULL
) STRICT;
INSERT INTO configs VALUES(1,'/srv/study/study.yaml','study.yaml',replace('experiments:\n  small: {game: diffy, max: 2, bins: "auto:2", sample: {sizes: 100, replicates: 2}}\n  wide: {game: diffy, max: 1e5, bins: revised, sample: {sizes: 20, rng: libc}}\n  rings: {game: diffy, max: 1, matrix: {ring: [3, 5]}, measures: {period: "auto:2"}, bins: [0+]}\n  enough: {game: diffy, exact: false, bins: [0-4, 5+], sample: {until: {tolerance: 0.1}}}\n  deals: {game: b4, deals: 225-232, bins: [0-12, 13+], sample: {sizes: 10}}\n  capped: {game: b4, deals: 1-2, max_states: 20}\n  counted: {game: b4, size: 2, boards: all, motion: step, list_limit: 0, bins: [0-3, 4+]}\n  mine: {game: b4, boards: [YR/B., .../.RY/B..], measures: [solutions, luck, first_trap, circling]}\n  rooms: {game: b4, size: 3, boards: all, chips: 4, freedom: both, mix: {Y: 4, R: 4, B: 1, C: 1},\n          exact: false, bins: "auto:2", sample: {sizes: 3}}\nstatistics: {tolerance: 0.1}\n','\n',char(10)),1798606103633);
CREATE TABLE definitions (
    id          INTEGER PRIMARY KEY,
    config      INTEGER NOT NULL REFERENCES configs ON DELETE CASCADE,
    name        TEXT NOT NULL,
    shown_as    TEXT,              -- differs from name when a later config took that
    game        TEXT NOT NULL,
    population  TEXT NOT NULL,
    stream      TEXT NOT NULL,     -- population, generator and seed
    fingerprint TEXT NOT NULL,     -- all that the derived rows depend on, but for results
    replicates  INTEGER NOT NULL,  -- nothing has been derived since the last change
    UNIQUE (name, config)
) STRICT;
INSERT INTO definitions VALUES(1,1,'small','small','diffy','diffy min=0 max=2','diffy diffy min=0 max=2 philox 2003',replace('diffy diffy min=0 max=2 philox 2003; clopper-pearson chi-square 0.94999999999999996 0.10000000000000001; 0/1 100/0\nauto:2: 1 2','\n',char(10)),3);
INSERT INTO definitions VALUES(2,1,'wide','wide','diffy','diffy min=0 max=100000','diffy diffy min=0 max=100000 libc 2003',replace('diffy diffy min=0 max=100000 libc 2003; clopper-pearson chi-square 0.94999999999999996 0.10000000000000001; 0/0 20/0\nrevised: 0 0,0-3,4,5,6,7+','\n',char(10)),2);
INSERT INTO definitions VALUES(3,1,'rings[ring=3]','rings[ring=3]','diffy','diffy min=0 max=1 ring=3','diffy diffy min=0 max=1 ring=3 philox 2003',replace('diffy diffy min=0 max=1 ring=3 philox 2003; clopper-pearson chi-square 0.94999999999999996 0.10000000000000001; 0/1\ncustom: 0 0,0+\n\nperiod\nauto:2: 1 2','\n',char(10)),0);
INSERT INTO definitions VALUES(4,1,'rings[ring=5]','rings[ring=5]','diffy','diffy min=0 max=1 ring=5','diffy diffy min=0 max=1 ring=5 philox 2003',replace('diffy diffy min=0 max=1 ring=5 philox 2003; clopper-pearson chi-square 0.94999999999999996 0.10000000000000001; 0/1\ncustom: 0 0,0+\n\nperiod\nauto:2: 1 2','\n',char(10)),0);
INSERT INTO definitions VALUES(6,1,'deals','deals','b4','b4 size=5 motion=slide colours=YRBC deals=225-232','b4 b4 size=5 motion=slide colours=YRBC deals=225-232 philox 2003',replace('b4 b4 size=5 motion=slide colours=YRBC deals=225-232 philox 2003; clopper-pearson chi-square 0.94999999999999996 0.10000000000000001; 0/1 10/0\ncustom: 0 0,0-12,13+','\n',char(10)),2);
INSERT INTO definitions VALUES(7,1,'capped','capped','b4','b4 size=5 motion=slide colours=YRBC deals=1-2','b4 b4 size=5 motion=slide colours=YRBC deals=1-2 philox 2003',replace('b4 b4 size=5 motion=slide colours=YRBC deals=1-2 philox 2003; clopper-pearson chi-square 0.94999999999999996 0.10000000000000001; 0/1\nlengths: 2 0','\n',char(10)),0);
INSERT INTO definitions VALUES(8,1,'counted','counted','b4','b4 size=2 motion=step boards=all','b4 b4 size=2 motion=step boards=all philox 2003',replace('b4 b4 size=2 motion=step boards=all philox 2003; clopper-pearson chi-square 0.94999999999999996 0.10000000000000001; 0/0\ncustom: 0 0,0-3,4+','\n',char(10)),0);
INSERT INTO definitions VALUES(9,1,'mine','mine','b4','b4 motion=slide list=2:617af0a35856e5f5f553b173f6350b38','b4 b4 motion=slide list=2:617af0a35856e5f5f553b173f6350b38 philox 2003',replace('b4 b4 motion=slide list=2:617af0a35856e5f5f553b173f6350b38 philox 2003; clopper-pearson chi-square 0.94999999999999996 0.10000000000000001; 0/1\nlengths: 2 0\n\nsolutions\nauto:5: 1 5\n\nluck\nauto:5: 1 5\n\nfirst_trap\nauto:5: 1 5\n\ncircling\nauto:5: 1 5','\n',char(10)),0);
INSERT INTO definitions VALUES(10,1,'rooms','rooms','b4','b4 size=3 motion=slide boards=all chips=4 freedom=both mix=4:4:1:1','b4 b4 size=3 motion=slide boards=all chips=4 freedom=both mix=4:4:1:1 philox 2003',replace('b4 b4 size=3 motion=slide boards=all chips=4 freedom=both mix=4:4:1:1 philox 2003; clopper-pearson chi-square 0.94999999999999996 0.10000000000000001; 3/3333333\nauto:2: 1 2','\n',char(10)),2);
INSERT INTO definitions VALUES(11,1,'enough','enough','diffy','diffy min=0 max=9','diffy diffy min=0 max=9 philox 2003',replace('diffy diffy min=0 max=9 philox 2003; clopper-pearson chi-square 0.94999999999999996 0.10000000000000001; 100/0 110/0 until 0.10000000000000001 0 1000000000 at look 2 of 11\ncustom: 0 0,0-4,5+','\n',char(10)),1);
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
    count     ANY NOT NULL, fractions INTEGER NOT NULL DEFAULT 0, rounded INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (source, replicate, value, facet),
    FOREIGN KEY (source, replicate) REFERENCES replicates ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO measure_totals VALUES(1,0,0,0,1,0,0);
INSERT INTO measure_totals VALUES(1,0,1,0,2,0,0);
INSERT INTO measure_totals VALUES(1,0,2,0,10,0,0);
INSERT INTO measure_totals VALUES(1,0,3,0,20,0,0);
INSERT INTO measure_totals VALUES(1,0,4,0,48,0,0);
INSERT INTO measure_totals VALUES(2,1,0,0,2,0,0);
INSERT INTO measure_totals VALUES(2,1,1,0,3,0,0);
INSERT INTO measure_totals VALUES(2,1,2,0,16,0,0);
INSERT INTO measure_totals VALUES(2,1,3,0,26,0,0);
INSERT INTO measure_totals VALUES(2,1,4,0,53,0,0);
INSERT INTO measure_totals VALUES(2,2,0,0,1,0,0);
INSERT INTO measure_totals VALUES(2,2,1,0,6,0,0);
INSERT INTO measure_totals VALUES(2,2,2,0,17,0,0);
INSERT INTO measure_totals VALUES(2,2,3,0,21,0,0);
INSERT INTO measure_totals VALUES(2,2,4,0,55,0,0);
INSERT INTO measure_totals VALUES(2,3,0,0,1,0,0);
INSERT INTO measure_totals VALUES(2,3,1,0,2,0,0);
INSERT INTO measure_totals VALUES(2,3,2,0,8,0,0);
INSERT INTO measure_totals VALUES(2,3,3,0,35,0,0);
INSERT INTO measure_totals VALUES(2,3,4,0,54,0,0);
INSERT INTO measure_totals VALUES(3,0,0,0,1,0,0);
INSERT INTO measure_totals VALUES(3,0,1,0,100000,0,0);
INSERT INTO measure_totals VALUES(3,0,2,0,20000100000,0,0);
INSERT INTO measure_totals VALUES(3,0,3,0,1333353333400000,0,0);
INSERT INTO measure_totals VALUES(3,0,4,0,'50003000030000200000',0,0);
INSERT INTO measure_totals VALUES(3,0,5,0,'17777999977111177776',0,0);
INSERT INTO measure_totals VALUES(3,0,6,0,'22962888886222192592',0,0);
INSERT INTO measure_totals VALUES(3,0,7,0,6005236508428595344,0,0);
INSERT INTO measure_totals VALUES(3,0,8,0,2367705108212215520,0,0);
INSERT INTO measure_totals VALUES(3,0,9,0,618147663628882800,0,0);
INSERT INTO measure_totals VALUES(3,0,10,0,188562461947342448,0,0);
INSERT INTO measure_totals VALUES(3,0,11,0,55906578034622560,0,0);
INSERT INTO measure_totals VALUES(3,0,12,0,16309787574113376,0,0);
INSERT INTO measure_totals VALUES(3,0,13,0,4879211486825024,0,0);
INSERT INTO measure_totals VALUES(3,0,14,0,1428797563170960,0,0);
INSERT INTO measure_totals VALUES(3,0,15,0,424249697865104,0,0);
INSERT INTO measure_totals VALUES(3,0,16,0,125125376860256,0,0);
INSERT INTO measure_totals VALUES(3,0,17,0,36863082761744,0,0);
INSERT INTO measure_totals VALUES(3,0,18,0,10890632870016,0,0);
INSERT INTO measure_totals VALUES(3,0,19,0,3218422531920,0,0);
INSERT INTO measure_totals VALUES(3,0,20,0,938030152864,0,0);
INSERT INTO measure_totals VALUES(3,0,21,0,276910154032,0,0);
INSERT INTO measure_totals VALUES(3,0,22,0,81810414480,0,0);
INSERT INTO measure_totals VALUES(3,0,23,0,23023791520,0,0);
INSERT INTO measure_totals VALUES(3,0,24,0,6778381664,0,0);
INSERT INTO measure_totals VALUES(3,0,25,0,2001031712,0,0);
INSERT INTO measure_totals VALUES(3,0,26,0,495072192,0,0);
INSERT INTO measure_totals VALUES(3,0,27,0,144589488,0,0);
INSERT INTO measure_totals VALUES(3,0,28,0,42956512,0,0);
INSERT INTO measure_totals VALUES(3,0,29,0,5769920,0,0);
INSERT INTO measure_totals VALUES(3,0,30,0,1652480,0,0);
INSERT INTO measure_totals VALUES(3,0,31,0,605696,0,0);
INSERT INTO measure_totals VALUES(4,1,4,0,9,0,0);
INSERT INTO measure_totals VALUES(4,1,5,0,5,0,0);
INSERT INTO measure_totals VALUES(4,1,6,0,3,0,0);
INSERT INTO measure_totals VALUES(4,1,8,0,3,0,0);
INSERT INTO measure_totals VALUES(4,2,4,0,11,0,0);
INSERT INTO measure_totals VALUES(4,2,5,0,5,0,0);
INSERT INTO measure_totals VALUES(4,2,6,0,3,0,0);
INSERT INTO measure_totals VALUES(4,2,10,0,1,0,0);
INSERT INTO measure_totals VALUES(5,0,-1,0,6,0,0);
INSERT INTO measure_totals VALUES(5,0,0,0,1,0,0);
INSERT INTO measure_totals VALUES(5,0,1,0,1,0,0);
INSERT INTO measure_totals VALUES(6,0,1,0,2,0,0);
INSERT INTO measure_totals VALUES(6,0,3,0,6,0,0);
INSERT INTO measure_totals VALUES(7,0,-1,0,30,0,0);
INSERT INTO measure_totals VALUES(7,0,0,0,1,0,0);
INSERT INTO measure_totals VALUES(7,0,1,0,1,0,0);
INSERT INTO measure_totals VALUES(8,0,1,0,2,0,0);
INSERT INTO measure_totals VALUES(8,0,15,0,30,0,0);
INSERT INTO measure_totals VALUES(9,1,2,0,2,0,0);
INSERT INTO measure_totals VALUES(9,1,3,0,6,0,0);
INSERT INTO measure_totals VALUES(9,1,4,0,61,0,0);
INSERT INTO measure_totals VALUES(9,1,5,0,10,0,0);
INSERT INTO measure_totals VALUES(9,1,6,0,17,0,0);
INSERT INTO measure_totals VALUES(9,1,7,0,4,0,0);
INSERT INTO measure_totals VALUES(10,0,-1,2,1,0,0);
INSERT INTO measure_totals VALUES(10,0,10,3,3,0,0);
INSERT INTO measure_totals VALUES(10,0,12,1,1,0,0);
INSERT INTO measure_totals VALUES(10,0,12,3,3,0,0);
INSERT INTO measure_totals VALUES(11,1,-1,2,2,0,0);
INSERT INTO measure_totals VALUES(11,1,10,3,4,0,0);
INSERT INTO measure_totals VALUES(11,1,12,1,1,0,0);
INSERT INTO measure_totals VALUES(11,1,12,3,3,0,0);
INSERT INTO measure_totals VALUES(11,2,10,3,3,0,0);
INSERT INTO measure_totals VALUES(11,2,12,1,1,0,0);
INSERT INTO measure_totals VALUES(11,2,12,3,6,0,0);
INSERT INTO measure_totals VALUES(12,0,-2,3,2,0,0);
INSERT INTO measure_totals VALUES(13,0,-1,0,16,0,0);
INSERT INTO measure_totals VALUES(13,0,-1,1,4,0,0);
INSERT INTO measure_totals VALUES(13,0,-1,2,4,0,0);
INSERT INTO measure_totals VALUES(13,0,2,1,2,0,0);
INSERT INTO measure_totals VALUES(13,0,2,2,2,0,0);
INSERT INTO measure_totals VALUES(13,0,3,1,5,0,0);
INSERT INTO measure_totals VALUES(13,0,3,2,5,0,0);
INSERT INTO measure_totals VALUES(13,0,3,3,24,0,0);
INSERT INTO measure_totals VALUES(13,0,4,1,10,0,0);
INSERT INTO measure_totals VALUES(13,0,4,2,10,0,0);
INSERT INTO measure_totals VALUES(13,0,4,3,36,0,0);
INSERT INTO measure_totals VALUES(13,0,5,1,14,0,0);
INSERT INTO measure_totals VALUES(13,0,5,2,14,0,0);
INSERT INTO measure_totals VALUES(13,0,5,3,50,0,0);
INSERT INTO measure_totals VALUES(13,0,6,1,12,0,0);
INSERT INTO measure_totals VALUES(13,0,6,2,12,0,0);
INSERT INTO measure_totals VALUES(13,0,7,1,10,0,0);
INSERT INTO measure_totals VALUES(13,0,7,2,10,0,0);
INSERT INTO measure_totals VALUES(13,0,8,1,8,0,0);
INSERT INTO measure_totals VALUES(13,0,8,2,8,0,0);
INSERT INTO measure_totals VALUES(14,0,3,3,1,0,0);
INSERT INTO measure_totals VALUES(14,0,5,3,1,0,0);
INSERT INTO measure_totals VALUES(15,0,2,3,2,0,0);
INSERT INTO measure_totals VALUES(16,0,50,3,1,0,0);
INSERT INTO measure_totals VALUES(16,0,100,3,1,0,0);
INSERT INTO measure_totals VALUES(17,0,-1,3,1,0,0);
INSERT INTO measure_totals VALUES(17,0,1,3,1,0,0);
INSERT INTO measure_totals VALUES(18,0,3,3,1,0,0);
INSERT INTO measure_totals VALUES(18,0,5,3,1,0,0);
INSERT INTO measure_totals VALUES(19,1,3,3,2,0,0);
INSERT INTO measure_totals VALUES(19,1,4,3,1,0,0);
INSERT INTO measure_totals VALUES(19,2,1,3,1,0,0);
INSERT INTO measure_totals VALUES(19,2,2,3,1,0,0);
INSERT INTO measure_totals VALUES(19,2,3,3,1,0,0);
INSERT INTO measure_totals VALUES(20,1,2,0,4,0,0);
INSERT INTO measure_totals VALUES(20,1,3,0,16,0,0);
INSERT INTO measure_totals VALUES(20,1,4,0,52,0,0);
INSERT INTO measure_totals VALUES(20,1,5,0,18,0,0);
INSERT INTO measure_totals VALUES(20,1,6,0,14,0,0);
INSERT INTO measure_totals VALUES(20,1,7,0,6,0,0);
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
INSERT INTO member_rows VALUES(11,1,3,2,-1,'RRRCC/RRYYY/CCYYB/BCBBB/BCRYB',NULL,230,NULL,NULL,NULL);
INSERT INTO member_rows VALUES(11,1,4,2,-1,'RRRCC/RRYYY/CCYYB/BCBBB/BCRYB',NULL,230,NULL,NULL,NULL);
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
    stamp      INTEGER NOT NULL,  -- a hash of the bins and the layout
    replicates INTEGER NOT NULL,
    sums       TEXT NOT NULL,
    PRIMARY KEY (definition, measure, scheme, size)
) STRICT;
INSERT INTO derived_sums VALUES(1,'length','',100,1369688376939004555,3,'5 0 4 0 0 1 11 0 0 2 41 0 0 3 82 0 0 4 162 0 0 0 0 0 0 ');
INSERT INTO derived_sums VALUES(1,'length','auto:2',100,-4473526952065924635,3,'3 3 0x1.9f2b50581c632p-3 0x1.969ffbef2204cp-23 1 47 0x1.7a4558ecc0f5p-2 0x1.25140a240b55bp-1 1 3 3 0x1.d70a3d70a3d7p-2 0x1.a36e2eb1c42fcp-13 1 53 0x1.b5d7ebb7e9549p-2 0x1.42dd53899f858p-1 1 3 3 0x1.147ae147ae148p-1 0x1.a36e2eb1c433ap-13 1 53 0x1.b5d7ebb7e9549p-2 0x1.42dd53899f858p-1 1 2 55 0x1.ca03d15bbb25ep-2 0x1.4ca2d3b093a74p-1 1 3 54 0x1.bfe8d239ac391p-2 0x1.47c29cae8a775p-1 1 0x1.37607c42154a5p+0 3 0x1.aed6a9264e20dp-5 0x1.a36e2eb1c4311p-13 3 0x1p+0 0x0p+0 3 0x1p+0 0x0p+0 3 0x1p+0 0x0p+0 0x1.0061172283394p-4 0x1.0061172283392p-4 1 0x1.9f6ec736ec731p+0 1 0x1.9f234958f07b1p-3 3 0 0x1.c57624a83aa54p+1 0x1.6bea8a371ac21p-5 0x1.cc6b38d13ea1p-4 0x1.9a7745df15cb4p+1 0x1.1c0def0e2bf2dp+0 0x0p+0 0x0p+0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 1 2 200 108 0 0x1p+1 2 1 100 54 0 0x1p+0 ');
INSERT INTO derived_sums VALUES(2,'length','',20,1369688376939004555,2,'5 4 20 0 0 5 10 0 0 6 6 0 0 8 3 0 0 10 1 0 0 0 0 0 0 ');
INSERT INTO derived_sums VALUES(2,'length','revised',20,1287926807768613388,2,'2 2 0x1.563c2b5b1fc5ap-2 0x1.9e5067be16163p-13 1 0 0x0p+0 0x1.58f3a5cb64975p-3 1 2 2 0x0p+0 0x0p+0 1 9 0x1.d839396eaa1a4p-3 0x1.5e93dd52e4d11p-1 1 2 2 0x1p-1 0x1.47ae147ae1482p-8 1 5 0x1.6298c3c8ead9p-4 0x1.f6d4ba9f49349p-2 1 2 2 0x1p-2 0x0p+0 1 3 0x1.06b9a14ba2e9ep-5 0x1.840564de5b543p-2 1 2 2 0x1.3333333333333p-3 0x0p+0 1 3 0x1.06b9a14ba2e9ep-5 0x1.840564de5b543p-2 1 2 2 0x1.999999999999ap-4 0x1.47ae147ae147bp-8 1 9 0x1.d839396eaa1a4p-3 0x1.5e93dd52e4d11p-1 1 2 11 0x1.42d8455a365dfp-2 0x1.89f1b1a455797p-1 1 0x1.abcb3631e7b7p+1 2 0x1.461f4f886090ap-4 0x0p+0 2 0x1p+0 0x0p+0 2 0x1p+0 0x0p+0 2 0x1p+0 0x0p+0 0x1.461f4f886090ap-4 0x1.098249d77e0ap-3 1 0x1.b421af2190908p+0 1 0x1.88d52180c37c9p-3 2 0 0x1.1ff9be07f26c8p+2 0x0p+0 0x1.b8a31e436612cp+0 0x1.fc51ee34b447dp-1 0x1.cf891a3aff595p-3 -0x1.737ee922caafcp-2 -0x1.06dea64173ec4p+0 0x1.a4c133f71bebep+0 0x1.a0ab9b50675a7p-1 -0x1.518189521536bp+0 -0x1.dbb2659313a6dp-1 0x0p+0 0x0p+0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 1 1 20 9 0 0x1p+0 2 1 20 11 0 0x1p+0 ');
INSERT INTO derived_sums VALUES(6,'length','',10,1369688376939004555,2,'0 1 12 2 0 0 1 18446744073709551615 2 0 0 2 10 7 0 0 12 9 0 0 0 ');
INSERT INTO derived_sums VALUES(6,'length','custom',10,7213808957268328208,2,'2 2 0x1.74d50fb9f5acp-2 0x1.952549e2a6405p-8 1 8 0x1.c68ee93fbd1c9p-2 0x1.f3179465d5efbp-1 1 2 2 0x1.ccccccccccccdp-1 0x1.47ae147ae1478p-6 1 0 0x0p+0 0x1.3be6aa73f7f9cp-2 1 2 2 0x0p+0 0x0p+0 1 2 0x1.9d0d734542096p-6 0x1.1cb88b602171cp-1 1 2 2 0x1.999999999999ap-4 0x1.47ae147ae147cp-6 1 0 0x0p+0 0x1.3be6aa73f7f9cp-2 1 2 2 0x0p+0 0x0p+0 1 8 0x1.c68ee93fbd1c9p-2 0x1.f3179465d5efbp-1 1 2 10 0x1.620caac604032p-1 0x1p+0 1 0x1.adc374fff35e4p+0 2 0x1.999999999999ap-4 0x1.47ae147ae1478p-10 2 0x1p+0 0x0p+0 2 0x1p+0 0x0p+0 2 0x1p-1 0x1p-1 0x1.3333333333334p-4 0x1.3333333333332p-4 1 nan 0 nan 2 0 0x1.db64309425b54p+0 0x0p+0 0x1.ad35f58eb87ap+0 -0x1.3388fd0680c66p-1 -0x1.3746414929212p+0 0x0p+0 0x0p+0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 1 1 10 8 0 0x1p+0 2 1 10 10 0 0x1p+0 ');
INSERT INTO derived_sums VALUES(10,'length','',3,-862627030028584854,2,'0 0 0 4 1 1 0 0 2 1 0 0 3 3 0 0 4 1 0 0 1 7 hardest 6 4 0 11 .../RY./Y.B 4 UDRL 3 0 11 RY./.R./..R 3 DRL 3 0 11 Y../..R/.BR 3 URL 3 0 11 YR./.../.RC 3 DRL 2 0 11 Y.Y/B../Y.. 2 LU 1 0 11 .R./.R./RR. 1 R ');
INSERT INTO derived_sums VALUES(10,'length','auto:2',3,4208360118577189639,2,'2 2 0x1.a8516f9c0bb42p-1 0x1.4861c4f8d3f97p-11 1 0 0x0p+0 0x1.d439806b352b7p-1 18446744073709551615 0 2 0x1.5555555555555p-2 0x1.c71c71c71c71cp-3 1 3 0x1.5e33fca656a45p-4 0x1p+0 18446744073709551615 0 2 0x1.5555555555555p-1 0x1.c71c71c71c71dp-3 1 0 0x0p+0 0x1.6a4a50904a55cp-1 18446744073709551615 0 2 0x0p+0 0x0p+0 1 0 0x0p+0 0x1.6a4a50904a55cp-1 18446744073709551615 0 2 0x0p+0 0x0p+0 1 3 0x1.5e33fca656a45p-4 0x1p+0 18446744073709551615 2 1 0x1.b4ff6a9c741f3p-13 0x1.f892ecdb0ec0fp-1 18446744073709551615 2 1 1 3 3 0 0x0p+0 2 1 3 1 0 0x0p+0 ');
CREATE TABLE written_reports (
    config  INTEGER PRIMARY KEY REFERENCES configs ON DELETE CASCADE,
    figures INTEGER NOT NULL,
    whole INTEGER NOT NULL,
    summary TEXT NOT NULL
, folder TEXT NOT NULL DEFAULT '') STRICT;
INSERT INTO written_reports VALUES(1,2939966395226850641,8462936551189277598,replace('small, auto:2 bins (all 81 counted):\nThe probability of a number with between 0 and 3 transformations is 0.4074\nThe probability of a number with 4 or more transformations is 0.5926\n\nwide, revised bins (all counted, about 1.000×10²⁰):\nThe probability of a number with between 0 and 3 transformations is 0.000013\nThe probability of a number with exactly 4 transformations is 0.5000\nThe probability of a number with exactly 5 transformations is 0.1778\nThe probability of a number with exactly 6 transformations is 0.2296\nThe probability of a number with 7 or more transformations is 0.0926\n\nrings[ring=3], custom bins (all 8 counted):\nThe probability of a ring with 0 or more transformations is 0.2500\nThe probability of a ring with no length, because it cycles for ever, is 0.7500\nThe probability of a ring with an unknown outcome is 0.0000\n\nrings[ring=3], period bins (all 8 counted):\nThe probability of a ring with between 0 and 2 turns in its cycle is 0.2500\nThe probability of a ring with 3 or more turns in its cycle is 0.7500\nThe probability of a ring with an unknown outcome is 0.0000\n\nrings[ring=5], custom bins (all 32 counted):\nThe probability of a ring with 0 or more transformations is 0.0625\nThe probability of a ring with no length, because it cycles for ever, is 0.9375\nThe probability of a ring with an unknown outcome is 0.0000\n\nrings[ring=5], period bins (all 32 counted):\nThe probability of a ring with between 0 and 14 turns in its cycle is 0.0625\nThe probability of a ring with 15 or more turns in its cycle is 0.9375\nThe probability of a ring with an unknown outcome is 0.0000\n\nenough, custom bins (estimated from 210 drawn):\nThe probability of a number with between 0 and 4 transformations is 0.6714\nThe probability of a number with 5 or more transformations is 0.3286\nSampling stopped after 210 Diffys, which give every bin to within 0.1.\n\ndeals, custom bins (all 8 counted):\nThe probability of a board with between 0 and 12 moves is 0.8750\nThe probability of a board with 13 or more moves is 0.0000\nThe probability of a board with no solution is 0.1250\nThe probability of a board with an unknown outcome is 0.0000\nThe bin 13+ is empty.\n\ncapped: The outcome is unknown for 2 of the 2 deals in the census, since the search hit its limit. Unknowns have their own bin, so the other shares may be too low.\n\ncapped, lengths bins (all 2 counted):\nThe probability of a board with 0 or more moves is at least 0.0000\nThe probability of a board with no solution is at least 0.0000\nThe probability of a board with an unknown outcome is 1.0000\nThe bin 0+ is empty.\n\ncounted, custom bins (all 256 counted):\nThe probability of a board with between 0 and 3 moves is 0.1484\nThe probability of a board with 4 or more moves is 0.7578\nThe probability of a board with no solution is 0.0938\nThe probability of a board with an unknown outcome is 0.0000\n\nmine, lengths bins (all 2 counted):\nThe probability of a board with exactly 3 moves is 0.5000\nThe probability of a board with exactly 4 moves is 0.0000\nThe probability of a board with exactly 5 moves is 0.5000\nThe probability of a board with no solution is 0.0000\nThe probability of a board with an unknown outcome is 0.0000\nThe bin 4 is empty.\n\nmine, solutions bins (all 2 counted):\nThe probability of a board with 0 or more shortest solutions is 1.0000\nThe probability of a board with an unknown outcome is 0.0000\n\nmine, luck bins (all 2 counted):\nThe probability of a board with between 0 and 99 percentage points of luck is 0.5000\nThe probability of a board with 100 or more percentage points of luck is 0.5000\nThe probability of a board with an unknown outcome is 0.0000\n\nmine, first_trap bins (all 2 counted):\nThe probability of a board with 0 or more moves to its first trap is 0.5000\nThe probability of a board with no trap is 0.5000\nThe probability of a board with an unknown outcome is 0.0000\n\nmine, circling bins (all 2 counted):\nThe probability of a board with between 0 and 4 moves of circling is 0.5000\nThe probability of a board with 5 or more moves of circling is 0.5000\nThe probability of a board with no solution by circling is 0.0000\n\nrooms, auto:2 bins (estimated from 6 drawn):\nThe probability of a board with between 0 and 2 moves is 0.3333\nThe probability of a board with 3 or more moves is 0.6667\nThe probability of a board with no solution is at most 0.4593 (none seen in 6, at 95% confidence)\nThe probability of a board with an unknown outcome is at most 0.4593 (none seen in 6, at 95% confidence)\n\nThe mean length runs from 3.38 turns with max 2 to 4.96 turns with max 100,000.\nThat is with ring=4. The clearest difference is in the bin 0-4, whose share is 0.5000 higher with max 2 than with 100,000.\nThe study has ended. Of its ten experiments, nine are answered and one has no verdict.\n\nReport: reports/study/index.html\n','\n',char(10)),'/srv/study/reports/study');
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
INSERT INTO derived_sample_bins VALUES(1,100,1,1,47,0.36940516419439450856,0.57241851510995489515,1);
INSERT INTO derived_sample_bins VALUES(1,100,1,2,53,0.42758148489004504932,0.63059483580560549143,1);
INSERT INTO derived_sample_bins VALUES(1,100,2,1,45,0.35032022923967204297,0.55271981122606395064,1);
INSERT INTO derived_sample_bins VALUES(1,100,2,2,55,0.44728018877393604935,0.64967977076032790151,1);
INSERT INTO derived_sample_bins VALUES(1,100,3,1,46,0.35984335297941194564,0.56258842013352872157,1);
INSERT INTO derived_sample_bins VALUES(1,100,3,2,54,0.43741157986647133393,0.64015664702058805435,1);
INSERT INTO derived_sample_bins VALUES(2,20,1,1,0,0.0,0.16843347098308539266,1);
INSERT INTO derived_sample_bins VALUES(2,20,1,2,9,0.23057789677592410715,0.68472186695945158607,1);
INSERT INTO derived_sample_bins VALUES(2,20,1,3,5,0.086571469101434539439,0.49104587170795760409,1);
INSERT INTO derived_sample_bins VALUES(2,20,1,4,3,0.032070937185463707641,0.37892682654531401054,1);
INSERT INTO derived_sample_bins VALUES(2,20,1,5,3,0.032070937185463707641,0.37892682654531401054,1);
INSERT INTO derived_sample_bins VALUES(2,20,2,1,0,0.0,0.16843347098308539266,1);
INSERT INTO derived_sample_bins VALUES(2,20,2,2,11,0.31527813304054846943,0.76942210322407589284,1);
INSERT INTO derived_sample_bins VALUES(2,20,2,3,5,0.086571469101434539439,0.49104587170795760409,1);
INSERT INTO derived_sample_bins VALUES(2,20,2,4,3,0.032070937185463707641,0.37892682654531401054,1);
INSERT INTO derived_sample_bins VALUES(2,20,2,5,1,0.0012650894979498040603,0.24873276277202771566,1);
INSERT INTO derived_sample_bins VALUES(7,10,1,1,8,0.4439045376923585473,0.97478927367316658969,1);
INSERT INTO derived_sample_bins VALUES(7,10,1,2,0,0.0,0.30849710781876082954,1);
INSERT INTO derived_sample_bins VALUES(7,10,1,3,2,0.02521072632683337561,0.5560954623076415082,1);
INSERT INTO derived_sample_bins VALUES(7,10,1,4,0,0.0,0.30849710781876082954,1);
INSERT INTO derived_sample_bins VALUES(7,10,2,1,10,0.69150289218123917045,1.0,1);
INSERT INTO derived_sample_bins VALUES(7,10,2,2,0,0.0,0.30849710781876082954,1);
INSERT INTO derived_sample_bins VALUES(7,10,2,3,0,0.0,0.30849710781876082954,1);
INSERT INTO derived_sample_bins VALUES(7,10,2,4,0,0.0,0.30849710781876082954,1);
INSERT INTO derived_sample_bins VALUES(16,3,1,1,0,0.0,0.91450120266616508057,NULL);
INSERT INTO derived_sample_bins VALUES(16,3,1,2,3,0.085498797333834877787,1.0,NULL);
INSERT INTO derived_sample_bins VALUES(16,3,1,3,0,0.0,0.70759822617871348526,NULL);
INSERT INTO derived_sample_bins VALUES(16,3,1,4,0,0.0,0.70759822617871348526,NULL);
INSERT INTO derived_sample_bins VALUES(16,3,2,1,2,0.01450404954868931423,0.99979162324881210022,NULL);
INSERT INTO derived_sample_bins VALUES(16,3,2,2,1,0.00020837675118780228113,0.98549595045131066495,NULL);
INSERT INTO derived_sample_bins VALUES(16,3,2,3,0,0.0,0.70759822617871348526,NULL);
INSERT INTO derived_sample_bins VALUES(16,3,2,4,0,0.0,0.70759822617871348526,NULL);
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
INSERT INTO derived_convergence VALUES(1,100,3,0.052592592592592614375,0.052592592592592579681,0.053222621715555196164,0.20271933335202302339,1.0,0.0,0.95842525260149602495,1.0,0.95842525260149602495,1,0.33495007645653462891,0);
INSERT INTO derived_convergence VALUES(2,20,2,0.07961970393629172471,-0.07961970393629172471,0.057638613937446750434,0.33421390288999008877,1.0,0.0,0.97687218217264626396,1.0,0.38726071769240000275,1,1.0,0);
INSERT INTO derived_convergence VALUES(7,10,2,0.10000000000000000555,0.025000000000000022204,0.072886898685566248179,0.36409401485927261887,1.0,0.0,0.99777273740619421005,0.5,0.61742227058857657162,1,1.0,0);
INSERT INTO derived_convergence VALUES(16,3,2,NULL,NULL,NULL,0.82874630718092867631,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE derived_answers (
    scheme       INTEGER PRIMARY KEY REFERENCES derived_schemes ON DELETE CASCADE,
    safe         INTEGER NOT NULL,
    is_exact     INTEGER NOT NULL,
    drawn        ANY NOT NULL,
    large_enough INTEGER) STRICT;
INSERT INTO derived_answers VALUES(1,99,1,100,1);
INSERT INTO derived_answers VALUES(2,112,1,20,0);
INSERT INTO derived_answers VALUES(3,75,1,0,0);
INSERT INTO derived_answers VALUES(4,75,1,0,0);
INSERT INTO derived_answers VALUES(5,25,1,0,0);
INSERT INTO derived_answers VALUES(6,25,1,0,0);
INSERT INTO derived_answers VALUES(7,45,1,10,0);
INSERT INTO derived_answers VALUES(8,0,0,0,0);
INSERT INTO derived_answers VALUES(9,79,1,0,0);
INSERT INTO derived_answers VALUES(10,99,1,0,0);
INSERT INTO derived_answers VALUES(11,1,1,0,0);
INSERT INTO derived_answers VALUES(12,99,1,0,0);
INSERT INTO derived_answers VALUES(13,99,1,0,0);
INSERT INTO derived_answers VALUES(14,99,1,0,0);
INSERT INTO derived_answers VALUES(15,210,0,210,1);
INSERT INTO derived_answers VALUES(16,138,0,6,0);
CREATE TABLE own_tables (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO own_tables VALUES('additions');
INSERT INTO own_tables VALUES('config_texts');
INSERT INTO own_tables VALUES('configs');
INSERT INTO own_tables VALUES('definition_checksums');
INSERT INTO own_tables VALUES('definition_labels');
INSERT INTO own_tables VALUES('definition_settings');
INSERT INTO own_tables VALUES('definition_sources');
INSERT INTO own_tables VALUES('definitions');
INSERT INTO own_tables VALUES('derived_analyses');
INSERT INTO own_tables VALUES('derived_answers');
INSERT INTO own_tables VALUES('derived_bins');
INSERT INTO own_tables VALUES('derived_comparisons');
INSERT INTO own_tables VALUES('derived_convergence');
INSERT INTO own_tables VALUES('derived_fit');
INSERT INTO own_tables VALUES('derived_quantities');
INSERT INTO own_tables VALUES('derived_sample_bins');
INSERT INTO own_tables VALUES('derived_schemes');
INSERT INTO own_tables VALUES('derived_sums');
INSERT INTO own_tables VALUES('early_rows');
INSERT INTO own_tables VALUES('example_rows');
INSERT INTO own_tables VALUES('finished_stretches');
INSERT INTO own_tables VALUES('kept_draws');
INSERT INTO own_tables VALUES('measure_totals');
INSERT INTO own_tables VALUES('member_rows');
INSERT INTO own_tables VALUES('milestones');
INSERT INTO own_tables VALUES('own_tables');
INSERT INTO own_tables VALUES('paces');
INSERT INTO own_tables VALUES('pieces');
INSERT INTO own_tables VALUES('program_files');
INSERT INTO own_tables VALUES('replicates');
INSERT INTO own_tables VALUES('run_log');
INSERT INTO own_tables VALUES('seal');
INSERT INTO own_tables VALUES('source_kin');
INSERT INTO own_tables VALUES('sources');
INSERT INTO own_tables VALUES('upgrade_notes');
INSERT INTO own_tables VALUES('written_reports');
CREATE TABLE upgrade_notes (format INTEGER NOT NULL, note TEXT NOT NULL, sql TEXT NOT NULL) STRICT;
CREATE TABLE early_rows (
    source INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    number INTEGER NOT NULL,
    cap    INTEGER NOT NULL,
    value  INTEGER NOT NULL,
    note   TEXT NOT NULL,
    PRIMARY KEY (source, number)
) STRICT, WITHOUT ROWID;
CREATE TABLE program_files (
    program TEXT NOT NULL,     -- as source_kin.kin has it
    name    TEXT NOT NULL,     -- as its command has it
    hash    INTEGER NOT NULL,  -- 0 for any, as the program writes the file
    PRIMARY KEY (program, name, hash)
) STRICT, WITHOUT ROWID;
CREATE TABLE definition_checksums (
    config     INTEGER NOT NULL REFERENCES configs ON DELETE CASCADE,
    experiment TEXT NOT NULL,  -- '' for the config as a whole
    part       TEXT NOT NULL,
    checksum   INTEGER NOT NULL,
    PRIMARY KEY (config, experiment, part)
) STRICT, WITHOUT ROWID;
INSERT INTO definition_checksums VALUES(1,'','list of experiments',10436249062);
INSERT INTO definition_checksums VALUES(1,'','text',1229743254);
INSERT INTO definition_checksums VALUES(1,'capped','choice of results',1760720891);
INSERT INTO definition_checksums VALUES(1,'capped','count of added replicates',0);
INSERT INTO definition_checksums VALUES(1,'capped','count of replicates',0);
INSERT INTO definition_checksums VALUES(1,'capped','definition',1327193214);
INSERT INTO definition_checksums VALUES(1,'capped','list of labels',0);
INSERT INTO definition_checksums VALUES(1,'capped','list of settings',3433271545);
INSERT INTO definition_checksums VALUES(1,'counted','choice of results',1998234606);
INSERT INTO definition_checksums VALUES(1,'counted','count of added replicates',0);
INSERT INTO definition_checksums VALUES(1,'counted','count of replicates',0);
INSERT INTO definition_checksums VALUES(1,'counted','definition',851826666);
INSERT INTO definition_checksums VALUES(1,'counted','list of labels',0);
INSERT INTO definition_checksums VALUES(1,'counted','list of settings',2637174352);
INSERT INTO definition_checksums VALUES(1,'deals','choice of results',2717172570);
INSERT INTO definition_checksums VALUES(1,'deals','count of added replicates',1696870034);
INSERT INTO definition_checksums VALUES(1,'deals','count of replicates',2);
INSERT INTO definition_checksums VALUES(1,'deals','definition',1635336201);
INSERT INTO definition_checksums VALUES(1,'deals','list of labels',0);
INSERT INTO definition_checksums VALUES(1,'deals','list of settings',6832540181);
INSERT INTO definition_checksums VALUES(1,'enough','choice of results',1549369142);
INSERT INTO definition_checksums VALUES(1,'enough','count of added replicates',0);
INSERT INTO definition_checksums VALUES(1,'enough','count of replicates',1);
INSERT INTO definition_checksums VALUES(1,'enough','definition',799248340);
INSERT INTO definition_checksums VALUES(1,'enough','list of labels',0);
INSERT INTO definition_checksums VALUES(1,'enough','list of settings',11417065319);
INSERT INTO definition_checksums VALUES(1,'mine','choice of results',5892389391);
INSERT INTO definition_checksums VALUES(1,'mine','count of added replicates',0);
INSERT INTO definition_checksums VALUES(1,'mine','count of replicates',0);
INSERT INTO definition_checksums VALUES(1,'mine','definition',1470009122);
INSERT INTO definition_checksums VALUES(1,'mine','list of labels',0);
INSERT INTO definition_checksums VALUES(1,'mine','list of settings',3218126353);
INSERT INTO definition_checksums VALUES(1,'rings[ring=3]','choice of results',2622005608);
INSERT INTO definition_checksums VALUES(1,'rings[ring=3]','count of added replicates',0);
INSERT INTO definition_checksums VALUES(1,'rings[ring=3]','count of replicates',0);
INSERT INTO definition_checksums VALUES(1,'rings[ring=3]','definition',1950705806);
INSERT INTO definition_checksums VALUES(1,'rings[ring=3]','list of labels',0);
INSERT INTO definition_checksums VALUES(1,'rings[ring=3]','list of settings',7148111139);
INSERT INTO definition_checksums VALUES(1,'rings[ring=5]','choice of results',3350343553);
INSERT INTO definition_checksums VALUES(1,'rings[ring=5]','count of added replicates',0);
INSERT INTO definition_checksums VALUES(1,'rings[ring=5]','count of replicates',0);
INSERT INTO definition_checksums VALUES(1,'rings[ring=5]','definition',1290313607);
INSERT INTO definition_checksums VALUES(1,'rings[ring=5]','list of labels',0);
INSERT INTO definition_checksums VALUES(1,'rings[ring=5]','list of settings',7655047935);
INSERT INTO definition_checksums VALUES(1,'rooms','choice of results',179374464);
INSERT INTO definition_checksums VALUES(1,'rooms','count of added replicates',625082567);
INSERT INTO definition_checksums VALUES(1,'rooms','count of replicates',2);
INSERT INTO definition_checksums VALUES(1,'rooms','definition',1626465789);
INSERT INTO definition_checksums VALUES(1,'rooms','list of labels',0);
INSERT INTO definition_checksums VALUES(1,'rooms','list of settings',8423250740);
INSERT INTO definition_checksums VALUES(1,'small','choice of results',1604403084);
INSERT INTO definition_checksums VALUES(1,'small','count of added replicates',1627589610);
INSERT INTO definition_checksums VALUES(1,'small','count of replicates',3);
INSERT INTO definition_checksums VALUES(1,'small','definition',1752587169);
INSERT INTO definition_checksums VALUES(1,'small','list of labels',0);
INSERT INTO definition_checksums VALUES(1,'small','list of settings',11850043332);
INSERT INTO definition_checksums VALUES(1,'wide','choice of results',3146505789);
INSERT INTO definition_checksums VALUES(1,'wide','count of added replicates',1900865575);
INSERT INTO definition_checksums VALUES(1,'wide','count of replicates',2);
INSERT INTO definition_checksums VALUES(1,'wide','definition',1944948623);
INSERT INTO definition_checksums VALUES(1,'wide','list of labels',0);
INSERT INTO definition_checksums VALUES(1,'wide','list of settings',11248723975);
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
INSERT INTO paces VALUES(1,'capped','b4 b4 size=5 motion=slide colours=YRBC deals=1-2 philox 2003',7.7036463224299940827e-05,1.8400000000000000014e-05,1,0);
INSERT INTO paces VALUES(1,'counted','b4 b4 size=2 motion=step boards=all philox 2003',0.0011676583851558046227,3.1999999999999998551e-05,1,0);
INSERT INTO paces VALUES(1,'deals','b4 b4 size=5 motion=slide colours=YRBC deals=225-232 philox 2003',0.0060869044437294825972,3.9800257492065428514e-05,2,10);
INSERT INTO paces VALUES(1,'enough','diffy diffy min=0 max=9 philox 2003',0.003535158893014613262,2.1000000000000000109e-07,1,210);
INSERT INTO paces VALUES(1,'mine','b4 b4 motion=slide list=2:617af0a35856e5f5f553b173f6350b38 philox 2003',0.0025498953549547478253,1.7399999999999999424e-05,1,0);
INSERT INTO paces VALUES(1,'rings[ring=3]','diffy diffy min=0 max=1 ring=3 philox 2003',0.00010026722273203399584,1.6799999999999998392e-05,1,0);
INSERT INTO paces VALUES(1,'rings[ring=5]','diffy diffy min=0 max=1 ring=5 philox 2003',0.00021523566994038263754,6.8159999999999997932e-05,1,0);
INSERT INTO paces VALUES(1,'rooms','b4 b4 size=3 motion=slide boards=all chips=4 freedom=both mix=4:4:1:1 philox 2003',0.002553313192566872801,6.7499999999999997475e-06,2,3);
INSERT INTO paces VALUES(1,'small','diffy diffy min=0 max=2 philox 2003',0.0011317177529612620998,1.2350000000000000341e-05,2,100);
INSERT INTO paces VALUES(1,'wide','diffy diffy min=0 max=100000 libc 2003',0.008900535116055726878,0.0013305999999999999251,2,20);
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
INSERT INTO kept_draws VALUES(1,'enough','diffy diffy min=0 max=9 philox 2003',replace(' until 0.10000000000000001 0 of 11\ncustom: 0 0,0-4,5+','\n',char(10)),210,0,0.10000000000000000555,0.0,0);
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
INSERT INTO milestones VALUES(1,1,'enough','diffy diffy min=0 max=9 philox 2003','2026-12-30T04:48:23Z',-8935430496414771267,'every bin to within 0.1, at 95% confidence, with the bins 0-4, 5+',210,'0.0814');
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
INSERT INTO derived_analyses VALUES(1,-4316998850745236513,3,2,0,0,'','',0.0);
INSERT INTO derived_analyses VALUES(2,3865051421261136726,2,3,112,0,'','',0.0);
INSERT INTO derived_analyses VALUES(3,-6123278124628183111,1,1,0,0,'','',0.0);
INSERT INTO derived_analyses VALUES(4,6564751553578490375,1,1,0,0,'','',0.0);
INSERT INTO derived_analyses VALUES(6,8596353374688451232,2,3,45,0,'','',0.0);
INSERT INTO derived_analyses VALUES(7,-6884765623245610280,1,4,0,0,'','',0.0);
INSERT INTO derived_analyses VALUES(8,-4172748739927166151,1,1,0,0,'','',0.0);
INSERT INTO derived_analyses VALUES(9,-321551269055892891,1,1,0,0,'','',0.0);
INSERT INTO derived_analyses VALUES(10,-8590694150391305128,2,3,138,0,'','',0.0);
INSERT INTO derived_analyses VALUES(11,-3926241747864868279,1,2,0,0,'','',0.0);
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
INSERT INTO derived_quantities VALUES(1,0,0,'length','mean','',1,1,NULL,NULL,NULL,81,81,0,3.3827160493827159726,3.3827160493827159726,3.3827160493827159726,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(1,0,0,'length','percentile','',1,1,NULL,NULL,50.0,81,81,0,4,4,4,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(1,0,0,'length','percentile','',2,1,NULL,NULL,90.0,81,81,0,4,4,4,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(1,0,0,'length','percentile','',3,1,NULL,NULL,99.0,81,81,0,4,4,4,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(1,0,0,'length','share','auto:2',1,1,NULL,'0-3',NULL,300,138,0,0.46000000000000001998,0.40257639996983535235,0.51822128835991154716,NULL,NULL,NULL,0,0,'clopper-pearson');
INSERT INTO derived_quantities VALUES(1,0,0,'length','share','auto:2',2,1,NULL,'4+',NULL,300,162,0,0.54000000000000003552,0.48177871164008856386,0.59742360003016470315,NULL,NULL,NULL,0,0,'clopper-pearson');
INSERT INTO derived_quantities VALUES(1,1,0,'length','mean','',1,1,'max',NULL,NULL,81,81,0,3.3827160493827159726,3.3827160493827159726,3.3827160493827159726,3.3827160493827159726,3.3827160493827159726,1,1,0,'census');
INSERT INTO derived_quantities VALUES(1,2,0,'length','share','auto:2',1,1,'max','0-4',NULL,81,81,0,1.0,1.0,1.0,1.0,1.0,1,1,0,'census');
INSERT INTO derived_quantities VALUES(1,2,0,'length','share','auto:2',2,1,'max','5+',NULL,81,0,0,0.0,0.0,0.0,0.0,0.0,1,1,0,'census');
INSERT INTO derived_quantities VALUES(1,3,0,'length','share','custom',1,1,'max','0-4',NULL,81,81,0,1.0,1.0,1.0,1.0,1.0,1,1,0,'census');
INSERT INTO derived_quantities VALUES(1,3,0,'length','share','custom',2,1,'max','5+',NULL,81,0,0,0.0,0.0,0.0,0.0,0.0,1,1,0,'census');
INSERT INTO derived_quantities VALUES(1,4,0,'length','share','revised',1,1,'max','0-3',NULL,81,33,0,0.40740740740740738479,0.40740740740740738479,0.40740740740740738479,0.40740740740740738479,0.40740740740740738479,1,1,0,'census');
INSERT INTO derived_quantities VALUES(1,4,0,'length','share','revised',2,1,'max','4',NULL,81,48,0,0.59259259259259255969,0.59259259259259255969,0.59259259259259255969,0.59259259259259255969,0.59259259259259255969,1,1,0,'census');
INSERT INTO derived_quantities VALUES(1,4,0,'length','share','revised',3,1,'max','5',NULL,81,0,0,0.0,0.0,0.0,0.0,0.0,1,1,0,'census');
INSERT INTO derived_quantities VALUES(1,4,0,'length','share','revised',4,1,'max','6',NULL,81,0,0,0.0,0.0,0.0,0.0,0.0,1,1,0,'census');
INSERT INTO derived_quantities VALUES(1,4,0,'length','share','revised',5,1,'max','7+',NULL,81,0,0,0.0,0.0,0.0,0.0,0.0,1,1,0,'census');
INSERT INTO derived_quantities VALUES(2,0,0,'length','mean','',1,1,NULL,NULL,NULL,'100004000060000400001','100004000060000400001',0,4.9599414284223106719,4.9599414284223106719,4.9599414284223106719,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(2,0,0,'length','percentile','',1,1,NULL,NULL,50.0,'100004000060000400001','100004000060000400001',0,4,4,4,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(2,0,0,'length','percentile','',2,1,NULL,NULL,90.0,'100004000060000400001','100004000060000400001',0,6,6,6,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(2,0,0,'length','percentile','',3,1,NULL,NULL,99.0,'100004000060000400001','100004000060000400001',0,8,8,8,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(2,0,0,'length','share','revised',1,1,NULL,'0-3',NULL,40,0,0,0.0,0.0,0.088097302878802394299,NULL,NULL,NULL,0,0,'clopper-pearson');
INSERT INTO derived_quantities VALUES(2,0,0,'length','share','revised',2,1,NULL,'4',NULL,40,20,0,0.5,0.33801781373723460699,0.661982186262765393,NULL,NULL,NULL,0,0,'clopper-pearson');
INSERT INTO derived_quantities VALUES(2,0,0,'length','share','revised',3,1,NULL,'5',NULL,40,10,0,0.25,0.12691479893284499103,0.41196198015142987403,NULL,NULL,NULL,0,0,'clopper-pearson');
INSERT INTO derived_quantities VALUES(2,0,0,'length','share','revised',4,1,NULL,'6',NULL,40,6,0,0.14999999999999999444,0.057102258154525839528,0.2983526668395764525,NULL,NULL,NULL,0,0,'clopper-pearson');
INSERT INTO derived_quantities VALUES(2,0,0,'length','share','revised',5,1,NULL,'7+',NULL,40,4,0,0.10000000000000000555,0.027925415294219328027,0.23663739987609994086,NULL,NULL,NULL,0,0,'clopper-pearson');
INSERT INTO derived_quantities VALUES(2,1,0,'length','mean','',1,1,'max',NULL,NULL,'100004000060000400001','100004000060000400001',0,4.9599414284223106719,4.9599414284223106719,4.9599414284223106719,4.9599414284223106719,4.9599414284223106719,1,1,0,'census');
INSERT INTO derived_quantities VALUES(2,2,0,'length','share','auto:2',1,1,'max','0-4',NULL,'100004000060000400001','50004333403333800001',0,0.50002333280000998971,0.50002333280000998971,0.50002333280000998971,0.50002333280000998971,0.50002333280000998971,1,1,0,'census');
INSERT INTO derived_quantities VALUES(2,2,0,'length','share','auto:2',2,1,'max','5+',NULL,'100004000060000400001','49999666656666600000',0,0.49997666719998995477,0.49997666719998995477,0.49997666719998995477,0.49997666719998995477,0.49997666719998995477,1,1,0,'census');
INSERT INTO derived_quantities VALUES(2,3,0,'length','share','custom',1,1,'max','0-4',NULL,'100004000060000400001','50004333403333800001',0,0.50002333280000998971,0.50002333280000998971,0.50002333280000998971,0.50002333280000998971,0.50002333280000998971,1,1,0,'census');
INSERT INTO derived_quantities VALUES(2,3,0,'length','share','custom',2,1,'max','5+',NULL,'100004000060000400001','49999666656666600000',0,0.49997666719998995477,0.49997666719998995477,0.49997666719998995477,0.49997666719998995477,0.49997666719998995477,1,1,0,'census');
INSERT INTO derived_quantities VALUES(2,4,0,'length','share','revised',1,1,'max','0-3',NULL,'100004000060000400001',1333373333600001,0,1.3333200000000036938e-05,1.3333200000000036938e-05,1.3333200000000036938e-05,1.3333200000000036938e-05,1.3333200000000036938e-05,1,1,0,'census');
INSERT INTO derived_quantities VALUES(2,4,0,'length','share','revised',2,1,'max','4',NULL,'100004000060000400001','50003000030000200000',0,0.50000999960001002442,0.50000999960001002442,0.50000999960001002442,0.50000999960001002442,0.50000999960001002442,1,1,0,'census');
INSERT INTO derived_quantities VALUES(2,4,0,'length','share','revised',3,1,'max','5',NULL,'100004000060000400001','17777999977111177776',0,0.17777288874889737857,0.17777288874889737857,0.17777288874889737857,0.17777288874889737857,0.17777288874889737857,1,1,0,'census');
INSERT INTO derived_quantities VALUES(2,4,0,'length','share','revised',4,1,'max','6',NULL,'100004000060000400001','22962888886222192592',0,0.22961970393629171915,0.22961970393629171915,0.22961970393629171915,0.22961970393629171915,0.22961970393629171915,1,1,0,'census');
INSERT INTO derived_quantities VALUES(2,4,0,'length','share','revised',5,1,'max','7+',NULL,'100004000060000400001','9258777793333229632',0,0.092584074514800884792,0.092584074514800884792,0.092584074514800884792,0.092584074514800884792,0.092584074514800884792,1,1,0,'census');
INSERT INTO derived_quantities VALUES(3,0,0,'length','mean','',1,1,NULL,NULL,NULL,8,2,0,0.5,0.5,0.5,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(3,0,0,'length','percentile','',1,1,NULL,NULL,50.0,8,2,0,0,0,0,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(3,0,0,'length','percentile','',2,1,NULL,NULL,90.0,8,2,0,1,1,1,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(3,0,0,'length','percentile','',3,1,NULL,NULL,99.0,8,2,0,1,1,1,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(3,0,0,'period','mean','',1,1,NULL,NULL,NULL,8,8,0,2.5,2.5,2.5,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(3,0,0,'period','percentile','',1,1,NULL,NULL,50.0,8,8,0,3,3,3,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(3,0,0,'period','percentile','',2,1,NULL,NULL,90.0,8,8,0,3,3,3,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(3,0,0,'period','percentile','',3,1,NULL,NULL,99.0,8,8,0,3,3,3,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(3,5,0,'length','mean','',1,1,'ring',NULL,NULL,8,2,0,0.5,0.5,0.5,0.5,0.5,1,1,0,'census');
INSERT INTO derived_quantities VALUES(3,6,0,'length','share','custom',1,1,'ring','0+',NULL,8,2,0,0.25,0.25,0.25,0.25,0.25,1,1,0,'census');
INSERT INTO derived_quantities VALUES(3,6,0,'length','share','custom',2,1,'ring','none',NULL,8,6,0,0.75,0.75,0.75,0.75,0.75,1,1,0,'census');
INSERT INTO derived_quantities VALUES(3,6,0,'length','share','custom',3,1,'ring','unknown',NULL,8,0,0,0.0,0.0,0.0,0.0,0.0,1,1,0,'census');
INSERT INTO derived_quantities VALUES(3,7,0,'period','mean','',1,1,'ring',NULL,NULL,8,8,0,2.5,2.5,2.5,2.5,2.5,1,1,0,'census');
INSERT INTO derived_quantities VALUES(3,8,0,'period','share','period',1,1,'ring','0-14',NULL,8,8,0,1.0,1.0,1.0,1.0,1.0,1,1,0,'census');
INSERT INTO derived_quantities VALUES(3,8,0,'period','share','period',2,1,'ring','15+',NULL,8,0,0,0.0,0.0,0.0,0.0,0.0,1,1,0,'census');
INSERT INTO derived_quantities VALUES(3,8,0,'period','share','period',3,1,'ring','unknown',NULL,8,0,0,0.0,0.0,0.0,0.0,0.0,1,1,0,'census');
INSERT INTO derived_quantities VALUES(4,0,0,'length','mean','',1,1,NULL,NULL,NULL,32,2,0,0.5,0.5,0.5,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(4,0,0,'length','percentile','',1,1,NULL,NULL,50.0,32,2,0,0,0,0,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(4,0,0,'length','percentile','',2,1,NULL,NULL,90.0,32,2,0,1,1,1,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(4,0,0,'length','percentile','',3,1,NULL,NULL,99.0,32,2,0,1,1,1,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(4,0,0,'period','mean','',1,1,NULL,NULL,NULL,32,32,0,14.125,14.125,14.125,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(4,0,0,'period','percentile','',1,1,NULL,NULL,50.0,32,32,0,15,15,15,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(4,0,0,'period','percentile','',2,1,NULL,NULL,90.0,32,32,0,15,15,15,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(4,0,0,'period','percentile','',3,1,NULL,NULL,99.0,32,32,0,15,15,15,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(4,5,0,'length','mean','',1,1,'ring',NULL,NULL,32,2,0,0.5,0.5,0.5,0.5,0.5,1,1,0,'census');
INSERT INTO derived_quantities VALUES(4,6,0,'length','share','custom',1,1,'ring','0+',NULL,32,2,0,0.0625,0.0625,0.0625,0.0625,0.0625,1,1,0,'census');
INSERT INTO derived_quantities VALUES(4,6,0,'length','share','custom',2,1,'ring','none',NULL,32,30,0,0.9375,0.9375,0.9375,0.9375,0.9375,1,1,0,'census');
INSERT INTO derived_quantities VALUES(4,6,0,'length','share','custom',3,1,'ring','unknown',NULL,32,0,0,0.0,0.0,0.0,0.0,0.0,1,1,0,'census');
INSERT INTO derived_quantities VALUES(4,7,0,'period','mean','',1,1,'ring',NULL,NULL,32,32,0,14.125,14.125,14.125,14.125,14.125,1,1,0,'census');
INSERT INTO derived_quantities VALUES(4,8,0,'period','share','period',1,1,'ring','0-14',NULL,32,2,0,0.0625,0.0625,0.0625,0.0625,0.0625,1,1,0,'census');
INSERT INTO derived_quantities VALUES(4,8,0,'period','share','period',2,1,'ring','15+',NULL,32,30,0,0.9375,0.9375,0.9375,0.9375,0.9375,1,1,0,'census');
INSERT INTO derived_quantities VALUES(4,8,0,'period','share','period',3,1,'ring','unknown',NULL,32,0,0,0.0,0.0,0.0,0.0,0.0,1,1,0,'census');
INSERT INTO derived_quantities VALUES(6,0,0,'length','mean','',1,1,NULL,NULL,NULL,8,7,0,11.142857142857142349,11.142857142857142349,11.142857142857142349,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(6,0,0,'length','percentile','',1,1,NULL,NULL,50.0,8,7,0,12,12,12,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(6,0,0,'length','percentile','',2,1,NULL,NULL,90.0,8,7,0,12,12,12,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(6,0,0,'length','percentile','',3,1,NULL,NULL,99.0,8,7,0,12,12,12,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(6,0,0,'length','share','custom',1,1,NULL,'0-12',NULL,20,18,0,0.9000000000000000222,0.68301728598091759891,0.98765147282970522368,NULL,NULL,NULL,0,0,'clopper-pearson');
INSERT INTO derived_quantities VALUES(6,0,0,'length','share','custom',2,1,NULL,'13+',NULL,20,0,0,0.0,0.0,0.16843347098308539266,NULL,NULL,NULL,0,0,'clopper-pearson');
INSERT INTO derived_quantities VALUES(6,0,0,'length','share','custom',3,1,NULL,'unsolvable',NULL,20,2,0,0.10000000000000000555,0.012348527170294802332,0.31698271401908240108,NULL,NULL,NULL,0,0,'clopper-pearson');
INSERT INTO derived_quantities VALUES(6,0,0,'length','share','custom',4,1,NULL,'unknown',NULL,20,0,0,0.0,0.0,0.16843347098308539266,NULL,NULL,NULL,0,0,'clopper-pearson');
INSERT INTO derived_quantities VALUES(6,9,0,'length','mean','',1,1,'deals',NULL,NULL,8,7,0,11.142857142857142349,11.142857142857142349,11.142857142857142349,11.142857142857142349,11.142857142857142349,1,1,0,'census');
INSERT INTO derived_quantities VALUES(6,10,0,'length','share','custom',1,1,'deals','0-12',NULL,8,7,0,0.875,0.875,0.875,0.875,0.875,1,1,0,'census');
INSERT INTO derived_quantities VALUES(6,10,0,'length','share','custom',2,1,'deals','13+',NULL,8,0,0,0.0,0.0,0.0,0.0,0.0,1,1,0,'census');
INSERT INTO derived_quantities VALUES(6,10,0,'length','share','custom',3,1,'deals','unsolvable',NULL,8,1,0,0.125,0.125,0.125,0.125,0.125,1,1,0,'census');
INSERT INTO derived_quantities VALUES(6,10,0,'length','share','custom',4,1,'deals','unknown',NULL,8,0,0,0.0,0.0,0.0,0.0,0.0,1,1,0,'census');
INSERT INTO derived_quantities VALUES(6,11,0,'length','share','lengths',1,1,'deals','10',NULL,8,3,0,0.375,0.375,0.375,0.375,0.375,1,1,0,'census');
INSERT INTO derived_quantities VALUES(6,11,0,'length','share','lengths',2,1,'deals','11',NULL,8,0,0,0.0,0.0,0.0,0.0,0.0,1,1,0,'census');
INSERT INTO derived_quantities VALUES(6,11,0,'length','share','lengths',3,1,'deals','12',NULL,8,4,0,0.5,0.5,0.5,0.5,0.5,1,1,0,'census');
INSERT INTO derived_quantities VALUES(6,11,0,'length','share','lengths',4,1,'deals','unsolvable',NULL,8,1,0,0.125,0.125,0.125,0.125,0.125,1,1,0,'census');
INSERT INTO derived_quantities VALUES(6,11,0,'length','share','lengths',5,1,'deals','unknown',NULL,8,0,0,0.0,0.0,0.0,0.0,0.0,1,1,0,'census');
INSERT INTO derived_quantities VALUES(7,0,0,'length','mean','',1,1,NULL,NULL,NULL,2,0,2,NULL,NULL,NULL,NULL,NULL,NULL,0,0,NULL);
INSERT INTO derived_quantities VALUES(7,0,0,'length','percentile','',1,1,NULL,NULL,50.0,2,0,2,NULL,NULL,NULL,NULL,NULL,NULL,0,0,NULL);
INSERT INTO derived_quantities VALUES(7,0,0,'length','percentile','',2,1,NULL,NULL,90.0,2,0,2,NULL,NULL,NULL,NULL,NULL,NULL,0,0,NULL);
INSERT INTO derived_quantities VALUES(7,0,0,'length','percentile','',3,1,NULL,NULL,99.0,2,0,2,NULL,NULL,NULL,NULL,NULL,NULL,0,0,NULL);
INSERT INTO derived_quantities VALUES(7,9,0,'length','mean','',1,1,'deals',NULL,NULL,2,0,2,NULL,NULL,NULL,NULL,NULL,1,0,0,NULL);
INSERT INTO derived_quantities VALUES(7,10,0,'length','share','custom',1,1,'deals','0-12',NULL,2,0,2,0.0,0.0,1.0,0.0,1.0,1,0,0,'census');
INSERT INTO derived_quantities VALUES(7,10,0,'length','share','custom',2,1,'deals','13+',NULL,2,0,2,0.0,0.0,1.0,0.0,1.0,1,0,0,'census');
INSERT INTO derived_quantities VALUES(7,10,0,'length','share','custom',3,1,'deals','unsolvable',NULL,2,0,2,0.0,0.0,1.0,0.0,1.0,1,0,0,'census');
INSERT INTO derived_quantities VALUES(7,10,0,'length','share','custom',4,1,'deals','unknown',NULL,2,2,0,1.0,0.0,1.0,0.0,1.0,1,0,0,'census');
INSERT INTO derived_quantities VALUES(7,11,0,'length','share','lengths',1,1,'deals','10',NULL,2,0,2,0.0,0.0,1.0,0.0,1.0,1,0,0,'census');
INSERT INTO derived_quantities VALUES(7,11,0,'length','share','lengths',2,1,'deals','11',NULL,2,0,2,0.0,0.0,1.0,0.0,1.0,1,0,0,'census');
INSERT INTO derived_quantities VALUES(7,11,0,'length','share','lengths',3,1,'deals','12',NULL,2,0,2,0.0,0.0,1.0,0.0,1.0,1,0,0,'census');
INSERT INTO derived_quantities VALUES(7,11,0,'length','share','lengths',4,1,'deals','unsolvable',NULL,2,0,2,0.0,0.0,1.0,0.0,1.0,1,0,0,'census');
INSERT INTO derived_quantities VALUES(7,11,0,'length','share','lengths',5,1,'deals','unknown',NULL,2,2,0,1.0,0.0,1.0,0.0,1.0,1,0,0,'census');
INSERT INTO derived_quantities VALUES(8,0,0,'length','mean','',1,1,NULL,NULL,NULL,256,232,0,4.8965517241379306057,4.8965517241379306057,4.8965517241379306057,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(8,0,0,'length','percentile','',1,1,NULL,NULL,50.0,256,232,0,5,5,5,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(8,0,0,'length','percentile','',2,1,NULL,NULL,90.0,256,232,0,7,7,7,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(8,0,0,'length','percentile','',3,1,NULL,NULL,99.0,256,232,0,8,8,8,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(9,0,0,'circling','mean','',1,1,NULL,NULL,NULL,2,2,0,4.0,4.0,4.0,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(9,0,0,'circling','percentile','',1,1,NULL,NULL,50.0,2,2,0,3,3,3,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(9,0,0,'circling','percentile','',2,1,NULL,NULL,90.0,2,2,0,5,5,5,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(9,0,0,'circling','percentile','',3,1,NULL,NULL,99.0,2,2,0,5,5,5,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(9,0,0,'first_trap','mean','',1,1,NULL,NULL,NULL,2,1,0,1.0,1.0,1.0,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(9,0,0,'first_trap','percentile','',1,1,NULL,NULL,50.0,2,1,0,1,1,1,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(9,0,0,'first_trap','percentile','',2,1,NULL,NULL,90.0,2,1,0,1,1,1,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(9,0,0,'first_trap','percentile','',3,1,NULL,NULL,99.0,2,1,0,1,1,1,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(9,0,0,'length','mean','',1,1,NULL,NULL,NULL,2,2,0,4.0,4.0,4.0,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(9,0,0,'length','percentile','',1,1,NULL,NULL,50.0,2,2,0,3,3,3,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(9,0,0,'length','percentile','',2,1,NULL,NULL,90.0,2,2,0,5,5,5,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(9,0,0,'length','percentile','',3,1,NULL,NULL,99.0,2,2,0,5,5,5,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(9,0,0,'luck','mean','',1,1,NULL,NULL,NULL,2,2,0,75.0,75.0,75.0,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(9,0,0,'luck','percentile','',1,1,NULL,NULL,50.0,2,2,0,50,50,50,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(9,0,0,'luck','percentile','',2,1,NULL,NULL,90.0,2,2,0,100,100,100,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(9,0,0,'luck','percentile','',3,1,NULL,NULL,99.0,2,2,0,100,100,100,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(9,0,0,'solutions','mean','',1,1,NULL,NULL,NULL,2,2,0,2.0,2.0,2.0,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(9,0,0,'solutions','percentile','',1,1,NULL,NULL,50.0,2,2,0,2,2,2,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(9,0,0,'solutions','percentile','',2,1,NULL,NULL,90.0,2,2,0,2,2,2,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(9,0,0,'solutions','percentile','',3,1,NULL,NULL,99.0,2,2,0,2,2,2,NULL,NULL,NULL,1,0,'census');
INSERT INTO derived_quantities VALUES(10,0,0,'length','mean','',1,1,NULL,NULL,NULL,6,6,0,2.6666666666666665186,0.97549648321014514884,154.02769894883843449,NULL,NULL,NULL,0,0,'betting');
INSERT INTO derived_quantities VALUES(10,0,0,'length','percentile','',1,1,NULL,NULL,50.0,6,6,0,3,1,4,NULL,NULL,NULL,0,0,'clopper-pearson');
INSERT INTO derived_quantities VALUES(10,0,0,'length','percentile','',2,1,NULL,NULL,90.0,6,6,0,4,3,253,NULL,NULL,NULL,0,0,'clopper-pearson');
INSERT INTO derived_quantities VALUES(10,0,0,'length','percentile','',3,1,NULL,NULL,99.0,6,6,0,4,3,253,NULL,NULL,NULL,0,0,'clopper-pearson');
INSERT INTO derived_quantities VALUES(10,0,0,'length','share','auto:2',1,1,NULL,'0-2',NULL,6,2,0,0.33333333333333331482,0.0065113334625420699747,0.91684812262195569676,NULL,NULL,NULL,0,0,'clopper-pearson');
INSERT INTO derived_quantities VALUES(10,0,0,'length','share','auto:2',2,1,NULL,'3+',NULL,6,4,0,0.66666666666666662965,0.083151877378044219968,0.99348866653745804278,NULL,NULL,NULL,0,0,'clopper-pearson');
INSERT INTO derived_quantities VALUES(10,0,0,'length','share','auto:2',3,1,NULL,'unsolvable',NULL,6,0,0,0.0,0.0,0.45925812643990060468,NULL,NULL,NULL,0,0,'clopper-pearson');
INSERT INTO derived_quantities VALUES(10,0,0,'length','share','auto:2',4,1,NULL,'unknown',NULL,6,0,0,0.0,0.0,0.45925812643990060468,NULL,NULL,NULL,0,0,'clopper-pearson');
INSERT INTO derived_quantities VALUES(11,0,0,'length','mean','',1,1,NULL,NULL,NULL,210,210,0,4.4095238095238098452,4.1744849309929623615,4.6770308270225466884,NULL,NULL,NULL,0,0,'betting');
INSERT INTO derived_quantities VALUES(11,0,0,'length','percentile','',1,1,NULL,NULL,50.0,210,210,0,4,4,4,NULL,NULL,NULL,0,0,'anytime');
INSERT INTO derived_quantities VALUES(11,0,0,'length','percentile','',2,1,NULL,NULL,90.0,210,210,0,6,6,7,NULL,NULL,NULL,0,0,'anytime');
INSERT INTO derived_quantities VALUES(11,0,0,'length','percentile','',3,1,NULL,NULL,99.0,210,210,0,7,7,8,NULL,NULL,NULL,0,0,'anytime');
INSERT INTO derived_quantities VALUES(11,0,0,'length','share','custom',1,1,NULL,'0-4',NULL,210,141,0,0.67142857142857137464,0.59007428460520694457,0.74601574369803835828,NULL,NULL,NULL,0,0,'planned-looks');
INSERT INTO derived_quantities VALUES(11,0,0,'length','share','custom',2,1,NULL,'5+',NULL,210,69,0,0.32857142857142856984,0.25398425630196158619,0.40992571539479305542,NULL,NULL,NULL,0,0,'planned-looks');
INSERT INTO derived_quantities VALUES(11,1,0,'length','mean','',1,1,'max',NULL,NULL,210,210,0,4.4095238095238098452,4.1744849309929623615,4.6770308270225466884,4.1576972116853436745,4.6943749757858332927,0,0,0,'betting');
INSERT INTO derived_quantities VALUES(11,2,0,'length','share','auto:2',1,1,'max','0-4',NULL,210,141,0,0.67142857142857137464,0.51655507251347398955,0.80448588523249564552,0.51131968249969750317,0.80830373549510503572,0,0,0,'anytime');
INSERT INTO derived_quantities VALUES(11,2,0,'length','share','auto:2',2,1,'max','5+',NULL,210,69,0,0.32857142857142856984,0.19551411476750429896,0.48344492748652601044,0.19169626450489499203,0.48868031750030255233,0,0,0,'anytime');
INSERT INTO derived_quantities VALUES(11,3,0,'length','share','custom',1,1,'max','0-4',NULL,210,141,0,0.67142857142857137464,0.55526815112643312932,0.7749716777756021635,0.54844142362695580406,0.78034354434337349637,0,0,0,'anytime');
INSERT INTO derived_quantities VALUES(11,3,0,'length','share','custom',2,1,'max','5+',NULL,210,69,0,0.32857142857142856984,0.22502832222439791975,0.44473184887356681516,0.21965645565662653138,0.45155857637304425145,0,0,0,'anytime');
INSERT INTO derived_quantities VALUES(11,4,0,'length','share','revised',1,1,'max','0-3',NULL,210,28,0,0.13333333333333333148,0.066770283964178125946,0.22681796287533956268,0.063810806213950840848,0.23287222686512640268,0,0,0,'anytime');
INSERT INTO derived_quantities VALUES(11,4,0,'length','share','revised',2,1,'max','4',NULL,210,113,0,0.53809523809523807091,0.42018712912128747261,0.65319865509496599642,0.41356812682474697329,0.65949413502168796608,0,0,0,'anytime');
INSERT INTO derived_quantities VALUES(11,4,0,'length','share','revised',3,1,'max','5',NULL,210,28,0,0.13333333333333333148,0.066770283964178125946,0.22681796287533956268,0.063810806213950840848,0.23287222686512640268,0,0,0,'anytime');
INSERT INTO derived_quantities VALUES(11,4,0,'length','share','revised',4,1,'max','6',NULL,210,31,0,0.14761904761904762195,0.077149033421421070455,0.24397249700164605479,0.073951211630602559088,0.25014731434773346263,0,0,0,'anytime');
INSERT INTO derived_quantities VALUES(11,4,0,'length','share','revised',5,1,'max','7+',NULL,210,10,0,0.047619047619047616404,0.01289818590002116995,0.11529706164820703595,0.011760310720077006216,0.12018705695899882524,0,0,0,'anytime');
CREATE TABLE derived_comparisons (
    config INTEGER PRIMARY KEY REFERENCES configs ON DELETE CASCADE,
    stamp  INTEGER NOT NULL
) STRICT;
INSERT INTO derived_comparisons VALUES(1,-5523700714557120715);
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
CREATE VIEW shown_sources AS
SELECT d.shown_as AS experiment, d.game, s.id AS source, s.size, u.first_replicate, u.last_replicate,
       s.measure, s.parts, d.id AS definition
FROM definitions AS d
JOIN definition_sources AS u ON u.definition = d.id
JOIN sources AS s ON s.id = u.source
WHERE d.shown_as IS NOT NULL;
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
CREATE VIEW sample_values AS
SELECT experiment, size, replicate, measure, outcome, value, sum(count) AS count
FROM shown_totals
WHERE size > 0
GROUP BY experiment, size, replicate, measure, outcome, value;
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
CREATE VIEW settings AS
SELECT d.shown_as AS experiment, s.key, s.value
FROM definitions AS d JOIN definition_settings AS s ON s.definition = d.id
WHERE d.shown_as IS NOT NULL;
CREATE VIEW diffy_lengths AS
SELECT experiment, a, b, c, d, value AS length
FROM shown_members
WHERE game = 'diffy' AND measure = 'length' AND b IS NOT NULL;
CREATE VIEW b4_freedoms AS
SELECT experiment,
       CASE facet WHEN 0 THEN 'none' WHEN 1 THEN 'horizontal' WHEN 2 THEN 'vertical' ELSE 'both' END
           AS freedom,
       outcome, sum(count) AS count
FROM shown_totals
WHERE game = 'b4' AND measure = 'length' AND size = 0
GROUP BY experiment, facet, outcome;
CREATE INDEX milestones_by_stream ON milestones (config, stream);
CREATE INDEX derived_quantities_by_comparison ON derived_quantities (config, comparison, position)
WHERE setting IS NOT NULL;
CREATE TRIGGER derived_analyses_follow_results AFTER UPDATE OF revision ON sources BEGIN
    DELETE FROM derived_analyses
    WHERE definition IN (SELECT definition FROM definition_sources WHERE source = new.id);
END;
CREATE TRIGGER derived_rows_follow_analyses AFTER DELETE ON derived_analyses BEGIN
    DELETE FROM derived_schemes WHERE definition = old.definition;
    DELETE FROM derived_sums WHERE definition = old.definition;
    DELETE FROM derived_quantities WHERE definition = old.definition;
END;
CREATE VIEW shown_quantities AS
SELECT d.shown_as AS experiment, q.definition, q.measure, q.kind, q.scheme, q.position, q.label,
       q.percent, q.members, q.count, q.unknown, q.value, q.low, q.high, q.is_exact, q.method
FROM definitions AS d
JOIN derived_quantities AS q ON q.definition = d.id AND q.comparison = 0
WHERE d.shown_as IS NOT NULL;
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
CREATE VIEW shown_totals AS
SELECT s.experiment, s.game, s.measure, s.size, t.replicate, t.facet,
       CASE t.value WHEN -1 THEN iif(s.measure IN ('length', 'outcome'), 'unsolvable', 'none')
                    WHEN -2 THEN 'unknown' ELSE 'solved' END AS outcome,
       CASE WHEN t.value >= 0 AND s.measure <> 'outcome' THEN t.value END AS value, t.count
FROM shown_sources AS s
JOIN measure_totals AS t ON t.source = s.source
                        AND t.replicate BETWEEN s.first_replicate AND s.last_replicate;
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
CREATE VIEW differences AS
SELECT DISTINCT experiment, other, scheme, label AS bin, difference, ci_low, ci_high, is_exact,
       setting, measure, position, paired
FROM shown_differences
WHERE kind = 'share';
CREATE VIEW mean_differences AS
SELECT DISTINCT experiment, other, measure, difference, ci_low, ci_high, paired, is_exact, setting
FROM shown_differences
WHERE kind = 'mean';
CREATE VIEW exact_lengths AS
SELECT experiment, outcome, value AS length,
       CASE count(*) WHEN 1 THEN max(count) ELSE sum(count) END AS count
FROM shown_totals
WHERE size = 0 AND measure IN ('length', 'outcome')
GROUP BY experiment, outcome, value;
CREATE VIEW sample_lengths AS
SELECT experiment, size, replicate, outcome, value AS length, sum(count) AS count
FROM shown_totals
WHERE size > 0 AND measure IN ('length', 'outcome')
GROUP BY experiment, size, replicate, outcome, value;
CREATE VIEW b4_solves AS
SELECT experiment, a AS deal, member AS board, outcome, value AS length,
       iif(value = 0, '', note) AS moves,
       CASE facet WHEN 0 THEN 'none' WHEN 1 THEN 'horizontal' WHEN 2 THEN 'vertical' ELSE 'both' END
           AS freedom,
       nullif(size, 0) AS size, nullif(replicate, 0) AS replicate, rare
FROM shown_members
WHERE game = 'b4' AND measure IN ('length', 'outcome') AND b IS NULL;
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
COMMIT;
