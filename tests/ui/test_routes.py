import io
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from PIL import Image

from mcr_uod.defaults import CLASSES
from mcr_uod.errors import InputError
from mcr_uod.language.prompt_sets import PAPER


def test_photos_are_detected_without_being_opened_and_again_after_a_change(user, photo):
    def counts_when_done():
        key = user.call("GET", "")["settings"]["key"]
        while any(item["detected_with"] != key for item in user.call("GET", "/progress")["items"]):
            time.sleep(0.1)
        return [item["counts"] for item in user.call("GET", "/progress")["items"]]

    for name in ("a.jpg", "b.jpg"):
        user.add(name, photo)
    first, second = counts_when_done()
    assert first == second and {"car", "pedestrian"} <= set(first)
    user.call("PATCH", "/settings", json={"classes": "Car,\r\n"})
    assert [set(counts) for counts in counts_when_done()] == [{"car"}, {"car"}]


def test_an_edit_reruns_no_trunk_and_encodes_only_the_changed_template(user, engine, photo, monkeypatch):
    from mcr_uod.language import encoder

    item, encoded, encode = user.add("a.jpg", photo), [], encoder.encode_live
    user.call("GET", f"/items/{item}/frames/0/attention")
    before = user.boxes(item)
    monkeypatch.setattr(engine.detector, "encode", lambda _: pytest.fail("the trunk ran"))
    monkeypatch.setattr(encoder, "encode_live", lambda texts: encoded.extend(texts) or encode(texts))
    prompts = PAPER.to_dict()
    prompts["templates"][0] = {"text": "a [CLS] beside a quay.", "weight": 50}
    view = user.call("PATCH", "/settings", params={"item": item}, json={"prompts": prompts})["view"]
    assert sorted(encoded) == sorted(f"a {name} beside a quay." for name in CLASSES)
    assert [box["score"] for box in view["boxes"]] != [box["score"] for box in before]


def test_a_phrase_that_cannot_be_encoded_is_not_saved_and_the_rest_is(user, monkeypatch):
    def offline(_):
        raise InputError("a new phrase needs the CLIP model")

    monkeypatch.setattr("mcr_uod.language.encoder.encode_live", offline)
    answer = user.call("PATCH", "/settings", json={"classes": "a phrase that nobody typed before", "tau": 0.3})
    assert answer["problems"] == {"classes": "a new phrase needs the CLIP model"}
    assert (tuple(answer["settings"]["classes"]), answer["settings"]["tau"]) == (CLASSES, 0.3)


def test_eight_users_at_once_each_get_their_own_result(local, engine, photo, photo_path):
    def work(number):
        user = local[0]().start_project()
        user.call("PATCH", "/settings", json={"classes": f"car, {CLASSES[number]}", "tau": number / 10})
        item = user.add("a.jpg", photo)
        user.call(
            "POST",
            f"/items/{item}/edits?frame=0",
            json={"put": [{"id": "u", "label": str(number), "xyxy": [0, 0, 2, 2]}]},
        )
        return user.boxes(item)

    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(work, range(8)))
    scene = engine.detector.encode(photo_path)
    for number, (*found, own) in enumerate(results):
        alone = engine.detector.detect(scene, ["car", CLASSES[number]], conf=0.05, tau=number / 10).detections
        assert [box["score"] for box in found] == pytest.approx(alone.confidence, abs=1e-4)
        assert own["label"] == str(number)


def test_every_offered_layer_is_drawn_and_tau_selects_the_models_pixels(user, engine, photo, photo_path):
    item = user.add("a.jpg", photo)
    menu = user.call("PATCH", "/settings", json={"tau": 0.4})["settings"]["layers"]
    names = [layer["name"] for group in menu for layer in group["layers"]]
    assert len(names) == 1 + 10 + 3 + 14 + 36
    drawn = {name: user.get(f"{user.project}/items/{item}/frames/0/layer", params={"name": name}) for name in names}
    pixels = {name: np.asarray(Image.open(io.BytesIO(response.content))) for name, response in drawn.items()}
    assert len({layer.tobytes() for layer in pixels.values()}) > 50

    selected = engine.detector.explain(engine.detector.encode(photo_path), tau=0.4).selected
    assert np.array_equal(pixels["selected"][..., 2] > 0, selected)


def test_a_picture_that_breaks_off_is_marked_and_left_out_of_an_export(user, photo):
    user.add("good.jpg", photo)
    broken = user.add("cut.jpg", photo[: len(photo) // 2])
    assert user.call("GET", f"/items/{broken}/frames/0/boxes")["item"]["error"].startswith("cut.jpg: ")
    job = user.wait_for(user.call("POST", "/exports", json={"format": "csv", "conf": 0.25})["job"])
    assert job["result"]["message"].startswith("Left out cut.jpg: the picture is damaged")


def test_an_edit_that_a_full_disk_refused_is_saved_when_it_is_sent_again(user, local, photo):
    item = user.add("a.jpg", photo)
    user.boxes(item)
    project = local[1].libraries.of("local").open(user.project.rpartition("/")[2])
    edit = {"put": [{"id": f"u{i}", "label": "kite", "xyxy": [i, 0, i + 1, 1]} for i in range(1000)]}
    project.query(f"PRAGMA max_page_count = {project.query('PRAGMA page_count')[0][0]}")
    refusal = user.post(f"{user.project}/items/{item}/edits?frame=0", json=edit)
    assert refusal.status_code == 507 and refusal.json()["error"].startswith("The disk is full")
    project.query("PRAGMA max_page_count = 1000000")
    assert user.call("POST", f"/items/{item}/edits?frame=0", json=edit)["item"]["counts"]["kite"] == 1000


def test_a_large_photo_comes_in_three_sizes(user):
    stream = io.BytesIO()
    Image.new("RGB", (8000, 6000), "teal").save(stream, "JPEG")
    address = f"{user.project}/items/{user.add('a.jpg', stream.getvalue())}/frames/0/picture"
    sizes = [
        Image.open(io.BytesIO(user.get(address, params={"size": s}).content)).size for s in ("thumb", "preview", "full")
    ]
    assert sizes == [(250, 187), (2000, 1500), (8000, 6000)]


@pytest.mark.parametrize(
    "fields", [{"xyxy": [9, 9, 1, 1]}, {"frame": 1}, {"label": " "}, {"origin": "detector"}], ids=str
)
def test_an_edit_with_a_bad_box_is_refused_whole(user, photo, fields):
    item, good = user.add("a.jpg", photo), {"id": "a", "label": "car", "xyxy": [0, 0, 9, 9]}
    response = user.post(
        f"{user.project}/items/{item}/edits?frame=0", json={"put": [good, {**good, "id": "b", **fields}]}
    )
    assert response.is_client_error and response.json()["error"]
    assert {box["origin"] for box in user.boxes(item)} == {"detector"}


def test_any_sequence_of_edits_ends_where_the_last_settings_alone_do(local, user, photo):
    edits = [
        *({"classes": classes} for classes in ("car", "van, car, pedestrian", "pedestrian,car,van", "pedestrian")),
        *({"preset": name} for name in ("night", "paper")),
        *({"tau": tau} for tau in (0.2, 0.9)),
        *({"bacr": on} for on in (False, True)),
        *({"zoom": zoom} for zoom in (1, 1.25)),
    ]
    item, last = user.add("a.jpg", photo), {}
    for edit in np.random.default_rng(0).permutation(edits * 2):
        assert user.call("PATCH", "/settings", params={"item": item}, json=edit)["problems"] == {}
        last |= edit
    fresh = local[0]().start_project()
    fresh.call("PATCH", "/settings", json=last)
    edited, direct = (
        sorted((box["label"], box["score"], box["xyxy"]) for box in boxes)
        for boxes in (user.boxes(item), fresh.boxes(fresh.add("a.jpg", photo)))
    )
    assert edited == direct != []


def test_a_job_outlives_the_tab_that_started_it(local, user, photo):
    user.add("a.jpg", photo)
    job = user.call("POST", "/exports", json={"format": "drawn", "conf": 0.25})["job"]
    user.close()
    later = local[0]()
    later.project = user.project
    token = later.wait_for(job)["result"]["download"]
    assert Image.open(io.BytesIO(later.get(f"{later.project}/downloads/{token}").content)).size == (1360, 765)


def test_a_relevance_map_says_which_name_it_is_of(user, photo):
    user.call("PATCH", "/settings", json={"classes": "car, motorcar"})
    layer = f"{user.project}/items/{user.add('a.jpg', photo)}/frames/0/layer"
    car, motorcar = (user.get(layer, params={"name": f"class:{name}"}) for name in ("car", "motorcar"))
    assert car.content == motorcar.content
    assert "for car" in motorcar.headers["X-Legend"] and "for car" not in car.headers["X-Legend"]
