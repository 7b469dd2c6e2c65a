"""Tracking a project's video, and keeping what the run made: boxes, camera motion, and a copy that browsers play."""

import functools
import json
import secrets
import shutil
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import supervision as sv

from mcr_uod.errors import InputError
from mcr_uod.files import write_text
from mcr_uod.flights import Flight, track_video
from mcr_uod.flights.video import Progress
from mcr_uod.media.video import probe
from mcr_uod.media.video_writing import write_video
from mcr_uod.projects.boxes import Box, from_detections, pair_up
from mcr_uod.projects.engine import Engine
from mcr_uod.projects.faults import known_as
from mcr_uod.projects.jobs import Job
from mcr_uod.projects.store import Item, Project
from mcr_uod.tracking.motion import CameraPath
from mcr_uod.tracking.track import ROW, Track

_PLAYBACK_SIDE = 1280


def run_folder(project: Project, item: Item) -> Path:
    if "run" not in item.meta:
        raise InputError(f"{item.name} has not been tracked yet.")
    return project.folder_of(item) / f"run-{item.meta['run']['id']}"


def track(job: Job, engine: Engine, item: Item, span: dict[str, Any], on_frame: Callable[[Progress], None]) -> str:
    """Replace the item's last run, once this one is whole. `span` is start, end and stride. Returns its warnings."""
    project, settings, path = job.project, engine.settings(job.project), job.project.path(item)
    scale = min(1, _PLAYBACK_SIDE / max(item.width, item.height))
    size = max(2, round(item.width * scale / 2) * 2), max(2, round(item.height * scale / 2) * 2)
    with project.workbench() as bench, known_as(path, item.name):
        video, made = probe(path), bench / "run"
        wanted = video.select(**span)
        with write_video(made / "playback.mp4", size, video.rate / wanted.step, preset="superfast") as write:

            def keep(progress: Progress) -> None:
                job.progress(progress.done, progress.total)
                write(cv2.resize(progress.frame.rgb, size), progress.frame.time - video.times[wanted[0]])
                on_frame(progress)

            query: dict[str, Any] = settings.query | span | {"examples": settings.examples}
            detector = engine.detector_of(project, settings)
            flight = track_video(detector, path, conf=settings.conf, attention=True, on_frame=keep, **query)
        run = {"id": secrets.token_hex(4), "conf": settings.conf, "span": span, "warnings": flight.warnings}
        run |= {"first": wanted[0], "last": wanted[-1], "stride": wanted.step}
        with project.transaction():
            if project.item(item.id).reviewed:
                raise InputError(f"{item.name} was marked reviewed meanwhile, so its boxes were left alone.")
            _honour_edits(flight, project.edits(item.id))
            _save(flight, made)
            boxes = (box for frame in flight.by_frame() for box in from_detections(frame.detections, frame.frame))
            project.replace_detections(item.id, boxes, settings.key)
            folder = run_folder(project, project.update_item(item.id, meta={"run": run}))
            folder.parent.mkdir(parents=True, exist_ok=True)
            made.replace(folder)
    for old in set(folder.parent.glob("run-*")) - {folder}:
        shutil.rmtree(old, ignore_errors=True)
    return "\n".join(flight.warnings)


def _honour_edits(flight: Flight, edits: list[Box]) -> None:
    """Give a new track the id and class that the user's edits of that object have, or drop it if they deleted it."""
    by_frame = defaultdict(list)
    for edit in edits:
        by_frame[edit.frame].append(edit)
    matched: dict[int, list[Box]] = defaultdict(list)
    for frame, _, found in flight.by_frame() if edits else ():
        if here := by_frame.get(frame):
            overlap = sv.box_iou_batch(np.array([edit.source or edit.xyxy for edit in here]), found.xyxy)
            for row, column in pair_up(overlap):
                matched[int(np.asarray(found.tracker_id)[column])].append(here[row])

    used = {edit.track for edit in edits}
    free = (number for number in count(1) if number not in used)
    tracks: dict[int, Track] = {}
    for new in flight.tracks.values():
        kept = Counter((edit.track, edit.label) for edit in matched[new.id] if edit.origin == "user")
        if not kept and len(matched[new.id]) >= len(new.rows) / 2:
            continue
        number, label = kept.most_common(1)[0][0] if kept else (None, new.label)
        if number in tracks and not np.intersect1d(tracks[number].frames, new.frames).size:
            tracks[number] = tracks[number].joined(new, flight.camera)
        else:
            number = next(free) if number is None or number in tracks else number
            tracks[number] = replace(new, id=number, label=label)
    flight.tracks = tracks
    flight.classes += sorted({track.label for track in tracks.values()} - set(flight.classes))


def _save(flight: Flight, folder: Path) -> None:
    tracks, camera = flight.tracks.values(), flight.camera
    rows = np.concatenate([np.zeros(0, ROW), *(track.rows for track in tracks)])
    np.savez(folder / "arrays.npz", frames=camera.frames, times=camera.times, steps=camera.steps, rows=rows)
    about = {
        "tracks": [(track.id, track.label, track.score, len(track.rows)) for track in tracks],
        "attention": flight.attention,
        "settings": flight.settings,
    }
    write_text(folder / "about.json", json.dumps(about))


@functools.lru_cache(maxsize=4)
def saved_run(folder: Path, size: tuple[int, int]) -> tuple[CameraPath, dict[int, Track], dict[str, Any]]:
    """The camera's path, the tracks before any later edit, and the run's attention and settings."""
    about = json.loads((folder / "about.json").read_text(encoding="utf-8"))
    with np.load(folder / "arrays.npz") as arrays:
        camera, rows = CameraPath(size, arrays["frames"], arrays["times"], arrays["steps"]), arrays["rows"]
    tracks, at = {}, 0
    for number, label, score, length in about.pop("tracks"):
        tracks[number] = Track(number, label, score, rows[at : at + length])
        at += length
    return camera, tracks, about
