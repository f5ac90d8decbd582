"""Where a thing with a route is, from its clock alone."""

from math import pi

from brawler.protocol.portable_math import heading, length
from brawler.protocol.units import TICK_RATE, Vec
from brawler.rules.maps.moving_ground import Route
from brawler.sim.core.components import RouteState

_MOST_STOPS = 40


def place_on(route: Route, state: RouteState, facing: Vec, size: Vec) -> Vec:
    """It waits at home while its clock is negative."""
    return _after(route, state, facing, size, max(0, state.clock) / TICK_RATE)


def stops_of(route: Route, state: RouteState, facing: Vec, size: Vec) -> list[Vec]:
    """Places all along its way."""
    way = {"shuttle": state.distance, "circle": 2 * pi * state.distance}.get(route.kind)
    way = length(size) if way is None else way
    stops, waits = min(_MOST_STOPS, int(way) + 1), route.pause * (route.kind == "shuttle")
    times = (waits + way / route.speed * stop / stops for stop in range(stops + 1))
    return [_after(route, state, facing, size, seconds) for seconds in times]


def _after(route: Route, state: RouteState, facing: Vec, size: Vec, seconds: float) -> Vec:
    home, distance = state.home, state.distance
    if route.kind == "loop":
        at = home + facing * route.speed * seconds
        return complex(at.real % size.real, at.imag % size.imag)
    if not distance:
        return home
    if route.kind == "circle":
        inward = facing * 1j * distance
        return home + inward - inward * heading(route.speed * seconds / distance * 180 / pi % 360)
    crossing = distance / route.speed
    legs, into = divmod(seconds, crossing + route.pause)
    share = max(0.0, into - route.pause) / crossing
    share = share * share * (3 - 2 * share)
    return home + facing * distance * (1 - share if legs % 2 else share)
