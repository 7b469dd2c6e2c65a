import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mcr_uod.errors import InputError
from mcr_uod.projects.boxes import Box, covered
from mcr_uod.projects.faults import explain_fault
from mcr_uod.projects.frames import read_frame
from mcr_uod.projects.library import Library
from mcr_uod.projects.settings import load_settings
from mcr_uod.projects.store import DATABASE, NotFoundError

LEFT, RIGHT = (0, 0, 20, 20), (100, 0, 120, 20)


def detected(xyxy, label="car", score=0.9, **fields):
    return Box(fields.pop("id", ""), label, xyxy, score, "detector", **fields)


def shown(project, item, **options):
    return sorted((box.label, box.xyxy, box.origin) for box in project.boxes(item.id, **options))


@pytest.mark.parametrize(
    ("change", "left"),
    [
        ({"origin": "deleted"}, []),
        ({"origin": "user"}, [("car", LEFT, "user")]),
        ({"origin": "user", "label": "van"}, [("van", LEFT, "user")]),
        ({"origin": "user", "xyxy": (40, 40, 60, 60)}, [("car", (40, 40, 60, 60), "user")]),
    ],
)
def test_a_rerun_neither_overwrites_an_edit_nor_brings_back_what_it_replaced(project, item, change, left):
    project.replace_detections(item.id, [detected(LEFT), detected(RIGHT)], "first")
    box = project.boxes(item.id)[0]
    project.edit(item.id, [replace(box, source=box.xyxy, **change)])
    project.replace_detections(item.id, [detected((1, 0, 21, 20), "truck"), detected(RIGHT, "bus")], "second")
    assert shown(project, item) == [("bus", RIGHT, "detector"), *left]

    project.edit(item.id, drop=[box.id])
    assert shown(project, item) == [("bus", RIGHT, "detector"), ("truck", (1, 0, 21, 20), "detector")]


def test_deleting_one_of_two_overlapping_boxes_leaves_the_other():
    boxes = [detected(LEFT, id="a"), detected((2, 0, 22, 20), id="b")]
    assert covered(boxes, [Box("b", "car", boxes[1].xyxy, origin="deleted", source=boxes[1].xyxy)]) == {"b"}


@pytest.mark.parametrize(("label", "x", "hidden"), [("car", 5, {"a"}), ("rider", 5, set()), ("rider", 1, {"a"})])
def test_a_drawn_box_stands_in_for_the_same_object_only(label, x, hidden):
    assert covered([detected(LEFT, id="a")], [Box("u", label, (x, 0, x + 20, 20))]) == hidden


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(*[st.integers(0, 12)] * 2), min_size=1, max_size=12, unique=True), st.data())
def test_in_any_crowd_exactly_the_accepted_boxes_are_covered(places, data):
    boxes = [detected((x, y, x + 20, y + 20), id=str(i)) for i, (x, y) in enumerate(places)]
    chosen = data.draw(st.sets(st.sampled_from(boxes)))
    assert covered(boxes, [replace(box, origin="user", source=box.xyxy) for box in chosen]) == {b.id for b in chosen}


def test_a_reviewed_picture_keeps_its_boxes_and_its_threshold(project, item):
    project.replace_detections(item.id, [detected(LEFT, score=0.4), detected(RIGHT, score=0.2)], "first")
    item = project.update_item(item.id, reviewed_at_conf=0.3)
    project.replace_detections(item.id, [], "second")
    assert project.counts(item, conf=0.1) == project.counts(item, conf=0.9) == {"car": 1}


def test_an_edit_acts_on_its_own_frame_and_a_track_counts_once(project, item):
    video = project.add_item(replace(item, kind="video", frames=3))
    project.replace_detections(video.id, (detected(LEFT, frame=frame, track=7) for frame in range(3)), "run")
    project.edit(video.id, [replace(project.boxes(video.id, 1)[0], origin="deleted", source=LEFT)])
    assert [box.frame for box in project.track_boxes(video.id, 7)] == [0, 2]
    assert [box.frame for box in project.boxes(video.id, range(1, 3))] == [2]
    assert project.counts(video, 0.25) == {"car": 1}


def test_a_full_disk_refuses_the_whole_edit_and_loses_nothing(project, item):
    project.edit(item.id, [Box("kept", "car", LEFT)])
    project.query(f"PRAGMA max_page_count = {project.query('PRAGMA page_count')[0][0]}")
    with pytest.raises(sqlite3.OperationalError) as fault:
        project.edit(item.id, [Box(f"u{i}", "van", RIGHT) for i in range(2000)], drop=["kept"])
    assert explain_fault(fault.value).startswith("The disk is full")
    assert shown(project, item) == [("car", LEFT, "user")]


def test_every_acknowledged_edit_survives_kill_9_and_none_is_half_saved(project, item):
    script = """if True:
        import itertools, pathlib, sys
        from mcr_uod.projects.boxes import Box
        from mcr_uod.projects.store import Project
        project = Project(pathlib.Path(sys.argv[1]))
        for step in itertools.count(1):
            project.edit(1, [Box(f"{step}-{i}", "car", (i, 0, i + 9, 9)) for i in range(10)])
            print(step, flush=True)
    """
    with subprocess.Popen([sys.executable, "-c", script, project.folder], stdout=subprocess.PIPE, text=True) as writer:
        for _ in range(20):
            writer.stdout.readline()
        writer.kill()
        acknowledged = 20 + len(writer.stdout.readlines())
    with closing(Library(project.folder.parent)) as library:
        assert len(library.open(project.id).boxes(item.id)) in (10 * acknowledged, 10 * acknowledged + 10)


def test_a_project_of_format_1_opens(tmp_path):
    shutil.copytree(Path(__file__).with_name("format-1"), tmp_path / "old")
    with closing(Library(tmp_path)) as library:
        project = library.open("old")
        (item,) = project.items()
        chosen = load_settings(project, "any weights")
        assert (project.get("name"), item.name, item.reviewed_at_conf) == ("Harbour", "quay/a.png", 0.3)
        assert (chosen.classes, chosen.tau, chosen.prompts.templates[0].weight) == (("car", "boat"), 0.5, 2)
        assert shown(project, item) == [("boat", (40, 40, 60, 70), "user"), ("car", RIGHT, "detector")]
        assert read_frame(project, item).shape == (100, 200, 3)


def test_a_newer_format_is_refused_and_left_as_it_is(library, project, item):
    project.query("PRAGMA user_version = 2")
    library.close()
    before = (project.folder / DATABASE).read_bytes()
    with pytest.raises(InputError, match=r"format version 2.*Update mcr-uod"):
        library.open(project.id)
    assert "format version 2" in library.summaries()[0]["error"]
    assert (project.folder / DATABASE).read_bytes() == before


def test_only_blank_projects_expire(library, project, item, monkeypatch):
    blank = library.create()
    library.close()
    monkeypatch.setattr("time.time", lambda: 4e9)
    assert [summary["id"] for summary in library.summaries()] == [project.id]
    assert not blank.folder.exists()


def test_a_project_id_is_no_path(project, tmp_path):
    (tmp_path / "mine").mkdir()
    for path in (f"../projects/{project.id}", str(project.folder)):
        with pytest.raises(NotFoundError):
            Library(tmp_path / "mine").open(path)
