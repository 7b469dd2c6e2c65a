"""Exports of a project's videos, and the maps and reports of its photos."""

from collections.abc import Sequence
from pathlib import Path

from mcr_uod.flights.export import MAP_WRITERS, SUFFIXES, render_flight, write_flight
from mcr_uod.flights.report import write_report
from mcr_uod.flights.settings import describe
from mcr_uod.formats.datasets import write_dataset
from mcr_uod.media.images import write_image
from mcr_uod.media.video import read_frames
from mcr_uod.projects.engine import Engine
from mcr_uod.projects.faults import known_as
from mcr_uod.projects.flights import open_flight, open_survey
from mcr_uod.projects.jobs import Job
from mcr_uod.projects.store import Item

VIDEO_FORMATS = {"mot": "MOT tracks", "json": "JSON tracks"}
SURVEY_FORMATS = {"geojson": "GeoJSON", "kml": "KML", "report": "Flight report"}


def export_video(job: Job, item: Item, format: str, conf: float, originals: bool, target: Path) -> list[str]:
    """Write at `target`, to which the format's suffix is added. Returns what the user should be told."""
    flight = open_flight(job.project, item, item.threshold(conf))
    frames = flight.camera.frames.tolist()
    with known_as(flight.video.path, item.name), job.project.workbench() as stills:
        if format in SUFFIXES:
            write_flight(flight, format, Path(f"{target}{SUFFIXES[format]}"))
        elif format == "report":
            write_report(flight, Path(f"{target}.html"))
        elif format == "drawn":
            render_flight(flight, Path(f"{target}.mp4"), lambda done: job.progress(done, len(frames)))
        else:
            dataset = flight.as_dataset()
            sources = dict(zip(frames, (stills / picture.path for picture in dataset.pictures), strict=True))
            for done, frame in enumerate(read_frames(flight.video, frames) if originals else ()):
                job.progress(done, len(frames))
                write_image(sources[frame.index], frame.rgb)
            write_dataset(dataset, format, target, list(sources.values()) if originals else None)
    return flight.ground_map().notes if format in MAP_WRITERS else []


def export_survey(
    job: Job, engine: Engine, photos: Sequence[Item], format: str, conf: float, target: Path
) -> list[str]:
    settings = engine.settings(job.project)
    about = describe(engine.detector_of(job.project, settings), settings.classes, settings.prompts.templates, conf)
    survey = open_survey(job.project, photos, conf, about)
    if format == "report":
        write_report(survey, Path(f"{target}.html"))
        return []
    MAP_WRITERS[format](ground := survey.ground_map(), Path(f"{target}.{format}"))
    return ground.notes
