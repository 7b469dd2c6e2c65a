"""A training batch: crops, phrases, and what is true of each phrase in each place."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from mcr_uod.language.templates import PAPER_FACTORS, SCALE_LIMITS
from mcr_uod.language.vocabulary import Meaning
from mcr_uod.model.head import cell_grid
from mcr_uod.training import weather
from mcr_uod.training.corpus import Corpus
from mcr_uod.training.crops import Crops, CropSampler
from mcr_uod.training.phrases import UNSTATED, PhraseBank, Phrases
from mcr_uod.training.pool import FOGGY, NIGHT, RAINY, PicturePool, render, tile_map
from mcr_uod.training.recipe import Recipe

_TOP = PAPER_FACTORS["viewpoint"].index("top")
# Mixed crops regularise, but look like no real picture, so the last steps go without.
_MIXUP_UNTIL = 0.85


class Objects(NamedTuple):
    """The N labelled objects of a batch."""

    crop: Tensor  # (N,)
    boxes: Tensor  # (N, 4)
    named: Tensor  # (N, K), the phrase surely names the object
    judged: Tensor  # (N, K), it surely does or surely does not
    conditions: Tensor  # (N, 4), in the order of PAPER_FACTORS


class Batch(NamedTuple):
    """B crops with A cells each, and K phrases."""

    crops: Tensor  # (B, 3, S, S)
    clear_crops: Tensor  # the same before weather, blur and noise
    cells: Tensor  # (A, 3)
    phrases: Phrases
    asked: Tensor  # (B, K), each crop's own class list
    background_known: Tensor  # (B, A, K), a cell without a box surely holds nothing that the phrase names
    objects: Objects


class BatchMaker:
    def __init__(self, corpus: Corpus, pool: PicturePool, bank: PhraseBank, recipe: Recipe, size: int) -> None:
        self._corpus, self._pool, self._bank, self._recipe, self._size = corpus, pool, bank, recipe, size
        self._sampler = CropSampler(pool, corpus.sources, size, recipe.mosaic)
        self._cells = cell_grid(size, size, pool.pixels.device)
        self._knowledge = list(dict.fromkeys(picture.known for picture in pool.pictures))
        self._knowledge_of = np.array([self._knowledge.index(picture.known) for picture in pool.pictures])
        torch._dynamo.maybe_mark_dynamic(pool.pixels, 0)  # The next pool has another length.
        self._paint = torch.compile(_paint) if recipe.compile else _paint

    def draw(self, count: int, rng: np.random.Generator, progress: float, kept: bool = False) -> Batch:
        pool, recipe = self._pool, self._recipe
        crops, phrases = self._sampler.draw(count, rng, kept), self._bank.draw(rng)
        applied = rng.choice([FOGGY, NIGHT, RAINY], count, p=[0.38, 0.4, 0.22])
        applied[rng.random(count) >= recipe.weather] = UNSTATED
        applied[(pool.weather[crops.pictures].reshape(-1, 4) == NIGHT).any(1) & (applied == NIGHT)] = UNSTATED
        mixed = rng.random(count) < recipe.mixup * (progress < _MIXUP_UNTIL)
        partner = np.where(mixed, np.roll(np.arange(count), 1), np.arange(count))

        layouts = np.column_stack([pool.offsets[crops.pictures], pool.sizes[crops.pictures]])
        splits, partners = self._tensor(crops.splits), self._tensor(partner)
        affines = self._tensor(crops.affines.reshape(-1, 6))
        degraded, clear, ignored = self._paint(
            pool.pixels, affines, self._tensor(layouts), splits, partners, self._tensor(applied), self._size
        )

        x, y = self._cells[None, :, 0], self._cells[None, :, 1]
        known_in_tile = _covers(self._knowledge, phrases.meanings)[self._knowledge_of[crops.pictures]]
        known = self._tensor(known_in_tile)[tile_map(splits, x, y)] & ~ignored[:, y[0].long(), x[0].long(), None]

        # A mixed crop holds its partner's objects too.
        own = crops.tiles // 4
        borrowed = np.flatnonzero(np.roll(mixed, -1)[own])
        rows = np.concatenate([np.arange(len(own)), borrowed])
        crop = np.concatenate([own, (own[borrowed] + 1) % count])
        named = _covers(phrases.meanings, self._corpus.labels).T[crops.labels[rows]]
        apart = np.array([[label.isdisjoint(meaning) for meaning in phrases.meanings] for label in self._corpus.labels])
        conditions = self._conditions(crops, rows, applied[crop])
        conditions[mixed[crop]] = UNSTATED
        objects = (crop, crops.boxes[rows], named, named | apart[crops.labels[rows]], conditions)
        return Batch(
            crops=degraded,
            clear_crops=clear,
            cells=self._cells,
            phrases=phrases,
            asked=self._tensor(self._class_lists(crops, phrases.meanings, crop, named, rng)),
            background_known=known & known[partners],
            objects=Objects(*map(self._tensor, objects)),
        )

    def _conditions(self, crops: Crops, rows: np.ndarray, applied: np.ndarray) -> np.ndarray:
        tiles = crops.tiles[rows]
        top_down = np.array([source.top_down for source in self._corpus.sources])[crops.sources[tiles // 4]]
        by_factor = {
            "weather": np.where(applied == UNSTATED, self._pool.weather[crops.pictures[tiles]], applied),
            "occlusion": crops.occlusion[rows],
            "viewpoint": np.where(top_down, _TOP, UNSTATED),
            "scale": np.digitize(crops.sizes[rows], SCALE_LIMITS),
        }
        return np.column_stack([by_factor[factor] for factor in PAPER_FACTORS])

    def _class_lists(
        self, crops: Crops, meanings: list[Meaning], crop: np.ndarray, named: np.ndarray, rng: np.random.Generator
    ) -> np.ndarray:
        """Everything, the source's own classes, a random subset, or a single class."""
        shape = (len(crops.sources), len(meanings))
        present = np.zeros(shape, bool)
        np.logical_or.at(present, crop, named)
        single = np.eye(shape[1], dtype=bool)[(rng.random(shape) + 0.5 * present).argmax(1)]
        own = _covers(self._corpus.labelled, meanings)[crops.sources] & [len(meaning) == 1 for meaning in meanings]
        subset = rng.random(shape) < rng.uniform(0.1, 0.8, (shape[0], 1))
        choices = np.stack([np.ones(shape, bool), own, subset | single, single])
        asked = choices[rng.choice(4, shape[0], p=[0.35, 0.35, 0.18, 0.12]), np.arange(shape[0])]
        return asked | ~asked.any(1, keepdims=True)

    def _tensor(self, array: np.ndarray) -> Tensor:
        array = array.astype(np.float32) if array.dtype == np.float64 else np.ascontiguousarray(array)
        return torch.from_numpy(array).to(self._cells.device, non_blocking=True)


def _covers(wholes: list[Meaning], parts: list[Meaning]) -> np.ndarray:
    return np.array([[part <= whole for part in parts] for whole in wholes])


def _paint(
    pixels: Tensor, affines: Tensor, layouts: Tensor, splits: Tensor, partners: Tensor, applied: Tensor, size: int
) -> tuple[Tensor, Tensor, Tensor]:
    # A CPU takes one crop at a time, which stays in its cache and skips the effects that it does not get.
    count = 1 if pixels.is_cpu else len(splits)
    parts = zip(affines.split(4 * count), layouts.split(4 * count), splits.split(count), strict=True)
    crops, ignored = map(torch.cat, zip(*(render(pixels, *part, size) for part in parts), strict=True))
    clear = [weather.recolour(part) for part in ((crops + crops[partners]) / 2).split(count)]
    degraded = [weather.degrade(*part) for part in zip(clear, applied.split(count), strict=True)]
    layout = torch.channels_last
    return (
        torch.cat(degraded).contiguous(memory_format=layout),
        torch.cat(clear).contiguous(memory_format=layout),
        ignored,
    )
