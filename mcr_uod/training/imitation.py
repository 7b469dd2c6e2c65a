"""Learning from another network: a stronger teacher, or the starting weights so as not to forget."""

from torch import Tensor, nn
from torch.nn import functional as F

from mcr_uod.model.head import BINS
from mcr_uod.model.network import Network
from mcr_uod.training.losses import Prediction

_SAME_ANSWERS, _SAME_FEATURES = 2.0, 4.0
# About what a network finds in a batch of streets. Without it, empty ground would weigh as much as a street does.
_LEAST_CONFIDENCE = 30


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


def hold_still(network: Network, *moving: nn.Module) -> Network:
    """Set for training, but with all batch statistics frozen, and all weights but those of the `moving` parts."""
    for part in network.train().requires_grad_(False).children():
        part.eval()
    for part in moving:
        part.requires_grad_(True)
    return network


def forgetting_loss(own: Prediction, original: Prediction, asked: Tensor) -> Tensor:
    """How far the answers to the `asked` phrases have moved from the original's, on the very same crops."""
    answers = imitation_losses(own, original, asked, _LEAST_CONFIDENCE)
    # The crops may hold none of those classes, but they do exercise the features that those are found by.
    levels = zip(own.features, original.features, strict=True)
    gaps = [F.mse_loss(level.float(), was.float()) / was.float().var() for level, was in levels]
    return _SAME_ANSWERS * sum(answers.values()) + _SAME_FEATURES * sum(gaps[1:], gaps[0])
