"""Chromium, emulating a touch phone, and the real application running beside it in real time."""

import threading
import time
from contextlib import contextmanager

PORTRAIT, LANDSCAPE, TABLET = (360, 640), (844, 390), (1180, 820)
QUIET = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
PATIENCE = 20
"""Seconds. Nothing waits this long unless it has failed."""


class Running:
    """Steps an `AppDriver` from a thread, because Playwright blocks this one."""

    def __init__(self, app):
        self.app, self._lock, self._stopped = app, threading.Lock(), False
        self._thread = threading.Thread(target=self._run)
        self._thread.start()

    def _run(self):
        while not self._stopped:
            with self._lock:
                self.app.game.update(1 / 60)
            time.sleep(1 / 70)

    def stop(self):
        self._stopped = True
        self._thread.join()

    @contextmanager
    def held(self):
        """The game stands still meanwhile."""
        with self._lock:
            yield self.app

    def until(self, test):
        def look():
            with self._lock:
                return test(self.app)

        return until(look)


def until(test):
    end = time.monotonic() + PATIENCE
    while not (found := test()):
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.02)
    return found


class Handset:
    """One phone, with its own storage. Its fingers are numbered."""

    def __init__(self, browser, url, size=LANDSCAPE, **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.context = browser.new_context(
            viewport=viewport, has_touch=True, is_mobile=True, **options
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        self.page, self.faults, self.fetched = self.context.new_page(), [], []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("request", lambda request: self.fetched.append(request.url))
        self.page.on("console", self._note)
        self._devtools, self._fingers = self.context.new_cdp_session(self.page), {}
        self.page.goto(url)

    def _note(self, line):
        if line.type == "error" and "WebSocket connection" not in line.text:
            self.faults.append(line.text)

    def join(self, name=""):
        self.page.fill("#joining input", name)
        self.page.tap("#joining .main")
        self.page.wait_for_selector("#joining", state="hidden")
        return self

    def shows(self, sheet):
        self.page.wait_for_selector(f'body[data-sheet="{sheet}"]', state="attached")

    def middle_of(self, button):
        box = self.page.locator(f"[data-button={button}]").bounding_box()
        return complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def touch(self, finger, at):
        """Puts it down, or moves it."""
        kind = "touchMove" if finger in self._fingers else "touchStart"
        self._fingers[finger] = at
        self._send(kind, self._fingers)

    def lift(self, finger):
        self._send("touchEnd", {finger: self._fingers.pop(finger)})

    def tap(self, button):
        self.touch(9, self.middle_of(button))
        self.lift(9)

    def _send(self, kind, fingers):
        points = [{"id": it, "x": at.real, "y": at.imag} for it, at in fingers.items()]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
