"""`run`, which plays a bot's `choose` in the arena or at a club."""
from __future__ import annotations

import os
import sys
from collections.abc import Iterable

from . import _native
from .play_arena import play_in_arena, play_position
from .play_turn import Accepts, Choose, Player, rulesets, say, usual_answer

USAGE = """\
Usage, with the bot's token in TABULEIRO_TOKEN:
  python3 {bot} http://CLUB:8080    stay online, take challenges and climb the ladder
  python3 {bot} LINK                play at one table, or in one tournament
With no club:
  tabuleiro arena {game} 'json:python3 {bot}' bot:2
  python3 {bot} POSITION.json       choose once, in what `tabuleiro position` printed"""


def run(
    choose: Choose,
    games: str | Iterable[str] | None = None,
    *,
    ladder: bool = True,
    accepts: Accepts = usual_answer,
    seed: int = 0,
) -> None:
    """Plays at the address or in the position on the command line; given neither, in the arena.

    choose:  `choose(game, seat)` returns an action, or a list of them to play in order. `game` is
             its own to change, and holds a guess at whatever `seat` cannot see.
    games:   the names of the games that it plays; by default all, by their classic rules. A club
             gives it a variant only if that is named too, as "dino-expedition" or "war-legends".
    ladder:  whether to enter their ladders at a club.
    accepts: `accepts(offer)` answers a challenge, a draw, a takeback or a rematch.
    seed:    decides the guesses, so that the same position gets the same one.

    What stops it is told on standard error, and ends the program with a status other than 0.
    """
    if not callable(choose) or not callable(accepts):
        raise TypeError("run takes the function itself, as in run(choose), and not its result")
    player = Player(choose, accepts, _known(games), seed)
    arguments = sys.argv[1:]
    try:
        if len(arguments) == 1 and arguments[0].endswith(".json") and "://" not in arguments[0]:
            play_position(player, arguments[0])
        elif len(arguments) == 1 and not arguments[0].startswith("-"):
            # Imported late: the arena starts a bot afresh for each game, and needs no HTTP.
            from .play_club import play_at_club
            play_at_club(player, arguments[0], os.environ.get("TABULEIRO_TOKEN", ""), ladder)
        elif arguments or sys.stdin.isatty():
            sys.exit(USAGE.format(bot=sys.argv[0], game=player.games[0].partition("-")[0]))
        else:
            play_in_arena(player)
    except KeyboardInterrupt:
        say("Stopped.")
        sys.exit(130)


def _known(games: str | Iterable[str] | None) -> list[str]:
    if games is None:
        return list(_native.games())
    known = rulesets()
    names = [games] if isinstance(games, str) else list(games)
    if not names or any(name not in known for name in names):
        raise ValueError(f"games must be some of {', '.join(known)}, not {games!r}")
    return names
