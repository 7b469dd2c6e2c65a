"""`mcr-uod teach`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from mcr_uod.commands import options
from mcr_uod.errors import InputError
from mcr_uod.training.teach_limits import MOST_STEPS, STEPS


def teach(
    data: Annotated[Path, Argument(help="Labelled pictures in any layout that eval reads, or a project's folder.")],
    out: Annotated[Path, Option(metavar="FILE", help="The new weights, NAME.safetensors.")],
    classes: Annotated[str | None, Option(help="Teach only these. Default: every class that has a box.")] = None,
    steps: Annotated[int, Option(min=1, max=MOST_STEPS, help="More learn more, and forget more.")] = STEPS,
    hold: Annotated[float, Option(min=0, max=0.9, help="The share of the pictures that judges the result.")] = 0.2,
    turn: Annotated[bool, Option(help="Also show the pictures turned, for views from straight above.")] = True,
    weights: options.Weights = None,
    device: options.Device = "auto",
) -> None:
    """Add or correct classes from a few labelled pictures, and keep the others."""
    if out.suffix != ".safetensors":
        raise InputError(f"{out}: the name of the new weights must end in .safetensors")
    if out.exists():
        raise InputError(f"{out} exists already; choose another --out")

    from mcr_uod.detector import Detector
    from mcr_uod.training import teach as teaching

    dataset, sources = options.labelled(data, "train", classes)
    out.parent.mkdir(parents=True, exist_ok=True)
    with options.progress_bar() as bar:
        lesson = teaching.teach(
            dataset,
            out,
            Detector(weights, device),
            steps=steps,
            held_share=hold,
            turn=turn,
            device=device,
            sources=sources,
            on_progress=options.new_task(bar, "Teaching"),
        )
    echo(f"Taught {', '.join(lesson.held_aside.classes)} from {lesson.pictures} of {len(dataset.pictures)} pictures.")
    if lesson.before and lesson.after:
        echo(f"AP50 on the {len(lesson.held_numbers)} held aside ({lesson.after.metrics.evaluator}):")
        for name, after in lesson.after.metrics.ap50_by_class.items():
            echo(f"  {name}: {lesson.before.metrics.ap50_by_class[name]:.1f} before, {after:.1f} after")
    else:
        echo("No picture was held aside, so the result is not measured.")
    for warning in lesson.warnings:
        echo(f"warning: {warning}", err=True)
    echo(f"Wrote {out}")
