"""The parts of the API that need the network's inner values, and so need torch."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch

from mcr_uod.inference.backend import Backend
from mcr_uod.inference.explanation import Explanation
from mcr_uod.inference.query import Text
from mcr_uod.inference.scene import Scene
from mcr_uod.model import checkpoint
from mcr_uod.model.network import Dictionary, Language, Reasoning


class Inspector:
    def __init__(self, weights: Path, backend: Backend) -> None:
        self._network, self._backend = checkpoint.load(weights), backend

    def explain(self, scene: Scene, columns: np.ndarray, text: Text, tau: float, drift: np.ndarray) -> Explanation:
        _, language = self._fold(text, drift)
        return Explanation(scene, columns, len(text.prior), self._reason(scene, language, tau))

    def entries(self, text: Text, drift: np.ndarray) -> np.ndarray:
        dictionary, _ = self._fold(text, drift)
        return dictionary.entries.unflatten(0, (len(text.class_text), -1)).numpy()

    def adapt(self, scenes: Iterable[Scene], text: Text, tau: float, drift: np.ndarray) -> np.ndarray:
        for scene in scenes:
            dictionary, language = self._fold(text, drift)
            reasoning = self._reason(scene, language, tau)
            drift = self._network.updated_drift(torch.tensor(drift), reasoning, dictionary).numpy()
        return drift

    @torch.inference_mode()
    def _reason(self, scene: Scene, language: Language, tau: float) -> Reasoning:
        rows, columns = scene.grid
        c1 = torch.from_numpy(self._backend.finest(scene.features))[None, :rows, :columns]
        return self._network.reason(c1.flatten(1, 2), language, tau)

    def _fold(self, text: Text, drift: np.ndarray) -> tuple[Dictionary, Language]:
        dictionary = self._network.build_dictionary(torch.tensor(text.template_text), torch.tensor(drift))
        return dictionary, self._network.fold(torch.tensor(text.class_text), dictionary, torch.tensor(text.prior))
