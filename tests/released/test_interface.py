import dataclasses
import json
import runpy
import subprocess
import sys
import time

import pytest

from brawler.protocol.events.base import Event

APP_LINES = {
    "screen": {"name"},
    "seat_joined": {"seat"},
    "seat_left": {"seat"},
    "seat_lost": {"seat"},
    "seat_reclaimed": {"seat"},
    "match_started": {"classes", "seats", "seed"},
}


@pytest.fixture
def events(released):
    return json.loads((released / "events.json").read_text())


def family(kind):
    return [kind, *(each for child in kind.__subclasses__() for each in family(child))]


def test_a_script_on_the_python_interface_still_runs(released, capsys):
    runpy.run_path(str(released / "script.py"))
    report = json.loads(capsys.readouterr().out)
    assert report["unmet"] == []
    assert set(report["kinds"]) >= {
        *("counted", "fight_began", "spawned", "dashed", "swung", "threw", "hurt", "died"),
        *("eliminated", "closing_began", "dawned", "night_fell", "match_ended"),
    }


def test_every_kind_of_event_keeps_its_name_and_fields(events):
    now = {
        kind.kind: {field.name for field in dataclasses.fields(kind)} for kind in family(Event)[1:]
    }
    assert sorted(set(events) - set(now)) == []
    assert [kind for kind, then in events.items() if set(then["fields"]) - now[kind]] == []


def test_the_trace_keeps_its_events_and_keys(start_app, events):
    app = start_app(3, bots=4).to_select()
    app.tap("b", app.pads[2])
    app.tap("a", *app.pads[:2])
    app.tap("start")
    app.wait(3.1)
    app.tap("a")
    app.pads[1].detach()
    app.wait(0.5)
    app.pads[1].attach()
    app.frames()
    app.tap("a", app.pads[1])
    app.tap("start")
    app.wait_for("results")

    for kind, keys in APP_LINES.items():
        assert keys <= set(app.traced(kind)[0]), kind
    screens = {line["name"] for line in app.traced("screen")}
    assert screens >= {"title", "menu", "select", "match", "pause", "results"}
    traced = {kind: lines for kind in events if (lines := app.traced(kind))}
    assert set(traced) >= {"fight_began", "dashed", "swung", "hurt", "died", "match_ended"}
    for kind, lines in traced.items():
        assert all(set(events[kind]["trace"]) - {"seat"} <= set(line) for line in lines), kind
    assert all("seat" in line for line in traced["dashed"] + traced["hurt"] + traced["died"])


def test_the_trace_file_tells_of_the_first_frame_and_of_saved_rules(tmp_path):
    trace, rules = tmp_path / "trace.jsonl", tmp_path / "config" / "match.yaml"
    trace.touch()
    rules.parent.mkdir()

    def heard(kind):
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline and game.poll() is None:
            for line in map(json.loads, trace.read_text().split("\n")[:-1]):
                if line["event"] == kind:
                    return line
            time.sleep(0.05)
        raise AssertionError(f"no '{kind}'")

    flags = "--trace", trace, "--config", rules.parent, "--windowed", "--seed", "1"
    with subprocess.Popen([sys.executable, "-m", "brawler", *flags]) as game:
        try:
            heard("first_frame")
            rules.write_text("rounds: many")
            assert "match.yaml:1" in heard("config_rejected")["message"]
            rules.write_text("rounds: 2")
            heard("config_reloaded")
        finally:
            game.kill()
