"""Army search for Medium War: make up many armies, try them in battle and keep the best.

    tabuleiro arena war 'json:python3 war_army_search.py' bot:2
    python3 war_army_search.py http://localhost:8080

Try next: improve the best army piece by piece, or expect the one in view["battle"].
"""
import random

import tabuleiro

ARMIES = 60
Army = list[tuple[str, int, int]]


def make_up_turn(game: tabuleiro.Game, seat: int, chance: random.Random) -> list[str]:
    """Plays a random preparation in `game`, all but its "ready", and returns the actions."""
    turn = []
    shopping = (("sell", chance.choice([0, 0, 1, 2])), ("buy", 8), ("merge", 4), ("buy", 8))
    for verb, most in (*shopping, ("place", 8)):
        for _ in range(most):
            if not (actions := [text for text in game.legal(seat) if text.startswith(verb)]):
                break
            turn.append(chance.choice(actions))
            game.play(seat, turn[-1])
    return turn


def army_of(game: tabuleiro.Game, seat: int) -> Army:
    placed = [p for p in game.view(seat)["players"][seat]["hand"] if p and p["cell"]]
    return [(p["kind"] + "*" * ("star" in p), p["cell"][0], p["cell"][1]) for p in placed]


def guess_rival(game: tabuleiro.Game, rival: int, seed: int) -> Army:
    """What a built-in bot would field, had it the rival's gold and pieces."""
    while rival in game.to_act and game.bot(rival, 3, seed) == ["reroll"]:
        game = game.after(rival, "reroll")
    for action in game.bot(rival, 3, seed)[:-1] if rival in game.to_act else []:
        game = game.after(rival, action)
    return army_of(game, rival)


def choose(game: tabuleiro.Game, seat: int) -> list[str]:
    chance = random.Random(game.view(seat)["round"])
    rivals = [guess_rival(game, 1 - seat, seed) for seed in range(3)]
    tried = []
    for trial in (game.clone() for _ in range(ARMIES)):
        turn = make_up_turn(trial, seat, chance)
        mine, lead = army_of(trial, seat), 0
        for theirs in rivals:
            blue, red = (mine, theirs) if seat == 0 else (theirs, mine)
            life = tabuleiro.battle(blue, red, game.options).life
            lead += life[seat] - life[1 - seat]
        tried.append((lead, turn))
    return max(tried)[1] + ["ready"]


if __name__ == "__main__":
    tabuleiro.run(choose, games=["war"])
