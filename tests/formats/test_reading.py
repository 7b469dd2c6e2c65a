import json
from pathlib import Path

import pytest
import supervision as sv
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from mcr_uod.errors import InputError
from mcr_uod.formats.datasets import read_dataset, read_labels
from mcr_uod.formats.labels import OCCLUSION, LabelledPicture

CAR = [("car", [10, 20, 50, 60])]
HELD = [LabelledPicture(Path("a.jpg"), 200, 100, sv.Detections.empty())]
YOLO_ROW = "0 0.15 0.4 0.2 0.4\n"
HEADER = "image,class,xmin,ymin,xmax,ymax\n"


def objects(picture):
    found = picture.detections
    return list(zip(found.data["class_name"], found.xyxy.round(2).tolist(), strict=True))


def coco(name="a.jpg", size=(200, 100), **changes):
    row = {"id": 1, "image_id": 7, "category_id": 3, "bbox": [10, 20, 40, 40], **changes}
    image = {"id": 7, "file_name": name, "width": size[0], "height": size[1]}
    return json.dumps({"images": [image], "annotations": [row], "categories": [{"id": 3, "name": "Car"}]})


def voc(extra=""):
    box = "<bndbox><xmin>11</xmin><ymin>21.0</ymin><xmax>50</xmax><ymax>60</ymax></bndbox>"
    return f"<annotation><filename>old.jpg</filename><object><name> car </name>{extra}{box}</object></annotation>"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "10,20,40,40,1,4,0,0"),
        ("A.TXT", "\ufeff\r\n10, 20, 40, 40, 1, 4, 0, 0,\r\n\r\n"),
        ("a.txt", "10;20,0;40;40;1;4;0;0"),
        ("a.txt", "10\t20\t40\t40\t0.5\t4\t-1\t-1"),
        ("a.txt", "# x,y,w,h\n1.0e1,2.0e1,40,40,1,4"),
        ("a.txt", YOLO_ROW),
        ("a.txt", "0\t0,15\t0,4\t0,2\t0,4\t0,9\r\n"),
        ("a.txt", "0 0.05 0.2 0.25 0.2 0.25 0.6 0.1 0.5"),
        ("x.json", "\ufeff" + coco("C:\\flight\\A.JPG")),
        ("x.json", coco(size=(400, 200), bbox=[20, 40, 80, 80], image_id="7")),
        ("a.xml", voc()),
        ("x.csv", HEADER + "a.jpg,car,10,20,50,60"),
        (
            "x.csv",
            "\ufeffFlight 3\r\n\r\nFile name;Label;X min;Y min;X max;Y max;\r\n;;;;;;\r\na.jpg;CAR;10,0;20;50;60;",
        ),
        ("x.csv", "filename,width,height,class,xmin,ymin,xmax,ymax\na.jpg,200,100,car,50,60,10,20"),
        ("x.csv", "label\tx\ty\twidth\theight\timage\ncar\t10\t20\t40\t40\ta"),
    ],
)
def test_files_as_people_save_them(put, name, text):
    assert objects(read_labels(put(name, text), HELD, ["car"]).pictures[0]) == CAR


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.txt", "1,2,3,4,1,4,0,0\n1,2,x,4,1,4,0,0", "a.txt, line 2: 'x' is not a number"),
        ("a.txt", "1,2,3,4,1,14,0,0", "line 1: the category"),
        ("a.txt", "1,2,-3,4,1,4,0,0", "line 1: a box cannot be"),
        ("a.txt", "#REF!,2,3,4,1,4,0,0", "line 1: '#REF!' is not a number"),
        ("a.txt", "1.200;2;3;4;1;4;0;0", "line 1: the point in 1.200"),
        ("x.json", coco().replace('"Car"', "null"), "category 3 has no name"),
        ("a.txt", "0 30 40 40 40", "line 1: .*not pixels"),
        ("a.txt", "5 0.1 0.1 0.1 0.1", "line 1: class 5"),
        ("b.txt", YOLO_ROW, "no picture here.*b.txt"),
        ("x.json", coco()[:-9], "x.json, line 1: not valid JSON"),
        ("x.json", coco(category_id=9), "annotation 1: its category_id 9"),
        ("x.json", coco(size=(100, 200)), "100x200 pixels, but a.jpg is 200x100"),
        ("x.json", "[1]", "not laid out as COCO"),
        ("a.xml", voc()[:-4], "a.xml, line 1: not valid XML"),
        ("a.xml", '<!DOCTYPE a [<!ENTITY b "c">]>' + voc(), "entities"),
        ("x.csv", "a,b\n1,2", "expected a header"),
        ("x.csv", HEADER + "\na.jpg,car,10,20,50", "x.csv, line 3: a box needs"),
        ("x.csv", HEADER + 'a.jpg,car,10,20,"1,050",60', "line 2: the comma in 1,050"),
    ],
)
def test_faults_name_file_line_and_cause(put, name, text, message):
    with pytest.raises(InputError, match=message):
        read_labels(put(name, text), HELD, ["car"])


@seed(1)
@settings(deadline=None, max_examples=150)
@given(
    st.sampled_from([("a.txt", YOLO_ROW), ("x.json", coco()), ("a.xml", voc()), ("x.csv", HEADER + "a,car,1,2,3,4")]),
    st.floats(0, 1),
    st.integers(0, 9),
    st.text('019-.,;e"[]{}<> \n\0', max_size=4),
)
def test_a_damaged_file_is_read_or_gets_one_line(tmp_path_factory, sample, place, cut, inserted):
    name, text = sample
    start = int(place * len(text))
    path = tmp_path_factory.mktemp("damaged") / name
    path.write_text(text[:start] + inserted + text[start + cut :])
    try:
        xyxy = read_labels(path, HELD).pictures[0].detections.xyxy
        assert (xyxy[:, 2:] >= xyxy[:, :2]).all()
    except InputError as error:
        assert name in str(error) and "\n" not in str(error)


def test_real_sets(shared):
    visdrone, thermal = (read_dataset(shared / "data" / name) for name in ("visdrone/val", "thermal/val"))
    assert (len(visdrone.pictures), sum(len(picture.detections) for picture in visdrone.pictures)) == (110, 8026)
    assert (len(thermal.pictures), thermal.classes) == (97, ["person", "car", "bicycle", "other vehicle"])
    assert len(read_dataset(shared / "data/visdrone", split="val").pictures) == 110


def test_visdrone_regions_and_others(put):
    put("images/a.jpg")
    put("images/.DS_Store", "x")
    put("annotations/._a.txt", "\0")
    folder = put("annotations/a.txt", "0,0,9,9,0,0,0,0\n10,20,40,40,1,4,0,2\n5,5,2,2,0,11,0,0").parents[1]
    (picture,) = read_dataset(folder).pictures
    assert objects(picture) == CAR and picture.detections.data[OCCLUSION].tolist() == [2]
    assert (picture.ignored.tolist(), picture.others) == ([[0, 0, 9, 9], [5, 5, 7, 7]], [1])


def test_coco_crowds_and_empty_ground(put):
    put("images/a.jpg")
    assert read_dataset(put("annotations.json", coco(iscrowd=1))).pictures[0].ignored.tolist() == [CAR[0][1]]
    ground = read_dataset(put("annotations.json", '{"images": [{"id": 1, "file_name": "a.jpg"}]}').parent)
    assert (ground.classes, [(p.width, len(p.detections)) for p in ground.pictures]) == ([], [(200, 0)])


@pytest.mark.parametrize("named", [".", "annotations/instances_val2017.json"])
def test_official_coco_layout(put, tmp_path, named):
    for split in ("train2017", "val2017"):
        put(f"{split}/a.jpg")
        put(f"annotations/instances_{split}.json", coco())
        put(f"annotations/captions_{split}.json", '{"images": [], "annotations": [{"caption": "x"}]}')
    assert [p.path for p in read_dataset(tmp_path / named, "val").pictures] == [tmp_path / "val2017/a.jpg"]


@pytest.mark.parametrize(
    ("layout", "stated", "named"),
    [
        ("{kind}/{split}", "images/valid", "."),
        ("{kind}/{split}", "images/valid", "data.yaml"),
        ("{kind}/{split}", "images/valid", "images/valid"),
        ("{split}/{kind}", "../valid/images", "data.yaml"),
        ("{split}/{kind}", "../valid/images", "valid"),
    ],
)
def test_yolo_layouts(put, tmp_path, layout, stated, named):
    put("data.yaml", f"val: {stated}\nnames: [car]")
    put("README.roboflow.txt", "Exported in 2024")
    for split, row in (("train", "0 0.5 0.5 1 1"), ("valid", YOLO_ROW)):
        put(layout.format(kind="labels", split=split) + "/a.txt", row)
        for name in ("a", "background"):
            put(layout.format(kind="images", split=split) + f"/{name}.jpg")
    dataset = read_dataset(tmp_path / named, "val")
    assert ([objects(picture) for picture in dataset.pictures], dataset.notes) == ([CAR, []], [])


def test_a_sets_own_class_names_come_before_those_above_it(put):
    put("data.yaml", "names: [boat]")
    put("set/classes.txt", "car\r\n")
    put("set/a.txt", YOLO_ROW)
    assert objects(read_dataset(put("set/a.jpg").parent).pictures[0]) == CAR


def test_an_absent_split_is_refused_rather_than_all_being_read(put, tmp_path):
    for split in ("train", "test-dev"):
        put(f"VisDrone2019-DET-{split}/images/a.jpg")
        put(f"VisDrone2019-DET-{split}/annotations/a.txt", "10,20,40,40,1,4,0,0")
    for split in ("test-dev", "val"):
        assert [p.path.parts[-3] for p in read_dataset(tmp_path, split).pictures] == ["VisDrone2019-DET-test-dev"]
    with pytest.raises(InputError, match="no split 'tset'; it has test, train"):
        read_dataset(tmp_path, "tset")


def test_voc_split_lists_and_difficult_objects(put, tmp_path):
    for name, extra in (("a", ""), ("b", "<difficult>1</difficult>"), ("c", "")):
        put(f"JPEGImages/{name}.jpg")
        put(f"Annotations/{name}.xml", voc(extra))
    put("ImageSets/Main/val.txt", "a\nb\n")
    a, b = read_dataset(tmp_path, "val").pictures
    assert (objects(a), objects(b), b.ignored.tolist()) == (CAR, [], [CAR[0][1]])


def test_uavdt(put, tmp_path):
    for sequence, split in (("M0101", "train"), ("M0701", "test")):
        put(f"UAV-benchmark-M/{sequence}/img000001.jpg")
        put(f"toolkit/GT/{sequence}_gt_whole.txt", "1,5,10,20,40,40,1,2,1\n2,5,10,20,40,40,1,1,3\n")
        put(f"toolkit/GT/{sequence}_gt_ignore.txt", "1,9,0,0,8,8,1,-1,-1\n")
        put(f"M_attr/{split}/{sequence} _attr.txt", "0,1,0,0,0,1,0,0,1,0")
    put("UAV-benchmark-M/M0101/img000002.jpg")
    dataset = read_dataset(tmp_path, "val")
    (picture,) = dataset.pictures
    assert (picture.path.parent.name, objects(picture), picture.ignored.tolist()) == ("M0701", CAR, [[0, 0, 8, 8]])
    assert picture.detections.data[OCCLUSION].tolist() == [2]
    assert picture.conditions == ["night", "high altitude", "bird view"]
    assert "M0701/img000002.jpg" in dataset.notes[0]


def test_hrsc(put, tmp_path):
    corners = "<box_xmin>10</box_xmin><box_ymin>20</box_ymin><box_xmax>50</box_xmax><box_ymax>60</box_ymax>"
    for part in ("FullDataSet", "Test"):
        put(f"{part}/AllImages/1.bmp")
        put(f"{part}/Segmentations/1.png")
        ships = f"<HRSC_Objects><HRSC_Object><difficult>0</difficult>{corners}</HRSC_Object></HRSC_Objects>"
        put(f"{part}/Annotations/1.xml", f"<HRSC_Image>{ships}</HRSC_Image>")
    dataset = read_dataset(tmp_path, "val")
    assert [(p.path, objects(p)) for p in dataset.pictures] == [
        (tmp_path / "Test/AllImages/1.bmp", [("ship", CAR[0][1])])
    ]
    assert "upright" in dataset.notes[0]


def test_labels_that_fit_two_pictures_are_refused(put):
    twins = [LabelledPicture(Path(day, "a.jpg"), 200, 100, sv.Detections.empty()) for day in ("monday", "tuesday")]
    with pytest.raises(InputError, match="fit both"):
        read_labels(put("a.txt", YOLO_ROW), twins)
