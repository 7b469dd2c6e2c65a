"""One photo of a batch. Maps and drawings import their libraries only when asked for, to keep a run's start short."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from mcr_uod.batch.tasks import Done, Outcome, Task
from mcr_uod.detector import Detector
from mcr_uod.errors import InputError
from mcr_uod.files import write_text
from mcr_uod.formats import mot, visdrone, voc, yolo
from mcr_uod.formats.labels import LabelledPicture
from mcr_uod.media.geo import Locator, photo_locator
from mcr_uod.media.images import is_too_large_a_tiff, open_image, read_image, write_image
from mcr_uod.result import Result

if TYPE_CHECKING:
    from mcr_uod.batch.run import Batch

SCORING_CONFIDENCE = 0.05
"""A threshold under this is taken to be for measuring AP, where a box may answer for several classes."""

_DRAWING_MARK = b"Boxes drawn by mcr-uod"
_OVERVIEW_SIDE = 8192
_SUFFIXES = {"json": "json", "yolo": "txt", "voc": "xml", "mot": "txt", "visdrone": "txt"}


def sources(path: Path) -> Iterator[Path]:
    """The files that decide a photo's result."""
    yield path
    if path.suffix.lower() in (".tif", ".tiff"):  # GDAL prefers this file's grid to the picture's own.
        yield path.with_name(f"{path.name}.aux.xml")


def process(batch: "Batch", detector: Detector, task: Task) -> Done:
    path, written, warnings = task.path, [], []

    def output(suffix: str) -> Path:
        written.append(batch.out / f"{task.stem}.{suffix}")
        return written[-1]

    try:
        rgb = None if is_too_large_a_tiff(path) else read_image(path)
        locator = photo_locator(path, batch.pose)
        result = detector.detect(path if rgb is None else rgb, batch.classes, batch.prompts, batch.conf)
    except InputError as error:
        if not str(error).startswith(str(path)):  # Such as a model that will not download, which fails every file.
            raise
        return Done(Outcome(path, error=str(error)))
    picture = LabelledPicture(path.absolute(), result.width, result.height, result.detections)
    if locator:
        picture.detections.data["lat"], picture.detections.data["lon"] = locator.locate(result.detections.xyxy).T
    if batch.format in _SUFFIXES:
        _write_labels(batch, result, picture, locator, output(_SUFFIXES[batch.format]))
    if batch.render:
        write_image(output("jpg"), _drawn(path, rgb, result), _DRAWING_MARK)
    if batch.writes_maps:
        from mcr_uod.flights import Survey
        from mcr_uod.flights.export import MAP_WRITERS

        alone = Survey(path.name, batch.pose)
        alone.add(path, result.detections)
        MAP_WRITERS[batch.format](ground := alone.ground_map(), output(batch.format))
        warnings += [] if locator else [f"{ground.notes[-1]} Supply it with --pose."]
    needed = locator or batch.maps_photos or batch.writes_one_file
    return Done(Outcome(path, len(result.detections), warnings=tuple(warnings)), written, picture if needed else None)


def is_drawing(path: Path) -> bool:
    with suppress(InputError), open_image(path) as image:
        return image.info.get("comment") == _DRAWING_MARK
    return False


def _drawn(path: Path, rgb: np.ndarray | None, result: Result) -> np.ndarray:
    from mcr_uod.media.drawing import draw

    if rgb is None:
        from mcr_uod.media.rasters import open_raster

        with open_raster(path) as raster:
            rgb = raster.overview(_OVERVIEW_SIDE)
    return draw(rgb, replace(result.detections, xyxy=result.detections.xyxy * (rgb.shape[1] / result.width)))


def _write_labels(batch: "Batch", result: Result, picture: LabelledPicture, locator: Locator | None, to: Path) -> None:
    if batch.format == "json":
        write_text(to, json.dumps(_document(result, picture.path, locator)) + "\n")
    elif batch.format == "yolo":
        write_text(to, yolo.to_text(picture, result.classes))
    elif batch.format == "voc":
        write_text(to, voc.to_text(picture, result.classes))
    elif batch.format == "mot":
        mot.write([(0, result.detections)], to)
    else:
        if batch.conf < SCORING_CONFIDENCE:
            picture = LabelledPicture(picture.path, result.width, result.height, result.with_runners_up(batch.conf))
        write_text(to, visdrone.results_text(picture, result.classes))


def _document(result: Result, path: Path, locator: Locator | None) -> dict[str, Any]:
    found = result.detections
    unknown = np.full(len(found), np.nan)
    places = np.column_stack([found.data.get(key, unknown) for key in ("lat", "lon")]).round(8).tolist()
    scores, corners = np.asarray(found.confidence, float).round(6).tolist(), found.xyxy.astype(float).round(2).tolist()
    rows = [
        {"class": str(name), "score": score, "xyxy": xyxy} | ({"lat": lat, "lon": lon} if np.isfinite(lat) else {})
        for name, score, xyxy, (lat, lon) in zip(found.data["class_name"], scores, corners, places, strict=True)
    ]
    about = {"source": path.name, "width": result.width, "height": result.height, "classes": list(result.classes)}
    return about | ({"position_note": locator.assumption} if locator else {}) | {"detections": rows}
