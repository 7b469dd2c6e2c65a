"""What the readers share: finding pictures, parsing numbers, and gathering boxes into a data set."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import supervision as sv

from mcr_uod.errors import InputError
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
        detections.confidence = np.array([1 if box.score is None else box.score for box in objects], np.float32)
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


def numbers(values: Iterable[object], where: str) -> list[float]:
    parsed = []
    for value in values:
        try:
            number = float(str(value))
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise InputError(f"{where}: {str(value)[:40]!r} is not a number")
        parsed.append(number)
    return parsed


def number_rows(path: Path, columns: str, at_least: int) -> Iterator[tuple[str, list[float]]]:
    """Each line of a table of numbers, with its place for messages. Blank lines and # comments are passed over."""
    for number, line in enumerate(read_text(path).splitlines(), 1):
        line = line.partition("#")[0].strip().rstrip(",; \t")
        if not line:
            continue
        where = f"{path}, line {number}"
        separator = next((mark for mark in ";," if mark in line), None)
        values = numbers((cell.strip(' \t"') for cell in line.split(separator)), where)
        if len(values) < at_least:
            raise InputError(f"{where}: expected {columns}, but found {len(values)} values")
        yield where, values


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8") from error
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
