import pytest

from brawler.input.bindings import PAD, Button
from brawler.input.capture import Capture
from brawler.input.device import Device
from brawler.protocol.command import Action


@pytest.fixture
def pad():
    return Device("pad", "Pad", "model", PAD)


def test_a_drifting_stick_moves_nothing_and_the_dead_zone_is_round(pad):
    pad.set_level("left_stick_right", 0.2)
    assert (pad.move, pad.pass_time(1)) == (0, None)
    pad.set_level("left_stick_down", 0.9)
    assert pad.move.real > 0.15


def test_a_stick_that_wobbles_round_the_threshold_steps_once_and_then_repeats_in_time(pad):
    steps = []
    for frame in range(45):
        pad.set_level("left_stick_down", 0.6 if frame % 2 == 0 else 0.5)
        if pad.pass_time(1 / 60) is Button.DOWN:
            steps.append(frame)
    assert steps == [0, 23, 31, 39]


def test_a_tap_shorter_than_a_tick_is_neither_lost_nor_doubled(pad):
    pad.set_level("west", 1)
    pad.set_level("west", 0)
    assert [pad.take_command().pressed for _ in range(2)] == [{Action.MELEE}, set()]


def test_a_raw_trigger_that_jumps_to_its_rest_is_not_captured_until_it_is_pulled():
    raw = Device("unmapped", "Raw", "raw", {})
    capture = Capture(raw)

    def move(value):
        raw.set_level("axis_2-", max(0, -value))
        raw.set_level("axis_2+", max(0, value))
        return [capture.pass_time(0.1) for _ in range(4)][-1]

    assert [move(value) for value in (-1, 1, -1)] == [None, None, "axis_2+"]
