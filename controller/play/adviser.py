"""Best play in the match in play, worked out once for each throw or confirmed choice."""

import logging
from collections.abc import Callable
from typing import Any

from controller.errors import TableError
from controller.play.match_in_play import MatchInPlay
from controller.rules import referee
from controller.rules.match import Choice, Match, PlayedBy
from controller.solver.advice import Advice, Strategy

log = logging.getLogger(__name__)


class Adviser:
    def __init__(self, play: MatchInPlay, strategy_of: Callable[[str], Strategy | None]) -> None:
        self._play, self._strategy_of = play, strategy_of
        self._position: int | None = None
        self._advice: Advice | None = None
        self._complaints: set[str] = set()

    @property
    def strategy(self) -> Strategy | None:
        return self._strategy_of(self._play.match.game.name) if self._play.match else None

    def hint(self) -> Advice | None:
        strategy = self.strategy
        return self._best() if strategy and strategy.offers_hints else None

    def wanted(self, match: Match[Any]) -> Choice:
        """Return a computer's choice for the seat that is to act. ROLL always accepts it."""
        wanted, strategy = referee.choice(match), self.strategy
        if strategy:
            advice = None if referee.who_acts(match) is PlayedBy.EASY else self._best()
            wanted = advice.choice if advice else strategy.easy(match)
        legal = match.game.choices(match)
        return wanted if wanted is not None and wanted in legal else legal[0]

    def _best(self) -> Advice | None:
        match, strategy = self._play.match, self.strategy
        if not match or not strategy or referee.choice(match) is None:
            return None
        if self._position != self._play.position:
            self._position, self._advice = self._play.position, None
            try:
                self._advice = strategy.best(match)
            except TableError as error:
                if str(error) not in self._complaints:
                    self._complaints.add(str(error))
                    log.warning("no hints, and computers play easy: %s", error)
        return self._advice
