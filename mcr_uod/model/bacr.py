"""Backdoor adjustment causal reasoning: attention from the selected pixels to the confounder dictionary."""

import torch
from torch import Tensor, nn


class BACR(nn.Module):
    """A = softmax(Q K^T / sqrt(D) + log P(z)), and F' = linear(concat(F, A V))."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.query = nn.Linear(width, width)
        self.key = nn.Linear(width, width)
        self.value = nn.Linear(width, width)
        self.merge = nn.Linear(2 * width, width)
        # Starting near F' = F keeps what a pretrained head knows.
        with torch.no_grad():
            self.merge.weight[:, :width] = torch.eye(width)
            self.merge.weight[:, width:] *= 0.1
            self.merge.bias.zero_()

    def logits(self, pixels: Tensor, keys: Tensor) -> Tensor:
        """Pixels (N, D) against keys (Z, D), before the prior: (N, Z)."""
        return self.query(pixels) @ (keys.T / keys.shape[-1] ** 0.5)

    def forward(self, pixels: Tensor, keys: Tensor, values: Tensor, log_prior: Tensor) -> tuple[Tensor, Tensor]:
        """F (N, D) to F' (N, D) and A (N, Z)."""
        attention = (self.logits(pixels, keys) + log_prior).softmax(-1)
        return self.merge(torch.cat([pixels, attention @ values], -1)), attention
