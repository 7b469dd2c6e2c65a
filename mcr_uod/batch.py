"""Detecting in many files, and writing the results into a folder."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from mcr_uod import defaults
from mcr_uod.detector import Detector
from mcr_uod.errors import InputError
from mcr_uod.formats import visdrone, voc, yolo
from mcr_uod.formats.datasets import write_dataset
from mcr_uod.formats.labels import Dataset, LabelledPicture
from mcr_uod.formats.writing import write_text
from mcr_uod.inference.query import Prompts
from mcr_uod.media.drawing import draw
from mcr_uod.media.geo import Locator, photo_locator
from mcr_uod.media.images import open_image, read_image, write_image
from mcr_uod.media.inputs import unique_stems
from mcr_uod.overlap import overlapped
from mcr_uod.result import Result

SCORING_CONFIDENCE = 0.05
"""A threshold under this is taken to be for measuring AP, where a box may answer for several classes."""

_DRAWING_MARK = b"Boxes drawn by mcr-uod"
_ONE_FILE_FORMATS = ("coco", "csv")
FORMATS = ("json", "yolo", "voc", "visdrone", *_ONE_FILE_FORMATS)


@dataclass(frozen=True)
class Outcome:
    path: Path
    objects: int = 0
    error: str | None = None
    """Why the input could not be read, in one line that names it."""


@dataclass(frozen=True)
class Batch:
    """What to look for, and what to write into `out`."""

    out: Path
    classes: Sequence[str] = defaults.CLASSES
    prompts: Prompts | None = None
    conf: float = defaults.CONFIDENCE
    format: str = "json"
    render: bool = False

    def run(self, detector: Detector, files: Sequence[Path]) -> Iterator[Outcome]:
        """Yield each file's outcome in order. The formats that hold all pictures in one file are written at the end."""
        if self.format not in FORMATS:
            raise InputError(f"{self.format!r} is not a format; choose from {', '.join(FORMATS)}")
        stems = unique_stems(files, reserved=[Path(yolo.NAMES_FILE).stem] * (self.format == "yolo"))
        self._spare_originals(files, stems)
        self.out.mkdir(parents=True, exist_ok=True)
        pictures = []
        # Each thread decodes and writes while the other is in the network.
        for outcome, picture in overlapped(lambda job: self._photo(detector, *job), zip(files, stems, strict=True)):
            if picture and self.format in _ONE_FILE_FORMATS:
                pictures.append(picture)
            yield outcome
        if pictures:
            write_dataset(Dataset("mcr-uod detections", list(self.classes), pictures), self.format, self.out)
        if write_names := {"yolo": yolo.write_names, "visdrone": visdrone.write_names}.get(self.format):
            write_names(self.classes, self.out)

    def _spare_originals(self, files: Sequence[Path], stems: Sequence[str]) -> None:
        """--render replaces only its own earlier drawings."""
        if not self.render:
            return
        inputs = {_identity(file) for file in files if file.exists()}
        for stem in stems:
            photo, video = self.out / f"{stem}.jpg", self.out / f"{stem}.mp4"
            for target in (path for path in (photo, video) if path.exists()):
                if _identity(target) in inputs or (target == photo and not _is_drawing(photo)):
                    raise InputError(f"{target}: --render would overwrite it; choose another --out")

    def _photo(self, detector: Detector, path: Path, stem: str) -> tuple[Outcome, LabelledPicture | None]:
        try:
            rgb = read_image(path)
            locator = photo_locator(path)
        except InputError as error:
            return Outcome(path, error=str(error)), None
        result = detector.detect(rgb, self.classes, self.prompts, self.conf)
        picture = LabelledPicture(path.absolute(), result.width, result.height, result.detections)
        if locator:
            picture.detections.data["lat"], picture.detections.data["lon"] = locator.locate(result.detections.xyxy).T
        self._write(result, picture, locator, stem)
        if self.render:
            write_image(self.out / f"{stem}.jpg", draw(rgb, result.detections), _DRAWING_MARK)
        return Outcome(path, len(result.detections)), picture

    def _write(self, result: Result, picture: LabelledPicture, locator: Locator | None, stem: str) -> None:
        if self.format == "json":
            write_text(self.out / f"{stem}.json", json.dumps(_document(result, picture.path, locator)) + "\n")
        elif self.format == "yolo":
            write_text(self.out / f"{stem}.txt", yolo.to_text(picture, result.classes))
        elif self.format == "voc":
            write_text(self.out / f"{stem}.xml", voc.to_text(picture, result.classes))
        elif self.format == "visdrone":
            if self.conf < SCORING_CONFIDENCE:
                picture = LabelledPicture(picture.path, result.width, result.height, result.with_runners_up(self.conf))
            write_text(self.out / f"{stem}.txt", visdrone.results_text(picture, result.classes))


def _identity(path: Path) -> tuple[int, int]:
    """Names will not do: on Windows and macOS, NAME.mp4 is NAME.MP4."""
    status = path.stat()
    return status.st_dev, status.st_ino


def _is_drawing(path: Path) -> bool:
    with suppress(InputError), open_image(path) as image:
        return image.info.get("comment") == _DRAWING_MARK
    return False


def _document(result: Result, path: Path, locator: Locator | None) -> dict[str, Any]:
    rows = []
    for xyxy, _, score, _, _, data in result.detections:
        row = {"class": str(data["class_name"]), "score": round(float(score or 0), 6)}
        row["xyxy"] = [round(value, 2) for value in xyxy.tolist()]
        rows.append(
            row | {key: round(float(data[key]), 8) for key in ("lat", "lon") if np.isfinite(data.get(key, np.nan))}
        )
    about = {"source": path.name, "width": result.width, "height": result.height, "classes": list(result.classes)}
    return about | ({"position_note": locator.assumption} if locator else {}) | {"detections": rows}
