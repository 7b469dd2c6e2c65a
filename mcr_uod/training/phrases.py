"""A fresh class list and dictionary for each step, so that the network works with whatever users type."""

import random
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from mcr_uod.language.encoder import TextEncoder
from mcr_uod.language.templates import (
    CLASS_TEMPLATE,
    PAPER_FACTORS,
    PAPER_PATTERN,
    PAPER_TEMPLATES,
    expand,
    fill,
)
from mcr_uod.language.vocabulary import Meaning, Vocabulary

UNSTATED = -1
_DISTRACTORS_A_STEP = 6
_TEXT_NOISE = 0.006


class Wording(NamedTuple):
    templates: list[str]
    conditions: list[list[int]]
    """For each template, the index of its value of each factor in PAPER_FACTORS, or UNSTATED."""


class Phrases(NamedTuple):
    """K phrases with M templates each."""

    meanings: list[Meaning]
    class_text: Tensor  # (K, 512)
    template_text: Tensor  # (K, M, 512)
    conditions: Tensor  # (K, M, 4)
    prior: Tensor  # (M,)


def reword(vocabulary: Vocabulary, seed: int) -> Wording:
    """The paper's templates for seed 0; otherwise the same conditions in other words."""
    pattern, words = PAPER_PATTERN, dict(PAPER_FACTORS)
    rng = random.Random(seed)
    meaning = {value: i for values in PAPER_FACTORS.values() for i, value in enumerate(values)}
    if seed:
        patterns = [*vocabulary.patterns, PAPER_PATTERN, PAPER_PATTERN]
        pattern = patterns[(seed - 1) % len(patterns)]
        meaning |= {word: meaning[value] for value, others in vocabulary.values.items() for word in others}
        for factor, values in PAPER_FACTORS.items():
            words[factor] = tuple(rng.choice([value, rng.choice(vocabulary.values[value])]) for value in values)
        # In the paper's order the viewpoint follows from the other factors, and could not be learnt apart from them.
        words["viewpoint"] = tuple(rng.sample(words["viewpoint"], len(words["viewpoint"])))
    templates = expand(pattern, words)
    conditions = [
        [meaning[row.conditions[factor]] if f"{{{factor}}}" in pattern else UNSTATED for factor in PAPER_FACTORS]
        for row in templates
    ]
    return Wording([template.text for template in templates], conditions)


class PhraseBank:
    """Embeds every phrase under a few wordings once. A row is one phrase under one wording."""

    def __init__(
        self, vocabulary: Vocabulary, kinds: Meaning, rewordings: int, distractors: int, device: torch.device
    ) -> None:
        self.meanings = vocabulary.within(kinds)
        self._names = vocabulary.names
        self._distractors = vocabulary.distractors[:distractors]
        seeds: dict[str, list[int]] = {}
        for meaning in self.meanings:
            main, *others = self._names[meaning]
            seeds[main] = [0, *_wording_seeds(main, rewordings)]
            seeds |= {name: [0, *_wording_seeds(name, 1)] for name in others if rewordings}
        seeds |= {word: _wording_seeds(word, 1) if i % 2 else [0] for i, word in enumerate(self._distractors)}

        rows = [(name, reword(vocabulary, seed)) for name, own in seeds.items() for seed in own]
        self._rows = {name: [i for i, row in enumerate(rows) if row[0] == name] for name in seeds}
        encoder = TextEncoder()
        class_text = encoder.encode([fill(CLASS_TEMPLATE, name) for name, _ in rows])
        template_text = encoder.encode([fill(text, name) for name, wording in rows for text in wording.templates])
        self.class_text = torch.from_numpy(class_text).to(device)
        self.template_text = torch.from_numpy(template_text).to(device).unflatten(0, (len(rows), -1))
        self._conditions = torch.tensor([wording.conditions for _, wording in rows], device=device)

    def draw(self, rng: np.random.Generator) -> Phrases:
        """One name for each meaning, and a few distractors."""
        names = []
        for meaning in self.meanings:
            main, *others = (name for name in self._names[meaning] if name in self._rows)
            names.append(others[rng.integers(len(others))] if others and rng.random() < 0.4 else main)
        distractors = rng.permutation(self._distractors)[:_DISTRACTORS_A_STEP].tolist()
        reworded = rng.random() < 0.6
        rows = [int(rng.choice(self._rows[name])) if reworded else self._rows[name][0] for name in names + distractors]

        prior = np.ones(len(PAPER_TEMPLATES), np.float32)
        if rng.random() < 0.25:  # Users drop and reweight templates.
            prior *= rng.lognormal(0, 0.5, len(prior)) * (rng.random(len(prior)) < rng.uniform(0.05, 0.9))
            prior[rng.integers(len(prior))] = 1

        device = self.class_text.device
        index = torch.tensor(rows).to(device, non_blocking=True)
        # Noise makes the text layers smooth, which is what carries them to words that they never saw.
        noise = _TEXT_NOISE * 2 * rng.random()
        class_text, template_text = self.class_text[index], self.template_text[index]
        return Phrases(
            meanings=self.meanings + [frozenset()] * len(distractors),
            class_text=class_text + noise * torch.randn_like(class_text),
            template_text=template_text + noise / 4 * torch.randn_like(template_text),
            conditions=self._conditions[index],
            prior=torch.from_numpy(prior).to(device, non_blocking=True),
        )


def _wording_seeds(name: str, count: int) -> list[int]:
    """Consecutive seeds cover the patterns. They depend on the name alone, so other runs find them cached."""
    first = random.Random(name).randrange(1, 1000)
    return list(range(first, first + count))
