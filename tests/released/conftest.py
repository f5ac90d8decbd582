from pathlib import Path

import pytest


@pytest.fixture
def released():
    return Path(__file__).parent / "58d460a"
