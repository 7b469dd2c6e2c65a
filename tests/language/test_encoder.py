import os
import subprocess
import sys

import numpy as np
import pytest

from mcr_uod import defaults
from mcr_uod.errors import InputError
from mcr_uod.language import encoder
from mcr_uod.language.templates import CLASS_TEMPLATE, PAPER_FACTORS, PAPER_PATTERN, PAPER_TEMPLATES, expand, fill


@pytest.fixture
def live_calls(monkeypatch, tmp_path):
    monkeypatch.setenv("MCR_UOD_CACHE", str(tmp_path))
    calls, real = [], encoder.encode_live
    monkeypatch.setattr(encoder, "encode_live", lambda texts: calls.append(list(texts)) or real(texts))
    return calls


def test_packed_prefixes_give_what_open_clip_gives():
    import open_clip
    import torch

    texts = [fill(row.text, "snow plough") for row in PAPER_TEMPLATES[::5]] + ["a", "a car", "a car", "Straße 猫"]
    with torch.inference_mode():
        model = open_clip.create_model("ViT-B-32-quickgelu", "openai")
        expected = model.encode_text(open_clip.tokenize(texts), normalize=True).numpy()
    np.testing.assert_allclose(encoder.encode_live(texts), expected, atol=5e-4)


def test_the_bundled_embeddings_are_the_live_encoders():
    bundled = encoder.read_embeddings(encoder.BUNDLED_EMBEDDINGS)
    np.testing.assert_allclose(list(bundled.values()), encoder.encode_live(list(bundled)), atol=1e-3)


def test_the_default_prompts_need_no_clip(live_calls):
    templates = [CLASS_TEMPLATE, *(row.text for row in PAPER_TEMPLATES)]
    embeddings = encoder.TextEncoder().encode([fill(text, name) for name in defaults.CLASSES for text in templates])
    assert embeddings.shape == (370, 512)
    assert live_calls == []


def test_a_prompt_is_encoded_once_across_runs_whatever_its_case(live_calls):
    first = encoder.TextEncoder().encode(["a kayak"])
    again = encoder.TextEncoder().encode(["A  Kayak ", "a canoe"])
    assert live_calls == [["a kayak"], ["a canoe"]]
    assert (first[0] == again[0]).all()


def test_a_damaged_cache_costs_only_time(live_calls, tmp_path):
    expected = encoder.TextEncoder().encode(["a kayak"])
    next(tmp_path.glob("*.sqlite")).write_bytes(b"not a database" * 100)
    assert (encoder.TextEncoder().encode(["a kayak"]) == expected).all()


def test_text_past_clips_limit_is_refused_and_not_cut():
    assert encoder.token_count("car " * 75) == encoder.MAX_TOKENS
    with pytest.raises(InputError, match="takes 78 tokens"):
        encoder.encode_live(["car " * 76])


def test_offline_a_new_phrase_fails_with_the_remedy(tmp_path):
    offline = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path), "MCR_UOD_CACHE": str(tmp_path)}
    code = "from mcr_uod.language.encoder import TextEncoder; TextEncoder().encode(['a kayak'])"
    run = subprocess.run([sys.executable, "-c", code], env=os.environ | offline, capture_output=True, text=True)
    assert "InputError" in run.stderr.splitlines()[-1]
    assert "could not be downloaded" in run.stderr.splitlines()[-1]


@pytest.mark.parametrize(
    ("number", "conditions"),
    [
        (1, "sunny scene with no occlusion, viewed from the front at a large"),
        (15, "rainy scene with partial occlusion, viewed from the rear at a small"),
        (26, "foggy scene with heavy occlusion, viewed from the side at a medium"),
        (36, "night scene with heavy occlusion, viewed from the top at a small"),
    ],
)
def test_the_templates_are_the_papers_table(number, conditions):
    assert PAPER_TEMPLATES[number - 1].text == f"a [CLS] in a {conditions} scale."


def test_dropping_a_viewpoint_does_not_tie_the_others_to_scale():
    rows = expand(PAPER_PATTERN, {**PAPER_FACTORS, "viewpoint": ("front", "side", "top")})
    assert len({(row.conditions["viewpoint"], row.conditions["scale"]) for row in rows}) == 9
