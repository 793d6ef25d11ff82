"""The rules, bots and solvers of Tabuleiro's games, from the C++ that its clubs run.

    game = tabuleiro.new("reversi")
    while game.winners is None:
        seat = game.to_act[0]
        game.play(seat, random.choice(game.legal(seat)))

Wherever a seed is left out, one is drawn from the `random` module.
"""
from ._native import Game, __version__, battle, games, imagine, new
from ._results import Battle, GameInfo, Solution
from .play import run
from .play_turn import Offer, usual_answer

__all__ = [
    "Battle", "Game", "GameInfo", "Offer", "Solution", "__version__", "battle", "games", "imagine",
    "new", "run", "usual_answer",
]
