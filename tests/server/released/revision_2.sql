BEGIN TRANSACTION;
CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE codes (
	code VARCHAR(64) NOT NULL, 
	table_id VARCHAR(32) NOT NULL, 
	"key" VARCHAR(64), 
	person INTEGER, 
	expires FLOAT NOT NULL, 
	PRIMARY KEY (code, table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "codes" VALUES('BWTXXQ','3c808fbb6830337f357b5793',NULL,NULL,1.79827773668069338794e+09);
CREATE TABLE matches (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	at INTEGER NOT NULL, 
	header JSON NOT NULL, 
	seats JSON NOT NULL, 
	settings JSON, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "matches" VALUES('3c808fbb6830337f357b5793',1,0,'{"format": 1, "game": "snakes-and-ladders", "rules": 1, "options": {"start": "square_one", "finish": "exact", "six_again": false, "bump": false, "layout": "classic", "play_on": false}, "names": ["Ann", "Open seat", "Open seat"]}','[{"person": 0}, {"person": 1}, {"person": 2}]','{"seconds": null, "increment": 0, "hints": null, "is_scored": true}');
INSERT INTO "matches" VALUES('3c808fbb6830337f357b5793',2,4,'{"format": 1, "game": "chess", "rules": 1, "options": {"draws": "automatic", "promotion": "any", "odds": "none"}, "names": ["J\u00e1n \u2013 \u674e", "Cy"]}','[{"person": 1}, {"person": 0, "owner": 2}]','{"seconds": 600, "increment": 5, "hints": false, "is_scored": true}');
CREATE TABLE presence (
	table_id VARCHAR(32) NOT NULL, 
	server VARCHAR(32) NOT NULL, 
	news JSON NOT NULL, 
	seen DATETIME NOT NULL, 
	PRIMARY KEY (table_id, server), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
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
INSERT INTO "steps" VALUES('3c808fbb6830337f357b5793',1,'{"by": 0, "move": "roll"}','2026-12-25 09:35:35');
INSERT INTO "steps" VALUES('3c808fbb6830337f357b5793',2,'{"by": "chance", "move": "4"}','2026-12-25 09:35:35');
INSERT INTO "steps" VALUES('3c808fbb6830337f357b5793',3,'{"by": 2, "do": "resign"}','2026-12-25 09:35:36');
INSERT INTO "steps" VALUES('3c808fbb6830337f357b5793',4,'{"match": 2}','2026-12-25 09:35:36');
INSERT INTO "steps" VALUES('3c808fbb6830337f357b5793',5,'{"by": 0, "move": "e2e4", "clock": 600}','2026-12-25 09:35:36');
INSERT INTO "steps" VALUES('3c808fbb6830337f357b5793',6,'{"by": 1, "move": "e7e5", "clock": 600}','2026-12-25 09:35:36');
INSERT INTO "steps" VALUES('3c808fbb6830337f357b5793',7,'{"by": 1, "do": "undo"}','2026-12-25 09:35:36');
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	host_key VARCHAR(64) NOT NULL, 
	created DATETIME NOT NULL, 
	company JSON, 
	version INTEGER DEFAULT '0' NOT NULL, 
	clock_at INTEGER DEFAULT '0' NOT NULL, 
	clock_spent FLOAT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('3c808fbb6830337f357b5793','fdaabfbd07646df1a0dee9d47fe4dafbdc3fd57faa0efe2eb3ff6bf296d2992c','2026-12-25 09:35:35.772832','{"people": {"0": {"name": "Ann", "key": "fdaabfbd07646df1a0dee9d47fe4dafbdc3fd57faa0efe2eb3ff6bf296d2992c", "games": 1, "wins": 1}, "1": {"name": "J\u00e1n \u2013 \u674e", "key": "9a7f0a05e666921d012c43db0820dbb822e7febf0949416f753b33d07522117f", "games": 1, "wins": 0}, "2": {"name": "Cy", "key": "18b429665e086ac33c62dfa218185e36febcd07881addf8c18b45b2f95cfe506", "games": 1, "wins": 0}}, "bot_score": [0, 0], "draw": {"at": 7, "seats": [0]}, "takeback": null}',6,0,0.0);
CREATE INDEX ix_codes_table_id ON codes (table_id);
COMMIT;
