"""Spreading CLIP's text embeddings apart."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

TEXT_WIDTH = 512


class Whitening(nn.Module):
    """CLIP crowds sentences into a narrow cone, where "partial" and "heavy" occlusion almost coincide."""

    mean: Tensor
    matrix: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(TEXT_WIDTH))
        self.register_buffer("matrix", torch.eye(TEXT_WIDTH))

    def fit(self, embeddings: Tensor) -> None:
        variances, axes = torch.linalg.eigh(torch.cov(embeddings.double().T))
        # Directions that the sample barely visits would otherwise turn a new phrase into noise.
        gains = (variances / variances.mean() + 2).rsqrt()
        self.mean.copy_(embeddings.mean(0))
        self.matrix.copy_(axes * gains @ axes.T)

    def forward(self, embeddings: Tensor) -> Tensor:
        """(..., 512) to the same shape, with length 4: long enough for a linear layer to learn quickly."""
        return 4 * F.normalize((embeddings - self.mean) @ self.matrix, dim=-1)
