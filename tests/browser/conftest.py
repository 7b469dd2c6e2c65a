"""The real app in a process of its own, and a real browser on it."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[2]
PATIENCE_MS = 45_000
expect.set_options(timeout=PATIENCE_MS)


class Server:
    def __init__(self, data_dir, *options):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.data_dir, self.url = data_dir, f"http://127.0.0.1:{port}/"
        self.command = [sys.executable, ROOT / "app.py", "--port", str(port), "--data-dir", data_dir, *options]
        self.start()

    def start(self):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("OPENAI_")}
        self.process = subprocess.Popen(self.command, stdout=subprocess.PIPE, text=True, env=environment)
        assert any(self.url in line for line in self.process.stdout), "the server did not start"

    def close(self):
        """As kill -9 does."""
        self.process.kill()
        self.process.communicate()


class Workspace:
    """One user's tab. Tests act through the page, and read its state where a canvas has no text to assert on."""

    def __init__(self, page):
        self.page = page
        self.errors = []
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))

    def ready(self):
        self.page.wait_for_selector("#workspace[data-ready]")
        self.page.evaluate("import('/workspace/core/state.js').then(({state}) => { window.state = state; })")
        return self

    def state(self, expression):
        return self.page.evaluate(f"state.{expression}")

    def until(self, condition):
        self.page.wait_for_function(condition)

    def settled(self):
        """Wait until the open picture shows its boxes under the present settings, and every edit is saved."""
        self.until("state.picture && state.boxesKey === state.settings.key && !state.busy && state.saving === 'saved'")

    def upload(self, *files):
        before = self.state("items.length")
        self.page.set_input_files("#pick-files", files)
        self.until(f"state.items.length > {before} && !state.upload")
        self.settled()

    def reload(self):
        self.page.reload()
        self.ready().settled()

    def boxes(self, origin=None):
        boxes = self.state("boxes.filter((box) => box.origin === 'user' || box.score >= state.conf)")
        return [box for box in boxes if origin in (None, box["origin"])]

    def on_screen(self, x, y):
        view, stage = self.state("view"), self.page.locator("#marks").bounding_box()
        return stage["x"] + view["x"] + x * view["scale"], stage["y"] + view["y"] + y * view["scale"]

    def drag(self, start, end):
        self.page.mouse.move(*self.on_screen(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.on_screen(*end), steps=3)
        self.page.mouse.up()

    def draw(self, x1, y1, x2, y2):
        self.page.keyboard.press("Escape")
        self.page.get_by_role("button", name="Draw", exact=True).click()
        self.drag((x1, y1), (x2, y2))
        self.page.keyboard.press("v")

    def select_row(self, index):
        self.page.locator("#table .box-row").nth(index).click()
        return self.state("boxes.find((box) => state.selection.has(box.id))")

    def look_for(self, classes):
        self.page.get_by_label("Look for").fill(classes)
        with self.page.expect_response("**/settings*"):
            self.page.keyboard.press("Enter")
        self.settled()

    def export(self, format):
        self.page.click("#open-export")
        self.page.get_by_label(format, exact=True).check()
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name="Download").click()
        return download.value


@pytest.fixture(scope="session")
def street(shared):
    """So full of cars and people that any working weights find some of both."""
    return shared / "data/visdrone/val/images/0000213_05340_d_0000246.jpg"


@pytest.fixture(scope="session")
def server(private_cache, tmp_path_factory, street):
    examples = tmp_path_factory.mktemp("examples")
    shutil.copy(street, examples / "street.jpg")
    with closing(Server(tmp_path_factory.mktemp("data"), "--examples", examples)) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """Starts a server for this test alone, with further options."""
    with ExitStack() as stack:
        yield lambda *options: stack.enter_context(closing(Server(tmp_path / "data", *options)))


# Not for the whole session: while Playwright runs, its event loop keeps other tests from starting theirs.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium") or shutil.which("chromium-browser"))


@pytest.fixture
def visit(browser):
    """Opens an address as a new user, with no cookies. A script error in any such page fails the test."""
    tabs = []

    def open_tab(url, **options):
        tabs.append(Workspace(browser.new_page(viewport={"width": 1440, "height": 900}, **options)))
        tabs[-1].page.goto(url)
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.page.context.close()
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def blank(visit, server):
    return visit(server.url).ready()


@pytest.fixture
def workspace(blank, street):
    """A new project with the street open."""
    blank.upload(street)
    return blank
