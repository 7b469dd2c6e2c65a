"""Running in torch: half precision on CUDA, or plain float32 as the reference for every faster path."""

import copy
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import torch

from mcr_uod.hardware import choose_device, first_that_fits
from mcr_uod.inference.cuda_graphs import Replayed, Tensors
from mcr_uod.inference.query import Limits, Text
from mcr_uod.inference.stages import DenseHeadStage, FoldStage, HeadStage, TrunkStage, load_fused
from mcr_uod.model.network import Language

# Pixels times dictionary entries. Past this, attention at every pixel would take gigabytes.
_MOST_DENSE_ATTENTION = 1e8


class TorchBackend:
    def __init__(self, weights: Path, device: str, exact: bool) -> None:
        self._device = choose_device(device)
        self._dtype = torch.float32 if exact else torch.float16
        self.name = f"torch {self._device.type} {str(self._dtype).removeprefix('torch.')}"
        network = load_fused(weights)
        self._fold = FoldStage(copy.deepcopy(network))
        network.to(self._device, self._dtype, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._trunk = TrunkStage(network) if exact else Replayed(TrunkStage(network))
        self._head = DenseHeadStage(network) if exact else Replayed(DenseHeadStage(network))
        self._sparse_head = HeadStage(network)
        # Capturing a CUDA graph fails if another thread uses the card meanwhile.
        self._lock = threading.Lock()

    @torch.inference_mode()
    def trunk(self, picture: np.ndarray) -> Tensors:
        with self._card():
            return self._trunk(torch.from_numpy(picture)[None].to(self._device))

    def concatenate(self, features: Sequence[torch.Tensor], axis: int) -> torch.Tensor:
        return torch.cat(list(features), axis)

    def finest(self, features: Tensors) -> np.ndarray:
        with self._lock:
            return features[0][0].float().cpu().numpy()

    @torch.inference_mode()
    def fold(self, text: Text, drift: np.ndarray) -> Tensors:
        folded = self._fold(*map(torch.tensor, (*text, drift)))
        with self._lock:
            return tuple(matrix.to(self._device, self._dtype) for matrix in folded)

    @torch.inference_mode()
    def candidates(self, features: Tensors, language: Tensors, limits: Limits) -> tuple[np.ndarray, np.ndarray]:
        def run(head: Callable[..., Tensors]) -> tuple[np.ndarray, np.ndarray]:
            with self._card():
                boxes, scores = head(*features, torch.tensor(limits).to(self._device, non_blocking=True), *language)
                kept = torch.cat([boxes, scores], 1)[scores.amax(1) >= limits.score].cpu().numpy()
            return kept[:, :4], kept[:, 4:]

        is_large = features[0][..., 0].numel() * len(Language(*language).keys) > _MOST_DENSE_ATTENTION
        return first_that_fits(run, [self._sparse_head] if is_large else [self._head, self._sparse_head])

    @contextmanager
    def _card(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except torch.OutOfMemoryError:
                for stage in (self._trunk, self._head):
                    if isinstance(stage, Replayed):
                        stage.release()
                raise
