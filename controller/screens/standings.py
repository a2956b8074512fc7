"""The score so far in the match in play."""

from controller.i18n import tr
from controller.rules.seating import is_too_late
from controller.ui import prompts
from controller.ui.components.scores import Scoreboard, ranked_scores
from controller.ui.content import Content
from controller.ui.screen import Screen


class MatchStandings(Screen):
    def content(self) -> Content:
        context, match = self.context, self.context.play.shown
        assert match
        only_round = match.round == 1 and is_too_late(match)
        return Content(
            tr("Standings") if only_round else tr("Round {number}", number=match.round),
            Scoreboard(
                ranked_scores(match, context.who), match.unit, context.entry.goal(match.rules)
            ),
            prompts.done(),
        )
