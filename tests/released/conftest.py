from pathlib import Path

import pytest

from tests.cli.conftest import brawler

__all__ = ["brawler"]


@pytest.fixture
def released():
    return Path(__file__).parent / "58d460a"
