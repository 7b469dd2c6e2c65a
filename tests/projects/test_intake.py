import io
import zipfile
from pathlib import PurePosixPath, PureWindowsPath

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mcr_uod.errors import InputError
from mcr_uod.projects import archives
from mcr_uod.projects.intake import side_file


def zipped(members):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return stream.getvalue()


def test_the_original_bytes_are_kept(project, upload, shared):
    original = (shared / "data/files/DJI_0031.JPG").read_bytes()
    (item,) = upload("DJI_0031.JPG", original).items
    assert project.path(item).read_bytes() == original


def test_a_file_is_added_once_and_a_namesake_beside_it(project, upload, png):
    first, again, namesake = (upload("a.png", png(colour)).items[0] for colour in ("red", "red", "blue"))
    assert first.id == again.id != namesake.id
    assert [project.path(item).read_bytes() for item in project.items()] == [png("red"), png("blue")]


def test_items_are_in_the_order_that_people_number_them(project, upload, png):
    for name in ("b10.png", "B9.png", "a.png"):
        upload(name, png())
    assert [item.name for item in project.items()] == ["a.png", "B9.png", "b10.png"]


def test_removing_an_item_spares_a_file_that_another_shares(project, upload, png):
    first, second = (upload(name, png()).items[0] for name in ("a.png", "b.png"))
    project.remove_item(first.id)
    assert project.path(second).exists()
    project.remove_item(second.id)
    assert list(project.media.iterdir()) == []


def test_a_zip_gives_its_footage_and_accounts_for_the_rest(project, upload, png):
    members = {
        "d/Ä 1.PNG": png(),
        "d/bad.jpg": "x",
        "d/Thumbs.db": "",
        ".DS_Store": "",
        "d/notes.pdf": "",
        "d/ä 1.SRT": "1",
    }
    intake = upload("flight.zip", zipped(members))
    assert [(item.name, item.width, item.height) for item in intake.items] == [("d/Ä 1.PNG", 200, 100)]
    assert intake.passed_over == ["d/notes.pdf"]
    assert [fault.split(" (")[0] for fault in intake.faults] == ["d/bad.jpg: not a picture"]
    assert side_file(project, intake.items[0]).read_text() == "1"


def test_a_zip_writes_nothing_outside_the_project(project, upload, png, tmp_path):
    names = ["../../../../up.png", f"{tmp_path}/absolute.png", "..\\..\\back.png"]
    assert len(upload("z.zip", zipped(dict.fromkeys(names, png()))).items) == 3
    assert {path.parent for path in tmp_path.rglob("*.png")} == {project.media}


@settings(derandomize=True)
@given(st.text(alphabet="./\\: aC\0\n"))
def test_a_plain_name_stays_inside_a_folder_on_any_system(name):
    for kind in (PurePosixPath, PureWindowsPath):
        path = kind(archives.plain_name(name))
        assert path.name and not path.anchor and ".." not in path.parts


def test_a_zip_past_a_limit_is_refused_before_it_is_unpacked(project, upload, png, monkeypatch):
    with pytest.raises(InputError, match=r"z\.zip: unpacks to 2 files and 101 MB, past the limit"):
        upload("z.zip", zipped({"a.png": png(), "b.bmp": bytes(101 * 2**20)}))
    with pytest.raises(InputError, match="past the limit"):
        upload("z.zip", zipped({"a.png": png()}), room=100)
    monkeypatch.setattr(archives, "MAX_MEMBERS", 1)
    with pytest.raises(InputError, match="past the limit of 1 files"):
        upload("z.zip", zipped({"a.png": png(), "b.png": png()}))
    assert project.items() == list(project.media.iterdir()) == []


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("z.zip", b"PK", "z.zip: not a zip"),
        ("z.zip", zipped({"a.txt": ""}), "z.zip: holds no photos"),
        ("a.jpg", b"", "a.jpg: not a picture"),
        ("a.mp4", b"text", "a.mp4: "),
    ],
)
def test_a_bad_file_is_named_without_the_servers_path(upload, name, content, message, tmp_path):
    with pytest.raises(InputError, match=f"^{message}") as refusal:
        upload(name, content)
    assert str(tmp_path) not in str(refusal.value)
