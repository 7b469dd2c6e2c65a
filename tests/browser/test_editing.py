import csv
import io
import json
import zipfile

import pytest
from playwright.sync_api import expect


def places(boxes):
    return sorted((box["label"], box["xyxy"], box["origin"]) for box in boxes)


def test_a_box_is_drawn_moved_resized_and_relabelled_and_each_step_undone(workspace):
    page, detected = workspace.page, places(workspace.boxes())

    def own():
        workspace.settled()
        return [(box["label"], pytest.approx(box["xyxy"], abs=3)) for box in workspace.boxes("user")]

    workspace.draw(100, 100, 400, 300)
    assert own() == [("pedestrian", [100, 100, 400, 300])]
    workspace.drag((250, 200), (300, 260))
    assert own() == [("pedestrian", [150, 160, 450, 360])]
    workspace.drag((450, 360), (500, 400))
    page.keyboard.press("4")
    assert own() == [("car", [150, 160, 500, 400])]

    page.keyboard.press("Control+z")
    page.keyboard.press("Control+z")
    assert own() == [("pedestrian", [150, 160, 450, 360])]
    page.click("#undo")
    page.click("#undo")
    assert own() == []
    assert places(workspace.boxes()) == detected
    page.keyboard.press("Control+Shift+z")
    workspace.reload()
    assert own() == [("pedestrian", [100, 100, 400, 300])]


def test_a_rerun_keeps_what_was_deleted_relabelled_and_accepted(workspace):
    page = workspace.page
    deleted = workspace.select_row(0)
    page.keyboard.press("Delete")
    expect(page.locator("#box-count")).to_have_text(str(len(workspace.boxes())))
    renamed = workspace.select_row(0)
    page.select_option("#relabel", label="Other…")
    page.get_by_label("Answer").fill("kiosk")
    page.keyboard.press("Enter")
    expect(page.locator("#class-list")).to_contain_text("kiosk")
    accepted = workspace.select_row(1)
    page.keyboard.press("Enter")
    workspace.settled()

    key = workspace.state("settings.key")
    page.locator("#tau").fill("0.5")
    workspace.until(f"state.boxesKey !== '{key}'")
    workspace.reload()
    assert places(workspace.boxes("user")) == sorted(
        [("kiosk", renamed["xyxy"], "user"), (accepted["label"], accepted["xyxy"], "user")]
    )
    for box in workspace.boxes("detector"):
        assert all(box["xyxy"] != pytest.approx(old["xyxy"], abs=2) for old in (deleted, renamed, accepted))


def test_a_reviewed_picture_keeps_its_boxes_until_the_mark_is_taken_off(workspace):
    page, boxes = workspace.page, places(workspace.boxes())
    page.keyboard.press("r")
    expect(page.locator(".thumb.reviewed")).to_have_count(1)
    workspace.look_for("bus")
    assert places(workspace.boxes()) == boxes
    page.click("#reviewed")
    workspace.until("state.boxes.every((box) => box.label === 'bus')")


def test_an_export_holds_what_is_shown_and_imports_into_another_project(workspace, visit, server, street, tmp_path):
    workspace.draw(100, 100, 400, 300)
    workspace.settled()
    shown = workspace.boxes()
    download = workspace.export("COCO")
    download.save_as(tmp_path / download.suggested_filename)
    with zipfile.ZipFile(tmp_path / f"{street.stem}-coco.zip") as archive:
        assert archive.read(f"images/{street.name}") == street.read_bytes()
        assert len(json.loads(archive.read("annotations.json"))["annotations"]) == len(shown)

    other = visit(server.url).ready()
    other.upload(street)
    other.page.click("#open-import")
    other.page.get_by_label("Label files").set_input_files(tmp_path / download.suggested_filename)
    other.page.locator("#import-form .primary").click()
    expect(other.page.locator(".notice")).to_contain_text(f"Imported {len(shown)} boxes for 1 of 1 pictures")
    expect(other.page.locator("#reviewed")).to_have_text("Reviewed")
    table = other.export("CSV")
    with zipfile.ZipFile(table.path()) as archive:
        (name,) = (name for name in archive.namelist() if name.endswith(".csv"))
        rows = list(csv.DictReader(io.StringIO(archive.read(name).decode("utf-8-sig"))))
    assert sorted(row["class"] for row in rows) == sorted(box["label"] for box in shown)


def test_edits_survive_kill_9_and_one_made_meanwhile_is_saved_afterwards(own_server, visit, street):
    server = own_server()
    tab = visit(server.url).ready()
    tab.upload(street)
    tab.look_for("car, van")
    tab.draw(100, 100, 400, 300)
    expect(tab.page.locator("#save-state")).to_have_text("Saved")
    server.close()

    tab.draw(600, 400, 900, 700)
    expect(tab.page.locator("#save-state")).to_contain_text("Not saved")
    server.start()
    expect(tab.page.locator("#save-state")).to_have_text("Saved")

    later = visit(server.url).ready()
    later.page.locator("#recent button").click()
    later.page.wait_for_url(f"**project={tab.state('project.id')}*")
    later.ready().settled()
    assert [box["xyxy"] for box in later.boxes("user")] == [box["xyxy"] for box in tab.boxes("user")]
    assert len(later.boxes("user")) == 2
    expect(later.page.get_by_label("Look for")).to_have_value("car, van")
