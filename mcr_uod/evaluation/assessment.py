"""Evaluating one or two contenders on a data set."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from mcr_uod.errors import InputError
from mcr_uod.evaluation import degradations
from mcr_uod.evaluation.attention import Accuracy, accuracies
from mcr_uod.evaluation.breakdowns import DAYLIGHT, Part, breakdowns, light_of
from mcr_uod.evaluation.comparison import Difference, compare
from mcr_uod.evaluation.confusion import Confusion, confusion
from mcr_uod.evaluation.findings import Contender, Findings, Plan, Trial
from mcr_uod.evaluation.matching import Pair, classes_of
from mcr_uod.evaluation.metrics import Metrics, score
from mcr_uod.formats.labels import Dataset
from mcr_uod.media.images import read_image
from mcr_uod.overlap import overlapped

SAMPLE_SIZE = 100
"""The pictures, evenly spread, that give the tau sweep and t-SNE."""
_MAPPED_PICTURES = 2
_THUMBNAIL_SIDE = 720


@dataclass(frozen=True)
class Run:
    """One contender's results. Each is computed when first asked for."""

    contender: Contender
    plan: Plan
    classes: Sequence[str]
    findings: Sequence[Findings]
    conditions: Sequence[Sequence[str]]

    @property
    def name(self) -> str:
        return self.contender.name

    @property
    def pairs(self) -> list[Pair]:
        return [found.scored for found in self.findings]

    @property
    def trained_on(self) -> int:
        return sum(found.trained_on for found in self.findings)

    @cached_property
    def metrics(self) -> Metrics:
        return self._score(self.pairs)

    @cached_property
    def parts(self) -> dict[str, dict[str, Part]]:
        return breakdowns(self.pairs, len(self.classes), self.conditions)

    @cached_property
    def degraded(self) -> dict[str, Metrics]:
        return {kind: self._score([found.degraded[kind] for found in self.findings]) for kind in self.plan.degrade}

    def kept(self, kind: str) -> float | None:
        """The percentage of the clear AP50 that is left in a simulated condition."""
        return 100 * self.degraded[kind].ap50 / self.metrics.ap50 if self.metrics.ap50 else None

    @cached_property
    def by_tau(self) -> dict[float, Metrics]:
        sweeps = [found.by_tau for found in self.findings if found.by_tau]
        return {tau: self._score([sweep[tau] for sweep in sweeps]) for tau in (sweeps[0] if sweeps else ())}

    @cached_property
    def attention(self) -> dict[str, Accuracy]:
        return accuracies(vote for found in self.findings for vote in found.votes)

    @cached_property
    def confusion(self) -> Confusion:
        return confusion([found.shown for found in self.findings], len(self.classes))

    def _score(self, pairs: Sequence[Pair]) -> Metrics:
        return score(pairs, self.classes, self.plan.protocol)


@dataclass(frozen=True)
class Assessment:
    dataset: Dataset
    runs: Sequence[Run]
    thumbnails: dict[int, np.ndarray]
    """The pictures that have feature maps, by their number."""

    @cached_property
    def comparison(self) -> dict[str, Difference]:
        """The first run against the second. Empty if there is one."""
        if len(self.runs) < 2:
            return {}
        first, second = self.runs[:2]
        return compare(first.pairs, second.pairs, len(self.dataset.classes), first.plan.protocol)

    @property
    def warnings(self) -> list[str]:
        seen = [
            f"The weights of {run.name} were trained on {run.trained_on} of these {len(run.findings)} pictures, "
            "so its figures are too good."
            for run in self.runs
            if run.trained_on
        ]
        mute = [
            f"{run.name} has no attention to check: it needs BACR, and templates that state their conditions."
            for run in self.runs[:1]
            if run.plan.attention and not run.attention
        ]
        return [*seen, *mute, *self.dataset.notes]


def assess(
    dataset: Dataset,
    contenders: Sequence[Contender],
    plan: Plan,
    progress: Callable[[int, int], object] = lambda done, total: None,
    sources: Sequence[Path] | None = None,
) -> Assessment:
    """Ask each contender for the data set's classes. `sources` are the pictures' files, if their paths are names."""
    sizes = np.array([len(picture.detections) for picture in dataset.pictures])
    if not sizes.any():
        raise InputError(f"{dataset.name}: there are no labelled objects to score against")
    files = sources or [picture.path for picture in dataset.pictures]
    sample = set(np.linspace(0, len(files) - 1, SAMPLE_SIZE).round().tolist()) | {sizes.argmax()}
    mapped = np.argsort(-sizes, kind="stable")[:_MAPPED_PICTURES].tolist() if plan.figures else []
    thumbnails = {}

    def work(number: int) -> tuple[Sequence[str], list[Findings]]:
        picture, rgb = dataset.pictures[number], read_image(files[number])
        conditions = picture.conditions or [light_of(rgb)]
        daylight = DAYLIGHT in conditions
        trials = [Trial(contender, plan, picture, dataset.classes) for contender in contenders]
        findings = [trial.run(rgb, daylight, plan.figures and number in sample, number in mapped) for trial in trials]
        for kind in dict.fromkeys([*plan.degrade, *(degradations.KINDS if plan.attention and daylight else ())]):
            degraded = degradations.degrade(rgb, kind)
            for trial, found in zip(trials, findings, strict=True):
                trial.add_degraded(found, kind, degraded, daylight)
        if number in mapped:
            shrink = _THUMBNAIL_SIDE / max(rgb.shape[:2])
            thumbnails[number] = cv2.resize(rgb, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
        return conditions, findings

    rows = [work(0)]  # Alone, so that new prompts are encoded once and not by each thread.
    for row in overlapped(work, range(1, len(files))):
        rows.append(row)
        progress(len(rows), len(files))
    conditions = [tags for tags, _ in rows]
    runs = [
        Run(contender, plan, dataset.classes, [findings[i] for _, findings in rows], conditions)
        for i, contender in enumerate(contenders)
    ]
    return Assessment(dataset, runs, dict(sorted(thumbnails.items())))


def narrowed(dataset: Dataset, classes: Sequence[str]) -> Dataset:
    """The data set with only these of its classes, in this order."""
    if unknown := [name for name in classes if name not in dataset.classes]:
        raise InputError(f"{dataset.name} does not label {unknown[0]!r}; it has {', '.join(dataset.classes)}")
    renumbered = np.array([classes.index(name) if name in classes else -1 for name in dataset.classes])
    pictures = []
    for picture in dataset.pictures:
        class_ids = renumbered[classes_of(picture.detections)]
        kept = replace(picture.detections, class_id=class_ids).select(class_ids >= 0)
        pictures.append(replace(picture, detections=kept))
    return replace(dataset, classes=list(classes), pictures=pictures)
