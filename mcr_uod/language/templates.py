"""Confounder templates: sentences that describe a class under one set of imaging conditions."""

from collections.abc import Mapping
from dataclasses import dataclass, field

PLACEHOLDER = "[CLS]"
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


@dataclass(frozen=True)
class Template:
    text: str
    weight: float = 1.0
    """The prior P(z), up to a common factor."""
    conditions: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The value of each factor that the sentence states, such as {"weather": "foggy"}."""


def fill(template: str, class_name: str) -> str:
    return template.replace(PLACEHOLDER, class_name)


def expand(pattern: str, factors: Mapping[str, tuple[str, ...]]) -> list[Template]:
    """One template for each weather, occlusion and scale, with the viewpoints taken in turn, as in the paper."""
    views = factors["viewpoint"]
    grid = [(w, o, s) for w in factors["weather"] for o in factors["occlusion"] for s in factors["scale"]]
    rows = [
        {"weather": weather, "occlusion": occlusion, "viewpoint": views[i % len(views)], "scale": scale}
        for i, (weather, occlusion, scale) in enumerate(grid)
    ]
    return [Template(pattern.format(**row), conditions=row) for row in rows]


PAPER_TEMPLATES = tuple(expand(PAPER_PATTERN, PAPER_FACTORS))
