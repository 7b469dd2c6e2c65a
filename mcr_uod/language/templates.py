"""Confounder templates: sentences that describe a class under one set of imaging conditions."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

PLACEHOLDER = "[CLS]"
_PLACEHOLDER_IN_ANY_CASE = re.compile(re.escape(PLACEHOLDER), re.IGNORECASE)
CLASS_TEMPLATE = f"a photo of {PLACEHOLDER}"

PAPER_PATTERN = (
    "a [CLS] in a {weather} scene with {occlusion} occlusion, viewed from the {viewpoint} at a {scale} scale."
)
PAPER_FACTORS = {
    "weather": ("sunny", "rainy", "foggy", "night"),
    "occlusion": ("no", "partial", "heavy"),
    "viewpoint": ("front", "side", "rear", "top"),
    "scale": ("large", "medium", "small"),
}
SCALE_LIMITS = (96, 32)
"""Where large ends and where medium ends: the square root of a box's area, in pixels at the network's input."""


@dataclass(frozen=True)
class Template:
    text: str
    weight: float = 1.0
    """The prior P(z), up to a common factor."""
    conditions: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The value of each factor that the sentence states, such as {"weather": "foggy"}."""


def fill(template: str, class_name: str) -> str:
    return class_name.join(_PLACEHOLDER_IN_ANY_CASE.split(template))


def expand(pattern: str, factors: Mapping[str, tuple[str, ...]]) -> list[Template]:
    """One template for each weather, occlusion and scale, with the viewpoints taken in turn, as in the paper."""
    views = factors["viewpoint"]
    grid = [(w, o, s) for w in factors["weather"] for o in factors["occlusion"] for s in factors["scale"]]
    # Where the two cycles fall into step, skip a viewpoint, or a view would always come with the same scale.
    period = math.lcm(len(views), len(factors["scale"]))
    skip = period < len(views) * len(factors["scale"])
    turns = [views[(i + skip * (i // period)) % len(views)] for i in range(len(grid))]
    rows = [
        {"weather": weather, "occlusion": occlusion, "viewpoint": turns[i], "scale": scale}
        for i, (weather, occlusion, scale) in enumerate(grid)
    ]
    return [Template(pattern.format(**row), conditions=row) for row in rows]


PAPER_TEMPLATES = tuple(expand(PAPER_PATTERN, PAPER_FACTORS))
