"""CLIP ViT-B/32's image tower, on the crops of boxes."""

import numpy as np
import open_clip
import torch
from open_clip.transformer import QuickGELU, VisionTransformer
from safetensors import safe_open

from mcr_uod.hardware import first_that_fits, has_bfloat16
from mcr_uod.language.clip import ARCHITECTURE, WEIGHTS
from mcr_uod.openset.cropping import crop, tight_crop

_SIDE = 224
_BATCHES = (24, 4, 1)


class ImageTower:
    def __init__(self, device: torch.device) -> None:
        self._device, self._dtype = device, torch.bfloat16 if has_bfloat16(device) else torch.float32
        config = open_clip.get_model_config(ARCHITECTURE)
        shape = config["vision_cfg"]
        with torch.device("meta"):
            self._model = VisionTransformer(
                **shape, heads=shape["width"] // 64, mlp_ratio=4, output_dim=config["embed_dim"], act_layer=QuickGELU
            )
        with safe_open(WEIGHTS.path(), "pt") as weights:
            state = {name: weights.get_tensor(f"visual.{name}") for name in self._model.state_dict()}
        self._model.load_state_dict(state, assign=True)
        self._model.eval().to(device, self._dtype)
        self._mean, self._spread = (
            255 * torch.tensor(values, device=device)
            for values in (open_clip.OPENAI_DATASET_MEAN, open_clip.OPENAI_DATASET_STD)
        )

    def embed(self, rgb: np.ndarray, boxes: np.ndarray, tight: bool = False) -> np.ndarray:
        """Unit embeddings (N, 512)."""
        cut = tight_crop if tight else crop

        def in_batches(batch: int) -> np.ndarray:
            embeddings = np.empty((len(boxes), self._model.output_dim), np.float32)
            for at in range(0, len(boxes), batch):
                embeddings[at : at + batch] = self._embed([cut(rgb, box, _SIDE) for box in boxes[at : at + batch]])
            return embeddings

        return first_that_fits(in_batches, _BATCHES)

    @torch.inference_mode()
    def _embed(self, crops: list[np.ndarray]) -> np.ndarray:
        levels = (torch.from_numpy(np.stack(crops)).to(self._device) - self._mean) / self._spread
        embeddings = self._model(levels.to(self._dtype).permute(0, 3, 1, 2))
        return torch.nn.functional.normalize(embeddings.float()).cpu().numpy()
