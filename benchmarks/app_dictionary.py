"""A cold rebuild of the dictionary's 360 prompts, beside open_clip's plain encode_text on the same sentences.

    python benchmarks/app_dictionary.py

Both sides have CLIP in memory and include tokenizing. Ours starts each round with an empty cache and writes to it.
"""

import os
import statistics
import tempfile
import time

import numpy as np
import open_clip
import torch

from mcr_uod.defaults import CLASSES
from mcr_uod.language.clip import ARCHITECTURE
from mcr_uod.language.encoder import BUNDLED_EMBEDDINGS, TextEncoder, read_embeddings
from mcr_uod.language.prompt_sets import PAPER, PromptSet
from mcr_uod.language.templates import fill

ROUNDS = 3
TARGET = 6
# Every prompt of the paper's own pattern ships encoded, so one word is changed.
PATTERN = PAPER.pattern.replace("viewed", "seen")


def main() -> None:
    templates = PromptSet.from_pattern("reworded", PATTERN, PAPER.factors).templates
    prompts = [fill(template.text, name) for name in CLASSES for template in templates]
    assert not set(prompts) & set(read_embeddings(BUNDLED_EMBEDDINGS))
    model = open_clip.create_model(ARCHITECTURE, pretrained="openai").eval()
    tokenize = open_clip.get_tokenizer(ARCHITECTURE)
    TextEncoder().warm_up()

    ours, plain = [], []
    for _ in range(ROUNDS):
        with tempfile.TemporaryDirectory() as cache:
            os.environ["MCR_UOD_CACHE"] = cache
            encoder = TextEncoder()
            started = time.perf_counter()
            embeddings = encoder.encode(prompts)
            ours.append(time.perf_counter() - started)
        started = time.perf_counter()
        with torch.inference_mode():
            reference = model.encode_text(tokenize(prompts), normalize=True).numpy()
        plain.append(time.perf_counter() - started)

    speed_up = statistics.median(plain) / statistics.median(ours)
    print(f"{len(prompts)} prompts, {torch.get_num_threads()} threads, median of {ROUNDS} rounds")
    print(f"open_clip encode_text  {statistics.median(plain):6.2f} s")
    print(f"mcr-uod                {statistics.median(ours):6.2f} s")
    print(f"{speed_up:.1f}x faster ({'met' if speed_up >= TARGET else 'MISSED'}: at least {TARGET}x)")
    print(f"lowest cosine between the two: {np.sum(embeddings * reference, 1).min():.5f}")


if __name__ == "__main__":
    main()
