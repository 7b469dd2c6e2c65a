"""Time the command line, start-up included: --help, a first result, and 200 photos beside `yolo predict`.

usage: python benchmarks/cli.py IMAGES_DIR YOLOV8N_WEIGHTS [--photos N] [--rounds N]

Each command is a new process. The model is converted for the CPU once per machine, before the clock starts.
"""

import argparse
import itertools
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from photo import SIZE, load_yolo

from mcr_uod.media.inputs import files_in

PROGRAMS = Path(sys.executable).parent
# `yolo` itself, on every core: left alone, it keeps one idle.
YOLO = """
import os, sys, ultralytics.cfg, ultralytics.utils.torch_utils as torch_utils
torch_utils.NUM_THREADS = os.cpu_count()
ultralytics.cfg.entrypoint()
"""


def seconds(*command: object) -> float:
    environment = os.environ | {"OMP_NUM_THREADS": str(os.cpu_count())}
    start = time.perf_counter()
    subprocess.run(list(map(str, command)), check=True, capture_output=True, env=environment)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("images", type=Path)
    parser.add_argument("peer", type=Path)
    parser.add_argument("--photos", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        (flight := scratch / "flight").mkdir()
        for number, photo in zip(range(args.photos), itertools.cycle(files_in(args.images))):
            shutil.copy(photo, flight / f"{number}{photo.suffix}")
        one = files_in(flight)[0]
        yolo = load_yolo(args.peer)
        yolo.ckpt = {}
        yolo.save(scratch / "peer.pt")

        ours = PROGRAMS / "mcr-uod", "detect", "--device", "cpu", "--out", scratch / "ours"
        # Like ours, it writes a text file for each photo, and draws nothing.
        peer = sys.executable, "-c", YOLO, "predict", f"model={scratch / 'peer.pt'}", f"imgsz={SIZE}", "device=cpu"
        peer += "save=False", "save_txt=True", "save_conf=True", "verbose=False", f"project={scratch / 'peer'}"
        contests = {
            "--help": ([PROGRAMS / "mcr-uod", "--help"], [PROGRAMS / "yolo", "help"]),
            "first result": ([*ours, one, "--no-resume"], [*peer, f"source={one}"]),
            f"{args.photos} photos": ([*ours, flight, "--no-resume"], [*peer, f"source={flight}"]),
            "the same, resumed": ([*ours, flight],),
        }
        seconds(*ours, one)
        print(f"median of {args.rounds} rounds    mcr-uod      yolo")
        for work, commands in contests.items():
            rounds = [[seconds(*command) for command in commands] for _ in range(args.rounds)]
            times = [statistics.median(column) for column in zip(*rounds, strict=True)]
            ratio = f"{times[1] / times[0]:6.1f}x" if times[1:] else ""
            print(f"{work:20}{''.join(f'{taken:7.2f} s ' for taken in times)}{ratio}", flush=True)


if __name__ == "__main__":
    main()
