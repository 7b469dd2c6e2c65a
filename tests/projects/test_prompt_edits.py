from dataclasses import replace

import numpy as np
import supervision as sv

from mcr_uod.language.prompt_sets import PAPER, make_template
from mcr_uod.projects.comparison import compare
from mcr_uod.projects.prompt_edits import with_recipe
from mcr_uod.projects.settings import change_settings, load_settings


def test_a_factor_edit_keeps_weights_written_rows_and_removals():
    first, _removed, *rest = PAPER.templates
    written = [make_template("a [CLS] under a bridge."), make_template("a [CLS] seen from the rear.")]
    before = replace(PAPER, templates=(replace(first, weight=3), *rest, *written))
    factors = {**PAPER.factors, "weather": [*PAPER.factors["weather"], "snowy"], "viewpoint": ["front", "side", "top"]}

    rows = with_recipe(before, PAPER.pattern, factors).templates
    assert len(rows) == 45 - 1 + 1
    assert [row.weight for row in rows[:2]] == [3, 1]
    assert [row.conditions["scale"] for row in rows[:2]] == ["large", "small"]
    assert rows[-1] == written[0]
    assert not any("rear" in row.text for row in rows)


def test_a_new_pattern_rewords_every_row():
    rows = with_recipe(PAPER, "a {weather} photo of a [cls].", PAPER.factors).templates
    assert [row.text for row in rows] == [f"a {weather} photo of a [CLS]." for weather in PAPER.factors["weather"]]


def test_an_adaptation_is_used_with_its_own_weights_only(project):
    plain = load_settings(project, "a").key
    adapted = change_settings(project, "a", drift=np.full((2, 3), 0.1, np.float32)).key
    assert change_settings(project, "b", conf=0.5).drift is None
    assert load_settings(project, "a").key == adapted != plain
    assert change_settings(project, "a", drift=None).key == plain


def test_changes_are_sorted_into_gained_lost_and_rescored():
    def result(*rows):
        xs, labels, scores = map(np.array, zip(*rows, strict=True))
        xyxy = np.array([[x, 0, x + 10, 10] for x in xs], float)
        return sv.Detections(xyxy, confidence=scores, data={"class_name": labels})

    before = result((0, "car", 0.9), (20, "car", 0.2), (40, "car", 0.5), (60, "car", 0.5), (80, "car", 0.6))
    after = result((1, "car", 0.901), (20, "car", 0.3), (40, "van", 0.5), (80, "car", 0.8), (200, "bus", 0.1))
    assert [(c["kind"], c["xyxy"][0], c["was"], c["before"], c["after"]) for c in compare(before, after, 0.25)] == [
        ("gained", 20, None, 0.2, 0.3),
        ("lost", 60, None, 0.5, None),
        ("rescored", 80, None, 0.6, 0.8),
        ("rescored", 40, "car", 0.5, 0.5),
    ]
