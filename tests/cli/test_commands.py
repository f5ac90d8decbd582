import json
import os
import subprocess
import sys

import pygame
import pytest
from PIL import Image


def test_check_passes_the_shipped_rules_and_names_a_bad_line(brawler, tmp_path):
    assert brawler("check")[0] == 0
    (tmp_path / "classes.yaml").write_text("samurai:\n  armor: 99")
    status, out, err = brawler("check", "--config", tmp_path)
    assert (status, out) == (2, "")
    assert "classes.yaml:2: classes.samurai.armor: 99 is out of range" in err


def test_config_show_prints_the_rules_in_force(brawler, tmp_path):
    (tmp_path / "classes.yaml").write_text("samurai: {health: 160}")
    rules = json.loads(brawler("config", "show", "--json", "--config", tmp_path)[1])
    assert rules["classes"]["samurai"]["health"] == 160
    assert {"powerups", "hazards", "modes", "arenas"} <= set(rules)
    assert "health: 160" in brawler("config", "show", "--config", tmp_path)[1]


def test_simulate_gives_the_same_matches_on_any_number_of_jobs(brawler):
    flags = ["simulate", "--classes", "Samurai,sohei", "--seed", 7, "--matches", 2, "--json"]
    matches = json.loads(brawler(*flags)[1])["matches"]
    assert matches == json.loads(brawler(*flags, "--jobs", 2)[1])["matches"]
    assert [match["seed"] for match in matches] == [7, 8]
    assert [row["class"] for row in matches[0]["fighters"]] == ["samurai", "sohei"]
    assert matches[0]["events"]["died"] == sum(row["deaths"] for row in matches[0]["fighters"])


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("simulate --classes samurai,pirate", "pirate"),
        ("simulate --classes samurai,sohei --skill easy,easy,hard", "2 seats"),
        ("simulate --teams a,b", "numbers"),
        ("simulate --mode golf", "golf"),
        ("simulate --matches 0", "--matches"),
        ("--arena moon", "moon"),
        ("--trace no/such/folder/trace", "Cannot write"),
        ("replay README.md --json", "not a Brawler replay"),
        ("replay nothing.replay", "cannot be read"),
        ("rerun README.md", "not a sound crash report"),
        ("check --config nowhere", "no such folder"),
        ("record --png no/such/folder.png --at 0", "Cannot write"),
        ("record --png a.png --at nan", "seconds"),
    ],
)
def test_bad_input_exits_with_2_and_says_why(brawler, flags, cause):
    status, out, err = brawler(*flags.split())
    assert (status, out) == (2, "")
    assert cause in err


def test_record_saves_a_picture(brawler, tmp_path):
    assert brawler("record", "--png", tmp_path / "shot.png", "--at", 1)[0] == 0
    image = pygame.image.load(tmp_path / "shot.png")
    assert image.size == (1280, 720)
    assert len({tuple(image.get_at((x, x // 2))) for x in range(1280)}) > 100


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_with_no_display_it_plays_a_bot_match_instead():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "brawler"]
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=120, check=True)
    assert "no display" in done.stderr
    assert "Kills" in done.stdout


def test_plain_pygame_gets_one_message_with_the_fix(brawler, monkeypatch):
    monkeypatch.delattr(pygame, "IS_CE")
    assert "pip install pygame-ce" in brawler()[0]


def test_record_saves_a_film(brawler, tmp_path):
    assert brawler("record", "--gif", tmp_path / "a.gif", "--at", 1, "--seconds", 0.5)[0] == 0
    with Image.open(tmp_path / "a.gif") as film:
        assert (film.size, film.n_frames) == ((768, 432), 10)


def test_a_replay_shows_the_same_result_under_another_config(brawler, tmp_path, home):
    (tmp_path / "classes.yaml").write_text("oni: {extends: ninja, look: oni, health: 20}")
    file = tmp_path / "a match.replay"
    flags = ["--classes", "oni,sohei", "--config", tmp_path, "--save-replay", file, "--json"]
    (played,) = json.loads(brawler("simulate", *flags)[1])["matches"]
    (home / "config").mkdir(parents=True)
    (home / "config" / "classes.yaml").write_text("sohei: null")
    status, out, _ = brawler("replay", file, "--json", "--gif", tmp_path / "end.gif")
    assert (status, json.loads(out)) == (0, played)
    assert (tmp_path / "end.gif").read_bytes().startswith(b"GIF")

    file.write_bytes(file.read_bytes()[:-900])
    status, out, err = brawler("replay", file, "--json")
    assert (status, json.loads(out)["unfinished"], "cut short" in err) == (0, True, True)


@pytest.mark.parametrize(("mode", "fighters"), [("village", 4), ("showdown", 3)])
def test_bots_play_the_co_op_modes(brawler, tmp_path, mode, fighters):
    (tmp_path / "village.yaml").write_text("waves: [{raiders: {slime: 1}}]\nnights: {arrival: 1}")
    flags = "--mode", mode, "--skill", "hard", "--config", tmp_path, "--json"
    (match,) = json.loads(brawler("simulate", *flags)[1])["matches"]
    assert (len(match["fighters"]), match.get("waves")) == (
        fighters,
        1 if mode == "village" else None,
    )
    assert match["winners"] in ([], list(range(fighters)))
