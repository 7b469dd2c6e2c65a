import csv
import io
import zipfile

import numpy as np
import pytest
from PIL import Image

DRAWN = {"id": "u", "label": "bus", "xyxy": [10, 20, 110, 70]}


def sorted_boxes(boxes):
    boxes = sorted(boxes, key=lambda box: (box["label"], round(box["xyxy"][0]), round(box["xyxy"][1])))
    return [box["label"] for box in boxes], np.array([box["xyxy"] for box in boxes])


def send_labels(user, name, content, complete=True):
    return user.post(f"{user.project}/labels", params={"complete": complete}, files={"files": (name, content)})


@pytest.mark.parametrize("originals", [True, False])
@pytest.mark.parametrize("format", ["coco", "yolo", "voc", "visdrone", "csv"])
def test_labels_come_back_to_the_right_one_of_two_namesakes(user, local, format, originals):
    stream = io.BytesIO()
    Image.new("RGB", (160, 96), "grey").save(stream, "JPEG")
    wanted = {
        "am/a.jpg": [DRAWN, {"id": "v", "label": "car", "xyxy": [0, 0, 160, 96]}],
        "pm/a.jpg": [{**DRAWN, "label": "van"}],
    }
    other, copies = local[0]().start_project(), {}
    for name, boxes in wanted.items():
        user.call("POST", f"/items/{user.add(name, stream.getvalue())}/edits?frame=0", json={"put": boxes})
        copies[name] = other.add(name, stream.getvalue())

    exported = user.export(format, originals=originals, conf=1)
    name = exported.headers["content-disposition"].split('"')[1]
    assert send_labels(other, name, exported.content).json() == {"message": "Imported 3 boxes for 2 of 2 pictures."}
    for name, boxes in wanted.items():
        labels, corners = sorted_boxes(box for box in other.boxes(copies[name]) if box["origin"] == "user")
        assert labels == sorted_boxes(boxes)[0]
        assert corners == pytest.approx(sorted_boxes(boxes)[1], abs=0.01)


def test_visdrones_own_labels_keep_their_regions_and_flags_and_import_once(user, shared):
    labels = next(
        p for p in sorted((shared / "data/visdrone/val/annotations").iterdir()) if ",0,0,0,0\n" in p.read_text()
    )
    user.add(f"{labels.stem}.jpg", (shared / f"data/visdrone/val/images/{labels.stem}.jpg").read_bytes())
    send_labels(user, labels.name, labels.read_bytes())
    assert "Imported 0 boxes" in send_labels(user, labels.name, labels.read_bytes()).json()["message"]

    def rows(text):
        return sorted(line.split(",")[:8] for line in text.split() if line.split(",")[5] != "11")

    assert rows(user.export("visdrone").text) == rows(labels.read_text())


def test_a_faulty_label_file_is_named_and_nothing_is_imported(user, photo):
    items = [user.add(name, photo) for name in ("a.jpg", "b.jpg")]
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr("../annotations/a.txt", "1,1,9,9,1,4,0,0\n")
        archive.writestr("annotations/b.txt", "1,1,9,9,1,4,0,0\n1,x,9,9,1,4,0,0\n")
    error = send_labels(user, "labels.zip", stream.getvalue()).json()["error"]
    assert error == "annotations/b.txt, line 2: 'x' is not a number"
    assert {box["origin"] for item in items for box in user.boxes(item)} == {"detector"}


def test_names_stay_text_in_csv(user, photo):
    item = user.add("=1+1.jpg", photo)
    user.call("POST", f"/items/{item}/edits?frame=0", json={"put": [{**DRAWN, "label": '@SUM(A1),"x"'}]})
    (row,) = csv.DictReader(io.StringIO(user.export("csv", conf=1).content.decode("utf-8-sig")))
    assert (row["image"], row["class"]) == ("'=1+1.jpg", '\'@SUM(A1),"x"')


def test_the_drawn_picture_has_the_users_box_and_the_scope_is_kept(user, photo):
    item, _ = user.add("a.jpg", photo), user.add("b.jpg", photo)
    box = {**DRAWN, "label": "pedestrian", "xyxy": [100, 200, 400, 300]}
    user.call("POST", f"/items/{item}/edits?frame=0", json={"put": [box]})
    assert user.post(f"{user.project}/exports", json={"format": "drawn", "conf": 1, "reviewed_only": True}).is_error
    user.call("PATCH", f"/items/{item}?frame=0", json={"reviewed_at_conf": 1})
    drawn = Image.open(io.BytesIO(user.export("drawn", reviewed_only=True).content))
    added = np.asarray(drawn, float) - np.asarray(Image.open(io.BytesIO(photo)), float)
    assert abs(added[300, 100:400]).mean() > 5 * abs(added[400:, :]).mean()
