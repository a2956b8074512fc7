"""The score so far."""

from controller.art.icons import FLAG
from controller.rules.seating import is_too_late
from controller.ui.frame import Frame, Prompt
from controller.ui.screen import Screen
from controller.ui.seats import draw_standings


class MatchStandings(Screen):
    def draw(self, frame: Frame) -> None:
        match = self.context.play.shown
        assert match
        only_round = match.round == 1 and is_too_late(match)
        frame.header("STANDINGS" if only_round else f"ROUND {match.round}", Prompt("DONE"))
        draw_standings(frame, match, self.context.who)
        frame.lines([f"{FLAG} {match.goal.label}"], 63 - frame.font.height)
