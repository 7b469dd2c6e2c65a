"""What a run has finished, so that the next one can go on from there.

Contents decide, never names or dates: a copied card resets dates, and an editor can keep them.
"""

import functools
import hashlib
import io
import json
import os
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import numpy as np
import supervision as sv

import mcr_uod
from mcr_uod.batch.tasks import Done, Outcome, Stamp, Task
from mcr_uod.formats.labels import LabelledPicture
from mcr_uod.paths import ASSETS

FILE_NAME = ".mcr-uod-journal"
_SCHEMA = "CREATE TABLE IF NOT EXISTS done (stem BLOB PRIMARY KEY, stamp TEXT, outcome TEXT, boxes BLOB)"


def digest(path: Path) -> str:
    """Empty for a file that cannot be read."""
    with suppress(OSError), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
    return ""


@functools.cache
def code_digest() -> str:
    """Another release may find other boxes, or write them otherwise."""
    sources = sorted(Path(mcr_uod.__file__).parent.rglob("*.py")) + sorted(ASSETS.glob("*.yaml"))
    return hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()


def inputs_digest(settings: str, files: Iterable[Path]) -> str:
    return hashlib.sha256(json.dumps([settings, [(file.name, digest(file)) for file in files]]).encode()).hexdigest()


def stamp_of(inputs: str, out: Path, written: Iterable[Path]) -> Stamp:
    return Stamp(inputs, {file.relative_to(out).as_posix(): digest(file) for file in written})


def still_holds(earlier: Stamp | None, inputs: str, out: Path) -> bool:
    if earlier is None or earlier.inputs != inputs:
        return False
    return all(digest(out / name) == then for name, then in earlier.outputs.items())


class Journal:
    """A hidden file in the output folder. One that is damaged or cannot be written costs time, and never a result."""

    def __init__(self, out: Path) -> None:
        self.path = out / FILE_NAME
        try:
            self._db = _connect(self.path)
        except sqlite3.OperationalError:  # Some network drives cannot lock it.
            self._db = _connect(":memory:")
        except sqlite3.DatabaseError:
            self.path.unlink()
            self._db = _connect(self.path)

    def close(self) -> None:
        self._db.close()

    def stamp(self, stem: str) -> Stamp | None:
        with suppress(sqlite3.Error):
            # The other columns are read too, so that a row which is damaged further on is not relied upon.
            if row := self._db.execute("SELECT * FROM done WHERE stem = ?", [os.fsencode(stem)]).fetchone():
                return Stamp(*json.loads(row[1]))
        return None

    def record(self, task: Task, done: Done) -> None:
        outcome = done.outcome.objects, done.outcome.warnings, done.outcome.summary
        row = os.fsencode(task.stem), json.dumps(done.stamp), json.dumps(outcome), done.picture and _pack(done.picture)
        with suppress(sqlite3.Error):
            self._db.execute("INSERT OR REPLACE INTO done VALUES (?, ?, ?, ?)", row)

    def recall(self, task: Task) -> Done | None:
        """None if another run into the same folder has replaced the row since the task was made."""
        key = os.fsencode(task.stem), json.dumps(task.earlier)
        if not (
            row := self._db.execute("SELECT outcome, boxes FROM done WHERE stem = ? AND stamp = ?", key).fetchone()
        ):
            return None
        objects, warnings, summary = json.loads(row[0])
        outcome = Outcome(task.path, objects, None, tuple(warnings), tuple(summary), resumed=True)
        return Done(outcome, picture=row[1] and _unpack(task.path, row[1]))


def _connect(path: Path | str) -> sqlite3.Connection:
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    try:
        # No waiting for the disk: a row that outlives its files after a power cut fails their digests.
        db.executescript(f"PRAGMA synchronous = OFF; {_SCHEMA}")
    except sqlite3.Error:
        db.close()
        raise
    return db


def _pack(picture: LabelledPicture) -> bytes:
    found, buffer = picture.detections, io.BytesIO()
    columns = {"xyxy": found.xyxy, "confidence": found.confidence, "class_id": found.class_id, **found.data}
    np.savez_compressed(buffer, size=[picture.width, picture.height], **columns)  # type: ignore[arg-type]
    return buffer.getvalue()


def _unpack(path: Path, packed: bytes) -> LabelledPicture:
    data = dict(np.load(io.BytesIO(packed)))
    (width, height), columns = data.pop("size").tolist(), {c: data.pop(c) for c in ("xyxy", "confidence", "class_id")}
    return LabelledPicture(path.absolute(), width, height, sv.Detections(**columns, data=data))
