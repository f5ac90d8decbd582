"""How hard the enemies of a cooperative mode are."""

from typing import Annotated, Literal

from brawler.datafile.schema import Range, Record, SpeltFreely

DifficultyId = Annotated[Literal["easy", "normal", "hard"], SpeltFreely]
_Times = Annotated[float, Range(0.1, 10, "times")]


class Difficulty(Record):
    enemy_health: _Times
    enemy_attack: _Times


class Difficulties(Record):
    easy: Difficulty
    normal: Difficulty
    hard: Difficulty
