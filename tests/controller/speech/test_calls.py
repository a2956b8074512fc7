"""What is said is true, and short."""

from statistics import median

import pytest

from tests.conftest import long_except
from tests.support.listening import give_voice
from tests.support.playing import Box, started
from tests.support.spoken_match import spoken_match, words_by_turn


def listening(game, players, dice, **options):
    box = started(game, players, dice, names=("Ann", "Bo", "Cy"), **options)
    voice = give_voice(box)
    voice.heard()
    return box, voice


@pytest.mark.parametrize("game", long_except(["yatzy", "farkle", "poker"], "poker"))
def test_a_usual_turn_takes_at_most_sixty_words(game):
    assert median(words_by_turn(game)) <= 60


def test_farkle_calls_only_the_dice_that_were_thrown():
    box = started("farkle", 2, "112346 1234 236", names=("Ann", "Bo")).do("roll; keep 1 1; roll")
    assert box.said()[-1] == "Ann throws 1, 2, 3, 4."
    assert "The dice show 1, 2, 3, 4. Set aside earlier: 1 and 1." in box.text
    assert "Ann threw 2, 3, 6. Set aside" in box.do("keep 1; roll").text


@pytest.mark.parametrize(
    ("game", "dice", "lines", "call"),
    [
        ("farkle", "223346 155532", "roll", "Robot keeps 1, 5, 5 and 5."),
        ("yatzy", "12346 66612", "roll; score chance", "Robot keeps 6, 6 and 6."),
        ("poker", "66655 66612", "roll; long hold 1; roll", "Robot keeps 6, 6 and 6."),
        (
            "midnight",
            "146666 146666",
            "roll; long hold 1; roll",
            "Robot keeps 1, 4, 6, 6, 6 and 6.",
        ),
    ],
)
def test_a_computer_says_what_it_keeps_and_a_person_is_not_told(game, dice, lines, call):
    said = started(game, "pc", dice + "23462346" * 9).do(lines).said()
    assert next(each for each in said if "keeps" in each) == call


def test_midnight_tells_apart_the_dice_that_are_kept_for_good():
    box, voice = listening("midnight", 2, "236614 5532")
    box.do("roll; hold 5 6")
    voice.heard()
    assert box.roll() and voice.heard() == "Now 5, 5, 3, 2, 1 for good, 4 for good."
    assert "The dice show 5, 5, 3, 2, 1 for good, 4 for good." in box.text
    box.do("hold 6")
    assert voice.heard() == "That 1 is kept for good. That 4 is kept for good."


def test_aces_says_who_is_skipped():
    box = started("aces", 3, "23 11 23 23", names=("Ann", "Bo", "Cy")).roll(4)
    assert box.said()[-2:] == ["Bo has no counters, and is skipped.", "Cy's turn."]


def test_the_score_card_gives_the_best_offers_and_then_only_each_pick():
    box, voice = listening("yatzy", 2, "55533")
    box.do("roll; long hold 1")
    voice.heard()
    assert box.roll() and voice.heard().startswith(
        "Full house 25, HOLD 5. 3 of a kind 21, HOLD 3. Chance 21, HOLD 5. Each HOLD"
    )
    box.do("hold 1")
    voice.heard()
    assert box.do("hold 1") and voice.heard() == "Picked Ones 0."
    assert "HOLD 1: Threes 6, Ones 0 and Twos 0." in box.text


def test_the_history_names_its_match_first():
    box = Box("aces", pots=1).play_out().roll()
    voice = give_voice(box)
    box.do("menu").do("hold 2", box.labels().index("HISTORY"))
    voice.heard()
    assert box.roll() and voice.heard().startswith("Aces in the pot. Match 1.")


def test_a_hint_is_said_after_every_throw_even_if_it_is_the_same():
    box, voice = listening("farkle", 2, "123346 12346", hints=True)
    for lines in ("roll", "keep 1; roll"):
        box.do(lines)
        assert "The hint is to keep 1 and throw." in voice.heard()


def test_the_hinted_yatzy_offer_is_said_once():
    box, voice = listening("yatzy", 2, "23456", hints=True)
    box.do("roll; long hold 1")
    voice.heard()
    assert box.roll() and voice.heard().count("Large straight 40") == 1


def test_a_midnight_hand_without_points_does_not_lead():
    box, _ = listening("midnight", 3, "666666 146662")
    assert "Nothing to beat yet." in box.do("roll; long hold 1; roll; wait 3").text
    assert "leads" not in box.text
    assert "Bo leads: 20 points" in box.do("roll; long hold 1; roll; wait 3").text


def test_a_bank_that_is_refused_is_answered_with_the_reason():
    box, voice = listening("farkle", 2, "123446", **{"least-bank": 350})
    box.do("roll; hold 1")
    voice.heard()
    assert box.do("hold 5") and voice.heard().startswith("You need 350 or more to bank.")


def test_a_whole_match_with_real_dice_is_spoken():
    exchanges = list(spoken_match("pig", real_dice=True, target=50))
    assert all(each.said for each in exchanges) and "wins the match!" in exchanges[-1].said
