"""One project: a folder with a SQLite file and the original bytes of its footage."""

import functools
import json
import re
import shutil
import sqlite3
import tempfile
import threading
import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from mcr_uod.errors import InputError
from mcr_uod.projects.boxes import Box, covered

FORMAT_VERSION = 1
DATABASE = "project.sqlite"

_SHOWN = "NOT hidden AND (origin = 'user' OR score >= ?)"
# A track's boxes share their class and score. Hopping along the index reads one of each, where a video has millions.
_TRACKS_BY_CLASS = """
WITH RECURSIVE hop(track) AS (
    SELECT -1
    UNION ALL
    SELECT (SELECT MIN(track) FROM detections WHERE item = ?1 AND track > hop.track) FROM hop WHERE track IS NOT NULL
)
SELECT label, COUNT(DISTINCT track) FROM (
    SELECT label, track FROM detections WHERE score >= ?2 AND id IN (
        SELECT (SELECT id FROM detections WHERE item = ?1 AND track = hop.track AND NOT covered LIMIT 1) FROM hop
    )
    UNION ALL
    SELECT label, track FROM edits WHERE item = ?1 AND origin = 'user'
) GROUP BY label
"""


class NotFoundError(InputError):
    """No such project or item, or none that this user may see."""


@dataclass(frozen=True)
class Item:
    """A photo or a video."""

    name: str
    """As uploaded, with its folders. For display only: it is never a path on the server."""
    file: str
    width: int
    height: int
    kind: Literal["photo", "video"] = "photo"
    frames: int = 1
    fps: float | None = None
    meta: dict[str, Any] = field(default_factory=dict, hash=False)
    id: int = 0
    reviewed_at_conf: float | None = None
    """The confidence threshold under which the user signed it off. From then on neither boxes nor threshold move."""
    detected_with: str | None = None
    error: str | None = None
    revision: int = 0

    @property
    def reviewed(self) -> bool:
        return self.reviewed_at_conf is not None

    def threshold(self, conf: float) -> float:
        return conf if self.reviewed_at_conf is None else self.reviewed_at_conf


class Project:
    """Thread-safe. A method that has returned has reached the disk."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.id = folder.name
        self.media = folder / "media"
        self.scratch = folder / "scratch"
        self._lock = threading.RLock()
        self._track_counts = functools.lru_cache(64)(self._count_tracks)  # They are asked for with each frame.
        self.media.mkdir(parents=True, exist_ok=True)
        self._connection: sqlite3.Connection | None = _connect(folder / DATABASE)

    @property
    def _db(self) -> sqlite3.Connection:
        if self._connection is None:
            raise NotFoundError("There is no such project.")
        return self._connection

    def close(self) -> None:
        with self._lock:
            self._db.close()
            self._connection = None

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All of it is saved, or none. Methods called inside join it."""
        with self._lock:
            if self._db.in_transaction:
                yield self._db
                return
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield self._db

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """No other thread writes between the reads inside."""
        with self._lock:
            yield

    def query(self, sql: str, *values: object) -> list[sqlite3.Row]:
        with self._lock:
            return self._db.execute(sql, values).fetchall()

    def get(self, key: str, default: Any = None) -> Any:
        rows = self.query("SELECT value FROM properties WHERE key = ?", key)
        return json.loads(rows[0]["value"]) if rows else default

    def set(self, **values: Any) -> None:
        rows = [(key, json.dumps(value)) for key, value in {**values, "modified": time.time()}.items()]
        with self.transaction() as db:
            db.executemany("INSERT OR REPLACE INTO properties VALUES (?, ?)", rows)

    def items(self) -> list[Item]:
        """In the order of their names, with 9 before 10."""
        items = map(_item, self.query("SELECT * FROM items ORDER BY id"))
        return sorted(items, key=lambda item: re.sub(r"\d+", lambda digits: digits[0].zfill(20), item.name.casefold()))

    def item(self, item_id: int) -> Item:
        rows = self.query("SELECT * FROM items WHERE id = ?", item_id)
        if not rows:
            raise NotFoundError("That picture is no longer in the project.")
        return _item(rows[0])

    def path(self, item: Item) -> Path:
        return self.media / item.file

    def folder_of(self, item: Item) -> Path:
        """For what is made from an item, such as previews. It goes when the item does."""
        return self.folder / "items" / str(item.id)

    @contextmanager
    def workbench(self) -> Iterator[Path]:
        """An empty folder on the project's disk, which is removed afterwards."""
        self.scratch.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self.scratch) as folder:
            yield Path(folder)

    def add_item(self, item: Item) -> Item:
        with self.transaction() as db:
            (item_id,) = db.execute(
                "INSERT INTO items (name, file, kind, width, height, frames, fps, meta)"
                " VALUES (:name, :file, :kind, :width, :height, :frames, :fps, :meta) RETURNING id",
                {**vars(item), "meta": json.dumps(item.meta)},
            ).fetchone()
            return self.update_item(item_id)

    def update_item(self, item_id: int, **changes: Any) -> Item:
        """Set fields of an item, and give it a new revision. The keys of `meta` are merged into those it has."""
        with self.transaction() as db:
            item = self.item(item_id)
            meta = json.dumps({**item.meta, **changes.get("meta", {})})
            db.execute(
                "UPDATE items SET frames = :frames, reviewed_at_conf = :reviewed_at_conf, error = :error,"
                " detected_with = :detected_with, meta = :meta, revision = :revision WHERE id = :id",
                {**vars(item), **changes, "meta": meta, "revision": self._next_revision()},
            )
            return self.item(item_id)

    def touch_items(self) -> None:
        """Give every item a new revision, so that pages fetch its counts again."""
        with self.transaction() as db:
            db.execute("UPDATE items SET revision = ?", (self._next_revision(),))

    def remove_item(self, item_id: int) -> None:
        with self._lock:
            item = self.item(item_id)
            with self.transaction() as db:
                db.execute("DELETE FROM items WHERE id = ?", (item_id,))
            if not self.query("SELECT 1 FROM items WHERE file = ?", item.file):
                self.path(item).unlink(missing_ok=True)
        shutil.rmtree(self.folder_of(item), ignore_errors=True)

    def boxes(self, item_id: int, frame: int | range | None = 0, conf: float = 0.0) -> list[Box]:
        """The user's boxes, and the detector's that reach `conf` and are not covered. `frame=None` is every frame."""
        span = range(frame, frame + 1) if isinstance(frame, int) else range(2**62) if frame is None else frame
        sql = f"SELECT * FROM boxes WHERE item = ? AND frame >= ? AND frame < ? AND {_SHOWN}"
        boxes = [_box(row) for row in self.query(sql, item_id, span.start, span.stop, conf)]
        return sorted(boxes, key=lambda box: box.frame)

    def track_boxes(self, item_id: int, track: int) -> list[Box]:
        rows = self.query("SELECT * FROM boxes WHERE item = ? AND track = ? AND NOT hidden", item_id, track)
        return sorted(map(_box, rows), key=lambda box: box.frame)

    def edits(self, item_id: int) -> list[Box]:
        """All that the user has drawn, changed or deleted."""
        return [_box(row) for row in self.query("SELECT * FROM boxes WHERE item = ? AND origin != 'detector'", item_id)]

    def edited_tracks(self, item_id: int) -> list[int]:
        """The tracks that have an edit, or a box that an edit covers."""
        edited = "SELECT {} FROM edits WHERE item = ?1"
        covered = f"SELECT track FROM detections WHERE item = ?1 AND covered AND frame IN ({edited.format('frame')})"
        return [track for (track,) in self.query(f"{edited.format('track')} UNION {covered}", item_id) if track]

    def last_track(self, item_id: int) -> int:
        highest = "SELECT MAX(track) FROM {} WHERE item = ? AND track IS NOT NULL"
        return max(self.query(highest.format(table), item_id)[0][0] or 0 for table in ("detections", "edits"))

    def counts(self, item: Item, conf: float) -> dict[str, int]:
        """Objects by class. In a video a track counts once."""
        if item.kind == "video":
            return self._track_counts(item.id, item.threshold(conf), self.item(item.id).revision)
        sql = f"SELECT label, COUNT(*) FROM boxes WHERE item = ? AND {_SHOWN} GROUP BY label"
        return dict(map(tuple, self.query(sql, item.id, item.threshold(conf))))

    def _count_tracks(self, item_id: int, conf: float, _revision: int) -> dict[str, int]:
        return dict(map(tuple, self.query(_TRACKS_BY_CLASS, item_id, conf)))

    def replace_detections(self, item_id: int, boxes: Iterable[Box], detected_with: str | None) -> None:
        """Put a new run of the detector in place of the last. Edits stay, and so does all of a reviewed item."""
        with self.transaction() as db:
            if not self.item(item_id).reviewed:
                db.execute("DELETE FROM detections WHERE item = ?", (item_id,))
                self.add_detections(item_id, boxes)
                self.update_item(item_id, detected_with=detected_with, error=None)

    def add_detections(self, item_id: int, boxes: Iterable[Box]) -> None:
        """More boxes of a run that is under way."""
        frames = set()

        def rows() -> Iterator[tuple]:
            for box in boxes:
                frames.add(box.frame)
                yield item_id, box.frame, box.track, box.label, box.score, *box.xyxy

        with self.transaction() as db:
            self.update_item(item_id)
            db.executemany("INSERT INTO detections VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)", rows())
            edited = self.query("SELECT DISTINCT frame FROM edits WHERE item = ?", item_id)
            self._cover(item_id, frames & {frame for (frame,) in edited})

    def edit(self, item_id: int, put: Sequence[Box] = (), drop: Collection[str] = ()) -> None:
        """Save edits, or take them back. To delete a detected box, put it with origin "deleted" and its source."""
        rows = [
            (
                *(box.id, item_id, box.frame, box.track, box.label, box.score, *box.xyxy, box.origin),
                *(box.source and json.dumps(box.source), box.occlusion, box.truncation),
            )
            for box in put
        ]
        with self.transaction() as db:
            self.update_item(item_id)
            frames = {box.frame for box in put}
            for box_id in (*drop, *(box.id for box in put)):
                gone = db.execute("DELETE FROM edits WHERE item = ? AND id = ? RETURNING frame", (item_id, box_id))
                frames.update(frame for (frame,) in gone)
            db.executemany("INSERT OR REPLACE INTO edits VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
            self._cover(item_id, frames)

    def _next_revision(self) -> int:
        revision = self.get("revision", 0) + 1
        self.set(revision=revision)
        return revision

    def _cover(self, item_id: int, frames: Iterable[int]) -> None:
        for frame in frames:
            boxes = [
                _box(row) for row in self.query("SELECT * FROM boxes WHERE item = ? AND frame = ?", item_id, frame)
            ]
            detected = [box for box in boxes if box.origin == "detector"]
            hidden = covered(detected, [box for box in boxes if box.origin != "detector"])
            self.query("UPDATE detections SET covered = 0 WHERE item = ? AND frame = ? AND covered", item_id, frame)
            self._db.executemany("UPDATE detections SET covered = 1 WHERE id = ?", [(int(i[1:]),) for i in hidden])


def _connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, check_same_thread=False, isolation_level=None, timeout=30)
    try:
        (version,) = db.execute("PRAGMA user_version").fetchone()
    except sqlite3.DatabaseError as error:
        db.close()
        raise InputError(f"Project {path.parent.name}: {path.name} cannot be opened ({error})") from error
    if version > FORMAT_VERSION:
        db.close()
        raise InputError(
            f"Project {path.parent.name} has format version {version}, and this release reads up to {FORMAT_VERSION}."
            " Update mcr-uod to open it."
        )
    db.row_factory = sqlite3.Row
    db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")
    if version == 0:
        schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
        db.executescript(f"BEGIN; {schema} PRAGMA user_version = {FORMAT_VERSION}; COMMIT")
    return db


def _item(row: sqlite3.Row) -> Item:
    return Item(**{**row, "meta": json.loads(row["meta"])})


def _box(row: sqlite3.Row) -> Box:
    box_id, _, frame, track, label, score, x1, y1, x2, y2, origin, source, occlusion, truncation, _ = row
    source = source and tuple(json.loads(source))
    return Box(box_id, label, (x1, y1, x2, y2), score, origin, source, frame, track, occlusion, truncation)
