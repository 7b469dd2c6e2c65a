"""An 8-bit trunk for the CPU, calibrated on pictures like those that the weights were trained on."""

import json
from collections.abc import Sequence
from pathlib import Path

import nncf
import numpy as np
import openvino as ov
from nncf.quantization.advanced_parameters import AdvancedQuantizationParameters, OverflowFix
from nncf.quantization.range_estimator import RangeEstimatorParametersSet
from openvino import opset13

from mcr_uod.inference.openvino_backend import FINGERPRINT, LEVELS, converted, quantized_path
from mcr_uod.inference.scaling import first_scale
from mcr_uod.inference.scene import network_input
from mcr_uod.media.images import read_image

_CROPS = 200
_CROP_SIDE = 384


def quantize(weights: Path, fingerprint: str, pictures: Sequence[Path]) -> Path:
    """Write the trunk beside the weights, where the CPU's back end finds it."""
    rng = np.random.default_rng(0)
    crops = [_crop(read_image(pictures[i]), rng) for i in rng.permutation(len(pictures))[:_CROPS]]
    graph = nncf.quantize(
        ov.Core().read_model(converted(weights, fingerprint) / "trunk.xml"),
        nncf.Dataset(crops),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(crops),
        advanced_parameters=AdvancedQuantizationParameters(
            # 7-bit weights, or sums overflow on processors without VNNI.
            overflow_fix=OverflowFix.ENABLE,
            # The rare high values are the objects, so none is cut off.
            activations_range_estimator_params=RangeEstimatorParametersSet.MINMAX,
            quantize_outputs=True,
        ),
    )
    graph = _giving_bytes(graph)
    graph.set_rt_info(fingerprint, FINGERPRINT)
    ov.save_model(graph, quantized_path(weights), compress_to_fp16=False)
    return quantized_path(weights)


def _giving_bytes(graph: ov.Model) -> ov.Model:
    """Turning the features into floats, and copying those, would take a sixth of the time."""
    outputs, levels = [], []
    for result in graph.get_results():
        feature = result.input_value(0)
        quantizer = feature.get_node().input_value(0).get_node()  # Behind the transposition.
        low, high = (quantizer.input_value(port).get_node().get_data().item() for port in (3, 4))
        outputs.append(
            opset13.convert(opset13.fake_quantize(feature, *map(np.float32, (low, high, 0, 255)), 256), "u8")
        )
        levels.append((low, (high - low) / 255))
    graph = ov.Model(outputs, graph.get_parameters())
    graph.set_rt_info(json.dumps(levels), LEVELS)
    return graph


def _crop(picture: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    seen = network_input(picture, first_scale(picture.shape[1], picture.shape[0]))
    top, left = (rng.integers(max(side - _CROP_SIDE, 0) + 1) for side in seen.shape[:2])
    return seen[None, top : top + _CROP_SIDE, left : left + _CROP_SIDE].copy()
