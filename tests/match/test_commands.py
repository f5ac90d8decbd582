import pygame
import pytest

from brawler import Action, Command, Match
from tests.scenario import bot_setup, rules_with


def after(command):
    match = Match(rules_with("match: {countdown: 0}"), bot_setup(["ninja"] * 2, None))
    kinds = [event.kind for event in match.step({0: command})]
    return match.state_hash(), "dashed" in kinds


@pytest.mark.parametrize(
    ("move", "pressed"),
    [((0, 1), Action.DASH), ([0, 1], "dash"), (pygame.Vector2(0, 1), ["dash"]), (1e200j, {"dash"})],
)
def test_a_command_is_taken_as_it_was_meant(move, pressed):
    usual = after(Command(1j, pressed=frozenset({Action.DASH})))
    assert usual[1]
    assert after(Command(move, pressed=pressed, held=None)) == usual


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (Command(move="left"), "move is x . yj or .x, y., not 'left'"),
        (Command(aim=(1, 2, 3)), "aim is x"),
        (Command(pressed={"jump"}), "pressed holds actions .dash, "),
        (Command(held=True), "held holds actions"),
        (Action.DASH, "is given a Command"),
    ],
)
def test_any_other_command_is_refused_in_words(command, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        after(command)
