"""How long users wait in the web app, from their action to the repaint, in a real browser.

    python benchmarks/app_latency.py PHOTOS

PHOTOS is a folder of ordinary drone photos. The server starts with an empty cache, and then again with a filled one.
"""

import argparse
import itertools
import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from mcr_uod.media.inputs import files_in

FLIGHT = 200
PAUSE_MS = 2500
# The clock starts at the browser's own time stamp of the event, and stops in the task after the frame that shows
# the result.
STOPWATCH = """async ([event, condition]) => {
  const { state, watch } = await import("/workspace/core/state.js");
  const before = { ...state };
  const isDone = new Function("state", "before", `return ${condition}`);
  let started = null;
  addEventListener(event, ({ timeStamp }) => (started = timeStamp), { capture: true, once: true });
  window.measured = new Promise((resolve) => watch(Object.keys(state), () => {
    if (started === null || !isDone(state, before)) return;
    requestAnimationFrame(() => setTimeout(() => resolve((performance.now() - started) / 1000)));
  }));
}"""
NEW_PICTURE = "state.item?.id !== before.item?.id && state.picture && state.boxesKey"
NEW_BOXES = "state.boxesKey !== before.boxesKey && state.boxesKey === state.settings.key"
ZOOM_AND_PAN = """async () => {
  const { zoomBy, place, toPicture } = await import("/workspace/viewer/viewport.js");
  const times = [];
  for (let i = 0; i < 240; i++) {
    if (i < 60) zoomBy(1.04);
    else if (i < 180) place(toPicture([400, 300]), [400 + 9 * Math.cos(i / 20), 300 + 9 * Math.sin(i / 20)]);
    else zoomBy(1 / 1.04);
    times.push(await new Promise(requestAnimationFrame));
  }
  return times.slice(1).map((time, i) => (time - times[i]) / 1000);
}"""


def report(what: str, seconds: list[float], target: float | None = None) -> None:
    median = statistics.median(seconds)
    verdict = "" if target is None else f"  {'met' if median < target else 'MISSED'}: under {target:g} s"
    print(f"{what:<58}{len(seconds):>5}{median:>9.3f}{max(seconds):>9.3f}{verdict}", flush=True)


@contextmanager
def serving(browser: Browser, folder: Path, what: str) -> Iterator[Page]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    page = browser.new_page(viewport={"width": 1440, "height": 900})
    page.set_default_timeout(600_000)
    command = [sys.executable, "-m", "mcr_uod", "app", "--port", str(port), "--data-dir", str(folder / "data")]
    environment = {**os.environ, "MCR_UOD_CACHE": str(folder / "cache")}
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            assert server.stdout
            page.goto(next(line for line in server.stdout if line.startswith("Open ")).split()[1])
            page.wait_for_selector("#workspace[data-ready]")
            report(what, [time.perf_counter() - started], 10)
            yield page
        finally:
            page.close()
            server.terminate()


def timed(page: Page, event: str, condition: str, action: Callable[..., object], *arguments: object) -> float:
    page.evaluate(STOPWATCH, [event, condition])
    action(*arguments)
    seconds = page.evaluate("window.measured")
    page.wait_for_timeout(PAUSE_MS)
    return seconds


def upload(page: Page, photo: Path) -> float:
    return timed(page, "change", NEW_PICTURE, page.set_input_files, "#pick-files", photo)


def edit_template(page: Page, number: int) -> float:
    def type_and_apply() -> None:
        sentence = f"a [CLS] in a sunny scene with no occlusion, seen from {40 + number} metres at a large scale."
        page.locator(".template textarea").first.fill(sentence)
        page.keyboard.press("Enter")

    return timed(page, "keydown", NEW_BOXES, type_and_apply)


def interact(page: Page, photos: list[Path]) -> None:
    report("First upload, made as soon as the page is up", [upload(page, photos[0])])
    page.wait_for_selector("#factor-chart .bars, #factor-chart[data-note]")
    page.get_by_role("tab", name="Templates").click()
    report("First template edit after that", [edit_template(page, 0)])
    report("Upload to boxes", [upload(page, photo) for photo in photos[1:]], 1)
    report("One template edited, ten classes", [edit_template(page, number) for number in range(1, 9)], 0.4)
    slider = page.locator("#tau")
    report("Tau moved", [timed(page, "input", NEW_BOXES, slider.fill, f"0.{n}") for n in range(41, 49)], 0.15)
    steps = [timed(page, "click", NEW_PICTURE, page.click, "#previous") for _ in photos[1:]]
    report("Step to another picture", steps)


def zoom_and_pan(page: Page, photos: list[Path], folder: Path) -> None:
    mosaic = Image.new("RGB", (5472, 3648))
    for i, photo in zip(range(16), itertools.cycle(photos)):
        mosaic.paste(Image.open(photo).resize((1368, 912)), (i % 4 * 1368, i // 4 * 912))
    mosaic.save(folder / "large.jpg", quality=92)
    report("Upload to boxes, 20 megapixels", [upload(page, folder / "large.jpg")])

    corners = itertools.product(range(40, 5400, 135), range(40, 3540, 140))
    rows = "".join(f"large.jpg,car,{x},{y},{x + 60},{y + 40}\n" for x, y in corners)
    (folder / "large.csv").write_text(f"image,class,xmin,ymin,xmax,ymax\n{rows}")
    page.click("#open-import")
    page.get_by_label("Label files").set_input_files(folder / "large.csv")
    page.click("#import-form .primary")
    page.wait_for_selector("#box-count:text-is('1000')")
    page.wait_for_timeout(PAUSE_MS)
    report("A frame while zooming and panning it, 1,000 boxes", page.evaluate(ZOOM_AND_PAN))


def whole_flight(page: Page, photos: list[Path], folder: Path) -> None:
    copies = [
        shutil.copy(photo, folder / f"{i}{photo.suffix}") for i, photo in zip(range(FLIGHT), itertools.cycle(photos))
    ]
    done = f"state.items.length === before.items.length + {FLIGHT} && state.items.every((item) => item.detected_with)"
    report(f"{FLIGHT} photos, all detected", [timed(page, "change", done, page.set_input_files, "#pick-files", copies)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("photos", type=Path)
    photos = files_in(parser.parse_args().photos)
    some = photos[:: max(1, len(photos) // 9)][:9]
    print(f"{'Seconds':<58}{'runs':>5}{'median':>9}{'worst':>9}")
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with serving(browser, folder, "Command to page, empty cache") as page:
            report("First upload, while the model is being converted", [upload(page, some[0])])
        with serving(browser, folder, "Command to page") as page:
            interact(page, some)
            zoom_and_pan(page, photos, folder)
            whole_flight(page, photos, folder)


if __name__ == "__main__":
    main()
