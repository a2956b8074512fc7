"""What the winner's screen, the standings and the history say."""

import random
import sqlite3
from contextlib import closing

import pytest

from controller.play import tunes
from controller.screens.fairness import Fairness
from controller.screens.history import HistoryScreen
from controller.screens.who_is_ahead import WhoIsAhead
from tests.conftest import IN_CI, long_except
from tests.support.family import (
    FAMILY,
    ahead,
    an_evening,
    choose,
    history,
    next_day,
    power_cut,
    who_plays,
    with_players,
)
from tests.support.lettered import lettered
from tests.support.playing import Box, started
from tests.support.real_dice import opened
from tests.support.scenes import SCENES, picture


def both_sizes(box):
    return [picture(box, large_print) for large_print in (True, False)]


def test_the_winners_screen_counts_tonight_and_not_last_night(tmp_path):
    box = started("aces", 2, "22 11 22 22 22", names=("Al", "Ed"), folder=tmp_path, pots=1)
    assert "TONIGHT Al 1 Ed 0" in lettered(box.play_out().roll())
    box.do("hold 5; menu").pick("SWITCH OFF").pick("YES")
    box.store.close()
    box = started("aces", 2, "11 22 22 22", folder=tmp_path, names=("Al", "Ed"), pots=1)
    assert "TONIGHT Ed 1 Al 0" in lettered(box.play_out().roll())
    assert "TONIGHT" in lettered(ahead(box))
    assert "2" not in lettered(box)
    assert "ALL TIME" in lettered(box.do("hold 3")) and "1/2" in lettered(box)


def test_someone_alone_has_a_score_and_no_win():
    box = Box("under-over", 1, names=FAMILY, seed=3).play_out().roll()
    assert "4 CHIPS" in lettered(box) and "TONIGHT" not in lettered(box)


def test_the_home_screen_says_who_leads_tonight_or_else_for_all_time(tmp_path):
    def win(box, dice):
        box.store.close()
        box = started("aces", 2, dice, folder=tmp_path, names=("Al", "Ed"), pots=1)
        return box.play_out().roll()

    al_wins, ed_wins = "22 11 22 22 22", "11 22 22 22"
    box = Box(folder=tmp_path, names=("Al", "Ed"))
    assert "lead" not in box.text
    box = next_day(win(next_day(win(box, al_wins)), al_wins))
    assert "ALL TIME: Al" in lettered(box) and "Al leads overall." in box.text
    box = win(box, ed_wins).do("hold 5")
    assert "TONIGHT: Ed" in lettered(box) and "Ed leads tonight." in box.text
    box.context.players.change(box.context.players.roster[1]._replace(name="Edwina"))
    assert "Edwina LEADS" in lettered(box)


def test_the_standings_offer_the_last_evening_until_tonight_has_a_match():
    box = ahead(next_day(an_evening()))
    assert "LAST EVENING" in lettered(box) and "2/3" in lettered(box)
    assert "ALL TIME" in lettered(box.do("hold 3"))
    box = ahead(box.do("menu; menu; roll").play_out().roll())
    assert "TONIGHT" in lettered(box) and "1/1" in lettered(box)


def test_matches_played_alone_are_not_defeats():
    box = Box("under-over", 1, names=FAMILY, seed=3, rounds=5).play_out().roll()
    assert "SOLO 1" in lettered(ahead(box)) and "WON" not in lettered(box)
    assert "Ann has played 1 match alone." in box.text and "won" not in box.text


def test_the_fairness_bars_are_in_proportion_to_the_counts():
    box = Box()
    box.context.open(Fairness(box.context, (242, 207, 220, 225, 230, 215)))
    chart = box.picture()
    most, least = (sum(bool(chart.getpixel((x, y))) for y in range(16, 51)) for x in (9, 22))
    assert most / least == pytest.approx(242 / 207, abs=0.04)


def test_bests_with_and_without_hints_are_kept_apart(tmp_path):
    def night(dice, hints):
        box = Box("yatzy", 1, dice * 15, folder=tmp_path, names=("Ann",), hints=hints)
        words = lettered(yatzy_alone(box).roll())
        return box, box["totals"][0], words

    for dice, hints, note in (
        ("11223", False, "NOW BEAT THAT"),
        ("66554", True, "PLAYED WITH HINTS"),
        ("11224", False, "NEW BEST! WAS"),
    ):
        box, total, words = night(dice, hints)
        assert note in words
        if hints:
            hinted = total
        box.do("wait 1.1").store.close()
    box = ahead(Box(folder=tmp_path)).do("hold 3 5")
    assert total < hinted and f"BEST {total}" in lettered(box) and str(hinted) not in lettered(box)
    assert f"WITH HINTS {hinted}" in lettered(box.do("hold 5"))


def yatzy_alone(box):
    """Write the first throw of each turn, in the first box that may take it."""
    while not box["winner"]:
        box.roll().do(f"score {next(iter(box['offers']))}")
    return box


@pytest.mark.parametrize("names", long_except([("Ann",), ()], ("Ann",)))
def test_a_best_on_each_score_card_is_beaten_even_across_a_power_cut(names, tmp_path):
    def night(dice, card="american"):
        box = Box("yatzy", 1, dice, folder=tmp_path, names=names, card=card).do("wait 1.1")
        box = yatzy_alone(power_cut(box, tmp_path, names=names, dice=dice * 15))
        after_the_match = box.roll().celebration
        box.store.close()
        fanfare = after_the_match and after_the_match.style.tune == tunes.NEW_BEST
        return box["totals"][0], lettered(box), fanfare

    low, words, fanfare = night("11223")
    assert "NOW BEAT THAT" in words and not fanfare
    high, words, fanfare = night("66554")
    assert f"NEW BEST! WAS {low}" in words and fanfare
    _, words, fanfare = night("66554")
    assert f"YOUR BEST IS {high}" in words and not fanfare
    _, words, fanfare = night("66554", card="nordic")
    assert "NOW BEAT THAT" in words and not fanfare


def test_the_last_result_has_the_best_and_leaves_a_newer_seating_alone(tmp_path):
    box = yatzy_alone(Box("yatzy", 1, folder=tmp_path, names=FAMILY)).do("wait 1.1")
    (total,) = box["totals"]
    box = choose(who_plays(power_cut(box, tmp_path, names=FAMILY)), "Grandma").do("menu")
    assert f"YOUR BEST IS {total}" in lettered(box.pick("LAST RESULT"))
    assert box.do("hold 5")["names"] == ["Ann", "Grandma"]


@pytest.mark.parametrize("screen", [WhoIsAhead, HistoryScreen])
def test_a_throw_in_the_air_is_not_given_away(screen):
    box = started("aces", 2, "22 11 22 22 22", names=FAMILY, pots=1).roll(4)
    box.play.roll()
    box.context.open(screen(box.context))  # as quick as fingers could be, were the disk slow
    assert box.do("wait 0.2").play.tumbling and box.play.match.winner is not None
    assert "READING" in lettered(box) and "Ann" not in lettered(box)
    assert "Ann" in lettered(box.do("wait 1"))


def test_the_history_goes_back_through_every_match():
    box = Box("aces", 2, names=FAMILY)
    for _ in range(44):
        box.context.lineup.rematch()
    history(box)
    numbers = [lettered(box.roll(min(n, 1))).split("#")[1].split()[0] for n in range(45)]
    assert numbers == [str(number) for number in range(45, 0, -1)]
    leaps = [lettered(box.do(f"hold {n}")).split("#")[1].split()[0] for n in "54441222"]
    assert leaps == ["45", "35", "25", "15", "16", "26", "36", "45"]


def test_the_history_names_everyone_at_a_crowded_table():
    names = [f"Person number {n}" for n in "ABCDEFGHIJKL"]
    box = history(Box("aces", 12, names=names))
    pages = " ".join(lettered(box.roll(min(n, 1))) for n in range(4))
    assert all(name in pages for name in names)
    assert box.roll().loop.screen.title() == "Paused"


@pytest.mark.parametrize(
    "spoil",
    [
        "UPDATE matches SET game = 'marbles'; UPDATE tallies SET game = 'marbles'",
        "UPDATE matches SET game = x'ff00', seats = '[', winner = 40, players = -1, date = 3",
        "UPDATE matches SET seats = '[[1, 2, 3], null, [\"x\", true, -9999]]', evening = 9e18",
        "UPDATE box SET ones = -5; UPDATE tallies SET won = -1, played = 9223372036854775807",
        "UPDATE tallies SET record = 'x', best = 9999; UPDATE players SET name = '', icon = 99",
        "UPDATE matches SET id = 9000000000000 WHERE id = 3; DELETE FROM matches WHERE id = 1",
    ],
)
def test_nothing_stored_can_crash_a_screen(spoil, tmp_path, tidy_drawing):
    box = Box("high-dice", 3, names=FAMILY, folder=tmp_path)
    for _ in range(2):
        box.context.lineup.rematch()
    box.play_out().do("roll; hold 5; wait 1.1").store.close()
    with closing(sqlite3.connect(tmp_path / "matches.db")) as db:
        db.executescript(spoil)
    box = history(Box(folder=tmp_path))
    assert "#" in lettered(box)
    for press in "5551433":
        both_sizes(box.do(f"hold {press}"))
    box.context.close_menus()
    ahead(box)
    for press in "5235":
        both_sizes(box.do(f"hold {press}"))


@pytest.mark.parametrize("count", [0, 1, 30, 9_999, 999_000, 10**6, 2**60])
def test_the_fairness_chart_fits_at_any_count(count, tidy_drawing):
    for faces in ((count,) * 6, (count, 0, 0, 0, 0, 0)):
        box = Box()
        box.context.open(Fairness(box.context, faces))
        both_sizes(box)
        assert ("UNUSUAL" in lettered(box)) == (count > 1 and faces[1] == 0)


@pytest.mark.parametrize("players", [1, 2, 4, 6])
def test_four_digit_scores_fit(players, tidy_drawing):
    box = Box("under-over", players, names=FAMILY)
    box.play.match = box.play.match._replace(
        seats=tuple(s._replace(chips=9000 + 100 * n) for n, s in enumerate(box.play.match.seats))
    )
    best = str(max(box.play_out().roll()["chips"]))
    for _ in ("on the winner's screen", "in the history"):
        for large_print in (True, False):
            box.context.preferences.large_print = large_print
            assert best in lettered(box)
        box.context.open(HistoryScreen(box.context))
        box.loop.settle()


def test_no_run_of_presses_in_the_players_screens_goes_wrong(tidy_drawing):
    presses = random.Random(1)
    for box in (with_players(*FAMILY), an_evening().do("hold 1")):
        for item in ("WHO IS PLAYING?", "JOIN OR LEAVE", "WHO IS AHEAD?", "HISTORY"):
            for _ in range(400 if IN_CI else 25):
                if len(box.context.menus) < 2:
                    box.context.close_menus()
                    if item not in box.do("menu").labels():
                        break
                    box.pick(item)
                box.context.preferences.large_print = presses.random() < 0.5
                box.do(presses.choice(["roll", "roll", *(f"hold {n}" for n in range(1, 6))]))
                people = [
                    seat.person for seat in box.context.lineup.seats().values() if seat.person
                ]
                assert len(people) == len(set(people))
            box.context.close_menus()


def test_a_crowded_verdict_in_large_print_names_the_best_hands():
    box = SCENES["name-poker-verdict-5"]()
    box.context.preferences.large_print = True
    assert all(name in lettered(box) for name in ("Grand", "Әлия", "Bo"))


def test_in_large_print_the_podium_and_tonights_wins_take_turns():
    box = opened("pig", names=("Ann", "Bo"), preferences={"large_print": True})
    box.do("points 100; bank; roll")
    assert {"TONIGHT" in lettered(box.do("wait 3")) for _ in range(2)} == {False, True}
