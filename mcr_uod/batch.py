"""Detecting in many files, and writing the results into a folder."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from mcr_uod import defaults
from mcr_uod.detector import Detector
from mcr_uod.errors import InputError
from mcr_uod.flights import Flight, Pose, Survey, track_video
from mcr_uod.flights.export import MAP_WRITERS, SUFFIXES, region_summary, render_flight, write_flight
from mcr_uod.flights.settings import describe
from mcr_uod.formats import mot, visdrone, voc, yolo
from mcr_uod.formats.datasets import write_dataset
from mcr_uod.formats.labels import Dataset, LabelledPicture
from mcr_uod.formats.writing import write_text
from mcr_uod.inference.query import Prompts
from mcr_uod.media.drawing import draw
from mcr_uod.media.geo import Locator, photo_locator
from mcr_uod.media.images import open_image, read_image, write_image
from mcr_uod.media.inputs import unique_stems
from mcr_uod.media.video import is_own_video, is_video
from mcr_uod.overlap import overlapped
from mcr_uod.result import Result

SCORING_CONFIDENCE = 0.05
"""A threshold under this is taken to be for measuring AP, where a box may answer for several classes."""

_DRAWING_MARK = b"Boxes drawn by mcr-uod"
_ONE_FILE_FORMATS = ("coco", "csv")
FORMATS = ("json", "yolo", "voc", "visdrone", "mot", *MAP_WRITERS, *_ONE_FILE_FORMATS)
_SURVEY = "survey"


@dataclass(frozen=True)
class Outcome:
    path: Path
    objects: int = 0
    error: str | None = None
    """Why the input could not be read, in one line that names it."""
    warnings: Sequence[str] = ()
    summary: Sequence[str] = ()
    """Lines that say what was counted."""


@dataclass(frozen=True)
class Batch:
    """What to look for, and what to write into `out`."""

    out: Path
    classes: Sequence[str] = defaults.CLASSES
    prompts: Prompts | None = None
    conf: float = defaults.CONFIDENCE
    format: str = "json"
    render: bool = False
    report: bool = False
    pose: Pose | None = None
    video: Mapping[str, Any] = field(default_factory=dict)
    """More arguments for `track_video`."""

    def run(
        self, detector: Detector, files: Sequence[Path], on_frame: Callable[[str, int, int], None] | None = None
    ) -> Iterator[Outcome]:
        """Yield each file's outcome: the photos' in order, then the videos'.

        The formats that hold all photos in one file are written after the last. `on_frame` gets what is being done to
        a video, the frames done and their total.
        """
        if self.format not in FORMATS:
            raise InputError(f"{self.format!r} is not a format; choose from {', '.join(FORMATS)}")
        reserved = [Path(yolo.NAMES_FILE).stem] * (self.format == "yolo") + [_SURVEY] * self._maps_photos
        stems = unique_stems(files, reserved)
        self._spare_originals(files, stems)
        # Before the threads start, so that new prompts are encoded once, and a faulty query leaves no output.
        detector.detect(np.zeros((64, 64, 3), np.uint8), self.classes, self.prompts, self.conf)
        self.out.mkdir(parents=True, exist_ok=True)
        jobs = list(zip(files, stems, strict=True))
        yield from self._photos(detector, [job for job in jobs if not is_video(job[0])])
        for path, stem in (job for job in jobs if is_video(job[0])):
            yield self._video(detector, path, stem, on_frame or (lambda *_: None))
        if write_names := {"yolo": yolo.write_names, "visdrone": visdrone.write_names}.get(self.format):
            write_names(self.classes, self.out)

    @property
    def _maps_photos(self) -> bool:
        return self.report or self.format in MAP_WRITERS

    def _photos(self, detector: Detector, jobs: Sequence[tuple[Path, str]]) -> Iterator[Outcome]:
        pictures = []
        survey = Survey(_SURVEY, self.pose, describe(detector, self.classes, self.prompts, self.conf))
        # Each thread decodes and writes while the other is in the network.
        for done, (outcome, picture) in enumerate(overlapped(lambda job: self._photo(detector, *job), jobs), 1):
            if picture and self.format in _ONE_FILE_FORMATS:
                pictures.append(picture)
            if picture and (self._maps_photos or "lat" in picture.detections.data):
                survey.add(picture.path, picture.detections)
            if done == len(jobs) and survey.photos > 1:
                heading = f"{survey.photos} photos, with an object that has a position counted once"
                outcome = replace(outcome, summary=[_counted(heading, survey.counts())])
            yield outcome
        if pictures:
            write_dataset(Dataset("mcr-uod detections", list(self.classes), pictures), self.format, self.out)
        if survey.photos > 1 and self.format in MAP_WRITERS:
            MAP_WRITERS[self.format](survey.ground_map(), self.out / f"{_SURVEY}.{self.format}")
        if survey.photos and self.report:
            _write_report(survey, self.out / f"{_SURVEY}.html")

    def _video(self, detector: Detector, path: Path, stem: str, on_frame: Callable[[str, int, int], None]) -> Outcome:
        try:
            flight = track_video(
                detector,
                path,
                self.classes,
                self.prompts,
                self.conf,
                pose=self.pose,
                attention=self.report,
                on_frame=lambda progress: on_frame(f"Tracking {path.name}", progress.done, progress.total),
                **self.video,
            )
            summary = [_counted(path.name, flight.counts())]
            for region in flight.regions:
                for direction, counts in region_summary(flight, region)["counts"].items():
                    summary.append(_counted(f"  {region.name}, {direction}", counts))
        except InputError as error:
            return Outcome(path, error=str(error) if str(error).startswith(str(path)) else f"{path}: {error}")
        if self.format in SUFFIXES:
            write_flight(flight, self.format, self.out / f"{stem}{SUFFIXES[self.format]}")
        else:
            write_dataset(flight.as_dataset(), self.format, self.out / stem)
        if self.render:
            total = len(flight.camera.frames)
            render_flight(flight, self.out / f"{stem}.mp4", lambda done: on_frame(f"Drawing {path.name}", done, total))
        if self.report:
            _write_report(flight, self.out / f"{stem}.html")
        warnings = [f"{path}: {warning}" for warning in flight.warnings]
        if self.format in MAP_WRITERS and not (ground := flight.ground_map()).objects and flight.tracks:
            warnings.append(f"{ground.notes[-1]} Supply it with --pose.")
        return Outcome(path, len(flight.tracks), warnings=warnings, summary=summary)

    def _spare_originals(self, files: Sequence[Path], stems: Sequence[str]) -> None:
        """--render replaces only its own earlier drawings."""
        if not self.render:
            return
        inputs = {_identity(file) for file in files if file.exists()}
        for stem in stems:
            photo, video = self.out / f"{stem}.jpg", self.out / f"{stem}.mp4"
            for target in (path for path in (photo, video) if path.exists()):
                if _identity(target) in inputs or not (_is_drawing if target == photo else is_own_video)(target):
                    raise InputError(f"{target}: --render would overwrite it; choose another --out")

    def _photo(self, detector: Detector, path: Path, stem: str) -> tuple[Outcome, LabelledPicture | None]:
        try:
            rgb = read_image(path)
            locator = photo_locator(path, self.pose)
        except InputError as error:
            return Outcome(path, error=str(error)), None
        result = detector.detect(rgb, self.classes, self.prompts, self.conf)
        picture = LabelledPicture(path.absolute(), result.width, result.height, result.detections)
        if locator:
            picture.detections.data["lat"], picture.detections.data["lon"] = locator.locate(result.detections.xyxy).T
        self._write(result, picture, locator, stem)
        if self.render:
            write_image(self.out / f"{stem}.jpg", draw(rgb, result.detections), _DRAWING_MARK)
        warnings = []
        if self.format in MAP_WRITERS:
            alone = Survey(path.name, self.pose)
            alone.add(path, result.detections)
            MAP_WRITERS[self.format](ground := alone.ground_map(), self.out / f"{stem}.{self.format}")
            warnings = [] if locator else [f"{ground.notes[-1]} Supply it with --pose."]
        return Outcome(path, len(result.detections), warnings=warnings), picture

    def _write(self, result: Result, picture: LabelledPicture, locator: Locator | None, stem: str) -> None:
        if self.format == "json":
            write_text(self.out / f"{stem}.json", json.dumps(_document(result, picture.path, locator)) + "\n")
        elif self.format == "yolo":
            write_text(self.out / f"{stem}.txt", yolo.to_text(picture, result.classes))
        elif self.format == "voc":
            write_text(self.out / f"{stem}.xml", voc.to_text(picture, result.classes))
        elif self.format == "mot":
            mot.write([(0, result.detections)], self.out / f"{stem}.txt")
        elif self.format == "visdrone":
            if self.conf < SCORING_CONFIDENCE:
                picture = LabelledPicture(picture.path, result.width, result.height, result.with_runners_up(self.conf))
            write_text(self.out / f"{stem}.txt", visdrone.results_text(picture, result.classes))


def _counted(heading: str, counts: Mapping[str, int]) -> str:
    return f"{heading}: {', '.join(f'{label} {count}' for label, count in counts.items()) or 'none'}"


def _write_report(found: Flight | Survey, path: Path) -> None:
    from mcr_uod.flights.report import write_report  # Plotly is slow to import.

    write_report(found, path)


def _identity(path: Path) -> tuple[int, int]:
    """Names will not do: on Windows and macOS, NAME.mp4 is NAME.MP4."""
    status = path.stat()
    return status.st_dev, status.st_ino


def _is_drawing(path: Path) -> bool:
    with suppress(InputError), open_image(path) as image:
        return image.info.get("comment") == _DRAWING_MARK
    return False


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
