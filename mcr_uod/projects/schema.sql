-- Format version 1. A change here needs a new FORMAT_VERSION in store.py, and a migration.
CREATE TABLE properties (key TEXT PRIMARY KEY, value TEXT NOT NULL);

CREATE TABLE items (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    file TEXT NOT NULL,
    kind TEXT NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    frames INTEGER NOT NULL,
    fps REAL,
    reviewed_at_conf REAL,
    detected_with TEXT,
    error TEXT,
    meta TEXT NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0
);

-- The detector writes here only. A row is covered while an edit stands in for it.
CREATE TABLE detections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
    frame INTEGER NOT NULL,
    track INTEGER,
    label TEXT NOT NULL,
    score REAL NOT NULL,
    x1 REAL NOT NULL, y1 REAL NOT NULL, x2 REAL NOT NULL, y2 REAL NOT NULL,
    covered INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX detections_by_frame ON detections (item, frame);
CREATE INDEX detections_by_track ON detections (item, track) WHERE track IS NOT NULL;

-- The user writes here only.
CREATE TABLE edits (
    id TEXT NOT NULL,
    item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
    frame INTEGER NOT NULL,
    track INTEGER,
    label TEXT NOT NULL,
    score REAL,
    x1 REAL NOT NULL, y1 REAL NOT NULL, x2 REAL NOT NULL, y2 REAL NOT NULL,
    origin TEXT NOT NULL CHECK (origin IN ('user', 'deleted')),
    source TEXT,
    occlusion INTEGER,
    truncation INTEGER,
    UNIQUE (item, id)
);
CREATE INDEX edits_by_frame ON edits (item, frame);

CREATE VIEW boxes AS
    SELECT 'd' || id AS id, item, frame, track, label, score, x1, y1, x2, y2,
        'detector' AS origin, NULL AS source, NULL AS occlusion, NULL AS truncation, covered AS hidden
    FROM detections
    UNION ALL
    SELECT id, item, frame, track, label, score, x1, y1, x2, y2,
        origin, source, occlusion, truncation, origin = 'deleted'
    FROM edits;
