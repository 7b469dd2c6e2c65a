"""Replaying a module's kernels as one CUDA graph. Launching them one by one takes longer than running them."""

import torch
from cachetools import LRUCache
from torch import Tensor, nn

Tensors = tuple[Tensor, ...]


class Replayed:
    """Captures the module for shapes that come a second time. Not thread-safe."""

    def __init__(self, module: nn.Module) -> None:
        self._module = module
        self._graphs: LRUCache[tuple, tuple[torch.cuda.CUDAGraph, Tensors, Tensors] | None] = LRUCache(4)

    def __call__(self, *inputs: Tensor) -> Tensors:
        shapes = tuple(tensor.shape for tensor in inputs)
        if shapes not in self._graphs:
            self._graphs[shapes] = None
            return self._module(*inputs)
        graph, sources, outputs = self._graphs[shapes] = self._graphs[shapes] or self._capture(inputs)
        torch._foreach_copy_(sources, inputs)
        graph.replay()
        return tuple(output.clone() for output in outputs)

    def release(self) -> None:
        """Each graph holds on to all the memory that it works in."""
        self._graphs.clear()

    def _capture(self, inputs: Tensors) -> tuple[torch.cuda.CUDAGraph, Tensors, Tensors]:
        graph, sources = torch.cuda.CUDAGraph(), tuple(tensor.clone() for tensor in inputs)
        self._module(*sources)  # cuDNN sets itself up once a thread, and cannot while capturing.
        with torch.cuda.graph(graph, capture_error_mode="thread_local"):
            return graph, sources, self._module(*sources)
