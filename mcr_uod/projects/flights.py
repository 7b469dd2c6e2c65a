"""A project's videos and photos as the flights API sees them, with the user's edits in place."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from cachetools.func import lru_cache

from mcr_uod.errors import InputError
from mcr_uod.flights import Flight, Pose, Region, Survey
from mcr_uod.flights.flight import Attention
from mcr_uod.media.telemetry import video_telemetry
from mcr_uod.media.video import VideoInfo, probe
from mcr_uod.projects.boxes import Box, to_detections
from mcr_uod.projects.faults import known_as
from mcr_uod.projects.flight_runs import run_folder, saved_run
from mcr_uod.projects.intake import side_file
from mcr_uod.projects.store import Item, Project
from mcr_uod.tracking.motion import CameraPath
from mcr_uod.tracking.track import ROW, Origin, Track

INTERPOLATED_SCORE = 0
"""The score of an edit that was interpolated. The page clears it when the user moves that box."""

_telemetry = lru_cache(4)(video_telemetry)


def video_of(project: Project, item: Item) -> VideoInfo:
    if item.kind != "video":
        raise InputError(f"{item.name} is not a video.")
    with known_as(project.path(item), item.name):
        return probe(project.path(item))


def open_flight(project: Project, item: Item, conf: float = 0) -> Flight:
    """The tracks that reach `conf`, or that the user has edited. Before any run, those that the user has drawn."""
    video, size = video_of(project, item), (item.width, item.height)
    if "run" in item.meta:
        camera, found, about = saved_run(run_folder(project, item), size)
    else:
        camera, found, about = _still_camera(video, np.arange(video.frames)), {}, {}
    with project.snapshot():
        edited = {number: project.track_boxes(item.id, number) for number in project.edited_tracks(item.id)}
    tracks = {number: track for number, track in found.items() if number not in edited and track.score >= conf}
    for number, boxes in edited.items():
        if shown := [box for box in boxes if box.origin == "user" or (box.score or 0) >= conf]:
            tracks[number] = _track(number, shown, found.get(number))
    drawn_on = [box.frame for boxes in edited.values() for box in boxes]
    camera = _with_frames(camera, video, np.array(drawn_on, int))

    warnings, regions, telemetry = list(item.meta.get("run", {}).get("warnings", ())), [], None
    for saved in item.meta.get("regions", ()):
        region = Region(saved["name"], tuple(map(tuple, saved["points"])), saved["time"])
        try:
            region.anchor(camera.times)
            regions.append(region)
        except InputError as error:
            warnings.append(f"{error}.")
    srt = side_file(project, item)
    try:
        with known_as(video.path, item.name), known_as(srt or video.path, str(Path(item.name).with_suffix(".srt"))):
            telemetry = _telemetry(video.path, srt)
    except InputError as error:
        warnings.append(f"{error}.")
    return Flight(
        video,
        camera,
        dict(sorted(tracks.items())),
        sorted({track.label for track in tracks.values()}),
        regions,
        telemetry,
        Pose.given(item.meta.get("pose", {})),
        Attention(*about["attention"]) if about.get("attention") else None,
        about.get("settings", {}),
        warnings,
        item.name,
    )


def open_survey(project: Project, photos: Sequence[Item], conf: float, settings: dict[str, Any]) -> Survey:
    survey = Survey(project.get("name", "Photos"), Pose.given(project.get("pose", {})), settings)
    for item in photos:
        boxes = project.boxes(item.id, conf=item.threshold(conf))
        with known_as(project.path(item), item.name):
            survey.add(project.path(item), to_detections(boxes, [*{box.label for box in boxes}]), item.name)
    return survey


def _track(number: int, boxes: Sequence[Box], found: Track | None) -> Track:
    boxes = sorted(boxes, key=lambda box: (box.frame, box.origin != "user"))
    rows = np.array([(box.frame, box.xyxy, 1 if box.score is None else box.score, _origin(box)) for box in boxes], ROW)
    if found:
        # The store does not say which of the run's boxes were interpolated.
        unedited = np.array([box.origin == "detector" for box in boxes])
        rows[unedited] = found.rows[np.searchsorted(found.frames, rows["frame"][unedited])]
    label = min(boxes, key=lambda box: box.origin != "user").label
    return Track(number, label, found.score if found else 1, rows[np.unique(rows["frame"], return_index=True)[1]])


def _origin(box: Box) -> Origin:
    if box.score == INTERPOLATED_SCORE:
        return Origin.INTERPOLATED
    return Origin.DETECTED if box.origin == "detector" or box.xyxy == box.source else Origin.MANUAL


def _still_camera(video: VideoInfo, frames: np.ndarray) -> CameraPath:
    return CameraPath((video.width, video.height), frames, video.times[frames], np.tile(np.eye(3), (len(frames), 1, 1)))


def _with_frames(camera: CameraPath, video: VideoInfo, frames: np.ndarray) -> CameraPath:
    """Edits may lie on frames that the last run did not look at, and must not drop out of counts and exports."""
    if np.isin(frames, camera.frames).all():
        return camera
    wider = _still_camera(video, np.union1d(camera.frames, frames))
    wider.steps[wider.slots(camera.frames)] = camera.steps
    return wider


def plan_edit(project: Project, item: Item, numbers: Sequence[int], edit: Callable[[Flight], None]) -> list[dict]:
    """What `edit` would do to the boxes of these tracks, for the page to make as one step that can be undone.

    Each change has the box `before`, or None for a new one, and the `fields` that it gets, or None if it is deleted.
    """
    flight = open_flight(project, item)
    edit(flight)
    after = {
        int(row["frame"]): (track, row)
        for number in numbers
        if (track := flight.tracks.get(number))
        for row in track.rows
    }
    before = defaultdict(list)
    for box in (box for number in numbers for box in project.track_boxes(item.id, number)):
        before[box.frame].append(box)
    changes: list[dict] = []
    for frame in sorted(before.keys() | after.keys()):
        boxes = before[frame]
        if frame in after:
            track, row = after[frame]
            boxes.sort(key=lambda box: -abs(row["xyxy"] - box.xyxy).max())
            kept = boxes.pop() if boxes else None
            fields: dict[str, Any] = {"frame": frame, "track": track.id, "label": track.label}
            if not kept or abs(row["xyxy"] - kept.xyxy).max() > 0.01:
                fields["xyxy"] = row["xyxy"].astype(float).round(2).tolist()
            if not kept or any(getattr(kept, name) != value for name, value in fields.items()):
                mark = {"score": INTERPOLATED_SCORE} if row["origin"] == Origin.INTERPOLATED else {}
                changes.append({"before": kept, "fields": fields | mark})
        changes += [{"before": box, "fields": None} for box in boxes]
    return changes
