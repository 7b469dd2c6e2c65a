"""MOTChallenge results, and VisDrone's variant of them. Frames count from 1."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import supervision as sv

from mcr_uod.files import replacing


def write(frames: Iterable[tuple[int, sv.Detections]], path: Path, categories: Sequence[int] | None = None) -> None:
    """A line for each box: frame, id, left, top, width, height, score, -1, -1, -1.

    `frames` count from 0. A box without a track has id -1. VisDrone's variant puts the box's category in the eighth
    column: `categories` gives one for each class id.
    """
    with replacing(path) as draft, draft.open("w", newline="") as file:
        for frame, found in frames:
            for xyxy, _, score, class_id, track, _ in found:
                left, top, right, bottom = xyxy.tolist()
                box = f"{left:.2f},{top:.2f},{right - left:.2f},{bottom - top:.2f}"
                category = -1 if categories is None else categories[int(class_id or 0)]
                file.write(f"{frame + 1},{track or -1},{box},{score:.4f},{category},-1,-1\n")
