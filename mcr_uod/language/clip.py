"""CLIP ViT-B/32's text tower, run once for each distinct prefix."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import open_clip
import torch
from open_clip.transformer import TextTransformer
from safetensors import safe_open
from torch.nn import functional as F
from torch.overrides import TorchFunctionMode

from mcr_uod.downloads import Download

ARCHITECTURE = "ViT-B-32-quickgelu"
_REPOSITORY = open_clip.get_pretrained_cfg(ARCHITECTURE, "openai")["hf_hub"].rstrip("/")
WEIGHTS = Download("CLIP", _REPOSITORY, "open_clip_model.safetensors", "a new phrase")
# Attention over a packed batch is quadratic, so beyond this length a second batch is cheaper.
_PACKED_TOKENS = 384


def is_downloaded() -> bool:
    return WEIGHTS.is_done()


class _LinearByOneDnn(TorchFunctionMode):
    """torch gives float32 matrices to MKL, which takes twice as long on AMD's processors."""

    def __torch_function__(self, func: Callable, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if func is F.linear and torch.backends.mkldnn.is_available():
            return func(args[0].to_mkldnn(), *args[1:], **kwargs or {}).to_dense()
        return func(*args, **kwargs or {})


class TextTower:
    def __init__(self) -> None:
        config = open_clip.get_model_config(ARCHITECTURE)
        shape = config["text_cfg"]
        with torch.device("meta"):
            self.model = TextTransformer(
                width=shape["width"],
                heads=shape["heads"],
                layers=shape["layers"],
                output_dim=config["embed_dim"],
                act_layer=open_clip.transformer.QuickGELU,
            )
        with safe_open(WEIGHTS.path(), "pt") as weights:
            state = {name: weights.get_tensor(name).float() for name in self.model.state_dict()}
        self.model.load_state_dict(state, assign=True)
        self.model.eval()

    def encode(self, sentences: Sequence[Sequence[int]]) -> np.ndarray:
        """Unit embeddings (N, 512) of token lists that include the start and end tokens.

        The tower is causal, so a token's state depends only on its prefix. Templates share most of theirs:
        packing them as a tree computes each prefix once, with the same result and no padding.
        """
        embeddings = np.empty((len(sentences), self.model.output_dim), np.float32)
        nodes: dict[tuple[int, ...], int] = {}
        paths: dict[int, list[int]] = {}
        for row in sorted(range(len(sentences)), key=lambda i: tuple(sentences[i])):
            if len(nodes) > _PACKED_TOKENS:
                embeddings[list(paths)] = self._encode_tree(list(nodes), list(paths.values()))
                nodes, paths = {}, {}
            tokens = tuple(sentences[row])
            paths[row] = [nodes.setdefault(tokens[: i + 1], len(nodes)) for i in range(len(tokens))]
        embeddings[list(paths)] = self._encode_tree(list(nodes), list(paths.values()))
        return embeddings

    @torch.inference_mode()
    def _encode_tree(self, prefixes: list[tuple[int, ...]], paths: list[list[int]]) -> np.ndarray:
        model = self.model
        mask = np.full((len(prefixes), len(prefixes)), -np.inf, np.float32)
        for path in paths:
            mask[np.ix_(path, path)] = np.triu(np.full((len(path), len(path)), -np.inf), 1)
        tokens = torch.tensor([prefix[-1] for prefix in prefixes])
        positions = torch.tensor([len(prefix) - 1 for prefix in prefixes])
        states = model.token_embedding(tokens) + model.positional_embedding[positions]
        with _LinearByOneDnn():
            states = model.transformer(states[None], attn_mask=torch.from_numpy(mask))[0]
        ends = model.ln_final(states[[path[-1] for path in paths]]) @ model.text_projection
        return F.normalize(ends, dim=-1).numpy()
