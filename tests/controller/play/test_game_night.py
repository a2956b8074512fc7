"""Computer seats, hints, joining and leaving, names, and what the box remembers."""

import pytest

from controller.catalog import CATALOG, GAMES
from controller.i18n import in_capitals
from controller.rules import seating
from controller.rules.match import PlayedBy
from controller.screens.fairness import fair_range
from tests.conftest import long_except
from tests.support.family import power_cut
from tests.support.playing import Box, started

STAND = "roll; long hold 1; roll"


def at_the_table(box, presses):
    return box.do("menu").pick("JOIN OR LEAVE").do(presses)


def back(box):
    return box.do("menu; menu")


@pytest.mark.parametrize("strength", "ec")
@pytest.mark.parametrize("game", long_except(GAMES, "aces", "poker", "pig"))
def test_the_computer_plays_any_game_and_waits_at_each_verdict(game, strength):
    box = Box(game, strength * 2)
    box.loop.settle()
    while not box["winner"]:
        assert box["screen"] == "verdict"
        box.roll()


def test_the_computer_shows_its_holds_one_by_one_and_ignores_the_buttons_meanwhile():
    box = started("poker", "pc", "66662 42464 44").do(
        "roll; long hold 1; down roll; wait 2.7; up roll"
    )
    seen = []
    while box["throws"] == 4:
        assert len(seen) < 30, "the presses are holding the box up"
        seen.append(sum(box.do("down hold 2; wait 0.05; up hold 2; wait 0.05")["held"]))
    assert list(dict.fromkeys(seen)) == [0, 1, 2, 3]
    assert seen.count(3) >= 7  # tenths of a second in which to see them all


def test_menu_pauses_the_computer_in_its_turn():
    box = Box("aces", "cp").do("down menu; wait 60; up menu; wait 1")
    assert box["screen", "throws"] == ("menu", 0)
    assert box.do("menu")["turn", "throws"] == (2, 1)


def test_one_person_alone_gets_the_computer_as_company():
    box = Box().do("hold 2; roll")
    assert [seat.player for seat in box.play.match.seats] == [PlayedBy.PERSON, PlayedBy.EASY]


def test_computer_seats_are_chosen_at_set_up():
    box = back(Box().do("hold 4; menu").pick("ROBOT PLAYERS").do("hold 5 3 5 3 3")).roll()
    assert [seat.player for seat in box.play.match.seats] == list(PlayedBy)


def test_hints_are_off_until_asked_for_and_given_only_while_there_is_a_choice():
    box = started("poker", 2, "66654 66166").do(STAND)
    assert box.do("menu").pick("OPTIONS").pick("HINTS FOR ALL").do("menu; menu")[
        "hint", "odds"
    ] == (None, None)
    assert box.roll()["hint", "odds"] == ([True] * 5, 1)
    assert box.do("menu").pick("OPTIONS").pick("HINTS FOR ALL")["hint"] is None


@pytest.mark.parametrize(
    ("best", "second", "faces", "reason"),
    [
        ("55334", "55332", "pips", "SAME PAIRS, 4 BEATS 2"),
        ("55441", "55336", "pips", "SAME TOP PAIR, 4 BEATS 3"),
        ("33322", "22266", "cards", "FULL HOUSE EACH, J BEATS 10"),
        ("12345", "66654", "pips", "STRAIGHT BEATS THREE OF A KIND"),
    ],
)
def test_a_verdict_says_what_decided_it(best, second, faces, reason):
    screen = started("poker", faces=faces).loop.screen
    said = screen.reason(*(tuple(map(int, hand)) for hand in (best, second)))
    assert " ".join(said.upper().split()) == reason


def test_a_newcomer_joins_between_rounds_with_no_wins_and_the_starting_chips():
    box = back(at_the_table(started("poker", 2, "66666 12346", match="chips"), "hold 2"))
    assert box.do(STAND, 2)["players", "chips"] == (2, [6, 4, None])
    assert box.roll()["players", "wins", "chips"] == (3, [1, 0, 0], [5, 3, 4])


def test_the_computer_plays_a_leavers_seat_until_the_round_ends_and_seats_never_renumber():
    box = back(at_the_table(started("aces", 3, "11 11 22 22 22"), "hold 5 4"))
    assert box.roll()["turn", "counters"] == (3, [0, 0, 2])
    assert box.roll(4)["turn", "counters", "wins"] == (3, [2, None, 2], [0, None, 1])


def test_a_newcomer_takes_an_empty_seat_afresh():
    box = back(at_the_table(started("high-dice", 3, "34 66 11" + "34 11"), "hold 5 4")).roll(3)
    assert box["chips"] == [20, None, 19]
    assert back(at_the_table(box, "hold 2")).roll(3)["chips"] == [19, 20, 20]


def test_when_too_few_would_be_left_the_computer_offers_to_play_on():
    box = back(at_the_table(started("aces", 2, "22"), "hold 4").pick("YES"))
    assert box["players", "turn", "throws"] == (2, 2, 3)


def test_a_player_who_has_anted_their_last_chip_does_not_yet_make_it_the_last_round():
    box = started("poker", 2, "66666 12346 12346 66666", match="chips", chips=2).do(STAND, 2)
    assert box.roll()["chips"] == [2, 0]
    assert not seating.is_too_late(box.play.match)
    assert seating.is_too_late(box.do(STAND, 2).context.play.match)


def test_a_leaver_may_stay_after_all():
    box = back(at_the_table(started("aces", 3), "hold 4 4"))
    assert box.do("wait 10")["turn", "throws"] == (1, 3)


def test_a_rematch_keeps_everyone_in_their_seat():
    box = back(at_the_table(Box("high-dice", 3), "hold 4")).play_out().roll()
    assert box.do("hold 1")["chips", "turn"] == ([None, 20, 20], 2)


def test_joining_and_leaving_survive_a_power_cut(tmp_path):
    box = at_the_table(started("high-dice", 3, folder=tmp_path), "hold 1 4 2; wait 1.1")
    chips = power_cut(box, tmp_path).roll(3)["chips"]
    assert [count is not None for count in chips] == [True, True, False, True]


def test_a_throw_is_saved_as_its_tumble_begins_and_a_hold_only_later(tmp_path):
    box, order = started("poker", 2, "12345", folder=tmp_path), []
    save, show = box.store.save, box.mock.show
    box.store.save = lambda: (order.append("save"), save())[1]
    box.mock.show = lambda frame: (order.append("show"), show(frame))
    box.roll()
    assert order[:2] == ["show", "save"] and order.count("save") == 1
    order.clear()
    box.do("hold 1; wait 0.8; hold 2; wait 0.8")
    assert "save" not in order
    box.do("wait 3600")
    assert order.count("save") == 1


@pytest.mark.parametrize("game", GAMES)
def test_after_a_power_cut_the_same_picture_is_back(game, tmp_path):
    box = Box(game, 3, folder=tmp_path)
    for _ in range(12):
        before = box.do("roll; hold 2; wait 2").state, box.picture()
        box = power_cut(box, tmp_path)
        assert (box.state, box.picture()) == before


def test_the_game_players_house_rules_and_mute_are_remembered(tmp_path):
    box = (
        Box(folder=tmp_path)
        .do("hold 5 4; menu")
        .pick("OPTIONS")
        .pick("SOUND")
        .do("menu")
        .pick("HOUSE RULES")
        .pick("PACE")
    )
    box = power_cut(box.do("wait 1.1"), tmp_path).roll()
    assert box["game", "players"] == ("poker", 3)
    assert (box.play.match.rules["pace"], box.context.preferences.mute) == ("on", True)


def test_saving_is_tried_again_unasked(tmp_path):
    box = Box("aces", folder=tmp_path)
    box.store.save = lambda: False
    box.do("roll; wait 20")
    del box.store.save
    assert power_cut(box.do("wait 20"), tmp_path)["throws"] == 1


def test_names_replace_labels_unless_the_font_lacks_a_letter():
    context = Box("aces", 6, names=("Zoe\u0308", "Ζωή", "Ёжик", "太郎", "")).context
    assert [in_capitals(context.nameplate(seat).name) for seat in range(6)] == [
        "Zoë",
        "Ζωή",
        "Ёжик",
        "CAT",
        "TREE",
        "FISH",
    ]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_lesson_fits_its_page(game, tidy_drawing):
    for pick in (0, -1):
        rules = {rule.name: rule.values[pick] for rule in game.house_rules}
        box = Box(game.name, **rules).do("menu").pick("HOW TO PLAY")
        pages = {
            box.roll(min(page, 1)).picture().tobytes()
            for page in range(len(box.loop.screen.pages()))
        }
        assert len(pages) == len(CATALOG[game.name].text.lessons(rules)) >= 3


def test_the_range_expected_of_fair_dice():
    assert fair_range(600) == (75, 125)  # 100, give or take 2.64 times 9.13
