import supervision as sv
from playwright.sync_api import expect

RED_UMBRELLA, GREEN_UMBRELLA = [476, 270, 536, 312], [933, 498, 1005, 545]


def test_click_an_object_name_it_and_find_more(workspace):
    page = workspace.page
    page.get_by_label("Class of new boxes").select_option(label="Other…")
    page.locator("#ask-dialog input").fill("parasol")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Click", exact=True).click()
    page.mouse.click(*workspace.on_screen(505, 290))
    workspace.until("state.boxes.some((box) => box.origin === 'user')")
    assert sv.box_iou(workspace.boxes("user")[0]["xyxy"], RED_UMBRELLA) > 0.6

    page.get_by_role("button", name="Find more like this").click()
    expect(page.locator("#class-examples")).to_contain_text("parasol: 1 example")
    expect(page.locator("#class-list button", has_text="parasol")).to_contain_text("unseen")
    expect(page.locator("#class-list button", has_text="truck")).to_contain_text("trained")
    workspace.until("state.item.detected_with === state.settings.key && state.item.counts.parasol > 1")
    workspace.until("state.boxes.some((box) => box.origin === 'detector' && box.label === 'parasol')")
    found = [box["xyxy"] for box in workspace.boxes("detector") if box["label"] == "parasol"]
    assert any(sv.box_iou(xyxy, GREEN_UMBRELLA) > 0.5 for xyxy in found)
