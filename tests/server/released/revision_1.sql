BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE matches (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	at INTEGER NOT NULL, 
	header JSON NOT NULL, 
	seats JSON NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "matches" VALUES('6b80f439a38cee1d9a720cf5',1,0,'{"format": 1, "game": "mancala", "rules": 1, "options": {"first": "a", "stones": 4, "empty_capture": true, "captures": true, "leftovers": "owner", "pie_rule": false}, "names": ["J\u00e1n \u2013 \u674e", "Open seat"]}','[{"name": "J\u00e1n \u2013 \u674e", "key": "1653202cc1b99e983052253e2ed2fc7cb3b1565a62d50dd6dd1b48daad4c1366"}, {"name": "Bo", "key": "f9bc24f8c41eeb01741c4dd4d379e9515173bb222df591ec21d04ead907544c7"}]');
INSERT INTO "matches" VALUES('0ab2df1248a52707cd13d485',1,0,'{"format": 1, "game": "chicken-cha-cha", "rules": 1, "options": {"steal": "all", "pictures": 12, "preview": false}, "names": ["Ann", "Bot, level 5", "Open seat"]}','[{"name": "Ann", "key": "ae91674b54a24cfdc5b413894b59907fd12c47064e2ce70588cda05e704de590"}, {"bot": 5}, {}]');
INSERT INTO "matches" VALUES('2ffcf28168e9a55f46686ebd',1,0,'{"format": 1, "game": "snakes-and-ladders", "rules": 1, "options": {"start": "square_one", "finish": "exact", "six_again": false, "bump": false, "layout": "classic", "play_on": false}, "names": ["Player 1", "Player 2"]}','[{"name": "Ann", "key": "a8a25d417f20b01bf3cb1b210861600740b8b3744565601d1f513905b6219715"}, {"name": "Bo", "key": "a8a25d417f20b01bf3cb1b210861600740b8b3744565601d1f513905b6219715"}]');
INSERT INTO "matches" VALUES('2ffcf28168e9a55f46686ebd',2,4,'{"format": 1, "game": "snakes-and-ladders", "rules": 1, "options": {"start": "square_one", "finish": "exact", "six_again": false, "bump": false, "layout": "classic", "play_on": false}, "names": ["Ann", "Bo"]}','[{"name": "Ann", "key": "a8a25d417f20b01bf3cb1b210861600740b8b3744565601d1f513905b6219715"}, {"name": "Bo", "key": "a8a25d417f20b01bf3cb1b210861600740b8b3744565601d1f513905b6219715"}]');
CREATE TABLE steps (
	table_id VARCHAR(32) NOT NULL, 
	at INTEGER NOT NULL, 
	step JSON NOT NULL, 
	made DATETIME NOT NULL, 
	PRIMARY KEY (table_id, at), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "steps" VALUES('0ab2df1248a52707cd13d485',1,'{"by": "chance", "move": "deal cjfgkealicfljebaddhbhkgi hcilbgeajdkf"}','2026-12-25 02:41:42.151265');
INSERT INTO "steps" VALUES('2ffcf28168e9a55f46686ebd',1,'{"by": 0, "move": "roll"}','2026-01-01 00:00:00');
INSERT INTO "steps" VALUES('2ffcf28168e9a55f46686ebd',2,'{"by": "chance", "move": "4"}','2026-01-01 00:00:00');
INSERT INTO "steps" VALUES('2ffcf28168e9a55f46686ebd',3,'{"by": 0, "do": "resign"}','2026-01-01 00:00:00');
INSERT INTO "steps" VALUES('2ffcf28168e9a55f46686ebd',5,'{"by": 0, "move": "roll"}','2026-12-25 02:41:42.238767');
INSERT INTO "steps" VALUES('2ffcf28168e9a55f46686ebd',6,'{"by": "chance", "move": "4"}','2026-12-25 02:41:42.238778');
INSERT INTO "steps" VALUES('6b80f439a38cee1d9a720cf5',1,'{"by": 0, "move": "1"}','2026-12-25 02:41:42.140825');
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	host_key VARCHAR(64) NOT NULL, 
	created DATETIME NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('6b80f439a38cee1d9a720cf5','1653202cc1b99e983052253e2ed2fc7cb3b1565a62d50dd6dd1b48daad4c1366','2026-12-25 02:41:42.120402');
INSERT INTO "tables" VALUES('0ab2df1248a52707cd13d485','ae91674b54a24cfdc5b413894b59907fd12c47064e2ce70588cda05e704de590','2026-12-25 02:41:42.150386');
INSERT INTO "tables" VALUES('2ffcf28168e9a55f46686ebd','a8a25d417f20b01bf3cb1b210861600740b8b3744565601d1f513905b6219715','2026-01-01 00:00:00');
COMMIT;
