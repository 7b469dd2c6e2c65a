"""Words as CLIP embeddings, and the general lists that a phrase is weighed against."""

import functools
from collections.abc import Sequence
from typing import Any

import numpy as np
import yaml

from mcr_uod.inference.query import Query
from mcr_uod.language.encoder import TextEncoder
from mcr_uod.language.templates import fill
from mcr_uod.paths import ASSETS

_TEMPLATES_SHARE = 0.5


@functools.cache
def word_lists() -> dict[str, Any]:
    return yaml.safe_load((ASSETS / "open-set.yaml").read_text(encoding="utf-8"))


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


def embed(encoder: TextEncoder, words: Sequence[str]) -> np.ndarray:
    """(N, 512), of unit length."""
    wordings = word_lists()["wordings"]
    sentences = encoder.encode([fill(wording, word) for word in words for wording in wordings])
    return unit(sentences.reshape(len(words), len(wordings), -1).mean(1))


def embed_under_conditions(encoder: TextEncoder, phrase: str, query: Query) -> np.ndarray:
    """The phrase, in part as the weighted mean of the confounder templates.

    Its rivals are embedded without them, so what the templates add to any word at all is taken out.
    """
    own, neutral = (
        unit(np.array(query.prior, np.float32) @ encoder.encode([fill(text, word) for text in query.templates]))
        for word in (phrase, "object")
    )
    plain, plain_neutral = embed(encoder, [phrase, "object"])
    return unit((1 - _TEMPLATES_SHARE) * plain + _TEMPLATES_SHARE * (own - neutral + plain_neutral))
