"""What the readers share: parsing numbers, and the boxes of a file before they meet their picture."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import supervision as sv

from mcr_uod.errors import InputError
from mcr_uod.files import read_text
from mcr_uod.formats.labels import IGNORED_REGION, OCCLUSION, TRUNCATION, LabelledPicture

Corners = tuple[float, float, float, float]


@dataclass
class Box:
    name: str
    xyxy: Corners
    score: float | None = None
    occlusion: int | None = None
    truncation: int | None = None
    ignored: bool = False
    other: bool = False

    @property
    def is_object(self) -> bool:
        return not (self.ignored or self.other or names_ignored_region(self.name))


@dataclass
class Entry:
    """What a label file says of one picture."""

    source: Path
    picture: str
    """The picture's name or path as the labels give it. It is compared with names, and never opened."""
    boxes: list[Box] = field(default_factory=list)
    size: tuple[float, float] | None = None
    """The width and height that the boxes refer to, where stated; (1, 1) for shares of the picture."""
    conditions: Sequence[str] = ()
    named_by_folder: bool = False
    """Whether pictures of the same name in other folders are other pictures, as frames of sequences are."""


@dataclass
class Labels:
    entries: list[Entry]
    classes: Sequence[str] = ()
    """The classes that the files declare, in order. Boxes may name more."""
    note: str = ""


def names_ignored_region(name: str) -> bool:
    return name.lower().replace("-", " ").replace("_", " ") in (IGNORED_REGION, f"{IGNORED_REGION}s")


def labelled(path: Path, size: tuple[int, int], boxes: Sequence[Box], classes: Sequence[str]) -> LabelledPicture:
    objects = [box for box in boxes if box.is_object]
    regions = [box for box in boxes if not box.is_object]
    index = {name: i for i, name in enumerate(classes)}
    detections = sv.Detections(
        xyxy=_corners(objects),
        class_id=np.array([index[box.name] for box in objects], int),
        data={"class_name": np.array([box.name for box in objects], str)},
    )
    if any(box.score is not None for box in objects):
        detections.confidence = np.array([np.nan if box.score is None else box.score for box in objects], np.float32)
    if any(box.occlusion is not None for box in objects):
        detections.data[OCCLUSION] = np.array([box.occlusion or 0 for box in objects], int)
    if any(box.truncation is not None for box in objects):
        detections.data[TRUNCATION] = np.array([box.truncation or 0 for box in objects], int)
    return LabelledPicture(path, *size, detections, _corners(regions), [i for i, b in enumerate(regions) if b.other])


def _corners(boxes: Sequence[Box]) -> np.ndarray:
    return np.array([box.xyxy for box in boxes], np.float32).reshape(-1, 4)


def from_xywh(x: float, y: float, width: float, height: float, where: str) -> Corners:
    if width < 0 or height < 0:
        raise InputError(f"{where}: a box cannot be {width:g} wide and {height:g} high")
    return x, y, x + width, y + height


def from_corners(x0: float, y0: float, x1: float, y1: float) -> Corners:
    """Some editors keep the corners in the order in which they were dragged."""
    return min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)


def numbers(values: Iterable[object], where: str) -> list[float]:
    parsed = []
    for value in values:
        try:
            number = float(str(value).replace("\u2212", "-"))
        except ValueError:
            number = math.nan
        if not abs(number) < 1e9:
            raise InputError(f"{where}: {str(value)[:40]!r} is not a number")
        parsed.append(number)
    return parsed


def number_rows(path: Path, columns: str, at_least: int) -> Iterator[tuple[str, list[float]]]:
    """Each line of a table of numbers, with its place for messages. Blank lines and # comments are passed over."""
    for number, line in enumerate(read_text(path).splitlines(), 1):
        line = line.strip().rstrip(",; \t")
        if not line or re.match(r"#(?![A-Z]{3}|N/A)", line):  # #REF! is a spreadsheet's error, not a comment.
            continue
        where = f"{path}, line {number}"
        # Where something else parts the values, a comma inside one is a decimal comma.
        separator = ";" if ";" in line else None if re.search(r'[\d"]\s+[\d"-]', line) else ","
        if separator == ";" and (unclear := re.search(r"(?<![\d.])[1-9]\d?\.\d{3}(?!\d)", line)):
            raise InputError(f"{where}: the point in {unclear[0]} may mark thousands; write the number without it")
        values = numbers((cell.strip(' \t",').replace(",", ".") for cell in line.split(separator)), where)
        if len(values) < at_least:
            raise InputError(f"{where}: expected {columns}, but found {len(values)} values")
        yield where, values
