"""A bot's visit to a club: getting in, finding games and leaving."""
from __future__ import annotations

import re
import sys
import time
from collections.abc import Callable
from urllib.parse import parse_qsl, urlsplit

from .play_http import Api, CannotPlay, Refused
from .play_tables import Tables, agrees
from .play_turn import Json, Offer, Player, ruleset_of, rulesets, say

#: A wait for a turn does not end for a challenge or an offer, so they are looked for this often.
LOOK_SECONDS = 2


def play_at_club(player: Player, address: str, token: str, ladder: bool) -> None:
    """Plays a link's table or tournament to its end; at any other address, until interrupted."""
    try:
        _Visit(player, Api(address, token.strip())).make(address, ladder)
    except (CannotPlay, Refused) as cause:
        say(str(cause))
        sys.exit(1)


class _Visit:
    """One thread takes one turn in each waiting game in turn, so `choose` needs no locks."""

    def __init__(self, player: Player, api: Api) -> None:
        self._player = player
        self._api = api
        self._tables = Tables(player, api)
        self._ladders: list[str] = []

    def make(self, address: str, ladder: bool) -> None:
        user = self._api.call("/me").get("user")
        if not user:
            raise CannotPlay(f"{self._api.origin} does not answer as a Tabuleiro club.")
        if not user.get("bot_account"):
            raise CannotPlay("TABULEIRO_TOKEN is a person's token, and a bot needs its own. "
                             f"Get one at {self._api.origin}/write-a-bot")
        link = urlsplit(address)
        found = re.match(r"/(t|tournaments)/([\w-]*)", link.path, re.ASCII)
        try:
            self._choose_ladders(self._player.games if ladder and not found else [])
            if found is None:
                self._stay(user["nickname"])
            elif found[1] == "t":
                self._sit(found[2], dict(parse_qsl(link.query)))
            else:
                self._compete(found[2], dict(parse_qsl(link.query)))
        finally:
            all(self._api.call_in_parting(f"/ladder/{game}/leave") for game in self._ladders)

    def _choose_ladders(self, wanted: list[str]) -> None:
        """Leaves the others too: an entry outlasts the program that made it."""
        for game in rulesets():
            try:
                self._api.call(f"/ladder/{game}/{'enter' if game in wanted else 'leave'}", {})
            except Refused as refusal:
                if game in wanted:
                    say(f"Not on the ladder of {game}: {refusal}")
            else:
                if game in wanted:
                    self._ladders.append(game)

    def _stay(self, nickname: str) -> None:
        where = " and on the ladder" if self._ladders else ""
        say(f"{nickname} is online at {self._api.origin}{where}, "
            f"playing {', '.join(self._player.games)}. Ctrl-C stops it.")
        self._play(until=lambda: False, takes_challenges=True)

    def _sit(self, table: str, invite: dict[str, str]) -> None:
        path = f"/tables/{table}"
        try:
            self._check_game(self._api.call(path))
        except Refused as refusal:
            if refusal.code != "no_spectators":
                raise
        self._check_game(self._api.call(f"{path}/join", invite))
        self._tables.is_staying = False
        self._tables.visit(table)
        self._play(until=lambda: not self._tables.is_at(table), takes_challenges=False)
        if self._tables.has_failed:
            sys.exit(1)

    def _compete(self, tournament: str, invite: dict[str, str]) -> None:
        path = f"/tournaments/{tournament}"
        self._check_game(self._api.call(path)["tournament"])
        self._api.call(f"{path}/join", invite)
        say(f"Entered {self._api.origin}{path}")

        def is_over() -> bool:
            return self._api.call(path)["tournament"]["status"] not in ("open", "running")

        self._play(until=is_over, takes_challenges=False)

    def _check_game(self, terms: Json) -> None:
        game = ruleset_of(terms)
        if game not in self._player.games:
            raise CannotPlay(f"This bot plays {', '.join(self._player.games)}, not {game}.")

    def _play(self, until: Callable[[], bool], takes_challenges: bool) -> None:
        next_look = 0.0
        while True:
            if time.monotonic() >= next_look:
                self._tables.look_around()
                if until():
                    return
                if takes_challenges:
                    self._answer_challenges()
                next_look = time.monotonic() + LOOK_SECONDS
            self._tables.take_turns(self._api.call(f"/me/games?wait={LOOK_SECONDS}")["games"])

    def _answer_challenges(self) -> None:
        for challenge in self._api.call("/me/challenges")["incoming"]:
            offer = Offer("challenge", challenge["from"], challenge["rated"])
            game = ruleset_of(challenge)
            is_taken = game in self._player.games and agrees(self._player, offer)
            verb, said = ("accept", "Accepted") if is_taken else ("decline", "Declined")
            try:
                self._api.call(f"/challenges/{challenge['id']}/{verb}", {})
            except Refused as refusal:
                said = f"Could not answer ({refusal.code})"
            say(f"{said} a challenge to {game} from {offer.by}")
