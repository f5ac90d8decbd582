"""Goes on with a journey, the sofa's or an account's, or begins another."""

from functools import partial
from typing import cast

from brawler.app import routes
from brawler.app.journey.campaign import Campaign
from brawler.app.screens.dialog import Dialog
from brawler.app.screens.screen import BACKWARD, FORWARD
from brawler.app.session import Session
from brawler.app.widgets.form import stepped
from brawler.app.widgets.icon import draw_icon
from brawler.app.widgets.menu import Menu, MenuItem
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.modes.journey.rules import JOURNEY, JourneyRules
from brawler.modes.journey.save_game import fitted_save
from brawler.protocol.units import TICK_RATE
from brawler.rules.difficulty import Difficulties
from brawler.storage.journey_slots import SLOTS, SavedJourney
from brawler.storage.saver import StorageError
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box
from brawler.view.gfx.spots import Spot
from brawler.view.renderer import MIDDLE

_CARD, _PITCH = Box(WIDTH / 2 - 560, 124, 360, 400), 380
_DIFFICULTY = Box.around(complex(WIDTH / 2, 570), 420, 46)


class SlotsScreen(Dialog):
    def __init__(self, session: Session, campaign: Campaign) -> None:
        super().__init__(session)
        self._campaign, self.slot = campaign, campaign.slot or SLOTS[0]
        self._question: Menu | None = None
        self._saves: dict[int, SavedJourney | str | None] = {}
        """A string says why one cannot be read."""
        for slot in self.lobby.journeys.slots():
            try:
                self._saves[slot] = self.lobby.journeys.load(slot)
            except StorageError as error:
                self._saves[slot] = str(error)
        self.slot = self.slot if self.slot in self._saves else SLOTS[0]

    def press(self, press: Press) -> None:
        button = press.button
        if self._question and button not in BACKWARD:
            self._question.press(button)
        elif self._question:
            self._question = None
        elif button in BACKWARD:
            self.navigator.close()
        elif button in (Button.LEFT, Button.RIGHT):
            self.slot = stepped(list(self._saves), self.slot, 1 if button is Button.RIGHT else -1)
        elif button in (Button.UP, Button.DOWN):
            now, step = self.session.rules.match.difficulty, 1 if button is Button.UP else -1
            chosen = stepped(list(Difficulties.model_fields), now, step)
            self.session.preferences.set_rule("match.difficulty", chosen)
        elif button in FORWARD:
            self._choose()

    def _choose(self) -> None:
        if (saved := self._saves[self.slot]) is None:
            self._start()
        elif isinstance(saved, str):
            stay = MenuItem("Leave it", partial(setattr, self, "_question", None))
            self._question = Menu([stay, MenuItem("New journey", self._start)])
        else:
            resume = MenuItem("Go on", partial(self._resume, saved))
            afresh = [MenuItem("New journey", self._start)] * (self.slot in SLOTS)
            self._question = Menu([resume, *afresh])

    def _start(self) -> None:
        replaces = self._saves[self.slot] is not None
        if not (replaces and self.session.host_only.refuses("replace a journey")):
            self._campaign.start(self.slot, replaces=replaces)
            self.lobby.visit_mode(JOURNEY)
            self.navigator.go(routes.Select())

    def _resume(self, saved: SavedJourney) -> None:
        self._campaign.resume(self.slot, saved)
        self.navigator.go(routes.Select())

    def draw(self, blend: float) -> None:
        renderer = self.renderer
        self.draw_dialog("The journey")
        slots = list(self._saves)
        first = slots.index(self.slot) // len(SLOTS) * len(SLOTS)
        for side in (-1, 1) if len(slots) > len(SLOTS) else ():
            arrow = renderer.library.key(
                "effects/chevron", facing=side, tint=colours.GOLD, size=2.4
            )
            renderer.keyed_sprite(arrow, at := complex(WIDTH / 2 + side * 596, _CARD.centre.imag))
            renderer.mark(Spot(Box.around(at, 60, 200), Button.RIGHT if side > 0 else Button.LEFT))
        for place, slot in enumerate(slots[first : first + len(SLOTS)]):
            box, is_lit = _CARD.moved(place * _PITCH), slot == self.slot
            renderer.mark(Spot(box, Button.SOUTH, partial(setattr, self, "slot", slot)))
            renderer.panel(box, colours.NIGHT, colours.GOLD if is_lit else colours.PANEL, 18)
            heading = f"Slot {slot}" + ", from an account" * (slot not in SLOTS)
            renderer.text(heading, box.corner + complex(box.width / 2, 28), 19, colours.SOFT)
            self._draw_card(self._saves[slot], box)
        renderer.panel(_DIFFICULTY, colours.NIGHT, colours.PANEL, 14)
        renderer.mark(Spot(_DIFFICULTY, Button.UP))
        words = f"Difficulty: {self.session.rules.match.difficulty.capitalize()}"
        renderer.text(words, _DIFFICULTY.centre, 24)
        renderer.text(self._warning(), complex(WIDTH / 2, 636), 19, colours.SOFT, width=1220)
        if self._question:
            self._question.draw_popup(renderer)
        change = (Button.UP, "Difficulty"), (Button.DOWN, "Difficulty")
        self.draw_prompts((Button.SOUTH, "Choose"), *change, (Button.EAST, "Back"))

    def _warning(self) -> str:
        rules, saved = self.session.rules, self._saves[self.slot]
        if isinstance(saved, SavedJourney):
            own = cast(JourneyRules, rules.modes[JOURNEY])
            if unknown := fitted_save(rules, own, saved.journey)[1]:
                return f"It goes on without what these rules lack: {', '.join(unknown[:5])}."
        if self.slot in SLOTS and (more := len(self._saves) - len(SLOTS)):
            return f"Journeys from accounts, to the right: {more}."
        return "For 1 to 8. Friends can join or leave at any time, and bots can come too."

    def _draw_card(self, saved: SavedJourney | str | None, box: Box) -> None:
        renderer, top = self.renderer, complex(box.centre.real, box.top)
        if not isinstance(saved, SavedJourney):
            look, title = (
                ("ui/lock", "Cannot be read") if saved else ("things/signpost", "New journey")
            )
            draw_icon(renderer, look, top + 170j, 130, seconds=self.age)
            renderer.text(title, top + 280j, 30, colours.GOLD)
            why = f"The cause: {saved}. A new journey here keeps a copy." if saved else ""
            note = Box(box.left + 20, box.top + 305, box.width - 40, 80)
            renderer.paragraph(why, note, 17, colours.SOFT, MIDDLE)
            return
        rules, save, width = self.session.rules, saved.journey, box.width - 24
        region = rules.regions.get(save.region)
        shrine = region and region.shrines.get(save.shrine)
        look = "things/silent_bell" if saved.finished else "things/wayside_shrine"
        draw_icon(renderer, look, top + 112j, 110, seconds=self.age)
        renderer.text(
            region.arena.name if region else "?", top + 198j, 30, colours.GOLD, width=width
        )
        renderer.text(shrine.name if shrine else "", top + 230j, 20, width=width)
        hours, minutes = divmod(save.ticks // TICK_RATE // 60, 60)
        figures = [f"{hours} h {minutes} min" if hours else f"{minutes} min"]
        figures += [f"Skills: {len(save.skills)}", *["Finished"] * saved.finished]
        renderer.text("  ·  ".join(figures), top + 262j, 17, colours.SOFT, width=width)
        pitch = min(76, width / max(1, len(save.heroes)))
        for place, hero in enumerate(save.heroes):
            at = top + (place - (len(save.heroes) - 1) / 2) * pitch + 322j
            if kind := rules.classes.get(hero.class_id):
                tint = renderer.palette[hero.seat].colour
                draw_icon(renderer, f"fighters/{kind.look}", at, min(52, pitch), tint=tint)
            who = saved.travellers.get(hero.seat)
            name = (who and (who.profile or (who.bot and "Bot"))) or "Guest"
            renderer.text(name, at + 42j, 14, colours.SOFT, width=pitch - 2)
