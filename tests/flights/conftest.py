from fractions import Fraction
from pathlib import Path

import cv2
import numpy as np
import pytest

from mcr_uod.flights import Pose, track_video
from mcr_uod.media.video_writing import write_video
from mcr_uod.openset.routes import Route
from mcr_uod.result import Result, labelled

SIZE = (480, 320)
PAINTS = {"car": (255, 0, 0), "van": (0, 0, 255)}


class PaintDetector:
    """Finds red and blue rectangles, so that what follows detection can be checked against exact truth."""

    weights, fingerprint, zoom = Path("paint"), "0", 1

    def suited_to(self, frame):
        return self

    def encode(self, rgb):
        return rgb

    def routes(self, classes, examples):
        return [Route(name, "trained", name) for name in classes]

    def answer(self, rgb, *_):
        return self.detect(rgb, None, None, None)

    def detect(self, rgb, classes, prompts, conf, **_):
        boxes, class_ids = [], []
        for number, paint in enumerate(PAINTS.values()):
            mask = cv2.inRange(rgb, np.subtract(paint, 70.0), np.add(paint, 70.0))
            for x, y, width, height, area in cv2.connectedComponentsWithStats(mask)[2][1:]:
                if area > 60:
                    boxes.append((x, y, x + width, y + height))
                    class_ids.append(number)
        class_ids = np.array(class_ids, int)
        scores = np.eye(2)[class_ids] * 0.7 + 0.1
        found = labelled(np.array(boxes, np.float32).reshape(-1, 4), scores, class_ids, tuple(PAINTS))
        return Result(*SIZE, tuple(PAINTS), found)


@pytest.fixture(scope="session")
def paint_detector():
    return PaintDetector()


@pytest.fixture(scope="session")
def street_video(tmp_path_factory):
    """60 frames at 20 a second from a camera that moves right by 3 px a frame. In pixels of the first frame:

    A car drives right along y = 100, from x = 100 at 5 px a frame. It is hidden on frames 20 to 29 and looks like a
    van on frames 40 to 44. A van is parked at (300, 220). A car shows at (400, 40) on frames 10 and 11 only.
    """
    noise = np.random.default_rng(0).integers(40, 200, (80, 180), np.uint8)
    ground = cv2.cvtColor(cv2.resize(noise, (720, 320), interpolation=cv2.INTER_CUBIC), cv2.COLOR_GRAY2RGB)
    path = tmp_path_factory.mktemp("video") / "street.mp4"
    with write_video(path, SIZE, Fraction(20)) as write:
        for frame in range(60):
            world = ground.copy()
            objects = [(300, 220, "van")] + [(400, 40, "car")] * (frame in (10, 11))
            objects += [(100 + 5 * frame, 100, "van" if 40 <= frame < 45 else "car")] * (not 20 <= frame < 30)
            for x, y, name in objects:
                world[y - 10 : y + 10, x - 20 : x + 20] = PAINTS[name]
            write(np.ascontiguousarray(world[:, 3 * frame : 3 * frame + SIZE[0]]), frame / 20)
    # Straight down from 100 m, where this focal length makes a pixel 0.1 m. The top of the picture is north.
    cues = (
        f"{n + 1}\n00:00:0{n},000 --> 00:00:0{n + 1},000\n[latitude: 0.000010] [longitude: {n * 6 / 111_319.5:.9f}]"
        " [rel_alt: 100.0 abs_alt: 300.0] [gb_yaw: 0.0 gb_pitch: -90.0 gb_roll: 0.0]\n\n"
        for n in range(4)
    )
    path.with_suffix(".SRT").write_text("".join(cues))
    return path


@pytest.fixture
def flight(paint_detector, street_video):
    return track_video(paint_detector, street_video, list(PAINTS), pose=Pose(focal=75))
