"""The three stages that every back end runs. Each is derived from the one definition in `stages`."""

from pathlib import Path
from typing import Any, Protocol

import numpy as np

from mcr_uod.errors import InputError
from mcr_uod.inference.query import Limits, Text

DEVICES = ("auto", "cpu", "cuda")


class Backend(Protocol):
    name: str

    def trunk(self, picture: np.ndarray) -> Any:
        """C1, C2 and C3 of an RGB picture whose sides are multiples of 32, as arrays or tensors (H, W, C)."""

    def fold(self, text: Text, drift: np.ndarray) -> Any:
        """Classes and dictionary as the small matrices that `candidates` takes."""

    def candidates(self, features: Any, language: Any, limits: Limits) -> tuple[np.ndarray, np.ndarray]:
        """Boxes (N, 4) and class scores (N, K) of the cells whose best score reaches the limit."""


def open_backend(weights: Path, fingerprint: str, device: str, exact: bool) -> Backend:
    if device not in DEVICES:
        raise InputError(f"device must be auto, cpu or cuda, not {device!r}")
    if exact or device == "cuda" or (device == "auto" and _has_cuda()):
        from mcr_uod.inference.torch_backend import TorchBackend

        return TorchBackend(weights, device, exact)

    from mcr_uod.inference.openvino_backend import OpenVinoBackend

    return OpenVinoBackend(weights, fingerprint)


def _has_cuda() -> bool:
    import ctypes
    import sys

    # Importing torch takes two seconds, which a machine without NVIDIA's driver can be spared.
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    import torch

    return torch.cuda.is_available()
