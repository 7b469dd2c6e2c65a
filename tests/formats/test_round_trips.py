import csv
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import supervision as sv
from faster_coco_eval import COCO
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from PIL import Image

from mcr_uod.formats.datasets import FORMATS, read_dataset, read_labels, write_dataset
from mcr_uod.formats.labels import OCCLUSION, Dataset, LabelledPicture

CLASSES = ["car", '=HYPERLINK("x")', "грузовик <&>", "no"]
BOXES = np.array([[10, 20, 50, 60], [0, 0, 200, 100], [120, 30, 121, 33]], np.float32)


def boxes(xyxy, class_id, **more):
    return sv.Detections(np.array(xyxy, np.float32).reshape(-1, 4), class_id=np.array(class_id, int), **more)


@pytest.fixture
def dataset(put):
    scored = boxes(BOXES, [0, 1, 2], confidence=np.array([0.9, 0.5, 0.25]), data={OCCLUSION: np.array([0, 1, 2])})
    pictures = [
        LabelledPicture(put("in/day 1/DJI.1.JPG"), 200, 100, scored, np.array([[150, 50, 190, 90]], np.float32)),
        LabelledPicture(put("in/day 2/DJI.1.JPG"), 200, 100, boxes(BOXES[:1] + 1, [3])),
        LabelledPicture(put("in/day 2/DJI.1.png"), 200, 100, boxes(BOXES[:1] + 2, [0])),
        LabelledPicture(put("in/-空.png"), 200, 100, sv.Detections.empty()),
    ]
    return Dataset("flight", CLASSES, pictures)


def contents(dataset):
    return [
        [(dataset.classes[k], *np.round(xyxy, 2).tolist()) for xyxy, _, _, k, *_ in picture.detections]
        for picture in dataset.pictures
    ]


def export(dataset, format, folder):
    write_dataset(dataset, format, folder, [picture.path for picture in dataset.pictures])
    return folder


@pytest.mark.parametrize("format", FORMATS)
def test_a_data_set_comes_back(dataset, format, tmp_path):
    back = read_dataset(export(dataset, format, tmp_path / "out"))
    assert sorted(contents(back)) == sorted(contents(dataset))
    assert back.notes == []


@pytest.mark.parametrize("with_pictures", [False, True])
@pytest.mark.parametrize("format", FORMATS)
def test_labels_find_their_own_pictures_again(dataset, format, with_pictures, tmp_path):
    write_dataset(dataset, format, tmp_path / "out", [p.path for p in dataset.pictures] if with_pictures else None)
    back = read_labels(tmp_path / "out", dataset.pictures)
    assert [picture.path for picture in back.pictures] == [picture.path for picture in dataset.pictures]
    assert contents(back) == contents(dataset)
    first = back.pictures[0]
    assert first.ignored.tolist() == ([] if format == "yolo" else [[150, 50, 190, 90]])
    if format in ("coco", "voc", "csv"):
        assert first.detections.confidence == pytest.approx([0.9, 0.5, 0.25])
    if format in ("coco", "visdrone", "csv"):
        assert first.detections.data[OCCLUSION].tolist() == [0, 1, 2]


@seed(1)
@settings(deadline=None, max_examples=40)
@given(st.sampled_from(FORMATS), st.tuples(*[st.floats(0, 3000)] * 2, *[st.floats(1, 1000)] * 2))
def test_any_box_returns_within_the_formats_precision(tmp_path_factory, format, xywh):
    x, y, width, height = xywh
    picture = LabelledPicture(Path("a.jpg"), 4000, 4000, boxes([x, y, x + width, y + height], [0]))
    folder = tmp_path_factory.mktemp(format)
    write_dataset(Dataset("one", ["car"], [picture]), format, folder)
    error = read_labels(folder, [picture]).pictures[0].detections.xyxy - picture.detections.xyxy
    assert np.abs(error).max() <= (1 if format in ("voc", "visdrone") else 0.011)


def test_coco_loads_in_the_coco_api(dataset, tmp_path):
    coco = COCO(str(export(dataset, "coco", tmp_path / "out") / "annotations.json"))
    rows = coco.loadAnns(coco.getAnnIds(imgIds=[1], iscrowd=False))
    assert (coco.cats[rows[0]["category_id"]]["name"], rows[0]["bbox"]) == ("car", [10, 20, 40, 40])
    assert len(rows) == 3
    assert all((tmp_path / "out/images" / image["file_name"]).is_file() for image in coco.imgs.values())


def test_yolo_loads_in_ultralytics(dataset, tmp_path, monkeypatch):
    from ultralytics.data import YOLODataset, utils

    monkeypatch.setattr(utils, "check_font", lambda *_: None)  # It would download one.
    config = utils.check_det_dataset(str(export(dataset, "yolo", tmp_path / "out") / "data.yaml"), autodownload=False)
    labels = YOLODataset(config["train"], data=config, augment=False).labels
    assert list(config["names"].values()) == CLASSES
    assert sorted(len(label["cls"]) for label in labels) == [0, 1, 1, 3]
    assert max(labels, key=lambda label: len(label["cls"]))["bboxes"][0] == pytest.approx([0.15, 0.4, 0.2, 0.4])


def test_voc_loads_in_torchvision(dataset, tmp_path):
    from torchvision.datasets import VOCDetection

    export(replace(dataset, pictures=dataset.pictures[:1]), "voc", tmp_path / "VOCdevkit/VOC2012")
    picture, target = VOCDetection(tmp_path, image_set="trainval")[0]
    first = target["annotation"]["object"][0]
    assert picture.size == (200, 100)
    assert (first["name"], first["bndbox"]) == ("car", {"xmin": "11", "ymin": "21", "xmax": "50", "ymax": "60"})


def test_visdrone_annotations_are_written_as_published(shared, tmp_path):
    original = shared / "data/visdrone/val"
    write_dataset(read_dataset(original), "visdrone", tmp_path)
    for file in (original / "annotations").iterdir():
        rows = [
            [line.split(",")[:8] for line in f.read_text().split()]
            for f in (file, tmp_path / "annotations" / file.name)
        ]
        published, written = (sorted(row if row[4] == "1" else row[:6] for row in table) for table in rows)
        assert written == published


def test_csv_cells_are_never_formulas(dataset, tmp_path):
    with (export(dataset, "csv", tmp_path / "out") / "labels.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert rows[1]["class"] == '\'=HYPERLINK("x")'
    assert rows[-1]["image"] == "'-空.png"


def test_a_turned_picture_is_exported_upright(tmp_path):
    exif = Image.Exif()
    exif[274] = 6
    Image.new("RGB", (100, 200)).save(tmp_path / "turned.jpg", exif=exif)
    picture = LabelledPicture(tmp_path / "turned.jpg", 200, 100, boxes(BOXES, [0, 0, 0]))
    export(Dataset("one", ["car"], [picture]), "coco", tmp_path / "out")
    assert Image.open(tmp_path / "out/images/turned.jpg").size == (200, 100)
