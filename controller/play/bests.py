"""Personal bests as they stood before the match in play.

The standings take a match in as soon as it is won, so these are asked for beforehand.
"""

from typing import Any

from controller.play.saver import Answer, Saver
from controller.rules.match import Match
from controller.store import Standings


class Bests:
    def __init__(self, saver: Saver) -> None:
        self._saver = saver
        self._before: Answer[Standings] | None = None

    def look_up(self, match: Match[Any]) -> None:
        """As a match starts or resumes."""
        if match.game.record_name(match.rules):
            self._before = self._saver.standings()

    def recall(self, match: Match[Any]) -> None:
        """For a result from before this start. The bests then include it, so it beats none."""
        if self._before is None:
            self.look_up(match)

    def to_beat(self, match: Match[Any], seat: int) -> int | None:
        """None for the box, for a first match, and in a game without bests. Guests share one."""
        standings = self._before.value if self._before else None
        record = match.game.record_name(match.rules)
        if standings and record and not match.credited_to_computer(seat):
            return standings.best(match.person_at(seat), match.game.name, record)
        return None

    def beaten_by(self, match: Match[Any]) -> list[int]:
        bests = {seat: self.to_beat(match, seat) for seat in match.present}
        return [
            s
            for s, best in bests.items()
            if best is not None and match.game.record_score(match, s) > best
        ]
