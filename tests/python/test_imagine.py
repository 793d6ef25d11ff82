"""`imagine` agrees with all that a seat sees, and uses nothing else."""
import itertools
import json
import os
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import tabuleiro
from support import played, positions, setups
from tabuleiro import imagine


def future_of(game):
    """All that comes out as bots finish the game, which shows what was hidden in it."""
    game = game.clone()
    views = [[game.view(seat) for seat in range(game.seats)]]
    while game.to_act:
        seat = game.to_act[0]
        for action in game.bot(seat, 1, seed=len(views)):
            game.play(seat, action)
        views.append(game.view(0))
    return json.dumps(views)


class Agreement(unittest.TestCase):
    def test_each_seat_sees_the_same_table_at_every_step(self):
        for name, options in setups():
            for seed in range(4 if name == "war" else 20):
                for step, game in enumerate(positions(name, options, seed)):
                    for seat in (step % game.seats, None):
                        table = game.table(seat)
                        self.assertEqual(imagine(table, seat, step).table(seat), table)

    def test_an_imagined_game_is_one_that_the_rival_can_imagine_too(self):
        for game in itertools.islice(positions("war", seed=1), 120):
            table = imagine(game.table(0), 0, 1).table(1)
            self.assertEqual(imagine(table, 1, 2).table(1), table)

    def test_a_game_may_start_from_a_board(self):
        game = played("reversi", ["d3"], start="-" * 27 + "OX" + "-" * 6 + "XOO" + "-" * 26 + " X")
        self.assertEqual(game.scores, [4, 2])
        self.assertEqual(imagine(game.table(1), 1).table(1), game.table(1))

    def test_the_tables_that_the_arena_sends_are_understood(self):
        for name in tabuleiro.games():
            for table in self.tables_of_the_arena(name):
                for own in table["mine"]:
                    game = imagine(table, own["seat"], 1)
                    self.assertEqual(game.view(own["seat"]), table["view"])
                    self.assertEqual(game.legal(own["seat"]), own["legal"])
            # The last one tells the seed, with which the whole game can be played again.
            again = tabuleiro.new(name, table["seed"], table["options"], table["start"])
            for seat, action in zip(table["log_seats"], table["log"]):
                again.play(seat, action)
            self.assertEqual(again.view(own["seat"]), table["view"])
            self.assertEqual(again.winners, table["outcome"]["winners"])

    def tables_of_the_arena(self, name):
        with tempfile.TemporaryDirectory() as folder:
            record = Path(folder, "tables")
            bot = shlex.join([sys.executable, "-B", str(Path(__file__).with_name("recorder.py")),
                              str(record)])
            subprocess.run([os.environ["TABULEIRO"], "arena", name, f"json:{bot}", "bot:1",
                            "--games", "1", "--opening", "2", "--seed", "1", "--no-save",
                            "--move-time", "60000"], check=True, capture_output=True)
            return [json.loads(line) for line in record.read_text().splitlines()]


class Secrets(unittest.TestCase):
    def assert_imagined_alike(self, one, other, table_of=lambda game: game.table(0)):
        self.assertNotEqual(future_of(one), future_of(other))
        for seed in range(5):
            self.assertEqual(future_of(imagine(table_of(one), 0, seed)),
                             future_of(imagine(table_of(other), 0, seed)))

    def test_boxes_and_lava_to_come_are_not_used(self):
        self.assert_imagined_alike(*(played("dino", ["w", "e"], seed=seed) for seed in (1, 2)))

    def test_an_expeditions_island_does_not_give_its_secrets_away(self):
        game = played("dino", ["wait"] * 8, seed=1, options={"map": "expedition"})
        futures = {future_of(imagine(game.table(0), 0, seed)) for seed in range(10)}
        self.assertEqual(len(futures | {future_of(game)}), 11)

    def test_offers_to_come_are_not_used(self):
        first, *others = (tabuleiro.new("war", seed) for seed in range(1000))
        self.assert_imagined_alike(first, next(g for g in others if g.view() == first.view()))

    def test_nor_are_the_offers_of_rerolls_to_come(self):
        table = played("war", ["reroll"], seed=1, options={"figures": "legends"}).table(0)
        for seat in (0, 1):
            games = [imagine(table, 0, seed) for seed in range(20)]
            games = [game.after(seat, "reroll") for game in games if "reroll" in game.legal(seat)]
            offers = {tuple(game.view(seat)["players"][seat]["offers"]) for game in games}
            self.assertGreater(len(offers), len(games) / 2)

    def rivals_that_prepared_differently(self):
        games = [played("war", ["buy 0"], seed=1) for _ in range(2)]
        for game, actions in zip(games, (["buy 0", "place 0 7 0"], ["buy 1", "place 0 9 9"])):
            for action in actions + ["ready"]:
                game.play(1, action)
        return games

    def test_the_rivals_preparation_is_not_used(self):
        self.assert_imagined_alike(*self.rivals_that_prepared_differently())

    def test_nor_is_it_when_a_shared_screen_shows_it(self):
        def shared(game):
            table, rivals = game.table(0), game.table(1)
            for field in ("players", "handled"):
                table["view"][field][1] = rivals["view"][field][1]
            table["mine"] += rivals["mine"]
            table["log"] = ["buy 0"] + rivals["log"]
            table["log_seats"] = [0] + rivals["log_seats"]
            return table

        self.assert_imagined_alike(*self.rivals_that_prepared_differently(), shared)

    def test_what_is_hidden_varies_with_the_seed(self):
        def seen(table, look):
            return {json.dumps(look(imagine(table, 0, seed))) for seed in range(60)}

        def after(game, actions):
            for action in actions:
                game.play(game.to_act[0], action)
            return game.view()

        def next_offers(game):
            return after(game, game.bot(0, 0, 1) + ["ready"])["offers"]

        dino = played("dino", ["w", "wait", "wait", "wait"], seed=1).table(0)
        self.assertEqual(len(seen(dino, lambda game: after(game, ["w"])["last"]["surprise"])), 4)
        self.assertGreater(len(seen(dino, lambda game: after(game, ["wait"] * 4)["trails"])), 20)
        war = tabuleiro.new("war", 1).table(0)
        self.assertGreater(len(seen(war, lambda game: game.view(1)["players"][1]["hand"])), 10)
        self.assertGreater(len(seen(war, next_offers)), 20)


class Refusals(unittest.TestCase):
    def test_a_table_that_contradicts_itself_is_refused_by_field(self):
        for name, actions, change, cause in [
            ("lig4", "44", lambda table: table["view"]["cells"].reverse(), r"view.cells\[3\]"),
            ("lig4", "44", lambda table: table["log"].append("4"), "log_seats must have 3"),
            ("lig4", "44", lambda table: table.update(to_act=[1]), "to_act"),
            ("lig4", "44", lambda table: table.pop("view"), "table.view is missing"),
            ("reversi", ["f5"], lambda table: table.update(log=["a1"]), "not legal"),
            ("velha", "", lambda table: table.update(game="go"), "go"),
            ("dino", ["w"], lambda table: table["view"].update(round=9), "view.round"),
            ("dino", ["w"], lambda table: table["view"]["boxes"].append(0), r"boxes\[14\]"),
            ("war", [], lambda table: table["view"]["players"][0].update(gold=99), "gold"),
            ("war", [], lambda table: table.update(options={"figures": "x"}), "figures"),
        ]:
            table = played(name, actions).table(0)
            change(table)
            self.assertRaisesRegex(ValueError, cause, imagine, table, 0)

    def test_so_is_an_expedition_that_no_island_could_give(self):
        for change, cause in [
            (lambda view: view["expedition"]["cracks"].clear(), "cracks is too short"),
            (lambda view: view["expedition"]["fruit"].append(0), r"fruit\[24\]"),
            (lambda view: view["trails"][0].clear(), "has no volcano"),
            (lambda view: view["dinos"][1].update(egg=0), r"dinos\[1\].egg"),
            (lambda view: view["dinos"][2].update(death="lava"), "cannot die"),
            (lambda view: view.pop("expedition"), "expedition is missing"),
        ]:
            table = tabuleiro.new("dino", 1, {"map": "expedition"}).table(0)
            change(table["view"])
            self.assertRaisesRegex(ValueError, cause, imagine, table, 0)

    def test_a_seat_with_secrets_needs_its_own_table(self):
        self.assertRaisesRegex(ValueError, "not sent to seat 1",
                               imagine, tabuleiro.new("war").table(0), 1)
        self.assertEqual(imagine(tabuleiro.new("dino").table(), 3).to_act, [0])
        self.assertRaisesRegex(ValueError, "no seat 2", imagine, tabuleiro.new("lig4").table(), 2)


if __name__ == "__main__":
    unittest.main()
