from functools import partial

import pytest

from tests.phones.browser import Running
from tests.phones.wireless import CALM, Room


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
        return Room(partial(start_app, pads, rules, phones=True, **launch), monkeypatch)

    return start
