import io
import time
import zipfile

import pytest

from mcr_uod.media.video import probe

SPAN = {"end": 1, "stride": 5}


def jobs_done(user):
    while any(job["state"] == "running" for job in user.call("GET", "/progress")["jobs"]):
        time.sleep(0.05)
    return user.call("GET", "/progress")["jobs"][-1]


def track(user, item, **span):
    user.call("POST", f"/items/{item}/flight/runs", json=span)
    assert jobs_done(user)["state"] == "done"
    return user.call("GET", f"/items/{item}/flight/overview", params={"conf": 0.25})


@pytest.fixture
def video(user, shared):
    return user.add("day 1/junction.mp4", (shared / "data/video/junction.mp4").read_bytes())


def test_a_drawn_track_keeps_its_id_and_its_frame_through_a_run_that_skips_that_frame(user, video):
    box = {"id": "mine", "label": "kite", "xyxy": [5, 5, 25, 25], "frame": 3, "track": 1}
    user.call("POST", f"/items/{video}/edits", params={"frame": 3}, json={"put": [box]})
    overview = track(user, video, **SPAN)
    assert (overview["tracks"][0]["id"], overview["tracks"][0]["span"]) == (1, [0.1, 0.1])
    assert overview["counts"] == user.call("GET", "/progress")["items"][0]["counts"]
    assert overview["counts"]["kite"] == 1 < overview["counts"]["car"]
    rows = [line.split(",") for line in user.export("mot").text.splitlines()]
    assert [row[:4] for row in rows if row[1] == "1"] == [["4", "1", "5.00", "5.00"]]


def test_a_cancelled_run_leaves_the_last_one_as_it_was(user, video):
    before = track(user, video, **SPAN)
    user.call("POST", f"/items/{video}/flight/runs", json={})
    while not user.call("GET", f"/items/{video}/flight/live"):
        time.sleep(0.05)
    user.call("DELETE", f"/jobs/{user.call('GET', '/progress')['jobs'][-1]['id']}")
    assert jobs_done(user)["state"] == "cancelled"
    assert user.call("GET", f"/items/{video}/flight/overview", params={"conf": 0.25}) == before
    assert user.get(f"{user.project}/items/{video}/flight/playback", headers={"Range": "bytes=4-7"}).content == b"ftyp"


def test_photos_and_video_go_into_one_export(user, video, photo, tmp_path):
    user.add("street.jpg", photo)
    track(user, video, **SPAN)
    names = zipfile.ZipFile(io.BytesIO(user.export("yolo", originals=True).content)).namelist()
    assert {"labels/street.txt", "videos/junction/labels/000026.txt", "videos/junction/images/000026.jpg"} <= {*names}
    (tmp_path / "drawn.mp4").write_bytes(user.export("drawn", item=video).content)
    assert (probe(tmp_path / "drawn.mp4").frames, probe(tmp_path / "drawn.mp4").fps) == (6, 6)


@pytest.mark.parametrize(
    ("method", "path", "body", "message"),
    [
        ("POST", "runs", {"start": 99}, "day 1/junction.mp4: no frame in that time range"),
        ("POST", "plans", {"action": "delete", "track": 5}, "day 1/junction.mp4 has no track 5"),
        ("PUT", "pose", {"pitch": "down"}, "pose: pitch must be a number"),
        ("PUT", "regions", [{"name": "a", "points": [[1, 1]], "time": 0}], "a: a line needs two different points"),
    ],
)
def test_what_cannot_be_done_is_refused_in_the_users_terms(user, video, method, path, body, message):
    response = user.request(method, f"{user.project}/items/{video}/flight/{path}", json=body)
    assert response.status_code == 400 and response.json()["error"].startswith(message)
