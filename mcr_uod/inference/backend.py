"""The stages that every back end runs. Each is derived from the one definition in `stages`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from mcr_uod.hardware import uses_cuda
from mcr_uod.inference.query import Limits, Text


class Backend(Protocol):
    name: str

    def trunk(self, picture: np.ndarray) -> Any:
        """C1, C2 and C3 of an RGB picture whose sides are multiples of 32, each (1, h, w, C) in its own type."""

    def concatenate(self, features: Sequence[Any], axis: int) -> Any: ...

    def finest(self, features: Any) -> np.ndarray:
        """C1 as float32, (h, w, C)."""

    def fold(self, text: Text, drift: np.ndarray) -> Any:
        """Classes and dictionary as the small matrices that `candidates` takes."""

    def candidates(self, features: Any, language: Any, limits: Limits) -> tuple[np.ndarray, np.ndarray]:
        """Boxes (N, 4) and class scores (N, K) of the cells whose best score reaches the limit."""


def open_backend(weights: Path, fingerprint: str, device: str, exact: bool) -> Backend:
    if uses_cuda(device) or exact:
        from mcr_uod.inference.torch_backend import TorchBackend

        return TorchBackend(weights, device, exact)

    from mcr_uod.inference.openvino_backend import OpenVinoBackend

    return OpenVinoBackend(weights, fingerprint)
