"""Time and score large photos from file to boxes, beside SAHI with 640 px tiles. Needs `pip install sahi`.

Each photo is a 3x3 mosaic (4080x2295) of labelled 1360x765 ones, so its objects are as small as a high flight's.

usage: python benchmarks/large_photo.py VISDRONE_SPLIT YOLOV8N_WEIGHTS
"""

import argparse
import os
import statistics
import tempfile
import time
from pathlib import Path

import numpy as np
import supervision as sv
import torch
from photo import load_yolo

from mcr_uod import Detector
from mcr_uod.evaluation.metrics import evaluate
from mcr_uod.formats.datasets import read_dataset
from mcr_uod.formats.labels import Dataset, LabelledPicture
from mcr_uod.media.images import read_image, write_image

WIDTH, HEIGHT = 1360, 765
TIMED_CONF, SCORED_CONF = 0.25, 0.01


def mosaics(dataset: Dataset, folder: Path) -> Dataset:
    photos = [picture for picture in dataset.pictures if (picture.width, picture.height) == (WIDTH, HEIGHT)]
    count, made = len(photos) // 9, []
    shifts = [np.array([WIDTH * x, HEIGHT * y] * 2) for y in range(3) for x in range(3)]
    for i in range(count):
        parts = list(zip(photos[i::count], shifts, strict=False))
        pixels = [read_image(photo.path) for photo, _ in parts]
        write_image(folder / f"{i}.jpg", np.vstack([np.hstack(pixels[row : row + 3]) for row in (0, 3, 6)]))
        boxes = [sv.Detections(p.detections.xyxy + shift, class_id=p.detections.class_id) for p, shift in parts]
        ignored = np.concatenate([photo.ignored + shift for photo, shift in parts])
        made.append(LabelledPicture(folder / f"{i}.jpg", 3 * WIDTH, 3 * HEIGHT, sv.Detections.merge(boxes), ignored))
    return Dataset("mosaics", dataset.classes, made)


def sliced(weights: Path, conf: float):
    from sahi import AutoDetectionModel
    from sahi.predict import get_sliced_prediction

    model = AutoDetectionModel.from_pretrained("ultralytics", model=load_yolo(weights), confidence_threshold=conf)

    def detect(path: Path) -> sv.Detections:
        torch.set_num_threads(os.cpu_count() or 1)
        found = get_sliced_prediction(
            str(path), model, slice_height=640, slice_width=640, verbose=0
        ).object_prediction_list
        return sv.Detections(
            np.array([box.bbox.to_xyxy() for box in found]),
            confidence=np.array([box.score.value for box in found]),
            class_id=np.array([box.category.id for box in found]),
        )

    return detect


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("split", type=Path)
    parser.add_argument("peer", type=Path)
    args = parser.parse_args()
    detector = Detector(device="cpu")
    contenders = {
        "mcr-uod": lambda conf: lambda path: detector.detect(path, conf=conf).detections,
        "SAHI": lambda conf: sliced(args.peer, conf),
    }
    with tempfile.TemporaryDirectory() as scratch:
        dataset = mosaics(read_dataset(args.split), Path(scratch))
        paths = [picture.path for picture in dataset.pictures]
        for name, make in contenders.items():
            detect, seconds = make(TIMED_CONF), []
            for _ in range(2):
                detect(paths[0])
            for path in paths:
                start = time.perf_counter()
                detect(path)
                seconds.append(time.perf_counter() - start)
            scores = evaluate(dataset, list(map(make(SCORED_CONF), paths)))
            print(f"{name:8} {statistics.median(seconds):5.2f} s   {scores.ap:.1f} AP  {scores.ap50:.1f} AP50")


if __name__ == "__main__":
    main()
