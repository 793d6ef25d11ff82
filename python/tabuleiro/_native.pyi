from collections.abc import Mapping, Sequence
from typing import Any, final

from ._results import Battle, GameInfo, Solution

__version__: str


@final
class Game:
    """A game in progress, with all its secrets. `new` and `imagine` make one."""

    @property
    def name(self) -> str:
        """Its key in `games()`."""

    @property
    def options(self) -> dict[str, str]:
        """The value of every option."""

    @property
    def seats(self) -> int:
        """How many seats play."""

    @property
    def to_act(self) -> list[int]:
        """The seats that may act now; none once the game is over."""

    @property
    def winners(self) -> list[int] | None:
        """None until the game is over. Empty for a draw or no winner."""

    @property
    def scores(self) -> list[int]:
        """By seat: pieces on the board, points in Dino World, trophies in Medium War."""

    @property
    def cells(self) -> list[int | None]:
        """A grid game's `view()["cells"]`, without the cost of the rest."""

    def legal(self, seat: int) -> list[str]:
        """Empty for a seat that is not to act."""

    def play(self, seat: int, action: str) -> None:
        """Raises ValueError for an illegal action, and leaves the game as it was."""

    def after(self, seat: int, action: str) -> Game:
        """A clone in which the action has been played."""

    def clone(self) -> Game:
        """An independent copy, with the same secrets and the same chance to come."""

    def view(self, seat: int | None = None) -> dict[str, Any]:
        """A table's `view` for that seat, or for a spectator."""

    def table(self, seat: int | None = None) -> dict[str, Any]:
        """The fields of a table's JSON that tell of the game, as that seat is sent them."""

    def bot(self, seat: int, level: int, seed: int | None = None) -> list[str]:
        """The built-in bot's turn, not yet played: one action, or a whole preparation.

        After a "reroll" the turn goes on, so ask again.
        """

    def playout(self, seed: int | None = None, level: int | None = None) -> list[int]:
        """The winners of a clone played to its end, at random or by bots of that level."""

    def solve(self) -> Solution:
        """Searches a grid game to its end. Ctrl-C stops it."""

    def __copy__(self) -> Game: ...
    def __deepcopy__(self, memo: object) -> Game: ...


def games() -> dict[str, GameInfo]:
    """Every game, by name."""


def new(
    game: str,
    seed: int | str | None = None,
    options: Mapping[str, str] | None = None,
    start: str = "",
) -> Game:
    """A game at its opening, or at the set-up board `start`. The seed may be a finished table's."""


def imagine(table: Mapping[str, Any], seat: int | None, seed: int | None = None) -> Game:
    """A game that agrees with all that `seat` sees of a table. The seed picks what is hidden."""


def battle(
    blue: Sequence[tuple[str, int, int]],
    red: Sequence[tuple[str, int, int]],
    options: Mapping[str, str] | None = None,
) -> Battle:
    """Fights a battle of Medium War. A piece is its kind, x and y: ("knight", 2, 4).

    With the legends figures, "knight*" has a star.
    """
