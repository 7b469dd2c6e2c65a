"""Video: tracking it, playing it, editing whole tracks, lines and zones. And the map, for photos too."""

import base64
import functools
from typing import Annotated, Any, Literal

import numpy as np
from fastapi import APIRouter, Body, Query, Response
from fastapi.responses import FileResponse
from pydantic import BaseModel, Field, FiniteFloat, StringConstraints

from mcr_uod.errors import InputError
from mcr_uod.flights import Flight, Pose, Region, charts
from mcr_uod.flights.export import region_summary
from mcr_uod.flights.video import Progress
from mcr_uod.media.drawing import class_colour
from mcr_uod.media.exif import photo_pose
from mcr_uod.projects import flight_runs
from mcr_uod.projects.boxes import from_detections
from mcr_uod.projects.faults import known_as
from mcr_uod.projects.flights import open_flight, open_survey, plan_edit, video_of
from mcr_uod.projects.frames import as_jpeg
from mcr_uod.projects.jobs import Job
from mcr_uod.projects.store import Item, Project
from mcr_uod.ui.routes.answers import answer
from mcr_uod.ui.routes.boxes import Count, Fraction
from mcr_uod.ui.routes.context import ITEM, AppServices, OwnItem, OwnProject, Room

router = APIRouter(prefix=ITEM + "/flight")

_PREVIEW_SIDE = 960
_latest: dict[str, Progress] = {}
"""The last frame that each running job has done, by the job's id."""

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]


class Span(BaseModel):
    start: FiniteFloat = 0
    end: FiniteFloat | None = None
    stride: Count = 1


class DrawnRegion(BaseModel):
    name: Name
    points: Annotated[list[tuple[FiniteFloat, FiniteFloat]], Field(max_length=200)]
    time: FiniteFloat


class TrackEdit(BaseModel):
    action: Literal["relabel", "delete", "join", "interpolate"]
    track: Count
    other: Count = 0
    label: str = ""

    def __call__(self, flight: Flight) -> None:
        arguments: dict[str, list] = {"relabel": [self.label], "join": [self.other]}
        getattr(flight, self.action)(self.track, *arguments.get(self.action, []))


def _title(item: Item) -> str:
    return f"Tracking {item.name}"


@router.post("/runs")
def start_tracking(project: OwnProject, item: OwnItem, services: AppServices, room: Room, span: Span) -> None:
    if not room:
        raise InputError("There is no space left for the tracks and their copy of the video.")
    if item.reviewed:
        raise InputError(f"{item.name} is marked reviewed. Take that back to track it again.")
    with known_as(project.path(item), item.name):
        video_of(project, item).select(**vars(span))

    def work(job: Job) -> dict[str, str]:
        try:
            show = functools.partial(_latest.__setitem__, job.id)
            return {"message": flight_runs.track(job, services.engine, item, vars(span), show)}
        finally:
            _latest.pop(job.id, None)

    with project.snapshot():
        if not services.jobs.running(project, _title(item), item.id):
            project.update_item(item.id, meta={"tried": True})
            services.jobs.start(project, _title(item), work, item.id)


@router.get("/live")
def live(project: OwnProject, item: OwnItem, services: AppServices) -> Response:
    job = services.jobs.running(project, _title(item), item.id)
    if not (progress := job and _latest.get(job.id)):
        return answer(None)
    picture = base64.b64encode(as_jpeg(progress.frame.rgb, _PREVIEW_SIDE)).decode()
    boxes = from_detections(progress.detections, progress.frame.index)
    return answer({"frame": progress.frame.index, "picture": picture, "boxes": boxes})


@router.get("/times")
def frame_times(project: OwnProject, item: OwnItem) -> Response:
    return answer(video_of(project, item).times.round(5).tolist())


@router.get("/playback")
def playback(project: OwnProject, item: OwnItem) -> FileResponse:
    return FileResponse(flight_runs.run_folder(project, item) / "playback.mp4", media_type="video/mp4")


@functools.lru_cache(maxsize=4)
def _outlines(project: Project, item: Item) -> tuple[np.ndarray, list[np.ndarray]]:
    flight = open_flight(project, item)
    return flight.camera.frames, [region.outlines(flight.camera) for region in flight.regions]


@router.get("/frames")
def frames(project: OwnProject, item: OwnItem, start: Count, count: Annotated[int, Query(ge=1, le=5000)]) -> Response:
    """Boxes, and where each line and zone lies, for the frames that playback is about to show."""
    outlines = {}
    if item.meta.get("regions"):
        looked_at, regions = _outlines(project, item)
        slots = range(*np.searchsorted(looked_at, [start, start + count]))
        outlines = {int(looked_at[slot]): [region[slot].round(1).tolist() for region in regions] for slot in slots}
    return answer({"boxes": project.boxes(item.id, range(start, start + count)), "outlines": outlines})


@router.get("/overview")
def overview(project: OwnProject, item: OwnItem, conf: Fraction) -> Response:
    flight = open_flight(project, item, item.threshold(conf))
    tracks = [
        {"id": track.id, "label": track.label, "score": track.score, "span": flight.span(track)}
        | {"frame": int(track.best_row()["frame"])}
        for track in flight.tracks.values()
    ]
    attention = flight.attention
    return answer(
        {
            "item": item.id,
            "tracks": tracks,
            "next_track": project.last_track(item.id) + 1,
            "counts": flight.counts(),
            "colours": {label: class_colour(label) for label in flight.classes},
            "regions": [region_summary(flight, region) for region in flight.regions],
            "warnings": flight.warnings,
            "timeline": charts.timeline(flight),
            "attention": attention
            and {name: charts.attention_over_time(attention, name) for name in attention.factors},
        }
    )


@router.post("/plans")
def plan(project: OwnProject, item: OwnItem, edit: TrackEdit) -> Response:
    numbers = [edit.track, edit.other] if edit.action == "join" else [edit.track]
    return answer(plan_edit(project, item, numbers, edit))


@router.put("/regions")
def set_regions(project: OwnProject, item: OwnItem, drawn: Annotated[list[DrawnRegion], Body(max_length=50)]) -> None:
    for region in drawn:
        Region(region.name, tuple(region.points))
    project.update_item(item.id, meta={"regions": [region.model_dump() for region in drawn]})


@router.put("/pose")
def set_pose(project: OwnProject, item: OwnItem, typed: dict[str, str]) -> None:
    """For a video its own. A photo's goes for all the photos of the project."""
    pose = Pose.given({name: text.strip() for name, text in typed.items() if text.strip()}).known()
    with project.transaction():
        if item.kind == "photo":
            project.set(pose=pose)
        project.update_item(item.id, meta={"pose": pose} if item.kind == "video" else {})


@router.get("/map")
def ground_map(project: OwnProject, item: OwnItem, conf: Fraction, tiles: bool = False) -> Response:
    """A video's tracks, or the objects in all the photos. `shown` says where each can be seen."""
    shown: dict[int, dict[str, Any]]
    if item.kind == "video":
        flight = open_flight(project, item, item.threshold(conf))
        recorded = flight.telemetry.at(flight.camera.times) if flight.telemetry else Pose()
        ground, counts, given = flight.ground_map(), flight.counts(), flight.pose or Pose()
        shown = {number: {"item": item.id, "track": number} for number in flight.tracks}
    else:
        photos = [photo for photo in project.items() if photo.kind == "photo" and not photo.error]
        survey, ids = open_survey(project, photos, conf, {}), {project.path(photo): photo.id for photo in photos}
        recorded = Pose() if item.error else photo_pose(project.path(item))
        ground, counts, given = survey.ground_map(), survey.counts(), survey.pose or Pose()
        shown = {
            n: {"item": ids[seen.photo], "xyxy": seen.xyxy.tolist()} for n, (seen, *_) in enumerate(survey.objects, 1)
        }
    return answer(
        {
            "figure": charts.ground_map(ground, tiles) if ground.objects or ground.flight_path else None,
            "counts": counts,
            "notes": ground.notes,
            "shown": {found.id: shown[found.id] for found in ground.objects},
            "recorded": {name: round(float(np.nanmedian(value)), 6) for name, value in recorded.known().items()},
            "given": given.known(),
        }
    )
