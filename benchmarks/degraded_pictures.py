"""Write pictures as `mcr-uod eval --degrade` sees them, so that another detector can be scored on the same pixels.

usage: degraded_pictures.py IMAGES_DIR fog|dark|rain OUT_DIR
"""

import sys
from pathlib import Path

from mcr_uod.evaluation.degradations import degrade
from mcr_uod.media.images import read_image, write_image
from mcr_uod.media.inputs import files_in

if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    folder, kind, out = sys.argv[1:]
    for path in files_in(Path(folder)):
        write_image(Path(out, f"{path.stem}.bmp"), degrade(read_image(path), kind))
