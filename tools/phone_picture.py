"""Writes docs/pictures/phone.png, from the real page. It needs Chromium."""

import os
import shutil
import sys
import time
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT))

from brawler.app import routes  # noqa: E402
from brawler.bench.real_loop import go_headless  # noqa: E402
from brawler.protocol.command import Give  # noqa: E402
from tests.app_driver import AppDriver  # noqa: E402
from tests.phones.browser import LANDSCAPE, QUIET, Handset, Running  # noqa: E402


def shoot(phone):
    time.sleep(1.5)
    return Image.open(BytesIO(phone.page.screenshot()))


def take_pictures(browser, game):
    url = game.app.session.phones.url
    phones = [Handset(browser, url, LANDSCAPE).join() for _ in range(3)]
    with game.held() as app:
        app.session.navigator.go(routes.Select())
    phones[1].page.tap("#cards button[value=kitsune]")
    choosing = shoot(phones[1])
    with game.held() as app:
        app.session.navigator.go(routes.NextMatch())
        app.frames(2)
        app.live.source.send(Give(1, "grapnel"))
    return shoot(phones[1]), choosing


if __name__ == "__main__":
    with TemporaryDirectory() as home, sync_playwright() as playwright:
        go_headless(home)
        program = os.environ.get("BRAWLER_TESTS_CHROMIUM") or shutil.which("chromium")
        game = Running(AppDriver(0, "{}", phones=True, mode="vendetta"))
        try:
            shots = take_pictures(
                playwright.chromium.launch(executable_path=program, args=QUIET), game
            )
        finally:
            game.stop()
            game.app.leave()
    width, height = LANDSCAPE
    sheet = Image.new("RGB", (2 * width + 12, height), "white")
    for place, shot in enumerate(shots):
        sheet.paste(shot, (place * (width + 12), 0))
    sheet.save(ROOT / "docs/pictures/phone.png", optimize=True)
