"""The user's gamecontrollerdb.txt loads, or the game says which line did not."""

from itertools import count

import pytest

from brawler.input import sdl
from brawler.input.mappings import MOST_BYTES, MOST_MAPPINGS

_products = count(1)
OTHER = "03000000" + "ab" * 12


@pytest.fixture
def relaunch(start_app, tmp_path, monkeypatch):
    """With this file. SDL never forgets a mapping, so each test has a model of its own."""
    model = {"mapped": False, "name": "Odd Pad", "vendor": 0x4321, "product": next(_products)}
    home = tmp_path / "Jiří 太郎"
    home.mkdir()
    monkeypatch.setenv("BRAWLER_HOME", str(home))

    def relaunch(text, encoding="utf-8", name="gamecontrollerdb.txt"):
        app = start_app(0)
        app.plug(**model)
        *_, pad = app.session.controllers.devices
        assert pad.kind == "unmapped"
        line = f"{pad.model.removeprefix('raw_')},Odd Pad®,a:b3,b:b2"
        (home / name).write_bytes(text.format(line, sdl.platform()).encode(encoding))
        app = start_app(0)
        app.plug(**model)
        app.tap("y")
        return app

    return relaunch


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("# Pads\r\n{},platform:{},\r\n", "utf-16"),
        ("{},platform:{},\n", "utf-8-sig"),
        ("{},platform:{}", "cp1252"),
        ("  {}, start:b1 \n\n", "utf-8"),
    ],
)
def test_it_loads_however_it_was_saved(relaunch, text, encoding):
    app = relaunch(text, encoding)
    assert app.screen == "menu"
    assert "gamecontrollerdb" not in app.toasts


def test_bad_lines_are_named_and_the_good_one_loads(relaunch):
    app = relaunch(f"<html>\n{OTHER},Pad,a:b0,strat:b1\n{{}}\n" + f"{OTHER},Pad\n" * 50)
    assert app.screen == "menu"
    assert "txt:1: not loaded" in app.toasts
    assert "txt:2: loaded without 'strat:b1'" in app.toasts
    assert "49 more lines" in app.toasts


@pytest.mark.parametrize(
    ("text", "name", "notice"),
    [
        ("{},platform:Amiga,", "", "no line is for platform:"),
        ("{}", ".txt", "rename it to gamecontrollerdb.txt"),
        ("{}\n" + "#" * MOST_BYTES, "", "over 2 MB"),
        (f"{OTHER},Pad,a:b0\n" * MOST_MAPPINGS + "{}", "", "only 5,000"),
    ],
    ids=["platform", "name", "size", "count"],
)
def test_what_is_not_used_is_never_passed_over_in_silence(relaunch, text, name, notice):
    app = relaunch(text, name=f"gamecontrollerdb.txt{name}")
    assert app.screen == "pad_setup"
    assert notice in app.toasts
