"""Distilling CLIP's embeddings of vehicles' crops into the student that `openset` asks first.

usage: python -m mcr_uod.training.crop_student DATA OUT.safetensors
"""

import sys
from pathlib import Path

import cv2
import numpy as np
import supervision as sv
import torch
from safetensors.torch import save
from torch import Tensor
from torch.nn import functional as F

from mcr_uod.files import replacing
from mcr_uod.formats.datasets import read_dataset
from mcr_uod.formats.labels import Dataset
from mcr_uod.hardware import choose_device
from mcr_uod.language.encoder import TextEncoder
from mcr_uod.media.images import read_image
from mcr_uod.openset.cropping import tight_crop
from mcr_uod.openset.crops import ImageTower
from mcr_uod.openset.scoring import COLOUR_SHARPNESS
from mcr_uod.openset.student import SIDE, Student
from mcr_uod.openset.words import embed, word_lists

_MOST_A_PICTURE, _SMALLEST_SIDE = 12, 14
_STEPS, _BATCH = 2500, 96


def lessons(dataset: Dataset) -> tuple[np.ndarray, np.ndarray]:
    """Crops of vehicles that no other overlaps, and CLIP's embeddings of them."""
    tower, rng = ImageTower(choose_device("auto")), np.random.default_rng(0)
    vehicles = [k for k, name in enumerate(dataset.classes) if name in word_lists()["distilled"]]
    crops, embeddings = [], []
    for picture in dataset.pictures:
        boxes = picture.detections.xyxy[np.isin(np.asarray(picture.detections.class_id), vehicles)]
        if not len(boxes):
            continue
        alone = (sv.box_iou_batch(boxes, boxes, sv.OverlapMetric.IOS) > 0.15).sum(1) == 1
        boxes = rng.permutation(boxes[alone & ((boxes[:, 2:] - boxes[:, :2]).min(1) >= _SMALLEST_SIDE)])
        boxes, rgb = boxes[:_MOST_A_PICTURE], read_image(picture.path)
        # Most cars are white, black or grey, so the colourful ones come again in another hue.
        saturation = [cv2.cvtColor(tight_crop(rgb, box, SIDE), cv2.COLOR_RGB2HSV)[..., 1].mean() for box in boxes]
        repainted = rgb[..., rng.permutation(3)].copy()
        for source, chosen in ((rgb, boxes), (repainted, boxes[np.argsort(saturation)[-3:]])):
            crops += [tight_crop(source, box, SIDE) for box in chosen]
            embeddings.append(tower.embed(source, chosen, tight=True))
    return np.array(crops), np.concatenate(embeddings)


def distil(crops: np.ndarray, embeddings: np.ndarray, steps: int = _STEPS) -> Student:
    torch.manual_seed(0)
    phrases = [f"{shades[0]} {noun}" for noun in word_lists()["distilled"] for shades in word_lists()["colours"]]
    colours = torch.from_numpy(embed(TextEncoder(), phrases))
    pixels, targets, student = torch.from_numpy(crops).float(), torch.from_numpy(embeddings), Student()
    student.mean.copy_(targets.mean(0))
    optimizer = torch.optim.AdamW(student.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.004, total_steps=steps)

    def odds(vectors: Tensor) -> Tensor:
        return COLOUR_SHARPNESS * (vectors @ colours.T).view(-1, len(word_lists()["colours"]))

    for _ in range(steps):
        rows = torch.randint(len(pixels), [_BATCH])
        guess, taught = student(_crowded(pixels[rows])), targets[rows]
        # Colour is a small part of what the embeddings differ by, so it gets a loss of its own.
        loss = 10 * (guess - taught).square().sum(1).mean() + F.cross_entropy(odds(guess), odds(taught).softmax(1))
        loss.backward()
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
    return student.eval()


def _crowded(crops: Tensor) -> Tensor:
    """Mirrored, and with another vehicle reaching into some. CLIP saw none, so the student learns to look past it."""
    crops = torch.where(torch.rand(len(crops), 1, 1, 1) < 0.5, crops.flip(2), crops)
    axis = torch.linspace(-1, 1, SIDE)
    places = torch.stack(torch.meshgrid(axis, axis, indexing="xy"), -1)
    centres = F.normalize(torch.randn(len(crops), 1, 1, 2), dim=3) * (1.05 + 1.7 * torch.rand(len(crops), 1, 1, 1))
    neighbours = F.grid_sample(crops.roll(1, 0).permute(0, 3, 1, 2), places - centres, align_corners=True)
    return torch.where((places - centres).norm(dim=3, keepdim=True) < 0.95, neighbours.permute(0, 2, 3, 1), crops)


if __name__ == "__main__":
    data, out = sys.argv[1:]
    weights = distil(*lessons(read_dataset(data, "train"))).half().state_dict()
    with replacing(Path(out)) as draft:
        draft.write_bytes(save({name: tensor.contiguous() for name, tensor in weights.items()}))
