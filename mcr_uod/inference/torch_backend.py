"""Running in torch: half precision on CUDA, or plain float32 as the reference for every faster path."""

import copy
import threading
from pathlib import Path

import numpy as np
import torch
from cachetools import LRUCache
from torch import Tensor

from mcr_uod.hardware import choose_device
from mcr_uod.inference.query import Text
from mcr_uod.inference.stages import FoldStage, HeadStage, TrunkStage, load_fused

Tensors = tuple[Tensor, ...]


class TorchBackend:
    def __init__(self, weights: Path, device: str, exact: bool) -> None:
        self._device = choose_device(device)
        self._dtype = torch.float32 if exact else torch.float16
        self.name = f"torch {self._device.type} {str(self._dtype).removeprefix('torch.')}"
        network = load_fused(weights)
        self._fold = FoldStage(copy.deepcopy(network))
        network.to(self._device, self._dtype, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._trunk = TrunkStage(network) if exact else _Replayed(TrunkStage(network))
        self._head = HeadStage(network)
        # Capturing a CUDA graph fails if another thread uses the card meanwhile.
        self._lock = threading.Lock()

    @torch.inference_mode()
    def trunk(self, picture: np.ndarray) -> Tensors:
        with self._lock:
            return self._trunk(torch.from_numpy(picture)[None].to(self._device))

    @torch.inference_mode()
    def fold(self, text: Text, drift: np.ndarray) -> Tensors:
        folded = self._fold(*map(torch.tensor, (*text, drift)))
        with self._lock:
            return tuple(matrix.to(self._device, self._dtype) for matrix in folded)

    @torch.inference_mode()
    def candidates(
        self, features: Tensors, language: Tensors, tau: float, conf: float
    ) -> tuple[np.ndarray, np.ndarray]:
        with self._lock:
            boxes, scores = self._head(*features, tau, conf, *language)
            return boxes.cpu().numpy(), scores.cpu().numpy()


class _Replayed:
    """Launching the trunk's kernels takes longer than running them, so a size seen twice becomes a CUDA graph."""

    def __init__(self, trunk: TrunkStage) -> None:
        self._trunk = trunk
        self._graphs: LRUCache[torch.Size, tuple[torch.cuda.CUDAGraph, Tensor, Tensors] | None] = LRUCache(4)

    def __call__(self, picture: Tensor) -> Tensors:
        if picture.shape not in self._graphs:
            self._graphs[picture.shape] = None
            return self._trunk(picture)
        graph, source, features = self._graphs[picture.shape] or self._capture(picture)
        source.copy_(picture)
        graph.replay()
        return tuple(level.clone() for level in features)

    def _capture(self, picture: Tensor) -> tuple[torch.cuda.CUDAGraph, Tensor, Tensors]:
        graph, source = torch.cuda.CUDAGraph(), picture.clone()
        self._trunk(source)  # cuDNN sets itself up once a thread, and cannot while capturing.
        with torch.cuda.graph(graph, capture_error_mode="thread_local"):
            features = self._trunk(source)
        captured = self._graphs[picture.shape] = (graph, source, features)
        return captured
