"""What a checkpoint says about itself. Readable without torch."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open

from mcr_uod.errors import InputError

FORMAT_VERSION = 1
SCALES = ("n", "s", "m", "l", "x")
STRIDES = (8, 16, 32)
PADDING_GREY = 114
"""What lies beyond a picture's edge, in training and at inference alike."""
PICTURE_HASHES = "trained_picture_hashes"
_KEY = "mcr-uod"


@dataclass(frozen=True)
class ModelConfig:
    scale: str = "n"
    lgre: bool = True
    bacr: bool = True
    backbone: str | None = None
    """A timm model in place of YOLOv8's backbone, for a teacher."""
    classes: tuple[str, ...] = ()
    """The trained classes, in the order of the dictionary's rows."""

    def __post_init__(self) -> None:
        if self.scale not in SCALES:
            raise InputError(f"scale must be one of {', '.join(SCALES)}, not {self.scale!r}")
        if self.bacr and not self.lgre:
            raise InputError("BACR works on the pixels that LGRE selects, so it cannot be on without LGRE")


@dataclass(frozen=True)
class Header:
    config: ModelConfig
    training: dict[str, Any] = field(default_factory=dict)
    """How the weights were made, for the record."""

    def as_metadata(self) -> dict[str, str]:
        return {_KEY: json.dumps({"format_version": FORMAT_VERSION, **asdict(self)})}


def find_header(path: Path) -> Header | None:
    """The header of a safetensors file, or None if another project wrote it."""
    if not path.is_file():
        raise InputError(f"{path}: no such weights file")
    try:
        with safe_open(path, "np") as file:
            metadata = file.metadata() or {}
    except SafetensorError as error:
        raise InputError(f"{path}: not a complete safetensors file ({error})") from error
    if _KEY not in metadata:
        return None
    stored = json.loads(metadata[_KEY])
    if stored["format_version"] > FORMAT_VERSION:
        raise InputError(f"{path}: checkpoint format {stored['format_version']} needs a newer mcr-uod")
    config = ModelConfig(**{**stored["config"], "classes": tuple(stored["config"]["classes"])})
    return Header(config, stored["training"])


def read_header(path: Path) -> Header:
    header = find_header(path)
    if header is None:
        raise InputError(f"{path}: not an mcr-uod checkpoint; YOLOv8 weights can start one with `mcr-uod train --init`")
    return header


def read_picture_hashes(path: Path) -> np.ndarray:
    with safe_open(path, "np") as file:
        return file.get_tensor(PICTURE_HASHES)


def read_drift(path: Path) -> np.ndarray:
    with safe_open(path, "np") as file:
        return file.get_tensor("dictionary.drift").astype(np.float32)


def fingerprint(path: Path) -> str:
    """Names what was derived from these very weights."""
    return hashlib.sha256(path.read_bytes()).hexdigest()[:16]
