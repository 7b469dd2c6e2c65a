"""The parts of the API that need the network's inner values, and so need torch."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch

from mcr_uod.inference.explanation import Explanation, reason_about
from mcr_uod.inference.query import Query, Text
from mcr_uod.inference.scene import Scene
from mcr_uod.model import checkpoint
from mcr_uod.model.network import Dictionary, Language


class Inspector:
    def __init__(self, weights: Path) -> None:
        self._network = checkpoint.load(weights)

    def explain(self, scene: Scene, query: Query, text: Text, tau: float, drift: np.ndarray) -> Explanation:
        _, language = self._fold(text, drift)
        return Explanation(scene, query, reason_about(self._network, scene, language, tau))

    def entries(self, query: Query, text: Text, drift: np.ndarray) -> np.ndarray:
        dictionary, _ = self._fold(text, drift)
        return dictionary.entries.unflatten(0, (len(query.classes), -1)).numpy()[query.columns]

    def adapt(self, scenes: Iterable[Scene], text: Text, tau: float, drift: np.ndarray) -> np.ndarray:
        for scene in scenes:
            dictionary, language = self._fold(text, drift)
            reasoning = reason_about(self._network, scene, language, tau)
            drift = self._network.updated_drift(torch.tensor(drift), reasoning, dictionary).numpy()
        return drift

    def _fold(self, text: Text, drift: np.ndarray) -> tuple[Dictionary, Language]:
        dictionary = self._network.build_dictionary(torch.tensor(text.template_text), torch.tensor(drift))
        return dictionary, self._network.fold(torch.tensor(text.class_text), dictionary, torch.tensor(text.prior))
