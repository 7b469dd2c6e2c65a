"""Language-guided region exploration: where in the picture the named classes may be."""

from torch import Tensor, nn

from mcr_uod.model.whitening import TEXT_WIDTH


class LGRE(nn.Module):
    """G = f1(C1) f2(E)^T, and s = sigmoid(max over classes of G)."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.f1 = nn.Linear(width, width)
        self.f2 = nn.Linear(TEXT_WIDTH, width)

    def fold(self, class_text: Tensor) -> tuple[Tensor, Tensor]:
        """Class text (K, 512) to one filter (K, D) and bias (K,) a class, so that f1 never runs on the pixels."""
        classes = self.f2(class_text)
        return classes @ self.f1.weight, classes @ self.f1.bias

    def forward(self, pixels: Tensor, filters: Tensor, bias: Tensor) -> tuple[Tensor, Tensor]:
        """Pixels (..., D) to G (..., K) and s (..., 1). A bias of minus infinity leaves a class out."""
        similarity = pixels @ filters.T + bias
        return similarity, similarity.amax(-1, keepdim=True).sigmoid()
