"""Teach one class from five pictures with the default settings, and measure what is learnt and what is forgotten.

usage: python benchmarks/teach.py NEW_DATA CLASS OLD_DATA [OLD_DATA...] [--first N] [--steps N]

The five are spread evenly over the pictures that show the class, from the Nth on. It is scored on all the others,
with or without it. The weights are deleted afterwards.
"""

import argparse
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from mcr_uod import Detector, defaults
from mcr_uod.evaluation.assessment import narrowed
from mcr_uod.evaluation.findings import LOWEST_SCORE
from mcr_uod.evaluation.metrics import evaluate
from mcr_uod.formats.datasets import read_dataset
from mcr_uod.formats.labels import Dataset
from mcr_uod.training.teach import teach
from mcr_uod.training.teach_limits import STEPS

PICTURES = 5


def ap50(detector: Detector, dataset: Dataset, conf: float = LOWEST_SCORE) -> float:
    results = detector.detect_each([picture.path for picture in dataset.pictures], dataset.classes, conf=conf)
    return evaluate(dataset, [result.with_runners_up(conf) for result in results]).ap50


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", type=Path)
    parser.add_argument("name")
    parser.add_argument("old", type=Path, nargs="+")
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--steps", type=int, default=STEPS)
    args = parser.parse_args()
    new = narrowed(read_dataset(args.new), [args.name])
    showing = [picture for picture in new.pictures if len(picture.detections)]
    five = showing[args.first :: len(showing) // PICTURES][:PICTURES]
    rest = replace(new, pictures=[p for p in new.pictures if p.path not in {taught.path for taught in five}])

    with tempfile.TemporaryDirectory() as scratch:
        start, core_start = time.perf_counter(), time.process_time()
        lesson = teach(replace(new, pictures=five), Path(scratch, "taught.safetensors"), steps=args.steps, device="cpu")
        print(f"{time.perf_counter() - start:.0f} s, {time.process_time() - core_start:.0f} s of processor time")
        print(f"{', '.join(p.path.name for p in five)}: {sum(len(p.detections) for p in five)} boxes")
        print(f"{lesson.pictures} taught and {len(lesson.held_numbers)} held aside", flush=True)

        before, after = Detector(device="cpu"), Detector(lesson.weights, "cpu")
        every, confident = ap50(after, rest), ap50(after, rest, defaults.CONFIDENCE)
        print(f"{args.name} on the other {len(rest.pictures)}: AP50 {every:.1f}; default threshold {confident:.1f}")
        for old in map(read_dataset, args.old):
            print(f"{old.name}: AP50 {ap50(before, old):.1f} before, {ap50(after, old):.1f} after", flush=True)
            sample = old.pictures[::4]
            alarms = [len(after.detect(picture.path, [args.name]).detections) for picture in sample]
            print(f"  boxes for {args.name} in {len(sample)} of them: {np.mean(alarms):.1f} a picture", flush=True)


if __name__ == "__main__":
    main()
