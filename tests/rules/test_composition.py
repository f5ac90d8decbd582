"""Layers over effects and triggers, the keys that have moved, and what is said of mistakes."""

import json

import pytest

from brawler import DataError, load_rules
from brawler.rules.loading.export import as_files
from brawler.rules.loading.overrides import current_path
from tests.scenario import rules_with

KIT = """
powerups:
  kit:
    name: Kit
    icon: mine
    use: {boon: {heal: 1}, far: {spawn: {thing: mine, ahead: 4}}, hit: {damage: 2}}
"""


def test_a_later_file_changes_one_number_of_a_step_and_the_order_stays():
    later = "powerups: {kit: {use: {score: 1, far: {spawn: {count: 3}}, boon: null}}}"
    steps = dict(rules_with(KIT, later).powerups["kit"].use.steps)
    assert list(steps) == ["far", "hit", "score"]
    assert (steps["far"].spawn.count, steps["far"].spawn.ahead) == (3, 4)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (
            "classes: {samurai: {combo: {power: 2, melee_only: no}}}",
            "classes: {samurai: {triggers: {combo: {blow: {power: 2}, condition: {attack: any}}}}}",
        ),
        (
            "classes: {ronin: {reverse_armor: null}}",
            "classes: {ronin: {armor_bane: null, triggers: {reverse_armor: null}}}",
        ),
        (
            "classes: {villager: {forage: null}}",
            "classes: {villager: {triggers: {forage: {every: 0}}}}",
        ),
        ("statuses: {slow: {move: 0.1}}", "statuses: {slow: {modifiers: {move_speed: 0.1}}}"),
        (
            "hazards: {wasp: {touch: {effects: {hit: {spares: true}}}}}",
            "hazards: {wasp: {touch: {effects: {hit: {non_lethal: true}}}}}",
        ),
        ("village: {raiders: {slime: {gold: 1}}}", "enemies: {slime: {gold: 1}}"),
        ("village: {scrolls: {fire: {cooldown: 1}}}", "abilities: {fire: {cooldown: 1}}"),
        (
            "village: {powers: {oni_fury: {gives: {attack: 5}}}}",
            "patches: {oni_fury: {modifiers: {damage: {percent: 5}}}}",
        ),
        ("match: {catch_up: true}", "match: {mutators: {catch_up: true}}"),
    ],
)
def test_an_old_key_overrides_the_new_one_under_it(old, new):
    assert rules_with(old) == rules_with(new) != rules_with()


def test_a_stored_menu_choice_follows_its_key():
    assert current_path("match.one_hit_kills") == "match.mutators.one_hit_kills"
    assert current_path("modes.survival.lives") == "modes.survival.lives"


def test_what_config_show_prints_can_be_edited_by_an_old_key_and_loaded(tmp_path):
    files = as_files(rules_with(), in_full=True)
    files["classes"]["ninja"]["combo"]["every"] = 5
    for name, content in files.items():
        if name != "arenas":
            (tmp_path / f"{name}.yaml").write_text(json.dumps(content))
    combo = load_rules(tmp_path).classes["ninja"].triggers["combo"]
    assert (combo.condition.in_a_row, combo.blow.statuses) == (5, {"stunned": 0.5})


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("powerups", "mine:\n  use: {spwan: {thing: mine}}", "Did you mean 'spawn'"),
        ("powerups", "mine:\n  use: {more: {spawn: {thnig: mine}}}", "Did you mean 'thing'"),
        ("statuses", "wet:\n  modifiers: {damge: 2}", "Did you mean 'damage'"),
        ("statuses", "wet:\n  modifiers: {damage: lots}", "'lots' is not a number"),
        ("classes", "ninja:\n  triggers: {a: {event: timer}}", "a timer needs 'every'"),
        ("classes", "ninja:\n  triggers: {a: {event: dash, blow: {}}}", "need the event hit or"),
        ("classes", "ninja:\n  combo: {every: 1}", "from 2 to 20"),
        ("classes", "ninja:\n  charging: {dash: {time: 1}}", "'dash' cannot be charged"),
        ("modes", "\nblitz: {kills: 2}", "a new mode needs 'extends'"),
        ("modes", "blitz:\n  {extends: first_to, kils: 2}", "Did you mean 'kills'"),
        ("village", "day: 5\nnights: {arival: 3}", "Did you mean 'arrival'"),
        ("mutators", "a:\n  rules: {match: {respawn: -1}}", "-1 is out of range"),
        ("mutators", "a:\n  rules: {combot: {}}", "Did you mean 'combat'"),
        ("mutators", "a:\n  rules: {gear: {star: null}}", "cannot remove 'star'"),
        ("mutators", "a:\n  rules: {gear: {satr: {radius: 1}}}", "Did you mean 'star'"),
        ("mutators", "a:\n  role: leeder", "Did you mean 'leader'"),
    ],
)
def test_a_mistake_is_named_at_its_line(tmp_path, file, text, cause):
    (tmp_path / f"{file}.yaml").write_text(text)
    with pytest.raises(DataError, match=f"{file}.yaml:2: .*{cause}"):
        load_rules(tmp_path)
