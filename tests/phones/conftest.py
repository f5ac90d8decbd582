import os
import shutil

import pytest

from tests.phones.browser import QUIET, Handset, Running
from tests.phones.wireless import CALM, Room


@pytest.fixture(scope="module")
def browser():
    program = os.environ.get("BRAWLER_TESTS_CHROMIUM") or shutil.which("chromium")
    if not program:
        pytest.skip("needs Chromium: put `chromium` on the PATH, or set BRAWLER_TESTS_CHROMIUM")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=QUIET)
        yield chromium
        chromium.close()


@pytest.fixture
def open_phone(browser):
    handsets = []

    def open_one(*args, **options):
        handsets.append(Handset(browser, *args, **options))
        return handsets[-1]

    yield open_one
    for handset in handsets:
        handset.context.close()
    assert [fault for handset in handsets for fault in handset.faults] == []


@pytest.fixture
def run_app(start_app):
    running = []

    def run(*args, **options):
        running.append(Running(start_app(*args, phones=True, **options)))
        return running[-1]

    yield run
    for each in running:
        each.stop()


@pytest.fixture
def start_room(start_app, monkeypatch):
    def start(pads=0, rules=CALM, **launch):
        return Room(start_app(pads, rules, phones=True, **launch), monkeypatch)

    return start
