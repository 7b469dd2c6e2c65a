import numpy as np
import supervision as sv
from PIL import ImageColor

from mcr_uod.media.drawing import class_colour, draw

GROUND = np.zeros((400, 600, 3), np.uint8)


def boxes(xyxy, name="car", **more):
    return sv.Detections(np.array(xyxy, float), data={"class_name": np.array([name] * len(xyxy))}, **more)


def test_a_box_and_its_label_take_the_classs_colour():
    drawn = draw(GROUND, boxes([[100, 100, 160, 160]]), legend=False)
    colour = ImageColor.getrgb(class_colour("Car"))
    assert tuple(drawn[130, 100]) == tuple(drawn[99, 100]) == colour
    assert not drawn[102:158, 102:158].any() and not GROUND.any()


def test_labels_never_cover_a_small_object():
    small = [[104, 88, 112, 96], [104, 164, 112, 172]]
    drawn = draw(GROUND, boxes([[100, 100, 160, 160], *small], confidence=np.array([0.9, 0.5, 0.5])), legend=False)
    assert not any(drawn[y0 + 1 : y1, x0 + 1 : x1].any() for x0, y0, x1, y1 in small)


def test_other_scripts_and_track_ids_are_drawn():
    def label(name, **more):
        return (
            draw(GROUND, boxes([[100, 100, 160, 160]], name, **more), legend=False)[86:100, 100:200].sum(axis=2) < 200
        )

    assert (label("жук") != label("кот")).any()  # Missing letters would all be the same empty frame.
    assert (label("car", tracker_id=np.array([1])) != label("car", tracker_id=np.array([8]))).any()


def test_nothing_found_and_tiny_pictures():
    assert not draw(GROUND, sv.Detections.empty()).any()
    assert draw(GROUND[:3, :3], boxes([[-5, -5, 90, 90]]))[0, 0].any()


def test_a_class_that_names_a_colour_is_drawn_in_it():
    assert [class_colour(f"{colour} car") for colour in ("White", "black", "red")] == ["#ffffff", "#808080", "#ff4d4d"]
