"""The CPU's fast path. Once the stages have been converted, it runs without torch."""

import hashlib
import json
import platform
import queue
import shutil
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import openvino as ov
from cachetools import LRUCache, cached

from mcr_uod.inference.query import Limits, Text
from mcr_uod.overlap import LANES, is_one_of_many
from mcr_uod.paths import cache_dir

Arrays = tuple[np.ndarray, ...]
FINGERPRINT, LEVELS = "mcr_uod_weights", "mcr_uod_levels"
"""What an 8-bit trunk says of itself: whose it is, and for each output the value of byte 0 and of each step up."""
_KEPT_CONVERSIONS, _KEPT_COMPILATIONS = 12, 40
_RUNS_FOR_A_FIXED_SIZE = 4
_BYTES_FOR_A_FIXED_SIZE = 30e6  # Large pictures earn it sooner.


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


class _Trunk:
    """A graph for one fixed size is a fifth quicker, but takes ten runs' time to compile. Sizes earn theirs."""

    def __init__(self, graph: ov.Model, compile: Callable[[ov.Model], _Stage]) -> None:
        self._graph, self._compile = graph, compile
        self._runs: LRUCache[tuple[int, ...], int] = LRUCache(64)
        self._stages: LRUCache[tuple[int, ...] | None, _Stage] = LRUCache(5)
        self._lock = threading.Lock()

    def __call__(self, pictures: np.ndarray) -> Arrays:
        with self._lock:
            runs = self._runs[pictures.shape] = self._runs.get(pictures.shape, 0) + 1
            # The first size of all gets its own at once: most jobs have no other.
            earned = runs >= _RUNS_FOR_A_FIXED_SIZE or (runs > 1 and runs * pictures.size >= _BYTES_FOR_A_FIXED_SIZE)
            shape = pictures.shape if earned or len(self._runs) == 1 else None
            if shape not in self._stages:
                graph = self._graph.clone()
                if shape:
                    graph.reshape(list(shape))
                if len(self._stages) == self._stages.maxsize:  # Too many sizes: they must all earn theirs again.
                    self._runs.update(dict.fromkeys(self._runs, 0))
                self._stages[shape] = self._compile(graph)
            stage = self._stages[shape]
        return stage([pictures])


class _Lanes(NamedTuple):
    trunk: _Trunk
    head: _Stage


class OpenVinoBackend:
    def __init__(self, weights: Path, fingerprint: str) -> None:
        folder = converted(weights, fingerprint)
        # The binding deadlocks if two threads are the first to hand it an array.
        _ = ov.Tensor(np.zeros(1, np.float32), shared_memory=True).data
        self._core = core = ov.Core()
        with suppress(RuntimeError):  # Where the folder cannot be made.
            core.set_property({"CACHE_DIR": str(cache_dir() / "compiled")})
        _keep_latest(cache_dir() / "compiled", _KEPT_COMPILATIONS)
        self._precision = "bf16" if "BF16" in core.get_property("CPU", "OPTIMIZATION_CAPABILITIES") else "f32"
        quantized = _quantized_trunk(core, weights, fingerprint)
        self.name = f"OpenVINO {'int8 and ' if quantized else ''}{self._precision}"
        self._trunk, self._head = (
            quantized or core.read_model(folder / "trunk.xml"),
            core.read_model(folder / "head.xml"),
        )
        self._trunk_precision, self._levels = self._precision, [[0.0, 1.0]]
        if quantized:
            self._trunk_precision, self._levels = "f32", json.loads(quantized.get_rt_info(LEVELS).astype(str))
            self._head = _taking_bytes(self._head, self._levels)
        self._fold = self._compile(folder / "fold.xml", "f32", 1)
        self._lanes = cached({}, condition=threading.Condition())(self._compile_lanes)

    def _compile(self, graph: ov.Model | Path, precision: str, lanes: int, **options: str) -> _Stage:
        settings = {"INFERENCE_PRECISION_HINT": precision, "NUM_STREAMS": str(lanes), **options}
        return _Stage(self._core.compile_model(graph, "CPU", settings))

    def _compile_lanes(self, lanes: int) -> _Lanes:
        # With these settings the graph for a fixed size gives the very bits of the graph for any size.
        compile_trunk = partial(self._compile, precision=self._trunk_precision, lanes=lanes, SNIPPETS_MODE="DISABLE")
        return _Lanes(_Trunk(self._trunk, compile_trunk), self._compile(self._head, self._precision, lanes))

    @property
    def _stages(self) -> _Lanes:
        """A lone picture gets all the cores. Many get through a third sooner with a share of them each."""
        return self._lanes(LANES if is_one_of_many() else 1)

    def trunk(self, picture: np.ndarray) -> Arrays:
        return self._stages.trunk(picture[None])

    def concatenate(self, features: Sequence[np.ndarray], axis: int) -> np.ndarray:
        return np.concatenate(features, axis)

    def finest(self, features: Arrays) -> np.ndarray:
        low, step = map(np.float32, self._levels[0])
        return features[0][0] * step + low

    def fold(self, text: Text, drift: np.ndarray) -> Arrays:
        return self._fold([*text, drift])

    def candidates(self, features: Arrays, language: Arrays, limits: Limits) -> tuple[np.ndarray, np.ndarray]:
        boxes, scores = self._stages.head([*features, np.array(limits, np.float32), *language])
        return boxes, scores


def converted(weights: Path, fingerprint: str) -> Path:
    """The folder with these weights' graphs. Making it takes some seconds, once."""
    folder = cache_dir() / "openvino" / f"{fingerprint}-{_code_fingerprint()}"
    if not folder.is_dir():
        from mcr_uod.inference.conversion import convert

        convert(weights, folder)
    with suppress(OSError):
        folder.touch()
    _keep_latest(folder.parent, _KEPT_CONVERSIONS)
    return folder


def _keep_latest(folder: Path, count: int) -> None:
    """Each lesson, release and size of picture adds to the cache."""
    with suppress(OSError):
        for old in sorted(folder.glob("*"), key=lambda path: path.stat().st_mtime)[:-count]:
            shutil.rmtree(old) if old.is_dir() else old.unlink()


def quantized_path(weights: Path) -> Path:
    return weights.with_suffix(".int8.xml")


def _quantized_trunk(core: ov.Core, weights: Path, fingerprint: str) -> ov.Model | None:
    """What `mcr-uod quantize` left beside the weights, unless they have changed since. It pays only on x86."""
    if not quantized_path(weights).is_file() or platform.machine().lower() not in ("x86_64", "amd64"):
        return None
    graph = core.read_model(quantized_path(weights))
    return graph if graph.has_rt_info(LEVELS) and graph.get_rt_info(FINGERPRINT).astype(str) == fingerprint else None


def _taking_bytes(head: ov.Model, levels: list[list[float]]) -> ov.Model:
    steps = ov.preprocess.PrePostProcessor(head)
    for number, (low, step) in enumerate(levels):
        steps.input(number).tensor().set_element_type(ov.Type.u8)
        steps.input(number).preprocess().convert_element_type(ov.Type.f32).mean(-low / step).scale(1 / step)
    return steps.build()


def _code_fingerprint() -> str:
    """Converted graphs go stale when the code that defines them changes."""
    here = Path(__file__).parent
    sources = [
        *sorted((here.parent / "model").glob("*.py")),
        *(here / f"{name}.py" for name in ("stages", "sparse", "conversion", "query")),
    ]
    return hashlib.sha256(b"".join([ov.__version__.encode(), *map(Path.read_bytes, sources)])).hexdigest()[:12]
