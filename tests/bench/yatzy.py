"""Yatzy: the mean of perfect games, presses to score a category, decision times and memory.

The games are solo, with seeded dice, through the referee. Presses are counted on the mock box's
buttons in normal print, from opening the score card until the perfect player's category is scored.
Decisions are timed as in strategy.py. Memory is the peak resident size of `dicetable script` over
a whole match of six perfect seats, and in Yatzy the review after it.
"""

import random
import subprocess
import sys
from statistics import mean, median, quantiles, stdev
from tempfile import TemporaryDirectory

from controller.games.yatzy import tables
from controller.games.yatzy.outlook import POINT, Outlook
from controller.games.yatzy.scoring import SCORE_CARDS, Sheet
from controller.games.yatzy.strategy import STRATEGY
from tests.bench.figure import Figure
from tests.bench.strategy import milliseconds
from tests.controller.games.yatzy.sheets import perfect, played, presses_to_write, solo
from tests.support.paths import ROOT
from tests.support.playing import Box

GAMES = 120
WATCHED = 30  # the games whose presses are counted
DECISIONS = 600

_SCRIPT = """
import sys
from controller.cli import main
assert not main(sys.argv[1:])
print(*(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
"""


def measure():
    for card in SCORE_CARDS.values():
        yield from perfect_games(card)
    ours, poker = peak_megabytes("yatzy"), peak_megabytes("poker")
    detail = f"{ours:.1f} MB against {poker:.1f} MB"
    yield Figure(
        "Yatzy match, memory beyond Poker Dice's",
        ours - poker,
        "MB",
        detail,
        at_most=2,
        headline=False,
    )


def perfect_games(card):
    def watched(match):
        decisions.append((match, perfect(match)))
        return decisions[-1][1]

    chance, decisions, title = random.Random(1), [], f"Yatzy, {card.name}"
    players = [watched] * WATCHED + [perfect] * (GAMES - WATCHED)
    totals = [played(solo(card.name), player, chance).score(0) for player in players]
    with tables.opened(card) as table:
        figure = Outlook(Sheet.blank(card), table).before_throwing / POINT
    error = stdev(totals) / GAMES**0.5
    easy = mean(played(solo(card.name), STRATEGY.easy, chance).score(0) for _ in range(GAMES))
    detail = f"standard error {error:.2f}; exactly {figure:.3f}; easy play {easy:.1f}"
    limits = {"at_least": figure - 3 * error, "at_most": figure + 3 * error, "headline": False}
    yield Figure(
        f"{title}: mean of {GAMES:,} perfect games", mean(totals), "points", detail, **limits
    )

    box = Box("yatzy", 1, card=card.name)
    presses = [
        presses_to_write(box, match, card.categories[choice[0]])
        for match, choice in decisions
        if match.round_state.score_card_is_open
    ]
    detail = f"{len(presses)} categories; at most {max(presses)}"
    yield Figure(
        f"{title}: presses to score a category",
        mean(presses),
        "presses",
        detail,
        at_most=3,
        headline=False,
    )

    times = [milliseconds(STRATEGY, match, cold=True) for match, _ in decisions[:DECISIONS]]
    detail = f"{len(times)} decisions: median {median(times):.2f} ms, slowest {max(times):.2f} ms"
    slow = quantiles(times, n=100)[-1]
    yield Figure(
        f"Yatzy hint, {card.name}, cold, 99th percentile",
        slow,
        "ms",
        detail,
        at_most=10,
        headline=card.name == "american",
    )


def peak_megabytes(game):
    lines = "roll\n" * 12 + "hold 3\n" + "roll\n" * 17 + "state\n"
    with TemporaryDirectory() as folder:
        options = f"--game {game} --players 6 --computer 1,2,3,4,5,6 --seed 1 --state-dir"
        command = [sys.executable, "-c", _SCRIPT, "script", *options.split(), folder]
        run = subprocess.run(
            command, input=lines, cwd=ROOT, text=True, capture_output=True, timeout=120
        )
    assert run.returncode == 0 and '"winner": null' not in run.stdout, run.stderr
    return int(run.stdout.split()[-1]) / 1024
