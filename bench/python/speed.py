"""How fast the package is, by processor time: python3 bench/python/speed.py"""
import random
import statistics
import time
from collections.abc import Callable

import tabuleiro


def report(what: str, work: Callable[[], object], units: int = 1) -> None:
    """Prints the median of five rates. One call of `work` does so many units."""
    rates = []
    for _ in range(5):
        calls, started = 0, time.process_time()
        while (spent := time.process_time() - started) < 0.2:
            for _ in range(20):
                work()
            calls += 20
        rates.append(calls * units / spent)
    print(f"{what:42}{statistics.median(rates):>12,.0f} a second")


def steps_of(name: str) -> list[tuple[tabuleiro.Game, int, str]]:
    """Each position of one random game, with the action played there."""
    game, steps = tabuleiro.new(name), []
    while game.to_act:
        seat = game.to_act[0]
        steps.append((game, seat, random.choice(game.legal(seat))))
        game = game.after(*steps[-1][1:])
    return steps


def measure(name: str) -> None:
    steps = steps_of(name)
    opening, table = steps[0][0], steps[len(steps) // 2][0].table(0)

    def clone_and_play() -> None:
        for game, seat, action in steps:
            game.clone().play(seat, action)

    report(f"{name}: clone and play", clone_and_play, len(steps))
    report(f"{name}: playout()", opening.playout)
    report(f"{name}: imagine, halfway through", lambda: tabuleiro.imagine(table, 0))


def main() -> None:
    random.seed(1)
    for name in tabuleiro.games():
        measure(name)
    dino = tabuleiro.new("dino")
    report("dino: playout(level=5)", lambda: dino.playout(level=5))
    kinds = ["knight", "archer", "orc", "wizard"] * 2
    blue, red = ([(kind, x, y) for y, kind in enumerate(kinds)] for x in (2, 7))
    report("war: battle of eight against eight", lambda: tabuleiro.battle(blue, red))


if __name__ == "__main__":
    main()
