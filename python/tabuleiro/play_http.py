"""Calls to a club's API, over one connection that is remade as often as it takes."""
from __future__ import annotations

import json
import random
import ssl
import time
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection
from urllib.parse import urlsplit

from .play_turn import Json, say

TIMEOUT_SECONDS = 15
FIRST_PAUSE_SECONDS = 0.25
#: Short of a ladder's time for a turn, which runs again as soon as the server is back.
LONGEST_PAUSE_SECONDS = 4


class CannotPlay(Exception):
    """Trying again will not help. The message is for the bot's author."""


class Refused(Exception):
    """The club's "no" to one request."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(f"{message} ({code})")
        self.status = status
        self.code = code


class _Away(Exception):
    """The club cannot answer now. It may have said for how many seconds."""

    def __init__(self, cause: object, seconds: int = 0) -> None:
        super().__init__(str(cause))
        self.seconds = seconds


class Api:
    """The token goes to the address given and to no other: no redirect is followed."""

    def __init__(self, address: str, token: str) -> None:
        try:
            link = urlsplit(address)
            if link.scheme not in ("http", "https") or not link.hostname or link.username:
                raise ValueError(address)
            kind = HTTPSConnection if link.scheme == "https" else HTTPConnection
            port = link.port or (443 if link.scheme == "https" else 80)
            self._connection = kind(link.hostname, port, timeout=TIMEOUT_SECONDS)
        except (ValueError, HTTPException):
            # It is not quoted, since it may be the token in the wrong place.
            raise CannotPlay("That is no address. Give one like http://localhost:8080.") from None
        if not token:
            raise CannotPlay("Put the bot's token in TABULEIRO_TOKEN. "
                             f"Get one at {link.scheme}://{link.netloc}/write-a-bot")
        if not (token.isascii() and token.isprintable()):
            raise CannotPlay("TABULEIRO_TOKEN holds characters that no token has. Copy it again.")
        self.origin = f"{link.scheme}://{link.netloc}"
        self._headers = {"Authorization": f"Bearer {token}"}
        self._has_answered = False

    def call(self, path: str, body: Json | None = None) -> Json:
        """GETs `path` or POSTs `body` to it, waiting out restarts once the club has answered."""
        pause, failures = FIRST_PAUSE_SECONDS, 0
        while True:
            try:
                reply = self._ask(path, body)
            except _Away as away:
                if not self._has_answered:
                    raise CannotPlay(f"Cannot reach {self.origin}: {away}. "
                                     "Check the address, and that the club is running.") from None
                if failures == 0:
                    say(f"The club is away or busy: {away}. Trying again until it answers.")
                # The chance keeps a whole class from coming back in the same instant.
                time.sleep(away.seconds + pause * random.SystemRandom().uniform(0.5, 1))
                pause, failures = min(2 * pause, LONGEST_PAUSE_SECONDS), failures + 1
            else:
                if failures > 0:
                    say("The club is back.")
                return reply

    def call_in_parting(self, path: str) -> bool:
        """POSTs once, briefly and afresh, since Ctrl-C may have cut a call short. True if done."""
        self._connection.close()
        self._connection.timeout = 1
        try:
            self._ask(path, {})
        except (_Away, Refused, CannotPlay):
            return False
        return True

    def _ask(self, path: str, body: Json | None) -> Json:
        method, data = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        try:
            self._connection.request(method, "/api/v1" + path, data, self._headers)
            response = self._connection.getresponse()
            text = response.read()
        except ssl.SSLCertVerificationError as failure:
            raise CannotPlay(f"{self.origin} is not trusted: {failure.verify_message}.") from None
        except (OSError, HTTPException, UnicodeError) as failure:
            self._connection.close()
            raise _Away(failure) from None
        return self._read(response, text)

    def _read(self, response: HTTPResponse, text: bytes) -> Json:
        status = response.status
        if 300 <= status < 400:
            raise CannotPlay(f"{self.origin} redirects to {response.getheader('Location')}. "
                             "The token was not sent on. If that is the club, give its address.")
        if status == 429 or status >= 500:
            self._has_answered |= status in (429, 503)
            wait = response.getheader("Retry-After", "")
            raise _Away(f"{status} {response.reason}", int(wait) if wait.isdecimal() else 0)
        try:
            reply: Json = dict(json.loads(text))
            error = reply["error"] if status >= 400 else None
            refusal = error and Refused(status, error["code"], error["message"])
        except (ValueError, TypeError, KeyError):
            if self._has_answered:
                raise _Away(f"{status} {response.reason}, not from the club") from None
            raise CannotPlay(f"{self.origin} does not answer as a Tabuleiro club.") from None
        self._has_answered = True
        if status == 401:
            raise CannotPlay("The club does not accept the token in TABULEIRO_TOKEN. "
                             f"Make a new one at {self.origin}/write-a-bot")
        if refusal:
            raise refusal
        return reply
