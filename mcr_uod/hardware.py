"""Choosing the device and the number format. Importing torch takes two seconds, so it waits until it is needed."""

import ctypes
import sys
from typing import TYPE_CHECKING

from mcr_uod.errors import InputError

if TYPE_CHECKING:
    import torch


def check_device(name: str) -> None:
    if name not in ("auto", "cpu", "cuda"):
        raise InputError(f"device must be auto, cpu or cuda, not {name!r}")


def uses_cuda(name: str) -> bool:
    check_device(name)
    available = name != "cpu" and _has_cuda()
    if name == "cuda" and not available:
        raise InputError("device cuda was asked for, but PyTorch finds no CUDA GPU; use auto or cpu")
    return available


def choose_device(name: str) -> "torch.device":
    import torch

    return torch.device("cuda" if uses_cuda(name) else "cpu")


def has_bfloat16(device: "torch.device") -> bool:
    """Whether bfloat16 runs in hardware. Emulated, it is slower than float32."""
    import torch

    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.cpu._is_avx512_bf16_supported()


def _has_cuda() -> bool:
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    import torch

    return torch.cuda.is_available()
