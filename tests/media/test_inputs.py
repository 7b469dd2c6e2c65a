from pathlib import Path

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from mcr_uod.media.inputs import comparable, files_in, unique_stems


def test_strays_are_passed_over_and_a_circle_of_links_ends(tmp_path):
    for name in ("b.JPG", "sub/a.png", "._b.JPG", ".cache/c.jpg", "__MACOSX/b.jpg", "Thumbs.db", "notes.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "sub/up").symlink_to(tmp_path)
    assert files_in(tmp_path) == [tmp_path / "b.JPG", tmp_path / "sub/a.png"]


@pytest.mark.parametrize(
    ("paths", "stems"),
    [
        ("a.jpg b.jpg", "a b"),
        ("a.jpg a.png b.jpg", "a_jpg a_png b"),
        ("/x/day1/a.jpg /x/day2/A.jpg", "day1_a day2_A"),
        ("a.jpg a.JPG a_1.png", "a_2 a_3 a_1"),
        ("classes.jpg", "classes_jpg"),
    ],
)
def test_colliding_stems(paths, stems):
    assert unique_stems(list(map(Path, paths.split())), reserved=["classes"]) == stems.split()


@seed(1)
@given(st.lists(st.from_regex(r"([ab]/){0,2}(a|A|b|a_a|a_jpg|a_1)\.(jpg|png)", fullmatch=True)))
def test_no_two_inputs_share_an_output(paths):
    assert len(set(map(comparable, unique_stems(list(map(Path, paths)))))) == len(paths)
