import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from playwright.sync_api import expect

from mcr_uod.language.prompt_sets import PromptSet
from mcr_uod.projects.engine import LOWEST_CONF

SNOW = {"weather": "snowy", "occlusion": "no", "viewpoint": "top", "scale": "small", "weight": 2}


@pytest.fixture
def gpt():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            rows = [{"text": "a [CLS] on snow.", **SNOW}, {"text": "a sled.", **SNOW}]
            choice = {
                "finish_reason": "stop",
                "message": {"role": "assistant", "content": json.dumps({"templates": rows})},
            }
            self.send_response(200 if self.headers["Authorization"] == "Bearer sk-right" else 401)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [choice]}).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}/v1"
        server.shutdown()


def scores(tab):
    return [box["score"] for box in tab.boxes()]


def test_editing_factors_gives_the_result_of_the_api_and_resets(workspace, detector, street):
    page = workspace.page
    workspace.look_for("car, pedestrian")
    before = scores(workspace)
    page.get_by_label("Add a value of weather").fill("snowy")
    page.keyboard.press("Enter")
    page.get_by_label("Drop rear").click()
    workspace.until("state.settings.prompts.factors.viewpoint.length === 3")
    workspace.settled()
    expect(page.locator("#template-count")).to_have_text("45")

    prompts = PromptSet.from_dict(workspace.state("settings.prompts")).templates
    assert sum("snowy" in row.text for row in prompts) == 9
    assert not any("rear" in row.text for row in prompts)
    wanted = detector.detect(street, ["car", "pedestrian"], prompts, LOWEST_CONF).detections.confidence
    assert scores(workspace) == pytest.approx(wanted[wanted >= 0.25], abs=1e-3)
    assert scores(workspace) != before
    expect(page.locator("#factor-chart")).to_contain_text("snowy")
    expect(page.locator("#effect")).to_contain_text("against the paper")

    with page.expect_download() as download:
        page.click("#export-prompts")
    page.click("#reset-prompts")
    expect(page.locator("#effect")).to_have_text("The paper's settings")
    assert scores(workspace) == before
    saved = {"name": "mine.yaml", "mimeType": "text/yaml", "buffer": download.value.path().read_bytes()}
    page.set_input_files("#pick-prompts", saved)
    expect(page.locator("#template-count")).to_have_text("45")


def test_a_faulty_row_gets_its_message_and_is_applied_once_it_is_right(workspace):
    page, key = workspace.page, workspace.state("settings.key")
    page.get_by_role("tab", name="Templates").click()
    row = page.locator(".template").nth(1)
    first = page.locator(".template textarea").first.input_value()
    for text, message in [("a car", "[CLS] is missing"), (first, "duplicate"), ("a [CLS] " + "far " * 80, "77 tokens")]:
        row.get_by_label("Template", exact=True).fill(text)
        page.keyboard.press("Enter")
        expect(row.get_by_role("alert")).to_contain_text(message)
    assert workspace.state("settings.key") == key

    row.get_by_label("Template", exact=True).fill("a [cls] at dusk.")
    row.get_by_label("Prior weight").fill("2,5")
    workspace.until("state.settings.prompts.templates[1].weight === 2.5")
    expect(page.locator("#prompt-problem")).to_be_hidden()
    workspace.reload()
    assert workspace.state("settings.prompts.templates[1]") == {
        "text": "a [CLS] at dusk.",
        "weight": 2.5,
        "conditions": {},
    }


def test_bacr_and_adaptation_change_scores_and_can_be_taken_back(workspace):
    page, before = workspace.page, scores(workspace)
    page.get_by_label("BACR").uncheck()
    expect(page.locator("#factor-chart")).to_have_attribute(
        "data-note", "BACR is off, so there is no attention to show."
    )
    page.click("#effect")
    expect(page.locator("#change-list .box-row").first).to_be_visible()
    assert scores(workspace) != before
    page.get_by_label("BACR").check()
    expect(page.locator("#effect")).to_have_text("The paper's settings")

    page.click("#adapt")
    workspace.until("state.settings.adapted")
    workspace.settled()
    assert scores(workspace) != before
    page.click("#reset-adaptation")
    expect(page.locator("#effect")).to_have_text("The paper's settings")
    assert scores(workspace) == before


def test_a_proposal_from_gpt_is_shown_first_and_the_key_is_not_kept(blank, server, gpt):
    page = blank.page

    def generate(key):
        page.get_by_label("Describe the flight").fill("a ski slope")
        page.get_by_label("API key").fill(key)
        page.get_by_label("Base URL").fill(gpt)
        page.click("#gpt-generate")

    page.click("#open-gpt")
    generate("sk-wrong")
    expect(page.locator("#gpt-form .problem")).to_contain_text("the API key was not accepted")
    generate("sk-right")
    expect(page.locator("#gpt-summary")).to_have_text("1 new, 36 dropped, 0 kept, 1 unusable")
    page.get_by_role("button", name="Discard").click()
    expect(page.get_by_label("API key")).to_have_value("")
    assert blank.state("settings.prompts.templates.length") == 36

    page.click("#open-gpt")
    generate("sk-right")
    page.click("#gpt-accept")
    expect(page.locator("#template-count")).to_have_text("1")
    assert "sk-right" not in page.evaluate("JSON.stringify([localStorage, sessionStorage, document.cookie])")
    assert not any(b"sk-right" in path.read_bytes() for path in server.data_dir.rglob("project.sqlite*"))


def test_looking_closer_gives_the_result_of_the_api_and_is_saved(workspace, detector, street):
    workspace.page.get_by_label("Look closer").fill("1.5")
    workspace.until("state.settings.zoom === 1.5")
    workspace.reload()
    expect(workspace.page.locator("#look-closer-value")).to_contain_text("1.5")
    assert len(workspace.boxes()) == len(detector.zoomed(1.5).detect(street).detections)
