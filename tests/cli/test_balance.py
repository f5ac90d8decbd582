import json
import shutil
import subprocess
from collections import Counter
from itertools import combinations

import pytest

from brawler import MatchSetup, SeatSetup, load_rules
from brawler.datafile import folders
from brawler.match.balance import BalanceRun, Rate
from brawler.match.balance_fixtures import League, fixtures
from brawler.match.headless import MatchStats
from brawler.protocol.setup import Result, Standing
from brawler.rules.maps.arena_draw import suited_arenas

BRIEF = ["balance", "--classes", "ninja,ronin", "--matches", 1, "--jobs", 1]
BRIEF += ["--mode", "first_to", "--arena", "dohyo"]


@pytest.fixture
def game_folder(tmp_path, monkeypatch):
    """A copy of the game's own config/, outside git, where one kill wins."""
    folder = shutil.copytree(folders.shipped("config"), tmp_path / "game" / "config")
    modes = folder / "modes.yaml"
    modes.write_text(modes.read_text().replace("\n  kills: 5\n", "\n  kills: 1\n"))
    monkeypatch.setattr("brawler.datafile.reader._SHIPPED", (folder,))  # For the quick parser.
    monkeypatch.setattr(folders, "_PACKAGE", folder.with_name("brawler"))
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path))
    return folder


def commit(folder):
    if not shutil.which("git"):
        pytest.skip("needs git")
    author = ["-c", "user.name=A", "-c", "user.email=a@example.com", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], [*author, "commit", "-m", "Ship"]):
        subprocess.run(["git", *command], cwd=folder.parent, check=True, capture_output=True)


def disarm_the_ninja(folder):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "classes.yaml"
    text = path.read_text() if path.exists() else "ninja:\n"
    path.write_text(text.replace("ninja:\n", "ninja:\n  toughness: 0.01\n  damage: 0\n", 1))


def test_balance_does_not_depend_on_jobs_and_shows_the_change(brawler, tmp_path):
    (tmp_path / "classes.yaml").write_text("ninja: {health: 1}")
    flags = ["balance", "--classes", "ninja,ronin", "--matches", 1, "--config", tmp_path, "--json"]
    flags += ["--arena", "dohyo"]
    report = json.loads(brawler(*flags, "--jobs", 1)[1])
    assert report == json.loads(brawler(*flags, "--jobs", 2)[1])
    assert report["matrix"]["ronin"]["ninja"]["rate"] == 1
    assert report["shipped"]["seconds"] != report["seconds"]


def test_names_stay_text_in_the_report_and_the_terminal(brawler, tmp_path):
    names = 'a: {extends: ninja, health: 1, name: "<script>x</script>"}\n'
    names += 'b: {extends: a, name: "[red]\\e[2J"}'
    (tmp_path / "classes.yaml").write_text(names)
    flags = ["--classes", "a,b", "--matches", 1, "--jobs", 1, "--config", tmp_path]
    status, out, _ = brawler("balance", *flags, "--html", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert (status, "[red]" in out, "\x1b" in out) == (0, True, False)
    assert "<script>" not in page
    assert "&lt;script&gt;" in page


def test_the_interval_is_wilsons():
    assert Rate(8, 10).interval == pytest.approx((0.490, 0.943), abs=0.001)


@pytest.mark.parametrize("players", [3, 4, 8])
def test_a_crowds_classes_have_the_same_seats_arenas_and_rivals(players):
    rules = load_rules()
    setups = fixtures(rules, League("survival", None, players, "normal", 120, 1), [*rules.classes])
    turns = Counter((seat.class_id, seat.seat, it.arena) for it in setups for seat in it.seats)
    for _, seat, arena in turns:
        assert len({turns[name, seat, arena] for name in rules.classes}) == 1
    assert {it.arena for it in setups} == set(suited_arenas(rules, "survival", players))
    line_ups = [sorted(seat.class_id for seat in it.seats) for it in setups]
    meetings = Counter(pair for line_up in line_ups for pair in combinations(line_up, 2))
    assert set(meetings) == set(combinations(sorted(rules.classes), 2))
    assert 118 <= min(meetings.values()) <= max(meetings.values()) <= 128
    assert len({it.seed for it in setups}) == len(setups)


def test_each_seat_among_the_winners_has_a_win_and_a_draw_is_shared():
    classes = ["ninja", "ronin", "sohei", "sapper"]
    setup = MatchSetup(seats=tuple(SeatSetup(seat=n, class_id=it) for n, it in enumerate(classes)))

    def ending(winners):
        places = [Standing(n, "samurai", 1 if n in winners else 2, 0, 0, 0, None) for n in range(4)]
        result = Result(600, winners, tuple(places))
        return setup, MatchStats(0, result, "", Counter(), Counter(), "", "", Counter())

    run = BalanceRun(load_rules(), classes, [ending((0, 2)), ending(())])
    assert [run.won(name).wins for name in classes] == [1.25, 0.25, 1.25, 0.25]
    assert run.ahead("ninja", "ronin") == Rate(1.5, 2)


def test_a_crowd_has_normal_bots_and_a_table_a_page_and_json(brawler, game_folder, tmp_path):
    report = json.loads(brawler(*BRIEF, "--players", 4, "--json")[1])
    assert (report["skill"], list(report["arenas"]), len(report["seats"])) == (
        "normal",
        ["dohyo"],
        4,
    )
    assert report["classes"]["ninja"]["played"] == report["classes"]["ronin"]["played"] == 4
    status, out, _ = brawler(*BRIEF, "--players", 4, "--html", tmp_path / "report.html")
    assert status == 0
    for text in out, (tmp_path / "report.html").read_text(encoding="utf-8"):
        assert "An even share of wins is 25.0%" in text
        assert f"{report['classes']['ninja']['place']:.2f}" in text


@pytest.mark.parametrize("place", ["home", "checkout"])
def test_an_edit_is_compared_wherever_it_was_made(brawler, game_folder, home, place):
    commit(game_folder)
    plain = json.loads(brawler(*BRIEF, "--json")[1])
    assert plain["comparison"] == "Nothing to compare with: these are the shipped rules."
    assert "shipped" not in plain
    disarm_the_ninja(home / "config" if place == "home" else game_folder)
    edited = json.loads(brawler(*BRIEF, "--json")[1])
    assert edited["shipped"]["seconds"] == plain["seconds"] != edited["seconds"]


def test_it_says_when_there_is_nothing_to_compare_with(brawler, game_folder, home):
    assert "git has no copy" in brawler(*BRIEF)[1]
    (home / "config").mkdir(parents=True)
    (home / "config" / "modes.yaml").write_text("blitz: {extends: first_to}")
    status, out, _ = brawler(*BRIEF, "--mode", "blitz")
    assert status == 0
    assert "Nothing to compare with in the shipped rules. There is no mode called 'blitz'" in out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--mode", "village"], "Village puts everyone on one side"),
        (["--mode", "survivl"], "Did you mean 'survival'"),
        (["--arena", "moon"], "There is no arena called 'moon'"),
        (["--players", 9], "--players"),
        (["--players", 1], "--players"),
    ],
)
def test_what_cannot_be_measured_is_refused_with_the_cause(brawler, flags, cause):
    status, out, error = brawler("balance", *flags)
    assert (status, out) == (2, "")
    assert cause in error
