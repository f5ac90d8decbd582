"""A failing disk, as the players meet it."""

import json
import shutil
from pathlib import Path
from unittest.mock import patch

from PIL import Image

from brawler.modes.heroes.stats import earn
from brawler.modes.village.queries import AskRun
from brawler.storage.replays.reader import Replay
from tests.app.village.test_village import SHORT, pass_the_night, to_village
from tests.storage.replay_files import one_second
from tests.storage.saved_profiles import next_launch, rows_of, tamper

RELEASED = Path(__file__).parents[1] / "released" / "58d460a"


def sign(app):
    app.frames()
    with patch.object(app.session.renderer, "text", wraps=app.session.renderer.text) as text:
        app.game.paint()
    said = [call.args[0] for call in text.call_args_list]
    return said[said.index("Not saved yet") + 1] if "Not saved yet" in said else None


def recover(app):
    app.session.saver.try_now()
    assert sign(app) is None


def test_a_lock_at_first_use_costs_neither_the_old_run_nor_tonights(start_app, database, locked):
    with locked():
        app = start_app(1, SHORT)
        zoe = app.profile_store.add_profile("Zoë").id
        to_village(app).tap("dpup dpright")
        assert sign(app) == "profiles"
        app.to_fight()
        assert (sign(app), "database is locked" in app.toasts) == ("profiles", True)
    recover(app)
    earn(app.match._world, gold=0, experience=30)
    pass_the_night(app)
    earned = app.match.ask(AskRun()).experience[0]
    assert app.profile_store.profiles[zoe].experience == 400 + earned > 400
    again = next_launch(database, app.session.saver)
    assert (again.named("Zoë").experience, again.run.dawn.wave) == (400 + earned, 2)
    assert again.waiting_runs == 1


def test_a_run_goes_on_without_what_the_rules_lack_and_a_copy_is_kept(start_app, home):
    home.mkdir()
    path = shutil.copy(RELEASED / "profiles.sqlite3", home)
    tamper(path, "INSERT INTO run_works VALUES ('moat', 1, 1, 50), ('house', 'x', 1, 50)")
    app = to_village(start_app(2, SHORT))
    assert "It goes on without what these rules lack: moat." in app.words()
    app.tap("a")
    dawn = app.to_fight().match.ask(AskRun()).dawn
    assert (dawn.wave, len(dawn.works), len(app.profile_store.profiles)) == (4, 23, 2)
    assert ("moat",) in rows_of(home / "profiles.rules1.sqlite3", "SELECT thing FROM run_works")


def test_settings_that_fail_show_the_sign_and_are_written_at_quit(start_app, home, full_disk):
    app = start_app(1).open("options")
    with full_disk():
        app.choose("Music", "dpright")
        assert sign(app) == "settings"
        app.tap("b")
        assert sign(app) == "settings"
    assert start_app(0).session.preferences.settings.music == 80
    assert not list(home.glob("*.tmp"))


def test_settings_that_cannot_be_read_at_launch_come_into_force_later(start_app, home):
    (path := home / "settings.json").mkdir(parents=True)
    app = start_app(1, mode="shrine").open("options")
    app.choose("Music", "dpright")
    assert (sign(app), app.toasts.count("is not a file")) == ("settings", 1)
    path.rmdir()
    rules = {"match.rounds": 3, "match.mode": "lantern"}
    (draft := home / "draft").write_text(json.dumps({"music": 10, "effects": 20, "rules": rules}))
    draft.rename(path)
    recover(app)
    shown = {row.label: row.value for row in app.game.stack.top.rows()}
    assert (shown["Music volume"], shown["Effects volume"]) == ("80%", "20%")
    assert (app.session.rules.match.rounds, app.session.rules.match.mode) == (3, "shrine")
    assert json.loads(path.read_text()).items() >= {"music": 80, "rules": rules}.items()


def test_a_replay_waits_for_the_disk_and_can_be_kept_meanwhile(start_app, home):
    home.mkdir()
    (home / "replays").touch()
    app = start_app(2).to_fight()
    assert "(replays)" in app.toasts
    app.wait_for("results")
    app.wait(1.5)
    app.tap("rightshoulder")
    assert sign(app) == "replay"
    (home / "replays").unlink()
    recover(app)
    (path,) = (home / "replays" / "kept").iterdir()
    assert Replay.load(path).ending.winners == app.match.result.winners


def test_a_gif_and_a_crash_report_wait_for_the_disk(start_app, home, full_disk):
    app = start_app(0)
    with full_disk():
        app.session.replays.save_gif(one_second(), 9)
        with (
            patch.object(app.game, "paint", side_effect=KeyError("on purpose \ud800")),
            patch("brawler.match.simulated.write_report", side_effect=ValueError),
        ):
            app.game.frame(0)
        app.session.replays.close()
        assert sign(app) == "GIF, crash report"
    recover(app)
    (gif,), (report,) = (home / "gifs").iterdir(), (home / "reports").iterdir()
    assert "on purpose" in report.read_text()
    with Image.open(gif) as picture:
        assert picture.format == "GIF"


def test_what_is_still_unsaved_at_quit_is_named(start_app, home, capsys):
    home.touch()
    start_app(0).profile_store.add_profile("Ann")
    start_app(0)
    assert "The profiles could not be saved" in capsys.readouterr().err
