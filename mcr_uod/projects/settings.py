"""What a project asks of the detector."""

import base64
import hashlib
import json
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from mcr_uod import defaults
from mcr_uod.language.prompt_sets import PAPER, PromptSet
from mcr_uod.openset.regions import Example
from mcr_uod.projects.store import Project


@dataclass(frozen=True, eq=False)
class Settings:
    weights: str
    """Identifies the detector's weights. It is the server's, and is not chosen by the project."""
    classes: tuple[str, ...] = defaults.CLASSES
    prompts: PromptSet = PAPER
    tau: float = defaults.TAU
    bacr: bool = True
    zoom: float = 1
    conf: float = defaults.CONFIDENCE
    drift: np.ndarray | None = None
    examples: tuple[Example, ...] = ()
    revision: int = 0

    @cached_property
    def key(self) -> str:
        """Equal for settings that give the same boxes. `conf` only filters them, so it is no part of it."""
        templates = [(row.text, row.weight, sorted(row.conditions.items())) for row in self.prompts.templates]
        digest = hashlib.sha256(json.dumps([self.weights, self.classes, templates, self.tau, self.bacr]).encode())
        if self.zoom != 1:
            digest.update(str(float(self.zoom)).encode())
        if self.drift is not None:
            digest.update(self.drift.tobytes())
        for example in self.examples:
            digest.update(json.dumps(_packed(example)).encode())
        return digest.hexdigest()[:16]

    @property
    def query(self) -> dict[str, Any]:
        """Keyword arguments for the detector's `detect`, `explain` and `adapt`. No pixel is above a tau of 1."""
        tau = self.tau if self.bacr else 1.0
        return {"classes": self.classes, "prompts": self.prompts.templates, "tau": tau, "drift": self.drift}

    @cached_property
    def as_in_paper(self) -> "Settings":
        """The same classes, zoom and examples, with everything else left as it comes."""
        return Settings(self.weights, self.classes, zoom=self.zoom, examples=self.examples)


def load_settings(project: Project, weights: str) -> Settings:
    with project.snapshot():
        stored, adaptation = project.get("settings"), project.get("adaptation")
        examples = tuple(_unpacked(*row) for row in project.get("examples", ()))
    if stored is None:
        return Settings(weights)
    # An adaptation fits the weights that it was made with only. It is kept in case they come back.
    drift = np.array(adaptation["drift"], np.float32) if adaptation and adaptation["weights"] == weights else None
    typed = {"classes": tuple(stored["classes"]), "prompts": PromptSet.from_dict(stored["prompts"])}
    return Settings(weights, **{**stored, **typed}, drift=drift, examples=examples)


def change_settings(project: Project, weights: str, **changes: Any) -> Settings:
    with project.transaction():
        before = load_settings(project, weights)
        settings = replace(before, **changes, revision=before.revision + 1)
        plain = {name: getattr(settings, name) for name in ("classes", "tau", "bacr", "zoom", "conf", "revision")}
        project.set(settings={**plain, "prompts": settings.prompts.to_dict()})
        if "drift" in changes:
            drift = settings.drift
            project.set(adaptation=None if drift is None else {"weights": weights, "drift": drift.tolist()})
        if "examples" in changes:
            project.set(examples=[_packed(example) for example in settings.examples])
        if settings.conf != before.conf:
            project.touch_items()
    return settings


def _packed(example: Example) -> list[Any]:
    vectors = (
        base64.b64encode(vector.astype("<f2").tobytes()).decode() for vector in (example.embedding, example.looks)
    )
    return [example.label, example.wanted, *vectors]


def _unpacked(label: str, wanted: bool, *vectors: str) -> Example:
    return Example(
        label, wanted, *(np.frombuffer(base64.b64decode(text), "<f2").astype(np.float32) for text in vectors)
    )
