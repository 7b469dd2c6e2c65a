import numpy as np
import pytest
from playwright.sync_api import expect

from mcr_uod import Detector


def scores_of(workspace):
    return sorted(workspace.state("boxes.map((box) => box.score)"), reverse=True)[:20]


def reopened(workspace, item):
    workspace.page.goto(f"{workspace.page.url.split('?')[0]}?project={workspace.state('project.id')}&item={item}")
    workspace.ready().settled()
    return workspace


def test_from_reviewed_photos_to_weights_of_the_projects_own(visit, server, street, tmp_path):
    workspace = visit(server.url).ready()
    page, photos = workspace.page, sorted(street.parent.iterdir())[:2]
    workspace.upload(street)
    item, original = workspace.state("item.id"), scores_of(workspace)
    workspace.upload(*photos)
    page.get_by_role("tab", name="Teach").click()
    expect(page.locator("#teach-empty")).to_be_visible()
    expect(page.locator("#teach-start")).to_be_disabled()

    # One class in both photos, so that either may be held aside.
    for photo in photos:
        rows = (photo.parents[1] / "annotations" / f"{photo.stem}.txt").read_text().splitlines()
        (tmp_path / f"{photo.stem}.txt").write_text("\n".join(row for row in rows if row.split(",")[5] == "4"))
    page.click("#open-import")
    page.get_by_label("Label files").set_input_files(list(tmp_path.glob("*.txt")))
    page.locator("#import-form").get_by_role("button", name="Import").click()
    expect(page.locator("#teach-count")).to_have_text("2 reviewed photos")

    page.click("#teach-start")
    page.locator(".notice.job", has_text="Teaching").get_by_role("button", name="Cancel").click()
    expect(page.locator("#teach-start")).to_be_enabled()
    expect(page.locator("#teach-result")).to_be_hidden()

    page.get_by_label("Steps").fill("4")
    page.click("#teach-start")
    expect(page.locator("#teach-headline")).to_have_text("Taught car from 1 photo", timeout=180_000)
    name, objects, before, after, _ = page.locator("#teach-scores td").all_inner_texts()
    assert name == "car" and float(before) > 30 and float(after) > 30
    expect(page.locator("#teach-pictures figure").first.locator("i")).to_have_count(int(objects))
    assert page.locator("#teach-pictures figure").last.locator("i").count()

    page.click("#teach-keep")
    expect(page.locator("#teach-kept")).to_contain_text("uses its own weights")
    with page.expect_download() as download:
        page.click("#teach-download")
    taught = Detector(download.value.path()).detect(street, conf=0.05).detections.confidence[:20]
    assert not np.allclose(taught, original, atol=1e-3)
    assert scores_of(reopened(workspace, item)) == pytest.approx(taught, abs=1e-3)

    other = visit(server.url).ready()
    other.upload(street)
    assert scores_of(other) == original

    page.get_by_role("tab", name="Teach").click()
    page.click("#teach-unlearn")
    page.click("#teach-discard")
    expect(page.locator("#teach-empty")).to_be_visible()
    assert scores_of(reopened(workspace, item)) == original
    assert not list(server.data_dir.rglob("*.safetensors"))
