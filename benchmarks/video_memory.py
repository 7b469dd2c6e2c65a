"""Peak memory of `mcr-uod detect` on a clip repeated to one minute and to ten. For Linux.

usage: python benchmarks/video_memory.py CLIP [--minutes 1 10] [options for detect]
"""

import argparse
import tempfile
from pathlib import Path

from clips import repeat
from scaling import cost

from mcr_uod.media.video import probe


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clip", type=Path)
    parser.add_argument("--minutes", type=float, nargs="+", default=[1, 10])
    args, options = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch, "out")
        # The first run of all converts the model, which would hide any growth under its own peak.
        cost(args.clip, out, *options, "--end", "1")
        peaks = []
        for minutes in args.minutes:
            video = repeat(args.clip, Path(scratch, "long.mp4"), 60 * minutes)
            peaks.append(cost(video, out, *options).megabytes)
            growth = peaks[-1] / peaks[0] - 1
            print(f"{minutes:4g} min, {probe(video).frames:6} frames: {peaks[-1]:6.1f} MB, {growth:+.1%}")


if __name__ == "__main__":
    main()
