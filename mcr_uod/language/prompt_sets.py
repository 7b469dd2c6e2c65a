"""A named set of confounder templates, and the checks on its rows."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from mcr_uod.errors import InputError
from mcr_uod.language.encoder import MAX_TOKENS, token_count
from mcr_uod.language.templates import (
    PAPER_FACTORS,
    PAPER_PATTERN,
    PAPER_TEMPLATES,
    PLACEHOLDER,
    Template,
    expand,
    fill,
)

FORMAT_VERSION = 1
MAX_TEMPLATES = 360
MAX_TEMPLATE_LENGTH = 2000

Factors = Mapping[str, tuple[str, ...]]

_ANY_PLACEHOLDER = re.compile(r"\[\s*cls\s*\]", re.IGNORECASE)
_FIELD = re.compile(r"\{\s*([^{}]*?)\s*\}")
# "heavy rain" says nothing of occlusion, so most values count only beside their factor's words.
_WORDINGS = {
    "weather": r"\b{0}\b",
    "occlusion": r"\b{0}(?:ly)? occlu",
    "viewpoint": r"\bfrom (?:the |an? )?{0}\b|\b{0}(?:-down)?[ -]view",
    "scale": r"\b{0}[ -](?:scale|size|\[CLS\])",
}


@dataclass(frozen=True)
class PromptSet:
    """`templates` is what the detector uses. `pattern` and `factors` are what an editor makes them again from."""

    name: str
    templates: tuple[Template, ...]
    pattern: str = PAPER_PATTERN
    factors: Factors = field(default_factory=lambda: dict(PAPER_FACTORS), hash=False)
    description: str = ""

    @classmethod
    def from_pattern(
        cls, name: str, pattern: str, factors: Mapping[str, Sequence[str]], description: str = ""
    ) -> "PromptSet":
        """Fill the pattern with each weather, occlusion and scale that it mentions, taking the viewpoints in turn."""
        pattern = _FIELD.sub(lambda found: f"{{{found[1].lower()}}}", _clean(pattern))
        values = clean_factors(factors)
        used = set(_FIELD.findall(pattern))
        if PLACEHOLDER not in pattern:
            raise InputError(f"the pattern needs {PLACEHOLDER} where the class name goes")
        if used - set(values) or set("{}") & set(_FIELD.sub("", pattern)):
            raise InputError("the pattern's braces may hold only {weather}, {occlusion}, {viewpoint} or {scale}")
        if empty := sorted(factor for factor in used if not values[factor]):
            raise InputError(f"the pattern uses {{{empty[0]}}}, which has no values")
        grid = {factor: values[factor] if factor in used else ("",) for factor in values}
        count = math.prod(len(grid[factor]) for factor in ("weather", "occlusion", "scale"))
        # With fewer rows than viewpoints, taking them in turn would leave some out.
        turns = [grid["viewpoint"]] if count >= len(grid["viewpoint"]) else [(view,) for view in grid["viewpoint"]]
        check_count(count * len(turns))
        templates = tuple(
            Template(row.text, conditions={factor: value for factor, value in row.conditions.items() if value})
            for views in turns
            for row in expand(pattern, {**grid, "viewpoint": views})
        )
        return cls(name, templates, pattern, values, description)

    def problems(self) -> list[tuple[int, str]]:
        return problems(self.templates)

    def to_dict(self) -> dict[str, Any]:
        return {
            "format_version": FORMAT_VERSION,
            "name": self.name,
            "description": self.description,
            "pattern": self.pattern,
            "factors": {factor: list(values) for factor, values in self.factors.items()},
            "templates": [
                {"text": row.text, "weight": row.weight, "conditions": dict(row.conditions)} for row in self.templates
            ],
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "PromptSet":
        """The reverse of `to_dict`. Faulty rows are kept, for `problems` to report."""
        check_version(data.get("format_version", FORMAT_VERSION))
        factors = clean_factors(data.get("factors", PAPER_FACTORS))
        check_count(len(data["templates"]))
        templates = tuple(
            make_template(row["text"], row.get("weight"), row.get("conditions"), factors) for row in data["templates"]
        )
        pattern = data.get("pattern", PAPER_PATTERN)
        return cls(data.get("name", "custom"), templates, pattern, factors, data.get("description", ""))


PAPER = PromptSet("paper", PAPER_TEMPLATES, description="The paper's 36 templates.")


def make_template(
    text: str, weight: object = None, conditions: Mapping[str, str] | None = None, factors: Factors = PAPER_FACTORS
) -> Template:
    """A row as it was typed. Without `conditions` they are read from its words. An unreadable weight becomes NaN."""
    text = _clean(text)
    if conditions is None:
        conditions = stated_conditions(text, factors)
    typed = re.sub(r"^(\d+),(\d\d?)$", r"\1.\2", "" if weight is None else str(weight).strip())
    try:
        prior = float(typed or 1)
    except ValueError:
        prior = math.nan
    return Template(text, prior, dict(conditions))


def stated_conditions(text: str, factors: Factors) -> dict[str, str]:
    """The value of each factor that the sentence names, where it names just one."""
    conditions = {}
    for factor, wording in _WORDINGS.items():
        named = [v for v in factors.get(factor, ()) if re.search(wording.format(re.escape(v)), text, re.IGNORECASE)]
        longest = max(named, key=len, default="")
        if named and all(value in longest for value in named):
            conditions[factor] = longest
    return conditions


def problems(templates: Sequence[Template]) -> list[tuple[int, str]]:
    """(row from 0, message) for each row that cannot be used."""
    found = []
    seen = set()
    for row, template in enumerate(templates):
        key = template.text.casefold()  # CLIP does not see case.
        if message := _problem(template, repeated=key in seen):
            found.append((row, message))
        seen.add(key)
    return found


def _problem(template: Template, repeated: bool) -> str | None:
    if PLACEHOLDER not in template.text:
        return f"{PLACEHOLDER} is missing; put it where the class name goes"
    if repeated:
        return "duplicate of an earlier template; remove it, or raise that one's weight"
    if not 0 < template.weight < math.inf:
        return "the weight must be a number above 0"
    if not _fits(fill(template.text, "car")):
        return f"too long: CLIP reads only {MAX_TOKENS} tokens, about 60 words"
    return None


def _fits(text: str) -> bool:
    # A token is at least one ASCII letter, so most sentences pass without the seconds that the tokenizer takes to load.
    if text.isascii() and len(text.replace(" ", "")) <= MAX_TOKENS - 2:
        return True
    return len(text) <= MAX_TEMPLATE_LENGTH and token_count(text) <= MAX_TOKENS


def clean_factors(factors: Mapping[str, Iterable[str]]) -> dict[str, tuple[str, ...]]:
    """All four factors, each value once. A factor that is left out has the paper's values."""
    given = {factor.strip().lower(): values for factor, values in factors.items()}
    if unknown := sorted(set(given) - set(PAPER_FACTORS)):
        raise InputError(f"{unknown[0]!r} is not a factor; they are {', '.join(PAPER_FACTORS)}")
    cleaned = {}
    for factor, default in PAPER_FACTORS.items():
        values: dict[str, str] = {}
        for value in filter(None, map(_clean, given.get(factor, default))):
            values.setdefault(value.casefold(), value.lower() if value.lower() in default else value)
        cleaned[factor] = tuple(values.values())
    return cleaned


def check_count(templates: int) -> None:
    if not templates:
        raise InputError(f"there are no templates; write at least one sentence with {PLACEHOLDER} in it")
    if templates > MAX_TEMPLATES:
        raise InputError(f"{templates} templates are past the limit of {MAX_TEMPLATES}")


def check_version(version: object) -> None:
    if str(version) not in (str(FORMAT_VERSION), f"{FORMAT_VERSION}.0"):
        raise InputError(
            f"format version {version} is not {FORMAT_VERSION}, which this release reads; a newer mcr-uod may read it"
        )


def _clean(text: str) -> str:
    return _ANY_PLACEHOLDER.sub(PLACEHOLDER, " ".join(text.split()))
