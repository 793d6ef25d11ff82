"""Minimax for Reversi: look a few moves ahead, and expect the best answer to each.

    tabuleiro arena reversi 'json:python3 reversi_minimax.py' bot:2 --opening 4
    python3 reversi_minimax.py http://localhost:8080

Try next: a deeper search, better weights, or game.solve() near the end.
"""
import math

import tabuleiro

DEPTH = 3
# Corners can never be turned over, and the squares beside them give them away.
TOP_HALF = [
    [50, -10, 5, 3, 3, 5, -10, 50],
    [-10, -20, -1, -1, -1, -1, -20, -10],
    [5, -1, 1, 0, 0, 1, -1, 5],
    [3, -1, 0, 0, 0, 0, -1, 3],
]
WEIGHTS = [weight for row in TOP_HALF + TOP_HALF[::-1] for weight in row]


def judge(game: tabuleiro.Game, me: int) -> float:
    """How good the position looks for `me`."""
    if game.winners is not None:
        return 1000 * (game.scores[me] - game.scores[1 - me])
    squares = sum(weight if owner == me else -weight
                  for weight, owner in zip(WEIGHTS, game.cells) if owner is not None)
    return squares + 2 * (len(game.legal(me)) - len(game.legal(1 - me)))


def minimax(game: tabuleiro.Game, me: int, depth: int, low: float, high: float) -> float:
    """The position's worth. I can already get `low` elsewhere, and my rival `high`."""
    if depth == 0 or game.winners is not None:
        return judge(game, me)
    seat = game.to_act[0]  # After a pass, the same seat moves again.
    for action in game.legal(seat):
        worth = minimax(game.after(seat, action), me, depth - 1, low, high)
        if seat == me:
            low = max(low, worth)
        else:
            high = min(high, worth)
        if low >= high:
            break  # One of us would never let the game come here.
    return low if seat == me else high


def choose(game: tabuleiro.Game, seat: int) -> str:
    def worth(action: str) -> float:
        return minimax(game.after(seat, action), seat, DEPTH - 1, -math.inf, math.inf)

    return max(game.legal(seat), key=worth)


if __name__ == "__main__":
    tabuleiro.run(choose, games=["reversi"])
