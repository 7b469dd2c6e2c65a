"""Teaching the detector new classes, or correcting known ones, from a few labelled pictures."""

import itertools
import shutil
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import supervision as sv

from mcr_uod.detector import Detector
from mcr_uod.errors import InputError
from mcr_uod.evaluation.assessment import narrowed
from mcr_uod.evaluation.findings import LOWEST_SCORE
from mcr_uod.evaluation.metrics import Metrics, evaluate
from mcr_uod.files import replacing
from mcr_uod.formats.datasets import read_dataset
from mcr_uod.formats.labels import Dataset
from mcr_uod.hardware import choose_device, first_that_fits
from mcr_uod.media.images import read_image
from mcr_uod.model import checkpoint
from mcr_uod.model.config import STRIDES, Header, read_header, read_picture_hashes
from mcr_uod.training.recipe import Recipe, Source
from mcr_uod.training.teach_limits import MOST_STEPS, STEPS
from mcr_uod.training.teach_loop import fine_tune
from mcr_uod.training.teach_pictures import copy_for_training, hold_aside

_LR = 0.0008
_BATCHES = (8, 2)
_CROP_LIMITS = (256, 640)


@dataclass(frozen=True)
class Verdict:
    """How one set of weights did on the pictures held aside."""

    metrics: Metrics
    found: list[sv.Detections]
    seen: int
    """How many of them these weights were trained on, which flatters them."""


@dataclass(frozen=True)
class Lesson:
    weights: Path
    pictures: int
    """How many taught."""
    held_aside: Dataset
    """Its classes are those that were taught."""
    held_numbers: list[int]
    """Where those pictures stand in the data set."""
    before: Verdict | None
    after: Verdict | None
    """Both are None if no picture was held aside."""

    @property
    def warnings(self) -> list[str]:
        return [
            f'"{name}" is too good: those weights were trained on {verdict.seen} of these pictures, or their like.'
            for name, verdict in (("Before", self.before), ("After", self.after))
            if verdict and verdict.seen
        ]


def teach(
    data: Dataset | str | Path,
    out: str | Path,
    detector: Detector | None = None,
    *,
    steps: int = STEPS,
    held_share: float = 0.2,
    turn: bool = True,
    device: str = "auto",
    sources: Sequence[Path] | None = None,
    rival: Detector | None = None,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> Lesson:
    """Fine-tune on every class that has a box in `data`, and write the weights to `out`. Other classes are kept.

    Args:
        detector: the one to start from; by default the bundled one.
        held_share: how many of the pictures judge the result instead of teaching.
        turn: also show the pictures turned, which suits views from straight above.
        sources: the pictures' files, if they are not at the data set's paths.
        rival: what "before" is measured with, if not `detector`.
        on_progress: may raise to cancel, which leaves `out` as it was.
    """
    if not 1 <= steps <= MOST_STEPS or not 0 <= held_share < 1:
        raise InputError(f"steps must be 1 to {MOST_STEPS}, and the share held under 1, not {steps} and {held_share}")
    dataset = _with_boxed_classes(data if isinstance(data, Dataset) else read_dataset(data, "train"))
    detector, files = detector or Detector(device=device), sources or [picture.path for picture in dataset.pictures]
    held = hold_aside(dataset, held_share)
    shown = sorted(set(range(len(files))) - set(held))
    done, total = itertools.count(), len(shown) + steps + 2 * len(held)

    def tick(*_: int) -> None:
        on_progress(next(done), total)

    def part(numbers: list[int]) -> tuple[Dataset, list[Path]]:
        return replace(dataset, pictures=[dataset.pictures[n] for n in numbers]), [files[n] for n in numbers]

    # First, so that a fault in it costs no training.
    before = _judge(rival or detector, *part(held), tick) if held else None
    with tempfile.TemporaryDirectory() as scratch:
        folder, draft = Path(scratch, "pictures"), Path(scratch, "taught.safetensors")
        copies = copy_for_training(*part(shown), detector, folder, tick)
        recipe = _recipe(detector.weights, Source(path=folder, zoom=(0.55, 1.6), top_down=turn), copies.sides, steps)
        network = first_that_fits(
            lambda tried: fine_tune(tried, dataset.classes, detector.trained_classes, choose_device(device), tick),
            [recipe.model_copy(update={"batch": batch}) for batch in _BATCHES],
        )
        if not all(weight.isfinite().all() for weight in network.parameters()):
            raise InputError("teaching diverged, and nothing was written; try fewer steps")
        record = {"taught": dataset.classes, "pictures": len(copies.hashes), "steps": steps}
        header = Header(network.config, record | {"parent": detector.fingerprint})
        checkpoint.save(draft, network, header, np.concatenate([read_picture_hashes(detector.weights), copies.hashes]))
        view = detector.size, detector.exact, detector.zoom
        after = _judge(Detector(draft, device, *view), *part(held), tick) if held else None
        tick()
        with replacing(Path(out)) as partial:
            shutil.copyfile(draft, partial)
    return Lesson(Path(out), len(copies.hashes), part(held)[0], held, before, after)


def _with_boxed_classes(dataset: Dataset) -> Dataset:
    """A class that is listed and never boxed may well be in the pictures, and teaching it as absent would erase it."""
    boxed = {int(k) for picture in dataset.pictures if len(picture.detections) for k in picture.detections.class_id}  # type: ignore[union-attr]
    if not boxed:
        raise InputError(f"{dataset.name}: there are no boxes to learn from")
    return narrowed(dataset, [dataset.classes[k] for k in sorted(boxed)])


def _recipe(weights: Path, source: Source, sides: np.ndarray, steps: int) -> Recipe:
    config = read_header(weights).config
    crop = np.clip(1.5 * np.quantile(sides, 0.9), *_CROP_LIMITS) // STRIDES[-1] * STRIDES[-1]
    model = {name: getattr(config, name) for name in ("scale", "lgre", "bacr", "backbone")}
    schedule: dict[str, Any] = {"steps": steps, "crop": int(crop), "lr": _LR, "weight_decay": 0}
    return Recipe(data=[source], init=weights, weather=0.15, mosaic=0.5, mixup=0, **model, **schedule)


def _judge(detector: Detector, dataset: Dataset, files: Sequence[Path], on_picture: Callable[[], None]) -> Verdict:
    results, seen = [], 0
    for file in files:
        on_picture()
        rgb = read_image(file)
        results.append(detector.detect(rgb, dataset.classes, conf=LOWEST_SCORE))
        seen += detector.trained_on(rgb)
    metrics = evaluate(dataset, [result.with_runners_up(LOWEST_SCORE) for result in results])
    return Verdict(metrics, [result.detections for result in results], seen)
