"""One module from a batch to its losses, which is the shape that DDP wants."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from mcr_uod.model.network import Network
from mcr_uod.model.trunk import Pyramid
from mcr_uod.training.batches import Batch
from mcr_uod.training.imitation import forgetting_loss, hold_still, imitation_losses
from mcr_uod.training.losses import Prediction, supervised_losses
from mcr_uod.training.recipe import Recipe
from mcr_uod.training.runner import Runner


class Objective(nn.Module):
    def __init__(self, network: Network, teacher: Network | None, original: Network | None, recipe: Recipe) -> None:
        """`original` gives the answers that are to be kept."""
        super().__init__()
        self.network = network
        self._student, self._box_loss = Runner(network, recipe.compile), recipe.box_loss
        self._teacher = Runner(teacher, recipe.compile) if teacher else None
        self._original = Runner(hold_still(original), recipe.compile) if original else None
        if original:
            hold_still(network, network.trunk, network.head.boxes, network.head.embeddings)
        widths = zip(network.trunk.widths, teacher.trunk.widths, strict=True) if teacher else ()
        self.adapters = nn.ModuleList(nn.Conv2d(own, taught, 1) for own, taught in widths)
        self._feature_loss = torch.compile(self._features_apart) if recipe.compile else self._features_apart

    @torch.no_grad()
    def teacher_features(self, batch: Batch) -> Pyramid | None:
        """The teacher sees the crop before the weather, so the student learns to look through it."""
        return self._teacher.features(batch.clear_crops) if self._teacher else None

    def forward(self, batch: Batch, teacher_features: Pyramid | None, kept: Batch | None) -> dict[str, Tensor]:
        prediction = self._student.predict(self._student.features(batch.crops), batch.phrases, batch.asked)
        losses = supervised_losses(self.network, batch, prediction, self._box_loss)
        if self._teacher and teacher_features:
            with torch.no_grad():
                taught = self._teacher.predict(teacher_features, batch.phrases, None)
            losses |= imitation_losses(prediction, taught, batch.asked)
            losses["features"] = 6 * self._feature_loss(prediction.features, taught.features, _confidence(taught))
        if kept and self._original:
            own, original = (
                runner.predict(runner.features(kept.crops), kept.phrases, kept.asked)
                for runner in (self._student, self._original)
            )
            return losses | {"forgetting": 2 * forgetting_loss(own, original, kept.asked)}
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


def _confidence(prediction: Prediction) -> Tensor:
    return prediction.logits.amax(2).sigmoid()
