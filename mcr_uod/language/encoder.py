"""CLIP text embeddings, cached per prompt in memory and on disk."""

import functools
import json
import sqlite3
import threading
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from safetensors import safe_open
from safetensors.numpy import save_file

from mcr_uod.errors import InputError
from mcr_uod.paths import ASSETS, cache_dir

if TYPE_CHECKING:
    from open_clip import SimpleTokenizer

    from mcr_uod.language.clip import TextTower

WIDTH = 512
MAX_TOKENS = 77
BUNDLED_EMBEDDINGS = ASSETS / "default-prompts.safetensors"
_KEPT_IN_MEMORY = 100_000
_TOWER_LOCK = threading.Lock()


@functools.cache
def _tokenizer() -> "SimpleTokenizer":
    from open_clip import SimpleTokenizer

    return SimpleTokenizer()


def _tokens(text: str) -> list[int]:
    tokenizer = _tokenizer()
    return [tokenizer.sot_token_id, *tokenizer.encode(text), tokenizer.eot_token_id]


def token_count(text: str) -> int:
    """The tokens that CLIP needs for `text`, counting its start and end marks."""
    return len(_tokens(text))


@functools.cache
def _load_tower() -> "TextTower":
    from mcr_uod.language.clip import TextTower

    return TextTower()


def _tower() -> "TextTower":
    with _TOWER_LOCK:
        return _load_tower()


def encode_live(texts: Sequence[str]) -> np.ndarray:
    """Run CLIP, past every cache. The result is float16, so that a cached prompt equals a fresh one."""
    sentences = [_tokens(text) for text in texts]
    for text, tokens in zip(texts, sentences, strict=True):
        if len(tokens) > MAX_TOKENS:
            raise InputError(f"the prompt {text[:60]!r}... takes {len(tokens)} tokens, and CLIP reads {MAX_TOKENS}")
    return _tower().encode(sentences).astype(np.float16)


def write_embeddings(texts: Sequence[str], path: Path) -> None:
    """How BUNDLED_EMBEDDINGS is made. Run it again when the trained classes or the default templates change."""
    save_file({"embeddings": encode_live(texts)}, path, {"texts": json.dumps(list(texts))})


def read_embeddings(path: Path) -> dict[str, np.ndarray]:
    with safe_open(path, "np") as file:
        return dict(zip(json.loads(file.metadata()["texts"]), file.get_tensor("embeddings"), strict=True))


class TextEncoder:
    """Thread-safe. CLIP is loaded only for a prompt that is neither bundled nor cached."""

    def __init__(self) -> None:
        self._bundled = read_embeddings(BUNDLED_EMBEDDINGS)
        self._known = dict(self._bundled)
        self._database = cache_dir() / "clip-vit-b-32-text.sqlite"

    def warm_up(self) -> None:
        """Load CLIP now, so that the first new prompt does not wait for it."""
        encode_live(["a photo"])

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        """Unit embeddings, (N, 512) float32."""
        # CLIP ignores case and spacing, so the cache does too.
        keys = [" ".join(text.lower().split()) for text in texts]
        if len(self._known) > _KEPT_IN_MEMORY:
            self._known = dict(self._bundled)
        known = self._known
        if missing := sorted(set(keys) - known.keys()):
            known.update(self._stored(missing))
        if missing := [key for key in missing if key not in known]:
            fresh = dict(zip(missing, encode_live(missing), strict=True))
            known.update(fresh)
            self._store(fresh)
        return np.array([known[key] for key in keys], np.float32).reshape(-1, WIDTH)

    def _connect(self) -> sqlite3.Connection:
        self._database.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(self._database)
        connection.execute("CREATE TABLE IF NOT EXISTS embeddings (text TEXT PRIMARY KEY, vector BLOB NOT NULL)")
        return connection

    # A cache that is read-only, full or damaged costs time, and must not cost the result.
    def _stored(self, keys: list[str]) -> dict[str, np.ndarray]:
        with suppress(sqlite3.Error, OSError), closing(self._connect()) as connection:
            query = "SELECT text, vector FROM embeddings WHERE text IN (SELECT value FROM json_each(?))"
            rows = connection.execute(query, [json.dumps(keys)])
            return {text: np.frombuffer(vector, np.float16) for text, vector in rows}
        return {}

    def _store(self, fresh: dict[str, np.ndarray]) -> None:
        with suppress(sqlite3.Error, OSError), closing(self._connect()) as connection, connection:
            rows = [(text, vector.tobytes()) for text, vector in fresh.items()]
            connection.executemany("INSERT OR REPLACE INTO embeddings VALUES (?, ?)", rows)
