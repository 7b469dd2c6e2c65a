"""AP50 of cars seen from straight above, as the pictures are turned and as the cars shrink or grow.

usage: python benchmarks/top_down.py DATA

Cars and vans count as one class, as top-down sets label them.
"""

import argparse
from pathlib import Path

import cv2
import numpy as np
import supervision as sv

from mcr_uod import Detector
from mcr_uod.evaluation.metrics import evaluate
from mcr_uod.formats.datasets import read_dataset
from mcr_uod.formats.labels import Dataset, LabelledPicture
from mcr_uod.media.images import read_image

LENGTHS = (8, 12, 16, 32, 64, 128, 300)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    dataset = read_dataset(parser.parse_args().data)
    car = dataset.classes.index("car")
    cars = [picture.detections.xyxy[picture.detections.class_id == car] for picture in dataset.pictures]
    sides = np.concatenate(cars).reshape(-1, 2, 2)
    usual = np.median((sides[:, 1] - sides[:, 0]).max(1))
    print(f"{len(sides)} cars, {usual:.0f} px long")

    detector = Detector()
    for length in LENGTHS:
        truths, found = [], []
        for turns, (picture, boxes) in enumerate(zip(dataset.pictures, cars, strict=True)):
            zoom = length / usual
            smooth = cv2.INTER_AREA if zoom < 1 else cv2.INTER_CUBIC
            rgb, boxes = (
                cv2.resize(read_image(picture.path), None, fx=zoom, fy=zoom, interpolation=smooth),
                boxes * zoom,
            )
            for _ in range(turns % 4):
                boxes = boxes[:, [1, 2, 3, 0]] * [1, -1, 1, -1] + [0, rgb.shape[1]] * 2
                rgb = np.rot90(rgb)
            labels = sv.Detections(boxes, class_id=np.zeros(len(boxes), int))
            truths.append(LabelledPicture(picture.path, rgb.shape[1], rgb.shape[0], labels))
            result = detector.detect(np.ascontiguousarray(rgb), ["car", "van"], conf=0.01).detections
            found.append(sv.Detections(result.xyxy, confidence=result.confidence, class_id=result.class_id * 0))
        print(f"{length:4} px  {evaluate(Dataset('cars', ['car'], truths), found).ap50:.1f} AP50")


if __name__ == "__main__":
    main()
