BEGIN TRANSACTION;
CREATE TABLE profiles (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL UNIQUE,
        experience INTEGER NOT NULL DEFAULT 0,
        best_wave INTEGER NOT NULL DEFAULT 0,
        matches INTEGER NOT NULL DEFAULT 0,
        wins INTEGER NOT NULL DEFAULT 0,
        kills INTEGER NOT NULL DEFAULT 0,
        deaths INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "profiles" VALUES(1,'Zoë',400,3,1,1,5,2);
CREATE TABLE run (seed TEXT NOT NULL, wave INTEGER NOT NULL);
INSERT INTO "run" VALUES('1180591620717411303424',4);
CREATE TABLE run_heroes (
        seat INTEGER PRIMARY KEY,
        class TEXT NOT NULL,
        gold INTEGER NOT NULL,
        experience INTEGER NOT NULL,
        power TEXT,
        profile INTEGER REFERENCES profiles ON DELETE SET NULL,
        bot TEXT
    );
INSERT INTO "run_heroes" VALUES(2,'ninja',31,400,'oni_fury',1,NULL);
CREATE TABLE run_skills (seat INTEGER NOT NULL, skill TEXT NOT NULL);
INSERT INTO "run_skills" VALUES(2,'leap');
INSERT INTO "run_skills" VALUES(2,'fire');
CREATE TABLE run_upgrades (
        seat INTEGER NOT NULL, upgrade TEXT NOT NULL, ranks INTEGER NOT NULL
    );
INSERT INTO "run_upgrades" VALUES(2,'health',2);
INSERT INTO "run_upgrades" VALUES(2,'attack',1);
CREATE TABLE run_works (
        thing TEXT NOT NULL, x INTEGER NOT NULL, y INTEGER NOT NULL, health INTEGER NOT NULL
    );
INSERT INTO "run_works" VALUES('hut',3,4,80);
CREATE TABLE slimes (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        colour INTEGER NOT NULL,
        UNIQUE (profile, colour)
    );
INSERT INTO "slimes" VALUES(1,10);
INSERT INTO "slimes" VALUES(1,16777215);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('profiles',1);
COMMIT;
PRAGMA user_version = 1;
