"""Reading a data set in whichever layout it has."""

from pathlib import Path

from mcr_uod.formats import coco, visdrone
from mcr_uod.formats.labels import Dataset


def read_dataset(path: str | Path) -> Dataset:
    root = Path(path).resolve()
    return coco.read(root) if (root / "annotations.json").exists() else visdrone.read(root)
