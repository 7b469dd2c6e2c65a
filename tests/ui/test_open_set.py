"""Slow classes, examples and clicks, through the routes that the page uses."""

import time

import pytest
import supervision as sv

from mcr_uod import downloads
from mcr_uod.errors import InputError

# The two umbrellas of the street.
RED, GREEN = (476, 270, 536, 312), (933, 498, 1005, 545)


def view(user, item):
    return user.call("GET", f"/items/{item}/frames/0/boxes")


def finished(user, item):
    while (now := view(user, item))["item"]["detected_with"] != now["key"]:
        time.sleep(0.1)
    return now


def score_at(now, xyxy, label):
    found = [box for box in now["boxes"] if box["label"] == label and sv.box_iou(box["xyxy"], list(xyxy)) > 0.5]
    return max((box["score"] for box in found if box["origin"] == "detector"), default=0)


def test_fast_boxes_come_first_then_slow_ones_and_an_example_finds_its_like(user, photo, monkeypatch):
    item = user.add("street.jpg", photo)
    first = user.call("PATCH", "/settings", params={"item": item}, json={"classes": "car, person, umbrella"})["view"]
    assert {box["label"] for box in first["boxes"]} == {"car", "person"}
    assert first["item"]["detected_with"] != first["key"]
    assert [row["mark"] for row in user.call("GET", "/classes")] == ["trained", "related", "unseen"]
    assert score_at(finished(user, item), RED, "umbrella") > 0.25

    monkeypatch.setattr("mcr_uod.openset.proposals.propose", lambda *_: pytest.fail("the regions were not kept"))
    clicked = user.call("GET", f"/items/{item}/frames/0/box-at", params={"x": 505, "y": 290})["xyxy"]
    assert sv.box_iou(clicked, list(RED)) > 0.6
    edit = {"put": [{"id": "u1", "label": "stall 7", "xyxy": clicked}]}
    user.call("POST", f"/items/{item}/edits", params={"frame": 0}, json=edit)
    job = user.wait_for(user.call("POST", "/class-examples", json={"label": "stall 7"})["job"])
    assert job["state"] == "done", job["error"]
    user.call("PATCH", "/settings", json={"classes": "stall 7"})
    assert [(row["name"], row["examples"]) for row in user.call("GET", "/classes")] == [("stall 7", 1)]
    best = max((box for box in finished(user, item)["boxes"] if box["origin"] == "detector"), key=lambda b: b["score"])
    assert sv.box_iou(best["xyxy"], list(GREEN)) > 0.5

    user.call("DELETE", "/class-examples", params={"label": "stall 7"})
    assert user.call("GET", "/classes")[0]["examples"] == 0


def test_a_failed_download_leaves_the_fast_boxes_and_says_what_to_do(user, photo, monkeypatch):
    def offline(_):
        raise InputError("an unseen class needs the SAM 2.1 model")

    monkeypatch.setattr("mcr_uod.openset.finder._segmenter", offline)
    item = user.add("street.jpg", photo)
    user.call("PATCH", "/settings", params={"item": item}, json={"classes": "car, umbrella"})
    now = finished(user, item)
    assert now["item"]["error"] == "an unseen class needs the SAM 2.1 model"
    assert {box["label"] for box in now["boxes"]} == {"car"}


def test_the_page_is_told_of_a_download(user, monkeypatch):
    monkeypatch.setitem(downloads.under_way, "SAM 2.1", (5, 9))
    assert user.call("GET", "/progress")["downloads"] == {"SAM 2.1": [5, 9]}


def test_examples_need_a_box_and_a_click_must_lie_on_the_picture(user, photo):
    item = user.add("street.jpg", photo)
    assert "Draw or accept a box" in user.post(f"{user.project}/class-examples", json={"label": "tent"}).json()["error"]
    outside = user.get(f"{user.project}/items/{item}/frames/0/box-at", params={"x": -5, "y": 3})
    assert outside.json()["error"] == "(-5, 3) does not lie on the picture"
