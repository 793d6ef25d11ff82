"""A bot's tables at a club: its turns, and its answers to offers."""
from __future__ import annotations

import time
import traceback

from .play_http import Api, Refused
from .play_turn import Json, Offer, Player, ruleset_of, say

#: No list tells of a finished table, so the latest few are asked for a while about a rematch.
REMATCH_SECONDS = 600
REMATCH_TABLES = 5
IDLE_SECONDS = 0.5


def agrees(player: Player, offer: Offer) -> bool:
    """The bot's answer; no, if its function fails."""
    try:
        return bool(player.accepts(offer))
    except Exception:
        traceback.print_exc()
        return False


class Tables:
    """Follows each table from when the bot is first seen there until no rematch can come."""

    def __init__(self, player: Player, api: Api) -> None:
        self._player = player
        self._api = api
        #: The unfinished ones, by id, and whether anyone is there to make an offer.
        self._running: dict[str, bool] = {}
        #: When to stop waiting for each one's rematch, the oldest first.
        self._finished: dict[str, float] = {}
        self._left_alone: set[str] = set()
        #: False if the program ends with its game, and so can play no rematch.
        self.is_staying = True
        #: Whether `choose` has ever cost it a game.
        self.has_failed = False

    def is_at(self, table_id: str) -> bool:
        return table_id in self._running

    def take_turns(self, games: list[Json]) -> None:
        """Takes one turn in each of `/me/games` that awaits it, and notes which came and went."""
        listed = {game["id"] for game in games}
        for table_id in [table_id for table_id in self._running if table_id not in listed]:
            self.visit(table_id)
        has_acted = False
        for game in games:
            if ruleset_of(game) not in self._player.games:
                self._leave_alone(game)
            elif game["my_turn"] or game["id"] not in self._running:
                has_acted |= self.visit(game["id"])
        if not has_acted and any(game["my_turn"] for game in games):
            # The club does not hold a poll while a turn is due, even one that cannot be taken.
            time.sleep(IDLE_SECONDS)

    def look_around(self) -> None:
        """Answers the offers that were made off the bot's turn."""
        now = time.monotonic()
        latest = list(self._finished.items())[-REMATCH_TABLES:]
        self._finished = {table_id: end for table_id, end in latest if end > now}
        in_company = [table_id for table_id, has_company in self._running.items() if has_company]
        for table_id in [*in_company, *self._finished]:
            self.visit(table_id)

    def visit(self, table_id: str) -> bool:
        """Does all that is due at a table. True if that was a turn."""
        try:
            table = self._api.call(f"/tables/{table_id}")
            self._note(table)
            table = self._answer_offers(table)
            own = next((own for own in table["mine"] if own["legal"]), None)
            if own is not None:
                table = self._take_turn(table, own)
            self._note(table)
            return own is not None
        except Refused as refusal:
            # After a 409 the game has moved on, and the next visit will see how.
            if refusal.status != 409:
                say(f"{self._link(table_id)}: {refusal}")
            if refusal.status in (403, 404):
                self._running.pop(table_id, None)
                self._finished.pop(table_id, None)
            return False

    def _take_turn(self, table: Json, own: Json) -> Json:
        path, seat = f"/tables/{table['id']}", own["seat"]
        try:
            actions = self._player.plan(table, seat)
        except Exception:
            traceback.print_exc()
            say(f"Resigning {self._link(table['id'])}, so that nobody waits for this move.")
            self.has_failed = True
            return self._api.call(f"{path}/resign", {"seat": seat})
        for number, action in enumerate(actions, own["n"]):
            if not any(now["seat"] == seat and now["n"] == number and action in now["legal"]
                       for now in table["mine"]):
                break
            table = self._api.call(f"{path}/actions", {"seat": seat, "n": number, "action": action})
        return table

    def _answer_offers(self, table: Json) -> Json:
        for standing in table["offers"]:
            seat = next((own["seat"] for own in table["mine"]
                         if own["seat"] in standing["awaiting"]), None)
            if seat is None:
                continue
            asker = table["seats"][standing["by"]].get("nickname", "")
            game = self._player.imagine(table, seat)
            offer = Offer(standing["kind"], asker, table["rated"], game, seat)
            is_possible = self.is_staying or offer.kind != "rematch"
            verb = "accept" if is_possible and agrees(self._player, offer) else "decline"
            # An answer may end the other offers, so they wait for the next look.
            return self._api.call(f"/tables/{table['id']}/{verb}",
                                  {"seat": seat, "kind": offer.kind})
        return table

    def _note(self, table: Json) -> None:
        table_id, seats = table["id"], [own["seat"] for own in table["mine"]]
        has_offers = bool(table["offers"]) or any(own["may_offer"] for own in table["mine"])
        has_company = any(occupant["kind"] == "person" and seat not in seats
                          for seat, occupant in enumerate(table["seats"]))
        if table["status"] != "over" and seats:
            if table_id not in self._running:
                say(f"Playing {ruleset_of(table)} at {self._link(table_id)}")
            self._running[table_id] = has_company
        elif self._running.pop(table_id, None) is not None:
            say(f"{_result(table, seats)} at {self._link(table_id)}")
            if has_company and has_offers:
                self._finished[table_id] = time.monotonic() + REMATCH_SECONDS
        elif not has_offers:
            self._finished.pop(table_id, None)

    def _leave_alone(self, game: Json) -> None:
        if game["id"] not in self._left_alone:
            self._left_alone.add(game["id"])
            say(f"Leaving {self._link(game['id'])} alone: "
                f"this bot does not play {ruleset_of(game)}.")

    def _link(self, table_id: str) -> str:
        return f"{self._api.origin}/t/{table_id}"


def _result(table: Json, seats: list[int]) -> str:
    if table["status"] != "over":
        return "Left the game"
    if table["ending"] == "cancelled":
        return "The game was cancelled"
    winners = table["outcome"]["winners"]
    return "Won" if set(winners) & set(seats) else "Lost" if winners else "Nobody won"
