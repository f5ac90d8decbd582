from collections import Counter
from textwrap import dedent

import pygame

from brawler import load_rules
from brawler.app.sources.local_match import LocalMatch
from brawler.app.sources.match_view import MatchView
from brawler.cli.graphics import make_renderer
from brawler.match.headless import play_out
from tests.scenario import bot_setup, rules_with

RULES = rules_with("match: {powerups: {on_timer: 6}}")


def test_every_class_special_powerup_and_hazard_acts_in_bot_matches():
    wanted = {
        *(f"special_used.{name}" for name in RULES.classes),
        *(f"powerup_used.{name}" for name in RULES.powerups),
        *(
            f"trap_sprung.{name}"
            for name, thing in (RULES.gear | RULES.hazards).items()
            if thing.trap
        ),
        *(
            f"{kind}.{name}"
            for kind in ("touched", "ended", "hatched")
            for name in ("wasp", "caterpillar")
        ),
        *(f"afflicted.{name}" for name in ("slow", "frozen", "stunned", "burning", "wet")),
        *("combo_landed.samurai", "combo_landed.ninja", "blasted.ikko_ikki", "blasted.alarm_arrow"),
        *("clanged", "revived", "inspired", "disarmed", "caught", "slipped", "quenched"),
        *("hid", "shadow_stepped"),
    }
    wild = ["bamboo_grove", "rice_village", "wasp_orchard", "castle_yard", "river_crossing"]
    seen, classes, arenas = Counter(), list(RULES.classes) * 5, wild * 4
    for seed, arena in enumerate(arenas):
        setup = bot_setup(classes[seed : seed + 8], teams=(1, 2) * 4, arena=arena, seed=seed)
        tally = play_out(RULES, setup)
        seen += tally.events + tally.topics
        if wanted <= set(seen):
            break
    assert wanted - set(seen) == set()


def test_a_new_class_and_a_new_powerup_need_only_yaml_and_svg(tmp_path):
    svg = '<svg viewBox="-20 -50 40 50" data-rig="sword"><circle cy="-25" r="15" fill="{}"/></svg>'
    files = {
        "classes.yaml": """
            kitsune:
              extends: ninja
              name: Kitsune
              look: kitsune
              special: {name: Foxfire, cost: 10, tactic: {health: 1},
                        use: {strike: null, spawn: {thing: fire, count: 3, ahead: 2, spread: 60}}}
        """,
        "powerups.yaml": """
            rice_ball: {name: Rice ball, icon: rice_ball, weight: 100, use: {boon: {heal: 30}},
                        tactic: {health: 0.95}}
        """,
        "match.yaml": "powerups: {on_timer: 1}",
        "assets/fighters/kitsune.svg": svg.format("#123456"),
        "assets/icons/rice_ball.svg": svg.format("#654321"),
    }
    files["powerups.yaml"] = dedent(files["powerups.yaml"]) + "".join(
        f"{name}: {{weight: 0}}\n" for name in RULES.powerups
    )
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text.strip(" "))
    rules, setup = load_rules(tmp_path), bot_setup(["kitsune"] * 4, arena="river_crossing")
    tally = play_out(rules, setup)
    assert {"special_used.kitsune", "appeared.fire", "powerup_used.rice_ball"} <= set(tally.topics)
    assert tally.events["healed"]

    renderer = make_renderer(tmp_path)
    live = MatchView(LocalMatch.start(rules, setup), renderer)
    for _ in range(245):
        live.advance()
    live.scene.draw()
    for colour in ("#123456", "#654321"):
        assert pygame.mask.from_threshold(renderer.canvas, colour, (2, 2, 2)).count() > 100
