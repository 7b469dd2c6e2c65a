"""`mcr-uod detect`."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Exit, Option, echo

from mcr_uod import defaults
from mcr_uod.commands import options
from mcr_uod.errors import InputError

Format = Literal["json", "csv", "coco", "yolo", "voc", "visdrone"]


def detect(
    inputs: Annotated[list[Path], Argument(metavar="INPUT...", help="Files or folders.", readable=False)],
    out: Annotated[Path, Option(metavar="DIR", help="The folder for the results.")],
    classes: Annotated[
        str | None, Option(help='What to find, such as "car,red truck". Default: VisDrone\'s ten.')
    ] = None,
    prompts: options.Prompts = None,
    conf: Annotated[float, Option(min=0, max=1, help="The lowest score to keep.")] = defaults.CONFIDENCE,
    format: Annotated[Format, Option(case_sensitive=False, help="What to write.")] = "json",
    render: Annotated[bool, Option("--render", help="Also write each input with its boxes drawn.")] = False,
    weights: options.Weights = None,
    device: options.Device = "auto",
    size: options.Size = None,
) -> None:
    """Find objects in pictures and video. An input that cannot be read is named, and the others go on."""
    from mcr_uod.batch import Batch
    from mcr_uod.detector import Detector
    from mcr_uod.language.classes import parse_classes
    from mcr_uod.language.prompt_files import load_prompts
    from mcr_uod.media.inputs import find_inputs

    if out.is_file():
        raise InputError(f"{out}: --out must be a folder, and this is a file")
    names = defaults.CLASSES if classes is None else parse_classes(classes)
    batch = Batch(out, names, load_prompts(prompts).templates, conf, format, render)
    files, faults = find_inputs(inputs, out=out)
    for fault in faults:
        echo(f"error: {fault}", err=True)
    if not files:
        raise Exit(1) if faults else InputError("none of the inputs is a picture or a video")
    detector = Detector(weights, device, size)
    done = objects = 0
    with options.progress_bar() as bar:
        for outcome in bar.track(batch.run(detector, files), len(files), description="Detecting"):
            if outcome.error:
                bar.console.print(f"error: {outcome.error}")
            done += not outcome.error
            objects += outcome.objects
    if done:
        echo(f"Found {objects} objects in {done} of {len(files)} files; the results are in {out}")
    if faults or done < len(files):
        raise Exit(1)
