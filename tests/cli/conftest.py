import sys

import pytest

from brawler.cli.main import main


@pytest.fixture
def brawler(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["brawler", *map(str, arguments)])
        with pytest.raises(SystemExit) as finish:
            main()
        return finish.value.code, *capsys.readouterr()

    return run
