"""Everything that decides a training run."""

from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    field_validator,
    model_validator,
)

from mcr_uod.errors import InputError
from mcr_uod.files import read_text
from mcr_uod.paths import ASSETS

PRESETS = ASSETS / "recipes"
BoxLoss = Literal["ciou", "wiou", "wiou-size"]


class Source(BaseModel):
    """One data set, and what is known about it beyond its boxes."""

    model_config = ConfigDict(extra="forbid")

    path: Path
    share: PositiveFloat | None = None
    """Its weight among the sources. The default is the square root of its picture count."""
    zoom: tuple[PositiveFloat, PositiveFloat] = (0.55, 1.9)
    top_down: bool = False
    rename: dict[str, str] = {}
    absent: list[str] = []
    """Classes that are known not to occur. Any other class without labels is unknown here, not background."""
    partial: list[str] = []
    """Classes that are labelled only in the pictures that have a box of them."""
    keep: bool = False
    """On these pictures the network goes on answering as `init` did. Their labels only aim the crops."""


class Recipe(BaseModel):
    model_config = ConfigDict(extra="forbid")

    data: list[Source] = Field(min_length=1)
    scale: Literal["n", "s", "m", "l", "x"] = "n"
    lgre: bool = True
    bacr: bool = True
    backbone: str | None = None
    init: Path | None = None
    teacher: Path | None = None
    first: dict[Literal["init", "teacher"], str] = {}
    """Recipes that are trained before this one, and whose weights then take those two parts."""
    quantize: list[Path] = []
    """Folders of pictures to make an 8-bit trunk with, at the end."""
    box_loss: BoxLoss = "wiou"

    steps: PositiveInt | None = None
    epochs: PositiveFloat | None = None
    minutes: PositiveFloat | None = None
    batch: PositiveInt | None = None
    crop: int | None = Field(None, ge=64, multiple_of=32)
    lr: PositiveFloat = 0.004
    final_lr_share: float = Field(0.01, ge=0, le=1)
    weight_decay: float = Field(0.05, ge=0)
    muon: bool = True
    compile: bool = False
    seed: int = Field(0, ge=0)

    weather: float = Field(0.42, ge=0, le=1)
    """The share of crops that get fog, rain or night."""
    mosaic: float = Field(0.7, ge=0, le=1)
    mixup: float = Field(0.12, ge=0, le=1)
    rewordings: int = Field(13, ge=0)
    distractors: int = Field(200, ge=0)

    @model_validator(mode="after")
    def _has_an_end(self) -> "Recipe":
        if not (self.steps or self.epochs or self.minutes):
            self.minutes = 60
        return self

    @field_validator("data")
    @classmethod
    def _has_something_to_learn(cls, data: list[Source]) -> list[Source]:
        if all(source.keep for source in data):
            raise ValueError("every data set has `keep`, so there is nothing to learn")
        return data

    @property
    def keeps(self) -> bool:
        return any(source.keep for source in self.data)


def read_recipe(name: str | None, data: list[Path], overrides: dict[str, Any]) -> Recipe:
    """A preset or a YAML file, with more data sets and the options that are not None laid over it."""
    stored: Any = {}
    if name:
        path = PRESETS / f"{name}.yaml" if (PRESETS / f"{name}.yaml").is_file() else Path(name)
        if not path.is_file():
            presets = ", ".join(sorted(preset.stem for preset in PRESETS.glob("*.yaml")))
            raise InputError(f"{name}: no such recipe file, and the presets are {presets}")
        try:
            stored = yaml.safe_load(read_text(path))
        except yaml.YAMLError as error:
            raise InputError(f"{name}: not valid YAML: {' '.join(str(error).split())}") from error
        if not isinstance(stored, dict) or not isinstance(stored.get("data", []), list):
            raise InputError(f"{name}: a recipe is a mapping of settings, in which `data` is a list")

    given = {key: value for key, value in overrides.items() if value is not None}
    if given.keys() & {"steps", "epochs", "minutes"}:
        given = {"steps": None, "epochs": None, "minutes": None} | given
    sources = [source if isinstance(source, dict) else {"path": source} for source in [*stored.get("data", []), *data]]
    if not sources:
        raise InputError("nothing to train on: name a data set, or a recipe that lists some")
    try:
        return Recipe.model_validate({**stored, **given, "data": sources})
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{name or 'training'}: {'.'.join(map(str, first['loc']))}: {first['msg']}") from error
