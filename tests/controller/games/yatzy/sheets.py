"""Sheets, dice and games for these tests."""

from unittest.mock import patch

from controller.games.yatzy import strategy
from controller.games.yatzy.rules import YATZY
from controller.games.yatzy.scoring import Sheet
from controller.rules import referee
from controller.rules.match import Phase, PlayedBy


def dice(text):
    return tuple(map(int, text))


def sheet(card, **points):
    assert points.keys() <= set(card.categories)
    return Sheet(card.name, tuple(map(points.get, card.categories)))


def some_sheet(card, chance, filled):
    """So many boxes written at random, often with dice that reach the bonus or are jokers."""
    written = Sheet.blank(card)
    for _ in range(filled):
        box = chance.choice(written.open)
        liked = min(6, card.categories.index(box) + 1)
        share = chance.choice((0, 0.6, 0.6, 1))
        throw = tuple(liked if chance.random() < share else chance.randint(1, 6) for _ in range(5))
        offers = written.offers(throw)
        written = written.written(box if box in offers else next(iter(offers)), throw)
    return written


def solo(card="american"):
    return referee.new_match(YATZY, [PlayedBy.PERSON], {"card": card})


def perfect(match):
    return strategy.best(match).choice


def played(match, player, chance):
    """To its verdict, through the referee. `player` gives each choice."""
    while match.phase is Phase.PLAY:
        if referee.choice(match):
            match = referee.play(match, referee.Choose(player(match)))
        faces = tuple(chance.randint(1, 6) for _ in range(referee.dice_due(match)))
        match = referee.play(match, referee.Roll(faces))
    return match


def presses_to_write(box, match, name):
    """Put a match whose card is open on a mock box, and count the presses of `score`."""
    box.play.match, box.play.motion = match, None
    with patch.object(box.mock, "edge", wraps=box.mock.edge) as edges:
        box.do(f"score {name}")
    assert box.play.match.round_state.turns[-1].endswith(name)
    return edges.call_count // 2
