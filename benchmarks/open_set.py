"""The figures of docs/open-set.md.

usage: python benchmarks/open_set.py DATA_DIR [PART ...] [--every N] [--keep DIR]

DATA_DIR holds visdrone/val, vhr10/val and vhr10/unseen. `--keep` stores each picture's regions for the next run.
"""

import argparse
import csv
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import supervision as sv
from sklearn.metrics import precision_recall_curve

from mcr_uod import Detector, defaults
from mcr_uod.evaluation.metrics import evaluate
from mcr_uod.formats.datasets import read_dataset
from mcr_uod.formats.labels import Dataset, LabelledPicture
from mcr_uod.inference.scene import Scene
from mcr_uod.language.vocabulary import Vocabulary
from mcr_uod.openset.finder import Finder
from mcr_uod.openset.routes import Router

LOWEST = 0.002
# Phrases that are not in the training vocabulary, and the trained word that each stands for.
SYNONYMS = {
    "visdrone/val": {
        "motorcar": "car",
        "autobus": "bus",
        "omnibus": "bus",
        "freight truck": "truck",
        "motor scooter": "motor",
        "pedal cycle": "bicycle",
        "individual": "person",
        "automotive vehicle": "vehicle",
    },
    "vhr10/val": {"seaport": "harbor", "seagoing vessel": "ship"},
}
COLOURS = ("white", "black", "red", "blue")
LEFT_OUT = {
    "vhr10/val": ["ship", "harbor", "bridge", "baseball diamond", "basketball court", "ground track field"],
    "visdrone/val": ["car", "truck", "pedestrian"],
}


@dataclass
class Bench:
    detector: Detector
    data: Path
    keep: Path
    every: int

    def read(self, name: str) -> Dataset:
        dataset = read_dataset(self.data / name)
        return replace(dataset, pictures=dataset.pictures[:: self.every])

    def scene(self, picture: LabelledPicture, variant: str = "") -> Scene:
        return self.detector.encode(picture.path, self.keep / f"{picture.path.stem}{variant}.npz")


def ap50(dataset: Dataset, labels: Sequence[str], found: Sequence[sv.Detections]) -> float:
    """Of one phrase, against the objects that have any of these labels."""
    pictures, ids = [], [dataset.classes.index(label) for label in labels]
    for picture in dataset.pictures:
        truth = picture.detections.xyxy[np.isin(picture.detections.class_id, ids)]
        pictures.append(replace(picture, detections=sv.Detections(truth, class_id=np.zeros(len(truth), int))))
    return evaluate(Dataset(dataset.name, ["phrase"], pictures), found).ap50


def synonyms(bench: Bench) -> None:
    vocabulary, detect = Vocabulary(), bench.detector.detect
    trained_words = {word for names in vocabulary.names.values() for word in names}
    for name, pairs in SYNONYMS.items():
        assert not trained_words & set(pairs)
        dataset, found = bench.read(name), defaultdict(list)
        for scene in map(bench.scene, dataset.pictures):
            for phrase in {*pairs, *pairs.values()}:
                found[phrase].append(detect(scene, [phrase], conf=LOWEST).detections)
        for phrase, word in pairs.items():
            labels = [label for label in dataset.classes if label in vocabulary.learn(word)]
            own, trained = (ap50(dataset, labels, found[key]) for key in (phrase, word))
            print(f"{phrase:20} {own:5.1f} AP50   {word:8} {trained:5.1f}   {own / trained:4.0%}")


def colours(bench: Bench) -> None:
    """A car that the detector misses counts as missed."""
    cars, truth, scores = defaultdict(list), [], []
    with Path(__file__).with_name("car_colours.csv").open(encoding="utf-8") as file:
        for name, *box, colour in list(csv.reader(file))[1:]:
            cars[name].append((np.array(box, float), colour))
    for name, rows in cars.items():
        path = bench.data / "visdrone/val/images" / name
        found = bench.detector.detect(path, [f"{colour} car" for colour in COLOURS], conf=0.05).detections
        for box, colour in rows:
            on_it = sv.box_iou_batch(box[None], found.xyxy)[0] >= 0.5 if len(found) else []
            scores.append(np.asarray(found.data["class_scores"])[on_it].max(0, initial=0))
            truth.append(colour)
    print(f"{len(truth)} model-labelled cars")
    for colour, score in zip(COLOURS, np.transpose(scores), strict=True):
        wanted, shown = np.array(truth) == colour, score >= defaults.CONFIDENCE
        precision, recall, _ = precision_recall_curve(wanted, score)
        print(
            f"{colour:6} {wanted.sum():3} cars   precision at 70% recall {precision[recall >= 0.7].max():4.0%}   "
            f"by default: precision {wanted[shown].mean():4.0%}, recall {shown[wanted].mean():4.0%}"
        )


def unseen(bench: Bench) -> None:
    """By name alone, and with one example. The example's own picture is left out of both sides of that comparison."""
    dataset, detector = bench.read("vhr10/unseen"), bench.detector
    scenes = list(map(bench.scene, dataset.pictures))
    for k, name in enumerate(dataset.classes):
        holders = [i for i, picture in enumerate(dataset.pictures) if k in picture.detections.class_id]
        if not holders:
            continue
        by_name = [detector.detect(scene, [name], conf=LOWEST).detections for scene in scenes]
        pairs = []
        for i in holders[:: -(-len(holders) // 5)]:
            truth = dataset.pictures[i].detections
            examples = detector.examples(scenes[i].rgb, truth.xyxy[truth.class_id == k][0], name)
            found = [detector.detect(scene, [name], conf=LOWEST, examples=examples).detections for scene in scenes]
            rest = replace(dataset, pictures=dataset.pictures[:i] + dataset.pictures[i + 1 :])
            pairs.append([ap50(rest, [name], side[:i] + side[i + 1 :]) for side in (by_name, found)])
        alone, helped = np.transpose(pairs)
        print(
            f"{name:14} {ap50(dataset, [name], by_name):5.1f} AP50   one example: {alone.mean():.1f} to "
            f"{helped.mean():.1f}, better in {(helped > alone).sum()} of {len(pairs)} tries"
        )


def left_out(bench: Bench) -> None:
    """Trained classes, each routed as if the weights did not know it, and with no hints from the head."""
    detector = Detector()
    detector.finder = Finder(detector.text, "auto", lambda _: np.zeros((0, 2)))
    for name, classes in LEFT_OUT.items():
        dataset, found = bench.read(name), defaultdict(list)
        routes = [Router(sorted({*detector.trained_classes} - {c}), detector.text).unseen(c) for c in classes]
        for picture in dataset.pictures:
            scene = bench.scene(picture, "-unhinted")
            for route in routes:
                found[route.phrase].append(detector.answer(scene, [route], conf=LOWEST).detections)
        labels = np.concatenate([picture.detections.class_id for picture in dataset.pictures])
        for phrase in classes:
            if count := (labels == dataset.classes.index(phrase)).sum():
                print(f"{phrase:20} {ap50(dataset, [phrase], found[phrase]):5.1f} AP50 on {count} objects")


def absent(bench: Bench) -> None:
    pictures, counts = bench.read("visdrone/val").pictures, dict.fromkeys(("giraffe", "submarine"), 0)
    for scene in map(bench.scene, pictures):
        for phrase in counts:
            counts[phrase] += len(bench.detector.detect(scene, [phrase]).detections)
    for phrase, count in counts.items():
        print(f"{phrase:10} {count / len(pictures):.2f} boxes a picture, on {len(pictures)}")


def speed(bench: Bench) -> None:
    """From the file, with the models loaded. The further phrase is one that no cache has seen."""
    detector, first, further = bench.detector, [], []
    pictures = bench.read("vhr10/unseen").pictures
    detector.detect(pictures[-1].path, ["windmill"])
    detector.text.warm_up()
    for picture in pictures:
        start = time.perf_counter()
        scene = detector.encode(picture.path)
        detector.detect(scene, ["windmill"])
        middle = time.perf_counter()
        detector.detect(scene, [f"no. {time.time_ns() % 9973} tent"])
        first.append(middle - start)
        further.append(time.perf_counter() - middle)
    for title, seconds in (("a picture", first), ("a further phrase", further)):
        print(f"{title:17} median {statistics.median(seconds):.2f} s, most {max(seconds):.2f} s, of {len(seconds)}")


def main() -> None:
    parts = {part.__name__: part for part in (synonyms, colours, unseen, left_out, absent, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}; by default all")
    parser.add_argument("--every", type=int, default=1, help="use every Nth picture")
    parser.add_argument("--keep", type=Path)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Detector(), args.data, args.keep or Path(scratch), args.every)
        for name in args.parts or parts:
            print(f"\n{name}", flush=True)
            parts[name](bench)


if __name__ == "__main__":
    main()
