"""`mcr-uod train`."""

import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from mcr_uod.commands.quantize import check_quantizable, quantize
from mcr_uod.errors import InputError

if TYPE_CHECKING:
    from mcr_uod.training.loop import Training
    from mcr_uod.training.recipe import Recipe

_SECONDS_BETWEEN_LINES = 15


def train(
    data: Annotated[list[Path] | None, Argument(help="Data sets, in any layout that eval reads.")] = None,
    out: Annotated[Path, Option(help="The folder for weights and checkpoints.")] = Path("runs/train"),
    recipe: Annotated[str | None, Option(help="A YAML file of settings and data sets, or a preset's name.")] = None,
    init: Annotated[Path | None, Option(help="Start from mcr-uod or Ultralytics YOLOv8 weights.")] = None,
    teacher: Annotated[Path | None, Option(help="Also imitate these mcr-uod weights.")] = None,
    scale: Annotated[str | None, Option(help="n (default), s, m, l or x.")] = None,
    backbone: Annotated[str | None, Option(help="A pretrained timm model as the backbone, for a teacher.")] = None,
    lgre: Annotated[bool | None, Option(help="Turn LGRE off for an ablation.")] = None,
    bacr: Annotated[bool | None, Option(help="Turn BACR off for an ablation.")] = None,
    box_loss: Annotated[str | None, Option(help="wiou (default), wiou-size or ciou.")] = None,
    minutes: Annotated[float | None, Option(help="The time budget, which the schedule fills. Default 60.")] = None,
    steps: Annotated[int | None, Option(help="Stop after this many steps.")] = None,
    epochs: Annotated[float | None, Option(help="Stop after seeing the data's pixels this many times.")] = None,
    batch: Annotated[int | None, Option(help="Crops a step. Default 24 on a CPU, 64 on CUDA.")] = None,
    crop: Annotated[int | None, Option(help="A crop's side in pixels. Default 320 on a CPU, 512 on CUDA.")] = None,
    lr: Annotated[float | None, Option(help="The peak learning rate. Default 0.004.")] = None,
    seed: Annotated[int | None, Option(help="Default 0.")] = None,
    compile: Annotated[bool | None, Option(help="Use torch.compile: slow to start, then faster.")] = None,
    device: Annotated[str, Option(help="auto, cpu or cuda.")] = "auto",
    resume: Annotated[bool, Option("--resume", help="Continue the run in --out with its own settings.")] = False,
) -> None:
    """Train the detector on labelled pictures."""
    options = {
        key: value for key, value in locals().items() if key not in ("data", "out", "recipe", "device", "resume")
    }
    from mcr_uod.training.loop import stored_recipe
    from mcr_uod.training.recipe import read_recipe

    if lgre is False and bacr is None:
        options["bacr"] = False
    settings = stored_recipe(out) if resume else read_recipe(recipe, data or [], options)
    for key, value in options.items():
        if resume and value not in (None, getattr(settings, key)):
            raise InputError(f"--resume keeps the run's own {key}; to change it, start a new run with --init")
    _run(settings, out, device, resume)


def _run(recipe: "Recipe", out: Path, device: str, resume: bool, later: tuple[str, ...] = ()) -> None:
    """Train the recipes that come first in folders under `out`, then this one. `later` are those that wait for it."""
    from mcr_uod.training.loop import STATE, WEIGHTS, Training, is_finished
    from mcr_uod.training.recipe import read_recipe

    if recipe.quantize:
        check_quantizable(recipe.quantize)
    for part, name in recipe.first.items():
        folder = out / Path(name).stem
        if name in later:
            raise InputError(f"{name}: this recipe comes before itself")
        if getattr(recipe, part) is None:
            if not is_finished(folder):
                _run(read_recipe(name, [], {}), folder, device, (folder / STATE).exists(), (*later, name))
            recipe = recipe.model_copy(update={part: folder / WEIGHTS})
    print("Reading the data and embedding its phrases. New phrases take a few minutes, once.", flush=True)
    training = Training(recipe, out, device, resume)
    try:
        _follow(training)
    except KeyboardInterrupt:
        training.save()
        going_on = "the same command" if later else f"mcr-uod train --resume --out {out}"
        raise SystemExit(f"stopped at step {training.step}; go on with: {going_on}") from None
    print(f"Wrote {out / WEIGHTS}")
    if recipe.quantize and not training.rank:
        quantize(out / WEIGHTS, recipe.quantize)


def _follow(training: "Training") -> None:
    """Lines rather than a bar, because long runs are read in log files."""
    recent, printed_at, seconds = [], time.monotonic(), training.seconds
    for step in training.steps():
        recent.append(step.losses)
        if time.monotonic() - printed_at < _SECONDS_BETWEEN_LINES and step.progress < 1:
            continue
        losses = "  ".join(f"{name} {sum(x[name] for x in recent) / len(recent):.3f}" for name in step.losses)
        rate = len(recent) * training.batch / (step.seconds - seconds) if step.seconds > seconds else 0
        left = step.seconds * (1 / step.progress - 1) / 60 if step.progress else 0
        if not training.rank:
            line = f"{step.progress:4.0%}  step {step.number}  {rate:.0f} crops/s  {left:.1f} min left  {losses}"
            print(line, flush=True)
        recent, printed_at, seconds = [], time.monotonic(), step.seconds
