"""Looking inside LGRE and BACR. This runs the same layers as detection, in float32, and keeps what they compute."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from mcr_uod.inference.scene import Scene
from mcr_uod.model.config import STRIDES
from mcr_uod.model.network import Reasoning


class Explanation:
    """Maps are (h, w) on the stride-8 grid and cover the picture. K and M follow the call's classes and templates.

    A class shows what the head did for the name that it was asked in its place: "car" for "red car". One that the head
    had no part in shows zeros.
    """

    def __init__(self, scene: Scene, columns: np.ndarray, templates: int, reasoning: Reasoning) -> None:
        self._scene, self._reasoning = scene, reasoning
        self._names = (columns[:, None] == np.arange(columns.max() + 1)).astype(np.float32)
        self._pixels = reasoning.selected.numpy()
        self._attention = reasoning.attention.unflatten(1, (self._names.shape[1], templates)).numpy()

    @cached_property
    def relevance(self) -> np.ndarray:
        """sigmoid(G), (K, h, w). s is the maximum over these classes and the trained ones."""
        by_name = self._reasoning.similarity[:, : self._names.shape[1]].sigmoid().numpy().T
        return (self._names @ by_name).reshape(-1, *self._scene.grid)

    @cached_property
    def selected(self) -> np.ndarray:
        """Where s exceeds tau."""
        return self._on_grid(np.ones(len(self._pixels), bool))

    @cached_property
    def heat_before(self) -> np.ndarray:
        """The length of each pixel's feature as it enters BACR."""
        return self._reasoning.gated.norm(dim=1).numpy().reshape(self._scene.grid)

    @cached_property
    def heat_after(self) -> np.ndarray:
        return self._reasoning.adjusted.norm(dim=1).numpy().reshape(self._scene.grid)

    def attention_map(self, template_indices: Sequence[int]) -> np.ndarray:
        """The share of each selected pixel's attention that goes to these templates; 0 elsewhere."""
        return self._on_grid(self._attention.sum(1)[:, list(template_indices)].sum(1))

    def attention(self, xyxy: Sequence[float] | np.ndarray | None = None) -> np.ndarray:
        """Mean attention (K, M) of the selected pixels in a box, or in the picture. All zeros if there are none."""
        attention = self._attention
        if xyxy is not None:
            box = self._cells(np.asarray(xyxy, float).reshape(2, 2))
            places = np.column_stack(np.divmod(self._pixels, self._scene.grid[1])[::-1]) + 0.5
            # The cell under the centre counts even when the box is too small to hold that cell's own centre.
            attention = attention[(abs(places - box.mean(0)) <= np.maximum((box[1] - box[0]) / 2, 0.5)).all(1)]
        # Classes that share a name share its attention, so that the whole still sums to 1.
        return self._names / self._names.sum(0) @ attention.sum(0) / max(len(attention), 1)

    def features(self, xyxy: np.ndarray, after: bool = True) -> np.ndarray:
        """The feature (N, D) at the centre of each box, after or before BACR."""
        rows, columns = self._scene.grid
        x, y = self._cells(xyxy.reshape(-1, 2, 2).mean(1)).astype(int).clip(0, (columns - 1, rows - 1)).T
        return (self._reasoning.adjusted if after else self._reasoning.gated).numpy()[y * columns + x]

    def _cells(self, points: np.ndarray) -> np.ndarray:
        return points * self._scene.scale / STRIDES[0]

    def _on_grid(self, values: np.ndarray) -> np.ndarray:
        grid = np.zeros(self._scene.grid, values.dtype)
        grid.flat[self._pixels] = values
        return grid
