"""The network at inference, as three modules that torch runs and OpenVINO converts."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from mcr_uod.inference.query import CEILING_POWER, SURE_RELEVANCE
from mcr_uod.inference.sparse import SparseBranches, neighbourhoods, padded_indexes
from mcr_uod.model import checkpoint
from mcr_uod.model.blocks import Conv, fuse_conv_and_bn
from mcr_uod.model.config import STRIDES
from mcr_uod.model.head import cell_grid, decode_boxes
from mcr_uod.model.network import Language, Network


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
    """LGRE looks at every pixel. BACR and the head run only where it sees a chance of an object."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network
        self.levels = nn.ModuleList(map(SparseBranches, network.head.boxes, network.head.embeddings))  # type: ignore[arg-type]

    def forward(self, c1: Tensor, c2: Tensor, c3: Tensor, limits: Tensor, *folded: Tensor) -> tuple[Tensor, Tensor]:
        """`limits` holds tau, the least score, and the least s at which the head runs."""
        network, language = self.network, Language(*folded)
        tau, least_score, least_relevance = limits[0], limits[1], limits[2]
        relevance = network.explore(c1, language)[1].permute(0, 3, 1, 2)
        outputs = []
        for branches, level, stride in zip(self.levels, (c1, c2, c3), STRIDES, strict=True):
            # A coarse cell answers for objects that fill it, so it runs only where s is high all over it.
            chance = relevance if level is c1 else F.avg_pool2d(relevance, stride // STRIDES[0]) ** 3
            # One cell always runs, because OpenVINO cannot multiply empty matrices reliably.
            cells = neighbourhoods((chance >= torch.minimum(least_relevance, chance.amax())).to(c1.dtype))
            chances = chance.flatten().index_select(0, cells.wanted[:, 1] * chance.shape[3] + cells.wanted[:, 0])
            sources = level.flatten(0, 2).index_select(0, cells.sources)
            if level is c1:
                sources = network.reason(sources[None], language, tau, indexes_of=padded_indexes).adjusted
            places = F.pad(cells.wanted.float() + 0.5, (0, 1), value=1) * stride
            outputs.append((*branches(sources, cells), places, chances))

        bins, embeddings, places, chances = map(torch.cat, zip(*outputs, strict=True))
        scores = network.head.classify(embeddings, language.classes).float().sigmoid()
        ceilings = torch.where(chances >= SURE_RELEVANCE, 1, chances.float() ** CEILING_POWER)
        scores = torch.minimum(scores, ceilings[:, None])
        kept = (scores.amax(1) >= least_score).nonzero()[:, 0]
        return decode_boxes(bins[kept], places[kept]), scores[kept]


class DenseHeadStage(nn.Module):
    """The same layers on every cell. No shape depends on the picture's content, so a GPU can replay it."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, c1: Tensor, c2: Tensor, c3: Tensor, limits: Tensor, *folded: Tensor) -> tuple[Tensor, Tensor]:
        """Each cell's box and class scores."""
        network, language = self.network, Language(*folded)
        relevance = network.explore(c1, language)[1]
        pixels = c1 * relevance
        if network.config.bacr:
            changed, _ = network.bacr(pixels, language.keys, language.values, language.log_prior)
            pixels = torch.where(relevance > limits[0], changed, pixels)
        bins, embeddings = network.head([level.permute(0, 3, 1, 2) for level in (pixels, c2, c3)])
        cells = cell_grid(c1.shape[1] * STRIDES[0], c1.shape[2] * STRIDES[0], c1.device)
        scores = network.head.classify(embeddings[0], language.classes).float().sigmoid()
        return decode_boxes(bins[0], cells), scores
