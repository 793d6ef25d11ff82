"""The records that the native module returns."""
from typing import NamedTuple, Optional


class GameInfo(NamedTuple):
    """What `games` tells of one game."""

    seats: int
    #: The values of each option. The first is the default.
    options: dict[str, list[str]]
    #: How an action is written.
    notation: str
    chance: bool
    hidden: bool
    simultaneous: bool
    #: Whether `Game.solve` works.
    solvable: bool
    #: The options that make each variant, by its name, such as "dino-expedition".
    variants: dict[str, dict[str, str]]


class Solution(NamedTuple):
    """The result of perfect play, for the seat that is to act."""

    #: Above 0 for a win and below it for a loss, on the scale of `tabuleiro solve`.
    score: int
    #: An action that achieves the score.
    best: str
    #: How many positions were searched.
    nodes: int


class Battle(NamedTuple):
    """How a battle of Medium War ended. The pairs are by seat."""

    #: None for a draw.
    winner: Optional[int]
    #: The life left standing, in thousandths.
    life: tuple[int, int]
    #: The gold won from fallen enemies.
    bounty: tuple[int, int]
    ticks: int
