"""Saving and loading weights."""

import re
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from safetensors.torch import save as serialize
from torch import Tensor

from mcr_uod.errors import InputError
from mcr_uod.files import replacing
from mcr_uod.model.blocks import torch_safe_load
from mcr_uod.model.config import PICTURE_HASHES, Header, find_header, read_header
from mcr_uod.model.network import Network
from mcr_uod.model.trunk import BACKBONE_LAYERS

_HALF_LIMIT = torch.finfo(torch.float16).max


def save(path: Path, network: Network, header: Header, picture_hashes: np.ndarray) -> None:
    """Write half-precision weights, with the hashes of the pictures that they were trained on."""

    def packed(tensor: Tensor) -> Tensor:
        fits = tensor.is_floating_point() and not (tensor.abs() > _HALF_LIMIT).any()
        return (tensor.half() if fits else tensor).cpu().contiguous()

    tensors = {name: packed(tensor) for name, tensor in network.state_dict().items()}
    tensors[PICTURE_HASHES] = torch.from_numpy(picture_hashes)
    with replacing(path) as draft:
        draft.write_bytes(serialize(tensors, header.as_metadata()))


def load(path: Path) -> Network:
    network = Network(read_header(path).config)
    network.load_state_dict(_read_tensors(path))
    return network.eval().requires_grad_(False)


def initialize(network: Network, path: Path) -> None:
    """Copy all that fits from this project's weights or any YOLOv8's (.safetensors or Ultralytics' .pt)."""
    if path.suffix == ".pt" and path.is_file():
        stored = torch_safe_load(str(path))[0]
        tensors = _from_yolo((stored.get("ema") or stored["model"]).state_dict())
    else:
        tensors = _read_tensors(path) if find_header(path) else _from_yolo(load_file(path))
    own = network.state_dict()
    fitting = {name: tensor for name, tensor in tensors.items() if name in own and own[name].shape == tensor.shape}
    if any(name.startswith("trunk.") and name not in fitting for name in own):
        raise InputError(f"{path}: these are not weights of a YOLOv8 at scale {network.config.scale}; check --scale")
    network.load_state_dict(fitting, strict=False)


def _read_tensors(path: Path) -> dict[str, Tensor]:
    return {name: tensor for name, tensor in load_file(path).items() if name != PICTURE_HASHES}


def _from_yolo(tensors: dict[str, Tensor]) -> dict[str, Tensor]:
    renamed = {}
    for name, tensor in tensors.items():
        if match := re.fullmatch(r"model\.22\.cv2\.(.+)", name):
            renamed[f"head.boxes.{match[1]}"] = tensor
        elif match := re.fullmatch(r"model\.22\.cv3\.(\d\.[01]\..+)", name):  # Its last layer scores fixed classes.
            renamed[f"head.embeddings.{match[1]}"] = tensor
        elif match := re.fullmatch(r"model\.((\d+)\..+)", name):
            renamed[f"trunk.{'backbone' if int(match[2]) < BACKBONE_LAYERS else 'neck'}.{match[1]}"] = tensor
    return renamed
