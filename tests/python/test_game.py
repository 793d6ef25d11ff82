"""What a `Game` promises."""
import copy
import random
import signal
import threading
import unittest

import tabuleiro
from support import played, positions, setups


def sequences(game, depth):
    if depth == 0 or not game.to_act:
        return 1
    seat = game.to_act[0]
    return sum(sequences(game.after(seat, action), depth - 1) for action in game.legal(seat))


class Rules(unittest.TestCase):
    def test_reversi_opens_as_documented(self):
        game = tabuleiro.new("reversi", seed=7, options={})
        self.assertEqual(game.to_act, [0])
        self.assertEqual(game.legal(0), ["d3", "c4", "f5", "e6"])
        self.assertEqual(game.legal(1), [])
        self.assertIsNone(game.winners)
        game.play(0, "f5")
        self.assertEqual(game.scores, [4, 1])
        self.assertEqual(game.cells, game.view(0)["cells"])
        self.assertEqual(repr(game), "<Game reversi: seat 1 to act>")

    def test_reversi_has_the_published_number_of_openings(self):
        self.assertEqual(sequences(tabuleiro.new("reversi"), 6), 8200)

    def test_every_game_is_played_to_its_end_with_every_option(self):
        self.assertEqual(list(tabuleiro.games()), ["velha", "lig4", "reversi", "dino", "war"])
        for name, options in setups():
            *_, end = positions(name, options)
            self.assertEqual((end.name, end.options), (name, options))
            self.assertEqual(end.table()["outcome"], {"winners": end.winners})
            self.assertEqual(end.playout(), end.winners)
            self.assertEqual(len(end.scores), end.seats)
            self.assertRegex(str(end), r"(?s)\n.*\n.*won$")

    def test_an_illegal_action_names_its_cause_and_changes_nothing(self):
        game = tabuleiro.new("reversi")
        before = game.table(0)
        for seat, action, cause in [(0, "a1", "legal actions are d3"), (0, "z9", "a1 to h8"),
                                    (1, "f5", "turn"), (2, "f5", "seat must be from 0 to 1")]:
            self.assertRaisesRegex(ValueError, cause, game.play, seat, action)
        self.assertEqual(game.table(0), before)

    def test_a_finished_game_takes_no_more(self):
        game = played("velha", "03142")
        self.assertEqual((game.winners, game.to_act, game.legal(1)), ([0], [], []))
        for call in (lambda: game.play(1, "5"), lambda: game.bot(1, 0), game.solve):
            self.assertRaisesRegex(ValueError, "over", call)

    def test_copies_are_independent_and_share_the_chance_to_come(self):
        for make in (tabuleiro.Game.clone, copy.copy, copy.deepcopy):
            game = tabuleiro.new("dino")
            twin = make(game)
            for one in (game, twin):
                self.assertEqual(one.table()["log"], [])
                for _ in range(12):
                    one.play(one.to_act[0], "wait")
            self.assertEqual(game.table(), twin.table())

    def test_the_seed_decides_the_chance(self):
        def offers(seed=None):
            return tuple(tabuleiro.new("war", seed).view()["offers"])

        self.assertEqual(offers(3), offers(3))
        self.assertEqual(len({offers(seed)[0] for seed in range(50)}), 4)
        random.seed(1)
        drawn = [offers() for _ in range(5)]
        random.seed(1)
        self.assertEqual([offers() for _ in range(5)], drawn)
        self.assertGreater(len(set(drawn)), 1)

    def test_a_picture_shows_the_board(self):
        self.assertEqual(str(played("velha", "40")),
                         "O 1 2\n3 X 5\n6 7 8\nX is seat 0, O is seat 1\nseat 0 to act")
        self.assertIn("\n5 . . . X X X . .\n", str(played("reversi", ["f5"])))
        self.assertIn("\n. e . ? . 0 . 1 . ? . e .\n", str(tabuleiro.new("dino")))
        self.assertRegex(str(played("war", ["buy 0", "place 0 2 4"])), r"\n4 \. \. [KAOW] \.")


class Searches(unittest.TestCase):
    def test_a_playout_follows_its_seed_and_leaves_the_game_alone(self):
        for name, options in setups():
            game = tabuleiro.new(name, 1, options)
            before = game.table(0)
            for level in (None, 1):
                self.assertEqual(game.playout(5, level), game.playout(5, level))
            self.assertEqual(game.table(0), before)

    def test_random_playouts_of_velha_end_as_often_as_they_should(self):
        game = tabuleiro.new("velha")
        ends = [game.playout(seed) for seed in range(20_000)]
        for winners, share in (([0], 737 / 1260), ([1], 121 / 420), ([], 8 / 63)):
            self.assertAlmostEqual(ends.count(winners) / len(ends), share, delta=0.015)

    def test_the_best_bots_draw_at_velha(self):
        self.assertEqual([tabuleiro.new("velha").playout(seed, 10) for seed in range(5)], [[]] * 5)

    def test_a_bot_takes_a_win(self):
        self.assertEqual(played("lig4", "121212").bot(0, 5), ["1"])

    def test_the_best_action_keeps_the_score(self):
        for name, last in (("velha", 9), ("lig4", 4), ("reversi", 12)):
            for seed in range(4):
                for game in list(positions(name, seed=seed))[-last:-1]:
                    if name == "lig4" and sum(game.scores) < 12:
                        continue
                    seat, solution = game.to_act[0], game.solve()
                    after = game.after(seat, solution.best)
                    if after.to_act:
                        sign = 1 if after.to_act == [seat] else -1
                        self.assertEqual(sign * after.solve().score, solution.score)
                    else:
                        self.assertEqual(after.winners == [seat], solution.score > 0)

    def test_lig4_is_won_in_the_middle(self):
        self.assertEqual(tabuleiro.new("lig4").solve()[:2], (1, "4"))

    def test_a_game_with_chance_has_no_solver(self):
        self.assertRaisesRegex(ValueError, "dino has no solver", tabuleiro.new("dino").solve)

    def test_other_threads_run_during_a_search_and_ctrl_c_stops_it(self):
        # Neither search would end in the test's time, and the timer needs the interpreter's lock.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        game = tabuleiro.new("reversi")
        for search in (game.solve, lambda: [game.playout(level=9) for _ in range(10_000)]):
            with self.assertRaises(KeyboardInterrupt):
                threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
                search()

    def test_a_battle_ends_as_it_does_in_a_match(self):
        for options in (options for name, options in setups() if name == "war"):
            *_, end = positions("war", options)
            fought = end.view()["battle"]
            armies = [[(piece["kind"] + "*" * ("star" in piece), *piece["cell"])
                       for piece in fought["pieces"] if piece["seat"] == seat] for seat in (0, 1)]
            battle = tabuleiro.battle(*armies, options)
            self.assertEqual((battle.winner, battle.ticks), (fought["winner"], fought["last_tick"]))
            self.assertEqual(list(battle.bounty), [side["bounty"] for side in fought["players"]])

    def test_a_battle_refuses_armies_that_no_match_could_field(self):
        for blue, cause in [([("orc", 3, 0)], "outside its zone"), ([("orc", 0, 0)] * 2, "two"),
                            ([("orc", 0, y) for y in range(9)], "more than 8"),
                            ([("golem", 0, 0)], "golem needs the legends"),
                            ([("orc*", 0, 0)], "star needs the legends"),
                            ([("elf", 0, 0)], "elf"), ([("orc", 0)], "kind, x and y")]:
            self.assertRaisesRegex(ValueError, cause, tabuleiro.battle, blue, [])


if __name__ == "__main__":
    unittest.main()
