"""Monte Carlo for Dino World: try each step in many possible worlds, and take the best.

    tabuleiro arena dino 'json:python3 dino_monte_carlo.py' bot:2
    python3 dino_monte_carlo.py http://localhost:8080

Try next: more worlds, dropping hopeless steps early, or playouts of your own.
"""
import tabuleiro

WORLDS = 40
# Dinos that walk at random almost never get home, so built-in bots finish each game.
PLAYOUT_LEVEL = 5


def share_of_win(game: tabuleiro.Game, seat: int, seed: int) -> float:
    """Plays a copy of the game to its end."""
    winners = game.playout(seed, level=PLAYOUT_LEVEL)
    return 1 / len(winners) if seat in winners else 0


def choose(game: tabuleiro.Game, seat: int) -> str:
    actions = game.legal(seat)
    if len(actions) == 1:
        return actions[0]
    # `game` holds just one guess at the boxes and the lava. Trusting it would be wishful.
    seen = game.table(seat)
    wins = dict.fromkeys(actions, 0.0)
    for seed in range(WORLDS):
        world = tabuleiro.imagine(seen, seat, seed)
        # Every step meets the same worlds, so that luck favours none of them.
        for action in actions:
            wins[action] += share_of_win(world.after(seat, action), seat, seed)
    # When no step does better than another, head for the goal as the playouts do.
    wins[game.bot(seat, PLAYOUT_LEVEL, seed=0)[0]] += 0.5
    return max(actions, key=lambda action: wins[action])


if __name__ == "__main__":
    tabuleiro.run(choose, games=["dino"])
