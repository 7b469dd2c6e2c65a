"""The CPU's fast path. Once the stages have been converted, it runs without torch."""

import hashlib
import queue
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import openvino as ov

from mcr_uod.inference.query import Limits, Text
from mcr_uod.paths import cache_dir

Arrays = tuple[np.ndarray, ...]
STAGES = ("trunk", "fold", "head")


class _Stage:
    """A compiled graph that any number of threads may call."""

    def __init__(self, compiled: ov.CompiledModel) -> None:
        self._compiled = compiled
        self._idle: queue.SimpleQueue[ov.InferRequest] = queue.SimpleQueue()

    def __call__(self, inputs: Sequence[np.ndarray]) -> Arrays:
        try:
            request = self._idle.get_nowait()
        except queue.Empty:
            request = self._compiled.create_infer_request()
        outputs = request.infer(list(inputs), share_inputs=True).to_tuple()
        self._idle.put(request)
        return outputs


class OpenVinoBackend:
    def __init__(self, weights: Path, fingerprint: str) -> None:
        folder = cache_dir() / "openvino" / f"{fingerprint}-{_code_fingerprint()}"
        if not folder.is_dir():
            from mcr_uod.inference.conversion import convert

            convert(weights, folder)
        # The binding deadlocks if two threads are the first to hand it an array.
        _ = ov.Tensor(np.zeros(1, np.float32), shared_memory=True).data
        core = ov.Core()
        precision = "bf16" if "BF16" in core.get_property("CPU", "OPTIMIZATION_CAPABILITIES") else "f32"
        self.name = f"OpenVINO {precision}"
        self._trunk, self._fold, self._head = (
            _Stage(core.compile_model(folder / f"{stage}.xml", "CPU", {"INFERENCE_PRECISION_HINT": hint}))
            for stage, hint in zip(STAGES, (precision, "f32", precision), strict=True)
        )

    def trunk(self, picture: np.ndarray) -> Arrays:
        return self._trunk([picture[None]])

    def fold(self, text: Text, drift: np.ndarray) -> Arrays:
        return self._fold([*text, drift])

    def candidates(self, features: Arrays, language: Arrays, limits: Limits) -> tuple[np.ndarray, np.ndarray]:
        boxes, scores = self._head([*features, np.array(limits, np.float32), *language])
        return boxes, scores


def _code_fingerprint() -> str:
    """Converted graphs go stale when the code that defines them changes."""
    here = Path(__file__).parent
    sources = [*sorted((here.parent / "model").glob("*.py")), here / "stages.py", here / "conversion.py"]
    return hashlib.sha256(b"".join([ov.__version__.encode(), *map(Path.read_bytes, sources)])).hexdigest()[:12]
