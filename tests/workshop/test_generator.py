import json

from brawler import Match, load_rules
from brawler.mapmaking.arena_file import arena_text
from brawler.mapmaking.generator import generate_arena
from brawler.match.headless import play_out
from brawler.rules.root import ReplaceRules
from tests.scenario import bot_setup, rules_with


def test_a_hundred_seeds_all_pass_check_and_differ(brawler, home):
    (folder := home / "config" / "arenas").mkdir(parents=True)
    arenas = [generate_arena(rules_with(), seed, 2 + seed % 7) for seed in range(100)]
    for seed, arena in enumerate(arenas):
        assert arena.players.least <= 2 + seed % 7 <= arena.players.most
        (folder / f"new_{seed}.yaml").write_text(arena_text(arena), encoding="utf-8")
    assert brawler("check")[0] == 0
    assert len({arena.map for arena in arenas}) == len(arenas)


def test_the_command_writes_the_same_arena_for_the_same_seed(brawler, home):
    path = home / "config" / "arenas" / "new.yaml"
    assert brawler("arena", "generate", "--seed", 3, "--players", 6, "--out", path)[0] == 0
    assert brawler("arena", "generate", "--seed", 3, "--players", 6)[1] == path.read_text()
    assert play_out(load_rules(), bot_setup(["ninja"] * 6, arena="new")).result.ticks


def test_a_playlist_plays_generated_arenas(brawler, home):
    (home / "config").mkdir(parents=True)
    playlist = "fresh: {name: Fresh, target: 2, modes: [survival], longest: 5, generated: 1}"
    (home / "config" / "playlists.yaml").write_text(playlist)
    rounds = json.loads(brawler("simulate", "--playlist", "fresh", "--json")[1])["matches"]
    assert {it["arena"] for it in rounds} == {"generated"}


def test_a_generated_arena_is_shown_in_a_series(start_app):
    rules = "playlists: {party: {modes: [survival], opening: [], generated: 1}}"
    app = start_app(2, rules, playlist="party").to_fight()
    assert app.match.arena == "generated"
    app.tap("start")
    assert app.screen == "pause"


def test_a_generated_arena_outlasts_a_reload_and_a_patch_of_the_rules():
    rules = rules_with()
    changing = next(name for name, it in rules.mutators.items() if it.rules)
    match = Match(rules, bot_setup(["ninja"] * 4, arena="generated", mutators=(changing,)))
    grounds = match.frame().arena.grounds
    match.step({}, [ReplaceRules(rules_with("classes: {ninja: {health: 77}}"))])
    for _ in range(600):
        match.step()
    assert match.frame().arena.grounds == grounds
    assert match.snapshot().state_hash() == match.state_hash()
