"""The arena's JSON lines: a table in, an action out."""
from __future__ import annotations

import json
import os
import sys
from typing import TextIO

from .play_turn import Json, Player, ruleset_of

#: What reading raises when it is given anything but a table.
_NO_TABLE = (ValueError, TypeError, KeyError)


def play_in_arena(player: Player) -> None:
    """Plays until the input ends. An exception ends the program, which forfeits the game."""
    answers = _take_standard_output()
    # By seat and number, what is left of a turn of several actions. The arena asks for one a line.
    planned: dict[tuple[int, int], list[str]] = {}
    for line in sys.stdin:
        try:
            table = json.loads(line)
            own = _due_seat(player, table)
        except _NO_TABLE:
            sys.exit("Standard input holds something other than the arena's tables. "
                     "For the ways to run a bot, add --help.")
        if own is None:
            continue
        seat, number = own["seat"], own["n"]
        actions = planned.pop((seat, number), [])
        if not actions or actions[0] not in own["legal"]:
            actions = player.plan(table, seat)
        planned[seat, number + 1] = actions[1:]
        print(json.dumps({"seat": seat, "action": actions[0]}), file=answers, flush=True)


def play_position(player: Player, path: str) -> None:
    """Prints the choice for one saved line. Standard input stays free for a debugger."""
    try:
        with open(path, "rb") as file:
            table = json.load(file)
        own = _due_seat(player, table)
    except OSError as failure:
        sys.exit(f"Cannot read {path}: {failure.strerror}.")
    except _NO_TABLE:
        own = None
    if own is None:
        sys.exit(f"{path} holds no turn to take. `tabuleiro position` makes one of a saved game.")
    print(*player.plan(table, own["seat"]), sep="\n")


def _due_seat(player: Player, table: Json) -> Json | None:
    # Here the author chose the options, so a bot for the classic rules may try a variant.
    if table["game"] not in player.games and ruleset_of(table) not in player.games:
        sys.exit(f"This bot plays {', '.join(player.games)}, not {table['game']}.")
    return next((own for own in table["mine"] if own["legal"]), None)


def _take_standard_output() -> TextIO:
    """Keeps it for answers. Whatever else is printed, or still in its buffer, becomes a note."""
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout.flush()
    sys.stdout = sys.stderr
    return answers
