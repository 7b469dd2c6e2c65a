import itertools
import shutil
import subprocess
import sys

import pytest
import torch
from safetensors.torch import load_file

from mcr_uod import Detector
from mcr_uod.commands.train import train
from mcr_uod.errors import InputError
from mcr_uod.model.config import read_header
from mcr_uod.paths import BUNDLED_WEIGHTS
from mcr_uod.training.loop import STATE, WEIGHTS, Training, stored_recipe
from mcr_uod.training.objective import Objective
from mcr_uod.training.recipe import PRESETS, read_recipe


def test_a_network_learns_squares_from_scratch(squares, tiny, tmp_path):
    data = squares()
    recipe = tiny({"path": data, "zoom": (0.9, 1.1)}, steps=130, weather=0, mixup=0, mosaic=0)
    list(Training(recipe, tmp_path / "run", "cpu").steps())
    detector = Detector(tmp_path / "run" / WEIGHTS, "cpu", size=160, exact=True)
    best = detector.detect(data / "images/0.png", ["car"], conf=0.05).detections.xyxy[:2]
    assert sorted(best.tolist()) == [pytest.approx(box, abs=6) for box in ([20, 20, 56, 44], [100, 70, 136, 94])]
    assert detector.trained_on(data / "images/0.png")


def test_a_resumed_run_ends_where_an_unbroken_one_does(squares, tiny, tmp_path):
    recipe = tiny(squares(), steps=5, init=BUNDLED_WEIGHTS, teacher=BUNDLED_WEIGHTS, mixup=0)
    steps = list(Training(recipe, tmp_path / "whole", "cpu").steps())
    assert {"region", "attention", "taught class", "features"} < steps[0].losses.keys()

    broken = Training(recipe, tmp_path / "broken", "cpu")
    list(itertools.islice(broken.steps(), 2))
    broken.save()
    with pytest.raises(InputError, match="already holds a run"):
        Training(recipe, tmp_path / "broken", "cpu")
    resumed = Training(stored_recipe(tmp_path / "broken"), tmp_path / "broken", "cpu", resume=True)
    assert [step.number for step in resumed.steps()] == [3, 4, 5]
    whole, again = (load_file(tmp_path / name / WEIGHTS) for name in ("whole", "broken"))
    torch.testing.assert_close(again, whole, atol=2e-3, rtol=2e-3)
    assert read_header(tmp_path / "whole" / WEIGHTS).config.classes == read_header(BUNDLED_WEIGHTS).config.classes


def test_the_command_trains_a_variant_within_a_time_budget(squares, tmp_path, capsys):
    (tmp_path / "quick.yaml").write_text("\ufeffrewordings: 0\r\ndistractors: 0\r\nsteps: 100000\r\n", "utf-8")
    options = {"minutes": 0.01, "batch": 2, "crop": 64, "lgre": False, "box_loss": "ciou", "device": "cpu"}
    train([squares()], tmp_path / "run", str(tmp_path / "quick.yaml"), **options)
    header = read_header(tmp_path / "run" / WEIGHTS)
    assert (header.config.lgre, header.config.bacr, header.training["box_loss"]) == (False, False, "ciou")
    assert "100%" in capsys.readouterr().out
    with pytest.raises(InputError, match="keeps the run's own lr"):
        train(None, tmp_path / "run", resume=True, lr=0.1)


def test_a_recipe_trains_its_earlier_stage_once_and_starts_from_it(squares, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    quick = "rewordings: 0, distractors: 0, batch: 1, crop: 64, steps: 1"
    (tmp_path / "early.yaml").write_text(f"{{{quick}, data: [{squares('sea', ['ship'])}]}}")
    (tmp_path / "late.yaml").write_text(f"{{{quick}, first: {{init: early.yaml}}, data: [{squares()}]}}")
    train(None, tmp_path / "run", "late.yaml", device="cpu")
    assert read_header(tmp_path / "run" / WEIGHTS).config.classes == ("ship", "car")

    written = (tmp_path / "run/early" / WEIGHTS).stat().st_mtime_ns
    for name in (WEIGHTS, STATE):
        (tmp_path / "run" / name).unlink()
    train(None, tmp_path / "run", "late.yaml", device="cpu")
    assert (tmp_path / "run/early" / WEIGHTS).stat().st_mtime_ns == written

    (tmp_path / "early.yaml").write_text("{data: [x], first: {teacher: late.yaml}}")
    with pytest.raises(InputError, match="comes before itself"):
        train(None, tmp_path / "circle", "late.yaml", device="cpu")


def test_out_of_memory_halves_the_batch_until_it_fits(squares, tiny, tmp_path, monkeypatch):
    forward, room = Objective.forward, 2

    def cramped(self, batch, *others):
        if len(batch.crops) > room:
            raise torch.OutOfMemoryError
        return forward(self, batch, *others)

    monkeypatch.setattr(Objective, "forward", cramped)
    recipe = tiny(squares(), steps=2, batch=8)
    assert [step.number for step in Training(recipe, tmp_path / "run", "cpu").steps()] == [1, 2]
    assert read_header(tmp_path / "run" / WEIGHTS).training["batch"] == 2
    room = 0
    with pytest.raises(InputError, match="lower --batch or --crop"):
        list(Training(recipe, tmp_path / "none", "cpu").steps())


def test_kill_9_while_saving_leaves_the_last_checkpoint_to_resume(squares, tiny, tmp_path):
    script = """if True:
        import os, pathlib, sys, torch
        from mcr_uod.training.loop import Training
        from mcr_uod.training.recipe import Recipe
        training = Training(Recipe.model_validate_json(sys.argv[1]), pathlib.Path(sys.argv[2]), "cpu")
        for step in training.steps():
            if step.number == 2:
                torch.save = lambda _, file: (file.write(b"PK"), file.flush(), os.kill(os.getpid(), 9))
            training.save()
    """
    run, recipe = tmp_path / "run", tiny(squares(), steps=3)
    assert subprocess.run([sys.executable, "-c", script, recipe.model_dump_json(), run]).returncode == -9
    assert sorted(path.name for path in run.glob("[!.]*")) == [STATE, WEIGHTS]
    assert read_header(run / WEIGHTS).training["steps_done"] == 1
    assert [step.number for step in Training(stored_recipe(run), run, "cpu", resume=True).steps()] == [2, 3]


def test_two_processes_train_one_network(squares, tmp_path):
    (tmp_path / "quick.yaml").write_text("{rewordings: 0, distractors: 0, batch: 1, crop: 64, epochs: 1}")
    launch = ["-m", "torch.distributed.run", "--standalone", "--local-addr=127.0.0.1", "--nproc-per-node=2"]
    command = ["-m", "mcr_uod", "train", squares(count=2), "--recipe", "quick.yaml", "--device", "cpu"]
    subprocess.run([sys.executable, *launch, *command], cwd=tmp_path, check=True, timeout=240)
    # The pictures hold ten crops' worth of pixels, and each step takes one crop from each process.
    assert read_header(tmp_path / "runs/train" / WEIGHTS).training["steps_done"] == 5


@pytest.mark.parametrize("preset", sorted(path.stem for path in PRESETS.glob("*.yaml")))
def test_presets_are_valid(preset, tmp_path):
    assert read_recipe(preset, [tmp_path], {}).data[-1].path == tmp_path


@pytest.mark.parametrize(
    ("content", "message"),
    [("stepz: 3", "stepz: Extra"), ("crop: 100", "crop: .* multiple of 32"), ("[1", "not valid YAML"), ("- 1", "map")],
)
def test_a_bad_recipe_names_the_setting(tmp_path, content, message):
    (tmp_path / "bad.yaml").write_text(content)
    with pytest.raises(InputError, match=message):
        read_recipe(str(tmp_path / "bad.yaml"), [tmp_path], {})


def test_a_kept_set_holds_the_answers_on_it_while_another_is_learnt(squares, tiny, shared, tmp_path):
    for name in ("annotations/0000330_00201_d_0000801.txt", "images/0000330_00201_d_0000801.jpg"):
        photo = tmp_path / "streets" / name
        photo.parent.mkdir(parents=True)
        shutil.copy(shared / "data/visdrone/train" / name, photo)

    def cars(weights):
        return Detector(weights, "cpu", exact=True).detect(photo, ["car"], conf=0.1).detections.confidence.sum()

    new, kept = {"path": tmp_path / "streets", "rename": {"car": "bus"}}, {"path": tmp_path / "streets", "keep": True}
    for name, held in (("other", {"path": squares(), "keep": True}), ("kept", kept)):
        list(Training(tiny(new, held, steps=20, lr=0.002, init=BUNDLED_WEIGHTS), tmp_path / name, "cpu").steps())
    before, lost, held = map(cars, (BUNDLED_WEIGHTS, tmp_path / "other" / WEIGHTS, tmp_path / "kept" / WEIGHTS))
    assert held > 0.5 * before > lost

    old, now = load_file(BUNDLED_WEIGHTS), load_file(tmp_path / "kept" / WEIGHTS)
    moved = {name for name in old if not torch.allclose(old[name], now[name], atol=1e-4, rtol=1e-3)}
    assert "trunk.backbone.0.conv.weight" in moved
    assert not [name for name in moved if name.startswith(("lgre", "bacr", "head.text")) or "running" in name]

    with pytest.raises(InputError, match="needs an mcr-uod checkpoint"):
        Training(tiny(new, kept), tmp_path / "none", "cpu")
    (tmp_path / "all.yaml").write_text("data: [{path: x, keep: true}]")
    with pytest.raises(InputError, match=r"data: .*nothing to learn"):
        read_recipe(str(tmp_path / "all.yaml"), [], {})
