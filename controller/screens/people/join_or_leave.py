"""Who sits where: people or the box and, during a match, who joins and who leaves."""

from functools import partial

from controller.art.icons import PERSON, ROBOT, large_icon
from controller.cycle import cycled
from controller.rules import seating
from controller.rules.match import PlayedBy, Presence, Seat
from controller.screens.people.lists import WhoIsIt
from controller.ui.frame import BODY, Frame, Prompt
from controller.ui.question import Question
from controller.ui.screen import Screen
from controller.ui.seats import Cell, draw_strip

_PREVIOUS, _JOIN, _WHO, _LEAVE, _NEXT = range(5)
_PLAYERS = {
    PlayedBy.PERSON: "A PERSON PLAYS",
    PlayedBy.EASY: "BOX PLAYS: EASY",
    PlayedBy.PERFECT: "BOX PLAYS: PERFECT",
}
_SIGNS = {Presence.JOINING: "+", Presence.LEAVING: "-"}


class JoinOrLeave(Screen):
    _selected = 0

    @property
    def _seat(self) -> int:
        """The selected seat, or the nearest that is taken."""
        return min(self.context.lineup.seats(), key=lambda seat: abs(seat - self._selected))

    def draw(self, frame: Frame) -> None:
        match, index, seats = self.context.play.match, self._seat, self.context.lineup.seats()
        seat, owner = seats[index], self.context.lineup.owner
        frame.header(owner(index).name, Prompt("DONE"), large_icon(owner(index).icon))
        draw_strip(frame, owner, {i: self._cell(i) for i in seats}, index, y=BODY)
        frame.lines([self._caption(seat)], 40 if frame.large else 43)
        join = "JOIN" if self.context.lineup.free_seat() is not None else ""
        leave = "" if not match else "STAY" if seat.presence is Presence.LEAVING else "LEAVE"
        who = PERSON if self.context.people.roster else ROBOT if match else f"{PERSON}/{ROBOT}"
        frame.keys(["◀", join, who, leave, "▶"])

    def scroll(self, step: int) -> None:
        self._selected = cycled(self.context.lineup.seats(), self._seat, step)

    def hold(self, slot: int) -> None:
        lineup, seat = self.context.lineup, self._seat
        knows_people = bool(self.context.people.roster)
        if slot in (_PREVIOUS, _NEXT):
            self.scroll(1 if slot == _NEXT else -1)
        elif slot == _WHO and knows_people:
            self.open(WhoIsIt(self.context, seat))
        elif slot == _WHO:
            lineup.cycle_player(seat)
        elif slot == _JOIN and (free := lineup.free_seat()) is not None:
            self._selected = free
            if knows_people:
                self.open(WhoIsIt(self.context, free))
            else:
                lineup.give(free, PlayedBy.PERSON)
        elif slot == _LEAVE and self.context.play.match and not lineup.leave_or_stay(seat):
            text = "LET THE BOX PLAY ON IN THIS SEAT?"
            yes = partial(lineup.give, seat, PlayedBy.PERFECT)
            self.open(Question(self.context, "TOO FEW", text, yes))

    def _cell(self, index: int) -> Cell:
        seat = self.context.lineup.seats()[index]
        sign = _SIGNS.get(seat.presence)
        who = PERSON if seat.player is PlayedBy.PERSON else ROBOT
        return Cell([who], sign or "")

    def _caption(self, seat: Seat) -> str:
        match = self.context.play.shown
        too_late = match and seating.is_too_late(match)
        if seat.presence is Presence.LEAVING:
            return "BOX PLAYS TO THE END" if too_late else "LEAVES AFTER ROUND"
        if seat.presence is Presence.JOINING and seat.player is PlayedBy.PERSON:
            return "JOINS THE REMATCH" if too_late else "JOINS NEXT ROUND"
        return _PLAYERS[seat.player]
