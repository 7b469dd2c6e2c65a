"""One module from a batch to its losses, which is the shape that DDP wants."""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from mcr_uod.defaults import TAU
from mcr_uod.hardware import has_bfloat16
from mcr_uod.model.head import BINS
from mcr_uod.model.network import Network, as_map, as_rows
from mcr_uod.model.trunk import Pyramid
from mcr_uod.training.batches import Batch
from mcr_uod.training.losses import Prediction, supervised_losses
from mcr_uod.training.phrases import Phrases
from mcr_uod.training.recipe import Recipe


class Runner:
    """Runs a network on whole crops in mixed precision."""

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


class Objective(nn.Module):
    def __init__(self, network: Network, teacher: Network | None, recipe: Recipe) -> None:
        super().__init__()
        self.network = network
        self._student, self._box_loss = Runner(network, recipe.compile), recipe.box_loss
        self._teacher = Runner(teacher, recipe.compile) if teacher else None
        widths = zip(network.trunk.widths, teacher.trunk.widths, strict=True) if teacher else ()
        self.adapters = nn.ModuleList(nn.Conv2d(own, taught, 1) for own, taught in widths)
        self._feature_loss = torch.compile(self._features_apart) if recipe.compile else self._features_apart

    @torch.no_grad()
    def teacher_features(self, batch: Batch) -> Pyramid | None:
        """The teacher sees the crop before the weather, so the student learns to look through it."""
        return self._teacher.features(batch.clear_crops) if self._teacher else None

    def forward(self, batch: Batch, teacher_features: Pyramid | None) -> dict[str, Tensor]:
        prediction = self._student.predict(self._student.features(batch.crops), batch.phrases, batch.asked)
        losses = supervised_losses(self.network, batch, prediction, self._box_loss)
        if self._teacher and teacher_features:
            with torch.no_grad():
                taught = self._teacher.predict(teacher_features, batch.phrases, None)
            losses |= imitation_losses(prediction, taught, batch.asked)
            losses["features"] = 6 * self._feature_loss(prediction.features, taught.features, _confidence(taught))
        dictionary = self.network.dictionary
        dictionary.drift = self.network.updated_drift(dictionary.drift, prediction.reasoning, prediction.dictionary)
        return losses

    def _features_apart(self, own: Pyramid, taught: Pyramid, confidence: Tensor) -> Tensor:
        """The mean squared gap between standardised features. Objects count more, but all ground counts."""
        loss = confidence.new_zeros(())
        focus = confidence.split([level[0, 0].numel() for level in own], 1)
        for adapter, student, teacher, near, share in zip(
            self.adapters, own, taught, focus, (0.5, 0.3, 0.2), strict=True
        ):
            with torch.autocast(student.device.type, student.dtype, enabled=student.dtype != torch.float32):
                student = adapter(student)
            gap = (student.float() - F.batch_norm(teacher.float(), None, None, training=True)).square().mean(1)
            weight = 1 + 8 * F.max_pool2d(near.view_as(gap), 3, 1, 1)
            loss = loss + share * (gap * weight).sum() / weight.sum()
        return loss


def imitation_losses(student: Prediction, teacher: Prediction, asked: Tensor, least: float = 1) -> dict[str, Tensor]:
    """Match the teacher's scores and box distributions, also where there are no labels.

    The losses are divided by the teacher's summed confidence, or by `least` where it finds less than that.
    """
    scores = teacher.logits.sigmoid()
    confidence = (scores * asked[:, None]).amax(2)
    total = confidence.sum().clamp(min=least)
    classes = F.binary_cross_entropy_with_logits(student.logits, scores, asked[:, None], reduction="sum")

    place = (confidence > 0.03).nonzero(as_tuple=True)
    own, taught = (F.log_softmax(x.bins[place].float().unflatten(1, (4, BINS)), -1) for x in (student, teacher))
    sides = F.kl_div(own, taught, reduction="none", log_target=True).sum(2).mean(1)
    return {"taught class": 0.7 * classes / total, "taught box": 4 * (sides * confidence[place]).sum() / total}


def _mixed_precision(device: torch.device) -> torch.autocast:
    return torch.autocast(device.type, torch.bfloat16, enabled=has_bfloat16(device))


def _confidence(prediction: Prediction) -> Tensor:
    return prediction.logits.amax(2).sigmoid()
