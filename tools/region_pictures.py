"""Every screenful of a region, and all of it at once: `python tools/region_pictures.py ID DIR`.

Everyone whom the story will bring is shown, and a camp's monsters stand in it.
"""

from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import pygame

from brawler import Match, MatchSetup, SeatSetup, load_rules
from brawler.cli.graphics import make_renderer
from brawler.lint.journey.survey import survey
from brawler.protocol.frame import EntityView, Frame
from brawler.protocol.journey import JourneySave
from brawler.protocol.portable_math import heading
from brawler.rules.journey.regions import Region
from brawler.rules.root import Rules
from brawler.view.gfx.figure import Bounds
from brawler.view.gfx.layout import HEIGHT, TILE, WIDTH
from brawler.view.scene import Scene

_ACROSS, _DOWN = WIDTH // TILE, HEIGHT // TILE
_FIRST_ID, _WHOLE = 100_000, 0.4


def _sites(rules: Rules, region: Region) -> Iterator[tuple[str, complex]]:
    yield from (("wayside_shrine", it.place) for it in region.shrines.values())
    yield from ((it.look, it.place) for it in region.people.values() if it.look)
    yield from ((it.look, it.place) for it in region.finds.values())
    for camp in region.camps.values():
        for place, name in enumerate(filter(None, (camp.champion, *camp.monsters))):
            thing = rules.things.get(rules.enemies[name].thing or "")
            yield thing.look if thing else "ronin", camp.place + heading(place * 137) * place**0.5


def _frame(rules: Rules, name: str) -> Frame:
    seats = (SeatSetup(seat=0, class_id=next(iter(rules.classes))),)
    setup = MatchSetup(seats=seats, mode="journey", journey=JourneySave(region=name))
    match, region = Match(rules, setup), rules.regions[name]
    frame, sites = match.frame(), list(_sites(rules, region))
    places = {site.place for site in region.sites.values()}
    props = [view for view in frame.entities if view.at not in places]
    views = [EntityView(_FIRST_ID + n, look, at, 1, 0.4) for n, (look, at) in enumerate(sites)]
    return frame._replace(entities=(*props, *views))


def draw_region(rules: Rules, name: str, folder: Path, config: list[Path]) -> None:
    renderer, frame = make_renderer(config), _frame(rules, name)
    scene = Scene(renderer, frame, renderer.palette, viewport=renderer.screen)
    columns, rows = len(frame.arena.grounds[0]), len(frame.arena.grounds)
    whole = pygame.Surface((columns * TILE, rows * TILE))
    for top, left in product(range(0, rows, _DOWN), range(0, columns, _ACROSS)):
        corner = complex(min(left, columns - _ACROSS), min(top, rows - _DOWN)) * TILE
        x, y = corner.real + WIDTH / 2, corner.imag + HEIGHT / 2
        scene.camera.cut_to([Bounds(x, y, x, y)])
        scene.draw(hud=False)
        origin = scene.camera.shot().origin
        whole.blit(renderer.canvas, (-origin.real, -origin.imag))
        pygame.image.save(renderer.canvas, folder / f"{name}_x{left:03}_y{top:03}.png")
    pygame.image.save(pygame.transform.smoothscale_by(whole, _WHOLE), folder / f"{name}.png")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("region")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--config", type=Path, action="append", default=[])
    asked = parser.parse_args()
    loaded = load_rules(asked.config)
    asked.folder.mkdir(parents=True, exist_ok=True)
    draw_region(loaded, asked.region, asked.folder, asked.config)
    found = survey(loaded, loaded.regions[asked.region])
    print(f"Farthest from anything: {found.loneliest}, {found.seconds:.1f} s on foot.")
    print(f"Secrets that can be walked to: {found.open_secrets or 'none'}.")
    print(f"Other sites that sure ground does not lead to: {found.out_of_reach or 'none'}.")
