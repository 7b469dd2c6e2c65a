"""Time photos from array to boxes, one at a time and in batches, taking turns with Ultralytics.

usage: python benchmarks/photo.py IMAGES_DIR YOLOV8N_WEIGHTS [--device cuda] [--weights FILE]
"""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file

from mcr_uod import Detector
from mcr_uod.media.images import read_image
from mcr_uod.media.inputs import files_in

SIZE = 1376
# Short enough to share the machine's noise, and long enough for the others' idle threads to go to sleep.
TURN = 10
BATCH = 16

Call = Callable[[list[np.ndarray], list[np.ndarray]], object]
"""Takes the same photos in RGB and in BGR."""


def load_yolo(weights: Path):
    from ultralytics import YOLO
    from ultralytics.nn.tasks import DetectionModel

    yolo = YOLO("yolov8n.yaml")
    network = DetectionModel("yolov8n.yaml", nc=10, verbose=False)
    network.load_state_dict(load_file(weights))
    network.args, network.task = yolo.model.args, "detect"
    yolo.model = network.eval()
    return yolo


def exported_to_openvino(weights: Path, folder: Path, size: tuple[int, int]):
    from ultralytics import YOLO

    yolo = load_yolo(weights)
    yolo.model.pt_path = str(folder / "peer.pt")
    return YOLO(yolo.export(format="openvino", imgsz=size, verbose=False), task="detect")


def contenders(args: argparse.Namespace, scratch: Path) -> dict[str, Call]:
    detector, yolo = Detector(args.weights, args.device), load_yolo(args.peer)
    options = {"device": args.device, "verbose": False} | ({"quantize": 16} if args.device == "cuda" else {})
    calls = {
        f"mcr-uod ({detector.backend.name})": lambda rgb, _: list(detector.detect_each(rgb)),
        "Ultralytics predict": lambda _, bgr: yolo.predict(bgr, imgsz=SIZE, **options),
    }
    if args.device == "cpu":
        exported = exported_to_openvino(args.peer, scratch, (800, SIZE))
        calls["Ultralytics, OpenVINO export"] = lambda _, bgr: [
            exported.predict(one, imgsz=(800, SIZE), **options) for one in bgr
        ]
    return calls


def contest(calls: dict[str, Call], photos: list[np.ndarray], batch: int) -> None:
    starts = range(0, len(photos) - batch + 1, batch)
    batches = [(rgb := photos[at : at + batch], [one[..., ::-1].copy() for one in rgb]) for at in starts]
    for call in calls.values():
        for _ in range(3 if batch == 1 else 1):
            call(*batches[0])
    torch.set_num_threads(os.cpu_count() or 1)  # Ultralytics leaves a core idle.
    seconds: dict[str, list[float]] = {name: [] for name in calls}
    turn = max(1, TURN // batch)
    for first in range(0, len(batches), turn):
        for name, call in calls.items():
            for both in batches[first : first + turn]:
                start = time.perf_counter()
                call(*both)
                seconds[name].append((time.perf_counter() - start) / batch)

    ours = statistics.median(next(iter(seconds.values())))
    print(f"a photo of 1360x765, {batch} at a time, median of {len(batches)}")
    for name, times in seconds.items():
        print(f"{name:40} {1000 * statistics.median(times):6.1f} ms  {statistics.median(times) / ours:4.1f}x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("images", type=Path)
    parser.add_argument("peer", type=Path)
    parser.add_argument("--device", choices=["cpu", "cuda"], default="cpu")
    parser.add_argument("--weights", type=Path)
    args = parser.parse_args()
    photos = [rgb for rgb in map(read_image, files_in(args.images, {".jpg"})) if rgb.shape[:2] == (765, 1360)]
    with tempfile.TemporaryDirectory() as scratch:
        calls = contenders(args, Path(scratch))
        for batch in (1, BATCH):
            contest(calls, photos, batch)


if __name__ == "__main__":
    main()
