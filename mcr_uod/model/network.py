"""MCR-UOD: the trunk, LGRE, BACR and the head, put together."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor, nn

from mcr_uod.language.templates import PAPER_TEMPLATES
from mcr_uod.model.bacr import BACR
from mcr_uod.model.blocks import initialize_weights
from mcr_uod.model.config import ModelConfig
from mcr_uod.model.dictionary import ConfounderDictionary
from mcr_uod.model.head import Head
from mcr_uod.model.lgre import LGRE
from mcr_uod.model.trunk import Trunk
from mcr_uod.model.whitening import TEXT_WIDTH, Whitening

LEFT_OUT = -1e4
"""A logit that acts as minus infinity, and is finite in half precision."""


class Language(NamedTuple):
    """K classes and their Z = K x M dictionary entries, folded into all that the pixels need of them."""

    classes: Tensor  # (K, D)
    region_filters: Tensor  # (K, D), and outside training a further row for each trained class
    region_bias: Tensor  # (K,)
    keys: Tensor  # (Z, D)
    values: Tensor  # (Z, D)
    log_prior: Tensor  # (Z,)


class Dictionary(NamedTuple):
    """The confounder dictionary of one class list and template set."""

    text: Tensor  # (Z, D)
    entries: Tensor  # (Z, D), text plus drift
    anchors: Tensor  # (Z,), the anchor that lends each entry its drift


class Reasoning(NamedTuple):
    """What LGRE and BACR made of the P = B x n pixels of C1, of which N were selected."""

    similarity: Tensor  # G, (P, K)
    relevance: Tensor  # s, (P, 1)
    gated: Tensor  # C1 * s, (P, D)
    selected: Tensor  # (N,), indexes into P
    attention: Tensor  # A, (N, Z)
    adjusted: Tensor  # C1 * s with F' written back, (P, D)


class Network(nn.Module):
    """Without LGRE or BACR in the configuration, their layers exist but never run, so all variants load alike."""

    trained_class_text: Tensor

    def __init__(self, config: ModelConfig, pretrained_backbone: bool = False) -> None:
        super().__init__()
        self.config = config
        self.trunk = Trunk(config.scale, config.backbone, pretrained_backbone)
        width = self.trunk.widths[0]
        self.whitening = Whitening()
        self.lgre = LGRE(width)
        self.dictionary = ConfounderDictionary(len(config.classes) * len(PAPER_TEMPLATES), width)
        self.bacr = BACR(width)
        self.head = Head(self.trunk.widths)
        self.register_buffer("trained_class_text", torch.zeros(len(config.classes), TEXT_WIDTH))
        initialize_weights(self)

    def build_dictionary(self, template_text: Tensor, drift: Tensor) -> Dictionary:
        """From CLIP embeddings (K, M, 512) of each class under each template."""
        text, anchors = self.dictionary(self.whitening(template_text).flatten(0, 1))
        # The update rule, not the gradient, moves an entry's visual part.
        return Dictionary(text, text.detach() + drift[anchors], anchors)

    def fold(self, class_text: Tensor, dictionary: Dictionary, prior: Tensor) -> Language:
        """From CLIP embeddings of the classes (K, 512), their dictionary, and the templates' P(z) (M,)."""
        class_text = self.whitening(class_text)
        # Outside training the trained classes always count in s, after the asked ones. Otherwise a bus that looks
        # like a truck would be dimmed, and lost, whenever "bus" was asked for alone.
        regions = class_text if self.training else torch.cat([class_text, self.whitening(self.trained_class_text)])
        region_filters, region_bias = self.lgre.fold(regions)
        return Language(
            classes=self.head.fold(class_text),
            region_filters=region_filters,
            region_bias=region_bias,
            # Keys read the text alone. Drift soon outweighs it, and attention would stop meaning what its labels say.
            keys=self.bacr.key(dictionary.text),
            values=self.bacr.value(dictionary.entries),
            log_prior=(prior / prior.sum()).log().clamp(min=LEFT_OUT).repeat(class_text.shape[0]),
        )

    def explore(self, pixels: Tensor, language: Language, left_out: Tensor | None = None) -> tuple[Tensor, Tensor]:
        """LGRE's G (..., K) and s (..., 1) for pixels of C1 (..., D)."""
        bias = language.region_bias if left_out is None else language.region_bias.to(left_out.dtype) + left_out
        similarity, relevance = self.lgre(pixels, language.region_filters, bias)
        return similarity, relevance if self.config.lgre else torch.ones_like(relevance)

    def reason(
        self,
        pixels: Tensor,
        language: Language,
        tau: float | Tensor,
        asked: Tensor | None = None,
        indexes_of: Callable[[Tensor], Tensor] = lambda mask: mask.nonzero()[:, 0],
    ) -> Reasoning:
        """Run LGRE and BACR on pixels of C1 (B, n, D). `asked` (B, K) gives each picture its own classes."""
        left_out = None if asked is None else torch.where(asked, 0.0, LEFT_OUT).to(pixels.dtype)[:, None]
        similarity, relevance = (x.flatten(0, 1) for x in self.explore(pixels, language, left_out))
        gated = pixels.flatten(0, 1) * relevance.to(pixels.dtype)

        selected = indexes_of(relevance[:, 0] > (tau if self.config.bacr else tau + 1))
        log_prior = language.log_prior
        if left_out is not None:
            by_entry = left_out[:, 0].repeat_interleave(len(log_prior) // left_out.shape[2], 1)
            log_prior = (by_entry + log_prior.to(pixels.dtype))[selected // pixels.shape[1]]
        changed, attention = self.bacr(gated[selected], language.keys, language.values, log_prior)
        adjusted = gated.clone().index_put_((selected,), changed.to(gated.dtype))
        return Reasoning(similarity, relevance, gated, selected, attention, adjusted)

    def updated_drift(self, drift: Tensor, reasoning: Reasoning, dictionary: Dictionary) -> Tensor:
        """Let each selected pixel move the entry that it attends to most."""
        pixels = reasoning.gated[reasoning.selected].float()
        return self.dictionary.updated(drift, pixels, dictionary.anchors[reasoning.attention.max(1).indices])


def as_rows(level: Tensor) -> Tensor:
    """A map (B, C, H, W) as rows of pixels (B, H x W, C)."""
    return level.permute(0, 2, 3, 1).flatten(1, 2)


def as_map(pixels: Tensor, like: Tensor) -> Tensor:
    """Rows of pixels (P, C) back to a map with the batch and size of `like` (B, D, H, W)."""
    return pixels.reshape(like.shape[0], like.shape[2], like.shape[3], -1).permute(0, 3, 1, 2)
