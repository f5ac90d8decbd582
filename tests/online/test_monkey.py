from tests.online.monkey import RoomMonkey


def test_sofas_that_press_at_random_stay_in_step(night):
    monkey = RoomMonkey(night, seed=1)
    monkey.play_bout(frames=200)
    assert monkey.painted["HostsMatch"]
