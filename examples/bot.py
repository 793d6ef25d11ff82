"""Plays every game at random. Usage: TABULEIRO_TOKEN=... python3 bot.py TABLE_OR_TOURNAMENT_LINK"""
import json
import os
import random
import sys
import time
from http.client import HTTPException
from typing import Any
from urllib import error, parse, request


def choose(table: dict[str, Any], legal: list[str]) -> str:
    """Your strategy goes here. In Medium War this one buys, places and then says it is ready."""
    for verb in ("buy", "place", "ready"):
        if wanted := [action for action in legal if action.startswith(verb)]:
            return random.choice(wanted)
    return random.choice(legal)


def call(url: str, body: Any = None) -> Any:
    """GETs `url` or POSTs `body` to it, trying again for as long as the server is away or busy."""
    data = None if body is None else json.dumps(body).encode()
    headers = {"Authorization": "Bearer " + os.environ["TABULEIRO_TOKEN"]}
    while True:
        try:
            with request.urlopen(request.Request(url, data, headers), timeout=60) as reply:
                return json.load(reply)
        except (OSError, HTTPException) as failure:
            if isinstance(failure, error.HTTPError) and failure.code < 500 and failure.code != 429:
                if failure.code == 409 and url.endswith("/actions"):
                    return None  # The game moved on before the action arrived.
                sys.exit(f"{url}: {failure.read().decode()}")
            print(f"{failure}; trying again", file=sys.stderr)
            time.sleep(1)


def take_turn(url: str, table: dict[str, Any]) -> None:
    for own in [own for own in table["mine"] if own["legal"]]:
        action = choose(table, own["legal"])
        call(f"{url}/actions", {"seat": own["seat"], "n": own["n"], "action": action})


if __name__ == "__main__":
    if len(sys.argv) != 2 or "://" not in sys.argv[1] or "TABULEIRO_TOKEN" not in os.environ:
        sys.exit(__doc__)
    link = parse.urlsplit(sys.argv[1])
    api = f"{link.scheme}://{link.netloc}/api/v1"
    url = api + link.path.replace("/t/", "/tables/")
    table = call(f"{url}/join", dict(parse.parse_qsl(link.query)))
    if "/tournaments/" in url:
        while call(url)["tournament"]["status"] in ("open", "running"):
            for game in call(f"{api}/me/games?wait=3")["games"]:
                take_turn(f"{api}/tables/{game['id']}", call(f"{api}/tables/{game['id']}"))
    else:
        while table["status"] != "over":
            take_turn(url, table)
            table = call(f"{url}?after={table['revision']}")
