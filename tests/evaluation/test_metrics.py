from pathlib import Path

import numpy as np
import pytest
import supervision as sv

from mcr_uod.errors import InputError
from mcr_uod.evaluation.assessment import narrowed
from mcr_uod.evaluation.breakdowns import breakdowns
from mcr_uod.evaluation.comparison import compare
from mcr_uod.evaluation.confusion import confusion
from mcr_uod.evaluation.matching import pair_up
from mcr_uod.evaluation.metrics import evaluate
from mcr_uod.formats.datasets import read_dataset
from mcr_uod.formats.labels import OCCLUSION, Dataset, LabelledPicture
from mcr_uod.formats.visdrone import results_text

A, B, C, NOWHERE = [0, 0, 20, 20], [100, 0, 150, 50], [200, 0, 300, 100], [400, 400, 420, 420]


def boxes(*rows, **data):
    """Rows of (xyxy, class) or (xyxy, class, score)."""
    return sv.Detections(
        np.array([row[0] for row in rows], np.float32).reshape(-1, 4),
        class_id=np.array([row[1] for row in rows], int),
        confidence=np.array([(*row, 1)[2] for row in rows], float),
        data={key: np.array(value) for key, value in data.items()},
    )


def picture(truth, ignored=(), others=()):
    return LabelledPicture(Path("a.jpg"), 500, 500, truth, np.array(ignored, np.float32).reshape(-1, 4), others)


def dataset(*pictures):
    return Dataset("test", ["car", "van", "bus"], list(pictures))


def test_a_case_worked_by_hand():
    # Right, wrong, right: precision is 1 up to half the recall, and 2/3 from there.
    data = dataset(picture(boxes((A, 0), (B, 0))))
    found = [boxes((B, 0, 0.7), (A, 0, 0.9), (NOWHERE, 0, 0.8), (NOWHERE, 2, 0.9))]
    assert evaluate(data, found).ap50_by_class == {"car": pytest.approx(100 * (51 + 50 * 2 / 3) / 101)}
    assert evaluate(data, found, "visdrone").ap == pytest.approx(100 * (0.5 + 0.5 * 2 / 3))


@pytest.mark.parametrize("protocol", ["coco", "visdrone"])
def test_overlap_thresholds(protocol):
    metrics = evaluate(dataset(picture(boxes((C, 0)))), [boxes(([200, 0, 300, 62], 0, 0.9))], protocol)
    assert (metrics.ap50, metrics.ap75, metrics.ap) == pytest.approx((100, 0, 30))


def test_visdrone_weights_a_class_by_its_pictures():
    data = dataset(picture(boxes((A, 0), (B, 1))), picture(boxes((A, 0))))
    found = [boxes((A, 0, 0.9))] * 2
    assert (evaluate(data, found).ap50, evaluate(data, found, "visdrone").ap50) == pytest.approx((50, 200 / 3))


@pytest.mark.parametrize(("others", "ap50"), [((), 100), ((0,), 50)])
def test_an_ignored_region_excuses_a_box_but_an_unlisted_object_does_not(others, ap50):
    data = dataset(picture(boxes((A, 0)), [[400, 400, 410, 420]], others))
    assert evaluate(data, [boxes((NOWHERE, 0, 0.9), (A, 0, 0.5))]).ap50 == pytest.approx(ap50)


def test_nothing_found_and_nothing_labelled():
    assert evaluate(dataset(picture(boxes((A, 0)))), [sv.Detections.empty()]).ap == 0
    with pytest.raises(InputError, match="no labelled objects"):
        evaluate(dataset(picture(boxes())), [boxes((A, 0, 0.5))])


def test_agrees_with_the_reference_script(shared, tmp_path):
    data, random, found = read_dataset(shared / "data/visdrone/val"), np.random.default_rng(0), []
    for labelled in data.pictures:
        xyxy = np.vstack([labelled.detections.xyxy, labelled.ignored]).repeat(4, axis=0)
        xyxy = np.sort((xyxy + random.normal(0, 2, xyxy.shape)).reshape(-1, 2, 2), axis=1).reshape(-1, 4)
        class_ids = np.append(labelled.detections.class_id, [3] * len(labelled.ignored)).repeat(4).astype(int)
        found.append(sv.Detections(xyxy, class_id=class_ids, confidence=random.random(len(xyxy))))
        text = results_text(LabelledPicture(labelled.path, 0, 0, found[-1]), data.classes)
        (tmp_path / f"{labelled.path.stem}.txt").write_text(text)
    script = {"__name__": "score"}
    exec((shared / "tools/score.py").read_text(), script)
    reference, metrics = script["score"](shared / "data/visdrone/val", tmp_path), evaluate(data, found)
    assert max(map(len, found)) > 500 and reference["AP"] > 5
    assert (metrics.ap, metrics.ap50, metrics.ap75) == pytest.approx(
        [reference[k] for k in ("AP", "AP50", "AP75")], abs=0.1
    )


def test_breakdowns():
    truth = boxes((A, 0), (B, 0), (C, 0), **{OCCLUSION: [2, 0, 0]})
    pairs = [pair_up(picture(truth), boxes((B, 0, 0.9), (C, 0, 0.8))), pair_up(picture(boxes((C, 0))), boxes())]
    parts = breakdowns(pairs, 3, [["day"], ["night", "fog"]])
    assert {
        by: {name: (p.objects, round(p.ap50), round(p.recall)) for name, p in parts[by].items()} for by in parts
    } == {
        "size": {"small": (1, 0, 0), "medium": (1, 100, 100), "large": (2, 50, 50)},
        "occlusion": {"none": (2, 100, 100), "heavy": (1, 0, 0)},
        "condition": {"day": (3, 66, 67), "fog": (1, 0, 0), "night": (1, 0, 0)},
    }


def test_confusion_keeps_the_boxes_behind_each_cell():
    truth, found = boxes((A, 0), (B, 1), (C, 2)), boxes((A, 0, 0.9), (B, 0, 0.8), (NOWHERE, 1, 0.5), (A, 0, 0.3))
    result = confusion([pair_up(picture(boxes()), boxes()), pair_up(picture(truth), found)], 3)
    assert result.counts.tolist() == [[1, 0, 0, 0], [1, 0, 0, 0], [0, 0, 0, 1], [1, 1, 0, 0]]
    assert [(case.picture, case.xyxy, case.score) for case in result.cases[1, 0]] == [(1, B, 0.8)]
    assert [(case.xyxy, case.score) for case in result.cases[2, 3]] == [(C, None)]


def test_wilcoxon():
    truth = picture(boxes((A, 0)))
    perfect = [pair_up(truth, boxes((A, 0, 0.5)))] * 7
    worse = [pair_up(truth, boxes((A, 0, 0.5), *[(NOWHERE, 0, 0.9)] * false)) for false in range(7)]
    difference = compare(perfect, worse, 3)["AP50"]
    assert (difference.p, difference.winner) == (pytest.approx(2 / 2**6), 0)  # Six wins and a tie.
    assert compare(worse, perfect, 3)["AP50"].winner == 1
    assert compare(perfect[:6], worse[:6], 3)["AP50"].winner is None
    assert compare(worse, worse, 3)["AP"].p == 1


def test_narrowing_renumbers_the_classes():
    data = narrowed(dataset(picture(boxes((A, 0), (B, 1), (C, 2)))), ["bus", "car"])
    assert [(data.classes[k], xyxy.tolist()) for xyxy, _, _, k, *_ in data.pictures[0].detections] == [
        ("car", A),
        ("bus", C),
    ]
    with pytest.raises(InputError, match="does not label 'boat'"):
        narrowed(data, ["boat"])
