"""One player's build menu: first the ring of choices, then either a tool in hand or the shop."""

from enum import Enum, auto
from typing import NamedTuple

from brawler.input.bindings import STEPS, WAYS, Button, Control
from brawler.input.device import Device
from brawler.match.source import MatchSource
from brawler.modes.village.queries import AskHero, HeroStatus
from brawler.protocol.command import IDLE, Buy, Command
from brawler.protocol.portable_math import bearing
from brawler.protocol.units import Cell, cell_of, centre_of, unit
from brawler.protocol.village import BUILD, DISMANTLE, MEND, MUSTER, READY, SCROLL, UPGRADE, Offer

SHOP = "shop"
SPOKES = 8
SELL = Offer("sell", "Sell", "icons/hammer", "Point at a building to remove it.")
"""The shop's last line. It is the way to remove a building that needs no spare button."""
_SETTLE = 3
"""Ticks for which a direction must hold, because two keys are never let go together."""
_FOLLOWS_BEYOND, _BACKS_OFF_WITHIN = 2.6, 1.4
_STEP_OF = {button: WAYS[Control(button.value)] for button in STEPS}


class MenuPage(Enum):
    RING = auto()
    TOOL = auto()
    SHOP = auto()


class MenuResult(NamedTuple):
    order: Buy | None = None
    sound: str = "menu.step"


class BuildMenu:
    """It is open only by day. With a tool, the hero follows a cursor."""

    def __init__(self, match: MatchSource, seat: int, hero: HeroStatus, reach: float) -> None:
        self.seat, self.hero, self.page, self.is_open = seat, hero, MenuPage.RING, True
        self.spoke = self.row = self.age = 0
        self.cursor: Cell = cell_of(hero.at + hero.facing * 2)
        self._match, self._reach, self._lays = match, reach, False
        self.selling = False
        self._pointing, self._pointed_for, self._laid = 0, 0, self.cursor
        self.refresh()

    @property
    def offers(self) -> dict[str, Offer]:
        return self.hero.offers

    @property
    def spokes(self) -> list[str]:
        """Clockwise from the top. One may be empty."""
        plans = [name for name in self.offers if name.startswith(BUILD)]
        return [*plans, *[""] * (SPOKES - 4 - len(plans)), READY, MUSTER, SHOP, MEND]

    @property
    def wares(self) -> list[Offer]:
        wares = [each for each in self.offers.values() if each.id.startswith((UPGRADE, SCROLL))]
        return [*wares, SELL]

    @property
    def offer(self) -> Offer | None:
        """What South would take up."""
        if self.page is MenuPage.SHOP:
            return self.wares[self.row % len(self.wares)]
        offer = self.offers.get(DISMANTLE if self.selling else self.spokes[self.spoke])
        if self.selling and offer is None:
            return SELL._replace(hindrance="Point at a building")
        far = abs(centre_of(self.cursor) - self.hero.at) > self._reach
        if offer and offer.at and far and self.page is MenuPage.TOOL:
            return offer._replace(hindrance=offer.hindrance or "Too far")
        return offer

    def refresh(self) -> None:
        """Asks what is on offer at the cursor. It closes if the hero has fallen."""
        if hero := self._match.ask(AskHero(self.seat, self.cursor)):
            self.hero, self.cursor = hero, hero.cursor or self.cursor
        else:
            self.is_open = False

    def press(self, button: Button) -> MenuResult | None:
        if button is Button.NORTH or (button is Button.EAST and self.page is MenuPage.RING):
            self.is_open = False
            return MenuResult(sound="menu.back")
        if button is Button.EAST:
            self.page, self.selling = MenuPage.SHOP if self.selling else MenuPage.RING, False
            return MenuResult(sound="menu.back")
        if button is Button.SOUTH and self.page is MenuPage.SHOP and self.offer is SELL:
            self.page, self.selling = MenuPage.TOOL, True
            return MenuResult(sound="menu.confirm")
        if button is Button.SOUTH:
            return self._open_spoke() if self.page is MenuPage.RING else self._take(self.offer)
        if button is Button.WEST and self.page is MenuPage.TOOL:
            return self._take(self.offers.get(DISMANTLE))
        if button in STEPS and self.page is not MenuPage.RING:
            if self.page is MenuPage.TOOL:
                self.cursor = cell_of(centre_of(self.cursor) + _STEP_OF[button])
                self.refresh()
            self.row += int(_STEP_OF[button].imag) * (self.page is MenuPage.SHOP)
            return MenuResult()
        return None

    def tick(self, device: Device) -> MenuResult | None:
        self.age += 1
        if self.page is MenuPage.RING and abs(device.move) > 0.5:
            pointing = round((bearing(device.move) + 90) / 360 * SPOKES) % SPOKES
            self._pointed_for = self._pointed_for + 1 if pointing == self._pointing else 0
            self._pointing = pointing
            if self._pointed_for >= _SETTLE and pointing != self.spoke:
                self.spoke = pointing
                return MenuResult()
        # South held lays a row.
        laying = self.page is MenuPage.TOOL and self.spokes[self.spoke].startswith(BUILD)
        if laying and self._laid != self.cursor and device.held_for(Button.SOUTH) and self._lays:
            return self._take(self.offer) if self.offer and not self.offer.hindrance else None
        return None

    def command(self) -> Command:
        at, site = self.hero.at, centre_of(self.cursor)
        if self.page is not MenuPage.TOOL:
            return IDLE
        if abs(site - at) > _FOLLOWS_BEYOND:
            return Command(unit(self.hero.toward - at))
        # Sideways too, or it would be chased along a row of walls.
        near = abs(site - at) < _BACKS_OFF_WITHIN
        return Command(unit(unit(at - site, 1j) * (1 + 0.7j)) if near else 0j, site - at)

    def _open_spoke(self) -> MenuResult | None:
        name, self._lays = self.spokes[self.spoke], False
        if name == READY:
            self.is_open = False
            return self._take(self.offer)
        if name:
            self.page = MenuPage.SHOP if name == SHOP else MenuPage.TOOL
        return MenuResult(sound="menu.confirm") if name else None

    def _take(self, offer: Offer | None) -> MenuResult:
        self._laid, self._lays = self.cursor, True
        if offer is None or offer.hindrance:
            return MenuResult(sound="menu.back")
        return MenuResult(Buy(self.seat, offer.id, *self.cursor), "menu.change")
