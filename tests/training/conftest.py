import json

import numpy as np
import pytest
from PIL import Image

from mcr_uod.training.recipe import Recipe


@pytest.fixture
def squares(tmp_path):
    """Makes a COCO data set of bright squares on dark ground, all with the first class."""

    def make(name="squares", classes=("car",), count=3):
        folder, rng = tmp_path / name, np.random.default_rng(0)
        (folder / "images").mkdir(parents=True)
        images, annotations = [], []
        for i in range(count):
            pixels = rng.integers(0, 40, (128, 160, 3), dtype=np.uint8)
            for x, y in ((20 + 8 * i, 20), (100, 70 + 5 * i)):
                pixels[y : y + 24, x : x + 36] = 250
                annotations.append({"id": len(annotations), "image_id": i, "category_id": 1, "bbox": [x, y, 36, 24]})
            Image.fromarray(pixels).save(folder / f"images/{i}.png")
            images.append({"id": i, "file_name": f"{i}.png", "width": 160, "height": 128})
        categories = [{"id": i, "name": name} for i, name in enumerate(classes, 1)]
        coco = {"images": images, "annotations": annotations, "categories": categories}
        (folder / "annotations.json").write_text(json.dumps(coco))
        return folder

    return make


@pytest.fixture
def tiny():
    def recipe(*data, **settings):
        sources = [source if isinstance(source, dict) else {"path": source} for source in data]
        return Recipe(data=sources, **{"batch": 4, "crop": 96, "rewordings": 0, "distractors": 0, **settings})

    return recipe
