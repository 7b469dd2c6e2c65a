"""The confounder dictionary: one entry for each class and template."""

import torch
from torch import Tensor, nn

from mcr_uod.model.whitening import TEXT_WIDTH

UPDATE_RATE = 0.05


class ConfounderDictionary(nn.Module):
    """An entry is its projected text plus a visual drift.

    Drift is stored for the anchors: the trained classes under the paper's templates. Any other prompt
    borrows the drift of its nearest anchor, which is what lets users edit the dictionary.
    """

    anchors: Tensor
    drift: Tensor

    def __init__(self, anchor_count: int, width: int) -> None:
        super().__init__()
        self.project = nn.Linear(TEXT_WIDTH, width)
        self.register_buffer("anchors", torch.zeros(anchor_count, TEXT_WIDTH))
        self.register_buffer("drift", torch.zeros(anchor_count, width))

    def forward(self, text: Tensor) -> tuple[Tensor, Tensor]:
        """Whitened prompts (N, 512) to their projection (N, D) and the index of each one's anchor (N,)."""
        projected = self.project(text)
        anchors = self.project(self.anchors).detach()
        return projected, (anchors.square().sum(1) - 2 * projected.detach() @ anchors.T).argmin(1)

    @torch.no_grad()
    def updated(self, drift: Tensor, pixels: Tensor, anchor: Tensor) -> Tensor:
        """The drift after each of `pixels` (N, D) has moved its `anchor` (N,) by z = (1 - a) z + a F.

        The n pixels of one anchor act through their mean, so that their order does not matter.
        """
        counts = torch.zeros_like(drift[:, :1]).index_add_(0, anchor, torch.ones_like(pixels[:, :1]))
        means = torch.zeros_like(drift).index_add_(0, anchor, pixels) / counts.clamp(min=1)
        return drift.lerp(means - self.project(self.anchors), 1 - (1 - UPDATE_RATE) ** counts)
