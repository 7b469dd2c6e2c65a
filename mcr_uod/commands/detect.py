"""`mcr-uod detect`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Exit, Option, echo

from mcr_uod import defaults
from mcr_uod.commands import options
from mcr_uod.errors import InputError

Format = Literal["json", "csv", "coco", "yolo", "voc", "visdrone", "mot", "geojson", "kml"]


def detect(
    inputs: Annotated[list[Path], Argument(metavar="INPUT...", help="Files or folders.", readable=False)],
    out: Annotated[Path, Option(metavar="DIR", help="The folder for the results.")],
    classes: Annotated[
        str | None, Option(help='What to find, such as "car,red truck", or a .txt of names. Default: VisDrone\'s ten.')
    ] = None,
    prompts: options.Prompts = None,
    conf: Annotated[float, Option(min=0, max=1, help="The lowest score to keep.")] = defaults.CONFIDENCE,
    format: Annotated[Format, Option(case_sensitive=False, help="What to write.")] = "json",
    render: Annotated[bool, Option("--render", help="Also write each input with its boxes drawn.")] = False,
    report: Annotated[
        bool, Option("--report", help="Also write an HTML report of each video, and of the photos.")
    ] = False,
    start: Annotated[float, Option(min=0, metavar="SECONDS", help="Where to start in a video.")] = 0,
    end: Annotated[float | None, Option(min=0, metavar="SECONDS", help="Where to stop in a video.")] = None,
    stride: Annotated[int, Option(min=1, metavar="N", help="Look at every Nth frame.")] = 1,
    line: Annotated[
        list[str] | None, Option(metavar="[NAME=]X,Y,X,Y[@SECONDS]", help="Count what crosses it. May be repeated.")
    ] = None,
    zone: Annotated[
        list[str] | None,
        Option(metavar="[NAME=]X,Y,X,Y,X,Y...[@SECONDS]", help="Count what enters it. May be repeated."),
    ] = None,
    pose: Annotated[
        str, Option(help='What the files lack or have wrong, such as "pitch=-90,heading=40,altitude=60,focal=24".')
    ] = "",
    srt: Annotated[
        Path | None, Option(metavar="FILE", help="A video's telemetry. Default: NAME.SRT beside it.")
    ] = None,
    weights: options.Weights = None,
    device: options.Device = "auto",
    size: options.Size = None,
    zoom: options.Zoom = 1,
    resume: Annotated[bool, Option(help="Pass over what an earlier run into DIR did in the same way.")] = True,
    ray: Annotated[
        str | None, Option(metavar="ADDRESS", help="Spread the files over a Ray cluster: HOST:PORT or auto.")
    ] = None,
) -> None:
    """Find objects in pictures and video. An input that cannot be read is named, and the others go on."""
    from mcr_uod.batch import Batch
    from mcr_uod.batch.cluster import Cluster
    from mcr_uod.detector import Detector
    from mcr_uod.language.classes import load_classes
    from mcr_uod.language.prompt_files import load_prompts
    from mcr_uod.media.images import PICTURE_SUFFIXES
    from mcr_uod.media.inputs import find_inputs
    from mcr_uod.media.pose import Pose
    from mcr_uod.media.video import VIDEO_SUFFIXES, is_video
    from mcr_uod.tracking.regions import Region

    if out.is_file():
        raise InputError(f"{out}: --out must be a folder, and this is a file")
    names = defaults.CLASSES if classes is None else load_classes(classes)
    regions = [Region.parse(text, "line", f"line {n}") for n, text in enumerate(line or (), 1)]
    regions += [Region.parse(text, "zone", f"zone {n}") for n, text in enumerate(zone or (), 1)]
    video = {"start": start, "end": end, "stride": stride, "regions": regions, "srt": srt}
    batch = Batch(out, names, load_prompts(prompts).templates, conf, format, render, report, Pose.parse(pose), video)
    # A shell's * brings the videos' side files along.
    files, faults = find_inputs(
        [i for i in inputs if i.suffix.lower() != ".srt"], PICTURE_SUFFIXES | VIDEO_SUFFIXES, out
    )
    if srt and sum(map(is_video, files)) != 1:
        raise InputError("--srt goes with one video; for several, put each NAME.SRT beside its video")
    for fault in faults:
        echo(f"error: {fault}", err=True)
    if not files:
        raise Exit(1) if faults else InputError("none of the inputs is a picture or a video")
    cluster = None if ray is None else Cluster(ray, device)
    detector = Detector(weights, "cpu" if cluster else device, size, zoom=zoom)
    done = objects = resumed = 0
    summary: list[str] = []
    with options.progress_bar() as bar:
        frames = bar.add_task("", visible=False)

        def on_frame(description: str, completed: int, total: int) -> None:
            bar.update(frames, description=description, completed=completed, total=total, visible=completed < total)

        outcomes = batch.run(detector, files, on_frame, resume=resume, cluster=cluster)
        for outcome in bar.track(outcomes, len(files), description="Detecting"):
            if outcome.error:
                bar.console.print(f"error: {outcome.error}")
            for warning in outcome.warnings:
                bar.console.print(f"warning: {warning}")
            summary += outcome.summary
            done += not outcome.error
            objects += outcome.objects
            resumed += outcome.resumed
    for text in summary:
        echo(text)
    if resumed:
        echo(f"Kept an earlier run's results for {resumed} of the files; --no-resume does them again")
    if done:
        echo(f"Found {objects} objects in {done} of {len(files)} files; the results are in {out}")
    if faults or done < len(files):
        raise Exit(1)
