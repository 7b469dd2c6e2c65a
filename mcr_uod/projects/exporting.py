"""A project's photos and boxes as a download."""

import secrets
import zipfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from mcr_uod.errors import InputError
from mcr_uod.formats.datasets import write_dataset
from mcr_uod.formats.labels import Dataset, LabelledPicture
from mcr_uod.media.drawing import draw
from mcr_uod.media.images import PICTURE_SUFFIXES, write_image
from mcr_uod.media.inputs import unique_stems
from mcr_uod.projects.archives import plain_name
from mcr_uod.projects.boxes import to_detections
from mcr_uod.projects.engine import Engine, is_stale
from mcr_uod.projects.faults import known_as
from mcr_uod.projects.flight_exports import SURVEY_FORMATS, VIDEO_FORMATS, export_survey, export_video
from mcr_uod.projects.frames import read_frame
from mcr_uod.projects.jobs import Job
from mcr_uod.projects.library import UNTITLED
from mcr_uod.projects.store import Item, NotFoundError, Project

FORMATS = {
    "coco": "COCO",
    "yolo": "YOLO",
    "voc": "Pascal VOC",
    "visdrone": "VisDrone",
    "csv": "CSV",
    "drawn": "Footage with boxes",
    **VIDEO_FORMATS,
    **SURVEY_FORMATS,
}
_KEPT_DOWNLOADS = 3


def as_dataset(project: Project, items: Sequence[Item], classes: Sequence[str], conf: float) -> Dataset:
    """The boxes that the user sees on these photos. Paths are the names as uploaded: see `project.path` for files."""
    boxes = [project.boxes(item.id, conf=item.threshold(conf)) for item in items]
    names = [*classes, *sorted({box.label for on_item in boxes for box in on_item} - set(classes))]
    pictures = [
        LabelledPicture(
            Path(item.name),
            item.width,
            item.height,
            to_detections(on_item, names),
            np.array(item.meta.get("ignored", []), np.float32).reshape(-1, 4),
            item.meta.get("others", []),
        )
        for item, on_item in zip(items, boxes, strict=True)
    ]
    return Dataset(project.get("name", UNTITLED), names, pictures)


def bring_up_to_date(job: Job, engine: Engine, items: Sequence[Item]) -> list[Item]:
    """Detect in those photos that the backlog has not reached. Returns the items as they then are."""
    project, current = job.project, []
    for done, item in enumerate(items):
        job.progress(done, len(items))
        if is_stale(project.item(item.id), settings := engine.settings(project)):
            engine.detect(project, item, settings)
        current.append(project.item(item.id))
    return current


def export(
    job: Job, engine: Engine, items: Sequence[Item], format: str, conf: float, originals: bool
) -> dict[str, str]:
    project = job.project
    items = bring_up_to_date(job, engine, items)
    # Left out rather than exported without boxes, which would teach a model that they hold nothing.
    faults = [f"Left out {item.name}: {item.error.removeprefix(f'{item.name}: ')}" for item in items if item.error]
    photos = [item for item in items if item.kind == "photo" and not item.error]
    videos = [item for item in items if item.kind == "video"]
    if photos and format in VIDEO_FORMATS:
        faults.append(f"Left out the photos: {FORMATS[format]} are for video.")
        photos = []
    untracked = [item for item in videos if "run" not in item.meta and not project.counts(item, conf)]
    faults += [f"Left out {item.name}: it has not been tracked." for item in untracked]
    videos = [item for item in videos if item not in untracked]
    if not photos and not videos:
        raise InputError(faults[0])
    with project.workbench() as bench, known_as(bench), known_as(project.media):
        if photos and format in SURVEY_FORMATS:
            faults += export_survey(job, engine, photos, format, conf, bench / "photos")
        elif photos:
            _export_photos(job, engine, photos, format, conf, originals, bench)
        # In a folder of their own beside photos, whose labels may have any name.
        folder = bench / "videos" if photos else bench
        for item, stem in zip(videos, unique_stems([Path(item.name) for item in videos]), strict=True):
            faults += export_video(job, item, format, conf, originals, folder / stem)
        name = project.get("name", UNTITLED)
        return {"download": offer(job, bench, f"{name}-{format}"), "message": "\n".join(dict.fromkeys(faults))}


def _export_photos(
    job: Job, engine: Engine, items: Sequence[Item], format: str, conf: float, originals: bool, folder: Path
) -> None:
    project = job.project
    dataset = as_dataset(project, items, engine.settings(project).classes, conf)
    if format == "drawn":
        stems = unique_stems([picture.path for picture in dataset.pictures])
        for done, (item, picture, stem) in enumerate(zip(items, dataset.pictures, stems, strict=True)):
            job.progress(done, len(items))
            write_image(folder / f"{stem}.jpg", draw(read_frame(project, item), picture.detections))
    else:
        write_dataset(dataset, format, folder, [project.path(item) for item in items] if originals else None)


def offer(job: Job, folder: Path, zip_name: str) -> str:
    """Make a workbench's content a download: its one file, or else a zip. Returns the token for `download_path`."""
    project, token = job.project, secrets.token_hex(8)
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    downloads = project.scratch / "downloads"
    downloads.mkdir(exist_ok=True)
    for old in sorted(downloads.iterdir(), key=lambda path: path.stat().st_mtime)[:-_KEPT_DOWNLOADS]:
        old.unlink(missing_ok=True)
    if len(files) == 1:
        files[0].replace(downloads / f"{token}-{files[0].name}")
        return token
    with project.workbench() as bench:
        with zipfile.ZipFile(bench / "all.zip", "w") as archive:
            for done, path in enumerate(files):
                job.progress(done, len(files))
                method = zipfile.ZIP_STORED if path.suffix in PICTURE_SUFFIXES else zipfile.ZIP_DEFLATED
                archive.write(path, path.relative_to(folder), method)
        (bench / "all.zip").replace(downloads / f"{token}-{plain_name(zip_name).replace('/', ' ')[-70:]}.zip")
    return token


def download_path(project: Project, token: str) -> tuple[Path, str]:
    """The file, and the name to save it under."""
    for path in (project.scratch / "downloads").glob("*"):
        prefix, _, name = path.name.partition("-")
        if prefix == token:
            return path, name
    raise NotFoundError("That download has expired. Export again.")
