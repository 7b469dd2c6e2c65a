"""Tracing the stages into OpenVINO graphs. Text is an input of theirs, so a prompt edit never recompiles."""

import tempfile
import warnings
from contextlib import suppress
from pathlib import Path

import openvino as ov
import torch
from torch import Tensor, nn

from mcr_uod.inference.stages import FoldStage, HeadStage, TrunkStage, load_fused
from mcr_uod.model.whitening import TEXT_WIDTH

ANY = -1


@torch.no_grad()
def convert(weights: Path, folder: Path) -> None:
    """Create `folder`, complete with trunk.xml, fold.xml and head.xml, or not at all."""
    network = load_fused(weights)
    trunk, fold, head = TrunkStage(network), FoldStage(network), HeadStage(network)
    picture = torch.zeros(1, 64, 96, 3, dtype=torch.uint8)
    text = (torch.rand(2, TEXT_WIDTH), torch.rand(2, 3, TEXT_WIDTH), torch.ones(3), network.dictionary.drift)
    features, folded = trunk(picture), fold(*text)
    limits = torch.zeros(3)
    shapes = [
        *([1, ANY, ANY, level.shape[3]] for level in features),
        [len(limits)],
        *([ANY, *matrix.shape[1:]] for matrix in folded),
    ]
    graphs = {
        "trunk": _trace(trunk, (picture,), [[1, ANY, ANY, 3]]),
        "fold": _trace(fold, text, [[ANY, TEXT_WIDTH], [ANY, ANY, TEXT_WIDTH], [ANY], list(text[3].shape)]),
        "head": _trace(head, (*features, limits, *folded), shapes),
    }
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch) / "graphs"
        for name, graph in graphs.items():
            ov.save_model(graph, draft / f"{name}.xml", compress_to_fp16=False)
        with suppress(OSError):  # Another process got there first, with the same graphs.
            draft.rename(folder)


def _trace(stage: nn.Module, example: tuple[Tensor, ...], shapes: list[list[int]]) -> ov.Model:
    with warnings.catch_warnings(action="ignore"):
        traced = torch.jit.trace(stage.eval(), example, check_trace=False)
        return ov.convert_model(traced, example_input=example, input=[ov.PartialShape(shape) for shape in shapes])
