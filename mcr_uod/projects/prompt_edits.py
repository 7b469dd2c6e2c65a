"""Editing a prompt set through its factors and pattern, without losing what was done to its single rows."""

import functools
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from mcr_uod.errors import InputError
from mcr_uod.language.prompt_files import preset, preset_names
from mcr_uod.language.prompt_sets import PromptSet, check_count
from mcr_uod.language.templates import Template

OWN = "custom"


def named(prompts: PromptSet) -> PromptSet:
    """The preset that equals this set, so that undoing an edit by hand leads back to it. Otherwise the user's own."""
    content = prompts.templates, prompts.pattern, prompts.factors
    same = (known for known in _presets() if (known.templates, known.pattern, known.factors) == content)
    return next(same, replace(prompts, name=OWN))


@functools.cache
def _presets() -> list[PromptSet]:
    return [preset(name) for name in preset_names()]


def with_recipe(prompts: PromptSet, pattern: str, factors: Mapping[str, Sequence[str]]) -> PromptSet:
    """The rows that came from the old pattern are made anew, with their weights. Removed rows stay removed, and
    written ones stay unless they state a value that was dropped."""
    fresh = PromptSet.from_pattern(OWN, pattern, factors)
    generated: tuple[Template, ...] = ()
    with suppress(InputError):
        generated = PromptSet.from_pattern(OWN, prompts.pattern, prompts.factors).templates
    present = {row.text: row for row in prompts.templates}
    weights = {_cell(row): present[row.text].weight for row in generated if row.text in present}
    removed = {_cell(row) for row in generated} - weights.keys()
    if not weights and fresh.pattern != prompts.pattern:
        removed = set()  # No row follows the old pattern, so a new one is a request for its rows.
    rows = [replace(row, weight=weights.get(_cell(row), 1.0)) for row in fresh.templates if _cell(row) not in removed]

    dropped = {(f, value) for f, values in prompts.factors.items() for value in values if value not in fresh.factors[f]}
    taken = {row.text.casefold() for row in (*generated, *rows)}
    rows += [
        row for row in prompts.templates if row.text.casefold() not in taken and not dropped & row.conditions.items()
    ]
    check_count(len(rows))
    return replace(fresh, templates=tuple(rows))


def _cell(row: Template) -> tuple[str | None, ...]:
    # Viewpoints are dealt out in turn, so a row's viewpoint changes whenever any factor does.
    return tuple(row.conditions.get(factor) for factor in ("weather", "occlusion", "scale"))
