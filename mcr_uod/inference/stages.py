"""The network at inference, as three modules that torch runs and OpenVINO converts."""

from pathlib import Path

from torch import Tensor, nn

from mcr_uod.model import checkpoint
from mcr_uod.model.blocks import Conv, fuse_conv_and_bn
from mcr_uod.model.head import cell_grid, decode_boxes
from mcr_uod.model.network import Language, Network, as_map, as_rows


def load_fused(weights: Path) -> Network:
    """The network with its batch norms folded into the convolutions."""
    network = checkpoint.load(weights)
    for block in network.modules():
        if isinstance(block, Conv):
            block.conv = fuse_conv_and_bn(block.conv, block.bn)
            block.bn = nn.Identity()
    return network


class TrunkStage(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.trunk = network.trunk

    def forward(self, picture: Tensor) -> tuple[Tensor, ...]:
        """Bytes (1, H, W, 3) to C1, C2 and C3, each (1, h, w, C)."""
        scaled = picture.permute(0, 3, 1, 2).to(next(self.parameters()).dtype) * (1 / 255)
        return tuple(level.permute(0, 2, 3, 1) for level in self.trunk(scaled))


class FoldStage(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, class_text: Tensor, template_text: Tensor, prior: Tensor, drift: Tensor) -> tuple[Tensor, ...]:
        return tuple(self.network.fold(class_text, self.network.build_dictionary(template_text, drift), prior))


class HeadStage(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(
        self, c1: Tensor, c2: Tensor, c3: Tensor, tau: Tensor, conf: Tensor, *folded: Tensor
    ) -> tuple[Tensor, Tensor]:
        network, language = self.network, Language(*folded)
        c1, c2, c3 = (level.permute(0, 3, 1, 2) for level in (c1, c2, c3))
        bins, embeddings = network.head((as_map(network.reason(as_rows(c1), language, tau).adjusted, c1), c2, c3))
        scores = network.head.classify(embeddings[0], language.classes).float().sigmoid()
        kept = (scores.amax(1) >= conf).nonzero()[:, 0]
        cells = cell_grid(c1.shape[2] * 8, c1.shape[3] * 8, c1.device)
        return decode_boxes(bins[0][kept], cells[kept]), scores[kept]
