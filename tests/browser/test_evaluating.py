import json

from playwright.sync_api import expect
from typer.testing import CliRunner

from mcr_uod.cli import app


def test_from_labels_to_a_mistake_in_the_viewer(workspace, server, street):
    page = workspace.page
    page.get_by_role("tab", name="Evaluate").click()
    expect(page.locator("#evaluate-empty")).to_be_visible()
    expect(page.locator("#evaluate-start")).to_be_disabled()

    page.click("#open-import")
    page.get_by_label("Label files").set_input_files(street.parents[1] / "annotations" / f"{street.stem}.txt")
    page.locator("#import-form").get_by_role("button", name="Import").click()
    expect(page.locator("#evaluate-count")).to_have_text("1 reviewed photo")
    page.get_by_label("Compare with").select_option("Nothing")
    page.click("#evaluate-start")

    folder = next(server.data_dir.rglob(workspace.state("project.id")))
    printed = CliRunner().invoke(app, ["eval", str(folder), "--json"])
    overall = page.locator("#evaluate-tables table").first.locator("td")
    expect(overall.first).to_have_text("this project")
    assert abs(float(overall.nth(2).inner_text()) - json.loads(printed.stdout)["AP50"]) < 0.06
    expect(page.locator("#evaluate-outdated")).to_be_hidden()

    result = page.request.get(f"{server.url}api/projects/{workspace.state('project.id')}/evaluation").json()
    cells = next(chart["cells"] for chart in result["charts"] if chart["cells"])
    row = next(row for row in range(10) if f"{row},10" in cells)
    matrix = page.locator("#evaluate-charts section", has_text="Confusion of").locator(".nsewdrag")
    size = matrix.bounding_box()
    matrix.click(position={"x": size["width"] * 10.5 / 11, "y": size["height"] * (row + 0.5) / 11}, force=True)
    expect(page.locator(".cases h2")).to_contain_text("missed")
    with page.expect_download() as download:
        page.click("#evaluate-report")

    page.locator(".cases button").first.click()
    x1, y1, x2, y2 = cells[f"{row},10"]["cases"][0]["xyxy"]
    workspace.until(f"Math.abs((state.view.width / 2 - state.view.x) / state.view.scale - {(x1 + x2) / 2}) < 1")
    workspace.until(f"Math.abs((state.view.height / 2 - state.view.y) / state.view.scale - {(y1 + y2) / 2}) < 1")

    workspace.look_for("car")
    page.reload()
    page.get_by_role("tab", name="Evaluate").click()
    expect(page.locator("#evaluate-outdated")).to_be_visible()

    page.goto("about:blank")  # The app would report its requests under way as failed.
    page.context.set_offline(True)
    page.set_content(download.value.path().read_text(encoding="utf-8"))
    expect(page.locator(".chart .plot-container")).to_have_count(len(result["charts"]))
