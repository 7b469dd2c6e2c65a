import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from mcr_uod.cli import app
from mcr_uod.evaluation.assessment import assess
from mcr_uod.evaluation.figures import charts
from mcr_uod.evaluation.findings import BACR_OFF, Contender, Plan
from mcr_uod.evaluation.metrics import evaluate
from mcr_uod.formats.datasets import read_dataset, write_dataset


def run(*arguments):
    result = CliRunner().invoke(app, ["eval", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0
    return result


@pytest.fixture(scope="module")
def two(shared):
    """Two daylight photos that were never trained on."""
    data = read_dataset(shared / "data/visdrone/val")
    return replace(data, pictures=[data.pictures[40], data.pictures[70]])


def saved(data, format, folder):
    write_dataset(data, format, folder, [picture.path for picture in data.pictures])
    return folder


def test_figures_equal_the_apis(detector, two, tmp_path):
    found = [detector.detect(picture.path, conf=0.001).with_runners_up(0.001) for picture in two.pictures]
    options = ["--json", "--attention", "--degrade", "fog", "--versus-prompts", "night"]
    result = run(saved(two, "visdrone", tmp_path), *options)
    printed = json.loads(result.stdout)
    assert printed["AP50"] == pytest.approx(evaluate(two, found).ap50, abs=0.01) and printed["AP50"] > 15
    assert "COCO" in printed["evaluator"] and result.stderr == ""
    fog = printed["degraded"]["fog"]
    assert fog["AP"] != printed["AP"] and fog["AP50 kept"] == pytest.approx(
        100 * fog["AP50"] / printed["AP50"], abs=0.1
    )
    objects = sum(part["objects"] for part in printed["by size"].values())
    assert {factor: row["objects"] for factor, row in printed["attention"].items()} == {
        "weather": 4 * objects,
        "occlusion": objects,
        "scale": objects,
    }
    assert printed["versus"]["name"].endswith("(night)")
    figures = ("AP", "AP50", "AP75", "AP50 by class")
    assert [printed["versus"][name] for name in figures] != [printed[name] for name in figures]


def test_a_trained_on_picture_is_warned_of(shared, two, tmp_path):
    seen = read_dataset(shared / "data/visdrone/train").pictures[0]
    result = run(saved(replace(two, pictures=[two.pictures[0], seen]), "yolo", tmp_path), "--protocol", "visdrone")
    assert "trained on 1 of these 2 pictures" in result.stderr
    assert "VisDrone toolkit's rules" in result.stdout


def test_charts_show_the_runs_own_numbers(detector, two):
    assessment = assess(two, [Contender("on", detector), Contender("off", detector, tau=BACR_OFF)], Plan(figures=True))
    on, off = assessment.runs
    by_title = {chart.title: chart for chart in charts(assessment)}
    sweep, level = by_title["Sensitivity to tau"].figure["data"][:2]
    assert sweep["y"][sweep["x"].index(0.55)] == round(on.metrics.ap50, 2)
    assert level["y"][0] == round(off.metrics.ap50, 2)
    cars = sum(int((pair.truth.class_id == 3).sum()) for pair in on.pairs)
    assert sum(int(cell or 0) for cell in by_title["Confusion of on"].figure["data"][0]["text"][3]) == cars
    assert "t-SNE of on" in by_title and "t-SNE of off" not in by_title
    assert sum(title.startswith("Feature maps") for title in by_title) == 2


def test_names_stay_text_in_the_report(two, tmp_path):
    data = replace(
        two, classes=[name.replace("van", "</script><b>van") for name in two.classes], pictures=two.pictures[:1]
    )
    run(saved(data, "coco", tmp_path / "data"), "--report", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "&lt;/script&gt;&lt;b&gt;van" in page and "<b>van" not in page
