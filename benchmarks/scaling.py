"""Time and peak memory of `mcr-uod detect` at ten times the pictures, classes, templates and pixels. For Linux.

usage: python benchmarks/scaling.py IMAGES_DIR

Text is encoded before the clock starts; app_dictionary.py times that.
"""

import argparse
import itertools
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import rasterio

from mcr_uod.language.templates import PAPER_TEMPLATES
from mcr_uod.language.vocabulary import Vocabulary
from mcr_uod.media.images import read_image
from mcr_uod.media.inputs import files_in
from mcr_uod.openset.words import word_lists

PHOTOS = 50
CELL = 512
# A process starts with its parent's peak memory, so a small one stands between.
LAUNCHER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost(source: Path, out: Path, *options: object) -> Cost:
    command = [sys.executable, "-m", "mcr_uod", "detect", source, "--out", out, "--no-resume", *options]
    start = time.perf_counter()
    kilobytes = subprocess.check_output([sys.executable, "-c", LAUNCHER, *map(str, command)])
    return Cost(time.perf_counter() - start, int(kilobytes) / 1024)


def flight(photos: list[Path], count: int, folder: Path) -> Path:
    folder.mkdir()
    for number, photo in zip(range(count), itertools.cycle(photos)):
        shutil.copy(photo, folder / f"{number}{photo.suffix}")
    return folder


def orthomosaic(photos: list[Path], megapixels: int, path: Path) -> Path:
    """A patchwork of the photos' corners, so it is crowded all over."""
    cells = itertools.cycle([read_image(photo)[:CELL, :CELL].transpose(2, 0, 1) for photo in photos])
    side = round(megapixels**0.5 * 1000 / CELL) * CELL
    layout = {"tiled": True, "blockxsize": CELL, "blockysize": CELL, "compress": "jpeg", "photometric": "ycbcr"}
    grid = {"crs": "EPSG:32633", "transform": rasterio.Affine(0.05, 0, 500_000, 0, -0.05, 5e6)}
    with rasterio.open(path, "w", "GTiff", side, side, 3, dtype=np.uint8, **layout, **grid) as file:
        for (_, window), cell in zip(file.block_windows(), cells, strict=False):
            file.write(cell, window=window)
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("images", type=Path)
    photos = files_in(parser.parse_args().images)
    names = [name for own in Vocabulary().names.values() for name in own if name not in slow_names()]
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        usual, out = flight(photos, PHOTOS, scratch / "usual"), scratch / "out"
        sentences = (f"{row.text} From {height} m." for row in PAPER_TEMPLATES for height in range(20, 120, 10))
        (templates := scratch / "templates.txt").write_text("\n".join(sentences))
        jobs = {
            f"{PHOTOS} photos, 10 classes, 36 templates": (usual,),
            "ten times the photos": (flight(photos, 10 * PHOTOS, scratch / "long"),),
            "ten times the classes": (usual, "--classes", ",".join(names[:100])),
            "ten times the templates": (usual, "--prompts", templates),
            "a GeoTIFF of 200 megapixels": (orthomosaic(photos, 200, scratch / "small.tif"),),
            "one of 2,000": (orthomosaic(photos, 2000, scratch / "large.tif"),),
        }
        for job, (source, *options) in jobs.items():
            cost(photos[0], out, *options)
            print("{:40}{:7.1f} s{:7.0f} MB".format(job, *cost(source, out, *options)), flush=True)


def slow_names() -> set[str]:
    """Those that CLIP would check on each box, which is another job."""
    return {name for sorts in word_lists()["sorts"].values() for sort in sorts for name in sort}


if __name__ == "__main__":
    main()
