"""A small network that foretells CLIP's embedding of a vehicle's crop, well enough to settle most colours."""

from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor, nn

from mcr_uod.language.encoder import WIDTH
from mcr_uod.openset.cropping import tight_crop
from mcr_uod.paths import ASSETS

WEIGHTS = ASSETS / "crop-student.safetensors"
SIDE = 32


class Student(nn.Module):
    mean: Tensor

    def __init__(self) -> None:
        super().__init__()

        def block(source: int, width: int, stride: int) -> list[nn.Module]:
            return [nn.Conv2d(source, width, 3, stride, 1, bias=False), nn.BatchNorm2d(width), nn.ReLU()]

        # No pooling at the end: where a colour lies in the box tells the vehicle from its neighbour.
        self.layers = nn.Sequential(
            *block(3, 32, 2), *block(32, 32, 1), *block(32, 64, 2), *block(64, 64, 2),
            nn.Flatten(), nn.Dropout(0.2), nn.Linear(64 * (SIDE // 8) ** 2, 128), nn.ReLU(), nn.Linear(128, WIDTH),
        )  # fmt: skip
        self.register_buffer("mean", torch.zeros(WIDTH))

    @classmethod
    def load(cls, path: Path = WEIGHTS) -> "Student":
        student = cls()
        student.load_state_dict(load_file(path))
        return student.eval()

    def forward(self, crops: Tensor) -> Tensor:
        """Crops (N, SIDE, SIDE, 3) from 0 to 255 to embeddings (N, 512). A vaguer one lies nearer to the mean."""
        # CLIP's crops of vehicles differ by about a fiftieth in each dimension.
        return self.mean + self.layers(crops.permute(0, 3, 1, 2) / 255 - 0.5) / 50

    @torch.inference_mode()
    def embed(self, rgb: np.ndarray, boxes: np.ndarray) -> np.ndarray:
        crops = np.array([tight_crop(rgb, box, SIDE) for box in boxes], np.float32).reshape(-1, SIDE, SIDE, 3)
        return self(torch.from_numpy(crops)).numpy()
