"""The box playing a seat: one visible step at a time, at a pace that a person can follow."""

from controller.catalog import SCREENS
from controller.games import referee
from controller.games.match import Player
from controller.session import Session

PAUSE = 0.7  # before each hold and each throw


def is_to_act(session: Session) -> bool:
    return session.match is not None and referee.player_to_act(session.match) is not Player.PERSON


def act(session: Session) -> None:
    """Change one part of the choice, as a person would with one press; or, content, ROLL."""
    match, advice = session.match, session.advice()
    assert match
    choice, strategy = referee.choice(match), SCREENS[match.game.name].strategy
    if choice and strategy and advice:
        easy = referee.player_to_act(match) is Player.EASY
        for at, wanted in enumerate(strategy.easy(match) if easy else advice.choice):
            if choice[at] != wanted:
                session.choose((*choice[:at], wanted, *choice[at + 1 :]))
                return
    session.roll()
