"""The detector as one ONNX or OpenVINO graph, with its classes and dictionary baked in."""

import io
import json
import tempfile
import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor, nn

from mcr_uod import defaults
from mcr_uod.errors import InputError, check_fraction
from mcr_uod.files import replacing
from mcr_uod.inference.query import Limits, Prompts, Query
from mcr_uod.inference.stages import DenseHeadStage, FoldStage, TrunkStage, load_fused
from mcr_uod.language.encoder import TextEncoder
from mcr_uod.model.config import STRIDES, fingerprint
from mcr_uod.openset.routes import Router, head_names
from mcr_uod.paths import BUNDLED_WEIGHTS

INPUT, OUTPUTS = "picture", ("boxes", "scores")
METADATA_KEY = "mcr_uod"
_OPSET = 17


class BakedDetector(nn.Module):
    def __init__(self, weights: Path, query: Query, tau: float) -> None:
        super().__init__()
        network = load_fused(weights)
        self.trunk, self.head = TrunkStage(network), DenseHeadStage(network)
        self.limits = torch.tensor(Limits.of(tau, 0, exact=True))
        encoder = TextEncoder()
        routes = Router(network.config.classes, encoder).routes(query.classes)
        if slow := [route.phrase for route in routes if not route.is_fast]:
            raise InputError(f"{slow[0]!r} is found with CLIP's help, which an export lacks; teach it first")
        names, columns = head_names(routes)
        text = replace(query, classes=names).embed(encoder)
        self.folded = FoldStage(network)(*map(torch.tensor, text), network.dictionary.drift)
        self.columns = torch.tensor(columns)

    def forward(self, picture: Tensor) -> tuple[Tensor, Tensor]:
        """RGB bytes (1, H, W, 3) to each cell's box (A, 4) and its scores (A, K), in the order of the classes."""
        boxes, scores = self.head(*self.trunk(picture), self.limits, *self.folded)
        return boxes, scores.index_select(1, self.columns)


@torch.no_grad()
def export(
    path: str | Path,
    classes: Sequence[str] | None = None,
    prompts: Prompts | None = None,
    *,
    weights: str | Path | None = None,
    tau: float = defaults.TAU,
    shape: tuple[int, int] | None = None,
) -> list[Path]:
    """Write NAME.onnx, or NAME.xml and NAME.bin for OpenVINO. Returns the files.

    Args:
        shape: the input's width and height, for runtimes that want them fixed; by default any multiples of 32.
    """
    path, weights, query = Path(path), Path(weights or BUNDLED_WEIGHTS), Query.of(classes, prompts)
    if (write := {".onnx": _write_onnx, ".xml": _write_openvino}.get(path.suffix)) is None:
        raise InputError(f"{path}: the name must end in .onnx, or in .xml for OpenVINO")
    if shape and any(side <= 0 or side % STRIDES[-1] for side in shape):
        raise InputError(f"width and height must be multiples of {STRIDES[-1]}, not {shape[0]}x{shape[1]}")
    check_fraction("tau", tau)
    model = BakedDetector(weights, query, tau).eval()
    about = {"classes": query.classes, "templates": query.templates, "prior": query.prior, "tau": tau}
    metadata = {name: json.dumps(value) for name, value in {**about, "weights": fingerprint(weights)}.items()}
    return write(path, _traced(model, shape), metadata)


def _traced(model: nn.Module, shape: tuple[int, int] | None) -> io.BytesIO:
    width, height = shape or (96, 64)
    axes = {INPUT: {1: "height", 2: "width"}, **{name: {0: "cells"} for name in OUTPUTS}}
    graph = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            model,
            (torch.zeros(1, height, width, 3, dtype=torch.uint8),),
            graph,  # type: ignore[arg-type]
            input_names=[INPUT],
            output_names=list(OUTPUTS),
            dynamic_axes=None if shape else axes,
            opset_version=_OPSET,
            dynamo=False,  # The stages are written for tracing, which is how the CPU's back end gets them too.
        )
    graph.seek(0)
    return graph


def _write_onnx(path: Path, traced: io.BytesIO, metadata: dict[str, str]) -> list[Path]:
    import onnx

    graph = onnx.load_from_string(traced.read())
    onnx.helper.set_model_props(graph, metadata)
    with replacing(path) as draft:
        onnx.save(graph, draft)
    return [path]


def _write_openvino(path: Path, traced: io.BytesIO, metadata: dict[str, str]) -> list[Path]:
    import openvino as ov

    graph = ov.convert_model(traced)
    for name, value in metadata.items():
        graph.set_rt_info(value, [METADATA_KEY, name])
    files = [path, path.with_suffix(".bin")]
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".partial-", dir=path.parent) as scratch:
        ov.save_model(graph, Path(scratch, path.name), compress_to_fp16=False)
        # The old graph goes first and the new one comes last, so that neither is ever seen with the other's weights.
        path.unlink(missing_ok=True)
        for file in reversed(files):
            Path(scratch, file.name).replace(file)
    return files
