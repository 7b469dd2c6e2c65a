"""UAVDT: for each sequence M0101/img000001.jpg, GT/M0101_gt_whole.txt, M0101_gt_ignore.txt and M0101_attr.txt."""

from collections.abc import Sequence
from pathlib import Path

from mcr_uod.errors import InputError
from mcr_uod.formats.labels import IGNORED_REGION
from mcr_uod.formats.reading import Box, Entry, Labels, from_xywh, number_rows

CLASSES = {1: "car", 2: "truck", 3: "bus"}

_TRUTH, _IGNORE, _ATTRIBUTES = "_gt_whole.txt", "_gt_ignore.txt", "_attr.txt"
_OCCLUSION = {1: 0, 2: 2, 3: 1, 4: 1}  # Its codes are none, large, medium, small.
_CONDITIONS = (
    *("daylight", "night", "fog"),
    *("low altitude", "medium altitude", "high altitude"),
    *("front view", "side view", "bird view"),
)


def recognises(file: Path) -> bool:
    return file.name.endswith(_TRUTH)


def read(files: Sequence[Path]) -> Labels:
    """`files` holds all three kinds. A frame without rows is unlabelled, not empty, and is left out."""
    by_name = {file.name.replace(" ", ""): file for file in files}  # One published name has a stray space.
    entries = []
    for truth in filter(recognises, files):
        sequence = truth.name.removesuffix(_TRUTH)
        frames = _objects(truth)
        if ignore := by_name.get(sequence + _IGNORE):
            for where, (frame, _, x, y, w, h, *_) in number_rows(ignore, "frame,id,x,y,w,h", 6):
                frames.get(int(frame), []).append(Box(IGNORED_REGION, from_xywh(x, y, w, h, where)))
        attributes = by_name.get(sequence + _ATTRIBUTES)
        rows = number_rows(attributes, "nine flags", len(_CONDITIONS)) if attributes else ()
        conditions = [name for _, flags in rows for name, flag in zip(_CONDITIONS, flags, strict=False) if flag]
        # The attributes lie in train/ or test/, which is how the split is published.
        entries += [
            Entry(attributes or truth, f"{sequence}/img{frame:06d}.jpg", boxes, None, conditions, named_by_folder=True)
            for frame, boxes in sorted(frames.items())
        ]
    return Labels(entries, list(CLASSES.values()))


def _objects(file: Path) -> dict[int, list[Box]]:
    frames: dict[int, list[Box]] = {}
    for where, row in number_rows(file, "frame,id,x,y,w,h,out-of-view,occlusion,category", 9):
        frame, _, x, y, w, h, out_of_view, occlusion, category = row[:9]
        if category not in CLASSES:
            raise InputError(f"{where}: the category must be 1, 2 or 3, not {category:g}")
        box = Box(CLASSES[int(category)], from_xywh(x, y, w, h, where))
        box.occlusion, box.truncation = _OCCLUSION.get(int(occlusion), 0), int(out_of_view > 1)
        frames.setdefault(int(frame), []).append(box)
    return frames
