"""A run over many files: which are still to do, who does them, and the outputs that cover them all."""

import functools
import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from mcr_uod import defaults
from mcr_uod.batch import journal, photo, video
from mcr_uod.batch.tasks import Done, OnFrame, Outcome, Task, counted
from mcr_uod.detector import Detector
from mcr_uod.errors import InputError
from mcr_uod.formats import visdrone, yolo
from mcr_uod.formats.datasets import write_dataset
from mcr_uod.formats.labels import Dataset
from mcr_uod.inference.query import Prompts, Query
from mcr_uod.media.inputs import unique_stems
from mcr_uod.media.pose import Pose
from mcr_uod.media.video import is_video
from mcr_uod.media.video_writing import is_own_video
from mcr_uod.overlap import overlapped

if TYPE_CHECKING:
    from mcr_uod.batch.cluster import Cluster
    from mcr_uod.flights import Survey

_MAP_FORMATS = ("geojson", "kml")
_ONE_FILE_FORMATS = ("coco", "csv")
FORMATS = ("json", "yolo", "voc", "visdrone", "mot", *_MAP_FORMATS, *_ONE_FILE_FORMATS)
_SURVEY = "survey"

Crew = Callable[[Sequence[Task]], Iterable[Done | None]]
"""Does tasks, and answers in their order as `Batch.work` does."""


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

    @property
    def writes_maps(self) -> bool:
        return self.format in _MAP_FORMATS

    @property
    def writes_one_file(self) -> bool:
        return self.format in _ONE_FILE_FORMATS

    @property
    def maps_photos(self) -> bool:
        return self.report or self.writes_maps

    def run(
        self,
        detector: Detector,
        files: Sequence[Path],
        on_frame: OnFrame | None = None,
        *,
        resume: bool = True,
        cluster: "Cluster | None" = None,
    ) -> Iterator[Outcome]:
        """Yield each file's outcome: the photos' in order, then the videos'.

        The formats that hold all photos in one file are written after the last.

        Args:
            resume: leave a file alone if it, the settings and its outputs are as an earlier run left them.
            cluster: the Ray cluster whose machines do the work, with the weights and size of `detector`.
        """
        if self.format not in FORMATS:
            raise InputError(f"{self.format!r} is not a format; choose from {', '.join(FORMATS)}")
        reserved = [Path(yolo.NAMES_FILE).stem] * (self.format == "yolo") + [_SURVEY] * self.maps_photos
        stems = unique_stems(files, reserved)
        self._spare_originals(files, stems)
        self.prepare(detector)
        self.out.mkdir(parents=True, exist_ok=True)
        crew: Crew = functools.partial(self.work, detector, on_frame=on_frame)
        with ExitStack() as stack:
            log = stack.enter_context(closing(journal.Journal(self.out)))
            if cluster:
                crew = stack.enter_context(cluster.crew(self, detector))
            tasks = [Task(f, stem, log.stamp(stem) if resume else None) for f, stem in zip(files, stems, strict=True)]
            photos, videos = ([task for task in tasks if is_video(task.path) == kind] for kind in (False, True))
            yield from self._gathered(detector, _journaled(log, crew, photos), len(photos))
            yield from (done.outcome for done in _journaled(log, crew, videos))
        if write_names := {"yolo": yolo.write_names, "visdrone": visdrone.write_names}.get(self.format):
            write_names(self.classes, self.out)

    def prepare(self, detector: Detector) -> None:
        """Before the threads start, so that new prompts are encoded once, and a faulty query leaves no output."""
        Query.of(self.classes, self.prompts).embed(detector.text)

    def work(self, detector: Detector, tasks: Sequence[Task], on_frame: OnFrame | None = None) -> Iterator[Done | None]:
        """Do photos, or videos, in this process. None stands for a task whose earlier result still holds."""
        settings = self._settings(detector)

        def do(task: Task) -> Done | None:
            moving = is_video(task.path)
            files = video.sources(task.path, self.video.get("srt")) if moving else photo.sources(task.path)
            # Taken first, so that a file which changes while it is read fails the next run's check.
            inputs = journal.inputs_digest(settings + _as_json(dict(self.video) if moving else None), files)
            if journal.still_holds(task.earlier, inputs, self.out):
                return None
            if moving:
                done = video.process(self, detector, task, on_frame or (lambda *_: None))
            else:
                done = photo.process(self, detector, task)
            return done._replace(stamp=journal.stamp_of(inputs, self.out, done.written))

        # Each thread decodes and writes while another is in the network. A video has threads of its own.
        return map(do, tasks) if any(is_video(task.path) for task in tasks) else overlapped(do, tasks)

    def _settings(self, detector: Detector) -> str:
        asked = Query.of(self.classes, self.prompts), self.conf, self.pose or Pose()
        wanted = self.format, self.render, self.report
        quantized = journal.digest(detector.weights.with_suffix(".int8.bin"))
        view = detector.size, detector.zoom
        runner = detector.fingerprint, quantized, view, detector.backend.name, journal.code_digest()
        # A video's report groups the attention by the conditions that each template states.
        return _as_json([asked, wanted, runner, self.prompts if self.report else None])

    def _gathered(self, detector: Detector, photos: Iterable[Done], count: int) -> Iterator[Outcome]:
        """Pass the outcomes on, and write what covers all photos."""
        pictures, survey = [], None
        for number, (outcome, _, picture, _) in enumerate(photos, 1):
            if picture and self.writes_one_file:
                pictures.append(picture)
            if picture and (self.maps_photos or "lat" in picture.detections.data):
                survey = survey or self._new_survey(detector)
                survey.add(picture.path, picture.detections)
            if number == count and survey and survey.photos > 1:
                heading = f"{survey.photos} photos, with an object that has a position counted once"
                outcome = replace(outcome, summary=[counted(heading, survey.counts())])
            yield outcome
        if pictures:
            write_dataset(Dataset("mcr-uod detections", list(self.classes), pictures), self.format, self.out)
        if survey and survey.photos > 1 and self.writes_maps:
            from mcr_uod.flights.export import MAP_WRITERS

            MAP_WRITERS[self.format](survey.ground_map(), self.out / f"{_SURVEY}.{self.format}")
        if survey and self.report:
            from mcr_uod.flights.report import write_report

            write_report(survey, self.out / f"{_SURVEY}.html")

    def _new_survey(self, detector: Detector) -> "Survey":
        from mcr_uod.flights import Survey
        from mcr_uod.flights.settings import describe

        return Survey(_SURVEY, self.pose, describe(detector, self.classes, self.prompts, self.conf))

    def _spare_originals(self, files: Sequence[Path], stems: Sequence[str]) -> None:
        """--render replaces only its own earlier drawings."""
        if not self.render:
            return
        inputs = {_identity(file) for file in files if file.exists()}
        for stem in stems:
            for target, is_own in (
                (self.out / f"{stem}.jpg", photo.is_drawing),
                (self.out / f"{stem}.mp4", is_own_video),
            ):
                if target.exists() and (_identity(target) in inputs or not is_own(target)):
                    raise InputError(f"{target}: --render would overwrite it; choose another --out")


def _journaled(log: journal.Journal, crew: Crew, tasks: Sequence[Task]) -> Iterator[Done]:
    for task, done in zip(tasks, crew(tasks) if tasks else (), strict=True):
        if done and not done.outcome.error:
            log.record(task, done)
        if not (done := done or log.recall(task)):
            raise InputError(f"{log.path.parent}: another run is writing results of the same names here")
        yield done


def _as_json(settings: Any) -> str:
    def plain(value: Any) -> Any:
        if isinstance(value, np.ndarray | np.generic):
            return value.tolist()
        return asdict(value) if hasattr(value, "__dataclass_fields__") else repr(value)

    return json.dumps(settings, default=plain, sort_keys=True)


def _identity(path: Path) -> tuple[int, int]:
    """Names will not do: on Windows and macOS, NAME.mp4 is NAME.MP4."""
    status = path.stat()
    return status.st_dev, status.st_ino
