-- A store that release 1 wrote.
BEGIN TRANSACTION;
CREATE TABLE saves (slot TEXT PRIMARY KEY, value TEXT NOT NULL, time REAL NOT NULL);
CREATE TABLE scores (id INTEGER PRIMARY KEY, ranking TEXT NOT NULL, points INTEGER NOT NULL, detail TEXT NOT NULL, time REAL NOT NULL);
INSERT INTO "scores" VALUES(1,'arrows/daily:2026-12-31',340,'{"version": 1, "id": "daily:2026-12-31", "moves": "rrssuuddddssusulluurrsllrlssddrrlduuddru", "position": 40, "helped": false, "attempt": "7afe228caa57d62a", "round": 40, "score": 340}',1798759800.0);
INSERT INTO "scores" VALUES(2,'arrows/daily:2027-01-01',65,'{"version": 1, "id": "daily:2027-01-01", "moves": "sssssssssssssss", "position": 15, "helped": false, "attempt": "0732cdab5e45bcc1", "round": 15, "score": 65}',1798762200.0);
INSERT INTO "scores" VALUES(3,'arrows/daily:2027-01-02',42,'{"version": 1, "id": "daily:2027-01-02", "moves": "sssssssssss", "position": 11, "helped": false, "attempt": "56e520487507e92e", "round": 11, "score": 42}',1798891200.0);
INSERT INTO "scores" VALUES(4,'arrows/daily:2026-12-30',32,'{"version": 1, "id": "daily:2026-12-30", "moves": "sssssssssss", "position": 11, "helped": false, "attempt": "5761da810cb62322", "round": 11, "score": 32}',1798893000.0);
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE INDEX best_first ON scores (ranking, points DESC, id);
COMMIT;
PRAGMA user_version = 1;
