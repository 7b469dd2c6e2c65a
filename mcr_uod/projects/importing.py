"""Label files as the user's own boxes."""

import secrets
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
import supervision as sv

from mcr_uod.formats.datasets import read_labels
from mcr_uod.formats.labels import LabelledPicture
from mcr_uod.projects.archives import Archive
from mcr_uod.projects.boxes import Box, corners, from_detections, pair_up
from mcr_uod.projects.faults import known_as
from mcr_uod.projects.store import Item, Project

LABEL_SUFFIXES = frozenset({".json", ".txt", ".xml", ".csv", ".tsv", ".yaml", ".yml", ".names"})
NO_DETECTIONS = 2.0
"""A threshold that no score reaches."""


def unpack_labels(archive_path: Path, name: str, folder: Path, room: int) -> None:
    with closing(Archive(archive_path, name, room)) as archive:
        for member in archive.with_suffix(LABEL_SUFFIXES):
            archive.unpack(member, folder / member)


def import_labels(project: Project, folder: Path, classes: tuple[str, ...], complete: bool) -> str:
    """Add all of the folder's boxes or none, and say what happened. `complete` marks their pictures reviewed."""
    items = [item for item in project.items() if item.kind == "photo"]
    held = [LabelledPicture(Path(item.name), item.width, item.height, sv.Detections.empty()) for item in items]
    with known_as(folder):
        dataset = read_labels(folder, held, classes)
    # By identity, since two items may have one name.
    item_of = {id(picture.path): item for picture, item in zip(held, items, strict=True)}
    added = 0
    with project.transaction():
        for picture in dataset.pictures:
            item = item_of[id(picture.path)]
            boxes = _new_boxes(project, item, picture.detections)
            added += len(boxes)
            project.edit(item.id, boxes)
            if len(picture.ignored):
                project.update_item(item.id, meta={"ignored": picture.ignored.tolist(), "others": list(picture.others)})
            if complete and not item.reviewed:
                project.update_item(item.id, reviewed_at_conf=NO_DETECTIONS)
    notes = [f"Imported {added:,} boxes for {len(dataset.pictures):,} of {len(items):,} pictures.", *dataset.notes]
    if skipped := sum(len(picture.detections) for picture in dataset.pictures) - added:
        notes.append(f"Passed over {skipped:,} that lie on your own boxes of the same class.")
    return "\n".join(notes)


def _new_boxes(project: Project, item: Item, detections: sv.Detections) -> list[Box]:
    boxes = from_detections(detections)
    own = project.boxes(item.id, conf=NO_DETECTIONS)
    known: set[int] = set()
    if boxes and own:
        same_class = np.array([[box.label == other.label for other in own] for box in boxes])
        known = {row for row, _ in pair_up(sv.box_iou_batch(corners(boxes), corners(own)) * same_class)}
    fresh = [box for row, box in enumerate(boxes) if row not in known]
    return [replace(box, id=f"u{secrets.token_hex(8)}", origin="user", score=None) for box in fresh]
