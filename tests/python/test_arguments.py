"""A bad argument is an exception, never a crash, and the stubs tell which are good."""
import ast
import copy
import itertools
import pickle
import random
import unittest
from pathlib import Path

import tabuleiro
from support import played, positions
from tabuleiro import Game, _native

ENDLESS = []
ENDLESS.append(ENDLESS)
JUNK = [None, True, -1, 0, 1, 2, 4, 8, 11, 168, 2**31, 2**63, -2**200, 0.5, float("nan"), "", "n\0",
        "\ud800", "é" * 5000, "orc", "ready", "war", b"f5", [], [None], [("orc", 0, 0)], ENDLESS,
        {}, {1: 2}, {"figures": None}, {"\udfff": ""}, object(), Game]


def places_in(value):
    """Each container within a JSON value, with each of its keys."""
    if isinstance(value, (dict, list)):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places_in(value[key])


class Junk(unittest.TestCase):
    def test_any_arguments_give_an_answer_or_an_ordinary_exception(self):
        games = [tabuleiro.new(name) for name in ("velha", "dino")] + [played("velha", "03142")]
        calls = [tabuleiro.new, tabuleiro.imagine, tabuleiro.battle,
                 lambda *junk: tabuleiro.new("war", *junk),
                 lambda *junk: tabuleiro.new("reversi", 1, None, *junk),
                 lambda *junk: tabuleiro.imagine(games[1].table(), *junk),
                 lambda *junk: tabuleiro.battle([("orc", *junk)], [])]
        for method in ("legal", "play", "after", "view", "table", "bot", "playout"):
            calls.append(getattr(Game, method))
            calls += [getattr(game, method) for game in games if method != "playout"]
        calls.append(games[0].playout)
        refused = 0
        for call, count in itertools.product(calls, (1, 2)):
            for arguments in itertools.product(JUNK, repeat=count):
                try:
                    call(*arguments)
                except (TypeError, ValueError):
                    refused += 1
        self.assertGreater(refused, 30_000)

    def test_a_damaged_table_is_refused_or_gives_a_game_that_can_be_played_out(self):
        chance = random.Random(1)
        for name in tabuleiro.games():
            refused = 0
            for game in chance.choices(list(positions(name, seed=1)), k=10):
                table = game.table(0)
                places = list(places_in(table))
                for holder, key in chance.choices(places, k=150):
                    sound = holder[key]
                    holder[key] = chance.choice([chance.choice(JUNK), chance.randrange(170)])
                    try:
                        imagined = tabuleiro.imagine(table, 0, 1)
                    except ValueError:
                        refused += 1
                    else:
                        self.assertEqual(imagined.view(0), table["view"])
                        imagined.playout(1, level=1)
                    holder[key] = sound
            self.assertGreater(refused, 750)

    def test_a_wrong_argument_is_named(self):
        game = tabuleiro.new("lig4")
        self.assertRaisesRegex(TypeError, "action must be a str, not int", game.play, 0, 4)
        self.assertRaisesRegex(ValueError, "level must be from 0 to 10", game.bot, 0, 2**70)
        self.assertRaisesRegex(ValueError, "chess", tabuleiro.new, "chess")
        self.assertRaisesRegex(ValueError, "x, o", tabuleiro.new, "velha", 1, {"first": "z"})

    def test_there_is_no_empty_game(self):
        game = tabuleiro.new("lig4")
        for make in (Game, lambda: Game.__new__(Game), lambda: Game.__base__.__new__(Game),
                     lambda: type("Mine", (Game,), {}), lambda: Game.winners.fget(None),
                     lambda: pickle.dumps(game, 0), lambda: pickle.dumps(game)):
            self.assertRaises(TypeError, make)


class Stubs(unittest.TestCase):
    module = ast.parse(Path(tabuleiro.__file__).with_name("_native.pyi").read_text())
    game = next(node for node in module.body if isinstance(node, ast.ClassDef))

    def test_they_name_all_that_is_public_and_no_more(self):
        for stub, real in ((self.module, _native), (self.game, Game)):
            declared = {getattr(node, "name", "_") for node in stub.body}
            self.assertEqual({name for name in declared if name[0] != "_"},
                             {name for name in vars(real) if name[0] != "_"})

    def test_parameters_and_results_are_as_declared(self):
        game = played("velha", "4")
        samples = {"seat": 1, "action": "0", "level": 1, "seed": 1, "game": "velha", "options": {},
                   "start": "", "table": game.table(1), "blue": [], "red": [], "memo": {}}
        for stub, owner in ((self.module, lambda: _native), (self.game, lambda: copy.copy(game))):
            for node in (node for node in stub.body if isinstance(node, ast.FunctionDef)):
                names = [parameter.arg for parameter in node.args.args if parameter.arg != "self"]
                for given in (names, names[:len(names) - len(node.args.defaults)]):
                    result = getattr(owner(), node.name)
                    if not node.decorator_list:
                        result = result(**{name: samples[name] for name in given})
                    self.assertIn("None" if result is None else type(result).__name__,
                                  ast.unparse(node.returns), node.name)


if __name__ == "__main__":
    unittest.main()
