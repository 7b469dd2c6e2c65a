"""What a call asks for, checked and put in one canonical order."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mcr_uod import defaults
from mcr_uod.errors import InputError
from mcr_uod.language.encoder import TextEncoder
from mcr_uod.language.templates import CLASS_TEMPLATE, PAPER_TEMPLATES, PLACEHOLDER, Template, fill

Prompts = Sequence[str | Template]
MAX_ENTRIES = 50_000
SURE_RELEVANCE, CEILING_POWER = 0.625, 4
"""LGRE is trained to miss nothing, so where its s is under the first, the sparse head scores at most s to that power.

It can then pass over every cell whose ceiling is under the threshold, and filtering a result equals detecting again.
"""


class Text(NamedTuple):
    """The arguments of `Network.fold`."""

    class_text: np.ndarray
    template_text: np.ndarray
    prior: np.ndarray


class Limits(NamedTuple):
    tau: float
    score: float
    relevance: float
    """The least s at which the head runs."""

    @classmethod
    def of(cls, tau: float, conf: float, exact: bool) -> "Limits":
        # A little lower, since the head compares in bfloat16.
        return cls(tau, conf, 0.0 if exact else min(SURE_RELEVANCE, 0.99 * conf ** (1 / CEILING_POWER)))


@dataclass(frozen=True)
class Query:
    classes: tuple[str, ...]
    templates: tuple[str, ...]
    prior: tuple[float, ...]

    @classmethod
    def of(cls, classes: Sequence[str] | None, prompts: Prompts | None) -> "Query":
        for argument, value in (("classes", classes), ("prompts", prompts)):
            if isinstance(value, str):
                raise InputError(f"{argument} must be a list, such as [{value!r}], not a string")
        distinct: dict[str, str] = {}
        for name in defaults.CLASSES if classes is None else classes:
            distinct.setdefault(" ".join(name.lower().split()), name.strip())
        distinct.pop("", None)
        if not distinct:
            raise InputError("name at least one class to find")

        rows = [Template(p) if isinstance(p, str) else p for p in (PAPER_TEMPLATES if prompts is None else prompts)]
        for row in rows:
            if PLACEHOLDER not in row.text.upper():
                raise InputError(f"the template {row.text!r} has no {PLACEHOLDER} to stand for the class")
            if not 0 <= row.weight < math.inf:
                raise InputError(f"the template {row.text!r} has weight {row.weight}, which must be 0 or more")
        total = sum(row.weight for row in rows)
        if not total:
            raise InputError("give at least one template, with a weight above 0")
        if len(distinct) * len(rows) > MAX_ENTRIES:
            raise InputError(f"{len(distinct)} classes x {len(rows)} templates is past the limit of {MAX_ENTRIES:,}")
        return cls(tuple(distinct.values()), tuple(r.text for r in rows), tuple(r.weight / total for r in rows))

    def embed(self, encoder: TextEncoder) -> Text:
        """The classes go in alphabetical order, so that their order in the call changes no bit of the result."""
        prompts = [fill(text, name) for name in sorted(self.classes) for text in (CLASS_TEMPLATE, *self.templates)]
        embeddings = encoder.encode(prompts).reshape(len(self.classes), len(self.templates) + 1, -1)
        return Text(embeddings[:, 0].copy(), embeddings[:, 1:].copy(), np.array(self.prior, np.float32))
