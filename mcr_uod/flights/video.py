"""Running the detector and the tracker over a video."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, cast

import numpy as np
import supervision as sv

from mcr_uod import defaults
from mcr_uod.errors import InputError
from mcr_uod.flights.flight import Attention, Flight
from mcr_uod.flights.settings import describe
from mcr_uod.inference.query import Prompts, Query
from mcr_uod.inference.scene import Scene
from mcr_uod.language.prompt_sets import make_template
from mcr_uod.language.templates import PAPER_TEMPLATES
from mcr_uod.media.pose import Pose
from mcr_uod.media.telemetry import video_telemetry
from mcr_uod.media.video import Frame, VideoInfo, probe, read_frames
from mcr_uod.openset.regions import Example
from mcr_uod.openset.video import Follower
from mcr_uod.overlap import overlapped
from mcr_uod.result import Result
from mcr_uod.tracking.motion import thumbnail
from mcr_uod.tracking.regions import Region
from mcr_uod.tracking.stitching import build_tracks
from mcr_uod.tracking.tracker import WEAK_SHARE, Tracker, colours

if TYPE_CHECKING:
    from mcr_uod.detector import Detector

_MOST_ATTENTION_SAMPLES = 300
_FRAMES_A_SIZE = 120


@dataclass(frozen=True)
class Progress:
    frame: Frame
    candidates: sv.Detections
    done: int
    total: int

    @property
    def detections(self) -> sv.Detections:
        """The boxes being followed. Their ids and classes are provisional until the whole video has been seen."""
        return cast(sv.Detections, self.candidates[np.asarray(self.candidates.tracker_id) >= 0])


def track_video(
    detector: "Detector",
    path: str | Path,
    classes: Sequence[str] | None = None,
    prompts: Prompts | None = None,
    conf: float = defaults.CONFIDENCE,
    *,
    start: float = 0,
    end: float | None = None,
    stride: int = 1,
    regions: Sequence[Region] = (),
    pose: Pose | None = None,
    srt: str | Path | None = None,
    attention: bool = False,
    on_frame: Callable[[Progress], None] | None = None,
    tau: float = defaults.TAU,
    drift: np.ndarray | None = None,
    examples: Sequence[Example] = (),
) -> Flight:
    """Find and follow `classes` through a video. Frames stream through: decoding, the network and tracking overlap.

    Args:
        start, end: the time range, in seconds.
        stride: look at every so many frames.
        regions: lines and zones to count at.
        pose: values that replace the telemetry's, or supply what it lacks.
        srt: DJI subtitles, if they are neither beside the video nor in it.
        attention: also record BACR's attention to each condition, about once a second.
        on_frame: called in order as each frame is done. An exception from it ends the run.
    """
    query, video = Query.of(classes, prompts), probe(path)
    wanted = video.select(start, end, stride)
    for region in regions:
        region.anchor(video.times[wanted])
    try:
        telemetry, faults = video_telemetry(path, srt), []
    except InputError as error:
        if srt:
            raise
        # Subtitles that nobody asked for are no reason to go without tracks.
        telemetry, faults = None, [f"The telemetry was not read. {error}"]
    fps = video.fps / stride
    explained = wanted[:: max(1, round(fps), len(wanted) // _MOST_ATTENTION_SAMPLES)] if attention else range(0)
    shares: dict[float, np.ndarray] = {}
    follower = Follower(detector, classes, prompts, examples, wanted, fps)

    def sized() -> Iterator[tuple[Frame, "Detector"]]:
        for number, frame in enumerate(read_frames(video, wanted)):
            if number % _FRAMES_A_SIZE == 0:  # The drone climbs and sinks.
                suited = detector.suited_to(frame.rgb)
            yield frame, suited

    def look(task: tuple[Frame, "Detector"]) -> tuple[Frame, Scene, Result, np.ndarray]:
        frame, suited = task
        scene = suited.encode(frame.rgb)
        result = follower.look(scene, conf * WEAK_SHARE, tau, drift)
        if frame.index in explained:
            shares[frame.time] = detector.explain(scene, classes, prompts, tau, drift).attention().sum(axis=0)
        return frame, scene, result, thumbnail(frame.rgb)

    tracker = Tracker((video.width, video.height), fps, conf)
    for done, (frame, scene, result, small) in enumerate(overlapped(look, sized()), 1):
        found = follower.complete(frame.index, scene, result, conf * WEAK_SHARE)
        found.tracker_id = tracker.update(frame.index, frame.time, found, colours(frame.rgb, found.xyxy), small)
        follower.judge(frame.index, scene, found)
        if on_frame:
            on_frame(Progress(frame, found, done, len(wanted)))

    camera, fragments = tracker.finish()
    if not len(camera.frames):
        raise InputError(f"{path}: none of the frames in that time range can be decoded")
    tracks = follower.settle(build_tracks(fragments, camera, query.classes, conf), conf)
    return Flight(
        video,
        camera,
        {track.id: track for track in tracks},
        list(query.classes),
        regions=list(regions),
        telemetry=telemetry,
        pose=pose,
        attention=_by_condition(shares, prompts),
        settings={"stride": stride, "tau": tau} | describe(detector, classes, prompts, conf),
        warnings=faults + _warnings(video, len(wanted), len(camera.frames), tracker.ground_lost),
    )


def _by_condition(shares: dict[float, np.ndarray], prompts: Prompts | None) -> Attention | None:
    """Sums the templates that state the same condition. Frames where LGRE selected nothing are left out."""
    times = sorted(time for time, share in shares.items() if share.any())
    if not times:
        return None
    templates = [make_template(prompt) if isinstance(prompt, str) else prompt for prompt in prompts or PAPER_TEMPLATES]
    members: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for number, template in enumerate(templates):
        for factor, value in (template.conditions or {"template": template.text}).items():
            members[factor][value].append(number)
    table = np.array([shares[time] for time in times], float)
    factors = {
        factor: {value: table[:, numbers].sum(axis=1).round(4).tolist() for value, numbers in values.items()}
        for factor, values in members.items()
    }
    return Attention(times, factors)


def _warnings(video: VideoInfo, wanted: int, decoded: int, ground_lost: int) -> list[str]:
    warnings = []
    if video.cut_short:
        warnings.append(
            f"The video is truncated: it breaks off after {video.frames} frames, at {video.duration:.1f} s."
        )
    if decoded < wanted:
        warnings.append(f"{wanted - decoded} of {wanted} frames are damaged and were left out.")
    if ground_lost:
        warnings.append(
            f"The camera's motion could not be measured on {ground_lost} of {decoded} frames (a cut, a fast turn or "
            "blank ground). Lines and zones may slip there."
        )
    return warnings
