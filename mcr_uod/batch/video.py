"""One video of a batch. The tracker is imported only when there is a video."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from mcr_uod.batch.tasks import Done, OnFrame, Outcome, Task, counted
from mcr_uod.detector import Detector
from mcr_uod.errors import InputError
from mcr_uod.formats.datasets import write_dataset
from mcr_uod.media.telemetry import srts_beside

if TYPE_CHECKING:
    from mcr_uod.batch.run import Batch


def sources(path: Path, srt: str | Path | None) -> Iterator[Path]:
    """The files that decide a video's result."""
    yield path
    if srt:
        yield Path(srt)
    elif path.exists():
        yield from srts_beside(path)


def process(batch: "Batch", detector: Detector, task: Task, on_frame: OnFrame) -> Done:
    from mcr_uod.flights import track_video
    from mcr_uod.flights.export import SUFFIXES, region_summary, render_flight, write_flight

    path, written = task.path, []

    def output(suffix: str) -> Path:
        written.append(batch.out / f"{task.stem}{suffix}")
        return written[-1]

    try:
        flight = track_video(
            detector,
            path,
            batch.classes,
            batch.prompts,
            batch.conf,
            pose=batch.pose,
            attention=batch.report,
            on_frame=lambda progress: on_frame(f"Tracking {path.name}", progress.done, progress.total),
            **batch.video,
        )
        summary = [counted(path.name, flight.counts())]
        for region in flight.regions:
            for direction, counts in region_summary(flight, region)["counts"].items():
                summary.append(counted(f"  {region.name}, {direction}", counts))
    except InputError as error:
        return Done(Outcome(path, error=str(error) if str(error).startswith(str(path)) else f"{path}: {error}"))
    if batch.format in SUFFIXES:
        write_flight(flight, batch.format, output(SUFFIXES[batch.format]))
    else:
        write_dataset(flight.as_dataset(), batch.format, folder := batch.out / task.stem)
        written += [file for file in folder.rglob("*") if file.is_file()]
    if batch.render:
        total = len(flight.camera.frames)
        render_flight(flight, output(".mp4"), lambda done: on_frame(f"Drawing {path.name}", done, total))
    if batch.report:
        from mcr_uod.flights.report import write_report

        write_report(flight, output(".html"))
    warnings = [f"{path}: {warning}" for warning in flight.warnings]
    if batch.writes_maps and not (ground := flight.ground_map()).objects and flight.tracks:
        warnings.append(f"{ground.notes[-1]} Supply it with --pose.")
    return Done(Outcome(path, len(flight.tracks), warnings=tuple(warnings), summary=tuple(summary)), written)
