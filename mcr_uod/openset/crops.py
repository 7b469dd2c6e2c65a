"""CLIP ViT-B/32's image tower, on the crops of boxes."""

import cv2
import numpy as np
import open_clip
import torch
from open_clip.transformer import QuickGELU, VisionTransformer
from safetensors import safe_open

from mcr_uod.hardware import has_bfloat16
from mcr_uod.language.clip import ARCHITECTURE, WEIGHTS

_SIDE = 224
_MARGIN = 1.25
_BATCH = 24
_GREY = tuple(255 * value for value in open_clip.OPENAI_DATASET_MEAN)


def crop(rgb: np.ndarray, xyxy: np.ndarray) -> np.ndarray:
    """A square around the box, with a little of its surroundings, at the size that CLIP reads."""
    centre, half = (xyxy[:2] + xyxy[2:]) / 2, (xyxy[2:] - xyxy[:2]).max() * _MARGIN / 2 + 2
    left, top, right, bottom = np.concatenate([centre - half - 2, centre + half + 3]).clip(0).astype(int)
    patch, centre = rgb[top:bottom, left:right], centre - (left, top)
    while half > _SIDE and min(patch.shape[:2]) > 1:  # Warping skips pixels, so a large box is halved first.
        patch, centre, half = cv2.pyrDown(patch), centre / 2, half / 2
    zoom = _SIDE / 2 / half
    matrix = np.column_stack([np.eye(2) * zoom, _SIDE / 2 - centre * zoom])
    return cv2.warpAffine(patch, matrix, (_SIDE, _SIDE), flags=cv2.INTER_CUBIC, borderValue=_GREY)


def tight_crop(rgb: np.ndarray, xyxy: np.ndarray) -> np.ndarray:
    """The box alone, stretched. For a question of colour, the next car in the row must stay out of it."""
    (left, top), (right, bottom) = np.floor(xyxy[:2]).astype(int), np.ceil(xyxy[2:]).astype(int)
    patch = rgb[top:bottom, left:right]
    return cv2.resize(patch, (_SIDE, _SIDE), interpolation=cv2.INTER_AREA if len(patch) > _SIDE else cv2.INTER_CUBIC)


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

    @torch.inference_mode()
    def embed(self, rgb: np.ndarray, boxes: np.ndarray, tight: bool = False) -> np.ndarray:
        """Unit embeddings (N, 512)."""
        embeddings = np.empty((len(boxes), self._model.output_dim), np.float32)
        cut = tight_crop if tight else crop
        for start in range(0, len(boxes), _BATCH):
            crops = torch.from_numpy(np.stack([cut(rgb, box) for box in boxes[start : start + _BATCH]]))
            levels = ((crops.to(self._device) - self._mean) / self._spread).to(self._dtype).permute(0, 3, 1, 2)
            embeddings[start : start + _BATCH] = torch.nn.functional.normalize(self._model(levels).float()).cpu()
        return embeddings
