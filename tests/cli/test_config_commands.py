import json
import re
from pathlib import Path

import jsonschema
import pytest
from ruamel.yaml import YAML

from brawler import load_rules
from brawler.datafile.folders import shipped
from brawler.match.headless import play_out
from tests.scenario import bot_setup, rules_with
from tools.reference import reference_page

DOCS = Path(__file__).parents[2] / "docs" / "making"


def test_config_init_masks_nothing_and_overwrites_nothing(brawler, home):
    assert brawler("config", "init")[0] == 0
    assert load_rules() == rules_with()
    classes = home / "config" / "classes.yaml"
    edited = re.sub(r"# (samurai:|  health: )\d*", r"\g<1>", classes.read_text(), count=2)
    classes.write_text(edited.replace("  health:  ", "  health: 7", 1))
    assert brawler("config", "init")[0] == 0
    assert load_rules().classes["samurai"].health == 7
    assert (home / "config" / "schemas" / "classes.json").is_file()


def test_the_schemas_accept_every_shipped_file_and_refuse_mistakes(brawler):
    schemas = json.loads(brawler("config", "schema")[1])
    for path in shipped("config").rglob("*.yaml"):
        name = path.parent.name if path.parent.name in ("arenas", "regions") else path.stem
        jsonschema.Draft202012Validator(schemas[name]).validate(YAML(typ="safe").load(path))
    jsonschema.Draft202012Validator.check_schema(schemas["village"])
    for mistake in ({"helth": 1}, {"armor": 99}):
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.Draft202012Validator(schemas["classes"]).validate({"samurai": mistake})


def test_the_reference_is_up_to_date():
    assert (DOCS / "reference.md").read_text(encoding="utf-8") == reference_page()


def install_examples(page, home):
    guide = (DOCS / page).read_text(encoding="utf-8")
    for name, text in re.findall(r"`(config/\S+)`:\n\n```\w+\n(.*?)```", guide, re.S):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text)


def test_the_examples_of_composing_play(home):
    install_examples("composing.md", home)
    (home / "config" / "match.yaml").write_text("powerups: {on_timer: 1}")
    setup = bot_setup(["bowman"] * 4, mode="blitz", arena="rice_village", mutators=("short_fuse",))
    stats = play_out(load_rules(), setup)
    assert {"powerup_used.ambush", "afflicted.blessed", "appeared.explosion"} <= set(stats.topics)
    assert {"teleported", "fully_charged", "healed"} <= set(stats.events)


def test_the_examples_of_arenas_play(home):
    install_examples("arenas.md", home)
    rules = load_rules()
    assert rules.perils["blazing_tar"] > rules.perils["tar"]
    setups = (bot_setup(["ninja"] * 4, arena="ferry", seed=seed) for seed in range(5))
    assert any("fell.deep_sea" in play_out(rules, setup).topics for setup in setups)


def test_the_example_of_a_journey_is_sound_and_bots_finish_it(brawler, home):
    install_examples("regions.md", home)
    assert brawler("check")[0] == 0
    (journey,) = json.loads(brawler("simulate", "--mode", "islet", "--json")[1])["matches"]
    assert (journey["winners"], [leg["arena"] for leg in journey["legs"]]) == ([0, 1, 2], ["islet"])


def test_the_modding_guides_examples_play_from_the_packed_mod(brawler, home, monkeypatch, tmp_path):
    install_examples("modding.md", home)
    monkeypatch.chdir(home)
    guide = (DOCS / "modding.md").read_text(encoding="utf-8")
    pack, add, listing = (it.split() for it in re.findall("^brawler (.*)", guide, re.M))
    assert brawler(*pack)[0] == 0
    monkeypatch.setenv("BRAWLER_HOME", str(tmp_path / "friend"))
    assert "daimyo" not in load_rules().classes
    assert brawler(*add)[0] == 0
    assert "The lord's pond 1.0" in brawler(*listing)[1]
    assert brawler("check")[0] == 0
    rules = load_rules()
    assert rules.combat.dash.speed == 3.5 != rules_with().combat.dash.speed
    setups = (
        bot_setup(["daimyo"] * 4, mode="sprint", arena="pond", mutators=("second_wind",), seed=seed)
        for seed in range(3)
    )
    seen = {
        it
        for setup in setups
        for stats in [play_out(rules, setup)]
        for it in (*stats.topics, *stats.events)
    }
    assert {"special_used.daimyo", "powerup_used.rice_ball", "touched.hornet", "healed"} <= seen


def test_init_copies_out_a_look_and_never_writes_over_it(brawler, home):
    copy = home / "config" / "assets" / "fighters" / "samurai.svg"
    assert brawler("config", "init", "--look", "Samurai")[0] == 0
    assert copy.read_bytes() == (shipped("assets") / "fighters" / "samurai.svg").read_bytes()
    copy.write_text("mine")
    assert brawler("config", "init", "--look", "fighters/samurai")[0] == 0
    assert copy.read_text() == "mine"
    status, _, said = brawler("config", "init", "--look", "fighters/samuri")
    assert (status, "fighters/samurai" in said) == (2, True)


def test_the_reference_says_when_each_event_comes():
    rows = reference_page().partition("\n## Events")[2].splitlines()
    assert any(row.startswith("| `dashed`") for row in rows)
    assert [row for row in rows if row.endswith("|  |")] == []


def test_later_config_folders_lie_over_earlier_ones(brawler, tmp_path):
    first, second = tmp_path / "a", tmp_path / "b"
    for folder, values in ((first, "{health: 161, armor: 7}"), (second, "{health: 162}")):
        folder.mkdir()
        (folder / "classes.yaml").write_text(f"samurai: {values}")
    shown = brawler("config", "show", "--json", "--config", first, "--config", second)[1]
    samurai = json.loads(shown)["classes"]["samurai"]
    assert (samurai["health"], samurai["armor"]) == (162, 7)
    assert load_rules([second, str(first)]).classes["samurai"].health == 161
    status, _, said = brawler("replay", "any", "--config", first, "--config", tmp_path / "c")
    assert status == 2
    assert "no such folder" in said


def test_output_to_a_file_is_utf_8_whatever_the_code_page(brawler, home, monkeypatch):
    (home / "config").mkdir(parents=True)
    (home / "config" / "classes.yaml").write_text("ninja: {name: Zoë 忍}", encoding="utf-8")
    with (home / "shown").open("w", encoding="cp1252") as file, monkeypatch.context() as patch:
        patch.setattr("sys.stdout", file)
        assert brawler("config", "show")[0] == 0
    assert "name: Zoë 忍" in (home / "shown").read_text(encoding="utf-8")
