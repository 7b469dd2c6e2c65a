"""Choosing the device, the number format and what fits in memory.

Importing torch takes two seconds, so it waits until it is needed.
"""

import ctypes
import sys
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeVar

from mcr_uod.errors import InputError

if TYPE_CHECKING:
    import torch

T = TypeVar("T")
R = TypeVar("R")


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


def is_out_of_memory(error: BaseException) -> bool:
    torch = sys.modules.get("torch")
    return isinstance(error, MemoryError) or bool(torch and isinstance(error, torch.OutOfMemoryError))


def first_that_fits(work: Callable[[T], R], ways: Iterable[T]) -> R:
    """`work` in the first of these ways, given from the hungriest down, that does not run out of memory."""
    for way in ways:
        try:
            return work(way)
        except Exception as error:
            if not is_out_of_memory(error):
                raise
    raise InputError("out of memory, even in small parts; close other programs, or on a GPU try --device cpu")


def _has_cuda() -> bool:
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    import torch

    return torch.cuda.is_available()
