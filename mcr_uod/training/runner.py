"""Running a network on whole crops in mixed precision."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from mcr_uod.defaults import TAU
from mcr_uod.hardware import has_bfloat16
from mcr_uod.model.network import Network, as_map, as_rows
from mcr_uod.model.trunk import Pyramid
from mcr_uod.training.losses import Prediction
from mcr_uod.training.phrases import Phrases


class Runner:
    def __init__(self, network: Network, compiled: bool) -> None:
        self.network = network
        prepare: Callable[[nn.Module], Callable] = torch.compile if compiled else lambda module: module
        # Between the two, shapes depend on the data, and compiling would not pay.
        self._trunk, self._head = prepare(network.trunk), prepare(network.head)

    def features(self, crops: Tensor) -> Pyramid:
        with _mixed_precision(crops.device):
            return self._trunk(crops)

    def predict(self, features: Pyramid, phrases: Phrases, asked: Tensor | None) -> Prediction:
        network, (c1, c2, c3) = self.network, features
        dictionary = network.build_dictionary(phrases.template_text, network.dictionary.drift)
        language = network.fold(phrases.class_text, dictionary, phrases.prior)
        with _mixed_precision(c1.device):
            reasoning = network.reason(as_rows(c1), language, TAU, asked)
            bins, embeddings = self._head((as_map(reasoning.adjusted, c1), c2, c3))
        logits = network.head.classify(embeddings.float(), language.classes)
        return Prediction(features, dictionary, language, reasoning, bins, logits)


def _mixed_precision(device: torch.device) -> torch.autocast:
    return torch.autocast(device.type, torch.bfloat16, enabled=has_bfloat16(device))
