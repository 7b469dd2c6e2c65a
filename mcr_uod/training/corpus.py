"""The labels of all sources, in one vocabulary."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from mcr_uod.errors import InputError
from mcr_uod.formats.datasets import read_dataset
from mcr_uod.formats.labels import OCCLUSION
from mcr_uod.language.vocabulary import Meaning, Vocabulary
from mcr_uod.training.phrases import UNSTATED
from mcr_uod.training.recipe import Source


@dataclass(frozen=True)
class Picture:
    path: Path
    width: int
    height: int
    source: int
    boxes: np.ndarray  # (N, 4) xyxy
    labels: np.ndarray  # (N,), indexes Corpus.labels
    occlusion: np.ndarray  # (N,)
    ignored: np.ndarray  # (R, 4) xyxy
    known: Meaning
    """The kinds of which every object has a box here, so that the rest of the picture is their background."""


class Corpus:
    def __init__(self, sources: list[Source], vocabulary: Vocabulary) -> None:
        self.sources = sources
        self.labels: list[Meaning] = []
        self.pictures: list[Picture] = []
        self.labelled: list[Meaning] = []
        """For each source, the kinds that it labels."""
        for index, source in enumerate(sources):
            self._add(index, source, vocabulary)
        self.kinds: Meaning = frozenset().union(*self.labelled)
        if not any(len(picture.boxes) for picture in self.pictures):
            raise InputError("the training data holds no boxes")

    def _add(self, index: int, source: Source, vocabulary: Vocabulary) -> None:
        dataset = read_dataset(source.path, split="train")
        if not dataset.pictures:
            raise InputError(f"{source.path}: the data set holds no pictures")
        if strangers := source.rename.keys() - set(dataset.classes):
            raise InputError(f"{source.path}: cannot rename {min(strangers)!r}; it has {', '.join(dataset.classes)}")
        meanings = [vocabulary.learn(source.rename.get(name, name)) for name in dataset.classes]
        self.labels += [meaning for meaning in dict.fromkeys(meanings) if meaning not in self.labels]
        label_of_class = np.array([self.labels.index(meaning) for meaning in meanings], int)
        labelled = frozenset().union(*meanings)
        self.labelled.append(labelled)
        absent, partial = vocabulary.kinds(source.absent), vocabulary.kinds(source.partial)

        for picture in dataset.pictures:
            found = picture.detections
            labels = label_of_class[found.class_id] if len(found) else np.zeros(0, int)
            present = frozenset().union(*(self.labels[label] for label in set(labels)))
            self.pictures.append(
                Picture(
                    path=picture.path,
                    width=picture.width,
                    height=picture.height,
                    source=index,
                    boxes=found.xyxy.astype(np.float32),
                    labels=labels,
                    occlusion=np.asarray(found.data.get(OCCLUSION, np.full(len(found), UNSTATED)), int),
                    ignored=picture.ignored,
                    known=(labelled | absent) - (frozenset() if partial & present else partial),
                )
            )
