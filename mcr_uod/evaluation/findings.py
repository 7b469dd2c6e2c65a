"""Running a detector on one labelled picture, and keeping what the tables and figures need."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from mcr_uod import defaults
from mcr_uod.detector import Detector
from mcr_uod.evaluation import attention
from mcr_uod.evaluation.matching import Pair, Protocol, pair_up
from mcr_uod.formats.labels import LabelledPicture
from mcr_uod.inference.scene import Scene
from mcr_uod.language.prompt_sets import PAPER, PromptSet
from mcr_uod.model.config import ModelConfig, read_header
from mcr_uod.result import Result

if TYPE_CHECKING:
    from mcr_uod.inference.explanation import Explanation

LOWEST_SCORE = 0.001
TAUS = (0.4, 0.45, 0.5, 0.55, 0.6, 0.65, 0.7)
BACR_OFF = 1.0
"""No pixel's relevance is above this tau."""


@dataclass(frozen=True, eq=False)
class Contender:
    """A detector with the settings under test."""

    name: str
    detector: Detector
    prompts: PromptSet = PAPER
    tau: float = defaults.TAU
    drift: np.ndarray | None = None

    @cached_property
    def config(self) -> ModelConfig:
        return read_header(self.detector.weights).config

    @property
    def uses_bacr(self) -> bool:
        return self.config.bacr and self.tau < BACR_OFF


@dataclass(frozen=True)
class Plan:
    """What to measure beyond AP."""

    protocol: Protocol = "coco"
    degrade: Sequence[str] = ()
    attention: bool = False
    figures: bool = False
    conf: float = defaults.CONFIDENCE
    """The threshold of the confusion matrix. AP does not depend on it."""


@dataclass
class Findings:
    scored: Pair
    """With a row for every class that a box may be."""
    shown: Pair
    """As a user sees it: one box an object, at the plan's threshold."""
    trained_on: bool
    degraded: dict[str, Pair] = field(default_factory=dict)
    votes: list[attention.Vote] = field(default_factory=list)
    by_tau: dict[float, Pair] = field(default_factory=dict)
    features: np.ndarray | None = None
    """Of `scored.truth`, before and after BACR: (2, N, D)."""
    maps: dict[str, np.ndarray] = field(default_factory=dict)


@dataclass(frozen=True)
class Trial:
    """One contender on one picture."""

    contender: Contender
    plan: Plan
    picture: LabelledPicture
    classes: Sequence[str]

    def run(self, rgb: np.ndarray, daylight: bool, in_sample: bool, with_maps: bool) -> Findings:
        """On the picture as it is. Only a sample of the pictures gives the tau sweep and the features."""
        contender = self.contender
        scene = contender.detector.encode(rgb)
        result = self._detect(scene, contender.tau)
        confident = result.detections.select(np.asarray(result.detections.confidence) >= self.plan.conf)
        shown = pair_up(self.picture, confident, self.plan.protocol)
        found = Findings(self._scored(result), shown, contender.detector.trained_on(rgb))
        if not (with_maps or (contender.uses_bacr and (in_sample or self.plan.attention))):
            return found
        truth, explanation = found.scored.truth, self._explain(scene)
        if self.plan.attention and contender.uses_bacr:
            values = attention.true_values(truth, scene.scale)
            values |= {"weather": [attention.WEATHER[None]] * len(truth)} if daylight else {}
            found.votes += self._votes(explanation, truth.xyxy, values)
        if in_sample and contender.uses_bacr:
            found.by_tau = {tau: self._scored(self._detect(scene, tau)) for tau in (*TAUS, BACR_OFF)}
            found.features = np.stack([explanation.features(truth.xyxy, after) for after in (False, True)])
        if with_maps:
            found.maps = {"LGRE relevance": explanation.relevance.max(axis=0)} if contender.config.lgre else {}
            found.maps["Features before BACR" if contender.uses_bacr else "Features"] = explanation.heat_before
            found.maps |= {"Features after BACR": explanation.heat_after} if contender.uses_bacr else {}
        return found

    def add_degraded(self, found: Findings, kind: str, rgb: np.ndarray, daylight: bool) -> None:
        scene = self.contender.detector.encode(rgb)
        if kind in self.plan.degrade:
            found.degraded[kind] = self._scored(self._detect(scene, self.contender.tau))
        if self.plan.attention and daylight and self.contender.uses_bacr:
            boxes = found.scored.truth.xyxy
            found.votes += self._votes(self._explain(scene), boxes, {"weather": [attention.WEATHER[kind]] * len(boxes)})

    def _detect(self, scene: Scene, tau: float) -> Result:
        who = self.contender
        return who.detector.detect(scene, self.classes, who.prompts.templates, LOWEST_SCORE, tau=tau, drift=who.drift)

    def _explain(self, scene: Scene) -> "Explanation":
        who = self.contender
        return who.detector.explain(scene, self.classes, who.prompts.templates, who.tau, who.drift)

    def _scored(self, result: Result) -> Pair:
        rows = result.with_runners_up(LOWEST_SCORE)
        rows.data = {}  # Names and scores by class would be most of the memory of a large set.
        return pair_up(self.picture, rows, self.plan.protocol)

    def _votes(
        self, explanation: "Explanation", xyxy: np.ndarray, values: dict[str, list[str]]
    ) -> list[attention.Vote]:
        shares = np.array([explanation.attention(box).sum(axis=0) for box in xyxy])
        templates = self.contender.prompts.templates
        return [
            vote for factor, truths in values.items() for vote in attention.votes(shares, templates, factor, truths)
        ]
