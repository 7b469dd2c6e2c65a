import io
import re
import zipfile
from collections import Counter

import numpy as np
import pytest
from PIL import Image, ImageOps
from playwright.sync_api import expect

MARKUP = "<img src=x onerror=window.broken=1>${1+1}{{x}}"


def canvas_pixels(tab):
    return np.asarray(Image.open(io.BytesIO(tab.page.locator("#stage").screenshot())).convert("RGB"), float)


def test_an_example_gets_the_boxes_of_the_api_and_fits_one_screen(blank, detector, street):
    page = blank.page
    expect(page.get_by_text("Drop drone footage here")).to_be_visible()
    page.get_by_role("button", name="Try 1 example").click()
    blank.settled()

    expected = detector.detect(street).detections
    assert len(expected) > 5
    assert np.array([box["xyxy"] for box in blank.boxes()]) == pytest.approx(expected.xyxy, abs=0.01)
    expect(page.locator("#box-count")).to_have_text(str(len(expected)))
    expect(page.locator(".thumb .count")).to_have_text(str(len(expected)))
    for name, count in Counter(expected.data["class_name"]).items():
        expect(page.locator("#class-list button", has_text=re.compile(rf"^{name}\d"))).to_have_text(f"{name}{count}")
    for part in ("#marks", "#class-text", "#pattern", "#tau", "#filmstrip", "#attention-note"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_the_page_asks_nothing_of_other_hosts(workspace, server):
    addresses = []
    workspace.page.on("request", lambda request: addresses.append(request.url))
    workspace.reload()
    expect(workspace.page.locator("#factor-chart")).to_contain_text("Weather")
    assert {address.startswith(server.url) for address in addresses if address.startswith("http")} == {True}


def test_filters_need_no_server(workspace):
    page, boxes = workspace.page, workspace.boxes()
    label = boxes[0]["label"]
    conf = round(float(np.median([box["score"] for box in boxes])), 2)
    page.context.set_offline(True)
    page.locator("#conf").fill(str(conf))
    expect(page.locator("#box-count")).to_have_text(str(sum(box["score"] >= conf for box in boxes)))
    page.locator("#class-list button", has_text=re.compile(rf"^{label}\d")).click()
    expect(page.locator("#box-count")).to_have_text(str(sum(b["score"] >= conf and b["label"] != label for b in boxes)))


def test_a_zip_and_a_folder_are_stepped_through_and_bad_files_are_named(blank, street, tmp_path):
    with zipfile.ZipFile(tmp_path / "flight.zip", "w") as archive:
        archive.write(street, "day/b.JPG")
        archive.writestr("day/broken.jpg", "no picture")
        archive.writestr("__MACOSX/day/._b.JPG", "fork")
    (tmp_path / "eve").mkdir()
    Image.open(street).crop((0, 0, 640, 480)).save(tmp_path / "eve" / "空 1.png")
    (tmp_path / "eve" / ".DS_Store").write_bytes(b"\0")

    page = blank.page
    blank.upload(tmp_path / "flight.zip")
    expect(page.locator(".notice")).to_have_text(re.compile(r"^day/broken\.jpg: not a picture"))
    page.set_input_files("#pick-folder", tmp_path / "eve")
    expect(page.locator("#item-name")).to_have_text("eve/空 1.png")
    expect(page.locator("#position")).to_have_text("2 / 2")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#item-name")).to_have_text("day/b.JPG")
    expect(page.locator("#project-name")).to_have_text("flight")

    page.click("#remove-item")
    page.get_by_role("button", name="Remove", exact=True).click()
    expect(page.locator("#position")).to_have_text("1 / 1")
    expect(page.locator("#item-name")).to_have_text("eve/空 1.png")


def test_a_photo_that_breaks_off_says_so_and_cannot_be_signed_off(blank, street):
    half = street.read_bytes()[: street.stat().st_size // 2]
    with blank.page.expect_response("**/picture?size=preview&recode=true"):
        blank.page.set_input_files("#pick-files", {"name": "cut.jpg", "mimeType": "image/jpeg", "buffer": half})
    expect(blank.page.locator("#stage-note")).to_contain_text("cut.jpg: the picture is damaged")
    expect(blank.page.locator("#reviewed")).to_be_disabled()


def test_a_dropped_photo_is_shown_upright(blank, street):
    upright = Image.open(street).resize((680, 382))
    exif = Image.Exif()
    exif[0x0112] = 6
    stored = io.BytesIO()
    upright.transpose(Image.Transpose.ROTATE_90).save(stored, "JPEG", exif=exif)
    assert ImageOps.exif_transpose(Image.open(stored)).size == upright.size
    dropped = blank.page.evaluate_handle(
        """(bytes) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], "a.jpg"));
            return transfer;
        }""",
        list(stored.getvalue()),
    )
    blank.page.dispatch_event("#welcome", "drop", {"dataTransfer": dropped})
    blank.settled()
    blank.page.keyboard.press("h")

    (left, top), (right, bottom) = blank.on_screen(0, 0), blank.on_screen(*upright.size)
    shot = blank.page.screenshot(clip={"x": left, "y": top, "width": right - left, "height": bottom - top})
    shown, wanted = (
        np.asarray(i.convert("L").resize((64, 36)), float) for i in (Image.open(io.BytesIO(shot)), upright)
    )
    assert abs(shown - wanted).mean() < 5


def test_a_box_is_explained_by_the_running_model(workspace, detector, street):
    page = workspace.page
    box = workspace.select_row(0)
    expect(page.locator("#best-classes button").first).to_have_text(re.compile(f"^{box['label']}"))
    wanted = detector.explain(detector.encode(street)).attention(box["xyxy"]).sum(0)
    workspace.until(f"Math.abs(document.getElementById('template-chart').data?.[0].y[0] - {wanted[0]}) < 1e-4")
    assert page.evaluate("document.getElementById('template-chart').data[0].y") == pytest.approx(wanted, abs=1e-4)
    weather = page.evaluate("document.getElementById('factor-chart').data[0].x")
    assert weather == pytest.approx(wanted.reshape(4, 9).sum(1), abs=1e-3)
    expect(page.locator("#attention-note")).to_contain_text("Viewpoint is not validated")

    page.get_by_role("tab", name="Attention").click()
    expect(page.locator("#matrix-chart")).to_contain_text("awning-tricycle")
    page.get_by_role("tab", name="Dictionary").click()
    expect(page.locator("#dictionary-chart .scatterlayer .point")).to_have_count(360)


def test_a_layer_covers_the_picture_as_far_as_its_opacity_says(workspace):
    page, plain = workspace.page, canvas_pixels(workspace)
    page.select_option("#layer", "relevance")
    expect(page.locator("#legend")).to_be_visible()
    assert abs(canvas_pixels(workspace) - plain)[:-50].mean() > 5
    page.locator("#opacity").fill("0")
    assert abs(canvas_pixels(workspace) - plain)[:-50].mean() < 0.1


def test_the_wheel_zooms_about_the_pointer(workspace):
    before, scale = workspace.on_screen(400, 300), workspace.state("view.scale")
    workspace.page.mouse.move(*before)
    workspace.page.mouse.wheel(0, -500)
    workspace.until(f"state.view.scale > {2 * scale}")
    assert workspace.on_screen(400, 300) == pytest.approx(before, abs=3)


def test_zooming_into_20_megapixels_brings_detail_that_the_preview_lacks(blank, tmp_path):
    stripes = np.tile(np.array([0, 255], np.uint8), (3648, 5472 // 2))
    Image.fromarray(stripes).save(tmp_path / "stripes.png", compress_level=1)
    blank.upload(tmp_path / "stripes.png")
    blank.page.mouse.move(*blank.on_screen(2700, 1800))
    blank.page.mouse.wheel(0, -2000)
    has_black = "document.getElementById('picture').getContext('2d').getImageData(300, 300, 40, 1).data.includes(0)"
    blank.until(f"state.view.scale > 5 && {has_black}")
    assert canvas_pixels(blank).std() > 100


def test_names_stay_text(blank, street):
    page = blank.page
    blank.upload({"name": f"{MARKUP}.jpg", "mimeType": "image/jpeg", "buffer": street.read_bytes()})
    blank.look_for(f"car, {MARKUP}, <b>x</b>")
    page.get_by_role("tab", name="Attention").click()
    expect(page.locator("#item-name")).to_have_text(f"{MARKUP}.jpg")
    expect(page.locator("#project-name")).to_have_text(MARKUP)
    expect(page.locator("#class-list")).to_contain_text(MARKUP)
    expect(page.locator("#matrix-chart")).to_contain_text("<b>x</b>")
    assert page.locator("img[src=x]").count() == 0
    assert page.evaluate("window.broken") is None


def test_the_theme_follows_the_system_until_it_is_chosen(visit, server):
    tab = visit(server.url, color_scheme="dark").ready()
    assert tab.state("dark")
    tab.page.click("#switch-theme")
    tab.page.reload()
    tab.ready()
    expect(tab.page.locator("#workspace")).to_have_css("background-color", "rgb(255, 255, 255)")
