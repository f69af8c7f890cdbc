"""Chromium at a phone's size, for the tests and the benchmark of the players' page."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from defilade.editor.export.registry import exporter_for
from defilade.editor.export.request import ExportRequest, Options
from defilade.editor.registry import ui_of

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"]
        )
        yield browser
        browser.close()


class Phone:
    """It has no network, and notes any request or error."""

    def __init__(self, browser, path, ending="", **options):
        size = {"width": 360, "height": 740}
        self.context = browser.new_context(
            viewport=size, has_touch=True, is_mobile=True, offline=True, **options
        )
        self.page, self.faults = self.context.new_page(), []
        self.page.set_default_timeout(20_000)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        self.page.on(
            "request", lambda each: each.url.startswith(("file:", "data:")) or self.faults.append(each.url)
        )
        self.page.goto(path.as_uri() + ending)
        self.verdict = self.page.get_by_role("status")
        if options.get("java_script_enabled", True):
            self.settle()

    def settle(self):
        self.page.wait_for_selector("body[data-ready]")
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    def reload(self):
        self.settle()  # or the last tap may not have been stored
        self.page.reload()
        self.settle()

    @property
    def rows(self):
        """Of the verdict: each text with its value."""
        self.settle()
        return dict(
            self.verdict.evaluate(
                "v => [...v.children].map((p) => [...p.children].map((s) => s.textContent))"
            )
        )

    def spot(self, place):
        """On the screen, of a hex's label or of a point in inches."""
        point = (
            f"centre(readHex('{place}'))"
            if isinstance(place, str)
            else f"{list(place)}.map((n) => n * data.inch)"
        )
        x, y = self.page.evaluate(f"{point}.map((n, axis) => n * view.scale + [view.left, view.top][axis])")
        box = self.page.locator("canvas").bounding_box()
        return box["x"] + x, box["y"] + y

    def tap(self, *places):
        for place in places:
            self.page.touchscreen.tap(*self.spot(place))
            self.settle()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).first.click()

    def touch(self, *tracks):
        """Each finger goes from one spot to another."""
        session = self.context.new_cdp_session(self.page)
        for step, kind in ((0, "touchStart"), (0.5, "touchMove"), (1, "touchMove")):
            points = [{"x": a[0] + (b[0] - a[0]) * step, "y": a[1] + (b[1] - a[1]) * step} for a, b in tracks]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.settle()


def export_page(scenario, path, viewer=None):
    """Gives the export, with its report."""
    exporter = exporter_for(path)
    request = ExportRequest(exporter.view(scenario, viewer), path, Options(), ui_of(scenario).renderer, None)
    output = exporter.plan(request).output
    path.write_bytes(output.files[path]())
    return output
