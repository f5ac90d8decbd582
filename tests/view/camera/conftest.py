import pytest

from brawler.view.renderer import Accessibility
from tests.view.camera.watching import renderer


@pytest.fixture
def options(monkeypatch):
    """Sets the player's options, for one test."""

    def choose(**chosen):
        monkeypatch.setattr(renderer(), "accessibility", Accessibility(**chosen))

    return choose
