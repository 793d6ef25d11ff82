"""Games to test with."""
import itertools
import random

import tabuleiro


def setups():
    """Every game, with every choice of its options."""
    for name, info in tabuleiro.games().items():
        for values in itertools.product(*info.options.values()):
            yield name, dict(zip(info.options, values))


def positions(name, options=None, seed=0):
    """One game, as it stands before each action and at its end. Bots keep it going for longer."""
    chance = random.Random(seed)
    game = tabuleiro.new(name, seed, options)
    yield game
    while game.to_act:
        seat = chance.choice(game.to_act)
        by_bot = chance.random() < (0.3, 0.8)[seed % 2]
        for action in game.bot(seat, 1, seed) if by_bot else [chance.choice(game.legal(seat))]:
            game = game.after(seat, action)
            yield game


def played(name, actions, **settings):
    """The game after actions by the lowest seat that is to act."""
    game = tabuleiro.new(name, **settings)
    for action in actions:
        game.play(game.to_act[0], action)
    return game
