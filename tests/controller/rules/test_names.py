import pytest
from hypothesis import given
from hypothesis import strategies as st

from controller.rules.names import clean, identity


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Zoë 🎲", "Zoë"),
        ("Zoe\u0308", "Zoë"),
        ("Zoe\u200b\u0308", "Zoë"),
        ("\ufeff Mary\u00a0\tAnn\n", "Mary Ann"),
        ("👩🏽\u200d🚀 Bo ❤\ufe0f 🇸🇪", "Bo"),
        ("\u202eEve\x1b\x07\x9b\u3164", "Eve"),
        ("Ann\ue000\udc80", "Ann"),
        ("🎲", ""),
        ("O'Neil-Әлия 2", "O'Neil-Әлия 2"),
        ("李明", "李明"),
    ],
)
def test_a_name_is_cleaned(typed, kept):
    assert clean(typed) == kept


@given(st.text())
def test_a_clean_name_is_safe_to_print_and_stays_as_it_is(typed):
    name = clean(typed)
    assert name.isprintable()
    assert clean(name) == name


def test_spellings_of_one_name_are_one_person():
    assert len({identity(name) for name in ("Zoë", " ZOE\u0308", "zo\u00adë 🎲", "\uff3aoë")}) == 1
    assert identity("Νίκος") == identity("ΝΊΚΟΣ")
    assert identity("Zoë") != identity("Zoe")


@pytest.mark.parametrize(
    "spellings",
    [
        ("\u0130pek", "ipek", "IPEK"),
        ("I\u015eIK", "\u0131\u015f\u0131k"),
        ("D'Arcy", "D\u2019Arcy", "d\u2018arcy", "D\u02bcArcy"),
        ("Mary-Ann", "Mary\u2013Ann", "Mary\u2014Ann", "Mary--Ann", "Mary\u2011Ann"),
        ('"Al"', "\u201cAl\u201d", "\u201eAl\u201c"),
    ],
)
def test_case_and_what_keyboards_swap_make_no_new_name(spellings):
    assert len(set(map(identity, spellings))) == 1
