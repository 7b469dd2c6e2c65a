import numpy as np
import pytest
import torch

from mcr_uod.language.templates import PAPER_FACTORS
from mcr_uod.language.vocabulary import Vocabulary
from mcr_uod.training import weather
from mcr_uod.training.batches import BatchMaker
from mcr_uod.training.corpus import Corpus
from mcr_uod.training.crops import CropSampler
from mcr_uod.training.phrases import UNSTATED, PhraseBank, reword
from mcr_uod.training.pool import FOGGY, NIGHT, RAINY, PicturePool, render

CPU = torch.device("cpu")
CAR, SHIP = frozenset(["car"]), frozenset(["ship"])


def test_boxes_follow_their_objects_through_zoom_turn_and_mosaic(squares, tiny):
    recipe = tiny({"path": squares(), "top_down": True})
    pool = PicturePool(Corpus(recipe.data, Vocabulary()).pictures, CPU)
    crops = CropSampler(pool, recipe.data, 96, mosaic=0.7).draw(32, np.random.default_rng(0))
    layouts = torch.tensor(np.column_stack([pool.offsets[crops.pictures], pool.sizes[crops.pictures]]))
    affines = torch.tensor(crops.affines).flatten(1).float()
    bright = render(pool.pixels, affines, layouts, torch.tensor(crops.splits), 96)[0][:, 0].numpy() > 0.7

    boxed = np.zeros_like(bright)
    for tile, (x0, y0, x1, y1) in zip(crops.tiles, crops.boxes.round().astype(int), strict=True):
        boxed[tile // 4, y0:y1, x0:x1] = True
    assert bright[boxed].mean() > 0.93
    assert boxed[bright].mean() > 0.9


@pytest.mark.parametrize(
    ("facts", "ship_is_background"),
    [({}, False), ({"absent": ["boats"]}, True), ({"absent": ["ship"], "partial": ["ship"]}, False)],
)
def test_a_class_that_a_set_does_not_label_is_unknown_there(squares, tiny, facts, ship_is_background):
    recipe = tiny({"path": squares(), **facts}, {"path": squares("sea", ["ship"]), "share": 1e-9})
    vocabulary = Vocabulary()
    corpus = Corpus(recipe.data, vocabulary)
    bank = PhraseBank(vocabulary, corpus.kinds, 0, 0, CPU)
    batch = BatchMaker(corpus, PicturePool(corpus.pictures, CPU), bank, recipe, 96).draw(8, np.random.default_rng(0), 0)
    car, ship = (batch.phrases.meanings.index(meaning) for meaning in (CAR, SHIP))
    assert batch.background_known[..., car].all()
    assert (batch.background_known[..., ship] == ship_is_background).all()
    assert batch.objects.named[:, car].all()
    assert (batch.objects.judged & ~batch.objects.named)[:, ship].all()  # A car is no ship, wherever it is.


def test_labels_find_their_meaning_or_make_a_new_one():
    vocabulary = Vocabulary()
    assert vocabulary.learn("Motorbike") == {"motor"}
    assert vocabulary.learn("person") == {"pedestrian", "people"}
    assert vocabulary.learn("Solar_Panels") == {"solar panels"}
    assert "solar panel" not in vocabulary.distractors


def test_reworded_templates_state_the_conditions_that_they_claim():
    vocabulary = Vocabulary()
    for seed in range(30):
        for text, conditions in zip(*reword(vocabulary, seed), strict=True):
            for values, index in zip(PAPER_FACTORS.values(), conditions, strict=True):
                assert index == UNSTATED or any(w in text for w in (values[index], *vocabulary.values[values[index]]))


def test_each_weather_does_what_its_name_says():
    torch.manual_seed(0)
    crops = torch.linspace(0.1, 0.9, 64).expand(32, 3, 64, 64)
    foggy, dark, wet = (weather.degrade(crops, torch.full((32,), kind)) for kind in (FOGGY, NIGHT, RAINY))
    assert foggy.std((2, 3)).mean() < 0.6 * crops.std()
    assert dark.mean() < 0.5 * crops.mean()
    assert (wet.diff(dim=3) > 0.1).float().mean() > 0.01
