"""A game's page of the home screen: choose the players and the match's length; ROLL starts."""

from controller.art import dice
from controller.art.icons import FLAG, PERSON, icon
from controller.art.lettering import Font
from controller.art.sprites import Sprite, row
from controller.ui.frame import BODY, LEFT, RIGHT, Frame
from controller.ui.home_page import FEWER, MORE, HomePage

_TEXT_X, _TEXT_WIDTH = 87, 78


class Home(HomePage):
    def draw_body(self, frame: Frame) -> None:
        font, rules = frame.font, self.context.preferences.house_rules
        goal = self.context.lineup.plan.game.goal(rules).label
        prompt_y, goal_y, table_y = (BODY, 29, 39) if frame.large else (BODY + 2, 31, 43)
        self._draw_emblem(frame)
        frame.centre(font.label("ROLL TO PLAY", solid=True), prompt_y, _TEXT_X)
        frame.lines([font.first_fit(_TEXT_WIDTH, f"{FLAG} {goal}", goal)], goal_y, _TEXT_X)
        frame.centre(self._table(font), table_y)

    def keys(self) -> tuple[str, str, str]:
        length = FLAG if self.context.lineup.plan.game.length_rule else ""
        return f"-{PERSON}", length, f"+{PERSON}"

    def roll(self) -> None:
        self.context.lineup.start()

    def adjust(self, slot: int) -> None:
        plan = self.context.lineup.plan
        if slot == FEWER:
            plan.remove_seat()
        elif slot == MORE:
            plan.add_seat()
        elif plan.game.length_rule:
            self.context.preferences.cycle_rule(plan.game.length_rule, 1)

    def _table(self, font: Font) -> Sprite:
        """By name if there are players and room, or else the count and the icons."""
        lineup = self.context.lineup
        seats = lineup.seats()
        table, count = [*map(lineup.who, seats)], len(seats)
        marks, names = [icon(who.icon) for who in table], [who.name for who in table]
        wordings = []
        if any(seat.person for seat in seats.values()):
            wordings = ["  ".join(map(" ".join, zip(marks, names, strict=True))), ", ".join(names)]
        players, icons = "PLAYER" if count == 1 else "PLAYERS", "".join(marks)
        wordings += [f"{count} {players}  {icons}", f"{count}  {icons}", f"{count} {players}"]
        return font.label(font.first_fit(RIGHT - LEFT, *wordings))

    def _draw_emblem(self, frame: Frame) -> None:
        faces = self.context.entry.emblem
        if len(faces) <= 2:
            frame.put(row(*map(dice.die, faces), gap=2), 1, BODY + (not frame.large))
            return
        for line, some in enumerate((faces[:3], faces[3:])):
            if frame.large:
                frame.centre(frame.font.capitals(dice.signs(some)), BODY + 11 * line, 24)
            else:
                frame.centre(row(*(dice.die(f, dice.SMALL) for f in some)), BODY + 13 * line, 24)
