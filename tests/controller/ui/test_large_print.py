"""Beyond the pictured scenes: whole matches, and every page of every menu."""

import pytest

from controller.catalog import GAMES
from controller.i18n import in_capitals
from controller.ui.menu import Menu
from tests.conftest import long_except
from tests.support.large_print import only_large_lettering
from tests.support.playing import Box

WIDE_NAMES = ("Wilhelmina-Maximiliane", "ЖЩЮ Ễgyp", "Bo", "Ọ̀pẹ́yẹmí", "W" * 6, "Peggy")
LARGE = {"large_print": True, "speed": "quick"}


@pytest.mark.parametrize("crowd", long_except([0, -1], -1), ids=["fewest", "most"])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_match_is_played_in_large_print(game, crowd, tidy_drawing):
    short = {"pots": 1, "match": "one-round", "banks": 1, "rounds": 3}
    rules = {rule.name: short[rule.name] for rule in game.house_rules if rule.name in short}
    with only_large_lettering():
        box = Box(
            game.name, game.players[crowd], names=WIDE_NAMES, hints=True, preferences=LARGE, **rules
        )
        while not box["winner"] and box["throws"] < 40:
            if box.roll().play.refused:
                box.play.choose(game.choices(box.play.match)[-1])
                box.play.roll()  # past any question that the screen would ask
        assert box["throws"]


@pytest.mark.parametrize("large", [False, True], ids=["normal", "large"])
@pytest.mark.parametrize("game", GAMES)
def test_no_word_of_a_lesson_is_lost(game, large, tidy_drawing):
    box = Box(game, preferences={"large_print": large}).do("menu").pick("HOW TO PLAY")
    pages, lessons = box.loop.screen.pages(), box.context.info.text.lessons(box.play.match.rules)
    painted = " ".join(line for page in pages for line in page.lines)
    assert in_capitals(painted).split() == in_capitals(" ".join(lessons)).split()
    assert max(len(page.lines) for page in pages) <= (3 if large else 4)
    assert isinstance(box.roll(len(pages)).loop.screen, Menu)


def test_a_long_lesson_turns_its_page_between_sentences():
    box = Box("aces", preferences=LARGE).do("menu").pick("HOW TO PLAY")
    pages = [in_capitals(" ".join(page.lines)) for page in box.loop.screen.pages()]
    assert "THE LAST WITH COUNTERS THROWS THE FINAL." in pages


def test_large_print_is_chosen_in_the_menu_and_remembered(tmp_path, tidy_drawing):
    box = Box(folder=tmp_path).do("menu").pick("OPTIONS").pick("LARGE PRINT")
    with only_large_lettering():
        box.do("hold 2", len(box.loop.screen.items())).do("wait 2")
    box.store.close()
    assert Box(folder=tmp_path).context.preferences.large_print


def test_one_item_sets_the_volume_and_mutes():
    box = Box().do("menu").pick("OPTIONS")
    chosen, heard = box.context.preferences, []
    for _ in range(4):
        box.pick("SOUND")
        heard.append("off" if chosen.mute else chosen.volume)
    assert heard == ["off", "low", "medium", "high"]
