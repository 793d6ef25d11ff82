"""What the arena and a club share: asking the bot's own functions, and checking their answers."""
from __future__ import annotations

import sys
import zlib
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Optional, Union

from ._native import Game, games, imagine

Json = dict[str, Any]
Choose = Callable[[Game, int], Union[str, Sequence[str]]]


class Offer(NamedTuple):
    """A question for the bot."""

    #: "challenge", "draw", "takeback" or "rematch".
    kind: str
    #: The nickname of whoever asks; empty for a guest.
    by: str
    rated: bool
    #: The position and the bot's seat. A challenge has neither.
    game: Optional[Game] = None
    seat: Optional[int] = None


Accepts = Callable[[Offer], bool]


def usual_answer(offer: Offer) -> bool:
    """Takes challenges and rematches, and takebacks in unrated games. Declines draws."""
    if offer.kind == "takeback":
        return not offer.rated
    return offer.kind != "draw"


def rulesets() -> list[str]:
    """The name of each game, which stands for its classic rules, and those of its variants."""
    return [name for game, info in games().items() for name in (game, *info.variants)]


def ruleset_of(terms: Json) -> str:
    """Which of `rulesets` a table, a challenge or a tournament is played by."""
    game: str = terms["game"]
    variants = games()[game].variants if game in games() else {}
    return next((name for name, options in variants.items()
                 if options.items() <= terms["options"].items()), game)


class BadChoice(ValueError):
    """`choose` returned something that cannot be played."""


class Player(NamedTuple):
    """A bot, as `run` was given it."""

    choose: Choose
    accepts: Accepts
    #: Some of `rulesets`.
    games: list[str]
    seed: int

    def imagine(self, table: Json, seat: int) -> Game:
        position = f"{self.seed} {seat} {table['log']}"
        return imagine(table, seat, zlib.crc32(position.encode()))

    def plan(self, table: Json, seat: int) -> list[str]:
        """The actions that `choose` wants, each legal after those before it."""
        game = self.imagine(table, seat)
        choice = self.choose(game.clone(), seat)
        actions = list(choice) if isinstance(choice, (list, tuple)) else [choice]
        if not actions:
            raise BadChoice(f"{self._place()} returned no action")
        if "reroll" in actions:
            # What follows was chosen from imagined offers, so `choose` is asked again.
            del actions[actions.index("reroll") + 1:]
        for action in actions:
            legal = game.legal(seat)
            if action not in legal:
                shown = ", ".join(map(repr, legal[:12])) + (", ..." if len(legal) > 12 else "")
                raise BadChoice(f"{self._place()} returned {action!r}, "
                                f"but seat {seat} may play {shown or 'nothing more'}")
            game.play(seat, str(action))
        return [str(action) for action in actions]

    def _place(self) -> str:
        """Where `choose` is: it has returned by now, so no traceback shows it."""
        code = getattr(self.choose, "__code__", None)
        if code is None:
            return "choose"
        return f"{code.co_name} ({code.co_filename}, line {code.co_firstlineno})"


def say(text: str) -> None:
    """Tells the bot's author. Text from a server cannot command their terminal."""
    print("".join(c if c.isprintable() else "?" for c in text), file=sys.stderr, flush=True)
