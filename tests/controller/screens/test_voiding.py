"""Voiding a match from the history screen."""

from tests.support.family import an_evening, history


def played(box):
    return sum(row.played for row in box.store.standings().ranking())


def test_a_match_is_voided_and_brought_back_after_a_question():
    box = history(an_evening())
    before = played(box)
    box.do("hold 3").pick("VOID THIS MATCH").pick("NO")
    assert played(box) == before
    box.pick("VOID THIS MATCH").pick("YES")
    assert "Void." in box.text and played(box) < before
    box.do("hold 3").pick("UNDO THE VOID").pick("YES")
    assert "Void." not in box.text and played(box) == before


def test_the_winners_screen_stops_counting_a_void_match():
    box = an_evening()
    before = box.text
    history(box).do("hold 3").pick("VOID THIS MATCH").pick("YES").context.close_menus()
    assert box["screen"] == "winner" and box.text != before
